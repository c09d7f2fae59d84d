"""The engine sees at a glance that a clue cannot hold. A reader needs the two halves of that glance: what the clue
says of one thing, given the others, and what else is known of that thing.
"""

from collections.abc import Mapping
from typing import NamedTuple

from zebra_reason.constraints.bits import bits, union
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
        facts = {x: use for x, use in uses.items() if _is_a_fact(network, formula, slot, x, use)}
        after = formula.narrowed({other: _left(network, other, [*facts]) for other in formula.slots})
        if not after or after[slot] == network.unanswered(slot) or after[slot].bit_count() > _MOST_OPTIONS:
            continue
        struck = {x: after[slot] & ~_left(network, slot, [x]) for x in uses if x not in facts}
        if any(struck.values()) and (after[slot] & ~union(struck.values())).bit_count() < 2:
            leftovers = {x: network.answers(slot)[bits(mask)[0]] for x, mask in struck.items() if mask}
            return Unfolded(slot, after[slot], facts, leftovers)
    return None


def _is_a_fact(network: Network, formula: Formula, slot: Slot, premise: Pairing, use: Pairing) -> bool:
    """Whether it is about another of the clue's slots, and not just about what is left for this one."""
    a, b, _ = premise
    own = [x for x in formula.slots if any({*answer[:2]} == {a, b} for answer in network.answers(x))]
    return slot not in own and (bool(own) or network.slot(*use[:2]) != slot)


def _left(network: Network, slot: Slot, marks: list[Pairing]) -> int:
    standing = {(frozenset(x[:2]), x[2]) for mark in marks for x in (mark, *(network.brought(mark) if mark[2] else ()))}
    answers = enumerate(network.answers(slot))
    return sum(1 << k for k, (a, b, together) in answers if (frozenset((a, b)), not together) not in standing)
