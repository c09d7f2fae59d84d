"""The clue notation: Python's expression syntax, parsed and never executed."""

import ast
import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate

from zebra_reason.puzzle.errors import PuzzleError, did_you_mean, excerpt
from zebra_reason.puzzle.limits import MAX_CLUE_TERMS, MAX_DIGITS, MAX_NESTING
from zebra_reason.puzzle.logic import Expression, Number, Operation, Term, exact
from zebra_reason.puzzle.marks import Item, Mark
from zebra_reason.puzzle.model import Category

_OPERATORS: dict[type[ast.AST], str] = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Mod: "%", ast.USub: "neg", ast.Not: "not", ast.And: "and",
    ast.Or: "or", ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=",
}  # fmt: skip
_KEYWORDS = {"and", "or", "not", "abs", "distinct", "value"}
_AS_TYPED = {"=": "==", "≠": "!=", "≤": "<=", "≥": ">=", "−": "-", "×": "*"}
_QUOTED = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\""""
_NUMBER = re.compile(r"[-+]?\d+(\.\d+)?")
_STRAY_BACKSLASH = re.compile(r"""(\\[\\'"nrtxuU])|\\""")
_ALLOWED = "The notation has numbers, + - * %, comparisons, and, or, not, abs, distinct and value."


class Notation:
    """Reads clues and marks that are written about one set of categories."""

    def __init__(self, categories: Sequence[Category]) -> None:
        self._categories = {category.name: category for category in categories}
        self._exact = {str(item): item for category in categories for item in category.members}
        self._loose: dict[str, list[Item]] = defaultdict(list)
        for item in self._exact.values():
            self._loose[_fold(item.name)].append(item)
            self._loose[_fold(str(item))].append(item)

    def clue(self, text: str) -> Expression:
        """Parse a line such as `green + 1 == white`. Items may be bare or quoted, in any letter case."""
        source = self._tokens.sub(_as_python, text.strip())
        outside_quotes = re.sub(_QUOTED, "x", source)
        if len(re.findall(r"\w+|[-+~]", outside_quotes)) > 2 * MAX_CLUE_TERMS:
            raise PuzzleError(f"The clue has more than {MAX_CLUE_TERMS} terms.", "Split it into several clues.")
        if max(accumulate((c in "([{") - (c in ")]}") for c in outside_quotes), default=0) > MAX_NESTING:
            raise _too_deep()
        try:
            tree = ast.parse(source, mode="eval")
        except (SyntaxError, ValueError):
            raise PuzzleError(f"{excerpt(text)} is not in the notation.", self._advice(outside_quotes)) from None
        except (RecursionError, MemoryError):
            raise _too_deep() from None
        return _statement(self._expression(tree.body, 0))

    def item(self, name: str) -> Item:
        """The one item with this name, or with this `category:name`."""
        if name in self._exact:
            return self._exact[name]
        found = self._loose.get(_fold(name), [])
        found = [item for item in found if item.name == name] or found
        if len(found) > 1:
            options = " or ".join(repr(str(item)) for item in found)
            raise PuzzleError(f"More than one item is called {excerpt(name)}.", f"Write {options}.")
        if not found:
            suggestion = did_you_mean(name.rpartition(":")[2], (item.name for item in self._exact.values()))
            raise PuzzleError(f"There is no item {excerpt(name)}.", suggestion or "Add it to its category.")
        return found[0]

    def mark(self, text: str) -> Mark:
        """Parse a mark as it is typed: `Brit = red` or `tea != 1`."""
        errors = [PuzzleError(f"{excerpt(text)} is not a mark.", "Write it like “Brit = red” or “tea != 1”.")]
        for sign in re.finditer(r"!=|≠|==?", text):  # An item's own name may hold a sign, so try each.
            try:
                a, b = self._side(text[: sign.start()]), self._side(text[sign.end() :])
            except PuzzleError as error:
                errors.append(error)
                continue
            if a.category == b.category:
                cause = f"{excerpt(a.name)} and {excerpt(b.name)} are both in {excerpt(a.category)}."
                raise PuzzleError(cause, "A mark joins items of two categories.")
            return Mark(a, b, sign[0].startswith("="))
        raise errors[-1]

    def _side(self, text: str) -> Item:
        """One side of a mark. A bare number that names no item, or several, is a row's number."""
        name, rows = text.strip(), next(iter(self._categories.values())).members
        if _fold(name) not in self._loose:
            name = name.strip("'\"‘’“”")
        numbered = {str(number): row for number, row in enumerate(rows, 1)}
        if name in numbered and len(self._loose.get(name, [])) != 1:
            return next((row for row in rows if row.name == name), numbered[name])
        spelled_out = self._loose.get(_fold(name)) or self._loose.get(_fold(name.replace(" ", ":", 1)))  # "house 3"
        return spelled_out[0] if spelled_out and len(spelled_out) == 1 else self.item(name)

    @cached_property
    def _tokens(self) -> re.Pattern[str]:
        """Finds what Python could not read as it stands: bare names, curly quotes, typed signs, "7up"."""
        names = {*self._exact, *(item.name for item in self._exact.values()), *self._categories}
        bare = [name for name in names if not _NUMBER.fullmatch(name) and name.casefold() not in _KEYWORDS]
        any_name = "|".join(map(re.escape, sorted(bare, key=len, reverse=True))) or "(?!)"
        return re.compile(
            rf"{_QUOTED}|[‘“](?P<curly>[^‘“]*?)[’”](?!\w)|(?<!\w)(?P<bare>{any_name})(?!\w)"
            r"|[=!<>]=|(?P<sign>[=≠≤≥−×])|(?<!\w)(?P<keyword>and|or|not|abs|distinct|value)(?!\w)"
            r"|(?<!\w)(?P<unknown>\d[\d.]*(?!e[-+]?\d+\b)[^\W\d]\w*)|(?P<stray>['\"])",
            re.IGNORECASE,
        )

    def _advice(self, outside_quotes: str) -> str:
        if outside_quotes.count("(") != outside_quotes.count(")"):
            return "A bracket has no partner."
        return "Check its operators, and the spelling of each item."

    def _expression(self, node: ast.expr, depth: int) -> Expression:
        if depth > MAX_NESTING:
            raise _too_deep()

        def parts(*nodes: ast.expr) -> tuple[Expression, ...]:
            return tuple(self._expression(child, depth + 1) for child in nodes)

        match node:
            case ast.Constant(value=str(name)) | ast.Name(id=name):
                return Term(self.item(name))
            case ast.Constant(value=int(number) | float(number)) if not isinstance(number, bool):
                if number and not 10**-MAX_DIGITS < number < 10**MAX_DIGITS:
                    raise PuzzleError(f"A number has more than {MAX_DIGITS} digits.", "Use a larger or smaller unit.")
                return Number(exact(number))
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                return Operation("not", tuple(map(_statement, parts(operand))))
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                return Operation("neg", parts(operand))
            case ast.BoolOp(op=connective, values=values):
                return Operation(_OPERATORS[type(connective)], tuple(map(_statement, parts(*values))))
            case ast.BinOp(left=left, op=sign, right=right) if type(sign) in _OPERATORS:
                return _arithmetic(_OPERATORS[type(sign)], parts(left, right))
            case ast.Compare(left=left, ops=ops, comparators=rights) if all(type(op) in _OPERATORS for op in ops):
                sides = parts(left, *rights)
                links = tuple(Operation(_OPERATORS[type(op)], sides[i : i + 2]) for i, op in enumerate(ops))
                return links[0] if len(links) == 1 else Operation("and", links)
            case ast.Call(func=ast.Name(id="abs"), args=[argument], keywords=[]):
                return Operation("abs", parts(argument))
            case ast.Call(func=ast.Name(id="distinct"), args=[_, _, *_] as arguments, keywords=[]):
                return Operation("distinct", parts(*arguments))
            case ast.Call(
                func=ast.Name(id="value"),
                args=[
                    ast.Constant(value=str(scale)) | ast.Name(id=scale),
                    ast.Constant(value=str(name)) | ast.Name(id=name),
                ],
                keywords=[],
            ):
                return Term(self.item(name), self._scale(scale))
        raise PuzzleError("The clue uses something that is not in the notation.", _ALLOWED)

    def _scale(self, name: str) -> str:
        alike = (category for category in self._categories.values() if _fold(category.name) == _fold(name))
        category = self._categories.get(name) or next(alike, None)
        if category is None:
            raise PuzzleError(f"There is no category {excerpt(name)}.", did_you_mean(name, self._categories))
        if category.values is None:
            raise PuzzleError(f"The items of {excerpt(name)} are not numbers.", "Use value() on prices, ages or dates.")
        return category.name


def _fold(name: str) -> str:
    return " ".join(name.replace("_", " ").casefold().split())


def _as_python(token: re.Match[str]) -> str:
    if token["stray"]:
        raise PuzzleError("A quotation mark has no partner.", "Close it, or check the spelling of the item.")
    if token["sign"]:
        return _AS_TYPED[token["sign"]]
    if token["keyword"]:
        return token["keyword"].lower()
    name = token["curly"] or token["bare"] or token["unknown"]
    return repr(name) if name else _STRAY_BACKSLASH.sub(lambda found: found[1] or "\\\\", token[0])


def _statement(expression: Expression) -> Expression:
    if isinstance(expression, Operation) and expression.is_statement:
        return expression
    raise PuzzleError(f"{excerpt(str(expression))} is a number, not a statement.", "Compare it with something.")


def _arithmetic(operator: str, operands: tuple[Expression, ...]) -> Expression:
    match operator, operands[1]:
        case ("+" | "-" | "*", _) | ("%", Term(scale=None)):
            return Operation(operator, operands)
        case "%", Number(divisor) if divisor:
            return Operation(operator, operands)
    raise PuzzleError("What follows % could be zero.", "Put a number above zero there, or an item.")


def _too_deep() -> PuzzleError:
    return PuzzleError(f"The clue is nested more than {MAX_NESTING} deep.", "Split it into several clues.")
