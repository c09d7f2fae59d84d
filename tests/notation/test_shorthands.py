"""Groups, counts, shorthands and items that are listed twice: what each means, and how it is said back."""

import re
from dataclasses import replace
from itertools import permutations

import pytest

from zebra_reason import PuzzleError, Trace, puzzle_file, read, solutions, solve, verify
from zebra_reason.wording.voice import Voice

NAMES = ("Ann", "Bea", "Max", "Tom")
LISTS = f"""seat [seat]: 1, 2, 3, 4
name [name]: {", ".join(NAMES)}
pet [pet]: cat, cat, dog, hen
age [age]: 9, 7, 12, 8
pony [other]: Tom, Max, Dusty, Star
girls [group]: Ann, Bea
"""
# Only the people move, so that the seatings can be counted by hand. The cats are in seats 1 and 2.
FIXED = "1. hen == 4 and dog == 3 and Dusty == 3 and 'pony:Tom' == 1 and 'pony:Max' == 2\n"
FIXED += "2. 'age:9' == 1 and 'age:7' == 2 and 'age:12' == 3\n"
AGES = {1: 9, 2: 7, 3: 12, 4: 8}
CASES = [
    ("dog in girls", lambda a, b, m, t: 3 in (a, b), "the dog owner is one of the girls"),
    ("hen not in (Ann, 'name:Max')", lambda a, b, m, t: 4 not in (a, m), "neither Ann nor Max owns the hen"),
    ("count(Ann == 1, Bea == dog) == 1", lambda a, b, m, t: (a == 1) != (b == 3), "exactly one of these is true"),
    ("hen == max(Ann, Bea)", lambda a, b, m, t: max(a, b) == 4, "the greatest of Ann's seat number and Bea's"),
    ("next_to(Ann, Bea)", lambda a, b, m, t: (a - b) % 4 in (1, 3), "Ann is next to Bea"),
    ("left_of(Ann, Bea)", lambda a, b, m, t: (a - b) % 4 == 1, "Ann sits directly left of Bea"),
    ("right_of(Ann, Bea)", lambda a, b, m, t: (b - a) % 4 == 1, "Ann sits directly right of Bea"),
    ("opposite(Ann, Bea)", lambda a, b, m, t: abs(a - b) == 2, "Ann sits opposite Bea"),
    ("{Ann, Bea} == {dog, hen}", lambda a, b, m, t: {a, b} == {3, 4}, "in some order"),
    ("highest(age, Ann)", lambda a, b, m, t: a == 3, "Ann is the oldest"),
    ("lowest(age, Ann, girls)", lambda a, b, m, t: AGES[a] < AGES[b], "youngest among the girls"),
    ("if_then(Ann == 1, Bea == hen)", lambda a, b, m, t: a != 1 or b == 4, "if Ann is in seat 1, then Bea owns"),
    ("no_namesakes(name, pony)", lambda a, b, m, t: t != 1 and m != 2, "its namesake"),
    ("Ann == cat", lambda a, b, m, t: a < 3, "Ann owns a cat"),
    ("Ann != cat", lambda a, b, m, t: a > 2, "Ann does not own a cat"),
    ("opposite(Ann, cat)", lambda a, b, m, t: a > 2, "Ann sits opposite a cat owner"),
]  # fmt: skip


def with_clue(notation):
    return read(f"{LISTS}\n{FIXED}3. {notation}")


@pytest.mark.parametrize(("notation", "holds", "words"), CASES, ids=[case[0] for case in CASES])
class TestEachForm:
    def test_it_allows_just_the_seatings_that_it_should(self, notation, holds, words):
        tables = solutions(with_clue(notation), 100)
        found = {tuple([row[1] for row in table].index(name) + 1 for name in NAMES) for table in tables}
        assert found == {seats for seats in permutations(range(1, 5)) if holds(*seats)}

    def test_it_is_said_back_as_it_was_meant(self, notation, holds, words):
        puzzle = with_clue(notation)
        english, *others = (Voice(puzzle, code).clue(puzzle.clue("3")) for code in ("en", "de", "zh", "ko"))
        assert words in english
        assert not [text for text in others if text == english or re.search(r"[{}_]|\(\d\)", text)]

    def test_it_survives_a_file_and_a_trace_which_spells_it_out(self, notation, holds, words):
        puzzle = with_clue(notation)
        assert replace(read(puzzle_file(puzzle)), notes=()) == replace(puzzle, notes=())
        data = (trace := solve(puzzle)).to_dict()
        assert (Trace.from_dict(data), verify(trace)) == (trace, None)
        assert not re.search(r"girls|_|\{|opposite|est\(", data["puzzle"]["clues"][2]["logic"])


def test_swapping_two_cats_is_no_second_solution():
    trace = solve(read("name: Ann, Bob, Cy\npet: cat, cat, dog\n1. Ann has a cat.\n2. Bob does not have the dog."))
    assert (trace.status, trace.solution) == ("solved", (("Ann", "cat"), ("Bob", "cat"), ("Cy", "dog")))
    assert trace.to_dict()["puzzle"]["clues"][0]["logic"] == "'name:Ann' == 'pet:cat'"


def test_a_round_table_that_never_tells_left_from_right_has_one_solution():
    trace = solve(read("seat [seat]: 1, 2, 3, 4\nname [name]: Ann, Bea, Cy, Di\n1. opposite(Ann, Cy)"))
    assert (trace.status, [clue.id for clue in trace.puzzle.clues]) == ("solved", ["1", "A", "B"])


@pytest.mark.parametrize(
    ("notation", "message"),
    [
        ("dog in 'boys' or dog == 3", "no group “boys”"),
        ("dog == girls", "is a group, not an item"),
        ("count(Ann, Bea) == 1", "a number, not a statement"),
        ("{Ann, Bea} == {dog}", "do not match"),
        ("highest(pet, Ann)", "pet"),
        ("no_namesakes(name, pet)", "have no namesakes"),
        ("if_then(Ann == 1)", "not written this way"),
    ],
)
def test_a_misuse_is_named_with_its_line(notation, message):
    with pytest.raises(PuzzleError, match=f"Line 10: .*{message}"):
        with_clue(notation)
