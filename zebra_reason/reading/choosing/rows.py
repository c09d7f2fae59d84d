"""Which category gives the rows."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from zebra_reason.puzzle.categories import Category
from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.puzzle.forms import counts_rows
from zebra_reason.puzzle.logic import Expression, terms
from zebra_reason.puzzle.model import Clue
from zebra_reason.puzzle.symmetry import names_a_place
from zebra_reason.reading.choosing.sorting import Sorted
from zebra_reason.reading.model import Purpose, Sentence
from zebra_reason.reading.setting import Setting


def ordered_categories(found: Sorted, setting: Setting, *, keep_order: bool) -> tuple[Category, ...]:
    """The places come first if anything speaks of them; else the scale that the clues compare most."""
    places, *others = (topic.category for topic in setting.topics.values())
    clues = found.clues
    spoken = [clue for clue in clues if clue.id not in found.written or setting.is_arranged]
    names = {name for clue in clues for term in terms(clue.logic) for name in (term.scale, term.item.category)}
    aside = (s.candidates[0] for _, s in found.sentences if s.role is Purpose.SET_ASIDE and s.candidates)
    names |= {places.name for logic in aside if setting.is_arranged and uses(logic, places)}
    names |= {name for question in found.questions for name in (question.category, question.item.category)}
    are_needed = (
        setting.places_are_listed
        or not any(category.is_one_to_one for category in others)
        or (len(others) == 1 and spoken == clues)
    )
    if are_needed or places.name in names or any(counts_rows(clue.logic) for clue in spoken):
        return with_distinct_rows((places, *others), clues)
    if keep_order or any(counts_rows(clue.logic) for clue in clues):
        return with_distinct_rows(others, clues)
    # A clue that was mended in the notation must not change the rows of the others.
    voters = [clue for clue in clues if clue.id not in found.written] or clues
    compared = Counter(term.scale for clue in voters for term in terms(clue.logic))
    first = max(others, key=lambda category: (category.is_one_to_one, compared[category.name]))
    return with_distinct_rows((_by_value(first), *(category for category in others if category is not first)), clues)


def uses(logic: Expression, places: Category) -> bool:
    return counts_rows(logic) or names_a_place(logic, places)


def without_places(sentence: Sentence, places: Category) -> Sentence:
    """A meaning cannot be offered if it needs places that the puzzle turned out not to have."""
    kept = (x for at, x in enumerate(sentence.candidates) if at == sentence.chosen or not uses(x, places))
    return replace(sentence, candidates=tuple(kept))


def with_distinct_rows(categories: Sequence[Category], clues: Sequence[Clue]) -> tuple[Category, ...]:
    """Each row is one item, so a category with counts cannot give them."""
    rows = next((category for category in categories if category.is_one_to_one), None)
    if rows is None or (rows is not categories[0] and any(counts_rows(clue.logic) for clue in clues)):
        advice = "List first a category with one item for each row, and compare numbers with value()."
        raise PuzzleError(
            f"The category {excerpt(categories[0].name)} gives the rows, so each item must come once.", advice
        )
    return rows, *(category for category in categories if category is not rows)


def _by_value(category: Category) -> Category:
    if category.values is None:
        return category
    values, items = zip(*sorted(zip(category.values, category.items, strict=True)), strict=True)
    return replace(category, items=items, values=values)
