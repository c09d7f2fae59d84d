"""The `watch` command."""

from typing import Annotated

import typer

from zebra_reason.cli.endings import end_by_status
from zebra_reason.cli.keyboard import claim_terminal
from zebra_reason.cli.loading import Input
from zebra_reason.cli.options import (
    LanguageOption,
    ModelOption,
    PuzzleArgument,
    QuestionOption,
    ReplyOption,
    TimeLimitOption,
    WaitOption,
)
from zebra_reason.puzzle.limits import DEFAULT_TIME_LIMIT, DEFAULT_WAIT, Deadline


def watch(
    source: PuzzleArgument,
    playing: Annotated[bool, typer.Option("--play", help="Start playing at once.")] = False,
    speed: Annotated[
        float, typer.Option(min=0.01, max=100, metavar="MOVES", help="Sentences, or steps, a second.")
    ] = 0.5,
    question: QuestionOption = None,
    reply: ReplyOption = None,
    model: ModelOption = None,
    wait: WaitOption = DEFAULT_WAIT,
    language: LanguageOption = None,
    time_limit: TimeLimitOption = DEFAULT_TIME_LIMIT,
) -> None:
    """Step through the explanation on a live grid.

    Without a terminal, print it as `solve` does.
    """
    trace = Input(source, language, reply, model, wait).trace(Deadline(time_limit))
    if claim_terminal():
        from zebra_reason.views.live import watch as live

        live.watch(trace, speed=speed, playing=playing, question=question)
    else:
        from zebra_reason.views.terminal.console import TextConsole
        from zebra_reason.views.terminal.explanation import explanation

        TextConsole().print(explanation(trace, question=question))
    end_by_status(trace)
