"""The easy techniques: what a clue says outright, and what the grid shows at a glance."""

from collections.abc import Iterator
from dataclasses import replace

from zebra_reason.engine.board import Board
from zebra_reason.engine.deduction import Deduction
from zebra_reason.engine.facts import Candidates, Form, Given, Link, Wanted
from zebra_reason.engine.rules import MATCH, Rule
from zebra_reason.puzzle.network import ROWS, Constraint
from zebra_reason.puzzle.relation import supported


@Rule(Given(constraint=MATCH.constraint, form=Form.DIRECT), salience=8)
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
    return replace(board.confine(cell, keep, [constraint]), details={"variant": "narrowing"})


@Rule(Candidates(item=MATCH.item, category=MATCH.category, left=0), salience=9)
def no_option(board: Board, item: int, category: int) -> Iterator[Deduction]:
    yield board.confine((item, category), board.network.full)


@Rule(Candidates(item=MATCH.item, category=MATCH.category, left=1, ticked=False), salience=6)
def last_option(board: Board, item: int, category: int) -> Iterator[Deduction]:
    """A row is an item like any other, so this also finds the one item that is left for a row."""
    yield board.confine((item, category), board.network.full)


@Rule(
    Candidates(item=MATCH.source, category=MATCH.category, ticked=True),
    Link(source=MATCH.source, target=MATCH.target),
    salience=7,
)
def share_tick(board: Board, source: int, category: int, target: int) -> Iterator[Deduction]:
    partner = board.ticks[source][category]
    if partner is not None and board.ticks[target][category] != partner and _matters(board, target, category):
        yield Deduction([(target, partner, True)], premises=[(source, target, True), (source, partner, True)])


@Rule(
    Candidates(item=MATCH.source, category=ROWS, mask=MATCH.mask, open=True),
    Link(source=MATCH.source, target=MATCH.target),
    salience=5,
)
def share_rows(board: Board, source: int, mask: int, target: int) -> Iterator[Deduction]:
    return _shared_crosses(board, source, ROWS, mask, target)


@Rule(
    Candidates(item=MATCH.source, category=MATCH.category, mask=MATCH.mask, open=True),
    Link(source=MATCH.source, target=MATCH.target),
    salience=4,
)
def share_crosses(board: Board, source: int, category: int, mask: int, target: int) -> Iterator[Deduction]:
    if board.in_grid(target, category) or any(x // board.size == category for x in board.wanted.get(target, ())):
        yield from _shared_crosses(board, source, category, mask, target)


def _shared_crosses(board: Board, source: int, category: int, mask: int, target: int) -> Iterator[Deduction]:
    if board.options[target][category] & ~mask and _matters(board, target, category):
        link = (source, target, True)
        found = board.narrow((target, category), mask, lambda cross: [[(source, cross[1], True)]], premises=[link])
        found.details = {"variant": "crosses"}
        yield found


@Rule(
    Candidates(item=MATCH.item, category=ROWS),
    Wanted(item=MATCH.item, other=MATCH.other),
    salience=3,
)
def compare_rows(board: Board, item: int, other: int) -> Iterator[Deduction]:
    """Where the grid is not filled in whole, the few marks that a clue or a question needs are read off the rows."""
    for placed, second in ((item, other), (other, item)):
        if (row := board.ticks[placed][ROWS]) is not None:
            for together in (True, False):
                if board.stands((second, row, together)):
                    yield Deduction(
                        [(placed, second, together)], premises=[(placed, row, True), (second, row, together)]
                    )


def _matters(board: Board, target: int, category: int) -> bool:
    """Once an item has its row, the row speaks for it."""
    return board.in_grid(target, category) or board.ticks[target][ROWS] is None
