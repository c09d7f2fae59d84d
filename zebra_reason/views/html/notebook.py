"""How a puzzle and a trace display themselves in a notebook: plain HTML, since notebooks often drop scripts."""

from zebra_reason.puzzle.display import Displayed
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.trace.whole import Trace
from zebra_reason.views.html.rendering import render


def notebook_html(shown: Displayed) -> str:
    if isinstance(shown, Trace):
        return render("notebook.html", shown.language, puzzle=shown.puzzle, trace=shown)
    assert isinstance(shown, Puzzle)
    return render("notebook.html", shown.language, puzzle=shown, trace=None)
