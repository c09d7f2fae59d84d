"""What the techniques for formulas share: from a way of narrowing some slots to a deduction that cites little."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeAlias

from zebra_reason.constraints.bits import bits, union
from zebra_reason.constraints.formula import Formula, Known
from zebra_reason.constraints.network import Constraint, Network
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
        is_a_range = network.is_a_number(slot)
        for spare in dict.fromkeys(
            [gone, *(_stretches(gone, known[slot]) if is_a_range else (1 << k for k in bits(gone)))]
        ):
            if spare & ~needed[slot] and follows(needed | {slot: needed[slot] | spare}):
                needed[slot] |= spare
    rivals = [
        [answer] for slot, left in needed.items() for k, answer in enumerate(network.answers(slot)) if not left >> k & 1
    ]
    if after is None or (found := narrowed(needed)) is None:
        return Glance([], [*rivals], needed)
    # Of a number, all that follows is said at once: the steps that had found some of it may be trimmed.
    marks = [x for x in network.marks(needed, found) if not board.stands(x) or network.is_in_a_range(x[1])]
    return Glance(marks, [*rivals], needed)


def _stretches(gone: int, left: int) -> list[int]:
    """Of the numbers that are gone: the gaps among those that are left, those below them, and those above."""
    below, up_to = (left & -left) - 1, (1 << left.bit_length()) - 1
    return [] if left.bit_count() == 1 else [gone & up_to & ~below, gone & below, gone & ~up_to]


def either(cases: Iterable[Known | None]) -> dict[Slot, int] | None:
    """What is left in one case or another."""
    left = [case for case in cases if case is not None]
    return {slot: union(case[slot] for case in left) for slot in left[0]} if left else None


def formula_of(constraint: Constraint) -> Formula:
    assert constraint.formula
    return constraint.formula


def has_room(network: Network, slots: Sequence[Slot], case: Known) -> bool:
    """Whether no two items of one category get the same option where only one may."""
    ticks = [network.answers(slot)[bits(case[slot])[0]] for slot in slots]
    cells = [(b, network.category_of[a]) for a, b, _ in ticks]
    return not any(cells.count(cell) > 1 and network.is_exclusive(cell) for cell in cells)
