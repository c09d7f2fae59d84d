"""The sorts of statement that a clue can make."""

from enum import StrEnum
from functools import lru_cache

from zebra_reason.constraints.network import Constraint
from zebra_reason.puzzle.forms import condition_and_result
from zebra_reason.puzzle.logic import Operation, Shorthand, terms, truths
from zebra_reason.puzzle.shapes import Between, Difference, Distance, as_count, shape


class ClueForm(StrEnum):
    """What sort of statement a constraint makes, which decides the rules that apply to it."""

    DIRECT = "direct"
    CHOICE = "choice"
    CONDITION = "condition"
    PAIRS = "pairs"
    COUNT = "count"
    NEIGHBOUR = "neighbour"
    OFFSET = "offset"
    ORDER = "order"
    BETWEEN = "between"
    OTHER = "other"
    NUMBERS = "numbers"
    """It is about numbers that have too many values to list its cases."""
    SAME = "same"
    SPEAKER = "speaker"
    """It ties the truth of one statement to who makes it."""
    STATEMENT = "statement"
    """What a statement says."""


@lru_cache(maxsize=1024)
def form_of(constraint: Constraint) -> ClueForm:
    if constraint.formula:
        return _of_formula(constraint)
    if (ways := constraint.alternatives) is not None:
        ticks = [sum(together for _, _, together in way) for way in ways]
        if len(ways) < 2:
            return ClueForm.DIRECT
        if condition_and_result(constraint.meant):
            return ClueForm.CONDITION
        return ClueForm.COUNT if constraint.tally else ClueForm.PAIRS if ticks == [2, 2] else ClueForm.CHOICE
    match shape(constraint.logic):
        case Distance(sign="=="):
            return ClueForm.NEIGHBOUR
        case Difference(sign="=="):
            return ClueForm.OFFSET
        case Difference(sign="<" | "<=" | ">" | ">="):
            return ClueForm.ORDER
        case Between():
            return ClueForm.BETWEEN
        case None if len(constraint.cells) == 2 and (table := constraint.relation.table):
            # At a round table, "next to" and "two seats along" are written with %, so they are known by their cases.
            size = constraint.relation.everything[0].bit_length()
            turns = {(b - a) % size for a, b in table}
            if len(table) == size * len(turns) and len(turns) <= 2 and 0 not in turns:
                return ClueForm.OFFSET if len(turns) == 1 else ClueForm.NEIGHBOUR
    return ClueForm.OTHER


def _of_formula(constraint: Constraint) -> ClueForm:
    logic, said = constraint.logic, {truth.id for truth in truths(constraint.logic)}
    if constraint.clue in said:
        return ClueForm.STATEMENT
    if constraint.alternatives is not None:
        return ClueForm.DIRECT
    if constraint.formula and constraint.formula.is_about_numbers:
        return ClueForm.NUMBERS
    if len(said) == 1 and len({term.item.category for term in terms(logic)}) in (1, 2) and not as_count(logic):
        return ClueForm.SPEAKER
    match logic:
        case Shorthand(form="same") | Operation("not", (Shorthand(form="same"),)):
            return ClueForm.SAME
        case _ if condition_and_result(logic):
            return ClueForm.CONDITION
        case Operation("or" | "!=", parts) if all(isinstance(x, Operation) and x.is_statement for x in parts):
            return ClueForm.OTHER if isinstance(logic, Shorthand) else ClueForm.CHOICE
    return ClueForm.COUNT if as_count(logic) else ClueForm.OTHER
