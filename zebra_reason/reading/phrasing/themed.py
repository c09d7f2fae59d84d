"""The phrases of a generated puzzle's theme, which its text does not carry."""

from collections.abc import Sequence
from dataclasses import replace

from zebra_reason.languages.language import Language
from zebra_reason.puzzle.model import Category, Phrasing


def with_theme_phrases(categories: Sequence[Category], title: str, words: Language) -> tuple[Category, ...]:
    """A theme is known by its title, and each of its categories by its heading."""
    if title not in {theme["title"] for theme in words.entry("themes.themes").values()}:
        return tuple(categories)
    entries = words.entry("themes.categories").values()
    known = {entry["name"]: Phrasing(words.code, *entry["phrases"]) for entry in entries if "phrases" in entry}
    return tuple(replace(category, phrasing=known.get(category.name, category.phrasing)) for category in categories)
