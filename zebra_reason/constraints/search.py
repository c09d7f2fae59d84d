"""A plain search for solutions. It explains nothing: it counts, and it tells the engine what there is to prove."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count, islice
from typing import TypeAlias

from zebra_reason.constraints.bits import bits, crowd
from zebra_reason.constraints.narrowing import Narrowing
from zebra_reason.constraints.network import Constraint, Network
from zebra_reason.constraints.numbering import Pairing
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.model import Puzzle

Solution: TypeAlias = list[int]
"""For each item, the mask of its one row."""


def solutions(puzzle: Puzzle, limit: int, deadline: Deadline | None = None) -> Iterator[tuple[tuple[str, ...], ...]]:
    """Up to `limit` solutions, each a row for every item of the first category and a cell for every category."""
    deadline = deadline or Deadline()
    network = Network(puzzle, deadline)
    for solution in islice(Search(network, network.constraints, deadline).every(), limit):
        yield table(network, solution)


def is_possible(network: Network, constraints: Iterable[Constraint], marks: Iterable[Pairing] = ()) -> bool:
    return Search(network, constraints, network.deadline, marks).first() is not None


def table(network: Network, solution: Solution) -> tuple[tuple[str, ...], ...]:
    placed = list(zip(network.items, solution, strict=False))
    return tuple(tuple(item.name for item, mask in placed if mask == 1 << row) for row in range(network.size))


class Search:
    """The solutions that fit some constraints and marks. It branches where conflicts have been most frequent."""

    def __init__(
        self, network: Network, constraints: Iterable[Constraint], deadline: Deadline, marks: Iterable[Pairing] = ()
    ) -> None:
        self._narrowing, self._deadline = Narrowing(network, list(constraints), marks), deadline
        self._start = self._narrowing.start()
        self._failures = 0

    def every(self) -> Iterator[Solution]:
        return self._explore((0, 1), (), lambda: True)

    def first(self, unlike: Sequence[int] = (), confined: tuple[int, int] = (0, 1)) -> Solution | None:
        """A solution, with one item confined to a mask of rows. It tries the rows in `unlike` last, so if those are
        one solution and it comes back, there is no other."""
        for attempt in count():  # An early bad choice can cost exponential time, so start afresh now and then.
            allowed = self._failures + (50 << attempt)
            solution = next(self._explore(confined, unlike, lambda: self._failures < allowed), None)  # noqa: B023
            if solution or self._failures < allowed:
                break
        return solution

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
                yield masks
                continue
            _, variable = min(undecided)
            fresh = masks[variable] & ~unlike[variable] if variable < len(unlike) else 0
            choice = 1 << bits(fresh or masks[variable])[0]
            stack += [(masks, variable, masks[variable] & ~choice), (masks, variable, choice)]

    def _is_crowded(self, masks: list[int]) -> bool:
        """Trying cases would take for ever to find that ten items do not fit in nine rows."""
        return any(crowd([masks[item] for item in group]) for group in self._narrowing.groups)
