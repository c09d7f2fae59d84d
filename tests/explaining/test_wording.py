from dataclasses import replace

import pytest

from tests.puzzles import build, categories, houses
from zebra_reason import solve
from zebra_reason.puzzle.categories import Category, Kind
from zebra_reason.wording.voice import Voice


def meaning(listed, clue):
    puzzle = build(listed, clue)
    return Voice(puzzle, "en").clue(puzzle.clues[0])


@pytest.mark.parametrize(
    ("clue", "words"),
    [
        ("tea == Ann", "Ann drinks tea"),
        ("cat != tea", "the cat owner does not drink tea"),
        ("Ann == 1 or Ann == 5", "Ann is in house 1 or 5"),
        ("Ann % 2 == 1", "Ann is not in house 2 or 4"),
        ("Ann + 1 == Bob", "Ann is directly left of Bob"),
        ("Ann == Bob - 1", "Ann is directly left of Bob"),
        ("Bob - Ann == 2", "Bob is 2 houses to the right of Ann"),
        ("Ann > Bob", "Ann is somewhere right of Bob"),
        ("Ann >= cat", "Ann is not left of the cat owner"),
        ("Ann > Bob + 1", "Ann is more than 1 house to the right of Bob"),
        ("not abs(Ann - Bob) == 1", "Ann is not next to Bob"),
        ("Ann + 1 == Bob or Bob + 1 == Ann", "Bob is next to Ann"),
        ("abs(Ann - Bob) == 3", "Ann and Bob are 3 houses apart"),
        ("Ann < Bob < Cy", "Bob is somewhere between Ann and Cy, in that order"),
        ("Ann < Bob < Cy or Cy < Bob < Ann", "Bob is somewhere between Ann and Cy"),
        ("(Ann == cat) != (Ann == tea)", "Ann is either the cat owner or the tea drinker, but not both"),
        ("not Ann == cat or Bob == 2", "if Ann owns the cat, then Bob is in house 2"),
        ("distinct(Ann, cat, tea)", "Ann, the cat owner and the tea drinker are all different"),
    ],
)
def test_clues_about_houses(clue, words):
    assert meaning(categories(5, 3), clue) == words


@pytest.mark.parametrize(
    ("clue", "words"),
    [
        ("value(age, Ann) == value(age, cat) + 1", "Ann is 1 year older than the cat owner"),
        ("value(age, Ann) < value(age, Bob)", "Ann is younger than Bob"),
    ],
)
def test_clues_about_a_scale(clue, words):
    assert meaning(categories(4, 2, houses=False, ages=True), clue) == words


@pytest.mark.parametrize(
    ("clue", "words"),
    [
        ("(Ann - Bob) % 6 == 1", "Ann sits directly left of Bob"),
        ("(Ann - Bob) % 6 == 4", "Ann sits 2 seats to the right of Bob"),
        ("(Ann - Bob) % 6 == 3", "Ann sits opposite Bob"),
        ("(Ann - Bob) % 6 == 1 or (Bob - Ann) % 6 == 1", "Ann is next to Bob"),
        ("(Ann - Bob) % 6 != 1 and (Bob - Ann) % 6 != 1", "Ann is not next to Bob"),
        (
            "(Ann - Bob) % 6 == 1 and (Cy - Ann) % 6 == 1 or (Ann - Cy) % 6 == 1 and (Bob - Ann) % 6 == 1",
            "Ann is directly between Bob and Cy",
        ),
    ],
)
def test_clues_about_a_round_table(clue, words):
    rows, names = categories(6, 1)
    assert meaning([replace(rows, name="seat", kind=Kind.SEAT), names], clue) == words


def test_an_unknown_category_is_spoken_of_by_its_heading_and_a_shared_name_has_it_too():
    listed = [*categories(2, 1), Category("fruit", ("kiwi", "fig")), Category("bird", ("kiwi", "emu"))]
    assert meaning(listed, "Ann == fig") == "Ann's fruit is “fig”"
    assert meaning(listed, "Ann == 'bird:kiwi'") == "Ann's bird is “kiwi” (bird)"


def test_a_whole_explanation():
    trace = solve(houses(3, 2, "Ann == cat", "Bob + 1 == cat", "dog == 3"))
    assert [step.text for step in trace.steps] == [
        "The dog owner is in house 3 (clue 3).",
        (
            "Bob is directly left of the cat owner (clue 2), so the cat owner is not in house 1. House 3 has the "
            "dog (step 1), which leaves house 2."
        ),
        "Ann owns the cat (clue 1), and the cat owner is in house 2 (step 2), so Ann is in house 2.",
        "The cat and the dog are elsewhere (steps 1 and 2), which leaves the fox for house 1.",
        (
            "Bob is directly left of the cat owner (clue 2), and so is not in house 3. House 2 has Ann (step 3), "
            "which leaves house 1."
        ),
        "Ann and Bob are elsewhere (steps 3 and 5), which leaves Cy for house 3.",
    ]
