"""A dot of colour beside the word for it."""

import tomllib
from functools import cache

from markupsafe import Markup, escape

from zebra_reason.languages.language import FOLDER
from zebra_reason.puzzle.categories import Category
from zebra_reason.views.printable import printable


def tinted(category: Category, name: str) -> Markup:
    """Only in a list that is mostly colours, since an orange may be a fruit. Mr Green is no colour either."""
    colors, text = _colors(), escape(printable(name))
    are_colors = category.kind != "name" and 2 * sum(x.casefold() in colors for x in category.items) > len(
        category.items
    )
    color = colors.get(name.casefold()) if are_colors else None
    return Markup('<i class="swatch" style="--swatch: {}"></i>{}').format(color, text) if color else text


@cache
def _colors() -> dict[str, str]:
    table = tomllib.loads((FOLDER / "colors.toml").read_text(encoding="utf-8"))
    return {word.casefold(): color for color, words in table.items() for word in words.split(", ")}
