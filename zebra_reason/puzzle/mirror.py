"""Whether a statement about a round table holds in the mirror too."""

from itertools import product

from zebra_reason.puzzle.forms import counts_rows
from zebra_reason.puzzle.logic import Expression, Operation, evaluator, terms

_MOST_SEATINGS = 2_000


def tells_left_from_right(logic: Expression, seats: int) -> bool:
    """It is tried on every seating of its items. One that is too large for that is taken to tell if a part does."""
    if not (counts_rows(logic) and isinstance(logic, Operation)):
        return counts_rows(logic)
    named = {term: slot for slot, term in enumerate(dict.fromkeys(terms(logic)))}
    if any(term.scale for term in named) or seats ** len(named) > _MOST_SEATINGS:
        return any(tells_left_from_right(part, seats) for part in logic.operands)
    holds = evaluator(logic, lambda term: lambda seating: seating[named[term]])
    seatings = product(range(1, seats + 1), repeat=len(named))
    return any(holds(seating) != holds([seats + 1 - seat for seat in seating]) for seating in seatings)
