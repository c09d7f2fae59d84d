"""The commands that show puzzles without solving them: `read` and `list`."""

from zebra_reason.cli.loading import load_puzzle
from zebra_reason.cli.options import LanguageOption, PuzzleArgument, TimeLimitOption
from zebra_reason.languages.language import language as words_of
from zebra_reason.puzzle.limits import DEFAULT_TIME_LIMIT, Deadline
from zebra_reason.views.printable import printable


def read(
    source: PuzzleArgument, language: LanguageOption = None, time_limit: TimeLimitOption = DEFAULT_TIME_LIMIT
) -> None:
    """Show how a puzzle was understood, as a file to edit and solve."""
    from zebra_reason.views.puzzle_file import puzzle_file

    print(printable(puzzle_file(load_puzzle(source, language, Deadline(time_limit))), keep="\n").rstrip())


def list_bundled(language: LanguageOption = None) -> None:
    """List the bundled puzzles."""
    from zebra_reason.reading.sources import bundled_puzzles
    from zebra_reason.views.console import TextConsole, boxed, literal

    words = words_of(language or "en")
    rows = [[words.say(f"terminal.list.{column}") for column in ("name", "title", "size", "clues", "language")]]
    for name, puzzle in bundled_puzzles().items():
        size = f"{puzzle.size} × {len(puzzle.categories) - puzzle.has_places}"
        rows.append([name, puzzle.title, size, str(len(puzzle.clues)), puzzle.language])
    TextConsole().print(boxed([[literal(cell) for cell in row] for row in rows]))
