"""A cell takes so many ticks. Once it has them it is full, and if just enough candidates are left, they get them.

Most cells take one. Their last option is the case of just enough, and the crosses of being full come with the tick.
"""

from collections.abc import Iterator

from zebra_reason.engine.board import Board
from zebra_reason.engine.deduction import Deduction, Share
from zebra_reason.engine.facts import Candidates
from zebra_reason.engine.rules import MATCH, Rule
from zebra_reason.puzzle.quotas import ANY, ONE

_CELL = {"item": MATCH.item, "category": MATCH.category, "options": MATCH.options}


def _last_option(board: Board, item: int, category: int, options: int) -> Iterator[Deduction]:
    """A row is an item like any other, so this also finds the only item that is left for a row."""
    yield board.by_elimination((item, category), options)


last_option = (
    Rule(Candidates(**_CELL, one=True, left=0), salience=20)(_last_option),
    Rule(Candidates(**_CELL, one=True, left=1, ticked=False, by_row=True), salience=9)(_last_option),
    Rule(Candidates(**_CELL, one=True, left=1, ticked=False, of_row=True), salience=9)(_last_option),
    Rule(Candidates(**_CELL, one=True, left=1, ticked=False, by_row=False, of_row=False), salience=3)(_last_option),
)


@Rule(Candidates(**_CELL, one=False, left=MATCH.left), salience=9)
def just_enough(board: Board, item: int, category: int, options: int, left: int) -> Iterator[Deduction]:
    network, cell = board.network, (item, category)
    if (quota := network.quota(cell)) and 0 < quota.least >= left:
        ticks = [(item, other, True) for other in network.among(category, options)] * (left == quota.least)
        gone = board.gone(cell)[: len(network.members(category)) - quota.least + (not ticks)]
        share = Share(cell, quota if quota.least == quota.most else ANY._replace(least=quota.least))
        yield Deduction(ticks, rivals=[[(a, b, True)] for a, b, _ in gone], details={"quota": share})


@Rule(Candidates(**_CELL, one=False), salience=10)
def full(board: Board, item: int, category: int, options: int) -> Iterator[Deduction]:
    cell = item, category
    quota, ticked = board.network.quota(cell), board.ticked(cell)
    if quota and ticked.bit_count() >= quota.most:
        ticks = [(item, other, True) for other in board.network.among(category, ticked)][: quota.most + 1]
        rest = board.crosses(cell, options & ~ticked)
        own = board.network.category_of[item]
        if len(kin := board.network.members(own)) == 2 and all(
            board.network.quota((x, own)) == ONE for _, x, _ in rest
        ):
            rest = [(sum(kin) - item, other, True) for _, other, _ in rest]  # Whoever is not red is blue.
        if rest or len(ticks) > quota.most:
            share = Share(cell, quota if quota.least == quota.most else quota._replace(least=0))
            yield Deduction(rest * (len(ticks) == quota.most), premises=ticks, details={"quota": share})
