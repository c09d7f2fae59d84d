"""Short ways to say what would else be spelled out case by case. Each expands into the plain notation."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, islice, permutations

from zebra_reason.notation.lookup import Lookup
from zebra_reason.notation.ranging import RANGING
from zebra_reason.notation.spreading import unexpanded
from zebra_reason.puzzle.categories import Category, Kind
from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.puzzle.forms import ONLY_SAYS, SAYS_NOTHING, all_of, any_of, compare, distance, paired
from zebra_reason.puzzle.limits import MAX_CLUE_TERMS
from zebra_reason.puzzle.logic import MEMBERSHIPS, Expression, Holds, Number, Operation, Shorthand, Term, meant_as
from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.model import Group

USAGE = {
    "next_to": "next_to(Ann, Bob)",
    "left_of": "left_of(Ann, Bob) or left_of(Ann, Bob, 2)",
    "right_of": "right_of(Ann, Bob) or right_of(Ann, Bob, 2)",
    "opposite": "opposite(Ann, Bob)",
    "highest": "highest('age', Ann) or highest('age', Ann, 'the girls')",
    "lowest": "lowest('age', Ann) or lowest('age', Ann, 'the girls')",
    "if_then": "if_then(Ann == 1, Bob == cat)",
    "no_namesakes": "no_namesakes('surname', 'job')",
    "same": "same('team', Ann, Bob)",
    "all_or_none": "all_or_none('name', 'pet')",
    "none": "none('name')",
}
"""The shorthands that are written as calls."""
_MOST_MATCHED = 4


def if_then(condition: Expression, result: Expression) -> Shorthand:
    return meant_as("if_then", [condition, result], Operation("or", (Operation("not", (condition,)), result)))


def in_group(subject: Expression, sign: str, group: Group) -> Shorthand:
    return meant_as(sign, [subject, group.name], Operation(sign, (subject, *map(Term, group.members))))


def same(category: Category, subjects: Sequence[Term]) -> Shorthand:
    """Some item of the category goes with all of them."""
    cases = any_of(all_of(paired(subject.item, item) for subject in subjects) for item in category.members)
    return meant_as("same", [category.name, *subjects], cases)


def only_said(logic: Expression) -> Expression:
    """To make a statement, with nothing around it but "and", is not to claim that it is true."""
    if isinstance(logic, Holds) and logic.says:
        return meant_as(ONLY_SAYS, [logic], SAYS_NOTHING)
    return logic.over(map(only_said, logic.operands)) if type(logic) is Operation and logic.operator == "and" else logic


def all_or_none(categories: Sequence[Category], rows: Category) -> Shorthand:
    """A row that lacks an item of one of them has none of the others either, as an empty house does."""
    has = [[Operation("in", (Term(row), *map(Term, x.members))) for x in categories] for row in rows.members]
    alike = (compare(first, "==", other) for first, *others in has for other in others)
    return meant_as("all_or_none", [category.name for category in categories], all_of(alike))


def in_some_order(these: Sequence[Expression], those: Sequence[Expression], lookup: Lookup) -> Shorthand:
    """Each of these is one of those, and no two are the same."""
    if len(these) != len(those) or len(these) < 2:
        raise PuzzleError("The two sets do not match.", "Give each the same number of items, and at least two.")
    if not all(lookup.category(x.item.category).is_one_to_one for x in (*these, *those) if isinstance(x, Term)):
        return meant_as("some_order", [*these, *those], _matched(these, those, lookup))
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


def _matched(these: Sequence[Expression], those: Sequence[Expression], lookup: Lookup) -> Expression:
    """The side whose members each stand for one row is the one that has to be told apart."""
    exact = [x for x in (these, those) if lookup.grounding.shared.isdisjoint(y.item for y in x if isinstance(y, Term))]
    if not exact:
        rows = islice(combinations(map(Term, lookup.rows.members), len(these)), MAX_CLUE_TERMS)
        return any_of(all_of(_matched(each, side, lookup) for side in (these, those)) for each in rows)
    these, those = (these, those) if exact[0] is these else (those, these)
    is_apart = _are_of_one_kind(these) and len({*these}) == len(these)
    is_apart &= all(lookup.category(x.item.category).each.most == 1 for x in these if isinstance(x, Term))
    apart = [Operation("distinct", tuple(these))] * (not is_apart)
    if len(these) > _MOST_MATCHED and _are_of_one_kind(those):
        has = {x: Operation("count", tuple(compare(one, "==", x) for one in these)) for x in those}
        return all_of([*apart, *(compare(has[x], "==", times) for x, times in Counter(those).items())])
    if len(these) > _MOST_MATCHED:
        raise PuzzleError("The sets are too large for items that several rows may have.", "Use count(…).")
    orders = (zip(these, order, strict=True) for order in permutations(those))
    return all_of([*apart, any_of(all_of(compare(a, "==", b) for a, b in pairs) for pairs in orders)])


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


def extreme(form: str, scale: Category, subject: Term, group: Group | None, rows: Category) -> Shorthand:
    """The `highest` or `lowest` on a scale, of all or of a group."""
    if scale.values is None and scale != rows:
        raise PuzzleError(f"The items of {excerpt(scale.name)} are not numbers.", f"Use {form}() on ages or prices.")
    is_top = form == "highest"
    if group is None and any(not used.least for used in scale.used):  # Perhaps no row has the end of the list.
        own, sign = Term(subject.item, scale.name), ">=" if is_top else "<="
        level = Operation("count", tuple(compare(Term(row, scale.name), sign, own) for row in rows.members))
        return meant_as(form, [scale.name, subject], compare(level, "==", 1))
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
    spelled = [[(item, _words(item.name)) for item in c.members] for c in (one, other)]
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
    if isinstance(logic, Holds) and logic.says:
        return _Written("holds", (), f"says({logic.id!r}, {short_text(logic.says)})")
    if not isinstance(logic, Shorthand):
        return logic.over(map(_shortened, logic.operands))
    if logic.form == RANGING:
        return _Written(RANGING, (), str(logic.arguments[0]))
    parts = [repr(part) if isinstance(part, str) else short_text(part) for part in logic.arguments]
    if logic.form == ONLY_SAYS:
        return _Written("holds", (), parts[0])
    if logic.form in MEMBERSHIPS:
        return _Written("in", (), f" {logic.form} ".join(parts))
    if logic.form == "some_order":
        half = len(parts) // 2
        return _Written("in", (), f"{{{', '.join(parts[:half])}}} == {{{', '.join(parts[half:])}}}")
    return _Written(logic.form, (), f"{logic.form}({', '.join(parts)})")
