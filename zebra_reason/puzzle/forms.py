"""The few forms of logic that clues come down to, built as plainly as the engine likes them."""

from collections.abc import Iterable, Sequence

from zebra_reason.puzzle.logic import MEMBERSHIPS, Exact, Expression, Number, Operation, Term
from zebra_reason.puzzle.marks import Item

_OPPOSITE = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}


def compare(left: Expression, sign: str, right: Expression | Exact) -> Operation:
    return Operation(sign, (left, right if isinstance(right, Expression) else Number(right)))


def plus(term: Expression, number: Exact) -> Operation:
    return Operation("+", (term, Number(number)))


def distance(a: Expression, b: Expression) -> Operation:
    return Operation("abs", (Operation("-", (a, b)),))


def all_of(parts: Iterable[Expression]) -> Expression:
    return _joined("and", parts)


def any_of(parts: Iterable[Expression]) -> Expression:
    return _joined("or", parts)


def conjuncts(logic: Expression) -> list[Expression]:
    """The parts that it joins with "and", at any depth."""
    if isinstance(logic, Operation) and logic.operator == "and":
        return [each for part in logic.operands for each in conjuncts(part)]
    return [logic]


def exactly_one(first: Expression, second: Expression) -> Expression:
    return Operation("!=", (first, second))


def negation(logic: Expression) -> Expression:
    if type(logic) is Operation:
        if logic.operator in _OPPOSITE:
            return Operation(_OPPOSITE[logic.operator], logic.operands)
        if logic.operator == "or" and all(_is_comparison(part) for part in logic.operands):
            return all_of(map(negation, logic.operands))
        if logic.operator == "not":
            return logic.operands[0]
    return Operation("not", (logic,))


def condition_and_result(logic: Expression) -> tuple[Expression, Expression] | None:
    """The two parts of "if … then …". The shorthand `if_then` is such an operation too."""
    match logic:
        case Operation("or", (Operation("not", (condition,)), result)):
            return condition, result
    return None


def counts_rows(logic: Expression) -> bool:
    """Whether it uses the number of a row, rather than only which items share one."""
    if not isinstance(logic, Operation):
        return isinstance(logic, Term) and logic.scale is None
    pairs_items = logic.operator in ("==", "!=", "distinct", *MEMBERSHIPS)
    return not (pairs_items and all(isinstance(x, Term) for x in logic.operands)) and any(
        map(counts_rows, logic.operands)
    )


def options_in(members: Sequence[Expression], subject: Item) -> list[Item]:
    """The members of an `in`, if they are items of one category other than the subject's."""
    items = [member.item for member in members if isinstance(member, Term) and member.scale is None]
    is_one_list = len(items) == len(members) and len({item.category for item in items}) == 1
    return items if is_one_list and items[0].category != subject.category else []


def _is_comparison(logic: Expression) -> bool:
    return isinstance(logic, Operation) and logic.operator in _OPPOSITE


def _joined(connective: str, parts: Iterable[Expression]) -> Expression:
    distinct = tuple(dict.fromkeys(parts))
    return distinct[0] if len(distinct) == 1 else Operation(connective, distinct)
