from itertools import permutations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.samples import places, puzzle
from zebra_reason.puzzle.categories import Category
from zebra_reason.puzzle.errors import OutOfTime
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.marks import Item, Mark
from zebra_reason.trace.possibility import Possibilities

CATEGORIES = [places(3), Category("pet", ("cat", "dog", "owl")), Category("age", ("young", "grown", "old"), (2, 4, 7))]
ITEMS = [item for category in CATEGORIES for item in category.members]

items = st.sampled_from([repr(str(item)) for item in ITEMS])
numbers = st.recursive(
    items | st.sampled_from("1234") | items.map("value('age', {})".format),
    lambda inner: (
        st.builds("({} {} {})".format, inner, st.sampled_from("+-*"), inner)
        | st.builds(str.format, st.sampled_from(["abs({})", "(-{})", "({} % 2)"]), inner)
    ),
    max_leaves=3,
)
statements = st.recursive(
    st.builds("({} {} {})".format, items, st.sampled_from(["==", "!="]), items)
    | st.builds("({} {} {})".format, numbers, st.sampled_from(["==", "!=", "<", "<=", ">", ">="]), numbers)
    | st.builds("distinct({}, {}, {})".format, items, items, numbers),
    lambda inner: (
        st.builds("({} {} {})".format, inner, st.sampled_from(["and", "or", "!=", "=="]), inner)
        | inner.map("(not {})".format)
    ),
    max_leaves=3,
)
marks = st.builds(Mark, st.sampled_from(ITEMS), st.sampled_from(ITEMS), st.booleans()).filter(
    lambda mark: mark.a.category != mark.b.category
)


def by_exhaustion(clues, cited):
    """Python itself evaluates each clue, in every arrangement."""
    for pets, ages in product(permutations((1, 2, 3)), repeat=2):
        row = dict(zip(ITEMS, (1, 2, 3, *pets, *ages), strict=True))
        names = {"distinct": lambda *rows: len(set(rows)) == len(rows)}
        names["value"] = lambda _, number, ages=ages: (2, 4, 7)[ages.index(number)]
        source = " and ".join(["True", *clues])
        for item in ITEMS:
            source = source.replace(repr(str(item)), str(row[item]))
        if all((row[mark.a] == row[mark.b]) == mark.together for mark in cited) and eval(source, names):
            return True
    return False


def allows(categories, clues, cited=()):
    made = puzzle(categories, clues)
    return Possibilities(made, Deadline(30)).allow([clue.id for clue in made.clues], cited)


@settings(max_examples=150)
@given(st.lists(statements, max_size=3), st.lists(marks, max_size=3))
def test_it_agrees_with_trying_every_arrangement(clues, cited):
    assert allows(CATEGORIES, clues, cited) == by_exhaustion(clues, cited)


def wide(size, width):
    return [places(size), *(Category(f"c{c}", tuple(f"i{c}x{r}" for r in range(size))) for c in range(width))]


@pytest.mark.parametrize(("limit", "expected"), [(13, False), (14, True)])
def test_pigeonholes_are_seen_without_trying_every_order(limit, expected):
    alike, unlike = [f"i0x{r}" for r in range(14)], [f"i{c}x0" for c in range(14)]
    assert allows(wide(15, 1), [f"{item} <= {limit}" for item in alike]) is expected
    assert allows(wide(15, 14), [f"distinct({', '.join(unlike)})", *(f"{x} <= {limit}" for x in unlike)]) is expected


def test_a_conflict_among_values_does_not_depend_on_the_rows():
    price = Category("price", tuple(f"p{r}" for r in range(15)), tuple(range(0, 150, 10)))
    ring = [f"value('price', i0x{a}) < value('price', i0x{(a + 1) % 5})" for a in range(5)]
    assert not allows([*wide(15, 1), price], ring)
    assert allows([*wide(15, 1), price], ring[1:], [Mark(Item("c0", "i0x0"), Item("price", "p4"), True)])
    assert not allows([*wide(15, 1), price], ring[1:], [Mark(Item("c0", "i0x0"), Item("price", "p3"), True)])


def test_a_clue_with_too_many_outcomes_to_list_is_still_decided():
    clue = " * ".join(f"i{c}x0" for c in range(9))
    assert allows(wide(12, 9), [f"{clue} == 12"])


def test_the_search_stops_at_its_deadline():
    with pytest.raises(OutOfTime):
        Possibilities(puzzle(CATEGORIES, ["cat == 1"]), Deadline(0)).allow(["1"])
