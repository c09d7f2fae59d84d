"""A plain search for solutions. It explains nothing: it counts, and it tells the engine what there is to prove."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count, islice
from typing import TypeAlias

from zebra_reason.constraints.bits import bits, crowd
from zebra_reason.constraints.formula import YES
from zebra_reason.constraints.narrowing import Narrowing
from zebra_reason.constraints.network import Constraint, Network
from zebra_reason.constraints.numbering import ROWS, Pairing
from zebra_reason.puzzle.categories import Category
from zebra_reason.puzzle.forms import negation
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.logic import Expression
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.puzzle.quotas import ONE
from zebra_reason.puzzle.tables import Entry, Table

Solution: TypeAlias = list[int]
"""For each item, the mask of the rows that have it. Two items go together if their masks meet, and so do a true
statement and its truth. The search's other variables follow."""


def solutions(puzzle: Puzzle, limit: int, deadline: Deadline | None = None) -> Iterator[Table]:
    """Up to `limit` solutions, each a row for every item of the first category and a cell for every category."""
    deadline = deadline or Deadline()
    network = Network(puzzle, deadline)
    for solution in islice(Search(network, network.constraints, deadline).every(), limit):
        yield table(network, solution)


def is_possible(network: Network, constraints: Iterable[Constraint], marks: Iterable[Pairing] = ()) -> bool:
    return Search(network, constraints, network.deadline, marks).first() is not None


def is_equivalent(network: Network, one: Expression, other: Expression) -> bool:
    """Whether they hold in just the same tables, whatever the clues say."""
    gaps = ([*network.compiled(a), *network.compiled(negation(b))] for a, b in ((one, other), (other, one)))
    return one == other or not any(is_possible(network, gap) for gap in gaps)


def table(network: Network, solution: Solution) -> Table:
    def entry(row: int, number: int, category: Category) -> Entry:
        names = tuple(network.items[item].name for item in network.members(number) if solution[item] >> row & 1)
        return names[0] if category.each == ONE else names

    categories = [*enumerate(network.puzzle.categories)]
    return tuple(tuple(entry(row, *each) for each in categories) for row in network.members(ROWS))


class Search:
    """The solutions that fit some constraints and marks. It branches where conflicts have been most frequent."""

    def __init__(
        self, network: Network, constraints: Iterable[Constraint], deadline: Deadline, marks: Iterable[Pairing] = ()
    ) -> None:
        self._narrowing, self._deadline = Narrowing(network, list(constraints), marks), deadline
        self._start = self._narrowing.start()
        self._network, self._failures = network, 0

    def every(self) -> Iterator[Solution]:
        """Each table once. A statement that speaks of itself may be true or false in the same one."""
        seen: set[tuple[int, ...]] = set()
        for solution in self._explore((0, 1), (), lambda: True):
            if (rows := tuple(solution[: len(self._network.listed)])) not in seen:
                seen.update([rows] if self._network.puzzle.statements else [])
                yield solution

    def unknowns(self) -> dict[int, list[Pairing]]:
        """The variables that make up a solution, each with the mark for each of its candidates."""
        network, narrowing = self._network, self._narrowing
        rows = network.members(ROWS)
        found = {x: [(x, row, True) for row in rows] for x in network.listed[network.size :] if network.is_single[x]}
        for item, boxes in narrowing.boxes.items():
            found |= {box: [(item, row, False), (item, row, True)] for row, box in enumerate(boxes)}
        truths = (network.truth(statement.id) for statement in network.puzzle.statements)
        return found | {narrowing.variables[slot]: network.answers(slot) for slot in truths}

    def first(self, unlike: Sequence[int] = (), confined: tuple[int, int] = (0, 1)) -> Solution | None:
        """A solution, with one item confined to a mask of rows. It tries the rows in `unlike` last, so if those are
        one solution and it comes back, there is no other."""
        for attempt in count():  # An early bad choice can cost exponential time, so start afresh now and then.
            allowed = self._failures + (50 << attempt)
            solution = next(self._explore(confined, unlike, lambda: self._failures < allowed), None)  # noqa: B023
            if solution or self._failures < allowed:
                break
        return solution

    def other_than(self, solution: Solution) -> Solution | None:
        """One with another table."""
        listed = len(self._network.listed)
        if self._network.puzzle.is_square:
            found: Iterable[Solution | None] = [self.first(unlike=solution[:listed])]
        else:
            found = islice(self.every(), 2)
        return next((other for other in found if other and other[:listed] != solution[:listed]), None)

    def _explore(
        self, confined: tuple[int, int], unlike: Sequence[int], go_on: Callable[[], bool]
    ) -> Iterator[Solution]:
        narrowing = self._narrowing
        stack: list[tuple[list[int], int, int]] = [(self._start, *confined)] if self._start else []
        while stack and go_on():
            self._deadline.check()
            before, variable, mask = stack.pop()
            masks = before.copy()
            masks[variable] &= mask
            if not masks[variable]:
                continue
            if not narrowing.settle(masks, [variable]) or (self._failures and self._is_crowded(masks)):
                self._failures += 1
                continue
            weights = narrowing.weights
            undecided = [(mask.bit_count() / weights[v], v) for v, mask in enumerate(masks) if mask & (mask - 1)]
            if not undecided:
                yield self._solution(masks)
                continue
            _, variable = min(undecided)
            fresh = masks[variable] & ~unlike[variable] if variable < len(unlike) else 0
            choice = 1 << bits(fresh or masks[variable])[0]
            stack += [(masks, variable, masks[variable] & ~choice), (masks, variable, choice)]

    def _solution(self, masks: list[int]) -> Solution:
        network, narrowing = self._network, self._narrowing
        for item, boxes in narrowing.boxes.items():
            masks[item] = sum(1 << row for row, box in enumerate(boxes) if masks[box] == YES)
        for slot in (network.truth(statement.id) for statement in network.puzzle.statements):
            masks[slot.item] = int(masks[narrowing.variables[slot]] == YES)
        return masks

    def _is_crowded(self, masks: list[int]) -> bool:
        """Trying cases would take for ever to find that ten items do not fit in nine rows."""
        return any(crowd([masks[item] for item in group]) for group in self._narrowing.groups)
