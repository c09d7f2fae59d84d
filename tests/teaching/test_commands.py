import json

from typer.testing import CliRunner

from zebra_reason import generate, lesson, technique_grades
from zebra_reason.cli import app
from zebra_reason.views.terminal.coaching import typed


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def test_hint_prints_one_step_as_json():
    result = run("hint", "einstein", "--mark", "Norwegian = 1", "--json")
    step = json.loads(result.stdout)
    assert result.exit_code == 0
    assert list(step) == ["id", "kind", "technique", "depth", "clues", "premises", "marks", "text"]


def test_a_wrong_mark_ends_in_status_1_and_a_bad_one_in_2():
    result = run("hint", "einstein", "--mark", "milk = 2", "--json")
    assert (result.exit_code, json.loads(result.stdout)["wrong"]) == (1, ["drink:milk", "house:2", True])
    assert run("hint", "einstein", "--mark", "milk = 2", "--check").exit_code == 1
    assert run("hint", "einstein", "--mark", "milk = 9").exit_code == 2


def test_a_finished_puzzle_has_no_step(tmp_path):
    (puzzle := tmp_path / "p.txt").write_text("name: Ann, Ben\npet: cat, dog\n1. Ann has the cat.\n")
    result = run("hint", puzzle, "-m", "Ann = cat", "-m", "Ben = dog", "--json")
    assert (result.exit_code, result.stdout) == (0, "null\n")


def test_check_lists_the_marks_under_their_verdicts():
    lines = run("hint", "einstein", "--check", "-m", "fish = German", "-m", "milk = 3").stdout.splitlines()
    assert [line.strip()[:7] for line in lines if line] == ["Follows", "✓ the m", "Right, ", "? the G"]


def test_learn_lists_teaches_and_checks():
    listing = run("learn").stdout
    assert all(f"  {name}  " in listing for name in technique_grades())
    practice = lesson("edge").practice
    answer = typed(practice.puzzle, practice.steps[0].marks[:1])
    assert answer not in run("learn", "edge").stdout
    assert answer in run("learn", "edge", "--show").stdout
    assert run("learn", "edge", "--answer", answer).exit_code == 0
    assert run("learn", "edge", "--answer", answer.replace("!=", "=")).exit_code == 1


def test_generate_names_the_seed_that_it_chose():
    result = run("generate", "--houses", 3, "--categories", 2)
    assert result.stdout == generate(3, 2, seed=int(result.stderr.split()[-1])).text


def test_worksheets_have_each_puzzle_with_its_story(tmp_path):
    assert run("generate", "--seed", 5, "--count", 2, "-o", tmp_path / "sheet.html").exit_code == 0
    page = (tmp_path / "sheet.html").read_text(encoding="utf-8")
    for new in (generate(seed=5), generate(seed=6)):
        assert new.story in page and new.puzzle.clues[0].text in page


def test_generate_never_overwrites_its_input_or_writes_an_unknown_format(tmp_path):
    (lists := tmp_path / "lists.txt").write_text("pet: cat, dog, fox\n")
    assert run("generate", "--from", lists, "-o", lists).exit_code == 2
    assert run("generate", "-o", tmp_path / "sheet.pdf").exit_code == 2
    assert [path.read_text() for path in tmp_path.iterdir()] == ["pet: cat, dog, fox\n"]
