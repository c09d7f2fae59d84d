"""A quick estimate of how long the refutation of each guess would be, so that the rules need tell only one."""

from collections.abc import Sequence

from zebra_reason.engine.board import Board
from zebra_reason.engine.differences import open_strangers
from zebra_reason.puzzle.network import ROWS
from zebra_reason.puzzle.relation import Relation, supported


class Scout:
    """Follows a guess breadth first, through the rows alone. Items that are ticked together count as one."""

    def __init__(self, board: Board) -> None:
        self._masks = [options[ROWS] for options in board.options]
        self.leader = leader = [board.linked(item)[0] for item in board.items]
        unplaced = [item for item in board.items if board.ticks[item][ROWS] is None]
        self._strangers = {
            item: [other for other in open_strangers(board, item, ROWS) if leader[other] == other]
            for item in unplaced
            if leader[item] == item
        }
        self._categories: dict[int, list[list[int]]] = {item: [] for item in self._strangers}
        for category in board.categories:
            members = [leader[item] for item in unplaced if item // board.size == category]
            for member in members:
                self._categories[member].append(members)
        self._clues: dict[int, list[tuple[Relation, list[int]]]] = {item: [] for item in self._strangers}
        for constraint in board.network.constraints:
            is_direct = constraint.alternatives is not None and len(constraint.alternatives) < 2
            if not is_direct and all(category == ROWS for _, category in constraint.cells):
                items = [leader[item] for item, _ in constraint.cells]
                for item in self._clues.keys() & items:
                    self._clues[item].append((constraint.relation, items))

    def clues_about(self, item: int) -> int:
        return len(self._clues[self.leader[item]])

    def steps_to_conflict(self, item: int, row: int, limit: int) -> int | None:
        """About how many steps a conflict rests on, or `None` if none is found within the limit."""
        masks, first = self._masks.copy(), self.leader[item]
        masks[first] = 1 << row
        behind = [0] * len(masks)  # For each item, the steps that narrowed it, a bit each.
        behind[first] = step = 1
        queue = [first]
        for current in queue:
            if behind[current].bit_count() + 1 >= limit:
                continue
            for other, mask, reasons, is_step in self._consequences(current, masks, behind):
                if (mask := mask & masks[other]) == masks[other]:
                    continue
                masks[other] = mask
                behind[other] |= reasons
                if is_step or not mask & (mask - 1):
                    step <<= 1
                    behind[other] |= step
                if not mask:
                    return behind[other].bit_count()
                queue.append(other)
        return None

    def _consequences(self, item: int, masks: list[int], behind: list[int]) -> Sequence[tuple[int, int, int, bool]]:
        """Each is an item, what it has left, the steps behind that, and whether it takes a step to say so."""
        mask, found = masks[item], []
        for relation, items in self._clues[item]:
            before = tuple([masks[x] for x in items])
            if (after := supported(relation, before)) != before:
                reasons = 0
                for x in items:
                    reasons |= behind[x]
                found += [
                    (x, new, reasons, True) for x, old, new in zip(items, before, after, strict=True) if new != old
                ]
        if not mask & (mask - 1):
            found += [(x, masks[x] & ~mask, behind[item], False) for x in self._strangers[item] if masks[x] & mask]
        lost = self._masks[item] & ~mask
        for members in self._categories[item]:
            once = twice = 0
            for x in members:
                twice |= once & masks[x]
                once |= masks[x]
            if lone := lost & ~twice:
                row, reasons = lone & -lone, 0
                for x in members:
                    if self._masks[x] & row:
                        reasons |= behind[x]
                holder = next((x for x in members if masks[x] & row), item)
                found.append((holder, masks[holder] & row, reasons, True))
        return found
