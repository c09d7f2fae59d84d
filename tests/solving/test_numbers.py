"""Unknown numbers: ranges, the reasoning about them, and bounds that were only assumed."""

import json

import pytest

from zebra_reason import PuzzleError, read, solve, verify

AGES = "name: Ann, Bob, Cy\nage [used any]: 1..40\n"


def ages(*clues):
    for name in ("Ann", "Bob", "Cy"):
        clues = [clue.replace(name, f"value(age, {name})") for clue in clues]
    return solve(read(AGES + "".join(f"{n}. {clue}\n" for n, clue in enumerate(clues, 1))))


@pytest.mark.parametrize(
    ("clues", "expected"),
    [
        (["Ann + Bob + Cy == 54", "Ann == 2 * Bob", "Cy == Bob + 6"], ["24", "12", "18"]),
        (["Ann * Bob * Cy == 36", "Ann + Bob + Cy == 13", "Ann > Bob", "Bob >= Cy", "Ann > 6"], ["9", "2", "2"]),
        (["Ann + Bob == 79", "Ann % 2 == 0", "Cy == Ann - Bob"], ["40", "39", "1"]),
    ],
    ids=["substitution", "factors", "bounds"],
)
def test_numbers_are_found_without_a_guess(clues, expected):
    trace = ages(*clues)
    assert [row[1] for row in trace.solution] == expected
    assert all(step.kind == "deduce" for step in trace.steps) and verify(trace) is None


def test_a_sum_is_said_in_words():
    told = ages("Ann + Bob + Cy == 54", "Ann == 2 * Bob", "Cy == Bob + 6").chapters[0].telling[0].text
    assert "The ages of Ann, Bob and Cy add up to 54" in told and "value(" not in told


def test_a_range_past_the_limit_is_refused():
    with pytest.raises(PuzzleError, match="200"):
        read("name: Ann, Bob\nage [used any]: 1..1000000000\n1. value(age, Ann) == 3")


@pytest.mark.parametrize(("logic", "matters"), [("== 3 * value('age', 'Bob')", True), ("== 15", False)])
def test_an_assumed_bound_is_a_note_and_the_verdict_says_if_it_matters(logic, matters):
    categories = [
        {"name": "name", "kind": "name", "items": ["Ann", "Bob"]},
        {"name": "age", "kind": "age", "items": "5..16", "used": "any", "assumed": ["most"]},
    ]
    text = "Ann is three times as old as Bob, who is at least 5."
    fact = f"value('age', 'Ann') {logic} and value('age', 'Ann') == 3 * value('age', 'Bob')"
    reply = json.dumps({"language": "en", "categories": categories, "sentences": [{"text": text, "logic": fact}]})
    puzzle = read(text, reply=reply)
    assert any("16" in note for note in puzzle.notes) and bool(puzzle.senses) == matters
