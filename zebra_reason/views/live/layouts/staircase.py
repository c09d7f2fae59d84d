"""The staircase grid."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate

from rich.cells import cell_len, set_cell_size

from zebra_reason.puzzle.model import Puzzle
from zebra_reason.views.live.layouts.cells import GUTTER, HEADING, NARROWEST, PLAIN, RULE, Layout, Stretch, box, label
from zebra_reason.views.live.names import cut, shortest
from zebra_reason.views.live.picture import Pair, Picture


class Staircase(Layout):
    """The grid of a puzzle magazine, with a block for each two categories."""

    head = 2

    def __init__(self, puzzle: Puzzle, width: int) -> None:
        first, *others = puzzle.categories
        self._across, self._down = others, [first, *reversed(others[1:])]
        names = [name for category in self._down for name in (category.name, *category.items)]
        self.gutter = min(GUTTER + (width > 100) * 6, max(map(cell_len, names)) + 1) + 1
        share = (width - self.gutter - len(others)) // sum(len(category.items) for category in others)
        for room in range(max(NARROWEST, min(share, GUTTER)), NARROWEST - 1, -1):  # The longest names that fit.
            self._tops = [shortest(category.items, room) for category in others]
            self._cells = [1 + max(NARROWEST, *map(cell_len, names)) for names in self._tops]
            self.width = self.gutter + sum(1 + cell * len(x) for cell, x in zip(self._cells, self._tops, strict=True))
            if self.width <= width:
                break
        self._sides = [shortest(category.items, self.gutter - 1) for category in self._down]
        *self._starts, self.height = accumulate((1 + len(x.items) for x in self._down), initial=self.head)

    def line(self, y: int, picture: Picture) -> Iterator[Stretch]:
        if y < self.head:
            yield label("", self.gutter, PLAIN)
            for category, names, cell in zip(self._across, self._tops, self._cells, strict=True):
                yield Stretch("│", RULE)
                if y:
                    yield from (Stretch(set_cell_size(f" {name}", cell), PLAIN) for name in names)
                else:
                    yield label(f" {category.name}", cell * len(names), HEADING)
            return
        number = bisect_right(self._starts, y) - 1
        line = y - self._starts[number]
        side, blocks = self._down[number], range(len(self._across) - number)
        if not line:
            name = cut(side.name, self.gutter - 1)
            yield from (Stretch(name, HEADING), Stretch(" ".ljust(self.gutter - cell_len(name), "─"), RULE))
            yield from (Stretch("┼" + "─" * self._cells[block] * len(self._tops[block]), RULE) for block in blocks)
            return
        yield label(f" {self._sides[number][line - 1]}", self.gutter + 1, PLAIN, pad=self.gutter)
        for block in blocks:
            yield Stretch("│", RULE)
            for item in self._across[block].members:
                yield from box(Pair.of(side.members[line - 1], item), self._cells[block], picture)

    def line_of(self, pair: Pair) -> int:
        return min(
            self._starts[number] + 1 + category.members.index(item)
            for number, category in enumerate(self._down)
            for item in pair
            if item.category == category.name
        )
