"""Puzzles to print: a page for each, and then the answer key."""

from collections.abc import Sequence

from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.trace.model import Trace
from zebra_reason.views.html.rendering import render

_WIDEST_STAIRCASE = 42  # More boxes across a page would be too small for a pencil.


def worksheets(traces: Sequence[Trace]) -> str:
    """One self-contained HTML file: a page a puzzle with its empty grid, then each one's solution and explanation."""
    if not traces:
        raise PuzzleError("There is no puzzle to put on a worksheet.")
    return render("worksheets.html", traces[0].language, traces=traces, has_staircase=_has_staircase)


def _has_staircase(puzzle: Puzzle) -> bool:
    """Otherwise the puzzle gets an empty table."""
    return not puzzle.has_places and puzzle.size * (len(puzzle.categories) - 1) <= _WIDEST_STAIRCASE
