"""The clue notation: Python's expression syntax, parsed and never executed."""

import ast
import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, pairwise

from zebra_reason.notation import ranging, released, shorthands
from zebra_reason.notation.lookup import Lookup, fold
from zebra_reason.notation.typed import QUOTED, Typed
from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.puzzle.forms import SAYS_NOTHING, all_of, counts_rows, made_in, with_what_is_said
from zebra_reason.puzzle.limits import MAX_CLUE_TERMS, MAX_DIGITS, MAX_NESTING
from zebra_reason.puzzle.logic import (
    Expression,
    Number,
    Operation,
    Term,
    evaluator,
    exact,
    holds,
    meant_as,
    terms,
    truths,
    with_terms,
)
from zebra_reason.puzzle.marks import Item, none_of
from zebra_reason.puzzle.speakers import statement_id

_OPERATORS: dict[type[ast.AST], str] = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Mod: "%", ast.USub: "neg", ast.Not: "not", ast.And: "and",
    ast.Or: "or", ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=",
}  # fmt: skip
_FUNCTIONS = (
    "abs",
    "distinct",
    "value",
    "count",
    "min",
    "max",
    "all",
    "any",
    "sum",
    "holds",
    "says",
    *shorthands.USAGE,
)
_USAGE = {"value": "value('age', Ann)", "holds": "holds(Ann) or holds('3')", "says": "says(Ann, Bob == knave)"}
_MOST_PARTS = 10 * MAX_CLUE_TERMS
"""Of a clue once its groups, ranges and shorthands are spelled out."""
_ALLOWED = f"The notation has numbers, + - * %, comparisons, and, or, not, in, {', '.join(_FUNCTIONS)}."


class Notation(Lookup):
    """Reads clues and marks that are written about one set of categories."""

    def clue(self, text: str) -> Expression:
        """Parse a line such as `green + 1 == white`. Items may be bare or quoted, in any letter case."""
        return shorthands.only_said(self._checked(self.spreading.of(self._parsed(text, 2 * MAX_CLUE_TERMS))))

    def number(self, text: str) -> Expression:
        """Parse something that has a value, such as `count(x == red for x in name)`."""
        found = self.spreading.of(_bounded(self._expression(self._tree(text), 0)))
        if isinstance(found, Operation) and found.is_statement:
            raise PuzzleError(f"{excerpt(text)} is a statement, not a number.")
        return found

    def items(self, text: str, category: str) -> tuple[Item, ...]:
        """Parse `Ann, Bob`. A name, or a bare number, is first looked for in the category."""
        tree = self._tree(text)
        return tuple(
            self._member(x, category)
            for x in (tree.elts if isinstance(tree, ast.Tuple | ast.List | ast.Set) else [tree])
        )

    def candidates(self, text: str) -> Iterator[tuple[Item, Expression]]:
        """Parse `x == 3 for x in name`: each member, with what is said of it."""
        match self._tree(f"({text})"):
            case ast.GeneratorExp(_, [loop]) as part if members := self._members(loop.iter):
                for member, (element, tests) in zip(members, ranging.instances(part, self._members), strict=True):
                    parts = [_statement(self._expression(x, 0)) for x in (*tests, element)]
                    yield self._member(member, self.rows.name), self._checked(self.spreading.of(all_of(parts)))
            case _:
                raise PuzzleError(
                    f"{excerpt(text)} goes through no candidates.", "Write it like “x == 3 for x in name”."
                )

    def _member(self, node: ast.expr, category: str) -> Item:
        name = _name(node) or ast.unparse(node)
        return next((item for item in self.called(name) if item.category == category), None) or self.item(name)

    def _members(self, node: ast.expr) -> Sequence[ast.expr]:
        if isinstance(node, ast.Tuple | ast.List | ast.Set):
            return node.elts
        return [ast.Constant(str(item)) for item in self.members(_name(node) or ast.unparse(node))]

    def _parsed(self, text: str, most_words: int) -> Expression:
        return _bounded(_statement(self._expression(self._tree(text, most_words), 0)))

    def _tree(self, text: str, most_words: int = 2 * MAX_CLUE_TERMS) -> ast.expr:
        source = self._typed.as_python(text)
        outside_quotes = re.sub(QUOTED, "x", source)
        if len(re.findall(r"\w+|[-+~]", outside_quotes)) > most_words:
            raise _too_long()
        if max(accumulate((c in "([{") - (c in ")]}") for c in outside_quotes), default=0) > MAX_NESTING:
            raise _too_deep()
        try:
            tree = ast.parse(source, mode="eval")
        except (SyntaxError, ValueError):
            raise PuzzleError(f"{excerpt(text)} is not in the notation.", _advice(outside_quotes)) from None
        except (RecursionError, MemoryError):
            raise _too_deep() from None
        if self.grounding.shared:
            released.without_numbers(tree.body, self)
        return tree.body

    def _checked(self, logic: Expression) -> Expression:
        self.grounding.of(_bounded(with_what_is_said(logic)))  # It refuses what has too many cases.
        return logic

    @cached_property
    def _typed(self) -> Typed:
        return Typed(self.names)

    def _expression(self, node: ast.expr, depth: int) -> Expression:
        if depth > MAX_NESTING:
            raise _too_deep()

        def parts(*nodes: ast.expr) -> tuple[Expression, ...]:
            return tuple(self._expression(child, depth + 1) for child in nodes)

        match node:
            case ast.Constant(value=str(name)) | ast.Name(id=name):
                copy = released.numbered(name, self)
                return released.row_of(*copy, self) if copy else Term(self.item(name))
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
                return self._arithmetic(_OPERATORS[type(sign)], parts(left, right))
            case ast.Compare(left=left, ops=[ast.In() | ast.NotIn() as op], comparators=[right]):
                membership = "in" if isinstance(op, ast.In) else "not in"
                if isinstance(right, ast.Tuple | ast.List | ast.Set) and right.elts:
                    return Operation(membership, parts(left, *right.elts))
                if group := _name(right):
                    return shorthands.in_group(parts(left)[0], membership, self.group(group))
            case ast.Compare(left=ast.Set(elts=these), ops=[ast.Eq()], comparators=[ast.Set(elts=those)]):
                sides = parts(*these), parts(*those)
                if not any(isinstance(part, Operation) for side in sides for part in side):
                    return shorthands.in_some_order(*sides, self)
            case ast.Compare(left=left, ops=ops, comparators=rights) if all(type(op) in _OPERATORS for op in ops):
                links = parts(left, *rights)
                is_typed = not any(":" in _name(side) for side in (left, *rights))  # A trace means what it says.
                pairs = (self._as_meant(*pair) if is_typed else pair for pair in pairwise(links))
                chain = tuple(Operation(_OPERATORS[type(op)], pair) for op, pair in zip(ops, pairs, strict=True))
                return chain[0] if len(chain) == 1 else Operation("and", chain)
            case ast.Call(ast.Name(function), [ast.GeneratorExp() | ast.ListComp() as part], []) if (
                function in ranging.FUNCTIONS
            ):
                return self._ranging(function, part, depth)
            case ast.Call(ast.Name("holds" | "says" as function), [speaker, *said], []):
                return self._said(function, speaker, parts(*said))
            case ast.Call(func=ast.Name(id=function), args=arguments, keywords=[]) if function in _FUNCTIONS:
                if found := self._naming_call(function, list(map(_name, arguments))):
                    return found
                return self._call(function, parts(*arguments))
        raise _not_in_notation()

    def _arithmetic(self, operator: str, operands: tuple[Expression, ...]) -> Expression:
        match operator, operands[1]:
            case ("+" | "-" | "*", _) | ("%", Term(scale=None)):
                return Operation(operator, operands)
            case "%", Number(divisor) if divisor:
                return Operation(operator, operands)
            case "%", Term(scale=str(scale)) if 0 not in (self.category(scale).values or ()):
                return Operation(operator, operands)
        raise PuzzleError("What follows % could be zero.", "Put a number above zero there, or an item.")

    def _ranging(self, function: str, part: ast.GeneratorExp | ast.ListComp, depth: int) -> Expression:
        cases = self._cases(function, part, self._members, depth)
        cases = self._by_one_term(function, part, cases, depth) or cases
        names = (name for node in ast.walk(part) if isinstance(node, ast.Constant) and (name := _name(node)))
        named = [Term(items[0]) for name in names if len(items := self.called(name)) == 1]
        logic, text = ranging.gathered(function, cases), f"{function}({ast.unparse(part)[1:-1]})"
        return meant_as(ranging.RANGING, [text, *named], logic) if isinstance(logic, Operation) else logic

    def _by_one_term(
        self, function: str, part: ast.GeneratorExp | ast.ListComp, cases: ranging.Cases, depth: int
    ) -> ranging.Cases:
        """ "Four come before Ann" speaks only of Ann's place: to go through everyone is to go through the places."""
        loop, *others = part.generators
        whole = next((x for x in self._categories.values() if fold(x.name) == fold(_name(loop.iter))), None)
        if others or not whole or not whole.is_one_to_one or self.members(whole.name) != whole.members:
            return []
        logic = ranging.gathered("sum", cases) if cases else SAYS_NOTHING
        scales = {term.scale or self.rows.name for term in terms(logic)}
        if len(scales) != 1 or any(truths(logic)) or any(map(self.grounding.is_several, terms(logic))):
            return []
        if (
            not (scale := self.category(scales.pop())).is_one_to_one
            or scale == whole
            or not (counts_rows(logic) or scale != self.rows)
        ):
            return []

        def fixed(term: Term) -> Expression:
            at = scale.members.index(term.item) if term.item in scale.members else None
            return term if at is None else Number(scale.values[at] if term.scale and scale.values else at + 1)

        each = self._cases(function, part, lambda _: [ast.Constant(str(item)) for item in scale.members], depth)
        each = [(with_terms(x, fixed), [with_terms(test, fixed) for test in tests]) for x, tests in each]
        return each if len({term for x, tests in each for y in (x, *tests) for term in terms(y)}) == 1 else []

    def _cases(
        self, function: str, part: ast.GeneratorExp | ast.ListComp, members: ranging.Members, depth: int
    ) -> ranging.Cases:
        cases: ranging.Cases = []
        size = 0
        for element, conditions in ranging.instances(part, members):
            tests = [_statement(self._expression(test, depth + 1)) for test in conditions]
            known = [self._known(test) for test in tests]
            if False not in known:
                found = self._expression(element, depth + 1)
                open_tests = [test for test, truth in zip(tests, known, strict=True) if truth is None]
                cases.append((_statement(found) if function in ("count", "all", "any") else found, open_tests))
                if (size := size + len([*terms(found)])) > _MOST_PARTS:
                    raise _too_long()
        return cases

    def _known(self, test: Expression) -> bool | None:
        """The truth of a condition that needs no clue, as in `if x != y` or `if x < y` for two rows."""
        items = [term.item for term in terms(test) if term.scale is None]
        category = self.category(items[0].category) if items and len(items) == len([*terms(test)]) else None
        if category is None or any(truths(test)) or any(item not in category.members for item in items):
            return None
        if category != self.rows and (counts_rows(test) or not category.is_one_to_one):
            return None
        return bool(evaluator(test, lambda term: lambda _: category.members.index(term.item) + 1)(()))

    def _said(self, function: str, speaker: ast.expr, rest: tuple[Expression, ...]) -> Expression:
        """`holds(Ann)` or `holds(Ann, 2)`, and the same with what she `says` after it."""
        name = _name(speaker) or (str(speaker.value) if isinstance(speaker, ast.Constant) else "")
        which, said = (rest[:-1], rest[-1:]) if function == "says" else (rest, ())
        if (
            not name
            or len(which) > 1
            or len(said) != (function == "says")
            or not all(isinstance(x, Number) for x in which)
        ):
            raise _misused(function)
        return holds(" ".join([self._statement_id(name), *map(str, which)]), *map(_statement, said))

    def _statement_id(self, name: str) -> str:
        """A bare number is an id as it stands. Any other name of an item is a speaker's."""
        speaker, _, number = name.rpartition(" ")
        if not name.isdigit() and (found := self.called(name)):
            return statement_id(found[0])
        if number.isdigit() and not speaker.isdigit() and (found := self.called(speaker)):
            return statement_id(found[0], int(number[:9]))
        return name

    def _as_meant(self, left: Expression, right: Expression) -> tuple[Expression, Expression]:
        """In `Lady == 70`, a number that is no row's but a score stands for that score."""
        match left, right:
            case Number(), Term(_, None):
                return self._as_meant(right, left)[::-1]
            case Term(item, None), Number(number) if number > len(self.rows.items):
                scales = [scale.name for scale in self._categories.values() if number in (scale.values or ())]
                if len(scales) > 1:
                    example = f"value({scales[0]!r}, {item.name!r})"
                    raise PuzzleError(f"Several categories have the number {right}.", f"Name one, as in {example}.")
                return Term(item, next(iter(scales), None)), right
        return left, right

    def _naming_call(self, function: str, names: list[str]) -> Expression | None:
        """A function that takes the name of a category."""
        match function, names if all(names) else []:
            case "value", [scale, item]:
                if (category := self.category(scale)).values is None:
                    cause = f"The items of {excerpt(scale)} are not numbers."
                    raise PuzzleError(cause, "Use value() on prices, ages or dates.")
                return Term(self.item(item), category.name)
            case "highest" | "lowest", [scale, item, *group] if len(group) < 2:
                category, among = self.category(scale), self.group(group[0]) if group else None
                return shorthands.extreme(function, category, Term(self.item(item)), among, self.rows)
            case "none", [category]:
                return Term(none_of(self.category(category).name))
            case "all_or_none", [_, _, *_]:
                return shorthands.all_or_none([*map(self.category, names)], self.rows)
            case "same", [category, *subjects] if len(subjects) > 1:
                return shorthands.same(self.category(category), [Term(self.item(name)) for name in subjects])
            case "no_namesakes", [one, other]:
                return shorthands.no_namesakes(self.category(one), self.category(other))
            case "value" | "highest" | "lowest" | "no_namesakes" | "same", _:
                raise _misused(function)
        return None

    def _call(self, function: str, arguments: tuple[Expression, ...]) -> Expression:
        match function, arguments:
            case ("abs", [_]) | ("distinct" | "min" | "max", [_, _, *_]):
                return Operation(function, arguments)
            case "count", [_, *_]:
                return Operation(function, tuple(map(_statement, arguments)))
            case "all" | "any" | "sum", [_, *_]:
                parts = arguments if function == "sum" else map(_statement, arguments)
                return ranging.gathered(function, [(part, ()) for part in parts])
            case "if_then", [condition, result]:
                return shorthands.if_then(_statement(condition), _statement(result))
            case "next_to" | "opposite" | "left_of" | "right_of", [Term(_, None) as a, Term(_, None) as b]:
                return shorthands.seated(function, a, b, self.rows)
            case "left_of" | "right_of", [Term(_, None) as a, Term(_, None) as b, Number(int(seats))] if seats:
                return shorthands.seated(function, a, b, self.rows, seats)
        raise _misused(function)


class TracedNotation(Notation):
    """The logic of a trace, which is spelled out and means just what it says."""

    def clue(self, text: str) -> Expression:
        logic = self._parsed(text, 2 * _MOST_PARTS)
        if any(not term.item.name for term in terms(logic)) or any(made_in(logic)):
            raise _not_in_notation()
        return self._checked(logic)

    def _statement_id(self, name: str) -> str:
        return name


def _name(node: ast.expr) -> str:
    match node:
        case ast.Constant(value=str(name)) | ast.Name(id=name):
            return name
    return ""


def _statement(expression: Expression) -> Expression:
    if isinstance(expression, Operation) and expression.is_statement:
        return expression
    raise PuzzleError(f"{excerpt(str(expression))} is a number, not a statement.", "Compare it with something.")


def _bounded(logic: Expression) -> Expression:
    waiting = [logic]
    for _ in range(_MOST_PARTS):
        if isinstance(part := waiting.pop(), Operation):
            waiting += part.operands
        if not waiting:
            return logic
    raise _too_long()


def _advice(outside_quotes: str) -> str:
    if outside_quotes.count("(") != outside_quotes.count(")"):
        return "A bracket has no partner."
    return "Check its operators, and the spelling of each item."


def _misused(function: str) -> PuzzleError:
    usage = (shorthands.USAGE | _USAGE).get(function)
    return PuzzleError(f"{function}() is not written this way.", f"Write {usage}.") if usage else _not_in_notation()


def _not_in_notation() -> PuzzleError:
    return PuzzleError("The clue uses something that is not in the notation.", _ALLOWED)


def _too_long() -> PuzzleError:
    return PuzzleError(f"The clue has more than {MAX_CLUE_TERMS} terms.", "Split it into several clues.")


def _too_deep() -> PuzzleError:
    return PuzzleError(f"The clue is nested more than {MAX_NESTING} deep.", "Split it into several clues.")
