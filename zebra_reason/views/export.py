"""A trace as a file, in the format that its suffix names."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from zebra_reason.files import write_atomically
from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.trace.model import Trace
from zebra_reason.trace.storage import trace_to_json
from zebra_reason.views.dot import dot
from zebra_reason.views.graphml import graphml
from zebra_reason.views.html.page import page
from zebra_reason.views.html.worksheets import worksheets
from zebra_reason.views.markdown import markdown
from zebra_reason.views.spreadsheet import spreadsheet
from zebra_reason.views.terminal import plain_text

FORMATS: dict[str, Callable[[Trace], str]] = {
    ".html": page,
    ".md": markdown,
    ".txt": plain_text,
    ".json": trace_to_json,
    ".csv": spreadsheet,
    ".dot": dot,
    ".graphml": graphml,
}


def _worksheet(trace: Trace, show_grade: bool) -> str:
    """The reader's notes are for the teacher."""
    return worksheets([replace(trace, puzzle=replace(trace.puzzle, notes=()))], show_grade=show_grade)


COPIES: dict[str, Callable[[Trace, bool], str]] = {"worksheet": _worksheet}
"""The pupil's copies, which are all HTML."""


def export(trace: Trace, path: str | Path, *, as_: str | None = None, show_grade: bool = False) -> None:
    """Write the trace as `.html`, `.md`, `.txt`, `.json`, `.csv`, `.dot` or `.graphml`, by the path's suffix.

    `as_="worksheet"` writes a pupil's copy with its key. That copy has the grade only with `show_grade`.
    Raises `PuzzleError` if that cannot be done, and then leaves an existing file as it was.
    """
    write_atomically(path, format_for(Path(path), as_, show_grade)(trace))


def format_for(path: Path, copy: str | None = None, show_grade: bool = False) -> Callable[[Trace], str]:
    if copy is not None:
        if copy.lower() not in COPIES:
            raise PuzzleError(f"There is no copy called {excerpt(copy)}.", f"Choose from: {', '.join(COPIES)}.")
        if path.suffix.lower() != ".html":
            raise PuzzleError(f"A {copy.lower()} is a web page.", "End its name in .html, and print it from a browser.")
        return lambda trace: COPIES[copy.lower()](trace, show_grade)
    if path.suffix.lower() not in FORMATS:
        advice = f"End it in one of {', '.join(FORMATS)}."
        raise PuzzleError(f"The name {excerpt(path.name)} does not say which format to write.", advice)
    return FORMATS[path.suffix.lower()]
