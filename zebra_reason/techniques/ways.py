"""One way in which a clue can hold, and what on the board rules it out."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from zebra_reason.constraints.alternatives import Alternatives
from zebra_reason.constraints.numbering import Cell, Numbering, Pairing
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
def _way(stated: tuple[Pairing, ...], numbering: Numbering) -> Way | None:
    """`None` if the alternative contradicts itself."""
    groups = {item: {item} for mark in stated for item in mark[:2]}
    for a, b, together in stated:
        if together:
            merged = groups[a] | groups[b]
            groups |= dict.fromkeys(merged, merged)
    crossed = [(a, b) for a, b, together in stated if not together]
    crossed += [(a, b) for a, b in combinations(groups, 2) if numbering.are_apart(a, b)]
    if any(b in groups[a] for a, b in crossed):
        return None
    marks = [(a, b, True) for a, b in combinations(groups, 2) if b in groups[a]]
    marks += [(x, y, False) for a, b in crossed for x in sorted(groups[a]) for y in sorted(groups[b])]
    implied = [mark for mark in (*stated, *marks) if not numbering.are_kin(*mark[:2])]
    cells: dict[Cell, int] = {}
    for a, b, together in stated:
        cell = a, numbering.category_of[b]
        cells[cell] = cells.get(cell, 0) | (not together) * numbering.bit(b)
    several = tuple(
        (cell, mask) for cell, mask in cells.items() if mask.bit_count() > 1 and numbering.is_one_to_one[cell[1]]
    )
    return Way(stated, tuple({ordered(mark): None for mark in implied}), several)


def ways_of(numbering: Numbering, alternatives: Alternatives | None) -> list[Way]:
    return [way for stated in alternatives or [] if (way := _way(stated, numbering))]


def is_open(board: Board, way: Way) -> bool:
    return not any(map(board.refutes, way.implied))


def rivals_against(board: Board, way: Way) -> list[Rival]:
    """The cases of a way that has been ruled out, or none while it is open."""
    if not is_open(board, way):
        return [way.implied]
    for (item, category), mask in way.crossed:
        if not board.options[item][category] & ~mask:
            return [
                [(item, option, True)] for option in board.network.among(category, board.network.full[category] & ~mask)
            ]
    return []
