"""The easy techniques: what a clue says outright, and what the grid shows at a glance.

Each works on the rows first, and between two other categories only when that stalls. This keeps a trace from
wandering about the grid.
"""

from collections.abc import Iterator
from dataclasses import replace

from zebra_reason.constraints.network import Constraint
from zebra_reason.constraints.numbering import ROWS
from zebra_reason.constraints.relation import supported
from zebra_reason.engine.board import Board
from zebra_reason.engine.clue_forms import ClueForm
from zebra_reason.engine.deduction import Deduction
from zebra_reason.engine.facts import Candidates, Given, Tied, Wanted
from zebra_reason.engine.rules import MATCH, Rule
from zebra_reason.puzzle.copies import ANY_COPY
from zebra_reason.puzzle.logic import Expression, Operation, Shorthand

_CELL = {"item": MATCH.item, "category": MATCH.category}
_LINK = {"item": MATCH.item, "target": MATCH.target}


@Rule(Given(constraint=MATCH.constraint, form=ClueForm.DIRECT), salience=19)
def direct_clue(board: Board, constraint: Constraint) -> Iterator[Deduction]:
    match constraint.alternatives:
        case []:
            yield Deduction([], [constraint])
        case [marks] if marks:
            details = {"variant": "narrowing"} if _needs_spelling_out(constraint.meant) else {}
            yield _crossing_out(board, constraint) or Deduction(marks, [constraint], details=details)


def _needs_spelling_out(meant: Expression) -> bool:
    """The words for "a girl has the cat" do not name the marks that it makes."""
    if isinstance(meant, Shorthand):
        return meant.form != ANY_COPY
    return isinstance(meant, Operation) and meant.operator == "and" and any(map(_needs_spelling_out, meant.operands))


def _crossing_out(board: Board, constraint: Constraint) -> Deduction | None:
    """If a clue's crosses leave an item only one option, the tick is part of the same thought."""
    if len(constraint.cells) != 1:
        return None
    (cell,), (keep,) = constraint.cells, supported(constraint.relation, constraint.relation.everything)
    if keep.bit_count() < 2 or (board.options[cell[0]][cell[1]] & keep).bit_count() != 1:
        return None
    return replace(board.confine(cell, keep, [constraint]), details={"variant": "narrowing"})


def _last_option(board: Board, item: int, category: int) -> Iterator[Deduction]:
    """A row is an item like any other, so this also finds the one item that is left for a row."""
    yield board.confine((item, category), board.network.full)


last_option = (
    Rule(Candidates(**_CELL, left=0), salience=20)(_last_option),
    Rule(Candidates(**_CELL, left=1, ticked=False, by_row=True), salience=9)(_last_option),
    Rule(Candidates(**_CELL, left=1, ticked=False, of_row=True), salience=9)(_last_option),
    Rule(Candidates(**_CELL, left=1, ticked=False, by_row=False, of_row=False), salience=3)(_last_option),
)


def _share_tick(board: Board, item: int, category: int, target: int) -> Iterator[Deduction]:
    partner = board.ticks[item][category]
    if partner is not None and board.ticks[target][category] != partner and _matters(board, target, category):
        yield Deduction([(target, partner, True)], premises=[(item, target, True), (item, partner, True)])


def _share_crosses(board: Board, item: int, category: int, target: int) -> Iterator[Deduction]:
    keep = board.options[item][category]
    if board.options[target][category] & ~keep and keep & (keep - 1) and _matters(board, target, category):
        link = (item, target, True)
        found = board.narrow((target, category), keep, lambda cross: [[(item, cross[1], True)]], premises=[link])
        found.details = {"variant": "crosses"}
        yield found


def _share_wanted_crosses(board: Board, item: int, category: int, target: int) -> Iterator[Deduction]:
    if board.in_full or any(other // board.size == category for other in board.wanted.get(target, ())):
        yield from _share_crosses(board, item, category, target)


def _compare_rows(board: Board, item: int, other: int) -> Iterator[Deduction]:
    """Where the grid is not filled in whole, the few marks that a clue or a question needs are read off the rows."""
    for placed, second in ((item, other), (other, item)):
        if (row := board.ticks[placed][ROWS]) is not None:
            for together in (True, False):
                if board.stands(known := (second, row, together)):
                    yield Deduction([(placed, second, together)], premises=[(placed, row, True), known])


def _matters(board: Board, target: int, category: int) -> bool:
    """Once an item has its row, the row speaks for it."""
    return board.in_grid(target, category) or board.ticks[target][ROWS] is None


same_row = (
    Rule(Candidates(**_CELL, ticked=True, by_row=True), Tied(**_LINK, to_row=False), salience=18)(_share_tick),
    Rule(Candidates(**_CELL, open=True, by_row=True), Tied(**_LINK), salience=8)(_share_crosses),
    Rule(Candidates(**_CELL, open=True, by_row=False), Tied(**_LINK, to_row=True), salience=7)(_share_crosses),
    Rule(Candidates(item=MATCH.item, by_row=True), Wanted(item=MATCH.item, other=MATCH.other), salience=5)(
        _compare_rows
    ),
    Rule(Candidates(**_CELL, ticked=True, by_row=False), Tied(**_LINK, to_row=False), salience=4)(_share_tick),
    Rule(Candidates(**_CELL, open=True, by_row=False), Tied(**_LINK, to_row=False), salience=2)(_share_wanted_crosses),
)
