"""What the screen of `play` has to say to the learner, and what it highlights meanwhile."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.console import RenderableType
from rich.text import Text

from zebra_reason.languages.language import language
from zebra_reason.puzzle.marks import Mark
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.teaching.checking import Check
from zebra_reason.teaching.game import Game
from zebra_reason.teaching.hints import FULL_STRENGTH, Hint
from zebra_reason.trace.grid import Grid
from zebra_reason.views.live.picture import Role
from zebra_reason.views.summary import Summary
from zebra_reason.views.terminal.coaching import hint_text, typed
from zebra_reason.views.terminal.console import literal


@dataclass(frozen=True)
class Advice:
    """`about` is where the cursor should go, and `to_make` the marks that a full hint asks for."""

    lines: Sequence[RenderableType] = ()
    roles: Sequence[tuple[Mark, Role]] = ()
    clues: Sequence[str] = ()
    about: Mark | None = None
    to_make: Sequence[Mark] = ()
    instead: Sequence[Mark] = ()
    """Marks to show in the place of the learner's own."""

    @staticmethod
    def from_hint(puzzle: Puzzle, hint: Hint) -> "Advice":
        words = language(puzzle.language)
        lines = [part for part in hint_text(puzzle, hint).renderables if part != Text()]  # Lines are scarce here.
        if hint.wrong or hint.technique:
            key = "play.hint.stronger" if hint.level < FULL_STRENGTH else "play.hint.apply"
            lines.append(literal(words.say(key, level=hint.level), "faint"))
        roles = [
            *((mark, Role.PREMISE) for mark in (hint.step.premises if hint.step else ())),
            *([(hint.wrong, Role.WRONG)] if hint.wrong else [(mark, Role.NEW) for mark in hint.marks]),
        ]
        return Advice(lines, roles, hint.clues, hint.wrong or next(iter(hint.marks), None), hint.marks)

    @staticmethod
    def from_check(puzzle: Puzzle, check: Check) -> "Advice":
        words = language(puzzle.language)
        doubts = [("wrong", check.wrong, "bad"), ("lucky", check.lucky, "doubtful"), ("open", check.open, "doubtful")]
        lines = [
            literal(words.say(f"play.check.{verdict}", marks=typed(puzzle, marks)), style)
            for verdict, marks, style in doubts
            if marks
        ]
        if check.follows:
            lines.append(literal(words.say("play.check.follows", count=len(check.follows)), "good"))
        roles = [*((x, Role.LUCKY) for x in (*check.lucky, *check.open)), *((x, Role.WRONG) for x in check.wrong)]
        return Advice(lines or [literal(words.say("play.check.empty"))], roles, about=next(iter(check.wrong), None))

    @staticmethod
    def for_winner(game: Game) -> "Advice":
        words, summary = language(game.goal.language), Summary(game.goal)
        answers = [literal(f"{asked.question}  {asked.answer}") for asked in summary.answers if asked.is_settled]
        caveats = [literal(f"! {caveat}", "doubtful") for caveat in summary.caveats]
        return Advice([literal(words.say("play.won"), "good"), *answers, *caveats, *map(literal, game.review())])

    def still_applies(self, grid: Grid) -> bool:
        """A full hint stays up while the learner makes its marks, unless they take away one that it rests on."""
        premises = (mark for mark, role in self.roles if role is Role.PREMISE)
        return not all(mark in grid for mark in self.to_make) and all(mark in grid for mark in premises)
