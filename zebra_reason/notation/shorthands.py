"""Short ways to say what would else be spelled out case by case. Each expands into the plain notation."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from zebra_reason.puzzle.copies import unexpanded
from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.puzzle.forms import all_of, any_of, compare, distance
from zebra_reason.puzzle.logic import MEMBERSHIPS, Expression, Number, Operation, Shorthand, Term, meant_as
from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.model import Category, Group, Kind

USAGE = {
    "next_to": "next_to(Ann, Bob)",
    "left_of": "left_of(Ann, Bob) or left_of(Ann, Bob, 2)",
    "right_of": "right_of(Ann, Bob) or right_of(Ann, Bob, 2)",
    "opposite": "opposite(Ann, Bob)",
    "highest": "highest('age', Ann) or highest('age', Ann, 'the girls')",
    "lowest": "lowest('age', Ann) or lowest('age', Ann, 'the girls')",
    "if_then": "if_then(Ann == 1, Bob == cat)",
    "no_namesakes": "no_namesakes('surname', 'job')",
}
"""The shorthands that are written as calls."""


def if_then(condition: Expression, result: Expression) -> Shorthand:
    return meant_as("if_then", [condition, result], Operation("or", (Operation("not", (condition,)), result)))


def in_group(subject: Expression, sign: str, group: Group) -> Shorthand:
    return meant_as(sign, [subject, group.name], Operation(sign, (subject, *map(Term, group.members))))


def in_some_order(these: Sequence[Expression], those: Sequence[Expression]) -> Shorthand:
    """Each of these is one of those, and no two are the same."""
    if len(these) != len(those) or len(these) < 2:
        raise PuzzleError("The two sets do not match.", "Give each the same number of items, and at least two.")
    is_one_kind = _are_of_one_kind(these) or _are_of_one_kind(those)
    if len(these) == 2:
        (a, b), (x, y) = these, those
        pairings = (all_of([compare(a, "==", first), compare(b, "==", last)]) for first, last in ((x, y), (y, x)))
        apart = [] if is_one_kind and x != y and a != b else [compare(a, "!=", b)]
        return meant_as("some_order", [*these, *those], all_of([*apart, any_of(pairings)]))
    if len(set(those)) < len(those) or len(set(these)) < len(these):
        raise PuzzleError("A set of three or more has an item twice.", "Say how often with count(…).")
    apart = [Operation("distinct", tuple(these))] * (not _are_of_one_kind(these))
    return meant_as("some_order", [*these, *those], all_of([*apart, *(Operation("in", (x, *those)) for x in these)]))


def _are_of_one_kind(parts: Sequence[Expression]) -> bool:
    """Items of one category are in different rows anyway, and so are numbers."""
    return len({part.item.category if isinstance(part, Term) else None for part in parts}) == 1


def seated(form: str, a: Term, b: Term, rows: Category, seats: int = 1) -> Shorthand:
    """Where `a` is from `b`. At a round table, a person's left is the next higher seat."""
    size = len(rows.items)
    arguments: list[Expression] = [a, b] if seats == 1 else [a, b, Number(seats)]
    if rows.kind is not Kind.SEAT:
        if form == "next_to":
            return meant_as(form, arguments, compare(distance(a, b), "==", 1))
        advice = "In a row, write “Ann + 1 == Bob” or “Ann < Bob”. For a table, list “seat [seat]: 1, 2, 3, 4” first."
        raise PuzzleError(f"{form}() is for a round table.", advice)
    if form == "opposite" and size % 2:
        raise PuzzleError(f"With {size} seats, nobody sits opposite anyone.", "Say how many seats lie between them.")
    turn = Operation("%", (Operation("-", (a, b)), Number(size)))
    if form == "next_to":
        return meant_as(form, arguments, Operation("in", (turn, Number(1), Number(size - 1))))
    along = {"opposite": size // 2, "left_of": seats, "right_of": -seats}[form]
    return meant_as(form, arguments, compare(turn, "==", along % size))


def extreme(form: str, scale: Category, subject: Term, group: Group | None, is_rows: bool) -> Shorthand:
    """The `highest` or `lowest` on a scale, of all or of a group."""
    if scale.values is None and not is_rows:
        raise PuzzleError(f"The items of {excerpt(scale.name)} are not numbers.", f"Use {form}() on ages or prices.")
    is_top = form == "highest"
    if group is None:
        values = scale.values or range(len(scale.items))
        best = (max if is_top else min)(values)
        ends = [Term(item) for item, value in zip(scale.members, values, strict=True) if value == best]
        return meant_as(form, [scale.name, subject], Operation("in" if ends[1:] else "==", (subject, *ends)))

    def measure(item: Item) -> Term:
        return Term(item, scale.name if scale.values else None)

    is_member = subject.item in group.members
    sign = (">" if is_top else "<") + "=" * (not is_member)
    beats = [compare(measure(subject.item), sign, measure(item)) for item in group.members if item != subject.item]
    belongs = [] if is_member and beats else [Operation("in", (subject, *map(Term, group.members)))]
    return meant_as(form, [scale.name, subject, group.name], all_of([*belongs, *beats]))


def no_namesakes(one: Category, other: Category) -> Shorthand:
    """No item goes with the item of its own name. "Mr Baker" and "baker" have the same one."""
    spelled = [[(item, _words(c.plain(item.name))) for item in c.members] for c in (one, other)]
    pairs = [(a, b) for a, x in spelled[0] for b, y in spelled[1] if x == y]
    pairs = pairs or [(a, b) for a, x in spelled[0] for b, y in spelled[1] if x and y and (x <= y or y <= x)]
    if not pairs or one is other:
        cause = f"{excerpt(one.name)} and {excerpt(other.name)} have no namesakes."
        raise PuzzleError(cause, "Write each pair out, as in “Baker != baker”.")
    return meant_as("no_namesakes", [one.name, other.name], all_of(compare(Term(a), "!=", Term(b)) for a, b in pairs))


def _words(name: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", name.casefold()))


def short_text(logic: Expression) -> str:
    """The statement in the notation, with its shorthands as they were meant."""
    return str(_shortened(logic))


@dataclass(frozen=True)
class _Written(Operation):
    """Its operator only says how tightly the text binds."""

    text: str

    def __str__(self) -> str:
        return self.text


def _shortened(logic: Expression) -> Expression:
    if not isinstance(logic := unexpanded(logic), Operation):
        return logic
    if not isinstance(logic, Shorthand):
        return Operation(logic.operator, tuple(map(_shortened, logic.operands)))
    parts = [repr(part) if isinstance(part, str) else short_text(part) for part in logic.arguments]
    if logic.form in MEMBERSHIPS:
        return _Written("in", (), f" {logic.form} ".join(parts))
    if logic.form == "some_order":
        half = len(parts) // 2
        return _Written("in", (), f"{{{', '.join(parts[:half])}}} == {{{', '.join(parts[half:])}}}")
    return _Written(logic.form, (), f"{logic.form}({', '.join(parts)})")
