"""Sums, products and remainders in words, for a clue that has no shorter wording."""

from collections.abc import Callable

from zebra_reason.puzzle.logic import Expression, Number, Operation, Term, decimal_text
from zebra_reason.puzzle.marks import Item
from zebra_reason.wording.claims import Claim, Joined, framed, joined, named, said
from zebra_reason.wording.nouns import Nouns

_NAMES = {
    "==": "equal", "!=": "unequal", "<": "less", "<=": "at_most", ">": "more", ">=": "at_least", "+": "plus",
    "-": "minus", "*": "times", "%": "remainder", "neg": "negative", "abs": "size", "min": "least", "max": "greatest",
}  # fmt: skip


def calculation(logic: Operation, nouns: Nouns, statement: Callable[[Expression], Claim]) -> Claim:
    """A comparison of two numbers. `statement` words a condition that is counted."""

    def number(part: Expression, is_inner: bool = False) -> Claim:
        match part:
            case Number(value):
                return decimal_text(value)
            case Term(item, None) if nouns.is_place(item):
                return str(nouns.puzzle.rows.members.index(item) + 1)
            case Term(item, None) if nouns.puzzle.has_places:
                return framed(nouns.puzzle.rows.name, "number", who=named(item))
            case Term(item, scale):
                return said("clues.arithmetic.value", who=named(item), category=scale or nouns.puzzle.rows.name)
            case Operation("*", (factor, Operation("count", (condition,)))) if is_inner:
                return said("clues.arithmetic.only_if", first=number(factor, True), statement=statement(condition))
            case Operation("*", (Number(2), twice)):
                return said("clues.arithmetic.twice", first=number(twice, True))
            case Operation("abs", (Operation("-", (a, b)),)):
                return said("clues.arithmetic.gap", first=number(a, True), second=number(b, True))
        assert isinstance(part, Operation)
        if part.is_statement or part.operator == "count":
            conditions = map(statement, [part] if part.is_statement else part.operands)
            return said("clues.arithmetic.count", statements=joined(conditions, "statements"))
        if values := listed(part):
            return said("clues.arithmetic.total", values=values)
        operands = _addends(part) if part.operator == "+" else part.operands
        each = [number(operand, True) for operand in operands]
        words = said(f"clues.arithmetic.{_NAMES[part.operator]}", first=each[0], second=each[-1], all=_all(each))
        return said("clues.bracketed", statement=words) if is_inner and part.operator in "+-%" else words

    def listed(part: Expression) -> Claim | None:
        """Of a sum that only adds up the numbers that some items have in one category."""
        added = [x for x in _addends(part) if isinstance(x, Term)]
        if len({*added}) < max(2, len(_addends(part))) or len({x.scale for x in added}) > 1:
            return None
        category = added[0].scale or nouns.puzzle.rows.name
        key = "numbers" if nouns.is_place(Item(category, "")) else "values"
        return said(f"clues.arithmetic.{key}", these=named(*(x.item for x in added)), category=category)

    left, right = logic.operands
    if logic.operator == "==" and (values := listed(left)):
        return said("clues.arithmetic.add_up", values=values, b=number(right))
    return said(f"clues.arithmetic.{_NAMES[logic.operator]}", a=number(left), b=number(right))


def _all(numbers: list[Claim]) -> Claim:
    """Unlike `joined`, it keeps a number that comes twice."""
    return Joined("and", tuple(numbers))


def _addends(part: Expression) -> list[Expression]:
    is_sum = isinstance(part, Operation) and part.operator == "+"
    return (
        [x for operand in part.operands for x in _addends(operand)]
        if isinstance(part, Operation) and is_sum
        else [part]
    )
