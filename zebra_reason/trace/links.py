"""The marks that follow from two ticks, and that no step spells out: Tom paid $4, so he has the $4 kite."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from zebra_reason.puzzle.marks import Mark
from zebra_reason.trace.grid import GIVEN, Grid


class Link(NamedTuple):
    """`mark` follows from the `ticks`, of which the later was made by the step `origin`."""

    mark: Mark
    ticks: tuple[Mark, Mark]
    origin: int


def links(grid: Grid) -> Iterator[Link]:
    """For each blank cell whose two items are ticked in one category: the same item there, or two different ones."""
    categories = grid.puzzle.categories
    ticked = {
        x: {c.name: grid.partner(x, c.name) for c in categories if c is not own}
        for own in categories
        for x in own.members
    }
    for a, b in combinations(ticked, 2):
        if a.category == b.category or Mark(a, b, True) in grid or Mark(a, b, False) in grid:
            continue
        for name, one in ticked[a].items():
            if one and (other := ticked[b].get(name)):
                ticks = Mark(a, one, True), Mark(b, other, True)
                yield Link(Mark(a, b, one == other), ticks, max(grid.origin(tick) or GIVEN for tick in ticks))
                break


def fill_in(grid: Grid, found: Iterable[Link]) -> None:
    """Put these marks on the grid, where their ticks stand and their cells are blank."""
    for link in list(found):
        if all(tick in grid for tick in link.ticks) and link.mark.opposite not in grid:
            grid.add(link.mark, link.origin)
