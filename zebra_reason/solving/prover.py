"""Making the engines that work on one puzzle, and putting what they prove in the order of telling."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from zebra_reason.constraints.network import Network
from zebra_reason.constraints.numbering import Pairing
from zebra_reason.engine.deduction import Technique
from zebra_reason.engine.lookout import Lookout
from zebra_reason.engine.machine import Engine, surveys
from zebra_reason.engine.ordering import in_order
from zebra_reason.engine.plans import Plan
from zebra_reason.engine.premises import source
from zebra_reason.engine.proof import Inference, prove
from zebra_reason.puzzle.errors import OutOfTime
from zebra_reason.trace.model import Grade, hardest


class Ordered(NamedTuple):
    """A proof, with the marks that it leads to, and those of them that answer the questions."""

    proof: Sequence[Inference]
    goals: list[Pairing]
    answers: list[Pairing]


@dataclass(frozen=True)
class Prover:
    """Its engines start from the `given` marks, and look out for the `wanted` pairs of items."""

    network: Network
    techniques: Sequence[Technique]
    given: Sequence[Pairing] = ()
    wanted: Sequence[tuple[int, int]] = ()

    def engine(self, plan: Plan | None = None) -> Engine:
        plan, network = plan or Plan(), self.network
        engine = Engine(network, filter(plan.allows, self.techniques), network.deadline, self.given, self.wanted)
        engine.plan, engine.agenda.breadth_first = plan, plan.breadth_first
        engine.puts_off = network.is_by_places and plan.grade is Grade.EXPERT
        return engine

    def resumed(self, earlier: Engine) -> Engine:
        """With every technique and no plan, from where that one stopped."""
        engine = self.engine()
        for technique, deduction, _ in earlier.board.log:
            engine.record(technique, deduction)
        return engine

    def ordered(self, engine: Engine, goals: list[Pairing], answers: Sequence[Pairing] = ()) -> Ordered:
        """Without goals, it is the proof of the engine's conflict."""
        proof, board = prove(engine.board, goals).inferences, engine.board
        with suppress(OutOfTime):  # The engine's own order is a proof too.
            proof, goals = in_order(lookout := self._lookout(proof), proof, goals, answers)
            board = lookout.board
        return Ordered(proof, goals, [source(board, mark) for mark in answers])

    def _lookout(self, proof: Sequence[Inference]) -> Lookout:
        """It sees the ticks that are in plain sight, by no harder a technique than the proof has anyway."""
        level = min(hardest(inference.technique.grade for inference in proof).level, Grade.MEDIUM.level)
        plain = [x for x in self.techniques if x.grade.level <= level and not surveys(x)]
        return Lookout(self.network, plain, self.network.deadline, self.given, self.wanted)
