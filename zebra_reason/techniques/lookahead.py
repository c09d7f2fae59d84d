"""The hard techniques for places: two or three clues, taken together, that one look ahead settles."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from zebra_reason.engine.board import Board
from zebra_reason.engine.deduction import Deduction, Options, Rival
from zebra_reason.engine.facts import Candidates, Form, Stalled, form_of
from zebra_reason.engine.rules import MATCH, Rule
from zebra_reason.puzzle.bits import bits, union
from zebra_reason.puzzle.network import Constraint, Pairing
from zebra_reason.puzzle.relation import supported
from zebra_reason.techniques.sets import differences, open_strangers
from zebra_reason.techniques.trials import DeadEnd, Trial, trials

_COMPARED_AND_OPEN = (
    Stalled(),
    Candidates(item=MATCH.item, category=MATCH.category, compared=True, open=True),
)


@Rule(*_COMPARED_AND_OPEN, salience=6)
def always_covered(board: Board, item: int, category: int) -> Iterator[Deduction]:
    """However a clue's items are placed, one of them takes this place, so an item that is none of them cannot."""
    for constraint in board.relations[item, category]:
        items = [member for member, _ in constraint.cells]
        cases = constraint.relation.cases(board.masks(constraint.cells)) or []
        for k in sorted(set(cases[0]).intersection(*cases)) if len(cases) > 1 else ():
            place = category * board.size + k
            losers = [x for x in open_strangers(board, item, category) if not board.apart(x, place)]
            for loser in (x for x in losers if all(board.apart(x, member) for member in items)):
                yield Deduction(
                    [(x, place, False) for x in losers if _alike(board, x, loser, items)],
                    [constraint],
                    rivals=_avoiding(board, constraint, k),
                    rivals_of=lambda cross, items=items: _joining(board, cross, items),  # type: ignore[misc]
                    details={"options": [place], "cases": [[place - k + j for j in case] for case in cases]},
                )


def _alike(board: Board, x: int, loser: int, items: list[int]) -> bool:
    return x // board.size == loser // board.size and all(board.apart(x, member) for member in items)


def _avoiding(board: Board, constraint: Constraint, k: int) -> list[Rival]:
    cases = (case for case in constraint.relation.table or [] if k not in case)
    return [[(x, c * board.size + j, True) for (x, c), j in zip(constraint.cells, case, strict=True)] for case in cases]


def _joining(board: Board, cross: Pairing, items: list[int]) -> list[Rival]:
    return [[(a, b, True)] for a, b, _ in differences(board, [(cross[0], item) for item in items])]


@Rule(*_COMPARED_AND_OPEN, salience=3)
def double_neighbour(board: Board, item: int, category: int) -> Iterator[Deduction]:
    """An item with two different neighbours needs a free place on each side."""
    for trial in trials(board, (item, category)):
        beside = [lead.item for lead in trial.leads if form_of(lead.constraint) is Form.NEIGHBOUR]
        for pair in combinations(beside, 2):
            yield from _crowded(trial, pair)


@Rule(*_COMPARED_AND_OPEN, salience=2)
def room(board: Board, item: int, category: int) -> Iterator[Deduction]:
    """The place would push two or three different items into too few places."""
    for count in (2, 3):
        for trial in trials(board, (item, category)):
            for pushed in dict.fromkeys(lead.item for lead in trial.leads):
                if (mask := trial.left(pushed)).bit_count() < count:
                    others = [x for x in open_strangers(board, pushed, category) if x not in trial.linked]
                    near = [x for x in others if (trial.left(x) | mask).bit_count() < count]
                    for rest in combinations(near, count - 1):
                        yield from _crowded(trial, (pushed, *rest))


def _crowded(trial: Trial, items: Sequence[int]) -> Iterator[Deduction]:
    def fails(masks: Sequence[int]) -> bool:
        return union(masks).bit_count() < len(masks)

    pairs = list(combinations(items, 2))
    if fails([trial.left(item) for item in items]) and all(trial.board.apart(a, b) for a, b in pairs):
        yield from trial.refute(DeadEnd(items, fails, premises=differences(trial.board, pairs)))


@Rule(*_COMPARED_AND_OPEN, salience=2)
def chain(board: Board, item: int, category: int) -> Iterator[Deduction]:
    """The place would put other items where a further clue cannot hold."""
    for trial in trials(board, (item, category)):
        for pushed, mask in trial.confined.items():
            if not mask:
                yield from trial.refute(DeadEnd([pushed], lambda masks: not masks[0]))
            for constraint in board.relations.get((pushed, category), ()):
                yield from _broken(trial, constraint)


def _broken(trial: Trial, constraint: Constraint) -> Iterator[Deduction]:
    def fails(masks: Sequence[int]) -> bool:
        return not supported(constraint.relation, tuple(masks))[0]

    items = [item for item, _ in constraint.cells]
    if all(masks := [trial.left(item) for item in items]) and fails(masks):
        yield from trial.refute(DeadEnd(items, fails, [constraint]), broken=constraint)


@Rule(*_COMPARED_AND_OPEN, salience=1)
def empty_place(board: Board, item: int, category: int) -> Iterator[Deduction]:
    """The place would draw away every item that could fill some other place."""
    for trial in trials(board, (item, category)):
        for pushed, mask in trial.confined.items():
            kind = pushed // board.size
            for k in bits(board.options[pushed][category] & ~mask):
                place = category * board.size + k
                fillers = [kind * board.size + j for j in bits(board.options[place][kind])]
                if not any(trial.left(filler) >> k & 1 for filler in fillers):
                    rest = board.crosses((place, kind), board.network.full & ~board.options[place][kind])
                    end = DeadEnd(fillers, lambda masks, k=k: not union(masks) >> k & 1, premises=rest)  # type: ignore[misc]
                    yield from trial.refute(end, emptied=[Options((place, kind), 0)])
