"""One question while it is worked: what it supposes, and the proofs and arrangements that its reasons have used."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from zebra_reason.constraints.search import table
from zebra_reason.engine.deduction import Technique
from zebra_reason.explaining.passages import ToldSteps
from zebra_reason.explaining.recalling import quotable
from zebra_reason.explaining.sentences import Line, in_words
from zebra_reason.explaining.steps import Narrator
from zebra_reason.puzzle.forms import all_of, stated
from zebra_reason.puzzle.logic import Expression
from zebra_reason.puzzle.model import Clue
from zebra_reason.puzzle.options import IF, OPTION, MultipleChoice, Option, having
from zebra_reason.puzzle.tables import marks_in
from zebra_reason.solving.options.examples import Examples
from zebra_reason.solving.options.proofs import Proofs
from zebra_reason.trace.model import Arrangement, Reason, Ruling, Step, Verdict, Working
from zebra_reason.wording.claims import said, weight
from zebra_reason.wording.tables import table_in_a_line

_MOST_FACTS = 3
_HEAVIEST = 8
"""Of a meaning that is said in the place of "so"."""


class Shared(NamedTuple):
    """What the questions of one puzzle have in common. `steps` gathers all of theirs, after those of the set-up."""

    narrator: Narrator
    techniques: Sequence[Technique]
    examples: Examples
    set_up: Sequence[Step]
    steps: list[Step]


class Case:
    def __init__(self, shared: Shared, choice: MultipleChoice) -> None:
        self.choice, self._shared, self.examples, self._narrator = choice, shared, shared.examples, shared.narrator
        self.puzzle, self.language = shared.narrator.network.puzzle, shared.narrator.realiser.language
        self._given = [_as_a_clue(IF, choice.given, choice.gist)] if choice.given else []
        self._earlier = () if choice.without else shared.set_up
        self._added = (
            self._took(self._proofs().of_what_is_given(self._next)) if choice.given or choice.without else ToldSteps()
        )
        self._earlier = (*self._earlier, *self._added.steps)
        self._own, self._rulings = self._proofs(), list[Ruling]()

    def working(self, telling: Sequence[str], reasons: Sequence[Reason], shown: Iterable[int] = ()) -> Working:
        numbers = sorted({*shown, *(number for reason in reasons for number in reason.arrangements)})
        told = tuple(filter(None, [self._added.text, *telling]))
        return Working(
            self.choice,
            self._added.steps,
            tuple(self._rulings),
            told,
            tuple(reasons),
            tuple(map(self._arrangement, numbers)),
        )

    def say(self, key: str, /, **values: object) -> str:
        return self.language.say(f"questions.{key}", **values)

    def sentences(self, *texts: str) -> str:
        return self.language.join(filter(None, texts), "sentences")

    def shown(self, logic: Expression, truth: bool, others: Iterable[Expression] = ()) -> Reason:
        """An arrangement in which it has this truth, with what that has instead, where it is false."""
        number = self.examples.show(having(logic, truth), others)
        marks = [] if truth else self.examples.about(self.examples.shown[number - 1], logic)
        facts = self._narrator.details.marks(marks) if 0 < len(marks) <= _MOST_FACTS else None
        claim = said(f"questions.shown.{str(truth).lower()}", number=number, facts=facts)
        return Reason(in_words([Line(claim)], self._narrator.realiser), (number,))

    def proved(
        self, option: Option, holds: bool, given: Option | None = None, is_told: bool = True, is_worded: bool = True
    ) -> str:
        """That it always `holds`, or never does. Unless it `is_worded` where the reader is, its meaning is said."""
        proofs = self._proofs(given) if given else self._own
        passage = self._took(
            proofs.of_option(_as_a_clue(OPTION, option.logic, self._gist(option)), holds, self._next, is_told)
        )
        verdict = Verdict.ALWAYS if holds else Verdict.NEVER
        self._rulings.append(
            Ruling(option.label, option.logic, verdict, passage.steps, given=given.logic if given else None)
        )
        meaning = self._narrator.meanings.of(having(option.logic, not holds))
        is_said = not is_worded and weight(meaning) <= _HEAVIEST
        opening = (
            in_words([Line(meaning, "suppose")], self._narrator.realiser)
            if is_said
            else self.say(f"suppose.{str(not holds).lower()}")
        )
        return self.sentences(opening * passage.is_refutation, passage.text)

    def proved_only(self, option: Option, number: int) -> str:
        """That with the option, no solution is left but this arrangement."""
        marks = [*marks_in(self.puzzle, self._arrangement(number).table)]
        passage = self._took(self._proofs(option).of_table(marks, self._next))
        self._rulings.append(
            Ruling(option.label, all_of(map(stated, marks)), Verdict.ALWAYS, passage.steps, given=option.logic)
        )
        return passage.text

    def rule_on(self, option: Option) -> None:
        """For one whose reason is an arrangement: the trace has its full verdict all the same."""
        found = [self.examples.find(having(option.logic, truth)) for truth in (True, False)]
        if None in found:
            self.proved(option, holds=found[0] is not None, is_told=False)
        else:
            tables = tuple(table(self._narrator.network, solution) for solution in found if solution)
            self._rulings.append(Ruling(option.label, option.logic, Verdict.SOMETIMES, examples=tables))

    @property
    def _next(self) -> int:
        return len(self._shared.steps) + 1

    def _took(self, passage: ToldSteps) -> ToldSteps:
        self._shared.steps.extend(passage.steps)
        return passage

    def _proofs(self, more: Option | None = None) -> Proofs:
        given = [*self._given, *([_as_a_clue(IF, more.logic, self._gist(more))] if more else [])]
        gists = tuple(gist for clue in given for gist in clue.gists)
        clues = [Clue(IF, "", all_of(x.logic for x in given), is_unnumbered=True, gists=gists)] if given else []
        network = self._narrator.network.supposing(*clues, without=[*filter(None, [self.choice.without])])
        return Proofs(network, self._shared.techniques, self.language, self._earlier)

    def _gist(self, option: Option) -> str:
        """A whole sentence is quoted, since its first word may or may not be a name."""
        is_needed = (
            option.text.endswith((".", "。")) and weight(self._narrator.meanings.of(option.logic)) > _HEAVIEST // 2
        )
        return option.gist or f"“{quotable(option.text)}”" * is_needed

    def _arrangement(self, number: int) -> Arrangement:
        found = table(self._narrator.network, self.examples.shown[number - 1])
        return Arrangement(number, table_in_a_line(self.puzzle, found, self.language), found)


def _as_a_clue(id: str, logic: Expression, gist: str) -> Clue:
    return Clue(id, "", logic, is_unnumbered=True, gists=((logic, gist),) * bool(gist))
