"""The hard techniques for places: two or three clues, taken together, that one look ahead settles."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import Any

from zebra_reason.constraints.bits import bits, union
from zebra_reason.constraints.network import Constraint
from zebra_reason.constraints.relation import Relation, supported
from zebra_reason.engine.board import Board
from zebra_reason.engine.clue_forms import ClueForm, form_of
from zebra_reason.engine.deduction import Deduction, Options
from zebra_reason.engine.differences import differ, differences, open_strangers
from zebra_reason.techniques.dead_ends import DeadEnd, Look, looks
from zebra_reason.techniques.surveys import at_each_open_cell


@at_each_open_cell(salience=6)
def always_covered(board: Board, item: int, category: int) -> Iterator[Deduction]:
    """However a clue's items are placed, one of them takes this place, so an item that is none of them cannot."""
    for constraint in board.relations.get((item, category), ()):
        if constraint not in board.memo:  # Each of its items comes upon it.
            board.memo[constraint] = True
            yield from _covered(board, constraint)


def _covered(board: Board, constraint: Constraint) -> Iterator[Deduction]:
    items, category = [item for item, _ in constraint.cells], constraint.cells[0][1]
    masks, first = board.masks(constraint.cells), board.network.first[category]
    for k in _always_taken(constraint.relation, masks):
        for loser in open_strangers(board, items, category):
            if not board.apart(loser, first + k):
                listed = sorted({tuple(sorted(first + j for j in x)) for x in constraint.relation.cases(masks) or []})
                avoiding = [case for case in constraint.relation.table or [] if k not in case]
                yield Deduction(
                    [(loser, first + k, False)],
                    [constraint],
                    differences(board, ((loser, item) for item in items)),
                    [[(item, first + j, True) for item, j in zip(items, case, strict=True)] for case in avoiding],
                    details={"items": items, "options": [first + k], "cases": listed},
                )


@lru_cache(maxsize=4096)
def _always_taken(relation: Relation, masks: tuple[int, ...]) -> list[int]:
    cases = relation.cases(masks) or []
    return sorted(set(cases[0]).intersection(*cases)) if len(cases) > 1 else []


@at_each_open_cell(salience=7)
def room_beside_neighbours(board: Board, item: int, category: int) -> Iterator[Deduction]:
    """Two neighbours, in either order, cannot take the only two places that are left for a third item."""
    mask, first = board.options[item][category], board.network.first[category]
    for clue in board.network.constraints if mask.bit_count() == 2 else ():
        pair = [x for x, c in clue.cells if c == category] if form_of(clue) is ClueForm.NEIGHBOUR else []
        if len(pair) != 2 or not all(differ(board, item, x) for x in pair):
            continue
        others = [case for case in clue.relation.table or [] if union(1 << k for k in case) != mask]
        left = [case for case in clue.relation.cases(board.masks(clue.cells)) or [] if case in others]
        lost = [(n, k) for n in (0, 1) for k in bits(mask & board.options[pair[n]][category])]
        lost = [(n, k) for n, k in lost if all(case[n] != k for case in left)]
        if left and len(lost) > 1:
            rivals = [case for case in others if any(case[n] == k for n, k in lost)]
            yield Deduction(
                [(pair[n], first + k, False) for n, k in lost],
                [clue],
                [*differences(board, ((item, x) for x in pair)), *board.gone((item, category))],
                [[(x, first + k, True) for x, k in zip(pair, case, strict=True)] for case in rivals],
                details={"squeezed": [item], "items": pair, "options": board.network.among(category, mask)},
            )


def _trying_each_place(salience: int) -> Callable[[Callable[[Look], Iterator[Deduction]]], Any]:
    """Makes a rule of a function that looks for one kind of dead end."""

    def as_rule(dead_ends: Callable[[Look], Iterator[Deduction]]) -> Any:
        @at_each_open_cell(salience)
        def try_each_place(board: Board, item: int, category: int) -> Iterator[Deduction]:
            for look in looks(board, (item, category)) if (item, category) in board.relations else ():
                yield from dead_ends(look)

        return try_each_place

    return as_rule


@_trying_each_place(salience=3)
def double_neighbour(look: Look) -> Iterator[Deduction]:
    """An item with two different neighbours needs a free place on each side."""
    beside = [lead.item for lead in look.leads if form_of(lead.constraint) is ClueForm.NEIGHBOUR]
    for pair in combinations(beside, 2):
        yield from _crowded(look, pair)


@_trying_each_place(salience=2)
def room(look: Look) -> Iterator[Deduction]:
    """The place would push two or three different items into too few places."""
    for pushed in {lead.item: None for lead in look.leads}:
        if 0 < (mask := look.left[pushed]).bit_count() < 3:
            left, others = look.left, open_strangers(look.board, [pushed], look.category)
            near = {x: both for x in others if (both := left[x] | mask).bit_count() < 3 and x not in look.linked}
            for other in (x for x in near if near[x].bit_count() == 1):
                yield from _crowded(look, (pushed, other))
            for rest in (pair for pair in combinations(near, 2) if near[pair[0]] == near[pair[1]]):
                yield from _crowded(look, (pushed, *rest))


def _crowded(look: Look, items: Sequence[int]) -> Iterator[Deduction]:
    def fails(masks: Sequence[int]) -> bool:
        return union(masks).bit_count() < len(masks)

    if fails([look.left[item] for item in items]):
        pairs = list(combinations(items, 2))
        if all(differ(look.board, a, b) for a, b in pairs):
            yield from look.refute(DeadEnd(items, fails, premises=differences(look.board, pairs)))


@_trying_each_place(salience=2)
def chain(look: Look) -> Iterator[Deduction]:
    """The place would put other items where a further clue cannot hold."""
    for pushed in look.confined:
        if not look.left[pushed]:
            yield from look.refute(DeadEnd([pushed], lambda masks: not masks[0]))
        for constraint in look.board.relations.get((pushed, look.category), ()):
            yield from _broken(look, constraint)


def _broken(look: Look, constraint: Constraint) -> Iterator[Deduction]:
    def fails(masks: Sequence[int]) -> bool:
        return not supported(constraint.relation, tuple(masks))[0]

    items = [item for item, _ in constraint.cells]
    if all(masks := [look.left[item] for item in items]) and fails(masks):
        yield from look.refute(DeadEnd(items, fails, [constraint]), breaks=constraint)


@_trying_each_place(salience=1)
def empty_place(look: Look) -> Iterator[Deduction]:
    """The place would draw away every item that could fill some other place."""
    network = look.board.network
    for category in dict.fromkeys(network.category_of[pushed] for pushed in look.confined):
        reached = union(look.left[item] for item in network.members(category))
        for k in bits(network.full[look.category] & ~reached) if network.is_one_to_one[category] else ():
            yield from _unfilled(look, k, category)


def _unfilled(look: Look, k: int, category: int) -> Iterator[Deduction]:
    def fails(masks: Sequence[int]) -> bool:
        return not union(masks) >> k & 1

    board = look.board
    cell = (board.network.members(look.category)[k], category)
    end = DeadEnd(board.network.among(category, *board.masks([cell])), fails, premises=board.gone(cell))
    yield from look.refute(end, emptied=[Options(cell, 0)])
