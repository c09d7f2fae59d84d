"""Where a puzzle comes from: a file, standard input, the bundled puzzles, or a saved trace."""

import re
import sys
from collections.abc import Iterable
from importlib.resources import files
from pathlib import Path

from zebra_reason.puzzle.errors import PuzzleError, UsageError, did_you_mean, excerpt
from zebra_reason.puzzle.limits import DEFAULT_TIME_LIMIT
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.reading.decoding import MAX_FILE_BYTES, decoded
from zebra_reason.trace.whole import Trace

_RULES = "zebra_reason.rules"
_JSON_OBJECT = re.compile(r'\s*\{\s*("|\}|$)')


def load(source: str | Path, *, language: str | None = None, time_limit: float = DEFAULT_TIME_LIMIT) -> Puzzle | Trace:
    """The puzzle or saved trace in a file, on standard input (`-`), or bundled under a name such as `einstein`.

    Of several puzzles in one file, `set.txt:2` is the second.
    """
    return from_text(source_text(source), language, time_limit)


def is_trace(text: str) -> bool:
    return bool(_JSON_OBJECT.match(text))


def from_text(text: str, language: str | None, time_limit: float) -> Puzzle | Trace:
    if is_trace(text):
        from zebra_reason.trace.storage import trace_from_json

        return trace_from_json(text)

    from zebra_reason.reading.reader import read

    return read(text, language=language, time_limit=time_limit)


def bundled_puzzles() -> dict[str, Puzzle]:
    """The puzzles that come with the package, by name."""
    from zebra_reason.reading.reader import read

    return {name: read(bundled_text(name)) for name in bundled_names()}


def bundled_names() -> list[str]:
    return sorted(file.name.removesuffix(".txt") for file in files(_RULES).iterdir() if file.name.endswith(".txt"))


def bundled_text(name: str) -> str:
    return files(_RULES).joinpath(f"{name}.txt").read_text(encoding="utf-8")


def source_text(source: str | Path) -> str:
    """The text of a file, of standard input (`-`) or of a bundled puzzle. A file comes before a bundled name."""
    file, number = file_and_number(str(source))
    if number is not None:
        from zebra_reason.reading.reader import puzzle_number

        return puzzle_number(source_text(file), number)
    name = str(source).casefold()
    if name in bundled_names() and not Path(source).is_file():
        return bundled_text(name)
    if not (text := file_text(source, bundled_names())).strip():
        raise UsageError(f"{_called(source)} is empty.", "Write a puzzle in it, or try `zebra-reason solve einstein`.")
    return text


def file_and_number(source: str) -> tuple[str, int | None]:
    """`set.txt:2` is the second puzzle in `set.txt`, unless a file has that very name."""
    found = re.fullmatch(r"(.+):(\d{1,6})", source)
    return (found[1], int(found[2])) if found and not Path(source).exists() else (source, None)


def file_text(source: str | Path, other_names: Iterable[str] = ()) -> str:
    """The text of a file or of standard input (`-`). `other_names` may be suggested for a file that is missing."""
    if source == "-":
        return decoded(sys.stdin.buffer.read(MAX_FILE_BYTES + 1) if sys.stdin else b"", _called(source))
    try:
        with Path(source).open("rb") as file:
            return decoded(file.read(MAX_FILE_BYTES + 1), _called(source))
    except OSError as error:
        raise unopened(Path(source), error, other_names) from None


def _called(source: str | Path) -> str:
    return "The input" if source == "-" else excerpt(Path(source).name)


def unopened(path: Path, error: OSError, other_names: Iterable[str] = ()) -> PuzzleError:
    """Why a file did not open, with the nearest name among its neighbours and `other_names` if it is missing."""
    if not isinstance(error, FileNotFoundError):
        return PuzzleError(f"{excerpt(str(path), 200)} cannot be opened: {error.strerror}.")
    neighbours = sorted(file.name for file in path.parent.glob("*"))
    suggestion = did_you_mean(path.name, [*neighbours, *other_names]) or "Check its name and its folder."
    return PuzzleError(f"There is no file {excerpt(str(path), 200)}.", suggestion)
