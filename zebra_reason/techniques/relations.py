"""Techniques for one clue that compares places or numbers. They derive from the clue's cases, whatever it says."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import combinations
from typing import Any

from zebra_reason.constraints.network import Constraint
from zebra_reason.constraints.numbering import Pairing
from zebra_reason.constraints.relation import supported
from zebra_reason.engine.board import Board
from zebra_reason.engine.clue_forms import ClueForm
from zebra_reason.engine.deduction import Deduction, Rival
from zebra_reason.engine.facts import About, Candidates, Given
from zebra_reason.engine.rules import MATCH, P, Rule

_SPATIAL = {ClueForm.NEIGHBOUR, ClueForm.OFFSET, ClueForm.ORDER, ClueForm.BETWEEN}


@Rule(Given(constraint=MATCH.constraint, form=P(_SPATIAL.__contains__)), salience=6)
def edge(board: Board, constraint: Constraint) -> Iterator[Deduction]:
    """What the clue rules out on an empty grid."""
    allowed = supported(constraint.relation, constraint.relation.everything)
    for cell, mask, keep in zip(constraint.cells, board.masks(constraint.cells), allowed, strict=True):
        if mask & ~keep:
            yield board.confine(cell, keep, [constraint])


def _dropping_unsupported(form: ClueForm, salience: int) -> Any:
    @Rule(
        Candidates(item=MATCH.item, category=MATCH.category),
        About(item=MATCH.item, category=MATCH.category, constraint=MATCH.constraint, form=form),
        salience=salience,
    )
    def drop_unsupported(board: Board, item: int, category: int, constraint: Constraint) -> Iterator[Deduction]:
        """Drop a candidate that leaves the clue's other items nowhere to go."""
        yield from _unsupported(board, constraint, item)

    return drop_unsupported


neighbour = _dropping_unsupported(ClueForm.NEIGHBOUR, 5)
offset = _dropping_unsupported(ClueForm.OFFSET, 5)
order = _dropping_unsupported(ClueForm.ORDER, 5)
between = _dropping_unsupported(ClueForm.BETWEEN, 5)
clue_cases = _dropping_unsupported(ClueForm.OTHER, 1)


@Rule(Given(constraint=MATCH.constraint, form=ClueForm.OTHER), salience=1)
def first_cases(board: Board, constraint: Constraint) -> Iterator[Deduction]:
    """A clue may rule out cases before any of its cells has changed."""
    yield from _unsupported(board, constraint, None)


@Rule(Given(constraint=MATCH.constraint, form=P({*_SPATIAL, ClueForm.OTHER}.__contains__)), salience=2)
def compared_items_differ(board: Board, constraint: Constraint) -> Iterator[Deduction]:
    cells, never_equal = constraint.cells, constraint.relation.never_equal
    slots = [pair for pair in combinations(range(len(cells)), 2) if pair in never_equal]
    pairs = [(cells[i][0], cells[j][0]) for i, j in slots if cells[i][1] == cells[j][1]]
    if crosses := [(a, b, False) for a, b in pairs if not board.network.are_kin(a, b)]:
        yield Deduction(crosses, [constraint])


def _unsupported(board: Board, constraint: Constraint, changed: int | None) -> Iterator[Deduction]:
    masks = board.masks(constraint.cells)
    kept = supported(constraint.relation, masks)
    if kept != masks:
        slots = [slot for slot, mask in enumerate(masks) if mask != kept[slot]]
        # Follow on from the item that changed; but in a conflict, reason from the items that are placed.
        slot = min(
            slots, key=lambda i: (masks[i].bit_count() == 1, constraint.cells[i][0] == changed, kept[i].bit_count())
        )
        yield board.narrow(constraint.cells[slot], kept[slot], _partners(board, constraint, slot, masks), [constraint])


def _partners(
    board: Board, constraint: Constraint, slot: int, masks: tuple[int, ...]
) -> Callable[[Pairing], list[Rival]]:
    """For a candidate of one cell, each way of placing the clue's other items."""
    network, table = board.network, constraint.relation.table
    firsts = tuple(network.first[category] for _, category in constraint.cells)

    def rivals_of(cross: Pairing) -> list[Rival]:
        k = network.index_of[cross[1]]
        if table is not None:
            return _placings(constraint, slot, firsts)[k]
        # There are too many cases to list, so all that is known of the other items is cited.
        if not masks[slot] >> k & 1 or supported(constraint.relation, masks)[slot] >> k & 1:
            return [()]
        others = ((cell, masks[i]) for i, cell in enumerate(constraint.cells) if i != slot)
        gone = (board.crosses(cell, network.full[cell[1]] & ~mask) for cell, mask in others)
        return [[(item, option, True)] for crosses in gone for item, option, _ in crosses]

    return rivals_of


@lru_cache(maxsize=256)
def _placings(constraint: Constraint, slot: int, firsts: tuple[int, ...]) -> list[list[Rival]]:
    others = [(i, item, firsts[i]) for i, (item, _) in enumerate(constraint.cells) if i != slot]
    placings: list[list[Rival]] = [[] for _ in range(constraint.relation.everything[slot].bit_length())]
    for case in constraint.relation.table or []:
        placings[case[slot]].append([(item, first + case[i], True) for i, item, first in others])
    return placings
