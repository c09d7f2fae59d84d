"""The phrases of a generated puzzle's theme, which its text does not carry."""

from collections.abc import Sequence
from dataclasses import replace

from zebra_reason.languages.language import Language
from zebra_reason.puzzle.model import Category, Phrasing


def with_theme_phrases(categories: Sequence[Category], title: str, words: Language) -> tuple[Category, ...]:
    """A bundled theme is known by its title, and each of its categories by its heading."""
    theme = next((theme for theme in words.themes.values() if theme["title"] == title), None) if title else None
    if theme is None:
        return tuple(categories)
    tables = (x for x in (*words.entry("themes.categories").values(), *theme.values()) if isinstance(x, dict))
    known = {table["name"]: Phrasing(words.code, *table["phrases"]) for table in tables if "phrases" in table}
    return tuple(replace(category, phrasing=known.get(category.name, category.phrasing)) for category in categories)
