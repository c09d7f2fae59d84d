"""What new puzzles are about. A theme comes from a table, as docs/themes.md describes it: bundled, or a teacher's."""

from dataclasses import dataclass, replace
from functools import cache

from zebra_reason.languages.language import Language, language
from zebra_reason.puzzle.categories import PLACES, Kind
from zebra_reason.puzzle.errors import PuzzleError, did_you_mean, excerpt
from zebra_reason.reading.tokens.lexicon import lexicon
from zebra_reason.teaching.generating.parts import Part, Table, parts_of
from zebra_reason.teaching.generating.slots import Slots, filled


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
    is_bundled: bool = False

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
    own = {key: value for key, value in table.items() if isinstance(value, dict)}
    settings = {key: value for key, value in table.items() if key not in own}
    available, scale = words.entry("themes.categories") | own, settings.get("scale", "house")
    keys = dict.fromkeys([scale, *settings.get("categories", own)])
    if missing := [key for key in keys if key not in available]:
        advice = did_you_mean(missing[0], available) or "Give it a table of its own, with its items."
        raise PuzzleError(f"The theme has no category {excerpt(missing[0])}.", advice)
    if len(keys) < 2:
        raise PuzzleError("The theme has no category besides its scale.", "Give each a table, with its items.")
    given: Slots = {name: settings[name] for name in ("person", "people") if name in settings}
    person = filled(given, words.entry("themes.person"), {}, words)
    tables = {key: available[key] for key in keys}
    first, *others = parts_of(tables, own, person, words, lexicon(items_in or words.code))
    plain = words.entry(f"themes.plain.{'house' if first.category.kind is Kind.HOUSE else 'other'}")
    is_told = "story" in settings and "scale" in settings  # Else nothing has said what the rows are.
    story = words.join(
        filter(None, [" ".join(settings.get("story", "").split()), plain["story"] * (not is_told)]), "sentences"
    )
    return Theme(
        words, settings.get("title", plain["title"]), story, person, first, tuple(others), settings.get("lies", False)
    )
