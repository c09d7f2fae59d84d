"""The steps and the telling of a short proof that goes on from earlier steps, within a question with options."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from zebra_reason.constraints.network import Constraint, Network
from zebra_reason.constraints.numbering import Pairing
from zebra_reason.engine.deduction import WHAT_IF
from zebra_reason.engine.proof import Inference
from zebra_reason.explaining.folding import fold
from zebra_reason.explaining.memory import Memory
from zebra_reason.explaining.recalling import Recall
from zebra_reason.explaining.restating import Restated
from zebra_reason.explaining.sentences import Line, in_words
from zebra_reason.explaining.steps import Narrator
from zebra_reason.explaining.telling import Teller
from zebra_reason.languages.language import Language
from zebra_reason.puzzle.marks import truth_mark
from zebra_reason.puzzle.options import IF, OPTION
from zebra_reason.trace.grid import Grid
from zebra_reason.trace.model import Step, StepKind
from zebra_reason.wording.claims import Claim, So, Source, joined, said


class ToldSteps(NamedTuple):
    steps: tuple[Step, ...] = ()
    text: str = ""
    is_refutation: bool = False
    """Whether its text goes on from supposing the contrary, which it does not say itself."""


class Writer:
    """`sources` has the step that made each earlier mark, and `first` is the id of the next."""

    def __init__(self, network: Network, language: Language, sources: Mapping[Pairing, Source], first: int) -> None:
        self._network, self._sources, self._first = network, sources, first
        self._narrator = Narrator(network, language)

    def consequences(self, proof: Sequence[Inference], goals: Collection[Pairing]) -> ToldSteps:
        """What the question states itself is not told again."""
        steps, teller, stated = self._narrated(proof, goals, self._first)
        return ToldSteps(steps, teller.passage(stated, "then"))

    def direct(
        self, proof: Sequence[Inference], goals: Collection[Pairing], uses: Mapping[Pairing, Pairing], holds: bool
    ) -> ToldSteps:
        """The proof makes marks that settle the option. `uses` are those, with any earlier ones that it takes."""
        steps, teller, stated = self._narrated(proof, goals, self._first)
        recall, grid = Recall(self._narrator.details, self._narrator.meanings), Grid.after(self._network.puzzle, steps)
        recall.sources = {x: self._sources.get(x) or grid.origin(self._network.mark(x)) for x in uses}
        verdict = said(f"questions.steps.{str(holds).lower()}")
        text = self._words(Line(So(joined(recall.facts(uses)), verdict)) if uses else Line(verdict))
        premises = tuple(map(self._network.mark, uses))
        last = Step(
            self._first + len(steps),
            StepKind.DEDUCE,
            "statement",
            0,
            (OPTION,),
            premises,
            (truth_mark(OPTION, holds),),
            text,
        )
        earlier = self._facts({x: use for x, use in uses.items() if x in self._sources})
        found = self._words(Line(said("questions.found", facts=earlier))) if earlier else ""
        told = teller.passage(stated, "")
        return ToldSteps((*steps, last), self._sentences(found, told) or text)

    def refutation(self, proof: Sequence[Inference], holds: bool) -> ToldSteps:
        """The proof takes the contrary of the verdict as a clue, and ends in a conflict."""
        steps, teller, stated = self._narrated(proof, (), self._first + 1)
        return ToldSteps(self._supposed(steps, holds), teller.passage(stated, "then"), True)

    def breach(self, rule: Constraint, marks: Sequence[Pairing]) -> ToldSteps:
        """The option has these marks, by which one rule fails."""
        texts = []
        for recall in (kind(self._narrator.details, self._narrator.meanings) for kind in (Recall, Memory)):
            clue, facts = Restated(recall, [rule]), self._narrator.details.marks(marks)
            words = next(iter(clue.meanings), None)
            breaks = said(
                "questions.breaks", facts=facts, rule=words, clue=clue.name(rule.clue), words=clue.quoted.get(rule.clue)
            )
            texts.append(self._words(Line(breaks)))
        step = Step(self._first + 1, StepKind.CONFLICT, "clue-cases", 0, (rule.clue, OPTION), (), (), texts[0])
        return ToldSteps(self._supposed([step], False), texts[1])

    def overflow(self, ticks: Sequence[Pairing], most: int) -> ToldSteps:
        """The option makes more ticks in one cell than that has room for."""
        text = self._words(Line(said("questions.overfull", facts=self._narrator.details.marks(ticks), count=most)))
        step = Step(self._first + 1, StepKind.CONFLICT, "full", 0, (OPTION,), (), (), text)
        return ToldSteps(self._supposed([step], False), text)

    def _narrated(
        self, proof: Sequence[Inference], goals: Collection[Pairing], first: int
    ) -> tuple[tuple[Step, ...], Teller, int]:
        """The steps that only say what is supposed come first, and with them their number. They need no telling."""
        depths = accumulate((x.kind is StepKind.ASSUME) - (x.kind is StepKind.BACKTRACK) for x in proof)
        outer = (x for x, depth in zip(proof, depths, strict=True) if x.is_outright and not depth)
        stated = [x for x in outer if x.deduction.constraints[0].clue in (IF, OPTION)]
        folded = fold(self._network, [*stated, *(x for x in proof if all(x is not y for y in stated))], goals)
        steps, arguments = self._narrator.narrate(folded, self._sources, first)
        count = sum(any(step.inference is x for x in stated) for step in folded)
        return steps, Teller(self._narrator, arguments, self._sources), count

    def _supposed(self, steps: Sequence[Step], holds: bool) -> tuple[Step, ...]:
        """Within a guess at the option's truth, on which each step that cites the option then rests."""
        guess, verdict = truth_mark(OPTION, not holds), said(f"questions.steps.{str(holds).lower()}")
        inner = (replace(x, depth=x.depth + 1, premises=x.premises + (guess,) * (OPTION in x.clues)) for x in steps)
        opening = self._words(Line(said(f"questions.steps.{str(not holds).lower()}"), "suppose"))
        ending = self._words(Line(said("steps.taken_back", result=verdict, guess=self._first)))
        return (
            Step(self._first, StepKind.ASSUME, WHAT_IF.name, 1, (), (), (guess,), opening),
            *inner,
            Step(steps[-1].id + 1, StepKind.BACKTRACK, WHAT_IF.name, 0, (), (), (guess.opposite,), ending),
        )

    def _facts(self, uses: Mapping[Pairing, Pairing]) -> Claim | None:
        return self._narrator.details.marks(uses) if uses else None

    def _words(self, line: Line) -> str:
        return in_words([line], self._narrator.realiser)

    def _sentences(self, *texts: str) -> str:
        return self._narrator.realiser.language.join(filter(None, texts), "sentences")
