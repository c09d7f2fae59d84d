"""Where games are kept between sittings."""

from contextlib import suppress
from pathlib import Path

from platformdirs import user_state_path

from zebra_reason.files import write_atomically
from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.reading.sources import source_text
from zebra_reason.teaching.game import Game
from zebra_reason.trace.model import Trace

_GENERATED = "generated-"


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


def save_game(game: Game, path: Path) -> None:
    write_atomically(path, game.to_json())


def saved_game(path: Path, *, if_won: bool = False) -> Game | None:
    """The game in a file, if it is unfinished or wanted `if_won`. Anything else there raises `PuzzleError`."""
    if not path.exists():
        return None
    try:
        game = Game.from_json(source_text(path))
    except PuzzleError as error:
        advice = "Delete it, or name another file with --save."
        raise PuzzleError(f"{excerpt(str(path), 200)} cannot be resumed. {error.cause}", advice) from None
    return game if if_won or not game.is_won else None


def resumed(trace: Trace, path: Path, *, afresh: bool = False, if_won: bool = False) -> Game:
    """The game of this puzzle that is saved in the file, or else a new one."""
    new, saved = Game(trace), saved_game(path, if_won=if_won)
    if saved is None or afresh:
        return new
    if not saved.is_of_the_same_puzzle(new):
        cause = f"{excerpt(str(path), 200)} holds a game of another puzzle."
        raise PuzzleError(cause, "Name another file with --save, or replace that game with --new.")
    return Game(trace, saved.moves, saved.undone, saved.hints)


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
