"""The `solve` command."""

from typing import Annotated

import typer

from zebra_reason.cli.endings import end_by_status, warn_of_the_reading
from zebra_reason.cli.loading import Input
from zebra_reason.cli.options import (
    JsonOption,
    LanguageOption,
    ModelOption,
    PuzzleArgument,
    QuestionOption,
    ReplyOption,
    TimeLimitOption,
    WaitOption,
)
from zebra_reason.languages.language import language as words_of
from zebra_reason.puzzle.errors import OutOfTime
from zebra_reason.puzzle.limits import DEFAULT_TIME_LIMIT, DEFAULT_WAIT, Deadline
from zebra_reason.puzzle.tables import Table
from zebra_reason.trace.whole import Trace

MOST_LISTED = 100


def solve(
    source: PuzzleArgument,
    as_json: JsonOption = False,
    quiet: Annotated[bool, typer.Option("--quiet", "-q", help="Leave out the clues and the reasoning.")] = False,
    brief: Annotated[bool, typer.Option("--brief", help="Give only what each chapter comes to.")] = False,
    proof: Annotated[bool, typer.Option("--proof", help="Print every deduction, instead of the telling.")] = False,
    list_all: Annotated[bool, typer.Option("--all", help=f"List every solution, up to {MOST_LISTED}.")] = False,
    question: QuestionOption = None,
    reply: ReplyOption = None,
    model: ModelOption = None,
    wait: WaitOption = DEFAULT_WAIT,
    language: LanguageOption = None,
    time_limit: TimeLimitOption = DEFAULT_TIME_LIMIT,
) -> None:
    """Solve a puzzle, and explain it."""
    from zebra_reason.views.terminal.blocks import spaced
    from zebra_reason.views.terminal.console import Paragraph, TextConsole, literal
    from zebra_reason.views.terminal.explanation import explanation, numbered_solutions

    deadline = Deadline(time_limit)
    trace = Input(source, language, reply, model, wait).trace(deadline)
    tables, extent = _every_solution(trace, deadline) if list_all else ([], "")
    words, console = words_of(trace.language), TextConsole()
    if as_json:
        from zebra_reason.trace.storage import trace_to_json

        listed = {"solutions": tables, "solutions_complete": extent == "complete"} if list_all else {}
        print(trace_to_json(trace, **listed), end="")
    else:
        listing = [numbered_solutions(trace, tables)] if tables and tables != [trace.solution] else []
        count = [Paragraph(literal(words.say(f"terminal.all.{extent}", count=len(tables))))] if list_all else []
        told = explanation(trace, quiet=quiet, brief=brief, proof=proof, examples=not tables, question=question)
        console.print(spaced([told], listing, count))
    if as_json or (not console.is_terminal and (trace.puzzle.set_aside or trace.puzzle.doubts)):
        warn_of_the_reading(trace.puzzle, trace.language)
    end_by_status(trace)


def _every_solution(trace: Trace, deadline: Deadline) -> tuple[list[Table], str]:
    """The solutions, and how far the list goes: `complete`, `capped` or `out_of_time`."""
    from zebra_reason.constraints.search import solutions

    tables: list[Table] = []
    try:
        for table in solutions(trace.puzzle, MOST_LISTED + 1, deadline):
            tables.append(table)
    except OutOfTime:
        return tables, "out_of_time"
    return tables[:MOST_LISTED], "capped" if len(tables) > MOST_LISTED else "complete"
