"""The few forms of logic that clues come down to, built as plainly as the engine likes them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from zebra_reason.puzzle.logic import MEMBERSHIPS, Exact, Expression, Holds, Number, Operation, Shorthand, Term, holds
from zebra_reason.puzzle.marks import Item, Mark

_OPPOSITE = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
SAYS_NOTHING = Operation("==", (Number(0), Number(0)))
ONLY_SAYS = "only_says"
"""The form of a shorthand that makes a statement, and leaves open whether it is true."""


def compare(left: Expression, sign: str, right: Expression | Exact) -> Operation:
    return Operation(sign, (left, right if isinstance(right, Expression) else Number(right)))


def paired(a: Item, b: Item, together: bool = True) -> Operation:
    return compare(Term(a), "==" if together else "!=", Term(b))


def stated(mark: Mark) -> Expression:
    """A mark as logic."""
    if mark.statement is None:
        return paired(*mark)
    return holds(mark.statement) if mark.together else Operation("not", (holds(mark.statement),))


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


def made_in(logic: Expression | str) -> Iterator[Holds]:
    """The statements that are made in it, as opposed to those that it only speaks of."""
    if isinstance(logic, Holds) and logic.says:
        yield logic
        yield from made_in(logic.says)
    elif isinstance(logic, Operation):
        for part in logic.arguments if isinstance(logic, Shorthand) and logic.form == ONLY_SAYS else logic.operands:
            yield from made_in(part)


def with_said(logic: Expression, change: Callable[[Expression], Expression]) -> Expression:
    """The same logic, with a change to what each statement that is made in it says."""
    if not isinstance(logic, Operation) or not any(made_in(logic)):
        return logic
    if isinstance(logic, Holds):
        return replace(logic, says=logic.says and change(logic.says))
    if isinstance(logic, Shorthand):
        logic = replace(
            logic, arguments=tuple(x if isinstance(x, str) else with_said(x, change) for x in logic.arguments)
        )
    return replace(logic, operands=tuple(with_said(part, change) for part in logic.operands))


def with_what_is_said(logic: Expression) -> Expression:
    """One expression with all the terms of some logic and of the statements that are made in it."""
    return all_of([logic, *(statement.says for statement in made_in(logic) if statement.says)])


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
