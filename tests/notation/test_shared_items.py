"""An item that is listed twice stands for any row that has it, and in a denial for all of them."""

from itertools import permutations, product
from random import Random

import pytest

from tests.puzzles import build, repeating
from zebra_reason import read, solutions, solve, verify
from zebra_reason.wording.voice import Voice

LISTED = repeating(4)
NAMES = ["Ann", "Bob", "cat", "dog", "tea", "milk"]


def some(holds):
    return lambda *rows: any(holds(*choice) for choice in product(*rows))


def none_equal(*rows):
    return len(set().union(*rows)) == sum(map(len, rows))


MEANINGS = {
    "{} == {}": some(lambda a, b: a == b),
    "{} != {}": none_equal,
    "{} + 1 == {}": some(lambda a, b: a + 1 == b),
    "abs({} - {}) != 1": lambda a, b: not some(lambda a, b: abs(a - b) == 1)(a, b),
    "{} < {} < {}": some(lambda a, b, c: a < b < c),
    "{} in ({}, {})": lambda a, b, c: bool(a & (b | c)),
    "{} not in ({}, {})": lambda a, b, c: not a & (b | c),
    "{} not in ({}, 2)": lambda a, b: not a & (b | {2}),
    "distinct({}, {})": none_equal,
    "distinct({}, {}, {})": none_equal,
    "not distinct({}, {}, 1)": lambda a, b: not none_equal(a, b, {1}),
    "{} > max({}, {})": some(lambda a, b, c: a > max(b, c)),
    "if_then({} == 1, {} != {})": lambda a, b, c: 1 not in a or not b & c,
    "count({} == 1, {} != 2) == {}": lambda a, b, c: (1 in a) + (2 not in b) in c,
    "count({} == 1, {} == 2) + 1 != {} - 1": lambda a, b, c: (1 in a) + (2 in b) + 2 not in c,
    "{{{}, {}}} == {{{}, {}}}": some(lambda a, b, c, d: a != b and {a, b} == {c, d}),
    "{{{}, {}, {}}} == {{1, 2, 4}}": some(lambda *rows: set(rows) == {1, 2, 4}),
    "{{1, 2, 4}} == {{{}, {}, {}}}": some(lambda *rows: set(rows) == {1, 2, 4}),
}
FIXED = ["Ann == 1 and Bob == 2 and Cy == 3"]


def rows_of(columns, name):
    return {row for column in columns for row, cell in enumerate(column, 1) if cell == name}


@pytest.mark.parametrize("form", MEANINGS)
def test_a_clue_allows_what_it_should_and_is_explained(form):
    random = Random(form)
    for _ in range(4):
        names = random.sample(NAMES, form.count("{}"))
        assert_means(form, names)


@pytest.mark.parametrize("names", ["cat cat Ann Bob", "Ann Bob cat cat", "cat Ann cat tea"])
def test_a_set_may_have_both_cats(names):
    assert_means("{{{}, {}}} == {{{}, {}}}", names.split())


def test_a_run_may_have_both_cats():
    assert_means("{} < {} < {}", ["cat", "Bob", "cat"])


def assert_means(form, names):
    puzzle = build(LISTED, form.format(*names), *FIXED)
    people, pets, drinks = (category.listed for category in LISTED[1:])
    every = product([people], set(permutations(pets)), set(permutations(drinks)))
    fitting = {x for x in every if MEANINGS[form](*(rows_of(x, name) for name in names))}
    assert {(*zip(*table, strict=True),)[1:] for table in solutions(puzzle, 200)} == fitting, names
    assert verify(solve(puzzle)) is None
    assert all(Voice(puzzle, code).clue(puzzle.clues[0]) for code in ("en", "de", "zh", "ko"))


def test_the_highest_of_a_group_is_one_and_the_same_row():
    lists = "house: 1, 2, 3\nname: Ann, Bea, Max\npet: cat, cat, dog\ngirls [group]: Ann, Bea\n"
    trace = solve(read(f"{lists}\n1. Ann < Bea < Max\n2. highest(house, cat, girls)\n3. Bea == dog"))
    assert trace.status == "contradictory"


def test_a_denial_of_several_items_is_put_into_words():
    puzzle = build(LISTED, "cat not in (tea, Ann)")
    assert (
        Voice(puzzle, "en").clue(puzzle.clues[0])
        == "it is not true that a cat owner drinks tea, and Ann does not own a cat"
    )
