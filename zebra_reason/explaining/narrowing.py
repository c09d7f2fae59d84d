"""How a person narrows one cell: by the cases that are left, and what they come to."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from zebra_reason.constraints.bits import union
from zebra_reason.constraints.network import Constraint, Network
from zebra_reason.constraints.numbering import Cell, Pairing
from zebra_reason.constraints.relation import supported
from zebra_reason.engine.clue_forms import ClueForm, form_of
from zebra_reason.engine.deduction import Options
from zebra_reason.engine.proof import Inference

_MOST_CASES = 4
"""A longer list is harder to check than the candidates one by one."""


class Narrowed(NamedTuple):
    left: int
    """The candidates that the argument leaves."""
    ruled_out: int
    """Those that go, or none where it is shorter to name those that are left."""
    bridge: Sequence[Options] = ()
    """What is left for partners whose options the reader would have to work out from where other items are."""
    cases: Sequence[Sequence[int]] | None = None
    """Instead of that, the few ways in which the clue can still hold: an option for each of its items."""


def narrowed(
    network: Network, inference: Inference, cell: Cell, marks: Sequence[Pairing], shown: Collection[Pairing]
) -> Narrowed:
    """`marks` are those that are new to the reader, who has been `shown` the others."""
    reasons, argued = inference.justification.reasons, inference.justification.argued
    comparison = next((c for c in inference.deduction.constraints if c.alternatives is None and cell in c.cells), None)
    partners = [other for other in comparison.cells if other != cell] if comparison else []
    are_placed = bool(partners) and all(any(x[2] and item in x[:2] for x in reasons) for item, _ in partners)
    left, news = network.full[cell[1]] & ~argued, union(network.bit(b) for _, b, tick in marks if not tick) or argued

    def worth_naming(ruled_out: int) -> int:
        names_the_rest = left.bit_count() < 2 or (left.bit_count() == 2 and (are_placed or ruled_out.bit_count() > 2))
        return 0 if names_the_rest else ruled_out

    if not comparison or are_placed:
        return Narrowed(left, worth_naming(news))
    slot, is_plain = comparison.cells.index(cell), form_of(comparison) is not ClueForm.OTHER
    edge, bridge = 0, []
    if reasons:
        edge = news & ~supported(comparison.relation, comparison.relation.everything)[slot] if is_plain else 0
        bridge = [
            Options(x, mask)
            for x in partners
            if (mask := left_by(network, x, reasons)) and _has_rivals(network, x, reasons)
        ]
    most = _MOST_CASES if bridge or not is_plain else 2
    cases = _cases(network, comparison, reasons) if edge or bridge or not is_plain else None
    if (
        cases is not None
        and len(in_either_order(cases) or cases) <= most
        and (cases or not (marks or inference.justification.leftovers))
        and not _is_stale(network, inference, cases, shown)
    ):
        left = union(network.bit(case[slot]) for case in cases)
        is_cross = bool(marks) and not marks[0][2]
        return Narrowed(left, news * is_cross, cases=cases)
    return Narrowed(left, worth_naming(news), bridge)


def in_either_order(cases: Sequence[Sequence[int]]) -> list[Sequence[int]]:
    """Half of them, if each is a pair that also comes the other way round. Else none."""
    pairs = {tuple(case) for case in cases}
    is_even = all(len(case) == 2 and case[::-1] in pairs for case in pairs)
    return [case for case in cases if is_even and case[0] < case[1]]


def _cases(network: Network, comparison: Constraint, reasons: Iterable[Pairing]) -> list[list[int]] | None:
    """`None` if they cannot be listed. "Houses 2 and 2" would only puzzle."""
    cases = comparison.relation.cases([left_by(network, cell, reasons) for cell in comparison.cells])
    is_one_category = len({category for _, category in comparison.cells}) == 1
    if cases is None or (is_one_category and any(len({*case}) < len(case) for case in cases)):
        return None
    firsts = [network.first[category] for _, category in comparison.cells]
    return [[first + k for first, k in zip(firsts, case, strict=True)] for case in cases]


def _is_stale(
    network: Network, inference: Inference, cases: Iterable[Sequence[int]], shown: Collection[Pairing]
) -> bool:
    """Whether the list would offer a case that the reader knows to fail, and that the step does not go on to drop."""
    cells, own = inference.deduction.constraints[0].cells, inference.deduction.cell
    masks = [
        network.full[x[1]] if x == own and inference.justification.leftovers else left_by(network, x, shown)
        for x in cells
    ]
    return any(not mask & network.bit(option) for case in cases for mask, option in zip(masks, case, strict=True))


def left_by(network: Network, cell: Cell, marks: Iterable[Pairing]) -> int:
    """The candidates of a cell that a reader sees open, given just these marks."""
    (item, category), mask = cell, network.full[cell[1]]
    for x, y, tick in marks:
        for a, option in ((x, y), (y, x)):
            if network.category_of[option] != category:
                continue
            if a == item:
                mask &= network.bit(option) if tick else ~network.bit(option)
            elif tick and network.are_kin(a, item) and network.is_exclusive((option, network.category_of[a])):
                mask &= ~network.bit(option)
    return mask


def _has_rivals(network: Network, cell: Cell, reasons: Iterable[Pairing]) -> bool:
    """Whether some of its candidates go only because other items have them."""
    own = [mark for mark in reasons if cell[0] in mark[:2]]
    return left_by(network, cell, own) != left_by(network, cell, reasons)
