"""Random puzzles with counts and statements, and an exhaustive search that knows only the contract's meaning."""

import ast
import operator
from dataclasses import replace
from itertools import combinations, product

from tests.puzzles import AGE_FORMS, FORMS, categories
from zebra_reason.notation.parsing import Notation
from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.model import Clue, Puzzle, Question, Statement
from zebra_reason.puzzle.quotas import ANY, AT_MOST_ONE, ONE, Quota

MORE_FORMS = [
    "{a} == {b}", "{a} == {b}", "{a} != {b}", "{a} != {b}", "same(pet, {a}, {b})", "not same(pet, {a}, {b})",
    "count(x == {a} for x in name) == {k}", "count(x == {a} for x in name) <= {k}",
    "any(x == {a} and x != {b} for x in pet)",
    "all(if_then(x == {a}, x == {b}) for x in name)", "({a} == {b}) == ({c} == {d})", "{a} == none(pet)",
]  # fmt: skip
ABOUT_STATEMENTS = [
    "holds('{s}') == ({a} == {b})", "holds('{s}') == ({a} == {b})", "count({all}) == 1", "count({all}) >= 2",
    "holds('{s}') != holds('{t}')", "not holds('{s}')", "holds('{s}') or {a} == {k}",
]  # fmt: skip
_SIGNS = {
    ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Mod: operator.mod, ast.Eq: operator.eq,
    ast.Lt: operator.lt, ast.LtE: operator.le, ast.Gt: operator.gt, ast.GtE: operator.ge,
}  # fmt: skip


def with_counts(category, size, random):
    """One of the ways in which a list may be other than one to one."""
    items, values = category.items, category.values

    def cut(count, **counts):
        return replace(category, items=items[:count], values=values and values[:count], **counts)

    choices = [
        cut(2, used=(ANY, ANY)),
        cut(2, used=(Quota(size - 1, size - 1), ONE)),
        cut(2, used=(Quota(1, 2), Quota(1, 3))),
        cut(size - 1, each=AT_MOST_ONE),
        cut(1, each=AT_MOST_ONE),
        cut(2, each=Quota(0, 2)),
        cut(2, each=Quota(0, 2), used=(Quota(1, 2), AT_MOST_ONE)),
        cut(size + 1, used=(AT_MOST_ONE,) * (size + 1)),
        cut(3, each=Quota(2, 2), used=(ANY,) * 3),
        cut(size),
    ]
    return random.choice(choices + [cut(4, each=Quota(2, 2))] * 3 * (size == 2))


def counted_puzzle(random):
    """Most clues are true of some one solution, and a few are whatever comes."""
    size, has_houses = random.choice([2, 3, 3]), random.random() < 0.5
    pool = categories(6, 3, houses=False, ages=True)
    rows = categories(size, 1, houses=has_houses)[0]
    others = [pool[0]] * has_houses + [pool[1]] + [random.choice(pool[2:])] * (not has_houses or size == 2)
    listed = [rows, *(with_counts(category, size, random) for category in others)]
    items, notation = [repr(str(x)) for category in listed for x in category.members], Notation(listed)
    ids = [f"s{number}" for number in range(random.choice([0, 0, 2, 3]))]
    forms = FORMS + MORE_FORMS * 3 + AGE_FORMS * 3 * any(category.name == "age" for category in listed)

    def drawn(forms):
        while True:
            slots = {letter: random.choice(items) for letter in "abcd"} | {x: random.choice(ids or [""]) for x in "st"}
            text = random.choice(forms).format(
                **slots, k=random.randint(1, size), all=", ".join(f"holds('{x}')" for x in ids)
            )
            try:
                return text, notation.clue(text)
            except PuzzleError:
                continue

    said = [Statement(id, "", drawn([*MORE_FORMS * 3, *FORMS, "not holds('{s}')"])[1]) for id in ids]
    asked = [Question("Who?", random.choice(listed[1].members), random.choice(listed[::2]).name)]
    puzzle = Puzzle(tuple(listed), (), tuple(asked * (random.random() < 0.4)), statements=tuple(said))
    left, clues = worlds(puzzle), []
    for _ in range(random.randrange(12)):
        text, logic = drawn(forms + ABOUT_STATEMENTS * 8 * bool(ids))
        fitting = [world for world in left if holds(str(logic), world, puzzle)]
        if 0 < len(fitting) < len(left) or (not fitting and random.random() < 0.05):
            clues.append(Clue(str(len(clues) + 1), text, logic))
            left = fitting
    return replace(puzzle, clues=tuple(clues))


def worlds(puzzle):
    """Each way to give every item its rows and every statement a truth, such that the clues hold."""
    rows, fillings = range(1, puzzle.size + 1), []
    for category in puzzle.categories[1:]:
        uses = [range(least, most + 1) for least, most in map(category.uses, category.items)]
        ways = product(*([set(chosen) for count in counts for chosen in combinations(rows, count)] for counts in uses))
        least, most = category.each
        fitting = (way for way in ways if all(least <= sum(row in each for each in way) <= most for row in rows))
        fillings.append([dict(zip(map(str, category.members), way, strict=True)) for way in fitting])
    fillings += [[{statement.id: False}, {statement.id: True}] for statement in puzzle.statements]
    start = {str(item): {row} for row, item in enumerate(puzzle.rows.members, 1)}
    every = (start | {key: value for part in parts for key, value in part.items()} for parts in product(*fillings))
    return [world for world in every if all(holds(str(clue.logic), world, puzzle) for clue in puzzle.cited)]


def table_of(world, puzzle):
    def entry(row, category):
        names = tuple(item.name for item in category.members if row in world[str(item)])
        return names[0] if category.each == ONE else names

    return tuple(tuple(entry(row + 1, category) for category in puzzle.categories) for row in range(puzzle.size))


def holds(text, world, puzzle, trees={}):  # noqa: B006
    def values(node):
        """All that it may come to."""
        match node:
            case ast.Constant(value=str(item)):
                return world[item]
            case ast.Constant(value=number):
                return {number}
            case ast.UnaryOp(op, operand):
                return {not x if isinstance(op, ast.Not) else -x for x in values(operand)}
            case ast.BinOp(left, op, right):
                return {_SIGNS[type(op)](x, y) for x in values(left) for y in values(right)}
            case ast.BoolOp(op, parts):
                return {(all if isinstance(op, ast.And) else any)(True in values(part) for part in parts)}
            case ast.Compare(left, [ast.In() | ast.NotIn() as op], [members]):
                return {any(values(left) & values(member) for member in members.elts) == isinstance(op, ast.In)}
            case ast.Compare(left, ops, rights):
                return {all(map(compared, ops, [left, *rights], rights))}
            case ast.Call(ast.Name("holds"), [name]):
                return {world[name.value]}
            case ast.Call(ast.Name("value"), [name, item]):
                scale = puzzle.category(name.value)
                return {
                    x
                    for x, member in zip(scale.values, scale.members, strict=True)
                    if world[str(member)] & values(item)
                }
            case ast.Call(ast.Name("distinct"), parts):
                return {not any(values(a) & values(b) for a, b in combinations(parts, 2))}
        function = {"abs": lambda xs: abs(*xs), "count": sum, "min": min, "max": max}[node.func.id]
        return {function(choice) for choice in product(*map(values, node.args))}

    def compared(op, left, right):
        if isinstance(op, ast.NotEq):
            return not values(left) & values(right)
        return any(_SIGNS[type(op)](x, y) for x in values(left) for y in values(right))

    if text not in trees:
        trees[text] = ast.parse(text, mode="eval").body
    return True in values(trees[text])
