"""Help with a game in progress, for any screen."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace

from zebra_reason.languages.language import language
from zebra_reason.puzzle.errors import OutOfTime
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.marks import Mark
from zebra_reason.teaching.breaking import broken_clues
from zebra_reason.teaching.checking import Check, check
from zebra_reason.teaching.game import Game
from zebra_reason.teaching.hints import FULL_STRENGTH, Hint, HintKind, strengths
from zebra_reason.teaching.judging.model import JudgedLine
from zebra_reason.teaching.judging.picked import weigh

_PATIENCE = 20.0
_A_MOMENT = 0.5


class Coach:
    """A hint or a check raises `PuzzleError` if it takes longer than `patience` seconds."""

    def __init__(self, game: Game, patience: float = _PATIENCE) -> None:
        self._game, self._patience = game, patience
        self.puzzle = replace(game.goal.puzzle, language=game.goal.language)
        self._marks: list[Mark] | None = None
        self._strengths: list[Hint] = []
        self._level = 0

    def strengths(self) -> list[Hint]:
        """The hint for the marks that stand now, in each strength."""
        if (marks := self._game.marks) != self._marks:
            self._strengths = [*strengths(self.puzzle, marks, language(self.puzzle.language), Deadline(self._patience))]
            self._marks, self._level = marks, 0
        return self._strengths

    def hint(self, level: int = 0) -> Hint:
        """Without a `level`, it is stronger than the last one for the same marks. The game counts it."""
        found = self.strengths()[(level or min(self._level + 1, FULL_STRENGTH)) - 1]
        if found.kind in (HintKind.STEP, HintKind.WRONG):
            self._game.take_hint(found.level, found.technique, same_again=bool(self._level))
            self._level = found.level
        return found

    def check(self) -> Check:
        return check(self.puzzle, self._game.marks, time_limit=self._patience)

    def weigh(self, mark: Mark, clues: Collection[str], premises: Sequence[Mark]) -> JudgedLine:
        return weigh(self.puzzle, mark, clues, premises, language(self.puzzle.language), Deadline(self._patience))

    def broken_clues(self) -> list[str]:
        """Those that are found in a moment. Right marks break none, so most moves need no search."""
        found: list[str] = []
        if self._game.wrong_marks:
            with suppress(OutOfTime):
                found.extend(broken_clues(self.puzzle, self._game.marks, Deadline(_A_MOMENT)))
        return [*self.puzzle.where(found)]
