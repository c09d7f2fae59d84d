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
    """The marks that hold in every solution: with the rows, of statements, and those that were asked about."""


def survey(
    network: Network, deadline: Deadline, asked: Iterable[tuple[int, int]] = (), given: Sequence[Pairing] = ()
) -> Survey:
    search = Search(network, network.constraints, deadline, given)
    if (first := search.first()) is None:
        return Survey([], [])
    second = search.first(unlike=first) or first
    listed, unknowns = len(network.listed), search.unknowns()
    others, seen = [second], [x | y for x, y in zip(first, second, strict=True)]
    for variable in unknowns if second != first else ():
        if seen[variable] == first[variable] and (other := search.first(seen, (variable, ~first[variable]))):
            others.append(other)
            seen = [x | y for x, y in zip(seen, other, strict=True)]
    examples = [first, *[other for other in others if other[:listed] != first[:listed]][:1]]
    forced = [marks[bits(first[x])[0]] for x, marks in unknowns.items() if seen[x] == first[x]]
    for a, b in asked:
        together = bool(first[a] & first[b])
        unmoved = all(other[x] == first[x] for other in others for x in (a, b)) and (
            len(examples) == 1 or network.puzzle.is_square
        )
        if unmoved or not Search(network, network.constraints, deadline, [*given, (a, b, not together)]).first():
            forced.append((a, b, together))
    return Survey(examples, forced)


def clash(network: Network, clues: Sequence[str], given: Sequence[str] = ()) -> list[str]:
    """Some of these contradictory clues that cannot all hold beside those `given`, none of them spare.

    This is Junker's QuickXplain.
    """

    def can_hold(ids: Sequence[str]) -> bool:
        chosen = set(ids)
        return is_possible(network, (c for c in network.constraints if c.clue in chosen))

    def needed(settled: list[str], has_grown: bool, doubtful: Sequence[str]) -> list[str]:
        if has_grown and not can_hold(settled):
            return []
        if len(doubtful) <= 1:
            return list(doubtful)
        early, late = doubtful[: len(doubtful) // 2], doubtful[len(doubtful) // 2 :]
        from_late = needed([*settled, *early], True, late)
        return needed([*settled, *from_late], bool(from_late), early) + from_late

    return needed([*given], bool(given), clues)
