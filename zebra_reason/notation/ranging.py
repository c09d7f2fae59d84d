"""`count(x == knave for x in name)`: a part of a clue, once for each member of a category or a group."""

import ast
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy

from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.forms import all_of, any_of, negation
from zebra_reason.puzzle.limits import MAX_CLUE_TERMS
from zebra_reason.puzzle.logic import Expression, Number, Operation

RANGING = "ranging"
"""The form of a shorthand whose arguments are its text, and the terms that this names."""
FUNCTIONS = ("count", "all", "any", "sum", "min", "max", "distinct")

Members = Callable[[ast.expr], Sequence[ast.expr]]
Cases = list[tuple[Expression, list[Expression]]]
"""Each element, with the conditions under which it counts."""


def instances(part: ast.GeneratorExp | ast.ListComp, members: Members) -> Iterator[tuple[ast.expr, list[ast.expr]]]:
    """The element and its conditions, for each way of filling in the variables."""
    bindings: list[dict[str, ast.expr]] = [{}]
    for loop in part.generators:
        if not isinstance(loop.target, ast.Name):
            raise PuzzleError("Only a new name can follow “for”.", "Write it like count(x == cat for x in name).")
        bindings = [{**known, loop.target.id: member} for known in bindings for member in members(loop.iter)]
        if len(bindings) > 2 * MAX_CLUE_TERMS:
            raise PuzzleError("The clue ranges over too many cases.", "Split it into several clues.")
    for known in bindings:
        fill = _Filling(known).visit
        yield fill(deepcopy(part.elt)), [fill(deepcopy(test)) for loop in part.generators for test in loop.ifs]


class _Filling(ast.NodeTransformer):
    def __init__(self, known: dict[str, ast.expr]) -> None:
        self._known = known

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return self._known.get(node.id, node)


def gathered(function: str, cases: Sequence[tuple[Expression, Sequence[Expression]]]) -> Expression:
    """Each element counts only where its conditions hold."""
    match function:
        case "all":
            return all_of(any_of([*map(negation, tests), element]) for element, tests in cases)
        case "any":
            return any_of(all_of([*tests, element]) for element, tests in cases)
        case "count" if cases:
            return Operation("count", tuple(all_of([*tests, element]) for element, tests in cases))
        case "count" | "sum":
            return _total(
                [Operation("*", (x, Operation("count", (all_of(tests),)))) if tests else x for x, tests in cases]
            )
    if len(cases) < 2 or any(tests for _, tests in cases):
        raise PuzzleError(
            f"{function}() needs two or more members that are known from the start.", "Use all() instead."
        )
    return Operation(function, tuple(element for element, _ in cases))


def _total(parts: Sequence[Expression]) -> Expression:
    """In halves, so that a long sum is not nested deeply."""
    if len(parts) < 2:
        return parts[0] if parts else Number(0)
    middle = (len(parts) + 1) // 2
    return Operation("+", (_total(parts[:middle]), _total(parts[middle:])))
