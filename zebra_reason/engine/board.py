"""The candidate sets, and the log of the deductions that narrowed them."""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from typing import Any, NamedTuple

from zebra_reason.constraints.bits import union
from zebra_reason.constraints.formula import NO, YES
from zebra_reason.constraints.network import Constraint, Network
from zebra_reason.constraints.numbering import ROWS, Cell, Pairing, Slot
from zebra_reason.engine.deduction import Deduction, Rival, Technique

GIVEN = -1
"""When a mark was made that was there from the start."""
EVERY_ITEM = -1
"""A mask over items."""
MOST_ITEMS_IN_FULL = 64
"""A larger grid is never filled in whole: an 8 × 18 puzzle has about 10,000 marks, nearly all of no use."""


class Logged(NamedTuple):
    technique: Technique
    deduction: Deduction
    marks: Sequence[Pairing]
    """Those of its marks that were new."""


class Snapshot(NamedTuple):
    options: list[list[int]]
    ticks: list[list[int | None]]
    crossed: list[int]
    tied: list[int]
    linked: list[list[int]]
    followed: list[int]
    changed: dict[Cell, None]
    memo: dict[object, Any]
    marks_made: int
    entries: int


def ordered(mark: Pairing) -> Pairing:
    a, b, together = mark
    return mark if a < b else (b, a, together)


class Board:
    """`options[item][category]` is a mask of candidates, the ticked ones among them.

    In a cell with room for only one tick, `ticks[item][category]` is the ticked partner, if any.
    """

    def __init__(self, network: Network, asked: Iterable[tuple[int, int]] = ()) -> None:
        self.network, self._category_of, self._index_of = network, network.category_of, network.index_of
        self.items, self.categories, every = network.listed, range(len(network.categories)), range(len(network.items))
        self.options = [network.full.copy() for _ in every]
        self.ticks: list[list[int | None]] = [[None] * len(network.full) for _ in every]
        self.crossed = [0] * len(every)
        """What `options` lacks, in one mask for each item: all the items that it is apart from."""
        self.tied = [1 << item for item in every]
        """Likewise, itself and all that are ticked with it."""
        for item, category in enumerate(network.category_of):
            if network.takes_one_at_most[category]:
                self.options[item][category], self.ticks[item][category] = network.bit(item), item
                self.crossed[item] = network.full[category] << network.first[category] & ~(1 << item)
        self.linked = [[item] for item in every]
        """For each single item, itself and the single items that are ticked with it."""
        self.log: list[Logged] = []
        self.made: dict[Pairing, int] = {}
        """For each mark, in its `ordered` form, the place in the log that made it."""
        self.changed: dict[Cell, None] = {}
        """The cells whose facts are out of date. One outside the grid counts once a mark or a clue bears on it."""
        self.memo: dict[object, Any] = {}
        """Room for rules to share work. A change starts it afresh."""
        self.relations: dict[Cell, list[Constraint]] = {}
        """The constraints that compare each cell with others of its category."""
        for constraint in network.constraints:
            if constraint.alternatives is None and len({category for _, category in constraint.cells}) == 1:
                is_plain = len(constraint.cells) < 4 and network.is_one_to_one[constraint.cells[0][1]]
                for cell in constraint.cells if is_plain else ():
                    self.relations.setdefault(cell, []).append(constraint)
        by_value = any(category != ROWS for constraint in network.constraints for _, category in constraint.cells)
        self.in_full = (by_value or not network.puzzle.has_places) and len(self.items) <= MOST_ITEMS_IN_FULL
        """Whether all marks between categories are worked out, as in a magazine's grid, or only the `wanted` ones."""
        self.wanted = _wanted(network, asked, self.in_full)
        self._followed = [union(1 << c for c in self.categories if self.in_grid(item, c)) for item in every]
        for item, others in self.wanted.items():
            for other in others:
                self._followed[item] |= 1 << network.category_of[other]

    def in_grid(self, item: int, category: int) -> bool:
        """Whether a person would draw this cell. With houses, they draw only which house each item can be in."""
        return self.in_full or category == ROWS or self._category_of[item] == ROWS

    def stands(self, mark: Pairing) -> bool:
        a, b, together = mark
        return (self.tied if together else self.crossed)[a] >> b & 1 == 1

    def apart(self, a: int, b: int) -> bool:
        return self.crossed[a] >> b & 1 == 1

    def refutes(self, mark: Pairing) -> bool:
        a, b, together = mark
        return (self.crossed if together else self.tied)[a] >> b & 1 == 1

    def masks(self, cells: Iterable[Cell]) -> tuple[int, ...]:
        return tuple([self.options[item][category] for item, category in cells])

    def ticked(self, cell: Cell) -> int:
        """The mask of the candidates that are ticked."""
        item, category = cell
        return self.tied[item] >> self.network.first[category] & self.network.full[category]

    def known(self, slots: Iterable[Slot]) -> dict[Slot, int]:
        """For each, a mask of the answers that are left."""
        return {slot: self._left(*slot) for slot in slots}

    def _left(self, item: int, category: int, partner: int | None) -> int:
        if partner is None:
            return self.options[item][category]
        return NO if self.apart(item, partner) else YES if self.tied[item] >> partner & 1 else NO | YES

    def crosses(self, cell: Cell, mask: int) -> list[Pairing]:
        item, category = cell
        return [(item, other, False) for other in self.network.among(category, mask)]

    def gone(self, cell: Cell) -> list[Pairing]:
        """The crosses that stand in a cell."""
        return self.crosses(cell, self.network.full[cell[1]] & ~self.options[cell[0]][cell[1]])

    def is_settled(self, cell: Cell) -> bool:
        """Whether it has all its ticks."""
        ticked, quota = self.ticked(cell), self.network.quota(cell)
        is_closed = ticked == self.options[cell[0]][cell[1]] and (not quota or ticked.bit_count() >= quota.least)
        return is_closed or (quota is not None and ticked.bit_count() == quota.most)

    @property
    def is_solved(self) -> bool:
        return all(self.is_settled((row, x)) for row in self.network.members(ROWS) for x in self.categories[1:])

    def narrow(
        self,
        cell: Cell,
        keep: int,
        rivals_of: Callable[[Pairing], Iterable[Rival]],
        constraints: Sequence[Constraint] = (),
        premises: Sequence[Pairing] = (),
    ) -> Deduction:
        """Keep only some of a cell's candidates. A person who is left with one ticks it in the same breath."""
        item, category = cell
        before = self.options[item][category]
        left = before & keep
        if left & (left - 1):
            marks = self.crosses(cell, before & ~keep)
        else:
            marks = [(item, option, True) for option in self.network.among(category, left)]
        return Deduction(marks, constraints, premises, (), rivals_of, cell)

    def confine(self, cell: Cell, keep: int, constraints: Sequence[Constraint] = ()) -> Deduction:
        """Narrow a cell where that takes no earlier mark: the other candidates have no way of holding at all."""
        return self.narrow(cell, keep, lambda cross: [()] if keep >> self._index_of[cross[1]] & 1 else [], constraints)

    def by_elimination(self, cell: Cell, options: int) -> Deduction:
        """The tick for a cell's only option or, if it has none, the conflict."""
        ticks = [(cell[0], option, True) for option in self.network.among(cell[1], options)]
        return Deduction(ticks, (), (), (), lambda _: [()], cell)

    def record(self, technique: Technique, deduction: Deduction) -> None:
        """The one way in which the board changes. A mark that an earlier one contradicts waits for the next firing."""
        new = [mark for mark in deduction.marks if self.add(mark, len(self.log))]
        deduction.marks = list(filter(self.stands, deduction.marks))
        self.log.append(Logged(technique, deduction, new))

    def add(self, mark: Pairing, when: int = GIVEN) -> bool:
        a, b, together = mark
        if (self.crossed[a] | self.tied[a]) >> b & 1:
            return False
        network, category_of = self.network, self._category_of
        self.made[ordered(mark)] = when
        self.memo = {}
        self._followed[a] |= 1 << category_of[b]
        self._followed[b] |= 1 << category_of[a]
        if not together:
            self._cross(a, b)
            return True
        for item, partner in ((b, a), (a, b)):
            if network.is_exclusive((item, category := category_of[partner])):
                self.ticks[item][category] = partner
                for other in network.among(category, self.options[item][category] & ~network.bit(partner)):
                    self._cross(item, other)
        for item, partner in ((b, a), (a, b)):  # Last, so that the next step follows on from the tick itself.
            self.tied[item] |= 1 << partner
            if network.is_single[a] and network.is_single[b]:
                self.linked[item] = sorted([*self.linked[item], partner])
            self.changed.pop((item, category_of[partner]), None)
            self.changed[item, category_of[partner]] = None
        return True

    def _cross(self, a: int, b: int) -> None:
        category_a, category_b = self._category_of[a], self._category_of[b]
        self.crossed[a] |= 1 << b
        self.crossed[b] |= 1 << a
        self.options[b][category_a] &= ~(1 << self._index_of[a])
        self.options[a][category_b] &= ~(1 << self._index_of[b])
        if self._followed[b] >> category_a & 1:
            self.changed[b, category_a] = None
        if self._followed[a] >> category_b & 1:
            self.changed[a, category_b] = None

    def snapshot(self) -> Snapshot:
        options, ticks = [*map(list, self.options)], [*map(list, self.ticks)]
        copies = self.crossed.copy(), self.tied.copy(), self.linked.copy(), self._followed.copy(), self.changed.copy()
        return Snapshot(options, ticks, *copies, self.memo, len(self.made), len(self.log))

    def restore(self, snapshot: Snapshot) -> None:
        self.options, self.ticks, self.crossed, self.tied, self.linked, self._followed, self.changed = snapshot[:7]
        self.memo = snapshot.memo
        while len(self.made) > snapshot.marks_made:
            self.made.popitem()
        del self.log[snapshot.entries :]


def _wanted(network: Network, asked: Iterable[tuple[int, int]], in_full: bool) -> dict[int, list[int]]:
    """For each item, those whose mark with it matters to a question or a clue, and is not worked out anyway."""
    pairs = list(asked)
    for constraint in () if in_full else network.constraints:
        pairs += [(a, b) for a, category in constraint.cells if category != ROWS for b in network.members(category)]
        if len(constraint.alternatives or ()) > 1 or constraint.tally:
            pairs += combinations(constraint.items, 2)
        for slot in constraint.formula.slots if constraint.formula else ():
            pairs += [answer[:2] for answer in network.answers(slot)]
    wanted: dict[int, list[int]] = {}
    for a, b in dict.fromkeys([*pairs, *(pair[::-1] for pair in pairs)]):
        is_drawn = network.is_row(min(a, b)) or (in_full and (network.is_single[a] or network.is_single[b]))
        if not is_drawn and not network.are_kin(a, b) and max(a, b) in network.listed:
            wanted.setdefault(a, []).append(b)
    return wanted
