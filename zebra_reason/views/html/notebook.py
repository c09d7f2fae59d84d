"""How a puzzle and a trace display themselves in a notebook: plain HTML, since notebooks often drop scripts."""

from zebra_reason.puzzle.model import Puzzle
from zebra_reason.trace.model import Trace
from zebra_reason.views.html.rendering import render


def puzzle_html(puzzle: Puzzle) -> str:
    return render("notebook.html", puzzle.language, puzzle=puzzle, trace=None)


def trace_html(trace: Trace) -> str:
    return render("notebook.html", trace.language, puzzle=trace.puzzle, trace=trace)
