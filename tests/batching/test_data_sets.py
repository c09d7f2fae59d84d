"""Data sets of new puzzles, and the score that goes with them."""

import json

import pytest

from zebra_reason import PuzzleError, Trace, generate_data_set, load, read, score, solve
from zebra_reason.teaching.generating.likeness import pattern_of

SMALL = {"houses": 3, "categories": 2, "grade": "easy-medium", "seed": 7}


def records(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    path = tmp_path_factory.mktemp("sets") / "set.jsonl"
    assert generate_data_set(path, 8, jobs=2, **SMALL) == 8
    return path


def test_each_line_has_a_text_that_reads_as_its_trace(whole, auditor):
    lines = records(whole)
    assert [x["grade"] for x in lines] == ["easy"] * 4 + ["medium"] * 4
    assert all(solve(read(x["text"])).solution == Trace.from_dict(x["trace"]).solution for x in lines)
    assert auditor.audit([x["trace"] for x in lines])["right"] == 8


@pytest.mark.slow
@pytest.mark.parametrize("kept", [0, 0.4, 0.7])
def test_a_killed_run_goes_on_to_the_same_file_with_any_jobs(whole, tmp_path, kept):
    (path := tmp_path / "set.jsonl").write_bytes((data := whole.read_bytes())[: int(len(data) * kept)])
    generate_data_set(path, 8, jobs=1, **SMALL | ({"seed": None} if kept else {}))
    assert path.read_bytes() == data


@pytest.mark.parametrize("other", ["notes", '{"id": "a", "notes": "x"}', None])
def test_another_file_is_never_overwritten(whole, tmp_path, other):
    (path := tmp_path / "set.jsonl").write_bytes(data := other.encode() if other else whole.read_bytes())
    with pytest.raises(PuzzleError, match="something else"):
        generate_data_set(path, 8, **SMALL | {"seed": 8})
    assert path.read_bytes() == data


def test_a_size_that_has_no_more_ends_early(tmp_path, monkeypatch):
    monkeypatch.setattr("zebra_reason.batching.data_sets._MOST_REPEATS", 30)
    assert 1 < generate_data_set(tmp_path / "set.jsonl", 50, 2, 1, "easy", seed=1) < 10


def test_a_puzzle_is_the_same_under_other_names_and_in_another_order():
    one = "house: 1, 2, 3\nname: Ann, Bob, Cy\npet: cat, dog, eel\n1. Ann < Bob\n2. Cy == cat\n3. dog != 1"
    same = "floor: 1, 2, 3\ndrink: tea, milk, cola\nname: Di, Ed, Flo\n1. tea != 1\n2. cola == Di\n3. Ed > Flo"
    patterns = [pattern_of(read(text)) for text in (one, same, same.replace("!= 1", "!= 3"))]
    assert patterns[0] == patterns[1] != patterns[2]


FRIENDS = solve(load("three-friends"))


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        (FRIENDS.solution, 1),
        (json.dumps(FRIENDS.solution), 1),
        ("1. House 3: Cleo, dog, juice\n2. House 1: Ada, cat, milk", 2 / 3),
        ("| 1 | Ada | cat | milk |\n| 2 | Ben | rabbit | cocoa |\n| 3 | Cleo | dog | juice |", 1),
        ("House 1: Ada, cat, juice", 2 / 9),
        ("House 1: Ada, Ben, Cleo, cat, dog, rabbit", 0),
        ("", 0),
    ],
)
def test_an_answer_scores_its_right_cells(answer, expected):
    assert score(FRIENDS.to_dict(), answer).reward == expected


def test_reasoning_scores_for_being_sound_and_for_getting_there():
    told = "\n".join(x.text for chapter in FRIENDS.chapters for x in chapter.telling)
    whole, safe, wrong = (score(FRIENDS, "", x).reasoning for x in (told, "Ben is in house 2.\n" * 9, "Ben = 1"))
    assert whole > 0.6 and (safe, wrong) == (1 / 9, 0)


def test_saying_a_leap_again_gains_nothing():
    trace, leap = solve(load("einstein")), "Norwegian = 1\nGerman = 4\n"
    once, padded = (score(trace, "", x).reasoning for x in (leap, leap + "German = 4.\nGerman != 5\nGerman != 1"))
    assert 0 < once == padded < score(trace, "", "Norwegian = 1").reasoning


def test_a_set_that_is_long_enough_is_left_as_it_is(tmp_path):
    generate_data_set(path := tmp_path / "set.jsonl", 3, 3, 2, seed=1, jobs=1)
    path.write_bytes(data := path.read_bytes().rstrip())
    generate_data_set(path, 1, 3, 2, seed=1, jobs=1)
    assert path.read_bytes() == data
