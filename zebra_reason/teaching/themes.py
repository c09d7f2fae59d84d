"""What a new puzzle is about. The words are in each language's `themes.toml`; what they share is here."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple, TypeAlias

from zebra_reason.languages.language import Language
from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.model import PLACES, Category, Kind, Puzzle
from zebra_reason.reading.phrasing.themed import with_theme_phrases

Phrases: TypeAlias = Mapping[str, str]
"""The ways in which a sentence can speak of one item, by name: `who`, `does` and so on."""


class Theme(NamedTuple):
    """`order` gives the rows, which clues compare. The `others` are taken from the front, as many as are needed."""

    order: str
    others: tuple[str, ...]

    @property
    def has_places(self) -> bool:
        return _KINDS[self.order] in PLACES


THEMES = {
    "street": Theme("house", ("name", "color", "pet", "drink", "sport", "fruit", "instrument", "subject")),
    "village": Theme("house", ("name", "flower", "fruit", "color", "instrument", "pet", "drink", "sport")),
    "tower": Theme("floor", ("name", "instrument", "pet", "flower", "drink", "subject", "fruit", "sport")),
    "queue": Theme("queue", ("name", "flavor", "cap", "sport", "pet", "subject", "instrument", "drink")),
    "party": Theme("age", ("name", "costume", "drink", "fruit", "pet", "instrument", "sport", "subject")),
    "quiz": Theme("score", ("name", "subject", "cap", "drink", "sport", "pet", "fruit", "instrument")),
    "fair": Theme("money", ("name", "flavor", "cap", "drink", "pet", "sport", "instrument", "subject")),
}
_KINDS = {
    "house": Kind.HOUSE, "floor": Kind.FLOOR, "queue": Kind.QUEUE, "age": Kind.AGE, "score": Kind.AMOUNT,
    "money": Kind.AMOUNT, "name": Kind.NAME, "color": Kind.HOUSE_COLOR, "pet": Kind.PET, "drink": Kind.DRINK,
    "fruit": Kind.FOOD, "sport": Kind.SPORT, "instrument": Kind.INSTRUMENT,
}  # fmt: skip
# No value is as small as a gap between two, so that "3 years" can only be a difference.
_VALUES = {"age": range(6, 14), "score": range(50, 130, 10), "money": range(5, 13)}


@dataclass(frozen=True)
class Setting:
    """A puzzle without clues, and what its sentences are made of. `order` names its entry in `statements.toml`."""

    blank: Puzzle
    story: str
    order: str
    phrases: Mapping[Item, Phrases]


def themed(name: str, size: int, count: int, words: Language, random: Random) -> Setting:
    """A theme's setting with `size` rows and `count` categories besides them, whose items are picked at random."""
    parts = []
    for key in THEMES[name].others[:count]:
        entry = words.entry(f"themes.categories.{key}")
        picks = _picks(len(entry["items"]), size, random)
        category = Category(entry["name"], tuple(entry["items"][k] for k in picks), kind=_KINDS.get(key, Kind.OTHER))
        forms = [{form: listed[k] for form, listed in entry.get("forms", {}).items()} for k in picks]
        parts.append(_Part(category, entry, forms))
    return _setting(name, THEMES[name].order, "child", parts, words)


def teachers_own(categories: Sequence[Category], size: int, words: Language, random: Random) -> Setting:
    """A row of houses with these categories, cut down to `size` items each."""
    entries, parts = words.entry("themes.own"), []
    uses = Counter(item.casefold() for category in categories for item in category.items)
    for category in categories:
        items = tuple(category.items[k] for k in _picks(len(category.items), size, random))
        is_unclear = any(item[0].isdigit() or uses[item.casefold()] > 1 for item in items)
        entry = entries["labelled"] if is_unclear else entries.get(category.kind, entries["other"])
        kind = Kind.OTHER if category.values else category.kind
        parts.append(_Part(Category(category.name, items, kind=kind), entry, [{}] * size))
    return _setting("own", "house", "adult", parts, words)


class _Part(NamedTuple):
    """A category, its templates, and for each item the phrases that no template gives."""

    category: Category
    templates: Mapping[str, Any]
    forms: Sequence[Phrases]


def _picks(available: int, size: int, random: Random) -> list[int]:
    """Items are picked by their position, so that a seed gives the same puzzle in every language."""
    return sorted(random.sample(range(available), size))


def _setting(name: str, order: str, person: str, others: list[_Part], words: Language) -> Setting:
    size, entry = len(others[0].forms), words.entry(f"themes.themes.{name}")
    parts = [_rows(order, size, words), *others]
    phrases = {}
    for category, templates, forms in parts:
        for item, own in zip(category.members, forms, strict=True):
            known = {"item": item.name, "category": category.name, **own, **words.entry(f"themes.people.{person}")}
            for form, default in words.entry("themes.defaults").items():  # In order: each may use those before it.
                known.setdefault(form, words.fill(templates.get(form, default), **known))
            phrases[item] = known
    blank = Puzzle(
        with_theme_phrases([part.category for part in parts], entry["title"], words),
        (),
        language=words.code,
        title=entry["title"],
    )
    story = words.fill(entry["story"], size=size, number=words.entry("themes.numbers")[size - 1])
    return Setting(blank, story, order, phrases)


def _rows(order: str, size: int, words: Language) -> _Part:
    entry, values = words.entry(f"themes.categories.{order}"), tuple(_VALUES.get(order, range(1, size + 1))[:size])
    items = tuple(words.fill(entry.get("item", "{value}"), value=value) for value in values)
    category = Category(entry["name"], items, values, _KINDS[order], entry.get("unit", ""))
    return _Part(category, entry, [{"value": str(value)} for value in values])
