"""Rules that survey the grid once the others have stalled."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from zebra_reason.constraints.numbering import Cell
from zebra_reason.engine.board import Board
from zebra_reason.engine.deduction import Deduction
from zebra_reason.engine.facts import Stalled
from zebra_reason.engine.rules import MATCH, Rule

AtOneCell = Callable[[Board, int, int], Iterable[Deduction]]


def at_each_open_cell(salience: int, **stalled: bool) -> Callable[[AtOneCell], Any]:
    """Makes a rule of a function that looks at one cell. Of what it finds there, what cites least comes first.

    The rule wakes once for a stall, since the first few cells often settle it.
    """

    def as_rule(look: AtOneCell) -> Any:
        @Rule(Stalled(cells=MATCH.cells, **stalled), salience=salience)
        def survey(board: Board, cells: tuple[Cell, ...]) -> Iterator[Deduction]:
            for cell in cells:
                board.network.deadline.check()
                if found := [*look(board, *cell)]:
                    yield from sorted(found, key=lambda each: len(each.constraints) + len(each.premises))

        return survey

    return as_rule
