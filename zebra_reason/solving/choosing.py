"""Choosing the proof: the engine is run again under other plans, and the proof that is easiest to read is kept.

The budget is counted in firings and not in seconds, so the same puzzle always gets the same proof.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from zebra_reason.constraints.network import Network
from zebra_reason.constraints.numbering import ROWS, Pairing, Slot
from zebra_reason.engine.board import Board, ordered
from zebra_reason.engine.cases import Cases
from zebra_reason.engine.deduction import WHAT_IF
from zebra_reason.engine.machine import Engine
from zebra_reason.engine.plans import OutOfWork, Plan
from zebra_reason.engine.premises import source
from zebra_reason.engine.proof import Inference, prove
from zebra_reason.puzzle.quotas import ONE
from zebra_reason.solving.effort import effort, of_one
from zebra_reason.trace.model import Grade, StepKind, hardest

_MOST_SPLITS = 6
_BOOKKEEPING = ("last-option", "same-row")
"""The harder rules count on the ticks of these having been made."""
_WIDE, _MIDDLING, _NARROW = 25_000, 12_000, 2_000
"""Budgets."""
_SMALL = 30
"""In items."""


class _Found(NamedTuple):
    cost: float
    engine: Engine
    proof: Sequence[Inference]


def easiest(
    first: Engine, run: Callable[[Plan], Engine], goals: Sequence[Pairing], truths: Sequence[Pairing], budget: int = 0
) -> Engine:
    """Of the `first` engine and those that can be `run` within the budget, each of which has reached the goals.

    No other proof has a harder grade than the first, and only a tree of cases may nest its guesses deeper.
    """
    best = _judged(first, goals)
    splits = _natural_splits(first, goals) if _grade(best.proof) is Grade.EXPERT else []
    grade, tried, budget = _grade(best.proof), {first.plan}, budget or _budget(best)
    tree = (
        Cases(first.board.network, truths, goals)
        if splits and (budget == _WIDE or not goals or first.board.network.puzzle.choices)
        else None
    )
    openings = [Plan(breadth_first=True), *(Plan(split=slot) for slot in splits)]
    openings[:0] = [Plan(tree=tree), *(Plan(split=slot, tree=tree) for slot in splits[:2])] if tree else []
    while budget > best.engine.work // 2:
        fresh = (plan for plan in (*openings, *_neighbours(best)) if plan not in tried)
        if (plan := next(fresh, None)) is None:
            break
        tried.add(plan)
        allowed = min(budget, 2 * first.work + 50)
        try:
            found = _judged(run(plan._replace(grade=grade, most_work=allowed)), goals)
        except OutOfWork as stop:
            budget -= stop.work
            continue
        budget -= found.engine.work
        found.engine.plan = plan
        is_too_deep = not tree and _depth(found.proof) > _depth(best.proof)
        best = found if found.cost < best.cost and not is_too_deep else best
    return best.engine


def is_worth_a_search(network: Network) -> bool:
    """To fill a whole plain grid, the first proof is nearly always as good as any. A question can have a short cut."""
    return _is_irregular(network) or (bool(network.puzzle.questions) and len(network.listed) <= _SMALL)


def _is_irregular(network: Network) -> bool:
    return not network.puzzle.is_square or network.puzzle.read_by is not None


def _budget(first: _Found) -> int:
    network = first.engine.board.network
    if network.puzzle.choices:  # The questions will take most of the time.
        return _NARROW
    if _is_irregular(network):
        return _WIDE if len(network.listed) <= _SMALL else _NARROW
    return _MIDDLING if _grade(first.proof) is Grade.EXPERT else _NARROW


def _judged(engine: Engine, goals: Sequence[Pairing]) -> _Found:
    proof = prove(engine.board, [source(engine.board, goal) for goal in goals]).inferences
    return _Found(effort(proof), engine, proof)


def _depth(proof: Sequence[Inference]) -> int:
    return max(accumulate((x.kind is StepKind.ASSUME) - (x.kind is StepKind.BACKTRACK) for x in proof), default=0)


def _grade(proof: Sequence[Inference]) -> Grade:
    return hardest(inference.technique.grade for inference in proof)


def _neighbours(best: _Found) -> Iterator[Plan]:
    """Plans that do without one more step than the best does."""
    plan = best.engine.plan
    steps = [x for x in best.proof if x.justification.marks and not x.is_outright and x.kind is not StepKind.BACKTRACK]
    for step in sorted(steps, key=lambda step: (step.technique is not WHAT_IF, -of_one(step))):
        if step.technique.name not in _BOOKKEEPING or not any(tick for _, _, tick in step.justification.marks):
            yield plan._replace(shunned=plan.shunned | {(step.technique, ordered(step.justification.marks[0]))})


def _natural_splits(first: Engine, goals: Sequence[Pairing]) -> list[Slot]:
    """What is asked, who is lying, and the cells that have fewest options when the rules first stall."""
    network, log = first.board.network, first.board.log
    stall = next((when for when, entry in enumerate(log) if entry.technique is WHAT_IF), len(log))
    board = Board(network)
    for mark in (mark for mark, when in first.board.made.items() if when < stall):
        board.add(mark)
    cells = [(x, c) for x in network.listed for c in board.categories if ROWS in (c, network.category_of[x])]
    left = board.known(Slot(*cell) for cell in cells if network.quota(cell) == ONE)
    few = sorted((slot for slot, mask in left.items() if mask.bit_count() > 1), key=lambda x: left[x].bit_count())
    asked = [network.slot(*goal[:2]) for goal in goals if len(goals) <= 2]
    return [*dict.fromkeys([*asked, *[*network.meanings][:_MOST_SPLITS], *few[:_MOST_SPLITS]])]
