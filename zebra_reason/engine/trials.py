"""Trials: put an item in a place, and narrow bare masks by what follows, with no facts and no record.

A hard technique takes one look ahead. The choice of a guess follows the same trial on, to a conflict.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache, partial
from itertools import combinations, groupby
from math import log, prod
from typing import NamedTuple

from zebra_reason.constraints.bits import bits, union
from zebra_reason.constraints.filters import all_different
from zebra_reason.constraints.propagator import Filter, Propagator, Trail
from zebra_reason.constraints.relation import supported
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
        self._unplaced = [
            item for item in board.items if board.ticks[item][category] is None and network.is_single[item]
        ]
        self._strangers = {
            item: [other for other in open_strangers(board, [item], category) if leader[other] == other]
            for item in map(leader.__getitem__, self._unplaced)
        }
        self._unknown = _unknown(map(self.masks.__getitem__, self._strangers))
        self._ties: list[tuple[Sequence[int], Filter]] = []
        """What passes a narrowing on, between some items: the clues, then the categories, then single crosses."""
        for constraint in network.constraints:
            items = [item for item, each in constraint.cells if each == category]
            is_direct = constraint.alternatives is not None and len(constraint.alternatives) < 2
            is_open = len(self._strangers.keys() & map(leader.__getitem__, items)) > 1
            if is_open and not is_direct and len(items) == len(constraint.cells):
                self._ties.append((items, partial(supported, constraint.relation)))
        self._clues = Propagator(len(leader), self._filters(), network.deadline)

    def _filters(self) -> list[tuple[tuple[int, ...], Filter]]:
        return [(tuple([self.leader[item] for item in items]), keep) for items, keep in self._ties]

    @cached_property
    def _all(self) -> Propagator:
        board, network, leader = self._board, self._board.network, self.leader
        groups = [[*items] for own, items in groupby(self._unplaced, network.category_of.__getitem__)]
        groups = [items for items in groups if network.takes_one_at_most[network.category_of[items[0]]]]
        kin = {pair for items in groups for pair in combinations(sorted(leader[item] for item in items), 2)}
        pairs = ((a, b) for a, others in self._strangers.items() for b in others if a < b and (a, b) not in kin)
        self._ties += [(items, _each_a_place) for items in (*groups, *(apart_by(board, *pair) for pair in pairs))]
        return Propagator(len(leader), self._filters(), network.deadline)

    def clues_about(self, item: int) -> int:
        return len(self._clues.watchers[self.leader[item]])

    def glance(self, item: int, place: int) -> list[int]:
        """What each item has left by this one's own clues alone, and because no other can have its place."""
        start, first = self.masks.copy(), self.leader[item]
        start[first] &= 1 << place
        masks = start.copy()
        for others, keep in map(self._clues.filters.__getitem__, self._clues.watchers[first]):
            for other, left in zip(others, keep(tuple([start[x] for x in others])), strict=True):
                masks[other] &= left
        for other in self._strangers[first]:
            masks[other] &= ~(1 << place)
        return [*map(masks.__getitem__, self.leader)]

    def follow(self, item: int, place: int) -> Trial:
        masks, first, trail = self.masks.copy(), self.leader[item], Trail()
        masks[first] &= 1 << place
        return Trial(masks, None if self._all.settle(masks, [first], trail) else self._conflict(trail))

    def opening(self, item: int, place: int) -> float:
        """The share of what is still unknown that would follow from crossing out this place."""
        masks, first = self.masks.copy(), self.leader[item]
        masks[first] &= ~(1 << place)
        if not self._all.settle(masks, [first]):
            return 1
        return 1 - _unknown(map(masks.__getitem__, self._strangers)) / self._unknown

    def _conflict(self, trail: Trail) -> Conflict:
        """Back along the trail, through the losses of candidates that the conflict rests on."""
        needed, steps, named = [0] * len(self.masks), 1, 0
        for index, before, after in reversed(trail):
            (leaders, keep), items, is_last = self._all.filters[index], self._ties[index][0], not named
            used = {at: needed[x] & before[at] & ~after[at] for at, x in enumerate(leaders)}
            if not (used := {at: lost for at, lost in used.items() if lost}) and not is_last:
                continue
            is_a_clue = keep is not _each_a_place
            for at, lost in (dict.fromkeys(range(len(items)), -1) if is_a_clue else _to_blame(before, used)).items():
                lost &= self.masks[leaders[at]] & ~before[at]
                needed[leaders[at]] |= lost
                named |= (bool(lost) or (is_a_clue and leaders[at] in self._strangers)) << items[at]
            named |= union(1 << items[at] for at in used)
            is_plain = not is_a_clue and self._board.network.are_kin(*items[:2])
            steps += is_last or sum(not is_plain or after[at].bit_count() == 1 for at in used)
        links = named.bit_count() - len({self.leader[item] for item in bits(named)})  # To pass along a tick is a step.
        return Conflict(steps + links, named)


_each_a_place = lru_cache(maxsize=1 << 14)(all_different)


def _to_blame(masks: Sequence[int], lost: Mapping[int, int]) -> dict[int, int]:
    """Among items that differ, the earlier losses behind some new ones or, if there are none, behind a conflict."""
    singles = [mask for mask in masks if mask.bit_count() == 1]
    taken = union(lost.values()) if lost else union(x for x in singles if singles.count(x) > 1)
    takers = {at: -1 for at, mask in enumerate(masks) if mask in singles and mask & taken}
    if not lost:
        return takers or dict.fromkeys(range(len(masks)), ~union(masks))
    shared = union(masks[at] & other for at in lost for n, other in enumerate(masks) if n != at)
    own = union(masks[at] & ~shared for at in lost if lost[at] & ~union(singles))
    return dict.fromkeys(range(len(masks)), own) | takers


def _unknown(masks: Iterable[int]) -> float:
    """How much is yet to be found out. Going from two options to one counts for more than from six to five."""
    return log(prod(map(int.bit_count, masks)))
