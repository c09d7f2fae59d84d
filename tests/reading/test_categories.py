"""Kinds, values, and the categories that no list gives."""

import re

import pytest

from zebra_reason.constraints.search import solutions
from zebra_reason.puzzle.categories import Kind
from zebra_reason.reading.reader import read
from zebra_reason.reading.sources import bundled_text


@pytest.mark.parametrize(
    ("listed", "kind", "values", "unit"),
    [
        ("price: $5, $7.50, $1,000", Kind.AMOUNT, (5, 7.5, 1000), "${}"),
        ("takings: $2 million, $5 million, $8 million", Kind.AMOUNT, (2, 5, 8), "${} million"),
        ("length: 45 minutes, 1 hour, 90 minutes", Kind.AMOUNT, (45, 60, 90), "{} minutes"),
        ("age: two, three, ten", Kind.AGE, (2, 3, 10), "{} years"),
        ("start: 11:00am, 12 noon, 1:00pm", Kind.TIME, (11, 12, 13), "{} hours"),
        ("date: January 30, February 2nd, 5 March", Kind.TIME, (30, 33, 64), "{} days"),
        ("month: November, December, January", Kind.TIME, (11, 12, 13), "{} months"),
        ("day: Sunday, Monday, Tuesday", Kind.TIME, (7, 8, 9), "{} days"),
        ("year: 300 BC, 200 BC, 100 BC", Kind.TIME, (-300, -200, -100), "{} years"),
        ("result: third, first, second", Kind.RANK, (3, 1, 2), ""),
        ("pets: cat, dog, axolotl", Kind.PET, None, ""),
        ("motif: cat, dog, fish", Kind.OTHER, None, ""),
        ("shirt: red, green, blue", Kind.OTHER, None, ""),
        ("from: Peru, Spain, Japan", Kind.COUNTRY, None, ""),
        ("phone: Pixel 6, Mi 11, Nord 2", Kind.OTHER, None, ""),
    ],
)
def test_kinds_and_values(listed, kind, values, unit):
    category = read(f"name: Ann, Bob, Cy\nhat: fez, cap, beret\n{listed}\n1. Ann has the fez.").categories[2]
    assert (category.kind, category.values, category.unit) == (kind, values, unit)


def test_the_scale_that_the_clues_compare_gives_the_rows():
    puzzle = read("name: Ann, Bob, Cy\nage: 9, 4, 6\n1. Ann is older than Bob.")
    assert (puzzle.rows.name, puzzle.rows.items) == ("age", ("4", "6", "9"))


@pytest.mark.parametrize("name", ["einstein", "zebra", "einstein-de", "einstein-zh", "einstein-ko"])
def test_the_classics_need_no_lists(name):
    listed, unlisted = read(text := bundled_text(name)), read(re.sub(r"(?m)^\w+[:：].*\n", "", text))
    assert unlisted.set_aside == ()
    assert len(unlisted.categories) == len(listed.categories)
    (wanted,), (found,) = solutions(listed, 2), solutions(unlisted, 2)
    for wanted_row, row in zip(wanted, found, strict=True):
        assert {cell[:2].casefold() for cell in row} == {cell[:2].casefold() for cell in wanted_row}


def test_an_item_that_is_never_named_leaves_a_row_without_one():
    puzzle = read("Three houses stand in a row. Ann has a cat. Bob has a dog. Cy lives in the first house.")
    assert puzzle.category("pet").items == ("cat", "dog")
    assert puzzle.category("pet").each == (0, 1)


def test_a_red_herring_makes_no_category():
    puzzle = read("name: Ann, Bob, Cy\npet: cat, dog, fish\n1. Ann has the cat.\n2. Bob plays the tuba.")
    assert [category.name for category in puzzle.categories] == ["name", "pet"]
    assert [entry.text for entry in puzzle.set_aside] == ["Bob plays the tuba."]


def test_a_story_with_numbers_of_its_own_is_no_clue():
    story = "1. The five owners each drink a certain beverage.\n2. No owners have the same pet or the same drink.\n\n"
    puzzle = read(story + re.sub(r"(?m)^\w+: .*\n", "", bundled_text("einstein")))
    assert (len(puzzle.clues), puzzle.set_aside) == (15, ())


def test_letters_as_names(solution):
    assert solution("Three people raced. A finished before B, but behind C.") == ["1 | C", "2 | A", "3 | B"]
