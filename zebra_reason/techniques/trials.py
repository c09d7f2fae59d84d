"""One look ahead: put an item in a place, and see what the clues about it say at once.

This is what the hard techniques of `lookahead` share. It never follows a consequence further; that is a what-if.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from zebra_reason.engine.board import Board
from zebra_reason.engine.deduction import MOST_CLUES, Deduction, Options, Rival
from zebra_reason.engine.differences import differ, differences, open_strangers
from zebra_reason.puzzle.bits import bits
from zebra_reason.puzzle.network import Constraint
from zebra_reason.puzzle.numbering import Cell, Pairing
from zebra_reason.puzzle.relation import supported


class Lead(NamedTuple):
    """A clue about the tried item, or about one that is ticked with it, confines another item to `mask`."""

    constraint: Constraint
    via: int
    item: int
    mask: int


class DeadEnd(NamedTuple):
    """Some items, and a test that their candidates fail. The test may rest on a clue and on premises of its own."""

    items: Sequence[int]
    fails: Callable[[Sequence[int]], bool]
    constraints: Sequence[Constraint] = ()
    premises: Sequence[Pairing] = ()


class _Limit(NamedTuple):
    """One reason why an item of a dead end is confined to `mask`."""

    item: int
    mask: int
    premises: Sequence[Pairing]
    lead: Lead | None = None


def trials(board: Board, cell: Cell) -> list["Trial"]:
    """A trial of each of a cell's candidates that a clue has something to say about.

    Items that are ticked together would have the same trials, so only the first to ask has any.
    """
    if cell not in board.memo:
        board.memo |= {(item, cell[1]): [] for item in board.linked(cell[0])}
        tried = (Trial(board, cell, k) for k in bits(board.options[cell[0]][cell[1]]))
        board.memo[cell] = [trial for trial in tried if trial.leads]
    found: list[Trial] = board.memo[cell]
    return found


class Trial:
    def __init__(self, board: Board, cell: Cell, k: int) -> None:
        self.board, (self.item, self.category), self.k = board, cell, k
        self.linked = board.linked(self.item)
        self.leads = [lead for via in self.linked for lead in self._leads(via)]
        self.confined = [*dict.fromkeys(item for lead in self.leads for item in board.linked(lead.item))]
        """The items that the leads reach, and those that are ticked with them."""
        self.left = [options[self.category] for options in board.options] if self.leads else []
        """For every item, the candidates that it would have left."""
        if self.leads:
            for item in open_strangers(board, *cell):
                self.left[item] &= ~(1 << k)
            for item in self.linked:
                self.left[item] = 1 << k
        for lead in self.leads:
            for item in board.linked(lead.item):
                self.left[item] &= lead.mask

    def refute(self, end: DeadEnd, **details: object) -> Iterator[Deduction]:
        """The cross against the tried place, citing no more than the dead end needs."""
        limits = [limit for item in end.items for limit in self._limits(item)]
        for limit in sorted(limits, key=lambda limit: (limit.lead is not None, -len(limit.premises))):
            fewer = [other for other in limits if other is not limit]
            if end.fails(self._masks(end.items, fewer)):
                limits = fewer
        leads = [limit.lead for limit in limits if limit.lead]
        constraints = list(dict.fromkeys([*(lead.constraint for lead in leads), *end.constraints]))
        if len({constraint.clue for constraint in constraints}) > MOST_CLUES or not leads:
            return
        board, outcomes = self.board, zip(end.items, self._masks(end.items, limits), strict=True)
        yield Deduction(
            [(self.item, self.category * board.size + self.k, False)],
            constraints,
            [*(premise for limit in limits for premise in limit.premises), *end.premises],
            [rival for lead in leads for rival in self._other_cases(lead)],
            details={
                "tried": [Options((self.item, self.category), 1 << self.k)],
                "outcomes": [
                    Options((item, self.category), mask)
                    for item, mask in outcomes
                    if item != self.item and mask != board.network.full
                ],
                **details,
            },
        )

    def _leads(self, via: int) -> Iterator[Lead]:
        board = self.board
        for constraint in board.relations.get((via, self.category), ()):
            cells, before = constraint.cells, board.masks(constraint.cells)
            tried = [1 << self.k if item == via else mask for (item, _), mask in zip(cells, before, strict=True)]
            for slot, (item, _) in enumerate(cells):
                if item not in self.linked:
                    masks = (*tried[:slot], board.network.full, *tried[slot + 1 :])
                    if before[slot] & ~(mask := supported(constraint.relation, masks)[slot]):
                        yield Lead(constraint, via, item, mask)

    def _limits(self, item: int) -> Iterator[_Limit]:
        board = self.board
        if item in self.linked:
            yield _Limit(item, 1 << self.k, _links((self.item, item)))
            return
        if item // board.size == self.category:
            yield _Limit(item, 1 << item % board.size, [])
            return
        for cross in board.crosses((item, self.category), board.network.full & ~board.options[item][self.category]):
            yield _Limit(item, ~(1 << cross[1] % board.size), [cross])
        if differ(board, self.item, item):
            yield _Limit(item, ~(1 << self.k), differences(board, [(self.item, item)]))
        for lead in self.leads:
            if board.stands((lead.item, item, True)):
                yield _Limit(item, lead.mask, _links((self.item, lead.via), (lead.item, item)), lead)

    def _masks(self, items: Sequence[int], limits: list[_Limit]) -> list[int]:
        masks = dict.fromkeys(items, self.board.network.full)
        for limit in limits:
            masks[limit.item] &= limit.mask
        return [masks[item] for item in items]

    def _other_cases(self, lead: Lead) -> Iterator[Rival]:
        """A clue about three items confines the second only because of where the third can be."""
        items, first = [item for item, _ in lead.constraint.cells], self.category * self.board.size
        for case in lead.constraint.relation.table or [] if len(items) > 2 else []:
            places = dict(zip(items, case, strict=True))
            if places.pop(lead.via) == self.k and not lead.mask >> places.pop(lead.item) & 1:
                yield [(item, first + k, True) for item, k in places.items()]


def _links(*pairs: tuple[int, int]) -> list[Pairing]:
    return [(a, b, True) for a, b in pairs if a != b]
