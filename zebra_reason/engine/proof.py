"""Trimming: from the log of all that was deduced to the steps that some marks rest on."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from zebra_reason.constraints.numbering import Pairing
from zebra_reason.engine.board import Board, ordered
from zebra_reason.engine.deduction import WHAT_IF, Deduction, Technique
from zebra_reason.engine.premises import Justification, justify
from zebra_reason.trace.model import StepKind


class Inference(NamedTuple):
    """A step of the proof, not yet in words."""

    kind: StepKind
    technique: Technique
    deduction: Deduction
    justification: Justification

    @property
    def is_outright(self) -> bool:
        """Whether it only says what a clue does."""
        return self.kind is StepKind.DEDUCE and self.technique.name == "direct-clue" and not self.deduction.cell


class Proof(NamedTuple):
    inferences: list[Inference]
    assumed: list[Pairing]
    """The marks that it uses and does not make."""


def prove(board: Board, goals: Iterable[Pairing] = (), start: int = 0) -> Proof:
    """The entries from `start` on that lead to the goals, or to the conflict that ends the log, in one reverse pass."""
    needed = dict.fromkeys(map(ordered, goals))
    backwards: list[Inference] = []

    def is_kept(mark: Pairing) -> bool:
        return mark in needed or board.made[mark] < start

    for when in range(len(board.log) - 1, start - 1, -1):
        technique, deduction, marks = board.log[when]
        used = [mark for mark in marks if ordered(mark) in needed]
        if marks and not used:
            continue
        if technique is WHAT_IF:
            needed |= dict.fromkeys(deduction.premises)
            backwards += reversed(deduction.details["story"])
        else:
            justification = justify(board, deduction, used, when, is_kept)
            needed |= dict.fromkeys(justification.premises)
            backwards.append(
                Inference(StepKind.DEDUCE if marks else StepKind.CONFLICT, technique, deduction, justification)
            )
    return Proof(backwards[::-1], [mark for mark in needed if board.made[mark] < start])


def refutation(board: Board, guess: Pairing, start: int) -> Deduction:
    """The guess at `start` has led to a conflict. Its opposite follows, with the story of why."""
    proof = prove(board, start=start + 1)
    opposite = (guess[0], guess[1], not guess[2])
    premises = [mark for mark in proof.assumed if mark != ordered(guess)]

    def bracket(kind: StepKind, mark: Pairing, premises: Sequence[Pairing] = ()) -> Inference:
        return Inference(kind, WHAT_IF, Deduction([mark], premises=premises), Justification([mark], {}))

    story = [bracket(StepKind.ASSUME, guess), *proof.inferences, bracket(StepKind.BACKTRACK, opposite, premises)]
    return Deduction([opposite], premises=premises, details={"story": story})
