"""Clues that hang together as a chain: Ann before Bob before Cy."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from zebra_reason.constraints.bits import union
from zebra_reason.constraints.network import Constraint, Network
from zebra_reason.constraints.numbering import ROWS, Cell
from zebra_reason.engine.board import Board
from zebra_reason.engine.clue_forms import ClueForm
from zebra_reason.engine.deduction import MOST_LINKS, Deduction
from zebra_reason.engine.facts import Given
from zebra_reason.engine.rules import MATCH, P, Rule
from zebra_reason.puzzle.logic import terms
from zebra_reason.puzzle.shapes import Between, Difference, shape

_ORDERING = Given(constraint=MATCH.constraint, form=P({ClueForm.ORDER, ClueForm.BETWEEN}.__contains__))


@Rule(_ORDERING, salience=6)
def along_a_chain(board: Board, constraint: Constraint) -> Iterator[Deduction]:
    """An item leaves a place free for each that has to come before it, and for each that has to come after."""
    network = board.network
    for cell in dict.fromkeys(cell for rise in _rises(constraint) for cell in rise):
        values = network.puzzle.categories[cell[1]].values if cell[1] != ROWS else range(network.size)
        rising = sorted(range(len(values or ())), key=(values or ()).__getitem__)
        before, after = _longest(network, cell, 1)[::-1], _longest(network, cell, 0)
        is_placed = len(before) + len(after) + 1 >= len(rising)
        for down, up in [(before, after)] * is_placed + [(before, ()), ((), after)]:
            keep, clues = union(1 << k for k in rising[len(down) : len(rising) - len(up)]), [*dict.fromkeys(down + up)]
            if 1 < len(clues) <= MOST_LINKS and board.options[cell[0]][cell[1]] & ~keep:
                yield board.confine(cell, keep, clues)


@lru_cache(maxsize=4096)
def _longest(network: Network, cell: Cell, side: int, most: int = MOST_LINKS) -> tuple[Constraint, ...]:
    """The clue for each link that leads on from the cell: upwards from `side` 0 of a rise, or down from side 1."""
    links = ((x, rise[1 - side]) for x in network.constraints if most for rise in _rises(x) if rise[side] == cell)
    return max(((x, *_longest(network, other, side, most - 1)) for x, other in links), key=len, default=())


@Rule(_ORDERING, salience=1)
def chained_items_differ(board: Board, constraint: Constraint) -> Iterator[Deduction]:
    """Whoever is before Bob is not somebody who is after him."""
    for other in board.network.constraints if board.in_full else ():
        for (first, middle), (same, last) in product(_rises(constraint), _rises(other)):
            if other is not constraint and middle == same and not board.network.are_kin(first[0], last[0]):
                yield Deduction([(first[0], last[0], False)], [constraint, other])


@lru_cache(maxsize=1024)
def _rises(constraint: Constraint) -> list[tuple[Cell, Cell]]:
    """The cells of which the clue has the first below the second."""
    named = [*dict.fromkeys(terms(constraint.logic))]
    if constraint.formula or len(named) != len(constraint.cells):
        return []
    cells = dict(zip(named, constraint.cells, strict=True))
    match shape(constraint.logic):
        case Difference(a, b, "<", 0):
            pairs = [(a, b)]
        case Between(a, b, c, True, False):
            pairs = [(a, b), (b, c), (a, c)]
        case _:
            pairs = []
    return [(cells[a], cells[b]) for a, b in pairs]
