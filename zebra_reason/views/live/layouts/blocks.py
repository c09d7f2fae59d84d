"""Items against the houses, for a screen that is too small to list the candidates of each house."""

from collections.abc import Iterator
from itertools import product

from rich.cells import cell_len, set_cell_size
from rich.style import Style

from zebra_reason.puzzle.model import Puzzle
from zebra_reason.views.live.layouts.cells import NARROWEST, PLAIN, RULE, WIDEST, Layout, Stretch, box, label, place_in
from zebra_reason.views.live.names import shortest
from zebra_reason.views.live.picture import Pair, Picture

_HEADED = Style(bold=True, underline=True)
_ENOUGH = 8  # Rather than cut names shorter than this, fewer blocks stand abreast.


class Blocks(Layout):
    """A small grid for each category, with its items down and the places across. It names each item only once."""

    gutter = 0

    def __init__(self, puzzle: Puzzle, width: int, height: int) -> None:
        self._rows, self._categories, size = puzzle.rows, puzzle.categories[1:], puzzle.size
        self._tops = shortest(self._rows.items, NARROWEST)
        self._cell = max(NARROWEST, 1 + max(map(cell_len, self._tops)))
        count, self._depth = len(self._categories), 1 + max(len(category.items) for category in self._categories)
        longest = [max(map(cell_len, (category.name, *category.items))) for category in self._categories]
        fewest_first = dict.fromkeys(-(-count // bands) for bands in range(1, count + 1))
        for self._abreast, letters in product(fewest_first, range(WIDEST, _ENOUGH - 1, -1)):  # The first that fits.
            rooms = [min(letters, max(longest[column :: self._abreast])) for column in range(self._abreast)]
            self._names = [shortest(x.items, rooms[at % self._abreast]) for at, x in enumerate(self._categories)]
            used = [max(map(cell_len, names)) for names in self._names]
            self._rooms = [max(room, *used[column :: self._abreast]) + 1 for column, room in enumerate(rooms)]
            self.width = sum(self._rooms) + self._abreast * (self._cell * size + 1) - 1
            if self.width <= width:
                break
        bands = -(-count // self._abreast)
        self.head = int(bands * self._depth > height)  # If it scrolls, the places must stay in view.
        self.height = self.head + bands * self._depth

    def line(self, y: int, picture: Picture) -> Iterator[Stretch]:
        band, line = divmod(max(y - self.head, 0), self._depth)
        for column, at in enumerate(range(len(self._categories))[band * self._abreast :][: self._abreast]):
            category, room = self._categories[at], self._rooms[column]
            yield Stretch("│" * bool(column), RULE)
            if line > len(category.items):
                yield Stretch(" " * (room + self._cell * len(self._tops)), PLAIN)
            elif line:
                yield label(self._names[at][line - 1], room, PLAIN)
                for place in self._rows.members:
                    yield from box(Pair.of(place, category.members[line - 1]), self._cell, picture)
            else:
                yield label(self._rows.name if y < self.head else category.name, room, _HEADED)
                yield from (Stretch(set_cell_size(f" {name}", self._cell), _HEADED) for name in self._tops)

    def line_of(self, pair: Pair) -> int | None:
        if (found := place_in(pair, self._rows, self._categories)) is None:
            return None
        return self.head + found[0] // self._abreast * self._depth + 1 + found[1]
