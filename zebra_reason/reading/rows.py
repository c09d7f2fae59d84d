"""Which category gives the rows, and the conventions that keep mere renumberings from counting as solutions."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from zebra_reason.puzzle.forms import all_of, compare
from zebra_reason.puzzle.logic import Expression, Number, Operation, Term, terms
from zebra_reason.puzzle.model import Category, Clue, Kind
from zebra_reason.reading.clues import Sorted
from zebra_reason.reading.remarks import Remarks
from zebra_reason.reading.setting import Setting
from zebra_reason.reading.topics import Listing


def ordered_categories(found: Sorted, setting: Setting, *, keep_order: bool) -> tuple[Category, ...]:
    """The places come first if anything speaks of them; else the scale that the clues compare most."""
    places, *others = (topic.category for topic in setting.topics.values())
    spoken = [clue for clue in found.clues if clue.id not in found.written or setting.is_arranged]
    names = {name for clue in found.clues for term in terms(clue.logic) for name in (term.scale, term.item.category)}
    names |= {name for question in found.questions for name in (question.category, question.item.category)}
    if setting.places_are_listed or places.name in names or any(_counts_rows(clue.logic) for clue in spoken):
        return places, *others
    if keep_order or any(_counts_rows(clue.logic) for clue in found.clues):
        return tuple(others)
    compared = Counter(term.scale for clue in found.clues for term in terms(clue.logic))
    first = max(others, key=lambda category: compared[category.name])
    return _by_value(first), *(category for category in others if category is not first)


def conventions(
    categories: Sequence[Category], clues: Sequence[Clue], guessed: Sequence[Listing], remarks: Remarks
) -> Iterator[Clue]:
    """Each is a clue with a letter for its id, so that steps can cite it."""
    taken = {clue.id for clue in clues}
    ids = (id for n in range(26 * 26) if (id := chr(ord("A") + n % 26) * (1 + n // 26)) not in taken)
    rows, *others = categories
    if rows.kind is Kind.SEAT and others and not any(_names_a_row(clue.logic) for clue in clues):
        first = next((category for category in others if category.kind is Kind.NAME), others[0]).members[0]
        yield Clue(next(ids), remarks.say("convention.seat", item=first.name), compare(Term(first), "==", 1))
    for listing in guessed:
        if listing.unnamed > 1 and listing.name != rows.name:
            spare = next(category for category in others if category.name == listing.name).members[-listing.unnamed :]
            logic = all_of(compare(Term(a), "<", Term(b)) for a, b in pairwise(spare))
            yield Clue(next(ids), remarks.say("convention.unnamed", category=listing.name), logic)


def _by_value(category: Category) -> Category:
    if category.values is None:
        return category
    values, items = zip(*sorted(zip(category.values, category.items, strict=True)), strict=True)
    return replace(category, items=items, values=values)


def _counts_rows(logic: Expression) -> bool:
    """Whether it uses the number of a row, rather than only which items share one."""
    if not isinstance(logic, Operation):
        return isinstance(logic, Term) and logic.scale is None
    pairs_items = logic.operator in ("==", "!=", "distinct") and all(isinstance(part, Term) for part in logic.operands)
    return not pairs_items and any(map(_counts_rows, logic.operands))


def _names_a_row(logic: Expression) -> bool:
    if not isinstance(logic, Operation):
        return False
    is_bound = {type(part) for part in logic.operands} == {Term, Number} and logic.is_statement
    return is_bound or any(map(_names_a_row, logic.operands))
