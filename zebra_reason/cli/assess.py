"""The `assess` command."""

import typer

from zebra_reason.cli.endings import Ending, warn_of_the_reading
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


def assess(
    source: PuzzleArgument,
    as_json: JsonOption = False,
    reply: ReplyOption = None,
    model: ModelOption = None,
    wait: WaitOption = DEFAULT_WAIT,
    language: LanguageOption = None,
    time_limit: TimeLimitOption = DEFAULT_TIME_LIMIT,
) -> None:
    """Check a puzzle of your own: what to add, change or drop."""
    from zebra_reason.teaching.assessing import assessment
    from zebra_reason.trace.storage import to_json
    from zebra_reason.views.assessment import assessment_text
    from zebra_reason.views.terminal.console import TextConsole

    deadline = Deadline(time_limit)
    puzzle = Input(source, language, reply, model, wait).puzzle(deadline)
    found = assessment.assess(puzzle, time_limit=deadline.remaining)
    if as_json:
        print(to_json(found.to_dict()), end="")
        warn_of_the_reading(puzzle, puzzle.language)
    else:
        TextConsole().print(assessment_text(found))
    if not (found.grade and found.is_complete):
        raise typer.Exit(Ending.UNSETTLED)
