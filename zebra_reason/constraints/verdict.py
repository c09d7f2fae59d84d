"""What the clues force, and which of them clash, found by search alone."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from zebra_reason.constraints.bits import bits
from zebra_reason.constraints.network import Network
from zebra_reason.constraints.numbering import Pairing
from zebra_reason.constraints.search import Search, Solution, is_possible
from zebra_reason.puzzle.limits import Deadline


class Survey(NamedTuple):
    examples: list[Solution]
    """None, the only solution, or two of several."""
    forced: list[Pairing]
    """The marks that hold in every solution: each item's row, and those that were asked about."""


def survey(
    network: Network, deadline: Deadline, asked: Iterable[tuple[int, int]] = (), given: Sequence[Pairing] = ()
) -> Survey:
    search = Search(network, network.constraints, deadline, given)
    if (first := search.first()) is None:
        return Survey([], [])
    second = search.first(unlike=first) or first
    examples = [first] if second == first else [first, second]
    seen = [x | y for x, y in zip(first, second, strict=True)]
    items = range(network.size, len(network.items))
    for item in items if len(examples) > 1 else ():
        if seen[item] == first[item] and (other := search.first(seen, (item, ~first[item]))):
            seen = [x | y for x, y in zip(seen, other, strict=True)]
    forced = [(item, bits(first[item])[0], True) for item in items if seen[item] == first[item]]
    for a, b in asked:
        together = first[a] == first[b]
        unmoved = seen[a] == first[a] and seen[b] == first[b]
        if unmoved or not Search(network, network.constraints, deadline, [*given, (a, b, not together)]).first():
            forced.append((a, b, together))
    return Survey(examples, forced)


def clash(network: Network, clues: Sequence[str]) -> list[str]:
    """Some of these contradictory clues that cannot all hold, none of them spare. This is Junker's QuickXplain."""

    def can_hold(ids: Sequence[str]) -> bool:
        chosen = set(ids)
        return is_possible(network, (c for c in network.constraints if c.clue in chosen))

    def needed(settled: list[str], has_grown: bool, doubtful: Sequence[str]) -> list[str]:
        if has_grown and not can_hold(settled):
            return []
        if len(doubtful) == 1:
            return list(doubtful)
        early, late = doubtful[: len(doubtful) // 2], doubtful[len(doubtful) // 2 :]
        from_late = needed([*settled, *early], True, late)
        return needed([*settled, *from_late], bool(from_late), early) + from_late

    return needed([], False, clues)
