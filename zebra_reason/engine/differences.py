"""Which items are known to be in different rows. The hard techniques all build on this.

Besides a cross, a tick can show it: if the Dane drinks tea, he is not the one who drinks beer, nor anyone tied to beer.
"""

from collections.abc import Iterable, Sequence
from math import inf

from zebra_reason.constraints.bits import bits, union
from zebra_reason.constraints.numbering import Pairing
from zebra_reason.engine.board import Board


def differ(board: Board, a: int, b: int) -> bool:
    return bool(_strangers(board)[a] >> b & 1)


def open_strangers(board: Board, items: Iterable[int], category: int) -> Sequence[int]:
    """The single items that differ from each of these, and that have a choice left in the category."""
    if (key := ("open", category)) not in board.memo:
        unsettled = (x for x in board.items if board.ticks[x][category] is None and board.in_grid(x, category))
        board.memo[key] = union(1 << x for x in unsettled) & board.network.singles
    found: int = board.memo[key]
    strangers = _strangers(board)
    for item in items:
        found &= strangers[item]
    return bits(found)


def differences(board: Board, pairs: Iterable[tuple[int, int]]) -> list[Pairing]:
    """The fewest marks that show each pair to differ. Items of one category need none."""
    marks: list[Pairing] = []
    for a, b in pairs:
        x, y = apart_by(board, a, b)
        marks += [m for m in ((a, x, True), (b, y, True), (x, y, False)) if not board.network.are_kin(m[0], m[1])]
    return marks


def apart_by(board: Board, a: int, b: int) -> tuple[int, int]:
    """Of two items that differ, or those that are ticked with them, the two that show it most plainly.

    Two of one category are plainer than a cross, which may itself only come with a tick.
    """
    are_kin, fewest, best = board.network.are_kin, inf, (a, b)
    for x in board.linked[a]:
        for y in board.linked[b]:
            if board.crossed[x] >> y & 1 and (marks := (x != a) + (y != b) + 1.5 * (not are_kin(x, y))) < fewest:
                fewest, best = marks, (x, y)
    return best


def _strangers(board: Board) -> list[int]:
    """For each item, a mask of those that differ from it."""
    if _strangers not in board.memo:
        found = board.crossed.copy()
        groups = {union(1 << item for item in linked): linked for linked in board.linked if len(linked) > 1}
        for linked in groups.values():
            crossed = union([found[item] for item in linked])
            for item in linked:
                found[item] = crossed
        for group in groups:
            found = [crossed | group if crossed & group else crossed for crossed in found]
        board.memo[_strangers] = found
    strangers: list[int] = board.memo[_strangers]
    return strangers
