"""The plain loop that narrows candidate rows until nothing changes, keeping no reasons."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

from zebra_reason.constraints.alternatives import Alternatives
from zebra_reason.constraints.bits import bits
from zebra_reason.constraints.cliques import cliques
from zebra_reason.constraints.network import Constraint, Network
from zebra_reason.constraints.numbering import ROWS, Cell, Pairing
from zebra_reason.constraints.relation import supported

Filter: TypeAlias = Callable[[tuple[int, ...]], Sequence[int]]
"""From the candidates of some variables to those that may stay."""


class Narrowing:
    """The variables are the row of each item, then the cells that clues name through `value`."""

    def __init__(self, network: Network, constraints: Sequence[Constraint], marks: Iterable[Pairing] = ()) -> None:
        self._network = network
        self._variables = {(item, ROWS): item for item in range(len(network.items))}
        self._filters: list[tuple[tuple[int, ...], Filter]] = []
        self.groups: list[tuple[int, ...]] = []
        for category in range(1, len(network.categories)):
            self._add_group(tuple(network.members(category)))
        for group in cliques(constraints, network.size):
            self._add_group(group)
        for constraint in constraints:
            self._add_constraint(constraint)
        for mark in marks:
            self._add_alternatives([(mark,)])
        self._watchers: list[list[int]] = [[] for _ in self._variables]
        for index, (variables, _) in enumerate(self._filters):
            for variable in variables:
                self._watchers[variable].append(index)
        self.weights = [len(watchers) or 1 for watchers in self._watchers]

    def start(self) -> list[int] | None:
        """The candidates before any choice, or `None` if there is a conflict already."""
        size = self._network.size
        masks = [1 << row for row in range(size)] + [self._network.full] * (len(self._variables) - size)
        return masks if self.settle(masks, range(len(masks))) else None

    def settle(self, masks: list[int], changed: Iterable[int]) -> bool:
        """Narrow `masks` in place. False on a conflict."""
        queue = deque(dict.fromkeys(index for variable in changed for index in self._watchers[variable]))
        queued = set(queue)
        while queue:
            self._network.deadline.check()
            index = queue.popleft()
            queued.remove(index)
            variables, keep = self._filters[index]
            before = tuple([masks[variable] for variable in variables])
            if (after := keep(before)) == before:
                continue
            for variable, old, new in zip(variables, before, after, strict=True):
                if not new:
                    for involved in variables:
                        self.weights[involved] += 1
                    return False
                if new != old:
                    masks[variable] = new
                    waiting = [watcher for watcher in self._watchers[variable] if watcher not in queued]
                    queue += waiting
                    queued.update(waiting)
        return True

    def _add_constraint(self, constraint: Constraint) -> None:
        ways = constraint.alternatives
        if ways is not None:
            self._add_alternatives(ways)
        else:
            variables = tuple(map(self._variable, constraint.cells))
            self._filters.append((variables, lambda masks: supported(constraint.relation, masks)))

    def _add_group(self, items: tuple[int, ...]) -> None:
        self.groups.append(items)
        self._filters.append((items, _all_different))

    def _add_alternatives(self, ways: Alternatives) -> None:
        if len(ways) == 1 and len(ways[0]) != 1:  # Each mark holds by itself, and so needs waking less often.
            for mark in ways[0]:
                self._add_alternatives([(mark,)])
            return
        items = tuple(dict.fromkeys(item for way in ways for mark in way for item in mark[:2])) or (0,)
        slotted = [[(items.index(a), items.index(b), together) for a, b, together in way] for way in ways]
        self._filters.append((items, lambda masks: _any_way(slotted, masks)))

    def _variable(self, cell: Cell) -> int:
        if cell not in self._variables:
            self._variables[cell] = len(self._variables)
            item, category = cell
            self._filters.append(((self._variables[cell], item, *self._network.members(category)), _shares_a_row))
        return self._variables[cell]


def _all_different(masks: tuple[int, ...]) -> Sequence[int]:
    taken = once = twice = 0
    for mask in masks:
        twice |= once & mask
        once |= mask
        if not mask & (mask - 1):
            if taken & mask:
                return [0] * len(masks)
            taken |= mask
    if once.bit_count() < len(masks):
        return [0] * len(masks)
    lone = once & ~twice if once.bit_count() == len(masks) else 0
    return tuple([mask & lone or mask & ~taken if mask & (mask - 1) else mask for mask in masks])


def _any_way(ways: list[list[Pairing]], masks: tuple[int, ...]) -> Sequence[int]:
    kept = [0] * len(masks)
    for way in ways:
        rows = list(masks)
        for a, b, together in way:
            if together:
                rows[a] = rows[b] = rows[a] & rows[b]
            elif rows[a].bit_count() == 1:
                rows[b] &= ~rows[a]
            elif rows[b].bit_count() == 1:
                rows[a] &= ~rows[b]
        if all(rows):
            kept = [old | new for old, new in zip(kept, rows, strict=True)]
    return tuple(kept)


def _shares_a_row(masks: tuple[int, ...]) -> Sequence[int]:
    """Ties a cell's candidates to the rows: the item shares its row with the candidate that it gets."""
    candidates, rows, *members = masks
    kept = reach = 0
    for k in bits(candidates):
        if members[k] & rows:
            kept |= 1 << k
            reach |= members[k] & rows
    if kept.bit_count() == 1:
        members[bits(kept)[0]] = reach
    return kept, reach, *members
