"""Whether a statement about places still holds when everyone moves on a seat, or in the mirror."""

from collections.abc import Callable
from itertools import product

from zebra_reason.puzzle.categories import Category
from zebra_reason.puzzle.forms import counts_rows
from zebra_reason.puzzle.logic import Expression, Operation, evaluator, terms

_MOST_SEATINGS = 2_000


def cares_about_numbers(logic: Expression, seats: Category) -> bool:
    size = len(seats.items)
    return names_a_place(logic, seats) or _is_changed_by(lambda seat: seat % size + 1, logic, size)


def names_a_place(logic: Expression, places: Category) -> bool:
    return any(places.name in (term.scale, term.item.category) for term in terms(logic))


def tells_left_from_right(logic: Expression, seats: Category) -> bool:
    size = len(seats.items)
    return _is_changed_by(lambda seat: size + 1 - seat, logic, size)


def _is_changed_by(move: Callable[[int], int], logic: Expression, size: int) -> bool:
    """It is tried on every seating of its items. One that is too large for that is taken to change if a part does."""
    if not (counts_rows(logic) and isinstance(logic, Operation)):
        return counts_rows(logic)
    named = {term: slot for slot, term in enumerate(dict.fromkeys(terms(logic)))}
    if any(term.scale for term in named) or size ** len(named) > _MOST_SEATINGS:
        return any(_is_changed_by(move, part, size) for part in logic.operands)
    holds = evaluator(logic, lambda term: lambda seating: seating[named[term]])
    seatings = product(range(1, size + 1), repeat=len(named))
    return any(holds(seating) != holds([*map(move, seating)]) for seating in seatings)
