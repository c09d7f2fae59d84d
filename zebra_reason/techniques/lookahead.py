"""The hard techniques for places: two or three clues, taken together, that one look ahead settles."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import Any

from zebra_reason.engine.board import Board
from zebra_reason.engine.deduction import Deduction, Options, simplest
from zebra_reason.engine.differences import differ, differences, open_strangers
from zebra_reason.engine.facts import Candidates, Form, Stalled, form_of
from zebra_reason.engine.rules import MATCH, Rule
from zebra_reason.puzzle.bits import bits, union
from zebra_reason.puzzle.network import Constraint
from zebra_reason.puzzle.relation import supported
from zebra_reason.techniques.trials import DeadEnd, Trial, trials

_COMPARED_AND_OPEN = (Stalled(), Candidates(item=MATCH.item, category=MATCH.category, compared=True, open=True))


@Rule(*_COMPARED_AND_OPEN, salience=6)
def always_covered(board: Board, item: int, category: int) -> list[Deduction]:
    """However a clue's items are placed, one of them takes this place, so an item that is none of them cannot."""
    return simplest(found for constraint in board.relations[item, category] for found in _covered(board, constraint))


def _covered(board: Board, constraint: Constraint) -> Iterator[Deduction]:
    items, first = [item for item, _ in constraint.cells], constraint.cells[0][1] * board.size
    cases = constraint.relation.cases(board.masks(constraint.cells)) or []
    for k in sorted(set(cases[0]).intersection(*cases)) if len(cases) > 1 else ():
        listed = sorted({tuple(sorted(first + j for j in case)) for case in cases})
        avoiding = [case for case in constraint.relation.table or [] if k not in case]
        for loser in open_strangers(board, *constraint.cells[0]):
            if not board.apart(loser, first + k) and all(differ(board, loser, item) for item in items):
                yield Deduction(
                    [(loser, first + k, False)],
                    [constraint],
                    differences(board, ((loser, item) for item in items)),
                    [[(item, first + j, True) for item, j in zip(items, case, strict=True)] for case in avoiding],
                    details={"items": items, "options": [first + k], "cases": listed if len(listed) <= 4 else []},
                )


def _trying_each_place(salience: int) -> Callable[[Callable[[Trial], Iterator[Deduction]]], Any]:
    """Makes a rule of a function that looks for one kind of dead end."""

    def as_rule(dead_ends: Callable[[Trial], Iterator[Deduction]]) -> Any:
        @Rule(*_COMPARED_AND_OPEN, salience=salience)
        def try_each_place(board: Board, item: int, category: int) -> list[Deduction]:
            return simplest(found for trial in trials(board, (item, category)) for found in dead_ends(trial))

        return try_each_place

    return as_rule


@_trying_each_place(salience=3)
def double_neighbour(trial: Trial) -> Iterator[Deduction]:
    """An item with two different neighbours needs a free place on each side."""
    beside = [lead.item for lead in trial.leads if form_of(lead.constraint) is Form.NEIGHBOUR]
    for pair in combinations(beside, 2):
        yield from _crowded(trial, pair)


@_trying_each_place(salience=2)
def room(trial: Trial) -> Iterator[Deduction]:
    """The place would push two or three different items into too few places."""
    for pushed in dict.fromkeys(lead.item for lead in trial.leads):
        if 0 < (mask := trial.left[pushed]).bit_count() < 3:
            left, others = trial.left, open_strangers(trial.board, pushed, trial.category)
            near = {x: both for x in others if (both := left[x] | mask).bit_count() < 3 and x not in trial.linked}
            for other in (x for x in near if near[x].bit_count() == 1):
                yield from _crowded(trial, (pushed, other))
            for rest in (pair for pair in combinations(near, 2) if near[pair[0]] == near[pair[1]]):
                yield from _crowded(trial, (pushed, *rest))


def _crowded(trial: Trial, items: Sequence[int]) -> Iterator[Deduction]:
    def fails(masks: Sequence[int]) -> bool:
        return union(masks).bit_count() < len(masks)

    if fails([trial.left[item] for item in items]):
        pairs = list(combinations(items, 2))
        if all(differ(trial.board, a, b) for a, b in pairs):
            yield from trial.refute(DeadEnd(items, fails, premises=differences(trial.board, pairs)))


@_trying_each_place(salience=2)
def chain(trial: Trial) -> Iterator[Deduction]:
    """The place would put other items where a further clue cannot hold."""
    for pushed in trial.confined:
        if not trial.left[pushed]:
            yield from trial.refute(DeadEnd([pushed], lambda masks: not masks[0]))
        for constraint in trial.board.relations.get((pushed, trial.category), ()):
            yield from _broken(trial, constraint)


def _broken(trial: Trial, constraint: Constraint) -> Iterator[Deduction]:
    def fails(masks: Sequence[int]) -> bool:
        return not supported(constraint.relation, tuple(masks))[0]

    items = [item for item, _ in constraint.cells]
    if all(masks := [trial.left[item] for item in items]) and fails(masks):
        yield from trial.refute(DeadEnd(items, fails, [constraint]), breaks=constraint)


@_trying_each_place(salience=1)
def empty_place(trial: Trial) -> Iterator[Deduction]:
    """The place would draw away every item that could fill some other place."""
    board = trial.board
    for category in dict.fromkeys(pushed // board.size for pushed in trial.confined):
        reached = union(trial.left[category * board.size : (category + 1) * board.size])
        for k in bits(board.network.full & ~reached):
            yield from _unfilled(trial, k, category)


def _unfilled(trial: Trial, k: int, category: int) -> Iterator[Deduction]:
    def fails(masks: Sequence[int]) -> bool:
        return not union(masks) >> k & 1

    board = trial.board
    cell = (trial.category * board.size + k, category)
    (mask,) = board.masks([cell])
    fillers = [category * board.size + j for j in bits(mask)]
    end = DeadEnd(fillers, fails, premises=board.crosses(cell, board.network.full & ~mask))
    yield from trial.refute(end, emptied=[Options(cell, 0)])
