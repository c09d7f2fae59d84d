"""The plain loop that narrows candidate rows until nothing changes, keeping no reasons."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from operator import and_
from typing import TypeAlias

from zebra_reason.constraints.alternatives import Alternatives
from zebra_reason.constraints.bits import bits, union
from zebra_reason.constraints.cliques import cliques
from zebra_reason.constraints.formula import NO, YES, Formula
from zebra_reason.constraints.network import Constraint, Network
from zebra_reason.constraints.numbering import ROWS, Pairing, Slot
from zebra_reason.constraints.relation import supported
from zebra_reason.puzzle.forms import stated
from zebra_reason.puzzle.quotas import Quota

Filter: TypeAlias = Callable[[tuple[int, ...]], Sequence[int]]
"""From the candidates of some variables to those that may stay."""


class Narrowing:
    """The variables are the row of each single item, then the other slots that the counts and the clues speak of."""

    def __init__(
        self,
        network: Network,
        constraints: Sequence[Constraint],
        marks: Iterable[Pairing] = (),
        slots: Iterable[Slot] = (),
    ) -> None:
        self._network = network
        self.variables = {Slot(item, ROWS): item for item in range(len(network.items))}
        self._open = [network.full[ROWS] if single else 1 for single in network.is_single]
        self._open[: network.size] = (1 << row for row in range(network.size))
        self._filters: list[tuple[tuple[int, ...], Filter]] = []
        self.groups: list[tuple[int, ...]] = []
        self.boxes: dict[int, list[int]] = {}
        """For each item of a category that is not one to one, a variable a row: whether that row has it."""
        for category in range(1, len(network.categories)):
            self._add_category(category)
        for slot in (*(network.truth(statement.id) for statement in network.puzzle.statements), *slots):
            self.variable(slot)
        for group in cliques(constraints, network):
            self._add_group(group)
        for constraint in constraints:
            self._add_constraint(constraint)
        for mark in marks:
            if network.is_single[mark[0]] and network.is_single[mark[1]]:
                self._add_alternatives([(mark,)])
            else:
                self._add_formula(Formula(network, stated(network.mark(mark))))
        self._watchers: list[list[int]] = [[] for _ in self._open]
        for index, (variables, _) in enumerate(self._filters):
            for variable in variables:
                self._watchers[variable].append(index)
        self.weights = [len(watchers) or 1 for watchers in self._watchers]

    def unsettled(self) -> list[int]:
        return self._open.copy()

    def start(self) -> list[int] | None:
        """The candidates before any choice, or `None` if there is a conflict already."""
        masks = self.unsettled()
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

    def _add_category(self, category: int) -> None:
        network, members = self._network, self._network.members(category)
        if network.takes_one_at_most[category] and (singles := tuple(x for x in members if network.is_single[x])):
            self._add_group(singles)
        if network.is_one_to_one[category]:
            return
        for item in members:
            self.boxes[item] = boxes = [self._new(NO | YES) for _ in network.members(ROWS)]
            if network.is_single[item]:
                self._filters.append(((item, *boxes), _one_answer))
            else:
                self._filters.append((tuple(boxes), partial(_within, network.puzzle.used(network.items[item]))))
        for boxes_of_row in zip(*map(self.boxes.__getitem__, members), strict=True):
            self._filters.append((boxes_of_row, partial(_within, network.puzzle.categories[category].each)))

    def _add_formula(self, formula: Formula) -> None:
        if not formula.slots:
            self._add_alternatives([()] if formula.truth({}) else [])
            return
        variables = tuple(map(self.variable, formula.slots))
        self._filters.append((variables, lambda masks: formula.supported(masks) or [0] * len(masks)))

    def _add_constraint(self, constraint: Constraint) -> None:
        ways = constraint.alternatives
        if constraint.formula:
            self._add_formula(constraint.formula)
        elif ways is not None:
            self._add_alternatives(ways)
        else:
            variables = tuple(self.variable(Slot(*cell)) for cell in constraint.cells)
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

    def variable(self, slot: Slot) -> int:
        if slot not in self.variables:
            self.variables[slot] = self._box(slot.item, slot.partner) if slot.partner is not None else self._cell(slot)
        return self.variables[slot]

    def _cell(self, slot: Slot) -> int:
        network, (item, category, _) = self._network, slot
        variable, members = self._new(network.full[category]), network.members(category)
        if network.is_one_to_one[category]:
            self._filters.append(((variable, item, *members), _shares_a_row))
        else:
            self._filters.append(((variable, *(self._box(item, other) for other in members)), _one_answer))
        return variable

    def _box(self, item: int, other: int) -> int:
        """Whether a statement is true, or whether the row of a single item has another item."""
        if self._network.is_row(item):
            return self.boxes[other][item]
        box = self._new(NO | YES)
        if other in self.boxes:
            self._filters.append(((box, item, *self.boxes[other]), _as_its_row))
        return box

    def _new(self, candidates: int) -> int:
        self._open.append(candidates)
        return len(self._open) - 1


def _within(quota: Quota, boxes: tuple[int, ...]) -> Sequence[int]:
    """So many of the boxes are ticked."""
    ticked, left = boxes.count(YES), len(boxes) - boxes.count(NO)
    if ticked > quota.most or left < quota.least:
        return [0] * len(boxes)
    rest = NO if ticked == quota.most else YES if left == quota.least else NO | YES
    return tuple([rest if box == NO | YES else box for box in boxes])


def _one_answer(masks: tuple[int, ...]) -> Sequence[int]:
    """Ties a cell's candidates to the box of each."""
    candidates, *boxes = masks
    for k, box in enumerate(boxes):
        candidates &= 1 << k if box == YES else ~(1 << k) if box == NO else -1
    allowed = (YES if candidates == 1 << k else NO | YES if candidates >> k & 1 else NO for k in range(len(boxes)))
    return candidates, *map(and_, boxes, allowed)


def _as_its_row(masks: tuple[int, ...]) -> Sequence[int]:
    """Ties an item's box to that of the row which it gets."""
    box, rows, *boxes = masks
    rows = union(1 << row for row in bits(rows) if boxes[row] & box)
    box &= union(boxes[row] for row in bits(rows))
    if rows.bit_count() == 1:
        boxes[bits(rows)[0]] = box
    return box, rows, *boxes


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
