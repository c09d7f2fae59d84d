"""Techniques that compare candidate sets."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from zebra_reason.engine.board import Board
from zebra_reason.engine.deduction import Deduction, Options, Rival, simplest
from zebra_reason.engine.differences import differ, differences, open_strangers
from zebra_reason.engine.facts import Candidates, Stalled, Wanted
from zebra_reason.engine.rules import MATCH, P, Rule
from zebra_reason.puzzle.bits import bits, crowd, union
from zebra_reason.puzzle.cliques import cliques
from zebra_reason.puzzle.network import Constraint
from zebra_reason.puzzle.numbering import ROWS

_FEW = P({2, 3}.__contains__)


@Rule(Stalled(), Candidates(item=MATCH.item, category=MATCH.category, in_grid=True, left=2), salience=9)
def reserved_pair(board: Board, item: int, category: int) -> list[Deduction]:
    others, mask = open_strangers(board, item, category), board.options[item][category]
    twins = (other for other in others if board.options[other][category] == mask)
    return simplest(found for twin in twins for found in _reserve(board, [item, twin], category, others))


@Rule(Stalled(), Candidates(item=MATCH.item, category=MATCH.category, in_grid=True, left=_FEW), salience=5)
def reserved_triple(board: Board, item: int, category: int) -> list[Deduction]:
    others, mask = open_strangers(board, item, category), board.options[item][category]
    near = {other: both for other in others if (both := board.options[other][category] | mask).bit_count() <= 3}
    pairs = (
        (a, b)
        for a, b in combinations(near if len(others) > 2 else [], 2)
        if (near[a] | near[b]).bit_count() == 3 and differ(board, a, b)
    )
    return simplest(found for pair in pairs for found in _reserve(board, [item, *pair], category, others))


def _reserve(board: Board, items: list[int], category: int, others: list[int]) -> Iterator[Deduction]:
    items, mask = sorted(items), union(board.options[item][category] for item in items)
    losers = [x for x in others if board.options[x][category] & mask and all(differ(board, x, item) for item in items)]
    kin = [x for x in losers if all(x // board.size == item // board.size for item in items)]
    for group in [kin] if kin else [[loser] for loser in losers]:
        yield Deduction(
            [cross for x in group for cross in board.crosses((x, category), board.options[x][category] & mask)],
            premises=differences(board, [*combinations(items, 2), *((group[0], item) for item in items)]),
            rivals=_elsewhere(board, items, category, mask),
            details={"items": items, "options": [category * board.size + k for k in bits(mask)]},
        )


@Rule(Stalled(), salience=4)
def overcrowded(board: Board) -> Iterator[Deduction]:
    """More different items than there are rows for them. No number of what-ifs would show this in good time."""
    network = board.network
    groups: list[tuple[Sequence[int], list[Constraint]]] = [(network.members(c), []) for c in board.categories[1:]]
    groups += [(constraint.group, [constraint]) for constraint in network.constraints if len(constraint.group) > 2]
    groups += [(group, []) for group in cliques(network.constraints, board.size)]
    for group, constraints in groups:
        if items := [group[index] for index in crowd([board.options[item][ROWS] for item in group])]:
            mask = union(board.options[item][ROWS] for item in items)
            yield Deduction(
                [],
                constraints,
                [] if constraints else differences(board, combinations(items, 2)),
                _elsewhere(board, [item for item in items if item >= board.size], ROWS, mask),
                details={"items": items, "options": bits(mask)},
            )


def _elsewhere(board: Board, items: list[int], category: int, mask: int) -> list[Rival]:
    outside = [category * board.size + k for k in bits(board.network.full & ~mask)]
    return [[(item, option, True)] for item in items for option in outside]


@Rule(Stalled(in_full=True), Candidates(item=MATCH.item, category=MATCH.category, open=True), salience=8)
def nothing_in_common(board: Board, item: int, category: int) -> Iterator[Deduction]:
    return _disjoint(board, item, category, board.items)


@Rule(Stalled(), Wanted(item=MATCH.item, other=MATCH.other), salience=8)
def no_row_in_common(board: Board, item: int, other: int) -> Iterator[Deduction]:
    return _disjoint(board, item, ROWS, [other])


def _disjoint(board: Board, item: int, category: int, others: Sequence[int]) -> Iterator[Deduction]:
    mask, name = board.options[item][category], board.network.puzzle.categories[category].name
    for other in others:
        if not board.options[other][category] & mask and not board.apart(item, other):
            rivals = [[(item, option, True), (other, option, True)] for option in board.network.members(category)]
            yield Deduction([(item, other, False)], rivals=rivals, details={"category": name, "items": [item, other]})


@Rule(Stalled(in_full=False), Candidates(item=MATCH.item, category=MATCH.category, of_row=True, left=_FEW), salience=4)
def nothing_in_common_with_row(board: Board, item: int, category: int) -> list[Deduction]:
    """The same thought where there is no grid between two categories to read it from."""
    mask = board.options[item][category]
    options = [category * board.size + k for k in bits(mask)]
    outsiders = (x for x in open_strangers(board, options[0], ROWS) if not board.apart(x, item))
    return simplest(
        Deduction(
            [(outsider, item, False)],
            premises=differences(board, ((outsider, option) for option in options)),
            rivals=_elsewhere(board, [item], category, mask),
            details={"variant": "row", "outcomes": [Options((item, category), mask)], "items": [outsider]},
        )
        for outsider in outsiders
        if all(differ(board, outsider, option) for option in options)
    )
