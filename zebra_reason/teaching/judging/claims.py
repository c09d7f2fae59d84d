"""The verdict on one claim, given what the learner has said before, and the reason to show for it."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import TypeAlias

from zebra_reason.languages.language import Language
from zebra_reason.puzzle.forms import all_of, any_of
from zebra_reason.puzzle.logic import Expression
from zebra_reason.puzzle.marks import Mark
from zebra_reason.puzzle.model import Clue
from zebra_reason.puzzle.options import OPTION, having
from zebra_reason.solving.options.proofs import Proofs
from zebra_reason.teaching.judging.grounds import Grounds
from zebra_reason.teaching.judging.model import JudgedLine, LineVerdict
from zebra_reason.teaching.judging.slips import slip_behind
from zebra_reason.techniques.catalogue import CATALOGUE
from zebra_reason.trace.grid import Grid
from zebra_reason.trace.model import Step, StepKind
from zebra_reason.wording.voice import Voice

_FEW = 6
Cited: TypeAlias = Collection[str] | None
"""The clues that a claim may use. With `None` it may use any."""


class Beliefs:
    """What is claimed within a case is kept as "if the case, then this", so nothing has to be taken back."""

    def __init__(self, grounds: Grounds, words: Language) -> None:
        self._grounds, self._words, self._voice = grounds, words, Voice(grounds.puzzle, words.code)
        self.right: list[Expression] = []
        self.wrong: list[Expression] = []
        self.credit: list[Expression] = []
        """What words that were not understood may have established."""

    def clash(self, claims: Sequence[Expression]) -> bool:
        """Whether the marks among these go against each other, or against earlier marks."""
        marks = self._grounds.marks([*self.right, *claims])
        grid = Grid(self._grounds.puzzle, marks)
        return any(mark.opposite in grid for mark in marks)

    def news(self, claim: Expression) -> tuple[Mark, ...]:
        """Those of its marks that earlier claims have not made."""
        grid = Grid(self._grounds.puzzle, self._grounds.marks(self.right))
        return tuple(mark for mark in self._grounds.marks([claim]) if mark not in grid)

    def is_idle(self, claim: Expression, case: Sequence[Expression]) -> bool:
        """Whether it follows in this case only as everything does, once a case has failed."""
        grounds, facts = self._grounds, [*self.right, *case]
        if (way := grounds.easy_way(claim, grounds.clues, facts)) is None or grounds.example(way, facts):
            return False
        tries = [way, *((id,) for id in grounds.nearest(claim, grounds.clues)[:_FEW])]
        ways = ((x, self._fitting(x, case, order)) for x in tries for order in (self.right[::-1], self.right))
        return not any(grounds.follows(claim, x, held) and grounds.example(x, held) for x, held in ways)

    def _fitting(
        self, clues: Collection[str], case: Sequence[Expression], beliefs: Sequence[Expression]
    ) -> list[Expression]:
        """The case, and each belief that goes with the clues and with those before it."""
        if self._grounds.example(clues, held := [*case, *beliefs]):
            return held
        if not (half := len(beliefs) // 2):
            return [*case]
        return self._fitting(clues, self._fitting(clues, case, beliefs[:half]), beliefs[half:])

    def adopt(self, claim: Expression, case: Sequence[Expression], verdict: LineVerdict) -> None:
        is_wrong = verdict in (LineVerdict.FALSE, LineVerdict.CARRIED)
        beliefs, belief = self.wrong if is_wrong else self.right, _within(case, claim)
        beliefs += [belief] * (belief not in beliefs)

    def verdict(self, claim: Expression, case: Sequence[Expression], cited: Cited) -> LineVerdict:
        grounds, facts = self._grounds, [*self.right, *(case or self.credit)]
        clues = [*cited, *grounds.unnumbered] if cited is not None else grounds.clues
        if not grounds.follows(claim, grounds.clues, case):
            return LineVerdict.CARRIED if self._rests_on_an_error(claim, case, clues) else LineVerdict.FALSE
        way = grounds.easy_way(claim, clues, facts)
        if way is not None and (not case or grounds.example(way, facts) or not grounds.example([], facts)):
            return LineVerdict.SOUND
        if self._rests_on_an_error(claim, case, clues):
            return LineVerdict.SOUND if grounds.follows(claim, grounds.clues) else LineVerdict.CARRIED
        if case and way is None and self._is_refuted(claim, facts):
            return LineVerdict.FALSE
        if way is not None:
            return LineVerdict.SOUND
        return LineVerdict.LEAP if grounds.follows(claim, clues, [*facts, *self.credit]) else LineVerdict.UNSUPPORTED

    def explained(
        self, verdict: LineVerdict, claim: Expression, case: Sequence[Expression], clues: Cited
    ) -> JudgedLine:
        cited = clues or ()
        grounds, facts = self._grounds, [*self.right, *case]
        found, sentences = JudgedLine(verdict), [self._say(f"why.{verdict}", claim=self._voice.logic(claim))]
        if verdict is LineVerdict.FALSE and (slip := slip_behind(claim, cited, facts, grounds)):
            found = replace(found, slip=slip[0])
            sentences.append(self._say(f"slips.{slip[0]}.why", clue=slip[1]))
        is_open = verdict is LineVerdict.FALSE and grounds.example(grounds.clues, [*case, claim])
        if verdict is LineVerdict.UNSUPPORTED or is_open:
            found = replace(found, counterexample=self._against(claim, case, grounds.clues if is_open else cited))
            sentences.append(self._say("counterexample", facts=self._voice.marks(found.counterexample)))
        if verdict is LineVerdict.UNSUPPORTED:
            found = replace(found, needs=grounds.needed(claim, cited, facts))
            sentences.append(self._say("needs", count=len(found.needs), clues=self._words.join(found.needs)))
        elif verdict in (LineVerdict.LEAP, LineVerdict.FALSE) and not is_open:
            sentences.append(self._proof(claim, case, holds=verdict is LineVerdict.LEAP))
        return replace(found, reason=self._words.join(filter(None, sentences), "sentences"))

    def _is_refuted(self, claim: Expression, facts: Sequence[Expression]) -> bool:
        """Everything follows from a case that fails in the end. Yet a claim in it may go against the clue in hand."""
        way = self._grounds.easy_way(having(claim, False), self._grounds.clues, facts)
        return way is not None and self._grounds.example(way, facts) is not None

    def _rests_on_an_error(self, claim: Expression, case: Sequence[Expression], clues: Collection[str]) -> bool:
        """Of beliefs that clash, the learner is taken to hold the wrong ones, and then the latest."""
        if not self.wrong:
            return False
        grounds, held = self._grounds, self._fitting([], case, (*self.wrong[::-1], *self.right[::-1]))
        for facts in (held, [x for x in held if x not in self.right]):
            some = grounds.nearest(claim, clues)
            tries = [(), *((id,) for id in some), *([grounds.easy_way(claim, clues, facts)])]
            if any(x is not None and grounds.follows(claim, x, facts) and grounds.example(x, facts) for x in tries):
                return True
        return False

    def _against(self, claim: Expression, case: Sequence[Expression], cited: Collection[str]) -> tuple[Mark, ...]:
        grounds = self._grounds
        solution = grounds.example([*cited, *grounds.unnumbered], [*self.right, *case, having(claim, False)])
        assert solution
        return grounds.shown(solution, [claim, *(grounds.logic(id) for id in cited if len(cited) < len(grounds.clues))])

    def _proof(self, claim: Expression, case: Sequence[Expression], holds: bool) -> str:
        """From the learner's own marks. Within a case it only names the clues, since the case may fail."""
        grounds, facts = self._grounds, [*self.right, *case]
        if case:
            ids = grounds.needed(having(claim, holds), [], facts)
            return self._say("see", count=len(ids), clues=self._words.join(ids)) * bool(ids)
        known = Step(1, StepKind.DEDUCE, "", 0, (), (), tuple(grounds.marks(facts)), "")
        proofs = Proofs(grounds.network, CATALOGUE, self._words, [known])
        told = proofs.of_option(Clue(OPTION, "", claim, is_unnumbered=True), holds, 2)
        opening = self._words.say(f"questions.suppose.{str(not holds).lower()}") * told.is_refutation
        return self._words.join(filter(None, [opening, told.text]), "sentences")

    def _say(self, key: str, /, **values: object) -> str:
        return self._words.say(f"work.{key}", **values)


def _within(case: Sequence[Expression], claim: Expression) -> Expression:
    return any_of([having(all_of(case), False), claim]) if case else claim
