"""The commands that show puzzles without solving them: `read`, `prompt` and `list`."""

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
from zebra_reason.languages.language import language as words_of
from zebra_reason.puzzle.limits import DEFAULT_TIME_LIMIT, DEFAULT_WAIT, Deadline
from zebra_reason.views.printable import printable


def read(
    source: PuzzleArgument,
    as_json: JsonOption = False,
    reply: ReplyOption = None,
    model: ModelOption = None,
    wait: WaitOption = DEFAULT_WAIT,
    language: LanguageOption = None,
    time_limit: TimeLimitOption = DEFAULT_TIME_LIMIT,
) -> None:
    """Show how a puzzle was understood, as a file to edit and solve."""
    from zebra_reason.trace.storage import to_json
    from zebra_reason.views.puzzle_file import puzzle_file

    given, deadline = Input(source, language, reply, model, wait), Deadline(time_limit)
    if as_json:
        print(to_json(given.reading(deadline).to_dict()), end="")
    else:
        print(printable(puzzle_file(given.puzzle(deadline)), keep="\n").rstrip())


def prompt(source: PuzzleArgument, language: LanguageOption = None) -> None:
    """Print a request that asks any chatbot to put a puzzle into logic.

    Paste it into a chat, save the answer in a file, and give that to another command with --reply FILE.
    """
    from zebra_reason.reading.assisted import request

    lines = request.prompt(Input(source, language).text(), language=language).splitlines()
    print(*map(printable, lines), sep="\n")


def list_bundled(language: LanguageOption = None) -> None:
    """List the bundled puzzles."""
    from zebra_reason.reading.sources import bundled_puzzles
    from zebra_reason.views.terminal.console import TextConsole, boxed, literal

    words = words_of(language or "en")
    rows = [[words.say(f"terminal.list.{column}") for column in ("name", "title", "size", "clues", "language")]]
    for name, puzzle in bundled_puzzles().items():
        size = f"{puzzle.size} × {len(puzzle.categories) - puzzle.has_places}"
        rows.append([name, puzzle.title, size, str(len(puzzle.clues)), puzzle.language])
    TextConsole().print(boxed([[literal(cell) for cell in row] for row in rows]))
