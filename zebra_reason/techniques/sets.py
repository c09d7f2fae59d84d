"""Techniques that compare candidate sets."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from zebra_reason.constraints.bits import bits, crowd, union
from zebra_reason.constraints.cliques import cliques
from zebra_reason.constraints.network import Constraint
from zebra_reason.constraints.numbering import ROWS
from zebra_reason.engine.board import Board
from zebra_reason.engine.deduction import Deduction, Options, Rival
from zebra_reason.engine.differences import differ, differences, open_strangers
from zebra_reason.engine.facts import Stalled
from zebra_reason.engine.rules import Rule
from zebra_reason.techniques.surveys import at_each_open_cell


@at_each_open_cell(salience=9)
def reserved_pair(board: Board, item: int, category: int) -> Iterator[Deduction]:
    if (mask := board.options[item][category]).bit_count() == 2 and board.in_grid(item, category):
        for twin in open_strangers(board, [item], category):
            if board.options[twin][category] == mask:
                yield from _reserve(board, [item, twin], category)


@at_each_open_cell(salience=5)
def reserved_triple(board: Board, item: int, category: int) -> Iterator[Deduction]:
    if (mask := board.options[item][category]).bit_count() <= 3 and board.in_grid(item, category):
        others = open_strangers(board, [item], category)
        near = {other: both for other in others if (both := board.options[other][category] | mask).bit_count() <= 3}
        for a, b in combinations(near if len(others) > 2 else [], 2):
            if (near[a] | near[b]).bit_count() == 3 and differ(board, a, b):
                yield from _reserve(board, [item, a, b], category)


def _reserve(board: Board, items: list[int], category: int) -> Iterator[Deduction]:
    items, mask = sorted(items), union(board.options[item][category] for item in items)
    if (key := (_reserve, category, *items)) in board.memo:  # Each of the items comes upon the same set.
        return
    board.memo[key] = True
    losers = [x for x in open_strangers(board, items, category) if board.options[x][category] & mask]
    kin = [x for x in losers if all(board.network.are_apart(x, item) for item in items)]
    for group in [kin] if kin else [[loser] for loser in losers]:
        yield Deduction(
            [cross for x in group for cross in board.crosses((x, category), board.options[x][category] & mask)],
            premises=differences(board, [*combinations(items, 2), *((group[0], item) for item in items)]),
            rivals=_elsewhere(board, items, category, mask),
            details={"items": items, "options": board.network.among(category, mask)},
        )


@Rule(Stalled(), salience=4)
def overcrowded(board: Board) -> Iterator[Deduction]:
    """More different items than there are rows for them. No number of what-ifs would show this in good time."""
    network = board.network
    groups: list[tuple[Sequence[int], list[Constraint]]] = [
        ([x for x in network.members(c) if network.is_single[x]], [])
        for c in board.categories[1:]
        if network.takes_one_at_most[c]
    ]
    groups += [(constraint.group, [constraint]) for constraint in network.constraints if len(constraint.group) > 2]
    groups += [(group, []) for group in cliques(network.constraints, network)]
    for group, constraints in groups:
        if items := [group[index] for index in crowd([board.options[item][ROWS] for item in group])]:
            mask = union(board.options[item][ROWS] for item in items)
            yield Deduction(
                [],
                constraints,
                [] if constraints else differences(board, combinations(items, 2)),
                _elsewhere(board, [item for item in items if not network.is_row(item)], ROWS, mask),
                details={"items": items, "options": bits(mask)},
            )


def _elsewhere(board: Board, items: list[int], category: int, mask: int) -> list[Rival]:
    outside = board.network.among(category, board.network.full[category] & ~mask)
    return [[(item, option, True)] for item in items for option in outside]


@at_each_open_cell(salience=8, in_full=True)
def nothing_in_common(board: Board, item: int, category: int) -> Iterator[Deduction]:
    return _disjoint(board, item, category, board.items)


@Rule(Stalled(), salience=8)
def no_row_in_common(board: Board) -> Iterator[Deduction]:
    for item, others in reversed(board.wanted.items()):
        yield from _disjoint(board, item, ROWS, others[::-1])


def _disjoint(board: Board, item: int, category: int, others: Sequence[int]) -> Iterator[Deduction]:
    mask, name = board.options[item][category], board.network.puzzle.categories[category].name
    for other in others:
        if (
            not board.options[other][category] & mask
            and not board.apart(item, other)
            and not board.network.are_kin(item, other)
        ):
            rivals = [[(item, option, True), (other, option, True)] for option in board.network.members(category)]
            yield Deduction([(item, other, False)], rivals=rivals, details={"category": name, "items": [item, other]})


@at_each_open_cell(salience=4, in_full=False)
def nothing_in_common_with_row(board: Board, item: int, category: int) -> Iterator[Deduction]:
    """The same thought where there is no grid between two categories to read it from."""
    if board.network.is_row(item) and (mask := board.options[item][category]).bit_count() <= 3:
        options = board.network.among(category, mask)
        for outsider in open_strangers(board, options, ROWS):
            if not board.apart(outsider, item):
                yield Deduction(
                    [(outsider, item, False)],
                    premises=differences(board, ((outsider, option) for option in options)),
                    rivals=_elsewhere(board, [item], category, mask),
                    details={"outcomes": [Options((item, category), mask)], "items": [outsider]},
                )
