"""The candidate sets, and the log of the deductions that narrowed them."""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from typing import Any, NamedTuple

from zebra_reason.constraints.bits import bits, union
from zebra_reason.constraints.network import Constraint, Network
from zebra_reason.constraints.numbering import ROWS, Cell, Pairing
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
    """`options[item][category]` is a mask of candidates, and `ticks[item][category]` the ticked partner, if any."""

    def __init__(self, network: Network, asked: Iterable[tuple[int, int]] = ()) -> None:
        self.network, self.size = network, network.size
        self.items, self.categories = range(len(network.items)), range(len(network.categories))
        self.options = [[network.full] * len(self.categories) for _ in self.items]
        self.ticks: list[list[int | None]] = [[None] * len(self.categories) for _ in self.items]
        for item in self.items:
            category, index = divmod(item, self.size)
            self.options[item][category], self.ticks[item][category] = 1 << index, item
        self.crossed = [network.full << item - item % self.size & ~(1 << item) for item in self.items]
        """What `options` lacks, in one mask for each item: all the items that it is apart from."""
        self.linked = [[item] for item in self.items]
        """For each item, itself and those that are ticked with it."""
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
                for cell in constraint.cells if len(constraint.cells) < 4 else ():
                    self.relations.setdefault(cell, []).append(constraint)
        by_value = any(category != ROWS for constraint in network.constraints for _, category in constraint.cells)
        self.in_full = (by_value or not network.puzzle.has_places) and len(self.items) <= MOST_ITEMS_IN_FULL
        """Whether all marks between categories are worked out, as in a magazine's grid, or only the `wanted` ones."""
        self.wanted = {} if self.in_full else _wanted(network, asked)
        self._followed = [union(1 << c for c in self.categories if self.in_grid(item, c)) for item in self.items]
        for item, others in self.wanted.items():
            for other in others:
                self._followed[item] |= 1 << other // self.size

    def in_grid(self, item: int, category: int) -> bool:
        """Whether a person would draw this cell. With houses, they draw only which house each item can be in."""
        return self.in_full or category == ROWS or item < self.size

    def stands(self, mark: Pairing) -> bool:
        a, b, together = mark
        return self.ticks[a][b // self.size] == b if together else self.crossed[a] >> b & 1 == 1

    def apart(self, a: int, b: int) -> bool:
        return self.crossed[a] >> b & 1 == 1

    def refutes(self, mark: Pairing) -> bool:
        a, b, together = mark
        return self.crossed[a] >> b & 1 == 1 if together else self.ticks[a][b // self.size] == b

    def masks(self, cells: Iterable[Cell]) -> tuple[int, ...]:
        return tuple([self.options[item][category] for item, category in cells])

    def crosses(self, cell: Cell, mask: int) -> list[Pairing]:
        item, category = cell
        return [(item, other, False) for other in bits(mask << category * self.size)]

    @property
    def is_solved(self) -> bool:
        return all(None not in self.ticks[row] for row in range(self.size))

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
            marks = [(item, category * self.size + k, True) for k in bits(left)]
        return Deduction(marks, constraints, premises, (), rivals_of, cell)

    def confine(self, cell: Cell, keep: int, constraints: Sequence[Constraint] = ()) -> Deduction:
        """Narrow a cell where that takes no earlier mark: the other candidates have no way of holding at all."""
        return self.narrow(cell, keep, lambda cross: [()] if keep >> cross[1] % self.size & 1 else [], constraints)

    def record(self, technique: Technique, deduction: Deduction) -> None:
        """The one way in which the board changes. A mark that an earlier one contradicts waits for the next firing."""
        new = [mark for mark in deduction.marks if self.add(mark, len(self.log))]
        deduction.marks = list(filter(self.stands, deduction.marks))
        self.log.append(Logged(technique, deduction, new))

    def add(self, mark: Pairing, when: int = GIVEN) -> bool:
        a, b, together = mark
        if self.apart(a, b) or self.ticks[a][b // self.size] == b:
            return False
        self.made[ordered(mark)] = when
        self.memo = {}
        self._followed[a] |= 1 << b // self.size
        self._followed[b] |= 1 << a // self.size
        if not together:
            self._cross(a, b)
            return True
        for item, partner in ((b, a), (a, b)):
            category, index = divmod(partner, self.size)
            for k in bits(self.options[item][category] & ~(1 << index)):
                self._cross(item, category * self.size + k)
        for item, partner in ((b, a), (a, b)):  # Last, so that the next step follows on from the tick itself.
            self.ticks[item][partner // self.size] = partner
            self.linked[item] = sorted([*self.linked[item], partner])
            self.changed.pop((item, partner // self.size), None)
            self.changed[item, partner // self.size] = None
        return True

    def _cross(self, a: int, b: int) -> None:
        size = self.size
        category_a, category_b = a // size, b // size
        self.crossed[a] |= 1 << b
        self.crossed[b] |= 1 << a
        self.options[b][category_a] &= ~(1 << a % size)
        self.options[a][category_b] &= ~(1 << b % size)
        if self._followed[b] >> category_a & 1:
            self.changed[b, category_a] = None
        if self._followed[a] >> category_b & 1:
            self.changed[a, category_b] = None

    def snapshot(self) -> Snapshot:
        options, ticks = [*map(list, self.options)], [*map(list, self.ticks)]
        copies = self.crossed.copy(), self.linked.copy(), self._followed.copy(), self.changed.copy()
        return Snapshot(options, ticks, *copies, self.memo, len(self.made), len(self.log))

    def restore(self, snapshot: Snapshot) -> None:
        self.options, self.ticks, self.crossed, self.linked, self._followed, self.changed, self.memo, _, _ = snapshot
        while len(self.made) > snapshot.marks_made:
            self.made.popitem()
        del self.log[snapshot.entries :]


def _wanted(network: Network, asked: Iterable[tuple[int, int]]) -> dict[int, list[int]]:
    """For each item, those outside the rows whose mark with it matters to a question or a clue."""
    pairs = list(asked)
    for constraint in network.constraints:
        pairs += [(a, b) for a, category in constraint.cells if category != ROWS for b in network.members(category)]
        if len(constraint.alternatives or ()) > 1 or constraint.tally:
            pairs += combinations(constraint.items, 2)
    wanted: dict[int, list[int]] = {}
    for a, b in dict.fromkeys([*pairs, *(pair[::-1] for pair in pairs)]):
        if min(a, b) >= network.size and a // network.size != b // network.size:
            wanted.setdefault(a, []).append(b)
    return wanted
