"""The thoughts by which a person narrows one cell: the edge, where the partners can be, and what is left."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from zebra_reason.engine.deduction import Options
from zebra_reason.engine.facts import Form, form_of
from zebra_reason.engine.proof import Inference
from zebra_reason.puzzle.bits import union
from zebra_reason.puzzle.network import Network
from zebra_reason.puzzle.numbering import Cell, Pairing
from zebra_reason.puzzle.relation import supported


class Thoughts(NamedTuple):
    partners: list[int]
    """The other items of a clue that compares."""
    edge: int
    """The candidates that the clue rules out on an empty grid, where that needs saying."""
    bridge: list[Options]
    """What is left for partners whose options the reader would have to work out from where other items are."""
    ruled_out: int
    """The other candidates that go, or none where it is shorter to name those that are left."""


def thoughts(network: Network, inference: Inference, cell: Cell, marks: Sequence[Pairing]) -> Thoughts:
    """`marks` are those that are new to the reader."""
    reasons, argued = inference.justification.reasons, inference.justification.argued
    comparison = next((c for c in inference.deduction.constraints if c.alternatives is None), None)
    partners = [item for item, _ in comparison.cells if item != cell[0]] if comparison else []
    are_placed = bool(partners) and all(any(mark[2] and item in mark[:2] for mark in reasons) for item in partners)
    news = union(1 << b % network.size for _, b, together in marks if not together) or argued
    edge, bridge = 0, []
    if comparison and reasons and form_of(comparison) is not Form.OTHER:
        possible = supported(comparison.relation, comparison.relation.everything)[comparison.cells.index(cell)]
        edge = 0 if are_placed else news & ~possible
        cells = [(partner, cell[1]) for partner in partners]
        bridge = [Options(other, mask) for other in cells if (mask := _left_by_others(network, other, reasons))]
    ruled_out, left = news & ~edge, network.size - argued.bit_count()
    names_the_rest = left < 2 or (left == 2 and (are_placed or ruled_out.bit_count() > 2))
    return Thoughts(partners, edge, bridge, 0 if names_the_rest else ruled_out)


def _left_by_others(network: Network, cell: Cell, reasons: Iterable[Pairing]) -> int:
    (item, category), size = cell, network.size
    sides = [(a, b % size, tick) for x, y, tick in reasons for a, b in ((x, y), (y, x)) if b // size == category]
    taken = union(1 << k for a, k, tick in sides if tick and a != item and a // size == item // size)
    crossed = union(1 << k for a, k, tick in sides if a == item and not tick)
    is_placed = any(tick and a == item for a, _, tick in sides)
    return network.full & ~taken & ~crossed if taken and not is_placed else 0
