"""Under any board, a box for each statement beside its words."""

from collections.abc import Iterator

from rich.cells import cell_len

from zebra_reason.puzzle.marks import Mark, truth_mark
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.views.live.layouts.cells import HEADING, PLAIN, Layout, Stretch, box, label
from zebra_reason.views.live.picture import Pair, Picture
from zebra_reason.views.printable import printable
from zebra_reason.views.summary import statements

_LONGEST = 48


class WithStatements(Layout):
    def __init__(self, above: Layout, puzzle: Puzzle, code: str, width: int) -> None:
        self._above, self._ids = above, [statement.id for statement in puzzle.statements]
        self._heading, words = statements(puzzle, code)
        self._words = [*map(printable, words)]
        self.head, self.gutter, self.height = above.head, above.gutter, above.height + 1 + len(self._ids)
        self.width = max(above.width, min(width, self.gutter + 5 + min(_LONGEST, max(map(cell_len, self._words)))))

    def line(self, y: int, picture: Picture) -> Iterator[Stretch]:
        if (number := y - self._above.height - 1) < -1:
            yield from self._above.line(y, picture)
            return
        yield Stretch(" " * self.gutter, PLAIN)
        if number < 0:
            yield label(f" {self._heading}", self.width - self.gutter, HEADING)
        else:
            yield from box(Pair.under(truth_mark(self._ids[number])), 4, picture)
            yield label(self._words[number], self.width - self.gutter - 3, PLAIN, pad=self.width - self.gutter - 4)

    def line_of(self, pair: Pair) -> int | None:
        id = Mark(*pair, True).statement
        return self._above.line_of(pair) if id is None else self._above.height + 1 + self._ids.index(id)
