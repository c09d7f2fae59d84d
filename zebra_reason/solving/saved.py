"""A saved trace is shown as it was saved, but only if it still proves what it says."""

from dataclasses import replace

from zebra_reason.languages.language import language as find_language
from zebra_reason.puzzle.errors import OutOfTime
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.solving.solver import solve
from zebra_reason.trace.check import verify
from zebra_reason.trace.whole import Trace


def reopened(saved: Trace, language: str | None, deadline: Deadline) -> Trace:
    """The trace itself or, in another language or if an edit has broken it, its puzzle explained afresh."""
    puzzle, code = saved.puzzle, language or saved.language
    if code == saved.language:
        try:
            flaw = verify(saved, time_limit=deadline.remaining)
        except OutOfTime:
            return _noted(saved, "unchecked")
        return _noted(solve(puzzle, language=code, time_limit=deadline.remaining), "flawed") if flaw else saved
    return solve(puzzle, language=code, time_limit=deadline.remaining)


def _noted(trace: Trace, key: str) -> Trace:
    note = find_language(trace.language).say(f"outcome.saved.{key}")
    return replace(trace, puzzle=replace(trace.puzzle, notes=(note, *trace.puzzle.notes)))
