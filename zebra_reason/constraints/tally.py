"""A clue that counts true statements, in the marks by which each of them would hold or fail."""

from typing import NamedTuple

from zebra_reason.constraints.alternatives import Alternatives, alternatives
from zebra_reason.constraints.numbering import Cell, Numbering
from zebra_reason.puzzle.logic import Expression, Operation
from zebra_reason.puzzle.shapes import as_count

_MOST_CASES = 400


class Side(NamedTuple):
    """The `ways` in which a condition holds, or fails. For a comparison they are cases, with a tick for each cell."""

    ways: Alternatives
    cells: tuple[Cell, ...] = ()


class Tally(NamedTuple):
    """Each condition is a pair of sides, indexed by its truth. At `least` and at `most` so many hold."""

    conditions: list[tuple[Side, Side]]
    least: int
    most: int


def tally(numbering: Numbering, logic: Expression) -> Tally | None:
    """`None` unless it is a count, and marks can settle each of its conditions."""
    if (count := as_count(logic)) is None or not count.allowed:
        return None
    conditions = []
    for condition in count.conditions:
        fails, holds = _side(numbering, Operation("not", (condition,))), _side(numbering, condition)
        if fails is None or holds is None:
            return None
        conditions.append((fails, holds))
    return Tally(conditions, count.allowed[0], count.allowed[-1])


def _side(numbering: Numbering, logic: Expression) -> Side | None:
    if (ways := alternatives(numbering, logic)) is not None:
        return Side(ways)
    cells, relation = numbering.tabulate(logic)
    if relation.table is None or len(relation.table) > _MOST_CASES:
        return None
    firsts = [(item, numbering.first[category]) for item, category in cells]
    cases = [tuple((x, first + k, True) for (x, first), k in zip(firsts, case, strict=True)) for case in relation.table]
    return Side(cases, cells)
