"""Techniques for clues that offer alternatives: either/or, "of A and B, one … the other", if/then."""

from collections.abc import Callable, Iterator
from typing import Any

from zebra_reason.constraints.alternatives import alternatives
from zebra_reason.constraints.bits import union
from zebra_reason.constraints.network import Constraint
from zebra_reason.constraints.numbering import Pairing
from zebra_reason.engine.board import Board, ordered
from zebra_reason.engine.clue_forms import ClueForm
from zebra_reason.engine.deduction import Deduction, Rival
from zebra_reason.engine.facts import About, Candidates, Given, Stalled
from zebra_reason.engine.rules import MATCH, P, Rule
from zebra_reason.puzzle.forms import condition_and_result
from zebra_reason.puzzle.logic import Operation
from zebra_reason.techniques.ways import Way, is_open, rivals_against, ways_of

_OFFERS_CHOICE = P({ClueForm.CHOICE, ClueForm.CONDITION, ClueForm.PAIRS, ClueForm.COUNT}.__contains__)


@Rule(Given(constraint=MATCH.constraint, form=_OFFERS_CHOICE), salience=3)
def alternatives_differ(board: Board, constraint: Constraint) -> Iterator[Deduction]:
    """The crosses that every alternative brings."""

    def crosses(way: Way) -> list[Pairing]:
        brought = [cross for mark in way.implied if mark[2] for cross in board.network.brought(mark)]
        return [ordered(mark) for mark in (*way.implied, *brought) if not mark[2]]

    if each := [crosses(way) for way in ways_of(board.network, constraint.alternatives)]:
        if shared := [mark for mark in dict.fromkeys(each[0]) if all(mark in marks for marks in each)]:
            yield Deduction(shared, [constraint])
    else:
        yield Deduction([], [constraint])


def _taking_the_last_alternative(
    form: ClueForm, wanted: Callable[[Board, Constraint, Way | None], bool] | None = None
) -> Any:
    @Rule(Candidates(item=MATCH.item), About(item=MATCH.item, constraint=MATCH.constraint, form=form), salience=5)
    def last_alternative(board: Board, item: int, constraint: Constraint) -> Iterator[Deduction]:
        ways = ways_of(board.network, constraint.alternatives)
        closed = [rivals_against(board, way) for way in ways]
        left = [way for way, rivals in zip(ways, closed, strict=True) if not rivals]
        is_settled = not left or (len(left) == 1 and bool(left[0].stated))
        if is_settled and (wanted is None or wanted(board, constraint, next(iter(left), None))):
            marks = sorted(left[0].stated, key=lambda mark: not mark[2]) if left else []
            yield Deduction(marks, [constraint], rivals=[rival for rivals in closed for rival in rivals])

    return last_alternative


def _denies_the_condition(board: Board, constraint: Constraint, way: Way | None) -> bool:
    parts = condition_and_result(constraint.meant)
    assert parts
    return way is not None and way.stated in (alternatives(board.network, Operation("not", parts[:1])) or ())


modus_ponens = _taking_the_last_alternative(ClueForm.CONDITION, lambda *case: not _denies_the_condition(*case))
contraposition = _taking_the_last_alternative(ClueForm.CONDITION, _denies_the_condition)
either_or = _taking_the_last_alternative(ClueForm.CHOICE)
unaligned_pair = _taking_the_last_alternative(ClueForm.PAIRS)


@Rule(
    Candidates(item=MATCH.item, category=MATCH.category, plain=True),
    About(item=MATCH.item, constraint=MATCH.constraint, form=ClueForm.DIRECT),
    salience=4,
)
def roll_call(board: Board, item: int, category: int, constraint: Constraint) -> Iterator[Deduction]:
    """A clue that names as many different items as there are rows has named every row once."""
    for other in board.network.members(category):
        fitting = [member for member in constraint.group if not board.apart(member, other)]
        if len(fitting) < 2 and other not in fitting:
            rest = [
                member
                for member in constraint.group
                if member not in fitting and not board.network.are_kin(member, other)
            ]
            marks = [(member, other, True) for member in fitting]
            rivals = [[(other, member, True)] for member in rest]
            yield Deduction(marks, [constraint], rivals=rivals, details={"someone": other})


@Rule(Stalled(), salience=7)
def both_ways(board: Board) -> Iterator[Deduction]:
    """Whichever alternative holds, an item loses a candidate."""
    for constraint in board.network.constraints:
        for item in reversed(constraint.items) if len(constraint.alternatives or ()) > 1 else ():
            board.network.deadline.check()
            yield from _lost_both_ways(board, item, constraint)


def _lost_both_ways(board: Board, item: int, constraint: Constraint) -> Iterator[Deduction]:
    ways = ways_of(board.network, constraint.alternatives)
    for category in (
        category
        for category in board.categories
        if board.in_grid(item, category) and board.network.is_one_to_one[category]
    ):
        keep = union(_allowed(board, way, item, category) for way in ways if is_open(board, way))
        if category != board.network.category_of[item] and board.options[item][category] & ~keep:
            yield board.narrow((item, category), keep, lambda cross: _with_each(board, ways, cross), [constraint])


def _allowed(board: Board, way: Way, item: int, category: int) -> int:
    mask = board.network.full[category]
    for partner in way.related(item, True):
        mask &= board.options[partner][category]
    for stranger in way.related(item, False):
        if (taken := board.ticks[stranger][category]) is not None:
            mask &= ~board.network.bit(taken)
    return mask


def _with_each(board: Board, ways: list[Way], cross: Pairing) -> Iterator[Rival]:
    """Each alternative, with what it would mean if the crossed pair went together."""
    item, candidate, _ = cross
    for way in ways:
        meant = [(other, candidate, together) for together in (True, False) for other in way.related(item, together)]
        within_category = [(a == b) == together for a, b, together in meant if board.network.are_kin(a, b)]
        if all(within_category):
            yield [*way.implied, *(mark for mark in meant if not board.network.are_kin(mark[0], candidate))]
