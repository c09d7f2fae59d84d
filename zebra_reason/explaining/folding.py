"""Steps too slight to stand alone are folded into those that use them, which then cite their clues directly.

With houses there is no grid in which to tick "the Brit lives in the red house", so a step quotes that clue.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from zebra_reason.constraints.network import Constraint, Network
from zebra_reason.constraints.numbering import Pairing
from zebra_reason.engine.board import ordered
from zebra_reason.engine.deduction import MOST_CLUES
from zebra_reason.engine.proof import Inference
from zebra_reason.trace.model import StepKind


class Folded(NamedTuple):
    inference: Inference
    quoted: dict[Pairing, Constraint]
    """The premises that no step makes, each with the clue that states it."""
    premises: list[Pairing]
    """The others."""
    clues: tuple[str, ...]


def fold(
    network: Network, proof: Sequence[Inference], goals: Collection[Pairing], knows_outright: bool = False
) -> list[Folded]:
    """For a reader who `knows_outright` clues, those are quoted even where the grid has cells for them."""
    folded: list[Folded] = []
    slight: set[int] = set()
    levels: list[dict[Pairing, int]] = [{}]  # For each guess that stands, the inference that made each mark.
    for index, inference in enumerate(proof):
        if inference.kind is StepKind.ASSUME:
            levels.append(levels[-1].copy())
        elif inference.kind is StepKind.BACKTRACK:
            levels.pop()
        makers, quoted, premises = levels[-1], {}, inference.justification.premises
        clues = dict.fromkeys(constraint.clue for constraint in inference.deduction.constraints)
        for premise in premises:
            if (maker := makers.get(premise)) is not None and maker in slight:
                (constraint,) = proof[maker].deduction.constraints
                if len({*clues, constraint.clue}) <= MOST_CLUES:
                    quoted[premise], clues[constraint.clue] = constraint, None
                else:
                    slight.remove(maker)
        folded.append(Folded(inference, quoted, [x for x in premises if x not in quoted], (*clues,)))
        made = [ordered(mark) for mark in inference.justification.marks]
        makers |= {mark: index for mark in made if mark not in makers}
        is_slight = inference.is_outright and (knows_outright or _is_off_the_grid(network, inference))
        if is_slight and not (len(levels) == 1 and set(made) & set(goals)):
            slight.add(index)
    return [step for index, step in enumerate(folded) if index not in slight]


def moves(folded: Iterable[Folded]) -> Iterator[list[Folded]]:
    """Each step alone, but a guess with its whole story."""
    move, depth = [], 0
    for step in folded:
        move.append(step)
        depth += (step.inference.kind is StepKind.ASSUME) - (step.inference.kind is StepKind.BACKTRACK)
        if not depth:
            yield move
            move = []


def _is_off_the_grid(network: Network, inference: Inference) -> bool:
    return network.puzzle.has_places and all(
        not network.is_row(min(x[:2])) and not network.is_truth(x) for x in inference.justification.marks
    )
