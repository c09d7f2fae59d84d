"""The easy techniques: what a clue says outright, and what the grid shows at a glance.

Each works on the rows first, and between two other categories only when that stalls. This keeps a trace from
wandering about the grid.
"""

from collections.abc import Iterator

from zebra_reason.constraints.bits import bits
from zebra_reason.constraints.network import Constraint
from zebra_reason.constraints.numbering import ROWS
from zebra_reason.constraints.relation import supported
from zebra_reason.engine.board import Board
from zebra_reason.engine.clue_forms import ClueForm
from zebra_reason.engine.deduction import Deduction
from zebra_reason.engine.facts import Candidates, Given, Tied, Wanted
from zebra_reason.engine.rules import MATCH, Rule

_CELL = {"item": MATCH.item, "category": MATCH.category}
_TICKED = {**_CELL, "partner": MATCH.partner, "ticked": True}
_OPEN = {**_CELL, "options": MATCH.options, "open": True}
_LINK = {"item": MATCH.item, "target": MATCH.target}


@Rule(Given(constraint=MATCH.constraint, form=ClueForm.DIRECT), salience=19)
def direct_clue(board: Board, constraint: Constraint) -> Iterator[Deduction]:
    match constraint.alternatives:
        case []:
            yield Deduction([], [constraint])
        case [marks] if marks:
            yield _crossing_out(board, constraint) or Deduction(marks, [constraint])


def _crossing_out(board: Board, constraint: Constraint) -> Deduction | None:
    """If a clue's crosses leave an item only one option, the tick is part of the same thought."""
    if len(constraint.cells) != 1:
        return None
    (cell,), (keep,) = constraint.cells, supported(constraint.relation, constraint.relation.everything)
    if keep.bit_count() < 2 or (board.options[cell[0]][cell[1]] & keep).bit_count() != 1:
        return None
    return board.confine(cell, keep, [constraint])


def _share_tick(board: Board, item: int, category: int, partner: int, target: int) -> Iterator[Deduction]:
    if board.ticks[target][category] != partner and _matters(board, target, category):
        yield Deduction([(target, partner, True)], premises=[(item, target, True), (item, partner, True)])


def _share_crosses(board: Board, item: int, category: int, options: int, target: int) -> Iterator[Deduction]:
    if board.options[target][category] & ~options and _matters(board, target, category):
        link = (item, target, True)
        yield board.narrow((target, category), options, lambda cross: [[(item, cross[1], True)]], premises=[link])


def _share_wanted_crosses(board: Board, item: int, category: int, options: int, target: int) -> Iterator[Deduction]:
    if board.in_full or any(board.network.category_of[other] == category for other in board.wanted.get(target, ())):
        yield from _share_crosses(board, item, category, options, target)


def _compare_rows(board: Board, item: int, other: int) -> Iterator[Deduction]:
    """Where the grid is not filled in whole, the few marks that a clue or a question needs are read off the rows."""
    for placed, second in ((item, other), (other, item)):
        for row in bits(board.ticked((placed, ROWS))):
            for together in (True, False) if board.ticks[placed][ROWS] == row else (True,):
                if board.stands(known := (second, row, together)):
                    yield Deduction([(placed, second, together)], premises=[(placed, row, True), known])


def _share_counted(board: Board, item: int, category: int, target: int) -> Iterator[Deduction]:
    """The same for a cell that may take several ticks, or none."""
    network, link = board.network, (item, target, True)
    if category == network.category_of[target] or not _matters(board, target, category):
        return
    for other in network.members(category):
        for together in (True, False):
            if board.stands(known := (item, other, together)):
                yield Deduction([(target, other, together)], premises=[link, known])


def _tell_apart(board: Board, item: int) -> Iterator[Deduction]:
    """Whoever has an item is not someone who lacks it. For an item that is used once, its tick has shown that."""
    network = board.network
    if item not in board.items or network.is_single[item]:
        return
    for owner in bits(board.tied[item] & network.singles):
        for other in bits(board.crossed[item]):
            is_drawn = network.is_single[other] or network.is_row(owner)
            is_new = is_drawn and not network.are_kin(owner, other) and not network.are_kin(item, other)
            if is_new and board.in_grid(owner, network.category_of[other]):
                premises = [(owner, item, True), (other, item, False)]
                yield Deduction([(owner, other, False)], premises=premises)


def _matters(board: Board, target: int, category: int) -> bool:
    """Once an item has its row, the row speaks for it."""
    return board.in_grid(target, category) or board.ticks[target][ROWS] is None


same_row = (
    Rule(Candidates(**_TICKED, by_row=True), Tied(**_LINK, to_row=False), salience=18)(_share_tick),
    Rule(Candidates(**_OPEN, by_row=True), Tied(**_LINK), salience=8)(_share_crosses),
    Rule(Candidates(**_OPEN, by_row=False), Tied(**_LINK, to_row=True), salience=7)(_share_crosses),
    Rule(Candidates(item=MATCH.item, by_row=True), Wanted(item=MATCH.item, other=MATCH.other), salience=5)(
        _compare_rows
    ),
    Rule(Candidates(**_TICKED, by_row=False), Tied(**_LINK, to_row=False), salience=4)(_share_tick),
    Rule(Candidates(**_OPEN, by_row=False), Tied(**_LINK, to_row=False), salience=2)(_share_wanted_crosses),
    Rule(Candidates(**_CELL, plain=False, one=False), Tied(**_LINK), salience=6)(_share_counted),
    Rule(Candidates(item=MATCH.item, plain=False, one=False), salience=1)(_tell_apart),
)
