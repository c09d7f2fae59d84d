"""Marking written reasoning."""

import csv
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from tests.model_server import completion, model_server
from zebra_reason import PuzzleError, generate, judge, judge_class, load, read, solve, work_prompt
from zebra_reason.cli import app
from zebra_reason.puzzle.forms import stated
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.teaching.judging.grounds import Grounds

EINSTEIN = load("einstein")
STREET = read("""Four houses stand in a row.
name: Ann, Bob, Cy, Di
pet: cat, dog, fish, hen
1. Ann lives somewhere left of Bob.
2. Cy lives next to the dog owner.
3. If Di has the cat, then Bob lives in house 4.
4. Bob lives in house 4.
5. The dog owner lives in house 3.
6. Di has the dog.
7. Ann has the cat.
8. Cy does not have the hen.
""")


def verdicts(work, puzzle=EINSTEIN):
    return " ".join(line.verdict for line in judge(puzzle, work).lines)


@pytest.mark.parametrize(
    ("work", "expected"),
    [
        ("The Norwegian is in house 1 (clue 9).\n\nHouse 2 is blue (clue 14).", "sound sound"),
        ("House 2 is blue (clue 14).", "unsupported"),
        ("House 2 is blue.", "sound"),
        ("The German has the fish.", "leap"),
        ("green = 3\nso white must be 4, by clue 4", "false carried"),
        ("green = 3\ngreen is in the middle", "false carried"),
        ("I will start with the colours.\nThis is hard!", "remark remark"),
        ("The Brit is cleverer than the Dane.", "unread"),
        ("milk is 3 (clue 8) and the norweigan is first (clue 9)", "sound"),
        ("green cant be 5 because then white would be 6", "sound"),
        ("Suppose green is 3. Then coffee is 3 (5). But milk is 3 (8), so green is not 3.", "sound"),
        (
            "suppose green is 3\nthen coffee is in 3 (clue 5)\nbut thats milk, impossible\ngreen is 1",
            "remark sound sound false",
        ),
        ("Suppose green is 3.\nThen white is 5 (clue 4).", "remark false"),
        ("Suppose the Norwegian is in house 2.\nThe Dane has the fish.", "remark false"),
        (
            "Norwegian = 1\nblue = 2\nSuppose house 1 is green.\nThen house 2 is white (clue 4).\n"
            "But house 2 is blue.\nThe Dane has the fish.\nThe Swede drinks water.",
            "sound sound remark sound sound false false",
        ),
        ("milk = 3\nSuppose green is 3.\nCoffee is in house 3.", "sound remark sound"),
        ("Milk = 3 (clue 16)", "unsupported"),
        ("The Swede has dogs (clue 2).\nAnswer: the Swede\nThe answer is the German.", "sound false leap"),
        ("Suppose the German has the fish.\nThat works, so the German has the fish.", "remark leap"),
        ("Milk is in house 3 (clues 7-9).\nThe Norwegian is in house 1 (clues 1 to 3).", "sound unsupported"),
        ('"The Norwegian is in house 2."', "false"),
        ("The Brit is not 1, he is in 2", "false"),
        ("The fish might be in house 2.", "remark"),
        ("tea != 3\nBrit = red", "sound sound"),
    ],
)
def test_each_line_gets_its_verdict(work, expected):
    assert verdicts(work) == expected


@pytest.mark.parametrize(
    ("name", "work"),
    [
        ("einstein-de", "Der Norweger wohnt in Haus 1 (Hinweis 9).\nAlso ist Haus 3 blau (Hinweis 14)."),
        ("einstein-zh", "挪威人住1号房（线索9）。\n所以3号房是蓝色的（线索14）。"),
        ("einstein-ko", "노르웨이인은 1번 집에 산다 (단서 9).\n그래서 3번 집은 파란색이다 (단서 14)."),
    ],
)
def test_work_is_read_and_marked_in_each_language(name, work):
    right, wrong = judge(load(name), work).lines
    assert (right.verdict, wrong.verdict) == ("sound", "false")
    assert not wrong.reason.isascii() or "nicht" in wrong.reason


def test_an_unsupported_line_gets_a_counterexample_and_the_clue_that_it_needed():
    (line,) = judge(EINSTEIN, "House 2 is blue (clue 14).").lines
    grounds, shown = Grounds(EINSTEIN, Deadline()), [*map(stated, line.counterexample)]
    assert line.needs == ("9",) and {x.a.name for x in line.counterexample} == {"blue", "Norwegian"}
    assert grounds.follows(grounds.logic("14"), [], shown)
    assert not any((x.a.name, x.b.name) == ("blue", "2") for x in line.counterexample)


def test_a_false_line_gets_its_refutation_and_a_leap_its_steps():
    false, leap = judge(EINSTEIN, "Green is 5.\nHouse 1 is yellow.").lines
    assert "(clue 4)" in false.reason and all(f"clue {id})" in leap.reason for id in ("1", "4", "9", "14"))


@pytest.mark.parametrize(
    ("work", "slip"),
    [
        ("Bob is in house 4 (clue 4).\nSo Di has the cat (clue 3).", "converse"),
        ("Bob is in house 4 (clue 4).\nSo Ann is in house 3 (clue 1).", "directly"),
        ("The dog is in house 3 (clue 5).\nSo Cy is in house 4 (clue 2).", "one-side"),
        ("Bob has the fish (clue 8).", "possibility"),
    ],
)
def test_a_classic_slip_is_named(work, slip):
    line = judge(STREET, work).lines[-1]
    assert (line.verdict, line.slip) == ("false", slip)


def test_what_is_only_possible_is_not_true():
    (line,) = judge(load("radio-slots"), "Quiz is first (clue 3).").lines
    assert line.verdict == "false" and line.counterexample


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["einstein", "zebra", "school-fair", "ferry-island", "quiz-teams", "einstein-de", 3, 5]
)
def test_our_own_telling_has_no_error(name):
    trace = solve(load(name)) if isinstance(name, str) else generate(4, 3, "hard", seed=name).trace
    found = judge(trace.puzzle, "\n".join(x.text for chapter in trace.chapters for x in chapter.telling))
    assert found.errors == [] and any(line.verdict == "sound" for line in found.lines)


WORDS = [
    "Ann", "Bob", "cat", "dog", "1", "3", "not", "is", "so", "because", "if", "then", "suppose", "and", "or", ",", ".",
    "(", ")", "clue", "=", "!=", "he", "left of", "impossible", "“", "”",
]  # fmt: skip


@settings(max_examples=40)
@given(st.lists(st.lists(st.sampled_from(WORDS), min_size=1, max_size=12).map(" ".join), min_size=1, max_size=4))
def test_any_words_get_a_verdict(lines):
    assert len(judge(STREET, "\n".join(lines)).lines) == len(lines)


@pytest.mark.parametrize(("work", "cause"), [(" \n", "empty"), ("x\n" * 501, "limit is 500"), ("x" * 2001, "limit")])
def test_work_that_cannot_be_marked_is_refused(work, cause):
    with pytest.raises(PuzzleError, match=cause):
        judge(EINSTEIN, work)


PROSE = "Our friend from Oslo has to take the very first door (clue 8)."


def test_a_model_only_translates_and_cannot_change_what_a_line_cites():
    assert PROSE in work_prompt(EINSTEIN, PROSE)
    (line,) = judge(EINSTEIN, PROSE, reply='```json\n{"1": "\'Norwegian\' == 1"}\n```').lines
    assert (line.verdict, line.needs) == ("unsupported", ("9",))


def run(*arguments, text=None):
    return CliRunner().invoke(app, ["judge", *map(str, arguments)], text, catch_exceptions=False)


def test_the_command_asks_a_model(monkeypatch, tmp_path):
    with model_server(monkeypatch, tmp_path) as server:
        server.answers = [completion(json.dumps({"1": "'milk' == 3"}))]
        result = run("einstein", "-", "--work-model", "tiny", "--json", text=PROSE)
    assert (result.exit_code, json.loads(result.stdout)["lines"][0]["verdict"]) == (0, "sound")


def test_a_folder_gives_a_table_of_pupils(tmp_path):
    (folder := tmp_path / "class").mkdir()
    (folder / "=Ada.txt").write_text("Norwegian = 1\ngreen = 3", encoding="utf-16")
    (folder / "Ben.txt").write_text("milk = 3 (clue 8)")
    (folder / "Cy.txt").write_text("")
    result = run("einstein", folder, "-o", table := folder / "marks.csv")
    _, ada, ben, cy = csv.reader(table.read_text(encoding="utf-8-sig").splitlines())
    assert (result.exit_code, ada[:3], ben[:3]) == (1, ["'=Ada", "1 of 2", "line 2"], ["Ben", "1 of 1", ""])
    assert "empty" in cy[-1] and "The commonest slip: a possibility taken as certain" in result.stdout


def test_the_commonest_slip_counts_pupils():
    twice, once = "Bob has the fish (clue 8).\nAnn has the hen (clue 8).", "Bob = 4\nAnn = 3 (clue 1)"
    assert judge_class(STREET, {"a": twice, "b": once, "c": once}).slips[0] == ("directly", 2)


@pytest.mark.parametrize(
    ("name", "work"),
    [
        ("quiz-teams", "One of Asha and Ben is red."),
        ("ferry-island", "Ida is a knave.\nKim is a knight.\nLars is a liar because of clue 2."),
    ],
)
def test_everyday_words_for_a_choice_or_a_lie_are_sound(name, work):
    assert {line.verdict for line in judge(load(name), work).lines} == {"sound"}


def test_a_reason_that_cannot_be_checked_is_not_passed_in_silence():
    work = "The Norwegian is in house 1 because I like it.\nHouse 2 is blue because the Norwegian is in house 1."
    vague, given = judge(load("einstein"), work).lines
    assert vague.verdict == given.verdict == "sound"
    assert "could not be checked" in vague.reason and not given.reason


def test_a_clue_that_does_not_exist_is_named():
    assert "There is no clue 16." in judge(EINSTEIN, "Milk = 3 (clue 16)").lines[0].reason


def test_a_translation_is_shown_even_where_it_makes_a_line_sound():
    [line] = judge(EINSTEIN, "The Norwegian is in house 3.", reply='{"1": "\'Norwegian\' == 1"}').lines
    assert "'Norwegian' == 1" in line.reason


def test_the_puzzle_in_a_folder_is_no_pupil_and_no_input_is_overwritten(tmp_path):
    (puzzle := tmp_path / "puzzle.txt").write_text("name: Ann, Bob\npet: cat, dog\n1. Ann has the cat.")
    for name in ("Ada.txt", "Thumbs.db", "own.csv"):
        (tmp_path / name).write_text("Ann = cat")
    assert [x["name"] for x in json.loads(run(puzzle, tmp_path, "--json").stdout)["pupils"]] == ["Ada"]
    assert run(puzzle, own := tmp_path / "own.csv", "-o", own).exit_code and own.read_text() == "Ann = cat"
