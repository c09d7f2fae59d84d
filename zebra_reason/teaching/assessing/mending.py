"""For clues that contradict each other: which to drop, and what one of them might have been meant to say."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations

from zebra_reason.constraints.formula import Formula
from zebra_reason.constraints.network import Network
from zebra_reason.constraints.numbering import Slot
from zebra_reason.constraints.search import Solution, is_possible
from zebra_reason.constraints.verdict import clash
from zebra_reason.puzzle.forms import negation
from zebra_reason.puzzle.logic import Expression, Number, Operation, Term, terms, truths, with_items
from zebra_reason.teaching.assessing.counting import without


def dropped_together(network: Network, clashing: Sequence[str]) -> list[str]:
    """Where no one clue is to blame: some that must all go, none of them needlessly."""
    ids, dropped = [clue.id for clue in network.puzzle.clues], [clashing[-1]]
    while not is_possible(network, without(network, *dropped)):
        dropped.append(
            clash(network, [id for id in ids if id not in dropped], [x.id for x in network.puzzle.statements])[-1]
        )
    for id in list(dropped):
        if is_possible(network, without(network, *(rest := [other for other in dropped if other != id]))):
            dropped = rest
    return [id for id in ids if id in dropped]


def reworded(network: Network, logic: Expression, solutions: Sequence[Solution]) -> Expression | None:
    """A small change to a clue, after which just one of the `solutions` of the other clues fits it."""
    for changed in () if any(truths(logic)) else _slips(network, logic):
        network.deadline.check()
        if sum(map(_test(network, changed), solutions)) == 1:
            return changed
    return None


def _slips(network: Network, logic: Expression) -> Iterator[Expression]:
    """The likeliest first: two items the wrong way round, a wrong place, a wrong item, a "not" too many or few."""
    puzzle, items = network.puzzle, list(dict.fromkeys(term.item for term in terms(logic)))

    yield from (with_items(logic, {a: b, b: a}) for a, b in combinations(items, 2))
    match logic:
        case Operation(sign, (Term(_, None) as subject, Number())):
            yield from (Operation(sign, (subject, Number(row + 1))) for row in range(puzzle.size))
    for item in reversed(items):
        yield from (
            with_items(logic, {item: other}) for other in puzzle.category(item.category).members if other not in items
        )
    yield negation(logic)


def _test(network: Network, logic: Expression) -> Callable[[Solution], bool]:
    formula = Formula(network, logic)

    def answer(slot: Slot, solution: Solution) -> int:
        marks = network.answers(slot)
        return next(1 << k for k, (a, b, together) in enumerate(marks) if bool(solution[a] & solution[b]) == together)

    return lambda solution: bool(formula.truth({slot: answer(slot, solution) for slot in formula.slots}))
