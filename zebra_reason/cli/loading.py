"""From the PUZZLE argument to a puzzle or a trace."""

from dataclasses import replace

from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.trace.model import Trace


def load_puzzle(source: str, language: str | None, deadline: Deadline) -> Puzzle:
    """The puzzle, to be explained in `language` if one is given."""
    found = _load(source, language, deadline)
    return replace(found.puzzle, language=language or found.language) if isinstance(found, Trace) else found


def load_trace(source: str, language: str | None, deadline: Deadline) -> Trace:
    """The puzzle's explanation. A saved trace stays as it was saved, unless another language is asked for."""
    found = _load(source, language, deadline)
    if isinstance(found, Trace) and language in (None, found.language):
        return found

    from zebra_reason.explaining.solver import solve

    return solve(found.puzzle if isinstance(found, Trace) else found, language=language, time_limit=deadline.remaining)


def _load(source: str, language: str | None, deadline: Deadline) -> Puzzle | Trace:
    from zebra_reason.reading.sources import from_text, source_text

    text = source_text(source)
    deadline.restart()  # The time that a user takes to paste is not work.
    return from_text(text, language, deadline.remaining)
