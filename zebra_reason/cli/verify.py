"""`verify`: check a saved trace."""

from typing import Annotated

import typer

from zebra_reason.cli.endings import Ending, warn_of_the_reading
from zebra_reason.cli.options import TimeLimitOption
from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.limits import DEFAULT_TIME_LIMIT
from zebra_reason.views.printable import printable

TraceArgument = Annotated[
    str, typer.Argument(metavar="TRACE", help="A saved trace, or - for standard input.", show_default=False)
]


def verify(source: TraceArgument, time_limit: TimeLimitOption = DEFAULT_TIME_LIMIT) -> None:
    """Check a saved trace step by step, without the engine."""
    from zebra_reason.reading.sources import source_text
    from zebra_reason.trace import check
    from zebra_reason.trace.storage import trace_from_json

    text = source_text(source)
    if not text.lstrip("\ufeff \t\r\n").startswith("{"):
        raise PuzzleError("This is not a saved trace.", "Make one with `zebra-reason export PUZZLE -o trace.json`.")
    trace = trace_from_json(text)
    if flaw := check.verify(trace, time_limit=time_limit):
        print(printable(str(flaw)))
        raise typer.Exit(Ending.UNSETTLED)
    print(f"Verified: each step follows from what it cites. Steps: {len(trace.steps)}. Status: {trace.status}.")
    warn_of_the_reading(trace.puzzle, trace.language)
