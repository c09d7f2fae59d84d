"""How the parts of a puzzle are typed in a file, so that they read back the same."""

import json
import re
from collections import Counter
from collections.abc import Iterator

from zebra_reason.notation.lookup import fold
from zebra_reason.notation.shorthands import short_text
from zebra_reason.puzzle.logic import Expression, decimal_text, terms
from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.model import Category, Kind, Puzzle

_PLAIN = re.compile(r"[^\W_](?:[\w$%+./'’ -]*[\w%+.])?|[$€£¥]\d[\d.]*")
_BARE = re.compile(r"(?!(?:and|or|not|in|abs|distinct|value)$)[^\W\d_]+", re.IGNORECASE)


class Spelling:
    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        items = [
            Item(category.name, name) for category in puzzle.categories for name in category.items + category.repeated
        ]
        counts = Counter(fold(x.name) for named in (items, puzzle.categories, puzzle.groups) for x in named)
        self._unique = {item for item in items if counts[item.name.casefold()] == 1 and ":" not in item.name}

    def item(self, item: Item) -> str:
        """As briefly as the notation allows: bare, quoted, or with its category."""
        if item not in self._unique:
            return repr(str(item))
        return item.name if _BARE.fullmatch(item.name) else repr(item.name)

    def logic(self, logic: Expression) -> str:
        notation = short_text(logic)
        for item in dict.fromkeys(term.item for term in terms(logic)):
            for named in (item, Item(item.category, self._puzzle.category(item.category).plain(item.name))):
                notation = notation.replace(repr(str(named)), self.item(named))
        return notation

    def categories(self) -> Iterator[str]:
        """With their kinds, units and values spelled out."""
        return map(_category, self._puzzle.categories)

    def groups(self) -> Iterator[str]:
        for group in self._puzzle.groups:
            members = (_name(item.name if item in self._unique else str(item)) for item in group.members)
            yield f"{_heading(group.name)} [group]: {', '.join(members)}"

    def phrases(self) -> Iterator[str]:
        for category in self._puzzle.categories:
            if category.phrasing:
                code, *phrases = map(_quoted, category.phrasing)
                yield f"{_heading(category.name)} [phrases, {code}]: {', '.join(phrases)}"


def _category(category: Category) -> str:
    unit = f", {_quoted(category.unit)}" if category.unit else ""
    values = list(map(decimal_text, category.values or ()))
    speak_for_themselves = not values or (values == list(category.listed) and category.kind is not Kind.OTHER)
    items = [
        _name(item) + ("" if speak_for_themselves else f" = {values[at]}") for at, item in enumerate(category.listed)
    ]
    return f"{_heading(category.name)} [{category.kind}{unit}]: {', '.join(items)}"


def _heading(name: str) -> str:
    return _name(name) if name[0].isalpha() else _quoted(name)


def _name(text: str) -> str:
    return (
        text
        if _PLAIN.fullmatch(text) and not re.match(r"\d+[.)]? |\w[.)] ", text) and "__" not in text
        else _quoted(text)
    )


def _quoted(text: str) -> str:
    """In JSON's quotes, with Markdown's signs escaped too."""
    return re.sub(r"[*`_]|(?<= ) ", lambda sign: f"\\u{ord(sign[0]):04x}", json.dumps(text, ensure_ascii=False))
