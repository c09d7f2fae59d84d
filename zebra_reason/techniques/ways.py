"""One way in which a clue can hold, and what on the board rules it out."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from zebra_reason.constraints.alternatives import Alternatives
from zebra_reason.constraints.bits import bits
from zebra_reason.constraints.numbering import Cell, Pairing
from zebra_reason.engine.board import Board, ordered
from zebra_reason.engine.deduction import Rival


class Way(NamedTuple):
    """One alternative: what it states, and all that this means for the clue's own items."""

    stated: tuple[Pairing, ...]
    implied: tuple[Pairing, ...]
    crossed: tuple[tuple[Cell, int], ...]
    """The cells in which it crosses out several candidates, as "a girl has the cat" does, with their masks."""

    def related(self, item: int, together: bool) -> list[int]:
        return [a + b - item for a, b, tick in self.implied if item in (a, b) and tick == together]


@lru_cache(maxsize=4096)
def _way(stated: tuple[Pairing, ...], size: int) -> Way | None:
    """`None` if the alternative contradicts itself."""
    groups = {item: {item} for mark in stated for item in mark[:2]}
    for a, b, together in stated:
        if together:
            merged = groups[a] | groups[b]
            groups |= dict.fromkeys(merged, merged)
    crossed = [(a, b) for a, b, together in stated if not together]
    crossed += [(a, b) for a, b in combinations(groups, 2) if a // size == b // size]
    if any(b in groups[a] for a, b in crossed):
        return None
    marks = [(a, b, True) for a, b in combinations(groups, 2) if b in groups[a]]
    marks += [(x, y, False) for a, b in crossed for x in sorted(groups[a]) for y in sorted(groups[b])]
    implied = [mark for mark in (*stated, *marks) if mark[0] // size != mark[1] // size]
    cells: dict[Cell, int] = {}
    for a, b, together in stated:
        cells[a, b // size] = cells.get((a, b // size), 0) | (not together) << b % size
    several = tuple((cell, mask) for cell, mask in cells.items() if mask.bit_count() > 1)
    return Way(stated, tuple({ordered(mark): None for mark in implied}), several)


def ways_of(board: Board, alternatives: Alternatives | None) -> list[Way]:
    return [way for stated in alternatives or [] if (way := _way(stated, board.size))]


def is_open(board: Board, way: Way) -> bool:
    return not any(map(board.refutes, way.implied))


def rivals_against(board: Board, way: Way) -> list[Rival]:
    """The cases of a way that has been ruled out, or none while it is open."""
    if not is_open(board, way):
        return [way.implied]
    for (item, category), mask in way.crossed:
        if not board.options[item][category] & ~mask:
            return [[(item, category * board.size + k, True)] for k in bits(board.network.full & ~mask)]
    return []
