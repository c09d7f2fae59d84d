"""Large groups of items that are all in different rows, gathered from clues that each part only a few of them."""

from collections.abc import Iterable

from zebra_reason.constraints.network import Constraint
from zebra_reason.constraints.numbering import Numbering

SMALLEST = 5
"""Trying cases copes with a smaller group, so it is not worth knowing."""


def cliques(constraints: Iterable[Constraint], numbering: Numbering) -> list[tuple[int, ...]]:
    """Grown greedily, one from each cross that no earlier group holds."""
    outright = (
        constraint.alternatives[0]
        for constraint in constraints
        if constraint.alternatives and len(constraint.alternatives) == 1
    )
    crosses = [(a, b) for marks in outright for a, b, together in marks if not together]
    crosses = [pair for pair in crosses if all(numbering.is_single[x] and not numbering.is_row(x) for x in pair)]
    apart: dict[int, set[int]] = {}
    for a, b in crosses:
        apart.setdefault(a, set()).add(b)
        apart.setdefault(b, set()).add(a)
    for item, others in apart.items():
        others |= {
            x for x in numbering.members(numbering.category_of[item]) if x in apart and numbering.are_apart(item, x)
        }
    groups: list[tuple[int, ...]] = []
    covered: set[tuple[int, int]] = set()
    for a, b in crosses:
        if (a, b) not in covered:
            group, fitting = [a, b], apart[a] & apart[b]
            while fitting:
                group.append(max((len(apart[item] & fitting), item) for item in fitting)[1])
                fitting &= apart[group[-1]]
            covered |= {(x, y) for x in group for y in group}
            groups.append(tuple(sorted(group)))
    return [group for group in groups if len(group) >= SMALLEST]
