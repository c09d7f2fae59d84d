"""One category of a theme, from its table: its kind, its values, and the phrases for its items."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeAlias

from zebra_reason.languages.language import Language
from zebra_reason.notation.lookup import Lookup
from zebra_reason.puzzle.categories import PLACES, SCALES, Category, Kind, Phrasing
from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.puzzle.logic import exact
from zebra_reason.puzzle.model import Group
from zebra_reason.reading.categories.topics import Listing, may_be_names, topic
from zebra_reason.reading.tokens import Lexicon
from zebra_reason.teaching.generating.slots import Slots, filled, rewritten

Table: TypeAlias = Mapping[str, Any]

MOST_ROWS = 8
_WORDED = {*Kind} - {Kind.OTHER}
"""An explanation has words of its own for these."""
COMPARISONS = ("lower", "higher", "lower_by", "higher_by")


class Part(NamedTuple):
    """A category with all its items, and the phrases for each of those, by name, and for each of its `groups`."""

    category: Category
    phrases: Mapping[str, Slots]
    groups: Mapping[Group, Slots]
    comparisons: Slots


def parts_of(
    tables: Mapping[str, Table], own: Collection[str], person: Slots, words: Language, known: Lexicon
) -> list[Part]:
    """The first is the scale. The `own` keys are the theme's, and not its language's. `known` reads the items."""
    (first, scale), *others = tables.items()
    categories = [_scale(first, scale, known), *_with_names([_category(*x, known) for x in others], others, known)]
    named = (category for category in categories if category.kind not in PLACES)
    uses = Counter(item.casefold() for category in named for item in category.items)
    return [_part(x, tables[key], person, uses, words, key in own) for x, key in zip(categories, tables, strict=True)]


def _listed(key: str, table: Table) -> Category:
    return Category(table.get("name", key), tuple(map(str, table.get("items", ()))))


def _as_read(category: Category, known: Lexicon) -> Category:
    """With the kind and the values that the reader would give it in a puzzle."""
    return topic(Listing(category.name, category.items), known).category


def _category(key: str, table: Table, known: Lexicon) -> Category:
    plain = _listed(key, table)
    kind = Kind(table["kind"]) if "kind" in table else _as_read(plain, known).kind
    is_overruled = "kind" not in table and "does" in table and kind is not Kind.NAME  # To bring cake is not to eat it.
    return replace(plain, kind=Kind.OTHER if is_overruled or kind in SCALES | PLACES else kind)


def _scale(key: str, table: Table, known: Lexicon) -> Category:
    """From the lowest value to the highest."""
    kind = Kind(table["kind"]) if "kind" in table else None
    if kind in PLACES:
        numbers = tuple(range(1, MOST_ROWS + 1))
        return Category(table.get("name", key), tuple(map(str, numbers)), numbers, kind)
    seen = _as_read(plain := _listed(key, table), known)
    values = tuple(map(exact, table["values"])) if "values" in table else seen.values
    if not values or len(set(values)) < len(values):
        advice = "List prices, scores, months or times, or give it values = [1, 2, 3] and a unit such as “{} sizes”."
        raise PuzzleError(f"The items of the scale {excerpt(plain.name)} are not all different numbers.", advice)
    kind = kind or (seen.kind if seen.values and seen.kind not in PLACES else Kind.AMOUNT)
    rising, items = zip(*sorted(zip(values, plain.items, strict=True)), strict=True)
    return Category(plain.name, items, rising, kind, table.get("unit", seen.unit))


def _with_names(categories: list[Category], tables: Sequence[tuple[str, Table]], known: Lexicon) -> list[Category]:
    """Where no list is known for one of names, "Astronaut: Aisha, Tom" is: its heading or its items are people."""
    if any(category.kind is Kind.NAME for category in categories):
        return categories
    for at, (category, (_, table)) in enumerate(zip(categories, tables, strict=True)):
        is_free = category.kind is Kind.OTHER and table.keys().isdisjoint(("kind", "does", "verb"))
        if is_free and may_be_names(Listing(category.name, category.items), known):
            return [*categories[:at], replace(category, kind=Kind.NAME), *categories[at + 1 :]]
    return categories


def _part(category: Category, table: Table, person: Slots, uses: Counter[str], words: Language, is_own: bool) -> Part:
    defaults, forms = words.entry("themes.defaults"), table.get("forms", {})
    given = {name: text for name, text in table.items() if name in defaults}
    is_worded = bool(forms) or "does" in given or "verb" in given
    usual = "name" if category.kind is Kind.NAME else "" if is_worded else _usual(category, uses, words)
    templates = words.entry("themes.kinds").get(usual, {}) | rewritten(given, "for_any", words)

    def phrases(item: str, known: Slots, templates: Slots = templates) -> Slots:
        given = {"item": item, "category": category.name, "group": "", **person, **known}
        return filled(templates, defaults, given, words)

    each = {x: phrases(x, {name: listed[k] for name, listed in forms.items()}) for k, x in enumerate(category.items)}
    if silent := [name for item, said in each.items() for name in ("does", "who") if item not in said[name]]:
        raise PuzzleError(f"“{silent[0]}” of {excerpt(category.name)} does not name the item.", "Write {} for it.")
    groups = tuple(Lookup([category]).new_group(*group) for group in table.get("groups", {}).items())
    bare = rewritten(templates, "for_a_group", words)
    unused = dict.fromkeys(forms.keys() - defaults.keys(), "")
    of_groups = {x: phrases(phrases("", unused | {"group": x.name})["member"], unused, bare) for x in groups}
    explained = table.get("phrases")
    if is_own and not explained and not forms and usual not in (*_WORDED, "labelled") and category.kind not in PLACES:
        sample = category.items[0] if usual else "{}"  # The usual words depend on the item: "the bus", but "Paris".
        said = phrases(sample, {}, {**templates, **given})
        explained = ["{}".join(said[name].rsplit(sample, 1)) for name in ("who", "does", "does_not")]
    category = replace(category, phrasing=Phrasing(words.code, *explained)) if explained else category
    return Part(category, each, of_groups, {name: table[name] for name in COMPARISONS if name in table})


def _usual(category: Category, uses: Counter[str], words: Language) -> str:
    """The entry of `kinds` for a category that has no phrases."""
    kinds, heading = words.entry("themes.kinds"), words.framing.noun(category.name).split()[-1:]
    is_shared, has_digits = any(uses[x.casefold()] > 1 for x in category.items), category.items[0][0].isdigit()
    for name, fits in words.entry("themes").get("headings", {}).items():
        if heading and heading[0] in fits.split(", ") and not is_shared and has_digits == (name != "uncounted"):
            return str(name)
    if category.values or is_shared or any(item[0].isdigit() for item in category.items):
        return "measured" if category.kind is Kind.AMOUNT and heading and "measured" in kinds else "labelled"
    return category.kind if category.kind in kinds else "other"
