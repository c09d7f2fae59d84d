"""A statement that speaks only of ticks and crosses, as the few ways in which it can hold."""

from collections.abc import Sequence
from itertools import combinations, product
from math import comb, prod
from typing import TypeAlias

from zebra_reason.constraints.numbering import Cell, Numbering, Pairing
from zebra_reason.constraints.relation import supported
from zebra_reason.puzzle.forms import options_in
from zebra_reason.puzzle.logic import Expression, Operation, Term, terms
from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.shapes import as_count

Alternatives: TypeAlias = list[tuple[Pairing, ...]]

MOST_ALTERNATIVES = 12


def alternatives(numbering: Numbering, logic: Expression) -> Alternatives | None:
    """`None` if marks cannot express the statement briefly."""
    ways = _alternatives(numbering, logic, True)
    return _within_one_cell(numbering, ways) if ways else ways


def _alternatives(numbering: Numbering, logic: Expression, wanted: bool) -> Alternatives | None:
    """The ways in which `logic` has the wanted truth, or `None` if marks cannot express them briefly."""
    match logic:
        case Operation("==" | "!=" as sign, (Term(a, None), Term(b, None))):
            return _paired(numbering, a, b, (sign == "==") == wanted)
        case Operation("not", (inner,)):
            return _alternatives(numbering, inner, not wanted)
        case Operation("in" | "not in" as sign, (Term(a, None), *members)) if (
            named := options_in(members, a)
        ) and numbering.puzzle.category(category := named[0].category).is_one_to_one:
            options = numbering.puzzle.category(category).members
            keep = sum(1 << k for k, option in enumerate(options) if (option in named) == ((sign == "in") == wanted))
            return _confined(numbering, (numbering.numbers[a], numbering.categories[category]), keep)
        case Operation() if logic.is_statement and len(set(map(numbering.cell, terms(logic))) - {None}) < 2:
            return _about_one_item(numbering, logic if wanted else Operation("not", (logic,)))
        case Operation("distinct", items) if is_group(logic):
            pairs = [_alternatives(numbering, Operation("!=", pair), wanted) for pair in combinations(items, 2)]
            return _all_of(pairs) if wanted else _any_of(pairs)
        case Operation("in" | "not in" as sign, (subject, *members)):
            one_of = Operation("or", tuple(Operation("==", (subject, member)) for member in members))
            return _alternatives(numbering, one_of, (sign == "in") == wanted)
        case Operation() if (count := as_count(logic)) and _depth(logic) < 6:
            allowed = [n for n in range(len(count.conditions) + 1) if (n in count.allowed) == wanted]
            return _so_many_of(numbering, count.conditions, allowed)
        case Operation("and" | "or" as connective, parts):
            each = [_alternatives(numbering, part, wanted) for part in parts]
            return _all_of(each) if (connective == "and") == wanted else _any_of(each)
        case Operation("==" | "!=" as sign, (Operation() as left, Operation() as right)) if (
            left.is_statement and right.is_statement and _depth(logic) < 5
        ):
            alike = (sign == "==") == wanted
            sides = (
                (_alternatives(numbering, left, x), _alternatives(numbering, right, x == alike)) for x in (True, False)
            )
            return _any_of([_all_of(list(both)) for both in sides])
    return None


def _paired(numbering: Numbering, a: Item, b: Item, together: bool) -> Alternatives | None:
    x, y = numbering.numbers[a], numbering.numbers[b]
    if not numbering.are_kin(x, y):
        return [((x, y, together),)]
    return None if x != y and not numbering.are_apart(x, y) else [()] if (x == y) == together else []


def _about_one_item(numbering: Numbering, logic: Expression) -> Alternatives:
    cells, relation = numbering.tabulate(logic)
    if not relation.table or not cells:
        return [()] if relation.table else []
    return _confined(numbering, cells[0], supported(relation, relation.everything)[0])


def _confined(numbering: Numbering, cell: Cell, keep: int) -> Alternatives:
    item, category = cell
    if keep.bit_count() < 2:
        return [((item, option, True),) for option in numbering.among(category, keep)]
    return [tuple((item, option, False) for option in numbering.among(category, numbering.full[category] & ~keep))]


def _so_many_of(numbering: Numbering, conditions: Sequence[Expression], allowed: list[int]) -> Alternatives | None:
    if sum(comb(len(conditions), n) for n in allowed) > MOST_ALTERNATIVES:
        return None
    sides = [[_alternatives(numbering, condition, holds) for holds in (False, True)] for condition in conditions]
    choices = (true for n in allowed for true in combinations(range(len(conditions)), n))
    return _any_of([_all_of([side[at in true] for at, side in enumerate(sides)]) for true in choices])


def _within_one_cell(numbering: Numbering, ways: Alternatives) -> Alternatives:
    """A choice between the cat and the dog leaves nothing to decide later: it crosses out the other pets."""
    marks = [mark for way in ways for mark in way]
    ticks = [[mark for mark in way if mark[2]] for way in ways]
    if len(ways) > 1 and all(len(each) == 1 for each in ticks):
        for item in marks[0][:2]:
            categories = {numbering.category_of[a + b - item] if item in (a, b) else None for a, b, _ in marks}
            if (
                len(categories) == 1
                and (category := categories.pop()) is not None
                and numbering.is_one_to_one[category]
            ):
                kept = {
                    a + b - item
                    for way, ((a, b, _),) in zip(ways, ticks, strict=True)
                    if not {(a, b, False), (b, a, False)} & {*way}
                }
                return [tuple((item, other, False) for other in numbering.members(category) if other not in kept)]
    return ways


def is_group(logic: Expression) -> bool:
    """Whether it is a `distinct` of plain items."""
    if not isinstance(logic, Operation) or logic.operator != "distinct":
        return False
    return all(isinstance(part, Term) and not part.scale for part in logic.operands)


def _depth(logic: Expression) -> int:
    """Each nested "exactly one of" doubles the work of listing alternatives, so their depth is bounded."""
    return 1 + max(map(_depth, logic.operands)) if isinstance(logic, Operation) else 0


def _any_of(parts: list[Alternatives | None]) -> Alternatives | None:
    ways = [way for part in parts for way in part or []]
    return None if None in parts or len(ways) > MOST_ALTERNATIVES else ways


def _all_of(parts: list[Alternatives | None]) -> Alternatives | None:
    known = [part for part in parts if part is not None]
    if None in parts or prod(map(len, known)) > MOST_ALTERNATIVES:
        return None
    return [tuple(dict.fromkeys(mark for way in ways for mark in way)) for ways in product(*known)]
