"""Steps too slight to stand alone are folded into those that use them, which then cite their sources directly.

With houses there is no grid in which to tick "the Brit lives in the red house", so a step quotes that clue. And the
story of a guess treats items that go together as one, without stopping to pass each mark from one to the other.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from zebra_reason.engine.board import ordered
from zebra_reason.engine.deduction import MOST_CLUES, MOST_PREMISES
from zebra_reason.engine.proof import Inference
from zebra_reason.puzzle.network import Network
from zebra_reason.puzzle.numbering import Pairing
from zebra_reason.trace.model import StepKind


class Grounds(NamedTuple):
    """Clues, and marks that steps of the trace make."""

    clues: tuple[str, ...]
    premises: tuple[Pairing, ...]

    def plus(self, other: "Grounds") -> "Grounds":
        return Grounds((*dict.fromkeys(self.clues + other.clues),), (*dict.fromkeys(self.premises + other.premises),))


class Folded(NamedTuple):
    inference: Inference
    grounds: Grounds
    behind: dict[Pairing, Grounds]
    """What is cited for each of the inference's own premises, and for each of the ties."""
    ties: dict[Pairing, Pairing]
    """The marks between categories that folded steps went through. The reader has to be reminded of them."""


def fold(network: Network, proof: Sequence[Inference], goals: Collection[Pairing]) -> list[Folded]:
    folded: list[Folded] = []
    slight: set[int] = set()
    levels: list[dict[Pairing, int]] = [{}]  # For each guess that stands, the inference that made each mark.
    for index, inference in enumerate(proof):
        if inference.kind is StepKind.ASSUME:
            levels.append(levels[-1].copy())
        elif inference.kind is StepKind.BACKTRACK:
            levels.pop()
        makers, premises = levels[-1], inference.justification.premises
        grounds = Grounds((*dict.fromkeys(c.clue for c in inference.deduction.constraints),), ())
        behind: dict[Pairing, Grounds] = {}
        ties: dict[Pairing, Pairing] = {}
        for position, premise in enumerate(premises):
            behind[premise] = Grounds((), (premise,))
            if (maker := makers.get(premise)) is not None and maker in slight:
                clues, marks = grounds.plus(folded[maker].grounds)
                if len(clues) <= MOST_CLUES and len(marks) + len(premises) - position - 1 <= MOST_PREMISES:
                    ties |= (used := _ties(network, folded[maker]))
                    behind |= {tie: folded[maker].behind[tie] for tie in used} | {premise: folded[maker].grounds}
                else:
                    slight.remove(maker)
            grounds = grounds.plus(behind[premise])
        folded.append(Folded(inference, grounds, behind, ties))
        made = [ordered(mark) for mark in inference.justification.marks]
        makers |= {mark: index for mark in made if mark not in makers}
        if _is_slight(network, inference, len(levels) > 1) and not (len(levels) == 1 and set(made) & set(goals)):
            slight.add(index)
    return [step for index, step in enumerate(folded) if index not in slight]


def _ties(network: Network, step: Folded) -> dict[Pairing, Pairing]:
    reasons = step.inference.justification.reasons
    return step.ties | {mark: use for mark, use in reasons.items() if mark[0] >= network.size}


def _is_slight(network: Network, inference: Inference, supposed: bool) -> bool:
    kind, technique, deduction, justification = inference
    if kind is not StepKind.DEDUCE or justification.leftovers:
        return False
    if technique.name == "direct-clue":
        is_off_the_grid = all(min(a, b) >= network.size for a, b, _ in justification.marks)
        return network.puzzle.has_places and is_off_the_grid and not deduction.cell
    return supposed and technique.name == "same-row"
