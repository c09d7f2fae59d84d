"""The marks that a proof has to reach."""

from collections.abc import Sequence
from typing import TypeAlias

from zebra_reason.constraints.network import Network
from zebra_reason.constraints.numbering import ROWS, Cell, Pairing
from zebra_reason.engine.board import GIVEN, Board
from zebra_reason.engine.premises import source

Pairs: TypeAlias = Sequence[tuple[int, int]]


def in_question(network: Network) -> list[tuple[int, int]]:
    """The pairs that could answer a question."""
    return [
        (network.numbers[question.item], option)
        for question in network.puzzle.questions
        if question.item.category != question.category
        for option in network.members(network.categories[question.category])
    ]


def answering(board: Board) -> list[Pairing]:
    """The marks that settle the questions. None, unless they settle all."""
    network = board.network
    cells = [(network.numbers[x.item], network.categories[x.category]) for x in network.puzzle.questions]
    if not all(map(board.is_settled, cells := [x for x in cells if network.category_of[x[0]] != x[1]])):
        return []
    ticks = [(item, other, True) for item, x in cells for other in network.among(x, board.ticked((item, x)))]
    marks = [*ticks, *(cross for cell in cells if _is_closed(board, cell) for cross in board.gone(cell))]
    return [mark for mark in dict.fromkeys(source(board, x) for x in marks) if board.made[mark] != GIVEN]


def reached(board: Board, asked: Pairs, in_time: bool) -> list[Pairing]:
    """What the board shows of the table, of the questions and of the `asked` pairs."""
    network, questions = board.network, in_question(board.network)
    ticks = [mark for mark in board.made if mark[2] and not network.is_truth(mark)]
    goals = [tick for tick in ticks if network.is_row(tick[0])]
    cells = [(row, x) for x in board.categories if not network.is_one_to_one[x] for row in network.members(ROWS)]
    cells += [(a, network.category_of[b]) for a, b in questions]
    closing = [cross for cell in dict.fromkeys(cells) if _is_closed(board, cell) for cross in board.gone(cell)]
    if not in_time:  # A full table claims a solution, and the last rules have not yet had their say on it.
        return [goal for goal in goals if not board.is_solved or board.made[goal] < board.made[goals[-1]]]
    wanted = [(a, b, True) for a, b in questions] + [(a, b, x) for a, b in asked for x in (True, False)] + closing
    goals += [source(board, mark) for mark in wanted if board.stands(mark)]
    if network.puzzle.choices:
        goals += [mark for mark in board.made if network.is_row(mark[0]) and not network.is_truth(mark)]
    if not questions:  # What belongs together is worth showing even where its row stays open.
        goals += [tick for tick in ticks if network.is_single[tick[0]] and board.ticks[tick[0]][ROWS] is None]
    return goals


def may_close(network: Network, cross: Pairing) -> bool:
    """Whether it is the cross of a statement, or in a row's cell whose ticks may not show that it is settled."""
    a, b = sorted(cross[:2])
    cells = [(a, network.category_of[b]), *[(b, network.category_of[a])] * bool(network.puzzle.questions)]
    return any(quota is None or quota.least < quota.most for quota in map(network.quota, cells))


def _is_closed(board: Board, cell: Cell) -> bool:
    """Whether it is settled with room to spare, so that only its crosses show that."""
    item, category = board.network.items[cell[0]], board.network.puzzle.categories[cell[1]]
    return (
        board.is_settled(cell) and board.ticked(cell).bit_count() < board.network.puzzle.room(item, category.name).most
    )
