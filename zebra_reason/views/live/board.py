"""The widget that draws a layout, and scrolls it beneath its headings."""

from dataclasses import dataclass
from typing import NamedTuple

from rich.cells import cell_len
from rich.segment import Segment
from textual import events
from textual.geometry import Region, Size, Spacing
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from zebra_reason.puzzle.model import Puzzle
from zebra_reason.trace.grid import Grid
from zebra_reason.views.live.layouts.cells import Layout
from zebra_reason.views.live.layouts.houses import against_the_houses
from zebra_reason.views.live.layouts.staircase import Staircase
from zebra_reason.views.live.layouts.statements import WithStatements
from zebra_reason.views.live.picture import Pair, Picture, Role


class Spot(NamedTuple):
    """Where a cell is."""

    x: int
    y: int
    width: int
    pair: Pair


class BoardView(ScrollView, can_focus=True):
    @dataclass
    class Clicked(Message):
        pair: Pair
        button: int

    def __init__(self, puzzle: Puzzle, code: str) -> None:
        super().__init__()
        self._code = code
        self._puzzle, self._room, self._modest = puzzle, Size(80, 24), 24
        self.picture = self._blank = Picture(Grid(puzzle))
        self.as_houses = puzzle.has_places
        self.plan = self._planned()

    def fit(self, room: Size, modest: int) -> None:
        """Lay the board out afresh for this much room, and within a `modest` height if that reads as well."""
        self._room, self._modest = room, modest
        self.plan = self._planned()
        self.virtual_size = Size(self.plan.width, self.plan.height)
        self.styles.width = min(room.width, self.plan.width + 1)
        height = self.plan.height + (self.plan.width >= room.width)  # A scroll bar takes a line.
        self.styles.height = height if height <= room.height else modest  # It scrolls anyway, so leave the clues more.
        self.refresh(layout=True)
        self.call_after_refresh(self.follow)

    def switch(self) -> None:
        """Change between houses and the staircase."""
        self.as_houses = not self.as_houses
        self.fit(self._room, self._modest)

    def show(self, picture: Picture) -> None:
        self.picture = picture
        self.refresh()
        self.follow()

    def follow(self) -> None:
        """Scroll to the cursor or, without one, to the highlighted cells. If not all fit, new marks matter more."""
        roles, margin = self.picture.roles, Spacing(self.plan.head, 0, 0, self.plan.gutter + 1)
        highlighted = sorted(roles, key=lambda pair: roles[pair] is Role.PREMISE)[::-1]
        for spot in filter(None, map(self.spot, [self.picture.cursor] if self.picture.cursor else highlighted)):
            context = Region(spot.x, spot.y - 1, spot.width, 3)
            self.scroll_to_region(context, spacing=margin, animate=False, immediate=True, force=True)

    def spot(self, pair: Pair) -> Spot | None:
        y = self.plan.line_of(pair)
        return None if y is None else next(spot for spot in self._spots(y, self._blank) if spot.pair == pair)

    def first_cell(self) -> Pair:
        return self._spots(self.plan.head, self._blank, onwards=1)[0].pair

    def neighbour(self, pair: Pair, across: int, down: int) -> Pair:
        """The next cell in a direction, or the same one at an edge."""
        here = self.spot(pair)
        assert here is not None
        spots = self._spots(here.y + down, self._blank, onwards=down) or [here]
        if down:
            return min(spots, key=lambda spot: abs(spot.x - here.x)).pair
        return spots[max(0, min(len(spots) - 1, spots.index(here) + across))].pair

    def render_line(self, y: int) -> Strip:
        y, width, gutter, base = self._line_at(y), self.size.width, self.plan.gutter, self.rich_style
        spans = self.plan.line(y, self.picture) if y < self.plan.height else ()
        line = Strip(Segment(span.text, base + span.style) for span in spans)
        rest = line.crop(gutter + self.scroll_offset.x, width + self.scroll_offset.x)
        return Strip.join([line.crop(0, gutter), rest]).adjust_cell_length(width, base)

    def on_resize(self) -> None:
        self.call_after_refresh(self.follow)

    def on_click(self, event: events.Click) -> None:
        at = event.get_content_offset(self)
        if at is None or at.x < self.plan.gutter:
            return
        for spot in self._spots(self._line_at(at.y), self.picture):
            if spot.x <= at.x + self.scroll_offset.x < spot.x + spot.width:
                self.post_message(self.Clicked(spot.pair, event.button))

    def _planned(self) -> Layout:
        width = self._room.width - 1  # One column is kept for the scroll bar.
        below = len(self._puzzle.statements) + bool(self._puzzle.statements)
        plan: Layout = (
            Staircase(self._puzzle, width)
            if not self.as_houses
            else against_the_houses(self._puzzle, width, self._room.height - below, self._modest - below)
        )
        return WithStatements(plan, self._puzzle, self._code, width) if below else plan

    def _line_at(self, y: int) -> int:
        return y if y < self.plan.head else y + self.scroll_offset.y

    def _spots(self, y: int, picture: Picture, onwards: int = 0) -> list[Spot]:
        """The cells of a line, from left to right. `onwards` is the way to look if the line is only a rule."""
        if not self.plan.head <= y < self.plan.height:
            return []
        spots: dict[Pair, Spot] = {}
        x = 0
        for span in self.plan.line(y, picture):
            end = x + cell_len(span.text)
            if span.pair:
                start = spots[span.pair].x if span.pair in spots else x
                spots[span.pair] = Spot(start, y, end - start, span.pair)
            x = end
        return list(spots.values()) or (self._spots(y + onwards, picture) if onwards else [])
