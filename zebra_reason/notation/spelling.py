"""How the parts of a puzzle are typed in a file, so that they read back the same."""

import json
import re
from collections import Counter
from collections.abc import Iterator

from zebra_reason.notation.lookup import fold
from zebra_reason.notation.shorthands import short_text
from zebra_reason.puzzle.categories import Category, Kind
from zebra_reason.puzzle.forms import with_what_is_said
from zebra_reason.puzzle.logic import Expression, decimal_text, terms
from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.puzzle.quotas import ONE, Quota

_PLAIN = re.compile(r"[^\W_](?:[\w$%+./'’ -]*[\w%+.])?|[$€£¥]\d[\d.]*")
_BARE = re.compile(r"(?!(?:and|or|not|in|abs|distinct|value|for|if)$)[^\W\d_]+", re.IGNORECASE)


class Spelling:
    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        items = [item for category in puzzle.categories for item in category.members]
        counts = Counter(fold(x.name) for named in (items, puzzle.categories, puzzle.groups) for x in named)
        self._unique = {item for item in items if counts[item.name.casefold()] == 1 and ":" not in item.name}

    def item(self, item: Item) -> str:
        """As briefly as the notation allows: bare, quoted, or with its category."""
        if item not in self._unique:
            return repr(str(item))
        return item.name if _BARE.fullmatch(item.name) else repr(item.name)

    def logic(self, logic: Expression) -> str:
        notation = short_text(logic)
        for item in dict.fromkeys(term.item for term in terms(with_what_is_said(logic))):
            notation = notation.replace(repr(str(item)), self.item(item))
        return notation

    def categories(self) -> Iterator[str]:
        """With their kinds, units, values and counts spelled out."""
        return (_category(category, self._puzzle.size) for category in self._puzzle.categories)

    def groups(self) -> Iterator[str]:
        for group in self._puzzle.groups:
            members = (_name(item.name if item in self._unique else str(item)) for item in group.members)
            yield f"{_heading(group.name)} [group]: {', '.join(members)}"

    def phrases(self) -> Iterator[str]:
        for category in self._puzzle.categories:
            if category.phrasing:
                code, *phrases = map(_quoted, (category.phrasing.language, *category.phrasing.phrases))
                yield f"{_heading(category.name)} [phrases, {code}]: {', '.join(phrases)}"


def _category(category: Category, rows: int) -> str:
    values = dict(zip(category.items, map(decimal_text, category.values or ()), strict=False))
    speak_for_themselves = not values or ([*values.values()] == [*values] and category.kind is not Kind.OTHER)
    options, own = counts(category, rows)
    items = [
        _name(item) + ("" if speak_for_themselves else f" = {values[item]}") + own.get(item, "")
        for item in (category.items if any("used" in option for option in options) else category.listed)
    ]
    if category.is_a_range and not own:
        items = [f"{category.items[0]}..{category.items[-1]}"]
    options = [category.kind, *[_quoted(category.unit)] * bool(category.unit), *options]
    return f"{_heading(category.name)} [{', '.join(options)}]: {', '.join(items)}"


def counts(category: Category, rows: int) -> tuple[list[str], dict[str, str]]:
    """What listing its items does not say: for the heading's brackets, and for after some items."""

    def text(quota: Quota, most: int) -> str:
        return "any" if quota.least == 0 and quota.most >= most > 1 else str(quota)

    each = [f"each {text(category.each, len(category.items))}"] * (category.each != ONE)
    if all(least == most for least, most in category.used):
        return each, {}
    if len(set(category.used)) == 1:
        return [*each, f"used {text(category.used[0], rows)}"], {}
    return each, {x: f" [used {text(used, rows)}]" for x in category.items if (used := category.uses(x)) != ONE}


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
