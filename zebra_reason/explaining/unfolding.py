"""The engine sees at a glance that a clue cannot hold. A reader needs the two halves of that glance: what the clue
says of one thing, given the others, and what else is known of that thing.
"""

from collections.abc import Mapping
from typing import NamedTuple

from zebra_reason.constraints.formula import Formula
from zebra_reason.constraints.network import Network
from zebra_reason.constraints.numbering import Pairing, Slot

_MOST_OPTIONS = 3


class Unfolded(NamedTuple):
    """From the `facts`, the clue allows only some answers to the `slot`. The `leftovers` rule out some of those."""

    slot: Slot
    allowed: int
    facts: dict[Pairing, Pairing]
    leftovers: dict[Pairing, Pairing]


def unfolded(network: Network, formula: Formula, uses: Mapping[Pairing, Pairing], slots: list[Slot]) -> Unfolded | None:
    """For the first of the `slots` of which the clue says something short."""
    for slot in slots:
        own = {premise: use for premise, use in uses.items() if network.slot(*use[:2]) == slot}
        facts = {premise: use for premise, use in uses.items() if premise not in own}
        after = formula.narrowed({other: _left(network, other, [*facts]) for other in formula.slots})
        if own and after and after[slot] != network.unanswered(slot) and after[slot].bit_count() <= _MOST_OPTIONS:
            remaining = after[slot] & _left(network, slot, [*own])
            if remaining.bit_count() < 2:
                leftovers = {x: use for x, use in own.items() if after[slot] & ~_left(network, slot, [x])}
                return Unfolded(slot, after[slot], facts, leftovers)
    return None


def _left(network: Network, slot: Slot, marks: list[Pairing]) -> int:
    standing = {(frozenset(x[:2]), x[2]) for mark in marks for x in (mark, *(network.brought(mark) if mark[2] else ()))}
    answers = enumerate(network.answers(slot))
    return sum(1 << k for k, (a, b, together) in answers if (frozenset((a, b)), not together) not in standing)
