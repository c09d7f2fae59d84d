"""Where games are kept between sittings."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from itertools import chain, count
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_state_path

from zebra_reason.files import write_atomically
from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.reading.sources import source_text
from zebra_reason.teaching.game import VERSION, Game
from zebra_reason.teaching.rereading import carried_over
from zebra_reason.trace.whole import Trace

_GENERATED = "generated-"
_OPENING = f'{{"version": {VERSION}, "moves"'.encode()


def default_path(trace: Trace, *, generated: bool = False) -> Path:
    """The file that has this puzzle's game, however the puzzle was read then, or else one of its own."""
    name = f"{_GENERATED * generated}{Game(trace).fingerprint}"
    own = state_folder() / f"{name}.json"
    others = [] if generated else [x for x in _latest_first("*.json") if not x.name.startswith(_GENERATED)]
    blank, taken = None, set()
    for path in dict.fromkeys([own, *others]):
        with suppress(PuzzleError):  # A damaged file is reported when it is resumed.
            if (saved := saved_game(path)) is None:
                continue
            if (game := carried_over(saved, trace)) is None:
                taken.add(path)
            elif game.is_begun:
                return path
            else:
                blank = blank or path
    names = chain([own], (own.with_stem(f"{name}-{number}") for number in count(2)))
    return blank or next(path for path in names if path not in taken)


def last_generated() -> Path | None:
    """The saved game of the generated puzzle that was played last."""
    return next(iter(_latest_first(f"{_GENERATED}*.json")), None)


@contextmanager
def kept_from_others(path: Path) -> Iterator[None]:
    """Only one game at a time may use a file, or each would overwrite the other's moves."""
    name = sha256(os.fsencode(os.path.realpath(path))).hexdigest()[:16]
    lock = FileLock(state_folder() / f"{name}.lock", blocking=False)
    try:
        lock.acquire()
    except Timeout:
        raise PuzzleError("This game is being played in another window.", "Quit it there first.") from None
    except OSError:
        pass  # A game can still be saved elsewhere if the state folder is read-only.
    try:
        yield
    finally:
        lock.release()


def save_game(game: Game, path: Path) -> None:
    write_atomically(path, game.to_json())


def saved_game(path: Path) -> Game | None:
    """The game in a file, if there is such a file. Anything else there raises `PuzzleError`."""
    if not path.exists():
        return None
    try:
        return Game.from_json(source_text(path))
    except PuzzleError as error:
        advice = "Start afresh with --new." if _is_ours(path) else "Name another file with --save."
        raise PuzzleError(f"{excerpt(str(path), 200)} cannot be resumed. {error.cause}", advice) from None


def resumed(trace: Trace, path: Path, *, afresh: bool = False) -> Game:
    """The game of this puzzle that is saved in the file, or else a new one."""
    saved = None if afresh and _is_ours(path) else saved_game(path)
    if saved is None or afresh:
        return Game(trace)
    if (game := carried_over(saved, trace)) is None:
        cause = f"{excerpt(str(path), 200)} holds a game of another puzzle."
        raise PuzzleError(cause, "Name another file with --save, or replace that game with --new.")
    return game


def _is_ours(path: Path) -> bool:
    """Whether the file is a saved game, however damaged, and not some other file that --save names by mistake."""
    with suppress(OSError), path.open("rb") as file:
        return path.parent == state_folder() or _OPENING.startswith(file.read(len(_OPENING)).rstrip(b"\0"))
    return False


def _latest_first(pattern: str) -> list[Path]:
    return sorted(state_folder().glob(pattern), key=lambda path: path.lstat().st_mtime_ns, reverse=True)


def state_folder() -> Path:
    folder = user_state_path("zebra-reason", appauthor=False)
    with suppress(OSError):  # The first save will say that it failed.
        folder.mkdir(parents=True, exist_ok=True)
    return folder
