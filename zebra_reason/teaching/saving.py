"""Where games are kept between sittings."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_state_path

from zebra_reason.files import write_atomically
from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.reading.sources import source_text
from zebra_reason.teaching.game import VERSION, Game
from zebra_reason.trace.model import Trace

_GENERATED = "generated-"
_OPENING = f'{{"version": {VERSION}, "moves"'.encode()


def default_path(trace: Trace, *, generated: bool = False) -> Path:
    """A file of its own for each puzzle, so that no game replaces another."""
    game = Game(trace)
    path = state_folder() / f"{_GENERATED if generated else ''}{game.fingerprint}.json"
    if generated or path.exists():
        return path
    # A fingerprint depends on how the reader writes each clue's logic, and that differs between releases.
    return next((other for other in sorted(state_folder().glob("*.json")) if _holds(other, game)), path)


def last_generated() -> Path | None:
    """The saved game of the generated puzzle that was played last."""
    return max(state_folder().glob(f"{_GENERATED}*.json"), key=lambda path: path.stat().st_mtime_ns, default=None)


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


def saved_game(path: Path, *, if_won: bool = False) -> Game | None:
    """The game in a file, if it is unfinished or wanted `if_won`. Anything else there raises `PuzzleError`."""
    if not path.exists():
        return None
    try:
        game = Game.from_json(source_text(path))
    except PuzzleError as error:
        advice = "Start afresh with --new." if _is_ours(path) else "Name another file with --save."
        raise PuzzleError(f"{excerpt(str(path), 200)} cannot be resumed. {error.cause}", advice) from None
    return game if if_won or not game.is_won else None


def resumed(trace: Trace, path: Path, *, afresh: bool = False, if_won: bool = False) -> Game:
    """The game of this puzzle that is saved in the file, or else a new one."""
    new, saved = Game(trace), None if afresh and _is_ours(path) else saved_game(path, if_won=if_won)
    if saved is None or afresh:
        return new
    if not saved.is_of_the_same_puzzle(new):
        cause = f"{excerpt(str(path), 200)} holds a game of another puzzle."
        raise PuzzleError(cause, "Name another file with --save, or replace that game with --new.")
    return Game(trace, saved.moves, saved.undone, saved.hints)


def _is_ours(path: Path) -> bool:
    """Whether the file is a saved game, however damaged, and not some other file that --save names by mistake."""
    with suppress(OSError), path.open("rb") as file:
        return path.parent == state_folder() or _OPENING.startswith(file.read(len(_OPENING)).rstrip(b"\0"))
    return False


def _holds(path: Path, game: Game) -> bool:
    with suppress(PuzzleError):
        saved = None if path.name.startswith(_GENERATED) else saved_game(path)
        return saved is not None and saved.is_of_the_same_puzzle(game)
    return False


def state_folder() -> Path:
    folder = user_state_path("zebra-reason", appauthor=False)
    with suppress(OSError):  # The first save will say that it failed.
        folder.mkdir(parents=True, exist_ok=True)
    return folder
