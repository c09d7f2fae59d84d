"""What the hard techniques of `lookahead` share: a trial at a glance, and the cross that its dead end proves."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from zebra_reason.constraints.bits import bits
from zebra_reason.constraints.network import Constraint
from zebra_reason.constraints.numbering import Cell, Pairing
from zebra_reason.constraints.relation import supported
from zebra_reason.engine.board import Board
from zebra_reason.engine.deduction import MOST_CLUES, Deduction, Options, Rival
from zebra_reason.engine.differences import differ, differences
from zebra_reason.engine.trials import trials


class Lead(NamedTuple):
    """A clue about the tried item, or about one that is ticked with it, bears on another item."""

    constraint: Constraint
    via: int
    item: int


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


def looks(board: Board, cell: Cell) -> list["Look"]:
    """A look at each of a cell's candidates that a clue has something to say about.

    Items that are ticked together would have the same looks, so only the first to ask has any.
    """
    if cell not in board.memo:
        (item, category), linked = cell, board.linked[cell[0]]
        board.memo |= {(other, category): [] for other in linked}
        clues = ((via, constraint) for via in linked for constraint in board.relations.get((via, category), ()))
        leads = [Lead(clue, via, other) for via, clue in clues for other, _ in clue.cells if other not in linked]
        tried = (Look(board, cell, k, leads) for k in bits(board.options[item][category]))
        board.memo[cell] = [look for look in tried if look.leads]
    found: list[Look] = board.memo[cell]
    return found


class Look:
    """An item in its `k`-th place. It never follows a consequence further; that is a what-if."""

    def __init__(self, board: Board, cell: Cell, k: int, leads: Sequence[Lead]) -> None:
        self.board, (self.item, self.category), self.k = board, cell, k
        self._full = board.network.full[self.category]
        self.linked, shared = board.linked[self.item], trials(board, self.category)
        self.left = left = shared.glance(self.item, k)
        """For every item, the candidates that it would have left."""
        self.leads = [lead for lead in leads if left[lead.item] != shared.masks[lead.item]]

    @property
    def confined(self) -> list[int]:
        """The items that the leads reach, and those that are ticked with them."""
        return [*dict.fromkeys([item for lead in self.leads for item in self.board.linked[lead.item]])]

    def refute(self, end: DeadEnd, **details: object) -> Iterator[Deduction]:
        """The cross against the tried place, citing no more than the dead end needs."""
        limits = [limit for item in end.items for limit in self._limits(item)]
        if not end.fails(self._masks(end.items, limits)):  # It rests on a clue that offers alternatives.
            return
        for limit in sorted(limits, key=lambda limit: (limit.lead is not None, -len(limit.premises))):
            fewer = [other for other in limits if other is not limit]
            if end.fails(self._masks(end.items, fewer)):
                limits = fewer
        leads = [limit.lead for limit in limits if limit.lead]
        constraints = list(dict.fromkeys([*(lead.constraint for lead in leads), *end.constraints]))
        if len({constraint.clue for constraint in constraints}) > MOST_CLUES or not leads:
            return
        board, outcomes = self.board, zip(end.items, self._masks(end.items, limits), strict=True)
        if not any(self._masks(end.items, limits)) and len(leads) > 1:  # It is pulled two ways.
            details |= {
                "pulls": [(x.lead.constraint, Options((x.item, self.category), x.mask)) for x in limits if x.lead]
            }
        yield Deduction(
            [(self.item, board.network.members(self.category)[self.k], False)],
            constraints,
            [*(premise for limit in limits for premise in limit.premises), *end.premises],
            [rival for lead in leads for rival in self._other_cases(lead)],
            details={
                "tried": [Options((self.item, self.category), 1 << self.k)],
                "outcomes": [
                    Options((item, self.category), mask)
                    for item, mask in outcomes
                    if item != self.item and mask != self._full
                ],
                **details,
            },
        )

    def _allowed(self, lead: Lead) -> int:
        """The candidates that the lead's clue allows its item."""
        tried, cells = {lead.via: 1 << self.k, lead.item: self._full}, lead.constraint.cells
        masks = tuple(tried.get(item) or self.board.options[item][category] for item, category in cells)
        return supported(lead.constraint.relation, masks)[cells.index((lead.item, self.category))]

    def _limits(self, item: int) -> Iterator[_Limit]:
        board = self.board
        if item in self.linked:
            yield _Limit(item, 1 << self.k, _links((self.item, item)))
            return
        if board.network.category_of[item] == self.category:
            yield _Limit(item, board.network.bit(item), [])
            return
        for cross in board.gone((item, self.category)):
            yield _Limit(item, ~board.network.bit(cross[1]), [cross])
        if differ(board, self.item, item):
            yield _Limit(item, ~(1 << self.k), differences(board, [(self.item, item)]))
        for lead in self.leads:
            if board.stands((lead.item, item, True)):
                yield _Limit(item, self._allowed(lead), _links((self.item, lead.via), (lead.item, item)), lead)

    def _masks(self, items: Sequence[int], limits: list[_Limit]) -> list[int]:
        masks = dict.fromkeys(items, self._full)
        for limit in limits:
            masks[limit.item] &= limit.mask
        return [masks[item] for item in items]

    def _other_cases(self, lead: Lead) -> Iterator[Rival]:
        """A clue about three items confines the second only because of where the third can be."""
        items, first = [item for item, _ in lead.constraint.cells], self.board.network.first[self.category]
        allowed = self._allowed(lead)
        for case in lead.constraint.relation.table or [] if len(items) > 2 else []:
            places = dict(zip(items, case, strict=True))
            if places.pop(lead.via) == self.k and not allowed >> places.pop(lead.item) & 1:
                yield [(item, first + k, True) for item, k in places.items()]


def _links(*pairs: tuple[int, int]) -> list[Pairing]:
    return [(a, b, True) for a, b in pairs if a != b]
