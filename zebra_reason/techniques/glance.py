"""What the techniques for formulas share: from a way of narrowing some slots to a deduction that cites little."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeAlias

from zebra_reason.constraints.bits import bits, union
from zebra_reason.constraints.formula import Formula, Known
from zebra_reason.constraints.network import Constraint
from zebra_reason.constraints.numbering import Pairing, Slot
from zebra_reason.engine.board import Board
from zebra_reason.engine.deduction import Rival

Narrower: TypeAlias = Callable[[Known], Known | None]
"""From the answers that are left to those that may stay, or to `None` for a conflict."""


class Glance(NamedTuple):
    """The `marks` follow once the `rivals` are ruled out, which leaves what is `known`. No marks is a conflict."""

    marks: list[Pairing]
    rivals: list[Rival]
    known: Known


def glance(board: Board, slots: Iterable[Slot], narrowed: Narrower) -> Glance | None:
    """`None` if nothing new follows."""
    network, known = board.network, board.known(slots)
    if not all(known.values()) or (after := narrowed(known)) == known:
        return None
    target = next(slot for slot in known if after[slot] != known[slot]) if after else None

    def follows(trial: Known) -> bool:
        network.deadline.check()
        found = narrowed(trial)
        if target is None or after is None:
            return found is None
        return found is not None and not found[target] & known[target] & ~after[target]

    needed = dict(known)
    for slot in sorted(known, key=lambda slot: slot != target):
        gone = network.unanswered(slot) & ~known[slot]
        for spare in dict.fromkeys([gone, *(1 << k for k in bits(gone))]):
            if spare & ~needed[slot] and follows(needed | {slot: needed[slot] | spare}):
                needed[slot] |= spare
    rivals = [
        [answer] for slot, left in needed.items() for k, answer in enumerate(network.answers(slot)) if not left >> k & 1
    ]
    if after is None or (found := narrowed(needed)) is None:
        return Glance([], [*rivals], needed)
    marks = [mark for mark in network.marks(needed, found) if not board.stands(mark)]
    return Glance(marks, [*rivals], needed)


def either(cases: Iterable[Known | None]) -> dict[Slot, int] | None:
    """What is left in one case or another."""
    left = [case for case in cases if case is not None]
    return {slot: union(case[slot] for case in left) for slot in left[0]} if left else None


def formula_of(constraint: Constraint) -> Formula:
    assert constraint.formula
    return constraint.formula
