"""Puzzles to print: the pupils' pages, and then the answer key."""

from collections.abc import Sequence

from rich.cells import cell_len

from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.forms import SAYS_NOTHING
from zebra_reason.puzzle.model import Clue
from zebra_reason.trace.whole import Trace
from zebra_reason.views.html.copies import Copy, titles
from zebra_reason.views.html.rendering import longest_name, render

_WIDEST_STAIRCASE = 42  # More boxes across a page would be too small for a pencil.
_LETTERS_ACROSS = 90


def worksheets(traces: Sequence[Trace], *, show_grade: bool = False, back: str = "") -> str:
    """One self-contained HTML file: each puzzle with its empty grid, then each one's solution and explanation.

    The key has the grade, and with `show_grade` so has the pupil's copy. On a screen, a link leads `back`.
    """
    if not traces:
        raise PuzzleError("There is no puzzle to put on a worksheet.")
    sheets = list(map(_Sheet, traces, titles(traces)))
    return render(
        "worksheets.html", traces[0].language, sheets=sheets, pages=len(sheets), show_grade=show_grade, back=back
    )


class _Sheet(Copy):
    @property
    def numbered(self) -> tuple[list[Clue], list[str]]:
        """What the reader could not use takes its place among the clues, if the gaps in their numbers show that."""
        clues, asides = self.clues, self.asides
        own = {clue.id: clue for clue in clues if not clue.is_added}
        ids = [str(number + 1) for number in range(len(own) + len(asides))]
        if not own.keys() <= {*ids}:
            return clues, asides
        texts = iter(asides)
        return [own.get(id) or Clue(id, next(texts), SAYS_NOTHING) for id in ids] + [x for x in clues if x.is_added], []

    @property
    def has_staircase(self) -> bool:
        """Otherwise the puzzle gets an empty table."""
        puzzle = self.trace.puzzle
        return (
            not (puzzle.has_places or puzzle.choices)
            and sum(len(x.items) for x in puzzle.categories[1:]) <= _WIDEST_STAIRCASE
        )

    @property
    def is_turned(self) -> bool:
        """Whether its table is too wide for the page the usual way round, and narrower the other way."""
        puzzle = self.trace.puzzle
        down = sum(2 + max(map(cell_len, (category.name, *category.listed))) for category in puzzle.categories)
        across = (puzzle.size + 1) * (2 + longest_name(puzzle))
        usual, other = (across, down) if puzzle.has_places else (down, across)
        return usual > max(other, _LETTERS_ACROSS)
