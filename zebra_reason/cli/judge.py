"""The `judge` command."""

from pathlib import Path
from typing import Annotated

import typer

from zebra_reason.cli.endings import Ending, warn, warn_of_the_reading
from zebra_reason.cli.loading import Input, is_input
from zebra_reason.cli.options import (
    JsonOption,
    LanguageOption,
    ModelOption,
    PuzzleArgument,
    ReplyOption,
    TimeLimitOption,
    WaitOption,
)
from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.puzzle.limits import DEFAULT_TIME_LIMIT, DEFAULT_WAIT, Deadline, check_limit
from zebra_reason.puzzle.model import Puzzle

_WORK_HELP = "A file with a thought a line, - for standard input, or a folder with a file for each pupil."


def judge(
    source: PuzzleArgument,
    work: Annotated[str, typer.Argument(metavar="WORK", help=_WORK_HELP, show_default=False)],
    as_json: JsonOption = False,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Save the table of pupils as .csv.")
    ] = None,
    prompt: Annotated[
        bool, typer.Option("--prompt", help="Print a request for a chatbot to translate the work.")
    ] = False,
    work_reply: Annotated[str | None, typer.Option(metavar="FILE", help="The chatbot's answer to --prompt.")] = None,
    work_model: Annotated[
        str | None, typer.Option(metavar="NAME", help="Ask this model to translate the work.")
    ] = None,
    reply: ReplyOption = None,
    model: ModelOption = None,
    wait: WaitOption = DEFAULT_WAIT,
    language: LanguageOption = None,
    time_limit: TimeLimitOption = DEFAULT_TIME_LIMIT,
) -> None:
    """Mark someone's written reasoning, line by line."""
    from zebra_reason.files import write_atomically
    from zebra_reason.reading.sources import file_text
    from zebra_reason.reading.work.translation import work_prompt
    from zebra_reason.teaching.judging import judge as judging
    from zebra_reason.teaching.judging.classwork import Classwork, judge_class
    from zebra_reason.trace.storage import to_json
    from zebra_reason.views.judgement import class_csv, class_text, judgement_text
    from zebra_reason.views.terminal.console import TextConsole

    if [source, work, reply, work_reply].count("-") > 1:
        raise PuzzleError("Only one thing can come from standard input.", "Put the others in files.")
    if output and output.suffix.lower() != ".csv":
        raise PuzzleError("The table of pupils is saved as CSV.", "End its name in .csv.")
    if output and any(is_input(output, name) for name in (source, work)):
        raise PuzzleError("That would overwrite the input.", "Choose another name for the table.")
    if (is_class := Path(work).is_dir()) and (prompt or work_reply or work_model):
        raise PuzzleError("A model translates one pupil's work at a time.", "Name a file in place of the folder.")
    puzzle = Input(source, language, reply, model, wait).puzzle(Deadline(time_limit))
    warn_of_the_reading(puzzle, puzzle.language)
    if is_class:
        pupils = judge_class(puzzle, _works(Path(work), source), time_limit=time_limit)
        data, text = pupils.to_dict(), class_text(pupils)
    elif prompt:
        print(work_prompt(puzzle, file_text(work)), end="")
        return
    else:
        written = file_text(work)
        translation = _asked(puzzle, written, work_model, wait) if work_model else work_reply and file_text(work_reply)
        found = judging.judge(puzzle, written, reply=translation or None, time_limit=time_limit)
        pupils, data, text = Classwork({Path(work).stem: found}, found.language), found.to_dict(), judgement_text(found)
    if output:
        write_atomically(output, class_csv(pupils))
    if as_json:
        print(to_json(data), end="")
    else:
        TextConsole().print(text)
    if any(isinstance(each, str) or each.errors for each in pupils.pupils.values()):
        raise typer.Exit(Ending.UNSETTLED)


def _asked(puzzle: Puzzle, work: str, model: str, wait: float) -> str:
    from zebra_reason.reading.work.translation import ask_about_work
    from zebra_reason.views.terminal.progress import waiting

    with waiting():
        return ask_about_work(puzzle, work, model, wait=wait, tell=warn)


def _works(folder: Path, source: str) -> dict[str, str | PuzzleError]:
    """Each under the name of its file. The puzzle, a saved table and a system's own files are nobody's work."""
    from zebra_reason.reading.sources import file_text
    from zebra_reason.teaching.judging.classwork import MAX_PUPILS

    def text(file: Path) -> str | PuzzleError:
        try:
            return file_text(file)
        except PuzzleError as error:
            return error

    files = sorted(x for x in folder.iterdir() if x.is_file() and x.name[0] not in ".~" and not is_input(x, source))
    files = [x for x in files if x.suffix.lower() not in (".csv", ".db", ".ini")]
    if not files:
        raise PuzzleError(f"{excerpt(str(folder), 200)} has no files.", "Give it one for each pupil.")
    check_limit(len(files), MAX_PUPILS, "pupils")
    stems = [file.stem for file in files]
    return {file.stem if stems.count(file.stem) == 1 else file.name: text(file) for file in files}
