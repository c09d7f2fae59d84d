"""The commands that take over the terminal: `watch` and `play`."""

import os
import shlex
import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from zebra_reason.cli.endings import Ending, end_by_status, warn
from zebra_reason.cli.loading import load_trace
from zebra_reason.cli.options import PUZZLE_HELP, LanguageOption, PuzzleArgument, TimeLimitOption
from zebra_reason.languages.language import language as words_of
from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.limits import DEFAULT_TIME_LIMIT, Deadline
from zebra_reason.trace.model import Trace
from zebra_reason.views.printable import printable


def watch(
    source: PuzzleArgument,
    playing: Annotated[bool, typer.Option("--play", help="Start playing at once.")] = False,
    speed: Annotated[float, typer.Option(min=0.01, max=100, metavar="STEPS", help="Steps a second.")] = 0.5,
    language: LanguageOption = None,
    time_limit: TimeLimitOption = DEFAULT_TIME_LIMIT,
) -> None:
    """Step through the explanation on a live grid.

    Without a terminal, print it as `solve` does.
    """
    trace = load_trace(source, language, Deadline(time_limit))
    if claim_terminal():
        from zebra_reason.views.live import watch as live

        live.watch(trace, speed=speed, playing=playing)
    else:
        from zebra_reason.views.console import TextConsole
        from zebra_reason.views.terminal import explanation

        TextConsole().print(explanation(trace))
    end_by_status(trace)


def play(
    source: Annotated[str | None, typer.Argument(metavar="[PUZZLE]", help=PUZZLE_HELP, show_default=False)] = None,
    afresh: Annotated[bool, typer.Option("--new", help="Start afresh, and do not resume a saved game.")] = False,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Keep the game in this file.")] = None,
    language: LanguageOption = None,
    time_limit: TimeLimitOption = DEFAULT_TIME_LIMIT,
) -> None:
    """Solve a puzzle yourself, with hints.

    Without a PUZZLE, make one, or resume the last one made. The game is saved after every move.
    """
    from zebra_reason.views.live import play as live
    from zebra_reason.views.live import saving

    deadline = Deadline(time_limit)
    trace = None if source is None else _playable(load_trace(source, language, deadline))
    if not claim_terminal():
        raise PuzzleError("`play` needs a terminal.", "Without one, `zebra-reason hint` gives the same hints.")
    if trace is None and not afresh:
        trace, save = _unfinished(save, language)
    if trace is None:
        raise PuzzleError("There is no game to resume.", "Name a puzzle.")
    path = save or saving.default_path(trace, generated=source is None)
    game = live.play(trace, save=path, afresh=afresh)
    again = [source] if source not in (None, "-") and save is None else ["--save", str(path)]
    command = shlex.join(["zebra-reason", "play", *map(str, again)])
    parting = game.review() if game.is_won else [words_of(trace.language).say("play.saved", command=command)]
    print(*map(printable, parting), sep="\n")


def _playable(trace: Trace) -> Trace:
    from zebra_reason.views.live.play import PLAYABLE
    from zebra_reason.views.summary import Summary

    if trace.status not in PLAYABLE:
        warn(words_of(trace.language).say("play.unplayable", status=Summary(trace).status))
        raise typer.Exit(Ending.UNSETTLED)
    return trace


def _unfinished(save: Path | None, language: str | None) -> tuple[Trace | None, Path | None]:
    """The puzzle of the game in `save`, or else of the last generated game, and its file."""
    from zebra_reason.views.live import saving

    path = save or saving.last_generated()
    game = path and saving.saved_game(path)
    return (replace(game.goal, language=language or game.goal.language), path) if game else (None, save)


def claim_terminal() -> bool:
    """Whether there is a screen and a keyboard. If the puzzle was piped in, the keyboard takes the pipe's place."""
    if not (sys.stdout.isatty() and sys.stderr.isatty()) or os.environ.get("TERM") == "dumb":
        return False
    if not sys.stdin.isatty():
        try:
            os.dup2(os.open("/dev/tty", os.O_RDONLY), sys.stdin.fileno())
        except OSError:
            return False
    return True
