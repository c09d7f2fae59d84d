"""The `review` command."""

from pathlib import Path
from typing import Annotated

import typer

from zebra_reason.cli.endings import end_by_status, warn
from zebra_reason.cli.keyboard import claim_terminal
from zebra_reason.cli.loading import Input, is_input
from zebra_reason.cli.options import (
    LanguageOption,
    ModelOption,
    PuzzleArgument,
    ReplyOption,
    TimeLimitOption,
    WaitOption,
)
from zebra_reason.languages.language import language as words_of
from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.puzzle.limits import DEFAULT_TIME_LIMIT, DEFAULT_WAIT, Deadline


def review(
    source: PuzzleArgument,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Where to save it. The default is NAME-reviewed.txt."),
    ] = None,
    reply: ReplyOption = None,
    model: ModelOption = None,
    wait: WaitOption = DEFAULT_WAIT,
    language: LanguageOption = None,
    time_limit: TimeLimitOption = DEFAULT_TIME_LIMIT,
) -> None:
    """Correct how a puzzle was read, by answering questions. Then save it, and explain it."""
    from zebra_reason.files import write_atomically
    from zebra_reason.views.puzzle_file import puzzle_file
    from zebra_reason.views.review import interview
    from zebra_reason.views.terminal.console import TextConsole
    from zebra_reason.views.terminal.explanation import explanation

    path, given = _destination(source, output), Input(source, language, reply, model, wait)
    text = given.text()
    translation = given.reply_to(text)
    if "-" in (source, reply):
        claim_terminal()
    reading = interview.review(text, language=language, time_limit=time_limit, reply=translation)
    write_atomically(path, puzzle_file(reading.puzzle))
    warn("\n" + words_of(reading.language).say("review.saved", file=path) + "\n")
    trace = Input(str(path.absolute()), reading.language).trace(Deadline(time_limit))
    TextConsole().print(explanation(trace))
    end_by_status(trace)


def _destination(source: str, output: Path | None) -> Path:
    """It is checked before the first question, so that no answers are lost."""
    from zebra_reason.reading.sources import file_and_number

    file, number = file_and_number(source)
    if number and output and is_input(output, source):
        raise PuzzleError(f"{excerpt(file, 200)} holds other puzzles too.", "Name another file with -o FILE.")
    path = output or Path(f"{'puzzle' if source == '-' else Path(source).stem}-reviewed.txt")
    if path.exists() and not (output and path.is_file()):
        raise PuzzleError(f"{excerpt(str(path), 200)} is there already.", "Name the file to write with -o FILE.")
    if not path.parent.is_dir():
        raise PuzzleError(f"{excerpt(str(path), 200)} cannot be written.", "Make its folder first.")
    return path
