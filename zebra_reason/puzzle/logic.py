"""Clue expressions: trees that print themselves in the notation and compile to plain functions."""

import operator
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise
from typing import Any, TypeAlias

from zebra_reason.puzzle.marks import Item

Exact: TypeAlias = int | Fraction
Evaluator: TypeAlias = Callable[[Sequence[int]], Any]

COMPARISONS = {
    "==": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge,
}  # fmt: skip
_BINARY = {"+": operator.add, "-": operator.sub, "*": operator.mul, "%": operator.mod, **COMPARISONS}
_UNARY: dict[str, Callable[[Any], Any]] = {"not": operator.not_, "neg": operator.neg, "abs": abs}
MEMBERSHIPS = ("in", "not in")
_OF_MANY: dict[str, Callable[[list[Any]], Any]] = {
    "distinct": lambda values: len(set(values)) == len(values),
    "in": lambda values: values[0] in values[1:],
    "not in": lambda values: values[0] not in values[1:],
    "count": sum,
    "min": min,
    "max": max,
}
_PRECEDENCE = {
    "or": 1, "and": 2, "not": 3, **dict.fromkeys([*COMPARISONS, *MEMBERSHIPS], 4), "+": 5, "-": 5, "*": 6, "%": 6,
    "neg": 7,
}  # fmt: skip
_TIGHTEST = 8


def exact(number: int | float | str | Fraction) -> Exact:
    """The number as written, so that 0.1 + 0.2 is 0.3. Whole numbers stay `int`, which is faster."""
    fraction = Fraction(str(number))
    return fraction.numerator if fraction.denominator == 1 else fraction


def decimal_text(number: Exact) -> str:
    return format(Decimal(number.numerator) / number.denominator, "f")


@dataclass(frozen=True)
class Number:
    value: Exact

    def __str__(self) -> str:
        return decimal_text(self.value)


@dataclass(frozen=True)
class Term:
    """An item's row number or, given a `scale`, the number that its row has in that category."""

    item: Item
    scale: str | None = None

    def __str__(self) -> str:
        if not self.item.name:
            return f"none({self.item.category!r})"
        return repr(str(self.item)) if self.scale is None else f"value({self.scale!r}, {str(self.item)!r})"


@dataclass(frozen=True)
class Operation:
    """`operator` is a comparison, one of `+ - * %`, `and`, `or`, `not`, `neg` or a function such as `abs`.

    With `in` or `not in`, the first operand is looked for among the others.
    """

    operator: str
    operands: tuple["Expression", ...]

    @property
    def is_statement(self) -> bool:
        """True or false, as opposed to a number."""
        return self.operator in COMPARISONS or self.operator in ("and", "or", "not", "distinct", "holds", *MEMBERSHIPS)

    def over(self, operands: Iterable["Expression"]) -> "Operation":
        """The same operation on other operands, spelled out."""
        return Operation(self.operator, tuple(operands))

    def __str__(self) -> str:
        if not self.operands and self.operator in ("and", "or"):
            return f"0 == {int(self.operator == 'or')}"
        if self.operator not in _PRECEDENCE:
            return f"{self.operator}({', '.join(map(str, self.operands))})"
        if self.operator in MEMBERSHIPS:
            members = ", ".join(map(str, self.operands[1:])) + "," * (len(self.operands) == 2)
            return f"{self._operand(0)} {self.operator} ({members})"
        if links := self.chain():
            return str(links[0]) + "".join(f" {link.operator} {link._operand(1)}" for link in links[1:])
        if self.operator in ("not", "neg"):
            return ("not " if self.operator == "not" else "-") + self._operand(0)
        return f" {self.operator} ".join(map(self._operand, range(len(self.operands))))

    def _operand(self, index: int) -> str:
        operand = self.operands[index]
        inner = _PRECEDENCE.get(operand.operator, _TIGHTEST) if isinstance(operand, Operation) else _TIGHTEST
        outer = _PRECEDENCE[self.operator]
        leads_arithmetic = index == 0 and self.operator in ("+", "-", "*", "%")
        return str(operand) if inner > outer or (inner == outer and leads_arithmetic) else f"({operand})"

    def chain(self) -> list["Operation"]:
        """The comparisons of an `and` that can be written as `a < b < c`."""
        links = [part for part in self.operands if isinstance(part, Operation) and part.operator in COMPARISONS]
        chained = self.operator == "and" and len(links) == len(self.operands)
        return links if chained and all(x.operands[1] == y.operands[0] for x, y in pairwise(links)) else []


Expression: TypeAlias = Number | Term | Operation


@dataclass(frozen=True)
class Shorthand(Operation):
    """A statement that is spelled out, and remembers the short `form` in which it was meant.

    An argument that is a string names a category or a group.
    """

    form: str
    arguments: tuple[Expression | str, ...]


@dataclass(frozen=True)
class Holds(Operation):
    """Whether the statement with this `id` is true. Where the statement is made, it has the logic that it `says`."""

    id: str
    says: Expression | None = None

    def __str__(self) -> str:
        return f"holds({self.id!r})"

    def over(self, operands: Iterable[Expression]) -> Operation:
        return self


def holds(id: str, says: Expression | None = None) -> Holds:
    return Holds("holds", (), id, says)


def meant_as(form: str, arguments: Sequence[Expression | str], logic: Expression) -> Shorthand:
    assert isinstance(logic, Operation)
    return Shorthand(logic.operator, logic.operands, form, tuple(arguments))


def terms(expression: Expression) -> Iterator[Term]:
    """Every term, left to right, with repeats."""
    if isinstance(expression, Term):
        yield expression
    elif isinstance(expression, Operation):
        for operand in expression.operands:
            yield from terms(operand)


def truths(expression: Expression) -> Iterator[Holds]:
    """Every statement whose truth it depends on, left to right, with repeats."""
    if isinstance(expression, Holds):
        yield expression
    elif isinstance(expression, Operation):
        for operand in expression.operands:
            yield from truths(operand)


def with_terms(expression: Expression, change: Callable[[Term], Expression]) -> Expression:
    """The expression, spelled out, with each term changed."""
    if isinstance(expression, Operation):
        return expression.over(with_terms(part, change) for part in expression.operands)
    return change(expression) if isinstance(expression, Term) else expression


def evaluator(expression: Expression, read_term: Callable[[Term], Evaluator]) -> Evaluator:
    """A function from a case to the expression's value. `read_term` says how to find a term in a case."""
    if isinstance(expression, Number):
        value = expression.value
        return lambda _: value
    if isinstance(expression, Term):
        return read_term(expression)
    parts = [evaluator(operand, read_term) for operand in expression.operands]
    if binary := _BINARY.get(expression.operator):
        left, right = parts
        return lambda case: binary(left(case), right(case))
    if unary := _UNARY.get(expression.operator):
        (only,) = parts
        return lambda case: unary(only(case))
    if of_many := _OF_MANY.get(expression.operator):
        return lambda case: of_many([part(case) for part in parts])
    combine = all if expression.operator == "and" else any
    return lambda case: combine(part(case) for part in parts)


def with_items(logic: Expression, others: Mapping[Item, Item]) -> Expression:
    """The same logic, about some other items."""
    return with_terms(logic, lambda term: Term(others.get(term.item, term.item), term.scale))
