import pytest
from typer.testing import CliRunner

from zebra_reason import PuzzleError, generate_set, load, read, solve
from zebra_reason.cli import app
from zebra_reason.languages.language import codes
from zebra_reason.reading.sources import bundled_text

PETS = "Pets\n\nname: Ann, Ben\npet: cat, dog\n\n1. Ann has the cat.\n\nWho has the dog?\n"
TEAS = "Tea time\n\nname: Cy, Di\ndrink: tea, milk\n\n1. Di drinks tea.\n"
LISTLESS = "Ann, Ben and Cy live in three houses in a row.\n1. Ann lives in house 1.\n2. Ben lives next to Ann.\n"


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


@pytest.mark.slow
@pytest.mark.parametrize("code", codes())
def test_a_generated_set_is_refused_by_name_and_reads_back_one_at_a_time(code, tmp_path):
    file = tmp_path / "set.txt"
    assert run("generate", "--grade", "easy-hard", "--seed", 3, "--language", code, "-o", file).exit_code == 0
    made, refusal = generate_set(grade="easy-hard", seed=3, language=code), run("solve", file)
    assert refusal.exit_code == 2 and "3 puzzles" in refusal.stderr and made[1].puzzle.title in refusal.stderr
    for number, new in enumerate(made, 1):
        assert load(f"{file}:{number}") == read(new.text)
    assert "It holds 3" in run("solve", f"{file}:4").stderr


@pytest.mark.parametrize(
    ("first", "between", "second"),
    [
        (PETS, "\n", TEAS),
        (PETS, "", TEAS),
        (PETS, "\n* * *\n", TEAS.removeprefix("Tea time\n\n")),
        (PETS.replace("1. ", ""), "\n", TEAS.replace("1. ", "")),
        (bundled_text("einstein"), "\n", bundled_text("school-fair")),
        (LISTLESS, "\n", LISTLESS.replace("Ann", "Di")),
    ],
)
def test_puzzles_that_a_teacher_put_in_one_file(first, between, second, tmp_path):
    (file := tmp_path / "two.txt").write_text(first + between + second)
    with pytest.raises(PuzzleError, match="holds 2 puzzles"):
        load(file)
    assert [load(f"{file}:1"), load(f"{file}:2")] == [read(first), read(second)]


@pytest.mark.parametrize(
    "text",
    [
        "name: Ann, Ben\npet: cat, dog\ndrink: tea, milk\nFacts\n1. Ann has the cat.\n\nMore\n1. Ben drinks tea.",
        "name: Ann, Ben\npet: cat, dog\n1. Ann has the cat.\n---\nQuestions\n1. Who has the dog?",
        "name: Ann, Ben\npet: cat, dog\n1. Ann has the cat.\n\ndrink: tea, milk\n1. Ben drinks tea.",
    ],
)
def test_sections_of_one_puzzle_are_not_taken_for_several(text):
    assert solve(read(text)).status == "solved"


@pytest.mark.parametrize("command", ["export", "review", "generate --from"])
def test_one_puzzle_never_overwrites_its_set(command, tmp_path):
    (file := tmp_path / "set.txt").write_text(PETS + "\n" + TEAS)
    assert run(*command.split(), f"{file}:2", "-o", file).exit_code == 2
    assert file.read_text() == PETS + "\n" + TEAS
