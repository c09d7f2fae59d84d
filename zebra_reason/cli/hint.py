"""The `hint` command."""

from typing import Annotated

import typer

from zebra_reason.cli.endings import Ending, warn, warn_of_the_reading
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
from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.limits import DEFAULT_TIME_LIMIT, DEFAULT_WAIT, Deadline
from zebra_reason.puzzle.marks import Mark
from zebra_reason.puzzle.model import Puzzle

_MARK_HELP = 'A mark that you have made, such as "Brit = red" or "tea != 1, 2". Repeat it, earliest first.'


def hint(
    source: PuzzleArgument,
    marks: Annotated[list[str] | None, typer.Option("--mark", "-m", metavar="MARK", help=_MARK_HELP)] = None,
    marks_file: Annotated[
        str | None, typer.Option("--marks", metavar="FILE", help="A file of your marks, or - for standard input.")
    ] = None,
    level: Annotated[
        int, typer.Option(min=1, max=3, metavar="1|2|3", help="1: where to look. 2: which technique. 3: the full step.")
    ] = 3,
    checking: Annotated[
        bool, typer.Option("--check", help="Give no hint, but say which marks are wrong, follow, or are lucky guesses.")
    ] = False,
    as_json: JsonOption = False,
    reply: ReplyOption = None,
    model: ModelOption = None,
    wait: WaitOption = DEFAULT_WAIT,
    language: LanguageOption = None,
    time_limit: TimeLimitOption = DEFAULT_TIME_LIMIT,
) -> None:
    """Give the next step from your own marks, or the mark that is wrong."""
    if marks_file == "-" and "-" in (source, reply):
        raise PuzzleError("The marks cannot come from standard input too.", "Put them in a file.")
    deadline = Deadline(time_limit)
    puzzle = Input(source, language, reply, model, wait).puzzle(deadline)
    warn_of_the_reading(puzzle, puzzle.language)
    made: list[Mark | str] = [*([] if marks_file is None else _in_file(marks_file, puzzle, deadline)), *(marks or [])]
    if checking:
        is_sound = _print_check(puzzle, made, as_json, deadline)
    else:
        is_sound = _print_hint(puzzle, made, level, as_json, deadline)
    if not is_sound:
        raise typer.Exit(Ending.UNSETTLED)


def _in_file(source: str, puzzle: Puzzle, deadline: Deadline) -> list[Mark]:
    from zebra_reason.reading.marks.statements import read_marks
    from zebra_reason.reading.sources import file_text

    text = file_text(source)
    deadline.restart()
    return read_marks(puzzle, text, time_limit=deadline.remaining)


def _print_hint(puzzle: Puzzle, marks: list[Mark | str], level: int, as_json: bool, deadline: Deadline) -> bool:
    """JSON is for scripts, so it has the full step at any level, and is `null` where there is none."""
    import json

    from zebra_reason.teaching import hints
    from zebra_reason.trace.stored_steps import mark_to_list, step_to_dict
    from zebra_reason.views.terminal.coaching import hint_text
    from zebra_reason.views.terminal.console import TextConsole

    found = hints.hint(puzzle, marks, hints.FULL_STRENGTH if as_json else level, time_limit=deadline.remaining)
    if not as_json:
        TextConsole().print(hint_text(puzzle, found))
    elif found.step:
        wrong = {"wrong": mark_to_list(found.wrong)} if found.wrong else {}
        print(json.dumps(step_to_dict(found.step) | wrong, ensure_ascii=False))
    else:
        print("null")
        warn(found.text)
    return found.kind in (hints.HintKind.STEP, hints.HintKind.FINISHED)


def _print_check(puzzle: Puzzle, marks: list[Mark | str], as_json: bool, deadline: Deadline) -> bool:
    import json

    from zebra_reason.teaching.checking import check
    from zebra_reason.trace.stored_steps import mark_to_list
    from zebra_reason.views.terminal.coaching import check_text
    from zebra_reason.views.terminal.console import TextConsole

    found = check(puzzle, marks, time_limit=deadline.remaining)
    if as_json:
        print(json.dumps({name: [*map(mark_to_list, x)] for name, x in vars(found).items()}, ensure_ascii=False))
    else:
        TextConsole().print(check_text(puzzle, found))
    return not found.wrong
