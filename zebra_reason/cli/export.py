"""`export`: write an explanation to a file."""

from pathlib import Path
from typing import Annotated

import typer

from zebra_reason.cli.endings import end_by_status, end_unless_playable, warn
from zebra_reason.cli.loading import Input, is_input
from zebra_reason.cli.options import (
    CopyOption,
    LanguageOption,
    ModelOption,
    PuzzleArgument,
    ReplyOption,
    ShowGradeOption,
    TimeLimitOption,
    WaitOption,
)
from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.puzzle.limits import DEFAULT_TIME_LIMIT, DEFAULT_WAIT, Deadline
from zebra_reason.trace.model import Status

OutputOption = Annotated[
    Path,
    typer.Option("--output", "-o", metavar="FILE", help="Ends in .html, .md, .txt, .json, .csv, .dot or .graphml."),
]


def export(
    source: PuzzleArgument,
    output: OutputOption,
    copy: CopyOption = None,
    show_grade: ShowGradeOption = False,
    reply: ReplyOption = None,
    model: ModelOption = None,
    wait: WaitOption = DEFAULT_WAIT,
    language: LanguageOption = None,
    time_limit: TimeLimitOption = DEFAULT_TIME_LIMIT,
) -> None:
    """Save the explanation as HTML, Markdown, text, JSON, CSV or a graph, or make a worksheet or a game."""
    from zebra_reason.views.exports import export as exporting
    from zebra_reason.views.summary import Summary

    exporting.format_for(output, copy)  # A wrong suffix is refused before the work, not after it.
    if is_input(output, source) or (reply and is_input(output, reply)):
        raise PuzzleError(f"{excerpt(str(output), 200)} is the input itself.", "Export to another name.")
    trace = Input(source, language, reply, model, wait).trace(Deadline(time_limit))
    if copy and copy.lower() == "game":
        end_unless_playable(trace)
    exporting.export(trace, output, as_=copy, show_grade=show_grade)
    for note in trace.puzzle.notes if copy else ():  # How "left of" was read may have to be told to the class.
        warn(note)
    if trace.status is not Status.SOLVED or trace.puzzle.may_be_misread:
        warn("\n".join([Summary(trace).status, *Summary(trace).caveats]))
    end_by_status(trace)
