"""The `why` command."""

from typing import Annotated

import typer

from zebra_reason.cli.endings import end_by_status, warn, warn_of_the_reading
from zebra_reason.cli.loading import Input
from zebra_reason.cli.options import (
    JsonOption,
    LanguageOption,
    ModelOption,
    PuzzleArgument,
    ReplyOption,
    TimeLimitOption,
    WaitOption,
)
from zebra_reason.puzzle.limits import DEFAULT_TIME_LIMIT, DEFAULT_WAIT, Deadline


def why(
    source: PuzzleArgument,
    mark: Annotated[str, typer.Argument(metavar="MARK", help='Such as "Brit = red" or "tea != 1".')],
    as_json: JsonOption = False,
    reply: ReplyOption = None,
    model: ModelOption = None,
    wait: WaitOption = DEFAULT_WAIT,
    language: LanguageOption = None,
    time_limit: TimeLimitOption = DEFAULT_TIME_LIMIT,
) -> None:
    """Show only the steps behind one mark, or behind its opposite."""
    from zebra_reason.solving import why as solving
    from zebra_reason.trace.storage import trace_to_json
    from zebra_reason.views.terminal.console import TextConsole
    from zebra_reason.views.terminal.explanation import reasons

    deadline = Deadline(time_limit)
    trace = Input(source, language, reply, model, wait).trace(deadline)
    found = solving.why(trace, mark, time_limit=deadline.remaining)
    if as_json:
        print(trace_to_json(found.trace), end="")
        warn(found.verdict)
        warn_of_the_reading(trace.puzzle, trace.language)
    else:
        TextConsole().print(reasons(found.trace, found.verdict))
    end_by_status(trace)
