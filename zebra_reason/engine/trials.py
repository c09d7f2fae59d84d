"""Trials: put an item in a place, and narrow bare masks by what follows, with no facts and no record.

A hard technique takes one look ahead. The choice of a guess follows the same trial on, to a conflict.
"""

from collections.abc import Callable, Iterable
from heapq import heappop, heappush
from itertools import groupby
from math import inf, log, prod
from typing import NamedTuple

from zebra_reason.constraints.bits import bits, union
from zebra_reason.constraints.relation import Relation, supported
from zebra_reason.engine.board import Board
from zebra_reason.engine.differences import apart_by, open_strangers


class Conflict(NamedTuple):
    """About how many steps lead to it, and a mask of the items that they are about."""

    steps: int
    items: int


class Trial(NamedTuple):
    left: list[int]
    """The candidates that each leader has left."""
    conflict: Conflict | None


class _Ties(NamedTuple):
    """What passes a leader's narrowing on to other leaders. With each comes a mask of the items that it names."""

    pairs: list[tuple[int, Callable[[int], int], int]]
    """Clues about one other, with what they allow it."""
    wider: list[tuple[list[int], Relation, int]]
    strangers: list[int]
    categories: list[dict[int, int]]


def trials(board: Board, category: int) -> "Trials":
    if (Trials, category) not in board.memo:
        board.memo[Trials, category] = Trials(board, category)
    found: Trials = board.memo[Trials, category]
    return found


class Trials:
    """The trials of one category's places on a stalled board. Items that are ticked together go by their `leader`."""

    def __init__(self, board: Board, category: int) -> None:
        self._board, network = board, board.network
        self.masks = [options[category] for options in board.options]
        self.leader = leader = [linked[0] for linked in board.linked]
        unplaced = [item for item in board.items if board.ticks[item][category] is None and network.is_single[item]]
        self._ties = {item: _Ties([], [], [], []) for item in map(leader.__getitem__, unplaced)}
        for item, ties in self._ties.items():
            ties.strangers.extend(
                [other for other in open_strangers(board, [item], category) if leader[other] == other]
            )
        for own, items in groupby(unplaced, network.category_of.__getitem__):
            members = {leader[item]: 1 << item for item in items if network.is_one_to_one[own]}
            for member in members:
                self._ties[member].categories.append(members)
        for constraint in board.network.constraints:
            is_direct = constraint.alternatives is not None and len(constraint.alternatives) < 2
            if not is_direct and all(each == category for _, each in constraint.cells):
                self._tie(constraint.relation, [item for item, _ in constraint.cells])
        self._unknown = _unknown(map(self.masks.__getitem__, self._ties))
        self._contrasts: dict[tuple[int, int], tuple[int, bool]] = {}

    def _tie(self, relation: Relation, items: list[int]) -> None:
        leaders = [self.leader[item] for item in items]
        if len(unplaced := self._ties.keys() & leaders) > 1:
            named = union(1 << item for item in items if self.leader[item] in unplaced)
            for item in unplaced:
                if len(items) == 2:
                    slot = leaders.index(item)
                    self._ties[item].pairs.append((leaders[1 - slot], relation.across[slot], named))
                else:
                    self._ties[item].wider.append((leaders, relation, named))

    def clues_about(self, item: int) -> int:
        ties = self._ties[self.leader[item]]
        return len(ties.pairs) + len(ties.wider)

    def glance(self, item: int, place: int) -> list[int]:
        """What each item has left by this one's own clues alone, and because no other can have its place."""
        masks, first = self.masks.copy(), self.leader[item]
        masks[first] &= 1 << place
        for other, keep, _, _ in self._by_clues(first, masks, [0] * len(masks)):
            masks[other] &= keep
        for other in self._ties[first].strangers:
            masks[other] &= ~(1 << place)
        return [*map(masks.__getitem__, self.leader)]

    def follow(self, item: int, place: int, limit: float = inf) -> Trial:
        """By the shortest ways to the first conflict, and no further than `limit` steps."""
        return self._spread(item, 1 << place, limit)

    def opening(self, item: int, place: int) -> float:
        """The share of what is still unknown that would follow from crossing out this place."""
        left, conflict = self._spread(item, ~(1 << place), inf)
        return 1 if conflict else 1 - _unknown(map(left.__getitem__, self._ties)) / self._unknown

    def _spread(self, item: int, keep: int, limit: float) -> Trial:
        """Narrow the masks by what follows from narrowing one item. This loop is the engine's hottest."""
        start, first, count = self.masks, self.leader[item], len(self.masks)
        masks, seen = start.copy(), start.copy()
        # What each leader's narrowing rests on: a bit for each item involved, and above those a bit for each step.
        behind, step, queue = [0] * count, 1 << count, [(0, first)]
        masks[first], behind[first] = start[first] & keep, step
        while queue:
            _, current = heappop(queue)
            mask, reasons = masks[current], behind[current]
            if not (lost := seen[current] & ~mask) or (reasons >> count).bit_count() >= limit:
                continue
            seen[current] = mask
            _, _, strangers, categories = self._ties[current]
            found = self._by_clues(current, masks, behind)
            for other in () if mask & (mask - 1) else strangers:
                if masks[other] & mask:
                    why, is_step = self._contrasts.get((current, other)) or self._contrast(current, other)
                    found.append((other, ~mask, why | reasons, is_step))
            for members in categories:
                once = twice = 0
                for other in members:
                    twice |= once & masks[other]
                    once |= masks[other]
                for place in bits(lost & ~twice):  # It has one item of the category left, or none.
                    why, holder = 0, current
                    for other, named in members.items():
                        if start[other] >> place & 1:
                            why |= behind[other] | named
                            holder = other if masks[other] >> place & 1 else holder
                    found.append((holder, 1 << place, why, True))
            for other, keep, why, is_step in found:
                if masks[other] & ~keep:
                    masks[other] = left = masks[other] & keep
                    if is_step or not left & (left - 1):
                        step <<= 1
                        why |= step
                    behind[other] = why = behind[other] | why
                    if not left:
                        return Trial(masks, self._conflict(*divmod(why, 1 << count)))
                    heappush(queue, (why.bit_count(), other))
        return Trial(masks, None)

    def _by_clues(self, leader: int, masks: list[int], behind: list[int]) -> list[tuple[int, int, int, bool]]:
        """Each leader that this one's clues narrow, what it may keep, why, and that it takes a step to say so."""
        (pairs, wider, _, _), found = self._ties[leader], []
        for other, allowed, why in pairs:
            if masks[other] & ~(keep := allowed(masks[leader])):
                found.append((other, keep, why | behind[leader], True))
        for others, relation, why in wider:
            if (after := supported(relation, before := tuple([masks[x] for x in others]))) != before:
                why |= union([behind[x] for x in others])
                found += [(other, keep, why, True) for other, keep in zip(others, after, strict=True)]
        return found

    def _conflict(self, steps: int, items: int) -> Conflict:
        """It takes a step more to pass from one item to another that is ticked with it."""
        links = items.bit_count() - len({self.leader[item] for item in bits(items)})
        return Conflict(steps.bit_count() + links, items)

    def _contrast(self, a: int, b: int) -> tuple[int, bool]:
        """The items by which two leaders are seen to differ, and whether that takes a cross between categories."""
        x, y = apart_by(self._board, a, b)
        found = self._contrasts[a, b] = 1 << x | 1 << y, not self._board.network.are_kin(x, y)
        return found


def _unknown(masks: Iterable[int]) -> float:
    """How much is yet to be found out. Going from two options to one counts for more than from six to five."""
    return log(prod(map(int.bit_count, masks)))
