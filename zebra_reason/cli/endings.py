"""How a command ends: its exit status, and what becomes of errors."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import IntEnum
from typing import Any

import typer
from typer.core import TyperGroup

from zebra_reason.languages.language import language
from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.trace.model import Status
from zebra_reason.trace.whole import Trace
from zebra_reason.views.printable import printable


class Ending(IntEnum):
    """The exit statuses other than 0."""

    UNSETTLED = 1  # Also a trace that fails its check, and a learner's wrong mark.
    BAD_INPUT = 2
    INTERRUPTED = 130
    PIPE_CLOSED = 141


class Commands(TyperGroup):
    """Runs a command, so that nothing a user can cause ends in a traceback."""

    def make_context(self, *args: Any, **kwargs: Any) -> Any:
        with _ending_well():  # `--help` and `--version` print while the arguments are read.
            return super().make_context(*args, **kwargs)

    def invoke(self, ctx: Any) -> None:
        with _ending_well():
            super().invoke(ctx)


@contextmanager
def _ending_well() -> Iterator[None]:
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        raise typer.Exit(Ending.INTERRUPTED) from None
    except PuzzleError as error:
        warn(f"Error: {error}")
        raise typer.Exit(Ending.BAD_INPUT) from None
    except OSError as error:
        with suppress(OSError):  # Python flushes once more as it exits.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError) or (sys.platform == "win32" and error.errno == errno.EINVAL):
            raise typer.Exit(Ending.PIPE_CLOSED) from None
        warn(f"Error: {error}")
        raise typer.Exit(Ending.BAD_INPUT) from None


def warn(message: str) -> None:
    with suppress(OSError):  # There is nowhere left to say so.
        print(printable(message, keep="\n"), file=sys.stderr)


def warn_of_the_reading(puzzle: Puzzle, code: str) -> None:
    """For a command whose own output does not show it: what was set aside, and what is in doubt."""
    from zebra_reason.views.summary import caveats

    if puzzle.set_aside:
        warn(language(code).say("terminal.set_aside_warning", count=len(puzzle.set_aside)))
    for caveat in caveats(puzzle, code):
        warn(caveat)


def end_by_status(trace: Trace) -> None:
    """Exit with status 1 if the trace leaves its puzzle unsettled."""
    if trace.status in (Status.AMBIGUOUS, Status.CONTRADICTORY, Status.INCOMPLETE):
        raise typer.Exit(Ending.UNSETTLED)


def end_unless_playable(trace: Trace) -> None:
    from zebra_reason.views.summary import Summary

    if not trace.status.is_settled:
        warn(language(trace.language).say("play.unplayable", status=Summary(trace).status))
        for caveat in Summary(trace).caveats:
            warn(caveat)
        raise typer.Exit(Ending.UNSETTLED)
