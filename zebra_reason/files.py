"""Writing a file so that it is whole, or left as it was."""

import errno
import os
import secrets
import shutil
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
        advice = "Make its folder first." if isinstance(error, FileNotFoundError) else ""
        raise PuzzleError(f"{excerpt(str(path), 200)} cannot be written: {error.strerror}.", advice) from None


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
