"""Which items are known to be in different rows. The hard techniques all build on this.

Besides a cross, a tick can show it: if the Dane drinks tea, he is not the one who drinks beer, nor anyone tied to beer.
"""

from collections.abc import Iterable

from zebra_reason.engine.board import Board
from zebra_reason.puzzle.bits import union
from zebra_reason.puzzle.numbering import Pairing


def differ(board: Board, a: int, b: int) -> bool:
    return bool(_strangers(board, a) >> b & 1)


def open_strangers(board: Board, item: int, category: int) -> list[int]:
    """The items that differ from this one, and that have a choice left in the category."""
    memo, unsettled, key = board.memo, ("open", category), ("open", category, item)
    if key not in memo:
        if unsettled not in memo:
            memo[unsettled] = [
                x for x in board.items if board.ticks[x][category] is None and board.in_grid(x, category)
            ]
        strangers = _strangers(board, item)
        memo[key] = [other for other in memo[unsettled] if strangers >> other & 1]
    found: list[int] = memo[key]
    return found


def differences(board: Board, pairs: Iterable[tuple[int, int]]) -> list[Pairing]:
    """The fewest marks that show each pair to differ. Items of one category need none."""
    marks: list[Pairing] = []
    for a, b in pairs:
        ways = (
            [
                mark
                for mark in ((a, x, True), (b, y, True), (x, y, False))
                if mark[0] // board.size != mark[1] // board.size
            ]
            for x in board.linked(a)
            for y in board.linked(b)
            if board.apart(x, y)
        )
        marks = marks + min(ways, key=len)
    return marks


def _strangers(board: Board, item: int) -> int:
    """A mask over all items."""
    if "strangers" not in board.memo:
        board.memo["strangers"] = {}
        groups = {tuple(linked) for x in board.items if len(linked := board.linked(x)) > 1}
        board.memo["groups"] = [union(1 << x for x in group) for group in groups]
    known: dict[int, int] = board.memo["strangers"]
    if item not in known:
        full, crossed = board.network.full, 0
        for partner in board.linked(item):
            for category, mask in enumerate(board.options[partner]):
                crossed |= (full & ~mask) << category * board.size
        known[item] = crossed | union(group for group in board.memo["groups"] if group & crossed)
    return known[item]
