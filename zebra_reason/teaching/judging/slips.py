"""Naming a slip: the claim would have followed, had a clue said something a little different."""

from collections.abc import Collection, Iterator, Sequence

from zebra_reason.puzzle.forms import all_of, any_of, compare, condition_and_result, conjuncts, plus
from zebra_reason.puzzle.logic import Expression, Term
from zebra_reason.puzzle.options import having
from zebra_reason.puzzle.shapes import Difference, Distance, shape
from zebra_reason.teaching.judging.grounds import Grounds
from zebra_reason.teaching.judging.model import Slip

_NEAREST = 4


def slip_behind(
    claim: Expression, cited: Collection[str], facts: Sequence[Expression], grounds: Grounds
) -> tuple[Slip, str] | None:
    """With the clue that was mistaken, if there is one."""
    near = grounds.nearest(claim, cited or grounds.clues)[:_NEAREST]
    for id in near:
        others = [x for x in cited if x != id]
        for slip, taken in (x for part in conjuncts(grounds.puzzle.clue(id).logic) for x in _mistakings(part)):
            if grounds.example(others, [*facts, taken]) and grounds.follows(claim, others, [*facts, taken]):
                return slip, id
    is_a_tick = any(mark.together for mark in grounds.marks([claim]))
    return (Slip.POSSIBILITY, "") if is_a_tick and grounds.example(near, [*facts, claim]) else None


def _mistakings(logic: Expression) -> Iterator[tuple[Slip, Expression]]:
    if parts := condition_and_result(logic):
        yield Slip.CONVERSE, all_of([logic, any_of([having(parts[1], False), parts[0]])])
    match shape(logic):
        case Difference(Term(_, None) as a, b, "<", 0):
            yield Slip.DIRECTLY, compare(plus(a, 1), "==", b)
            yield Slip.REVERSED, compare(b, "<", a)
        case Difference(a, b, sign, gap) if sign in ("==", "<"):
            yield Slip.REVERSED, compare(b, sign, plus(a, gap))
        case Distance(a, b, "==", gap):
            yield from ((Slip.ONE_SIDE, compare(plus(x, gap), "==", y)) for x, y in ((a, b), (b, a)))
