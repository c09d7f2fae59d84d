"""The ways in which a constraint can hold, each as some marks. Where there are too many to list, there are none."""

from itertools import product
from math import prod

from zebra_reason.constraints.formula import Formula
from zebra_reason.constraints.network import Constraint, Network
from zebra_reason.constraints.numbering import Pairing
from zebra_reason.puzzle.logic import Expression

_MOST_CASES = 1024


def by_cells(network: Network, part: Constraint) -> list[tuple[Pairing, ...]]:
    """From its table, which mostly gives each item a row."""
    cases = part.relation.table or [] if part.cells else []
    ticks = (zip(part.cells, case, strict=True) for case in cases if len(cases) <= _MOST_CASES)
    return [tuple((item, network.first[category] + k, True) for (item, category), k in case) for case in ticks]


def by_slots(network: Network, logic: Expression) -> list[tuple[Pairing, ...]]:
    formula = Formula(network, logic)
    answers = [[*enumerate(network.answers(slot))] for slot in formula.slots]
    found = []
    for case in product(*answers) if prod(map(len, answers)) <= _MOST_CASES else ():
        network.deadline.check()
        if formula.truth({slot: 1 << k for slot, (k, _) in zip(formula.slots, case, strict=True)}):
            crossed = {frozenset(cross[:2]) for _, mark in case if mark[2] for cross in network.brought(mark)}
            found += [tuple(mark for _, mark in case)] * all(not x[2] or {*x[:2]} not in crossed for _, x in case)
    return found
