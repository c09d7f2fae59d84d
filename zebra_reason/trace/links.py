"""The marks that follow from two ticks, and that no step spells out: Tom paid $4, so he has the $4 kite."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from zebra_reason.puzzle.marks import Item, Mark
from zebra_reason.trace.grid import GIVEN, Grid


class Link(NamedTuple):
    """`mark` follows from the `ticks`, of which the later was made by the step `origin`."""

    mark: Mark
    ticks: tuple[Mark, Mark]
    origin: int


def links(grid: Grid) -> Iterator[Link]:
    """For each blank cell that two ticks settle, the two that did so first."""
    puzzle = grid.puzzle
    ticks = {
        item: [x for other in puzzle.categories if other is not own for x in grid.ticked(item, other.name)]
        for own in puzzle.categories
        for item in own.members
    }
    once = {item for item in ticks if puzzle.used(item).most == 1}

    def link(a: Item, b: Item, together: bool, *pairs: tuple[Item, Item]) -> Link:
        one, other = (Mark(*pair, True) for pair in pairs)
        return Link(Mark(a, b, together), (one, other), max(grid.origin(one) or GIVEN, grid.origin(other) or GIVEN))

    def ways(a: Item, b: Item) -> Iterator[Link]:
        """By way of something that `a` has: `b` has it too, or a rival of `b` does, or `b` has another."""
        for had in ticks[a]:
            for owner in (x for x in ticks[had] if x.category == b.category and had in once):
                if owner == b or (a in once and puzzle.is_exclusive(had, b.category)):
                    yield link(a, b, owner == b, (a, had), (owner, had))
            if {a, b} <= once and puzzle.is_exclusive(b, had.category):
                others = (x for x in ticks[b] if x.category == had.category and x != had)
                yield from (link(a, b, False, (a, had), (b, other)) for other in others)

    for a, b in combinations(ticks, 2):
        is_blank = a.category != b.category and Mark(a, b, True) not in grid and Mark(a, b, False) not in grid
        if is_blank and (found := [*ways(a, b), *ways(b, a)]):
            yield min(found, key=lambda each: each.origin)


def fill_in(grid: Grid, found: Iterable[Link]) -> None:
    """Put these marks on the grid, where their cells are blank."""
    for link in list(found):
        if link.mark.opposite not in grid:
            grid.put(link.mark, link.origin)
