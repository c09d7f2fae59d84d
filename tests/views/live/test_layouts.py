from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

from zebra_reason.puzzle.categories import Category, Kind
from zebra_reason.puzzle.marks import Mark
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.trace.grid import Grid
from zebra_reason.views.live.layouts.houses import against_the_houses
from zebra_reason.views.live.layouts.staircase import Staircase
from zebra_reason.views.live.names import shortened, shortest
from zebra_reason.views.live.picture import Pair, Picture, Role


@pytest.mark.parametrize(
    ("names", "width", "short"),
    [
        (["red", "green"], 5, ["red", "green"]),
        (["Blends", "Blue Master"], 3, ["Ble", "Blu"]),
        (["150 points", "175 points"], 3, ["150", "175"]),
        (["$150", "$275"], 4, ["$150", "$275"]),
        (["very tall", "very short", "tall"], 4, ["v.ta", "v.sh", "tall"]),
        (["挪威人", "丹麦人"], 4, ["挪威", "丹麦"]),
        (["150", "275"], 2, None),
        (["Martin", "Marta"], 4, None),
    ],
)
def test_short_names_stay_distinct_and_keep_their_numbers(names, width, short):
    assert shortened(names, width) == short


def test_names_that_cannot_be_told_apart_get_more_room():
    assert shortest(["Martin", "Marta"], 3) == ["Marti", "Marta"]


@st.composite
def puzzles(draw):
    size = draw(st.integers(2, 6))
    names = st.lists(
        st.text("ab 1.$猫한[\x1b\x07\u0301", min_size=1, max_size=20), min_size=size, max_size=size, unique=True
    )
    houses = Category("house", tuple(str(row + 1) for row in range(size)), kind=Kind.HOUSE)
    others = draw(st.lists(names, min_size=1, max_size=3))
    return Puzzle((houses, *(Category(f"宠物 {number}", tuple(items)) for number, items in enumerate(others))), ())


@settings(max_examples=60)
@given(puzzles(), st.integers(10, 160), st.integers(1, 50))
def test_every_cell_is_drawn_once_and_the_columns_line_up(puzzle, width, height):
    row, other = puzzle.categories[:2]
    tick = Mark(row.members[0], other.members[1], True)
    blank, marked = Picture(Grid(puzzle)), Picture(Grid(puzzle, [tick]), [(tick, Role.NEW)])
    blocks = list(combinations(puzzle.categories, 2))
    row_blocks = [block for block in blocks if block[0] is row]
    for layout, shown in (
        (against_the_houses(puzzle, width, height, height // 2), row_blocks),
        (Staircase(puzzle, width), blocks),
    ):
        pairs = {Pair.of(*items) for a, b in shown for items in product(a.members, b.members)}
        drawn = {(span.pair, y) for y in range(layout.height) for span in layout.line(y, blank) if span.pair}
        assert drawn == {(pair, layout.line_of(pair)) for pair in pairs}
        lines = ["".join(span.text for span in layout.line(y, marked)) for y in range(layout.height)]
        rules = [[cell_len(line[:x]) for x, sign in enumerate(line) if sign in "│┼"] for line in lines]
        assert all(columns == rules[0][: len(columns)] for columns in rules)
        assert max(map(cell_len, lines)) == layout.width
        assert all(line.isprintable() for line in lines)
