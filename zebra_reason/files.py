"""Writing a file so that nothing in it is half written."""

import errno
import os
import secrets
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from zebra_reason.puzzle.errors import PuzzleError, excerpt


def write_atomically(path: str | Path, text: str) -> None:
    """Save the text as UTF-8, with its line ends as they are. Raises `PuzzleError` if that cannot be done."""
    data = text.encode("utf-8", "backslashreplace")
    try:
        if Path(path).exists() and not Path(path).is_file():
            Path(path).write_bytes(data)  # A pipe or a device is written to, never replaced.
        else:
            _replace(Path(os.path.realpath(path)), data)  # A link stays a link.
    except OSError as error:
        raise _unwritten(path, error) from None


@contextmanager
def line_by_line(path: Path, after: int = 0) -> Iterator[Callable[[str], None]]:
    """A function that adds a line to a file at once, `after` so many of its bytes. A full disk leaves whole lines."""
    try:
        file = path.open("r+b" if after else "wb", buffering=0)
        if after:
            file.truncate(file.seek(after))
    except OSError as error:
        raise _unwritten(path, error) from None

    def write(line: str) -> None:
        rest = data = f"{line}\n".encode()
        try:
            while rest:
                rest = rest[file.write(rest) :]
        except OSError as error:
            with suppress(OSError):  # A pipe cannot take anything back.
                file.truncate(file.tell() - len(data) + len(rest))
            raise _unwritten(path, error, "The lines so far are whole.") from None

    with file:
        yield write


def _unwritten(path: str | Path, error: OSError, advice: str = "") -> PuzzleError:
    advice = "Make its folder first." if isinstance(error, FileNotFoundError) else advice
    return PuzzleError(f"{excerpt(str(path), 200)} cannot be written: {error.strerror}.", advice)


def _replace(target: Path, data: bytes) -> None:
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, "it is read-only")
    draft = target.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
