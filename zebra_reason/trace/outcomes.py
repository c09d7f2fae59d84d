"""What a clue can come to while its items are not yet placed: its expression, worked out on sets of values."""

import operator
from collections.abc import Callable, Iterator, Mapping, Set
from itertools import combinations
from typing import Any, TypeAlias

from zebra_reason.puzzle.logic import COMPARISONS, MEMBERSHIPS, Expression, Holds, Number, Operation, Term
from zebra_reason.puzzle.marks import Item, Mark, truth_mark

Unknown: TypeAlias = Term | Mark
"""A number that depends on an item's row, whether two items share a row, or whether a statement is true."""

Values: TypeAlias = Set[Any] | None
"""The values that something may take. `None` stands for too many to list."""

Formula: TypeAlias = Callable[[Mapping[Unknown, Values]], Values]

_MOST_CASES = 10_000
_EITHER = frozenset({True, False})
_UNARY: dict[str, Callable[[Any], Any]] = {"not": operator.not_, "neg": operator.neg, "abs": abs}
_BINARY: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "%": operator.mod,
    "and": operator.and_, "or": operator.or_, "count": operator.add, "min": min, "max": max, **COMPARISONS,
}  # fmt: skip


def conditions(logic: Expression) -> Iterator[Expression]:
    """The parts of a clue that must each hold."""
    if isinstance(logic, Operation) and logic.operator in ("and", "distinct", "not in"):
        for part in _pairwise(logic).operands:
            yield from conditions(part)
    else:
        yield logic


def formula(expression: Expression, unknowns: list[Unknown]) -> Formula:
    """A function from the unknowns' values to the expression's. It adds its unknowns to the list.

    The result may hold values that cannot occur, but is exact once each unknown has a single value.
    """

    def read(unknown: Unknown) -> Formula:
        if unknown not in unknowns:
            unknowns.append(unknown)
        return operator.itemgetter(unknown)

    match expression:
        case Number(value):
            return lambda _: {value}
        case Operation("and" | "or" as connective, ()):
            return lambda _: {connective == "and"}
        case Holds(id=id):
            return read(truth_mark(id))
        case Term():
            return read(expression)
        case Operation("==", (Term(a, None), Term(b, None))):
            return read(Mark(a, b, True))
        case Operation("!=", (Term(_, None), Term(_, None)) as pair):
            return formula(Operation("not", (Operation("==", pair),)), unknowns)
    operation = _pairwise(expression)
    first, *rest = (formula(operand, unknowns) for operand in operation.operands)
    if unary := _UNARY.get(operation.operator):
        return lambda known: None if (values := first(known)) is None else set(map(unary, values))
    binary, too_many = _BINARY[operation.operator], _EITHER if operation.is_statement else None

    def folded(known: Mapping[Unknown, Values]) -> Values:
        left = first(known)
        for operand in rest:
            right = operand(known)
            if left is None or right is None or len(left) * len(right) > _MOST_CASES:
                left = too_many
            else:
                left = {binary(x, y) for x in left for y in right}
        return left

    return folded


def distinct_items(logic: Expression) -> Iterator[list[Item]]:
    """Each list of items that the clue outright puts in different rows."""
    if isinstance(logic, Operation) and logic.operator == "distinct":
        yield [part.item for part in logic.operands if isinstance(part, Term) and part.scale is None]
    elif isinstance(logic, Operation) and logic.operator == "and":
        for part in logic.operands:
            yield from distinct_items(part)


def _pairwise(operation: Operation) -> Operation:
    """`distinct`, `in` and `not in` as comparisons of two."""
    if operation.operator in MEMBERSHIPS:
        subject, *members = operation.operands
        connective, sign = ("or", "==") if operation.operator == "in" else ("and", "!=")
        return Operation(connective, tuple(Operation(sign, (subject, member)) for member in members))
    if operation.operator != "distinct":
        return operation
    return Operation("and", tuple(Operation("!=", pair) for pair in combinations(operation.operands, 2)))
