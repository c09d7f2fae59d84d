"""The `play` command."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from zebra_reason.cli import generate as new
from zebra_reason.cli.endings import end_unless_playable
from zebra_reason.cli.keyboard import claim_terminal, command_line
from zebra_reason.cli.loading import Input
from zebra_reason.cli.options import PUZZLE_HELP, LanguageOption, ModelOption, ReplyOption, TimeLimitOption, WaitOption
from zebra_reason.languages.language import language as words_of
from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.limits import DEFAULT_TIME_LIMIT, DEFAULT_WAIT, Deadline
from zebra_reason.trace.whole import Trace
from zebra_reason.views.printable import printable


def play(
    source: Annotated[str | None, typer.Argument(metavar="PUZZLE", help=PUZZLE_HELP, show_default=False)] = None,
    afresh: Annotated[bool, typer.Option("--new", help="Start afresh, and do not resume a saved game.")] = False,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Keep the game in this file.")] = None,
    no_help: Annotated[
        bool, typer.Option("--no-help", help="Turn off hints, checks and all that points at a mistake.")
    ] = False,
    reasons: Annotated[bool, typer.Option("--reasons", help="Ask for the clues and marks behind each tick.")] = False,
    houses: new.HousesOption = None,
    categories: new.CategoriesOption = None,
    grade: new.GradeOption = None,
    technique: new.TechniqueOption = None,
    theme: new.ThemeOption = None,
    seed: new.SeedOption = None,
    reply: ReplyOption = None,
    model: ModelOption = None,
    wait: WaitOption = DEFAULT_WAIT,
    language: LanguageOption = None,
    time_limit: TimeLimitOption = DEFAULT_TIME_LIMIT,
) -> None:
    """Solve a puzzle yourself, with hints.

    Without a PUZZLE, make one, or resume the last one made. The game is saved after every move.
    """
    from zebra_reason.teaching.generating.generator import generate
    from zebra_reason.teaching.saving import default_path
    from zebra_reason.views.live import play as live
    from zebra_reason.views.terminal.progress import progress_bar

    wants_new = any(wish is not None for wish in (houses, categories, grade, technique, theme, seed))
    if source is not None and wants_new:
        raise PuzzleError("Options such as --grade make a new puzzle.", "Leave out either them or the PUZZLE.")
    if source is None and (reply or model):
        raise PuzzleError("--reply and --model are for reading a PUZZLE.", "Name one, or leave them out.")
    given = None if source is None else Input(source, language, reply, model, wait)
    trace = None if given is None else given.trace(Deadline(time_limit))
    if trace:
        end_unless_playable(trace)
    if trace and trace.workings:
        from zebra_reason.views.terminal.questions import quiz

        claim_terminal()
        quiz(trace)
        return
    if not claim_terminal():
        raise PuzzleError("`play` needs a terminal.", "Without one, `zebra-reason hint` gives the same hints.")
    path = save
    if not (trace or afresh or wants_new):
        trace, path = _to_resume(save, language)
    if not trace:
        name, own = new.theme_or_text(theme)
        with progress_bar(1) as show:
            made = generate(
                houses, categories, grade, seed=seed, technique=technique, theme=name, own=own,
                language=language, time_limit=time_limit, progress=show,
            )  # fmt: skip
        trace = made.trace
    path = path or default_path(trace, generated=source is None)
    game = live.play(trace, save=path, afresh=afresh, with_help=not no_help, with_reasons=reasons)
    again = ["--save", str(path)] if save or source == "-" or reply or model else [source] if source else []
    saved = words_of(trace.language).say(
        "play.saved", command=command_line("play", *again, *["--no-help"] * no_help, *["--reasons"] * reasons)
    )
    print(*map(printable, game.review() if game.is_won else [saved]), sep="\n")


def _to_resume(save: Path | None, language: str | None) -> tuple[Trace | None, Path | None]:
    """The puzzle of the game in `save`, or else of the last generated game unless that is won, and its file."""
    from zebra_reason.teaching import saving

    path = save or saving.last_generated()
    game = path and saving.saved_game(path)
    if not game or (game.is_won and not save):
        return None, save
    return replace(game.goal, language=language or game.goal.language), path
