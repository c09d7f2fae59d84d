"""Which items some words name, and which items a meaning uses. Comparing the two catches a model that solves."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction

from zebra_reason.puzzle.copies import unexpanded
from zebra_reason.puzzle.logic import MEMBERSHIPS, Expression, Number, Operation, Shorthand, Term
from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.model import Category
from zebra_reason.reading.layout.spans import skeleton
from zebra_reason.reading.tokens.atoms import is_syllabic
from zebra_reason.reading.tokens.lexicon import Lexicon
from zebra_reason.reading.tokens.names import Names
from zebra_reason.reading.tokens.scanning import scan

_LEAST_STEM = 4


class Naming:
    """Every item here goes by its plain name, so two cats are one."""

    def __init__(self, categories: Sequence[Category], lexicon: Lexicon) -> None:
        self._categories, self._lexicon = {category.name: category for category in categories}, lexicon
        self._rows = categories[0]
        self.items = [item for category in categories for item in category.listed_members]
        self._names = Names((item for item in self.items if not item.name.isdigit()), lexicon)
        uses = Counter((item.category, word) for item in self.items for word in set(_words(item.name)))
        self._own_words = {
            item: [w for w in _words(item.name) if uses[item.category, w] == 1 and w.casefold() not in lexicon.common]
            for item in self.items
        }
        self._numbers = {item: self.numbers_in(item.name) for item in self.items}

    def plain(self, item: Item) -> Item:
        return Item(item.category, self._categories[item.category].plain(item.name))

    def named_in(self, text: str) -> set[Item]:
        """Generously: inflected, misspelt, in part, as a number in words, or as an end or the middle of an order."""
        tokens, words, bones = scan(text, self._lexicon, self._names), _words(text), skeleton(text)
        named = {item for token in tokens for item in token.items}
        numbers = self.numbers_in(text)
        named |= {item for item in self.items if self._is_spelled(item, words, bones)}
        named |= {item for item, own in self._numbers.items() if own and own <= numbers}
        roles = {token.role for token in tokens}
        for category in self._categories.values():
            ranked = [name for _, name in sorted(zip(category.values or (), category.listed, strict=False))]
            ends = ranked[:1] + ranked[-1:] if roles & {"extreme", "end"} else []
            middle = ranked[(len(ranked) - 1) // 2 : len(ranked) // 2 + 1] if "middle" in roles else []
            named |= {Item(category.name, name) for name in ends + middle}
        return named

    def spelled_in(self, text: str) -> set[Item]:
        """Strictly: by name, and where the name is that of one item only."""
        mentions = (token.items for token in scan(text, self._lexicon, self._names) if token.role == "item")
        return {items[0] for items in mentions if len(items) == 1}

    def _is_spelled(self, item: Item, words: Sequence[str], bones: str) -> bool:
        if is_syllabic(item.name):
            return skeleton(item.name) in bones
        parts = _words(item.name)
        has_all = bool(parts) and all(any(_are_akin(part, word) for word in words) for part in parts)
        return has_all or any(_are_akin(own, word) for own in self._own_words[item] for word in words)

    def numbers_in(self, text: str) -> set[Fraction]:
        amounts = {token.value.number for token in scan(text, self._lexicon) if token.role == "amount"}
        return amounts or set(map(Fraction, re.findall(r"\d{1,15}", text, re.ASCII)))

    def used_by(self, logic: Expression | str) -> Iterator[Item]:
        """Those that it spells out. A group's members and the cases of a shorthand are not among them."""
        match unexpanded(logic) if not isinstance(logic, str) else logic:
            case Term(item):
                yield self.plain(item)
            case Shorthand(arguments=parts, form=form):
                yield from (item for part in parts for item in self.used_by(part))
                yield from self._numbered(None, parts) if form == "some_order" else ()
            case Operation(sign, parts):
                yield from (item for part in parts for item in self.used_by(part))
                subjects = [part for part in parts if isinstance(part, Term)]
                if subjects and sign in ("==", "!=", *MEMBERSHIPS):
                    yield from self._numbered(subjects[0].scale, parts)

    def _numbered(self, scale: str | None, parts: Sequence[Expression | str]) -> Iterator[Item]:
        """In `Ann == 3`, the number stands for an item too."""
        category = self._categories[scale] if scale else self._rows
        numbers = (scale and category.values) or range(1, len(category.items) + 1)
        for name, number in zip(category.listed, numbers, strict=True):
            if Number(number) in parts:
                yield Item(category.name, name)


def _words(text: str) -> list[str]:
    bare = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return re.findall(r"[^\W\d_]+|\d+", bare)


def _are_akin(name: str, word: str) -> bool:
    """The same but for an ending, or as a part of a compound. A single letter must match in case too."""
    if len(name) == 1 or name.isdigit():
        return name == word
    name, word = name.casefold(), word.casefold()
    stem = name[: max(_LEAST_STEM, len(name) - 2)]
    return name == word or (len(name) >= _LEAST_STEM and (name in word or word.startswith(stem)))
