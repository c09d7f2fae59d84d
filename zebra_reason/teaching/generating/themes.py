"""What new puzzles are about. A theme comes from a table, as docs/themes.md describes it: bundled, or a teacher's."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, NamedTuple, TypeAlias

from zebra_reason.languages.language import Language, language
from zebra_reason.puzzle.errors import PuzzleError, did_you_mean, excerpt
from zebra_reason.puzzle.logic import exact
from zebra_reason.puzzle.lookup import Lookup
from zebra_reason.puzzle.model import PLACES, SCALES, Category, Group, Kind, Phrasing
from zebra_reason.reading.categories.topics import Listing, may_be_names, topic
from zebra_reason.reading.tokens.lexicon import Lexicon, lexicon
from zebra_reason.teaching.generating.slots import Slots, filled, rewritten

Table: TypeAlias = Mapping[str, Any]

MOST_ROWS = 8
COMPARISONS = ("lower", "higher", "lower_by", "higher_by")


class Part(NamedTuple):
    """A category with all its items, and the phrases for each of those, by name, and for each of its `groups`."""

    category: Category
    phrases: Mapping[str, Slots]
    groups: Mapping[Group, Slots]
    comparisons: Slots


@dataclass(frozen=True)
class Theme:
    """`scale` gives the rows, which clues compare. The `others` are taken from the front, as many as are needed."""

    words: Language
    title: str
    story: str
    person: Slots
    scale: Part
    others: tuple[Part, ...]
    has_lies: bool
    is_bundled: bool

    @property
    def has_places(self) -> bool:
        return self.scale.category.kind in PLACES


@cache
def bundled(name: str, code: str) -> Theme:
    return replace(theme_of(language(code).themes[name], language(code)), is_bundled=True)


def theme_of(table: Table, words: Language, items_in: str = "") -> Theme:
    """A category that the theme names but has no table for is one of the language's own.

    `items_in` is the code of the language of its items, if that is not the one to write in.
    """
    known = lexicon(items_in or words.code)
    own = {key: value for key, value in table.items() if isinstance(value, dict)}
    stock, scale = words.entry("themes.categories"), table.get("scale", "house")
    keys = [scale, *(key for key in table.get("categories", own) if key != scale)]
    if missing := [key for key in keys if key not in own and key not in stock]:
        advice = did_you_mean(missing[0], [*own, *stock]) or "Give it a table of its own, with its items."
        raise PuzzleError(f"The theme has no category {excerpt(missing[0])}.", advice)
    if len(keys) < 2:
        raise PuzzleError("The theme has no category besides its scale.", "Give each a table, with its items.")
    tables = [own.get(key) or stock[key] for key in keys]
    categories = [_category(key, entry, known, key == scale) for key, entry in zip(keys, tables, strict=True)]
    categories = _with_names(categories, tables, known)
    given = {name: table[name] for name in ("person", "people") if name in table}
    person = filled(given, words.entry("themes.person"), {}, words)
    uses = Counter(
        item.casefold() for category in categories[categories[0].kind in PLACES :] for item in category.items
    )
    first, *others = (
        _part(x, entry, person, uses, words, key in own) for x, key, entry in zip(categories, keys, tables, strict=True)
    )
    plain = words.entry(f"themes.plain.{'house' if categories[0].kind is Kind.HOUSE else 'other'}")
    story = [table.get("story", ""), plain["story"] * ("story" not in table or "scale" not in table)]
    title, story_text = table.get("title", plain["title"]), words.join(filter(None, story), "sentences")
    return Theme(words, title, story_text, person, first, tuple(others), table.get("lies", False), False)


def _category(key: str, table: Table, known: Lexicon, is_scale: bool) -> Category:
    """What the table does not say of its kind and its values, the reader works out, as it would in a puzzle."""
    name, kind = table.get("name", key), Kind(table["kind"]) if "kind" in table else None
    if kind in PLACES and is_scale:
        numbers = tuple(range(1, MOST_ROWS + 1))
        return Category(name, tuple(map(str, numbers)), numbers, kind)
    plain = Category(name, tuple(map(str, table.get("items", ()))))
    seen = plain if kind and not is_scale else topic(Listing(name, plain.items), known).category
    if not is_scale:
        return replace(plain, kind=Kind.OTHER if kind in SCALES | PLACES or seen.values else kind or seen.kind)
    values = tuple(map(exact, table["values"])) if "values" in table else seen.values
    if not values or len(set(values)) < len(values):
        advice = "List prices, scores, months or times, or give it values = [1, 2, 3] and a unit such as “{} sizes”."
        raise PuzzleError(f"The items of the scale {excerpt(name)} are not all different numbers.", advice)
    kind = kind or (seen.kind if seen.values and seen.kind not in PLACES else Kind.AMOUNT)
    scale = replace(plain, values=values, kind=kind, unit=table.get("unit", seen.unit))
    rising, items = zip(*sorted(zip(values, scale.items, strict=True)), strict=True)
    return replace(scale, items=items, values=rising)


def _with_names(categories: list[Category], tables: Sequence[Table], known: Lexicon) -> list[Category]:
    """Where no list is known for one of names, "Astronaut: Aisha, Tom" is: its heading or its items are people."""
    if any(category.kind is Kind.NAME for category in categories):
        return categories
    for at, (category, table) in enumerate(zip(categories, tables, strict=True)):
        is_free = category.kind is Kind.OTHER and table.keys().isdisjoint(("kind", "does", "verb")) and at > 0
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
        return filled(
            templates, defaults, {"item": item, "category": category.name, "group": "", **person, **known}, words
        )

    each = {x: phrases(x, {name: listed[k] for name, listed in forms.items()}) for k, x in enumerate(category.items)}
    if silent := [name for item, said in each.items() for name in ("does", "who") if item not in said[name]]:
        raise PuzzleError(f"“{silent[0]}” of {excerpt(category.name)} does not name the item.", "Write {} for it.")
    groups = tuple(Lookup([category]).new_group(*group) for group in table.get("groups", {}).items())
    bare = rewritten(templates, "for_a_group", words)
    unused = dict.fromkeys(forms.keys() - defaults.keys(), "")
    of_groups = {x: phrases(phrases("", unused | {"group": x.name})["member"], unused, bare) for x in groups}
    explained = table.get("phrases")
    if is_own and not explained and not forms and usual in ("", "other") and category.kind not in PLACES:
        explained = [phrases("{}", {}, {**templates, **given})[name] for name in Phrasing._fields[1:]]
    category = replace(category, phrasing=Phrasing(words.code, *explained)) if explained else category
    return Part(category, each, of_groups, {name: table[name] for name in COMPARISONS if name in table})


def _usual(category: Category, uses: Counter[str], words: Language) -> str:
    """The entry of `kinds` for a category that has no phrases."""
    if category.values or any(item[0].isdigit() or uses[item.casefold()] > 1 for item in category.items):
        return "labelled"
    return category.kind if category.kind in words.entry("themes.kinds") else "other"
