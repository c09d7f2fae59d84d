"""A quick estimate of how each guess would be refuted, and of what that would open, to spare the rules the work."""

from collections.abc import Iterable
from math import inf, log, prod
from typing import NamedTuple

from zebra_reason.engine.board import Board
from zebra_reason.engine.differences import open_strangers
from zebra_reason.puzzle.numbering import ROWS
from zebra_reason.puzzle.relation import Relation, supported


class Route(NamedTuple):
    """About how many steps lead to a conflict, and a mask of the items that they are about."""

    steps: int
    items: int


def _unknown(masks: Iterable[int]) -> float:
    """How much is yet to be found out. Going from two options to one counts for more than from six to five."""
    return log(prod(mask.bit_count() for mask in masks))


class Scout:
    """Follows a guess breadth first, through the rows alone. Items that are ticked together count as one."""

    def __init__(self, board: Board) -> None:
        self._masks = [options[ROWS] for options in board.options]
        self.leader = leader = [board.linked(item)[0] for item in board.items]
        unplaced = [item for item in board.items if board.ticks[item][ROWS] is None]
        leaders = [item for item in unplaced if leader[item] == item]
        self._unknown = _unknown(self._masks[item] for item in leaders)
        self._strangers = {a: [b for b in open_strangers(board, a, ROWS) if leader[b] == b] for a in leaders}
        self._categories: dict[int, list[list[int]]] = {item: [] for item in leaders}
        self._clues: dict[int, list[tuple[Relation, list[int]]]] = {item: [] for item in leaders}
        self._itself = [0] * len(leader)
        for item in board.items:
            self._itself[leader[item]] |= 1 << item
        for category in board.categories:
            members = [leader[item] for item in unplaced if item // board.size == category]
            for member in members:
                self._categories[member].append(members)
        for constraint in board.network.constraints:
            is_direct = constraint.alternatives is not None and len(constraint.alternatives) < 2
            if not is_direct and all(category == ROWS for _, category in constraint.cells):
                items = [leader[item] for item, _ in constraint.cells]
                open_items = self._clues.keys() & items
                for item in open_items if len(open_items) > 1 else ():
                    self._clues[item].append((constraint.relation, items))

    def clues_about(self, item: int) -> int:
        return len(self._clues[self.leader[item]])

    def route(self, item: int, row: int, limit: float) -> Route | None:
        """The first conflict that is met with the item in this row. It does not look past `limit` steps."""
        return self._spread(self._masks.copy(), item, 1 << row, limit)

    def opening(self, item: int, row: int) -> float:
        """The share of what is still unknown that would follow from crossing out this row."""
        masks = self._masks.copy()
        if self._spread(masks, item, masks[item] & ~(1 << row), inf):
            return 1
        return 1 - _unknown(masks[item] for item in self._clues) / self._unknown

    def _spread(self, masks: list[int], item: int, keep: int, limit: float) -> Route | None:
        """Narrow the masks by all that follows from narrowing one item. This loop is the engine's hottest."""
        start, first, count = self._masks, self.leader[item], len(self._masks)
        # What each item's narrowing rests on: a bit for each item involved, and above those a bit for each step.
        behind = self._itself.copy()
        step = 1 << count
        masks[first], behind[first] = keep, behind[first] | step
        queue = [first]
        for current in queue:
            mask, reasons = masks[current], behind[current]
            if (reasons >> count).bit_count() >= limit:
                continue
            found = []  # An item, what it may keep, why, and whether it takes a step to say so.
            for relation, items in self._clues[current]:
                before = (masks[items[0]], masks[items[1]]) if len(items) == 2 else tuple([masks[x] for x in items])
                if (after := supported(relation, before)) != before:
                    why = 0
                    for other in items:
                        why |= behind[other]
                    found += [(other, keep, why, True) for other, keep in zip(items, after, strict=True)]
            if not mask & (mask - 1):
                found += [(other, ~mask, reasons, False) for other in self._strangers[current] if masks[other] & mask]
            for members in self._categories[current]:
                once = twice = 0
                for other in members:
                    twice |= once & masks[other]
                    once |= masks[other]
                if lone := start[current] & ~mask & ~twice:  # A row has one item of the category left, or none.
                    lone, why, holder = lone & -lone, 0, current
                    for other in members:
                        if start[other] & lone:
                            why |= behind[other]
                            holder = other if masks[other] & lone else holder
                    found.append((holder, lone, why, True))
            for other, keep, why, is_step in found:
                if masks[other] & ~keep:
                    masks[other] = left = masks[other] & keep
                    if is_step or not left & (left - 1):
                        step <<= 1
                        why |= step
                    behind[other] |= why
                    if not left:
                        return Route((behind[other] >> count).bit_count(), behind[other] & ((1 << count) - 1))
                    queue.append(other)
        return None
