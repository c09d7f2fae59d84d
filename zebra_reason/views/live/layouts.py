"""The two ways to draw a puzzle's marks: houses with their candidates, and the staircase grid.

A layout gives one line at a time, since only a small part of a large grid is ever in view.
"""

import textwrap
from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from rich.style import Style

from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.model import Category, Puzzle
from zebra_reason.views.live.names import cut, shortened, shortest
from zebra_reason.views.live.scene import Pair, Scene, Sign
from zebra_reason.views.printable import printable

_RULE, _HEADING, _PLAIN = Style(dim=True), Style(bold=True), Style()
_NARROWEST = 3  # Fewer letters than this no longer suggest a name.
_LEGIBLE = 6
_WIDEST = 18
_GUTTER = 12


class Span(NamedTuple):
    """A piece of a line. It has a `pair` if it is a cell."""

    text: str
    style: Style
    pair: Pair | None = None


class Layout(ABC):
    """The first `head` lines and the first `gutter` columns name the rest, and stay in view."""

    head: int
    gutter: int
    width: int
    height: int

    @abstractmethod
    def line(self, y: int, scene: Scene) -> Iterator[Span]: ...

    @abstractmethod
    def line_of(self, pair: Pair) -> int | None:
        """The line that has the cell, or `None` if this layout leaves it out."""


class Houses(Layout):
    """A column for each place, in which each category lists the items that could still be there."""

    head = 1

    def __init__(self, puzzle: Puzzle, width: int, height: int, modest: int) -> None:
        self._rows, self._categories, size = puzzle.rows, puzzle.categories[1:], puzzle.size
        self.gutter = min(_GUTTER, max(cell_len(category.name) for category in puzzle.categories)) + 1
        room = (width - self.gutter) // size - 1
        self._abreast, self._ruled = (
            self._arrangement(room, modest, _LEGIBLE)
            or self._arrangement(room, height, _NARROWEST)
            or (1, True)  # It must scroll anyway, so let the names be long.
        )
        longest = max(cell_len(name) for category in self._categories for name in category.listed)
        wanted = max(min(room // self._abreast, _WIDEST, longest + 3) - 1, _NARROWEST)
        self._names = {category.name: shortest(category.listed, wanted) for category in self._categories}
        slot = 1 + max(wanted, *(cell_len(name) for names in self._names.values() for name in names))
        self._slot, self._cell = slot, max(slot * self._abreast, min(room, longest + 3, _WIDEST))
        self._depth = -(-size // self._abreast) + self._ruled
        self.width = self.gutter + size * (self._cell + 1)
        self.height = self.head + self._depth * len(self._categories)

    def _arrangement(self, room: int, height: int, letters: int) -> tuple[int, bool] | None:
        """How many candidates share a line, and whether rules part the categories: the roomiest way that fits."""
        size = len(self._rows.items)
        for abreast in range(1, min(size, room // (letters + 1)) + 1):
            if all(shortened(category.listed, room // abreast - 1) for category in self._categories):
                for ruled in (True, False):
                    if self.head + (-(-size // abreast) + ruled) * len(self._categories) <= height:
                        return abreast, ruled
        return None

    def line(self, y: int, scene: Scene) -> Iterator[Span]:
        number, line = divmod(y - self.head, self._depth)
        line -= self._ruled
        if y < self.head:
            yield _label(self._rows.name, self.gutter, _HEADING)
            for name in self._rows.listed:
                yield from (Span("│", _RULE), _label(f" {name}", self._cell + 1, _HEADING, pad=self._cell))
        elif line < 0:
            yield Span("─" * self.gutter + f"┼{'─' * self._cell}" * len(self._rows.items), _RULE)
        else:
            category = self._categories[number]
            parts = textwrap.wrap(category.name, self.gutter - 1, break_long_words=False)[line:]
            is_last = line + self._ruled + 1 == self._depth
            yield _label(" ".join(parts if is_last else parts[:1]), self.gutter, _HEADING)
            for place in self._rows.members:
                spans = list(self._candidates(place, category, line, scene))
                yield from (Span("│", _RULE), *spans)
                yield Span(" " * (self._cell - sum(cell_len(span.text) for span in spans)), _PLAIN)

    def line_of(self, pair: Pair) -> int | None:
        for number, category in enumerate(self._categories):
            for place, item in (pair, reversed(pair)):
                if place.category == self._rows.name and item.category == category.name:
                    line = category.members.index(item) // self._abreast
                    return self.head + number * self._depth + self._ruled + line
        return None

    def _candidates(self, place: Item, category: Category, line: int, scene: Scene) -> Iterator[Span]:
        """One line of a cell. A settled cell spells out its item, unless a rival or the cursor needs its own slot."""
        pairs = [Pair.of(place, item) for item in category.members]
        ticked = scene.grid.partner(place, category.name)
        tick = ticked and Pair.of(place, ticked)
        if ticked and not any(scene.role(pair) for pair in pairs if pair != tick):
            index, whole = category.members.index(ticked), printable(category.plain(ticked.name))
            if line == (index if self._abreast == 1 else 0):
                short = (shortened(category.listed, self._cell - 1) or self._names[category.name])[index]
                yield from _candidate(pairs[index], whole if cell_len(whole) < self._cell else short, self._cell, scene)
            return
        for index in range(line * self._abreast, min(len(pairs), (line + 1) * self._abreast)):
            yield from _candidate(pairs[index], self._names[category.name][index], self._slot, scene)


def _candidate(pair: Pair, name: str, room: int, scene: Scene) -> Iterator[Span]:
    sign, role = scene.sign(pair), scene.role(pair)
    text = sign.glyph + name
    if role:
        text = role.around(text, room)
    elif sign is Sign.CROSS:
        text = " ·"
    yield Span(text, role.style if role else sign.style, pair)
    yield Span(" " * (room - cell_len(text)), _PLAIN, pair)


class Staircase(Layout):
    """The grid of a puzzle magazine, with a block for each two categories."""

    head = 2

    def __init__(self, puzzle: Puzzle, width: int) -> None:
        first, *others = puzzle.categories
        self._across, self._down = others, [first, *reversed(others[1:])]
        names = [name for category in self._down for name in (category.name, *category.listed)]
        self.gutter = min(_GUTTER + (width > 100) * 6, max(map(cell_len, names)) + 1) + 1
        share = ((width - self.gutter) // len(others) - 1) // puzzle.size
        for room in range(max(_NARROWEST, min(share, _GUTTER)), _NARROWEST - 1, -1):  # The longest names that fit.
            self._tops = [shortest(category.listed, room) for category in others]
            self._cells = [1 + max(_NARROWEST, *map(cell_len, names)) for names in self._tops]
            self.width = self.gutter + sum(1 + cell * puzzle.size for cell in self._cells)
            if self.width <= width:
                break
        self._sides = [shortest(category.listed, self.gutter - 1) for category in self._down]
        self._size, self._depth = puzzle.size, puzzle.size + 1
        self.height = self.head + self._depth * len(self._down)

    def line(self, y: int, scene: Scene) -> Iterator[Span]:
        if y < self.head:
            yield _label("", self.gutter, _PLAIN)
            for category, names, cell in zip(self._across, self._tops, self._cells, strict=True):
                yield Span("│", _RULE)
                if y:
                    yield from (Span(set_cell_size(f" {name}", cell), _PLAIN) for name in names)
                else:
                    yield _label(f" {category.name}", cell * self._size, _HEADING)
            return
        number, line = divmod(y - self.head, self._depth)
        side, blocks = self._down[number], range(len(self._across) - number)
        if not line:
            name = cut(side.name, self.gutter - 1)
            yield from (Span(name, _HEADING), Span(" ".ljust(self.gutter - cell_len(name), "─"), _RULE))
            yield from (Span("┼" + "─" * self._cells[block] * self._size, _RULE) for block in blocks)
            return
        yield _label(f" {self._sides[number][line - 1]}", self.gutter + 1, _PLAIN, pad=self.gutter)
        for block in blocks:
            yield Span("│", _RULE)
            for item in self._across[block].members:
                yield from _box(Pair.of(side.members[line - 1], item), self._cells[block], scene)

    def line_of(self, pair: Pair) -> int:
        return min(
            self.head + number * self._depth + 1 + category.members.index(item)
            for number, category in enumerate(self._down)
            for item in pair
            if item.category == category.name
        )


def _box(pair: Pair, room: int, scene: Scene) -> Iterator[Span]:
    sign, role = scene.sign(pair), scene.role(pair)
    if role:
        yield Span(role.around(sign.glyph), role.style, pair)
    else:
        yield Span(" · ", _RULE, pair) if sign is Sign.BLANK else Span(f" {sign.glyph} ", sign.style, pair)
    yield Span(" " * (room - 3), _PLAIN, pair)


def _label(text: str, room: int, style: Style, pad: int | None = None) -> Span:
    """The text with a gap after it, in `room` columns, or in `pad` columns where no gap is needed."""
    return Span(set_cell_size(cut(text, room - 1), pad or room), style)
