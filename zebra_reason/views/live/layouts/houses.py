"""Houses with their candidates."""

import textwrap
from collections.abc import Iterator

from rich.cells import cell_len

from zebra_reason.puzzle.categories import Category
from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.views.live.layouts.blocks import Blocks
from zebra_reason.views.live.layouts.cells import (
    GUTTER,
    HEADING,
    NARROWEST,
    PLAIN,
    RULE,
    WIDEST,
    Layout,
    Stretch,
    label,
    place_in,
)
from zebra_reason.views.live.names import cut, shortened, shortest
from zebra_reason.views.live.picture import Pair, Picture
from zebra_reason.views.printable import printable

_LEGIBLE = 6


def against_the_houses(puzzle: Puzzle, width: int, height: int, modest: int) -> Layout:
    """The roomiest `Houses` whose names can be read, within a `modest` height if possible. Failing that, `Blocks`."""
    plans = [Houses(puzzle, width, abreast, ruled) for abreast in range(1, puzzle.size + 1) for ruled in (True, False)]
    fitting = (plan for most in (modest, height) for plan in plans if plan.is_legible and plan.height <= most)
    return next(fitting, None) or Blocks(puzzle, width, height)


class Houses(Layout):
    """A column for each place, in which each category lists the items that could still be there."""

    head = 1

    def __init__(self, puzzle: Puzzle, width: int, abreast: int, ruled: bool) -> None:
        """So many candidates share a line, and rules may part the categories."""
        self._rows, self._categories, size = puzzle.rows, puzzle.categories[1:], puzzle.size
        self._abreast, self._ruled = abreast, ruled
        self.gutter = min(GUTTER, max(cell_len(category.name) for category in puzzle.categories)) + 1
        room = (width - self.gutter) // size - 1
        longest = max(cell_len(name) for category in self._categories for name in category.items)
        wanted = max(min(room // abreast, WIDEST, longest + 3) - 1, NARROWEST)
        self._names = {category.name: shortest(category.items, wanted) for category in self._categories}
        slot = 1 + max(wanted, *(cell_len(name) for names in self._names.values() for name in names))
        self._slot, self._cell = slot, max(slot * abreast, min(room, longest + 3, WIDEST))
        self._depth = -(-max(len(category.items) for category in self._categories) // abreast) + ruled
        self.width = self.gutter + size * (self._cell + 1)
        self.height = self.head + self._depth * len(self._categories)
        self.is_legible = wanted >= min(_LEGIBLE, longest + 2) and self.width <= width

    def line(self, y: int, picture: Picture) -> Iterator[Stretch]:
        number, line = divmod(y - self.head, self._depth)
        line -= self._ruled
        if y < self.head:
            yield label(self._rows.name, self.gutter, HEADING)
            for name in self._rows.items:
                yield from (Stretch("│", RULE), label(f" {name}", self._cell + 1, HEADING, pad=self._cell))
        elif line < 0:
            yield Stretch("─" * self.gutter + f"┼{'─' * self._cell}" * len(self._rows.items), RULE)
        else:
            category = self._categories[number]
            parts = textwrap.wrap(category.name, self.gutter - 1, break_long_words=False)[line:]
            is_last = line + self._ruled + 1 == self._depth
            yield label(" ".join(parts if is_last else parts[:1]), self.gutter, HEADING)
            for place in self._rows.members:
                spans = list(self._candidates(place, category, line, picture))
                yield from (Stretch("│", RULE), *spans)
                yield Stretch(" " * (self._cell - sum(cell_len(span.text) for span in spans)), PLAIN)

    def line_of(self, pair: Pair) -> int | None:
        if (found := place_in(pair, self._rows, self._categories)) is None:
            return None
        return self.head + found[0] * self._depth + self._ruled + found[1] // self._abreast

    def _candidates(self, place: Item, category: Category, line: int, picture: Picture) -> Iterator[Stretch]:
        """One line of a cell. A settled cell spells out its item, unless a rival or the cursor needs its own slot."""
        pairs = [Pair.of(place, item) for item in category.members]
        ticked = next(iter(picture.grid.ticked(place, category.name)), None) if category.each.most == 1 else None
        tick = ticked and Pair.of(place, ticked)
        if ticked and not any(picture.highlight(pair) for pair in pairs if pair != tick):
            index, whole = category.members.index(ticked), printable(ticked.name)
            if line == (index if self._abreast == 1 else 0):
                short = (shortened(category.items, self._cell - 1) or self._names[category.name])[index]
                yield from _candidate(
                    pairs[index], whole if cell_len(whole) < self._cell else short, self._cell, picture
                )
            return
        for index in range(line * self._abreast, min(len(pairs), (line + 1) * self._abreast)):
            yield from _candidate(pairs[index], self._names[category.name][index], self._slot, picture)


def _candidate(pair: Pair, name: str, room: int, picture: Picture) -> Iterator[Stretch]:
    sign, highlight = picture.sign(pair), picture.highlight(pair)
    text = (sign.glyph + cut(name, room - 3)).join(highlight.brackets) if highlight else sign.glyph + name
    yield Stretch(text, highlight.style if highlight else sign.style, pair)
    yield Stretch(" " * (room - cell_len(text)), PLAIN, pair)
