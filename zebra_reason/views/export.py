"""A trace as a file, in the format that its suffix names."""

from collections.abc import Callable
from pathlib import Path

from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.trace.model import Trace
from zebra_reason.trace.storage import trace_to_json
from zebra_reason.views.dot import dot
from zebra_reason.views.files import write_atomically
from zebra_reason.views.graphml import graphml
from zebra_reason.views.html.page import page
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


def export(trace: Trace, path: str | Path) -> None:
    """Write the trace as `.html`, `.md`, `.txt`, `.json`, `.csv`, `.dot` or `.graphml`, by the path's suffix.

    Raises `PuzzleError` if that cannot be done, and then leaves an existing file as it was.
    """
    write_atomically(path, format_for(Path(path))(trace))


def format_for(path: Path) -> Callable[[Trace], str]:
    if path.suffix.lower() not in FORMATS:
        advice = f"End it in one of {', '.join(FORMATS)}."
        raise PuzzleError(f"The name {excerpt(path.name)} does not say which format to write.", advice)
    return FORMATS[path.suffix.lower()]
