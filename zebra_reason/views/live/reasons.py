"""Picking the clues and marks behind a tick, on the screen of `play`."""

from dataclasses import dataclass, field

from zebra_reason.languages.language import language
from zebra_reason.puzzle.marks import Mark
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.teaching.judging.model import JudgedLine
from zebra_reason.views.live.advice import Advice
from zebra_reason.views.live.picture import Role
from zebra_reason.views.terminal.console import literal
from zebra_reason.wording.voice import Voice


@dataclass
class Picking:
    """`objection` is what was wrong with the last try, until something else is picked."""

    puzzle: Puzzle
    tick: Mark
    picked: list[Mark | str] = field(default_factory=list)
    objection: JudgedLine | None = None

    @property
    def clues(self) -> list[str]:
        return [each for each in self.picked if isinstance(each, str)]

    @property
    def marks(self) -> list[Mark]:
        return [each for each in self.picked if isinstance(each, Mark)]

    def toggle(self, part: Mark | str) -> None:
        self.picked = [each for each in self.picked if each != part] + [part] * (part not in self.picked)
        self.objection = None

    @property
    def advice(self) -> Advice:
        words = language(self.puzzle.language)
        question = words.say("work.picked.ask", mark=Voice(self.puzzle, words.code).mark(self.tick))
        lead = literal(self.objection.reason, "bad") if self.objection else literal(question, "heading")
        shown = self.objection.counterexample if self.objection else ()
        roles = [*((mark, Role.PREMISE) for mark in self.marks), (self.tick, Role.NEW)]
        lines = [lead, literal(words.say("play.reasons.keys"), "faint")]
        return Advice(lines, [(mark, Role.LUCKY) for mark in shown] or roles, self.clues, instead=shown)
