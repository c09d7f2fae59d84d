"""What every layout is made of."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.cells import set_cell_size
from rich.style import Style

from zebra_reason.puzzle.categories import Category
from zebra_reason.views.live.names import cut
from zebra_reason.views.live.picture import Pair, Picture, Sign

RULE, HEADING, PLAIN = Style(dim=True), Style(bold=True), Style()
NARROWEST = 3  # Fewer letters than this no longer suggest a name.
WIDEST = 18
GUTTER = 12


class Stretch(NamedTuple):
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
    def line(self, y: int, picture: Picture) -> Iterator[Stretch]: ...

    @abstractmethod
    def line_of(self, pair: Pair) -> int | None:
        """The line that has the cell, or `None` if this layout leaves it out."""


def place_in(pair: Pair, rows: Category, categories: Sequence[Category]) -> tuple[int, int] | None:
    """For a cell against the rows: the number of its other item's category, and of that item within it."""
    for number, category in enumerate(categories):
        for place, item in (pair, reversed(pair)):
            if place.category == rows.name and item.category == category.name:
                return number, category.members.index(item)
    return None


def box(pair: Pair, room: int, picture: Picture) -> Iterator[Stretch]:
    sign, highlight = picture.sign(pair), picture.highlight(pair)
    if highlight:
        yield Stretch(sign.glyph.join(highlight.brackets), highlight.style, pair)
    else:
        yield Stretch(" · ", RULE, pair) if sign is Sign.BLANK else Stretch(f" {sign.glyph} ", sign.style, pair)
    yield Stretch(" " * (room - 3), PLAIN, pair)


def label(text: str, room: int, style: Style, pad: int | None = None) -> Stretch:
    """The text with a gap after it, in `room` columns, or in `pad` columns where no gap is needed."""
    return Stretch(set_cell_size(cut(text, room - 1), pad or room), style)
