"""Techniques that compare candidate sets."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from zebra_reason.engine.board import Board
from zebra_reason.engine.deduction import Deduction, Rival
from zebra_reason.engine.facts import Candidates, Stalled
from zebra_reason.engine.rules import MATCH, P, Rule
from zebra_reason.puzzle.bits import bits, crowd, union
from zebra_reason.puzzle.network import ROWS, Constraint, Pairing


@Rule(Stalled(), Candidates(item=MATCH.item, category=MATCH.category, mask=MATCH.mask, left=2), salience=9)
def reserved_pair(board: Board, item: int, category: int, mask: int) -> Iterator[Deduction]:
    others = open_strangers(board, item, category)
    for second in others:
        if board.options[second][category] == mask:
            yield from _reserve(board, [item, second], category, mask, others)


@Rule(Stalled(), Candidates(item=MATCH.item, category=MATCH.category, left=P({2, 3}.__contains__)), salience=5)
def reserved_triple(board: Board, item: int, category: int) -> Iterator[Deduction]:
    others, options = open_strangers(board, item, category), board.options
    near = [other for other in others if (options[other][category] | options[item][category]).bit_count() <= 3]
    for second, third in combinations(near if len(others) > 2 else [], 2):
        mask = options[item][category] | options[second][category] | options[third][category]
        if mask.bit_count() == 3 and board.apart(second, third):
            yield from _reserve(board, [item, second, third], category, mask, others)


@Rule(Stalled(), salience=4)
def overcrowded(board: Board) -> Iterator[Deduction]:
    """More different items than there are rows for them. No number of what-ifs would show this in good time."""
    groups: list[tuple[Sequence[int], list[Constraint]]] = [
        (board.network.members(c), []) for c in board.categories[1:]
    ]
    groups += [(c.group, [c]) for c in board.network.constraints if len(c.group) > 2]
    for group, constraints in groups:
        if items := [group[index] for index in crowd([board.options[item][ROWS] for item in group])]:
            mask = union(board.options[item][ROWS] for item in items)
            rivals = _elsewhere(board, [item for item in items if item >= board.size], ROWS, mask)
            yield Deduction([], constraints, rivals=rivals, details={"items": items, "options": bits(mask)})


@Rule(Stalled(), Candidates(item=MATCH.item, category=MATCH.category, mask=MATCH.mask, open=True), salience=8)
def nothing_in_common(board: Board, item: int, category: int, mask: int) -> Iterator[Deduction]:
    if not board.in_full and category != ROWS:
        return
    for other in board.items if board.in_full else board.chosen_between.get(item, ()):
        if not board.options[other][category] & mask and not board.apart(item, other):
            rivals = [[(item, option, True), (other, option, True)] for option in board.network.members(category)]
            name = board.network.puzzle.categories[category].name
            yield Deduction([(item, other, False)], rivals=rivals, details={"category": name})


def open_strangers(board: Board, item: int, category: int) -> list[int]:
    """The items that are known not to share this one's row, and that have a choice left in the category."""
    full, options, size = board.network.full, board.options, board.size
    strangers = (c * size + k for c, mask in enumerate(options[item]) if mask != full for k in bits(full & ~mask))
    return [other for other in strangers if board.ticks[other][category] is None]


def differences(board: Board, pairs: Sequence[tuple[int, int]]) -> list[Pairing]:
    """The crosses that keep each pair apart. Items of one category need none."""
    return [(a, b, False) for a, b in pairs if a // board.size != b // board.size]


def _reserve(board: Board, items: list[int], category: int, mask: int, others: list[int]) -> Iterator[Deduction]:
    def rivals_of(cross: Pairing) -> list[Rival]:
        return [[(a, b, True)] for a, b, _ in differences(board, [(cross[0], item) for item in items])]

    losers = [x for x in others if board.options[x][category] & mask and all(board.apart(x, item) for item in items)]
    kin = [x for x in losers if all(x // board.size == item // board.size for item in items)]
    for group in [kin] if kin else [[loser] for loser in losers]:
        yield Deduction(
            [cross for x in group for cross in board.crosses((x, category), board.options[x][category] & mask)],
            premises=differences(board, list(combinations(items, 2))),
            rivals=_elsewhere(board, items, category, mask),
            rivals_of=rivals_of,
            details={"items": items, "options": [category * board.size + k for k in bits(mask)]},
        )


def _elsewhere(board: Board, items: list[int], category: int, mask: int) -> list[Rival]:
    outside = [category * board.size + k for k in bits(board.network.full & ~mask)]
    return [[(item, option, True)] for item in items for option in outside]
