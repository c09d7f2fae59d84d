"""A trace as a file, in the format that its suffix names."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from zebra_reason.files import write_atomically
from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.trace.storage import trace_to_json
from zebra_reason.trace.whole import Trace
from zebra_reason.views.exports.dot import dot
from zebra_reason.views.exports.graphml import graphml
from zebra_reason.views.exports.markdown import markdown
from zebra_reason.views.exports.spreadsheet import spreadsheet
from zebra_reason.views.html.games import games
from zebra_reason.views.html.page import page
from zebra_reason.views.html.worksheets import worksheets
from zebra_reason.views.terminal.explanation import plain_text

FORMATS: dict[str, Callable[[Trace], str]] = {
    ".html": page,
    ".md": markdown,
    ".txt": plain_text,
    ".json": trace_to_json,
    ".csv": spreadsheet,
    ".dot": dot,
    ".graphml": graphml,
}


COPIES: dict[str, Callable[..., str]] = {"worksheet": worksheets, "game": games}
"""The pupil's copies of one puzzle or a set, which are all HTML."""


def export(trace: Trace, path: str | Path, *, as_: str | None = None, show_grade: bool = False) -> None:
    """Write the trace as `.html`, `.md`, `.txt`, `.json`, `.csv`, `.dot` or `.graphml`, by the path's suffix.

    `as_="worksheet"` writes a pupil's copy with its key, and `as_="game"` one to play in a browser. Those have the
    grade only with `show_grade`. Raises `PuzzleError` if that cannot be done, and then leaves the file as it was.
    """
    write_atomically(path, format_for(Path(path), as_, show_grade)(trace))


def format_for(path: Path, copy: str | None = None, show_grade: bool = False) -> Callable[[Trace], str]:
    if copy is not None:
        return partial(pupils_copy, checked_copy(path, copy), show_grade=show_grade)
    if path.suffix.lower() not in FORMATS:
        advice = f"End it in one of {', '.join(FORMATS)}."
        raise PuzzleError(f"The name {excerpt(path.name)} does not say which format to write.", advice)
    return FORMATS[path.suffix.lower()]


def checked_copy(path: Path, copy: str) -> str:
    """Its name in `COPIES`, if such a copy can be written there."""
    if copy.lower() not in COPIES:
        raise PuzzleError(f"There is no copy called {excerpt(copy)}.", f"Choose from: {', '.join(COPIES)}.")
    if path.suffix.lower() not in (".html", ".htm"):
        raise PuzzleError(f"A {copy.lower()} is a web page.", "End its name in .html, and open it in a browser.")
    return copy.lower()


def pupils_copy(copy: str, trace: Trace, show_grade: bool = False, **options: str) -> str:
    """The reader's notes are for the teacher."""
    return COPIES[copy]([replace(trace, puzzle=replace(trace.puzzle, notes=()))], show_grade=show_grade, **options)
