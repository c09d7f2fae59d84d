"""One clue about shared items or statements: an answer goes if the clue would be false with it.

It is one rule. Which technique that amounts to depends on the form of the clue.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any

from zebra_reason.constraints.formula import Formula
from zebra_reason.constraints.network import Constraint
from zebra_reason.engine.board import Board
from zebra_reason.engine.clue_forms import ClueForm
from zebra_reason.engine.deduction import Deduction
from zebra_reason.engine.facts import Candidates, GivenFormula, Involved
from zebra_reason.engine.rules import MATCH, Rule
from zebra_reason.puzzle.forms import condition_and_result
from zebra_reason.techniques.glance import formula_of, glance


def _following(
    form: ClueForm, salience: int, wanted: Callable[[Board, Constraint], bool] | None = None
) -> tuple[Any, Any]:
    def follow(board: Board, constraint: Constraint, item: int = 0, category: int = 0) -> Iterator[Deduction]:
        assert constraint.formula
        if (wanted is None or wanted(board, constraint)) and (
            found := glance(board, constraint.formula.slots, constraint.formula.narrowed)
        ):
            own = {board.network.truth(constraint.clue).item} if form is ClueForm.STATEMENT else set()
            links = [(a, b, not x) for ((a, b, x),) in found.rivals if a in own]
            yield Deduction(found.marks, [constraint], links, found.rivals)

    cell, clue = {"item": MATCH.item, "category": MATCH.category}, {"constraint": MATCH.constraint, "form": form}
    return (
        Rule(GivenFormula(**clue), salience=salience)(follow),
        Rule(Candidates(**cell), Involved(**cell, **clue), salience=salience)(follow),
    )


_formula = lru_cache(maxsize=256)(Formula)


def _condition_holds(board: Board, constraint: Constraint) -> bool:
    parts = condition_and_result(constraint.logic)
    assert parts
    condition = _formula(board.network, parts[0])
    return condition.truth(board.known(condition.slots)) is True


def _settles(board: Board, constraint: Constraint) -> bool:
    """Whether it finds a number, or has only one left to find. What else it shows can wait."""
    known = board.known(formula_of(constraint).slots)
    after = formula_of(constraint).narrowed(known) if all(known.values()) else known
    unsettled = [slot for slot, left in known.items() if left & (left - 1)]
    return after is None or len(unsettled) == 1 or any(after[slot].bit_count() == 1 for slot in unsettled)


speaker = _following(ClueForm.SPEAKER, 8)
statement = _following(ClueForm.STATEMENT, 7)
teammates = _following(ClueForm.SAME, 7)
either_or = _following(ClueForm.CHOICE, 5)
modus_ponens = _following(ClueForm.CONDITION, 5, _condition_holds)
contraposition = _following(ClueForm.CONDITION, 5, lambda *case: not _condition_holds(*case))
counting = _following(ClueForm.COUNT, 5)
clue_cases = _following(ClueForm.OTHER, 1)
numbers = _following(ClueForm.NUMBERS, 1, _settles)
