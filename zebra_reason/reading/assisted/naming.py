"""Which items some words name, and which items a meaning uses. Comparing the two catches a model that solves."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import pairwise
from typing import TypeAlias

from zebra_reason.notation.lookup import Lookup
from zebra_reason.notation.spreading import unexpanded
from zebra_reason.puzzle.categories import Category, Kind
from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.puzzle.logic import MEMBERSHIPS, Expression, Holds, Number, Operation, Shorthand, Term, terms
from zebra_reason.puzzle.marks import Item
from zebra_reason.reading.layout.spans import skeleton
from zebra_reason.reading.remarks import Remarks
from zebra_reason.reading.tokens import Lexicon, Names, W, is_syllabic, scan

Refers: TypeAlias = Mapping[str, Sequence[object]]
"""From some words of the text to the items, groups or categories that the model says they stand for."""
_LEAST_STEM = 4


class Naming:
    """A check that fails gives the reason for a doubt."""

    def __init__(
        self, categories: Sequence[Category], lookup: Lookup, refers: Refers, lexicon: Lexicon, remarks: Remarks
    ) -> None:
        self._categories, self._lexicon = {category.name: category for category in categories}, lexicon
        self._rows, self._lookup, self._refers = categories[0], lookup, refers
        self._remarks = remarks
        self._items = [item for category in categories for item in category.members]
        self._names = Names((item for item in self._items if not item.name.isdigit()), lexicon)
        uses = Counter((item.category, word) for item in self._items for word in set(_words(item.name)))
        own = {use for use, count in uses.items() if count == 1 and use[1].casefold() not in lexicon.common}
        self._own_words = {x: [word for word in _words(x.name) if (x.category, word) in own] for x in self._items}
        self._numbers = {item: self._numbers_in(item.name) for item in self._items}

    def named_in(self, text: str) -> set[Item]:
        """Generously: inflected, misspelt, in part, referred to, as a number in words, or by its place in an order."""
        tokens, words, bones = scan(text, self._lexicon, self._names), _words(text), skeleton(text)
        named = {item for token in tokens for item in token.items} | self._referred(text, self._refers)[0]
        numbers = self._numbers_in(text)
        named |= {item for item in self._items if self._is_spelled(item, words, bones)}
        named |= {item for item, own in self._numbers.items() if own and own <= numbers}
        roles = {token.role for token in tokens}
        for category in self._categories.values():
            ranked = [name for _, name in sorted(zip(category.values or (), category.items, strict=False))]
            ends = ranked[:1] + ranked[-1:] if roles & {W.EXTREME, W.END} else []
            middle = ranked[(len(ranked) - 1) // 2 : len(ranked) // 2 + 1] if W.MIDDLE in roles else []
            named |= {Item(category.name, name) for name in ends + middle}
        return named

    def joins_items(self, text: str) -> bool:
        """Whether it spells out a few items, as a clue does, and not nearly all of a category, as a list does."""
        mentions = {token.items for token in scan(text, self._lexicon, self._names) if token.role == W.ITEM}
        counts = Counter(items[0].category for items in mentions if len(items) == 1)
        return counts.total() > 1 and max(counts.values()) < max(2, len(self._rows.items) - 1)

    def smuggled(self, text: str, logic: Expression, refers: Refers, is_an_option: bool = False) -> str | None:
        """A meaning may use only what its sentence names or refers to. An outright tick must name its very items."""
        own, wide = self._referred(text, refers)
        named, wide = self.named_in(text) | own, wide | self._referred(text, self._refers)[1]
        strays = [item for item in self._used_by(logic) if item not in named | wide]
        strays += [item for tick in _ticks(logic) for item in self._used_by(tick) if item not in named]
        if is_an_option:  # A list leaves its places, and those who are not on it, to be understood.
            strays = (
                [*self._used_by(logic)] if not (named | wide) & {term.item for term in terms(logic)} and named else []
            )
        names = dict.fromkeys(excerpt(item.name) for item in strays if item.name)
        return self._remarks.say("model.not_named", items=self._remarks.listed(names)) if names else None

    def invented(self, text: str, refers: Sequence[Refers]) -> Iterator[str]:
        named = self.named_in(text).union(*(self._referred(text, each)[0] for each in refers))
        for category in self._categories.values():
            names = [name for name in category.items if Item(category.name, name) not in named]
            is_yes_or_no = category.kind is Kind.TEAM and len(category.items) == 2 and len(names) == 1
            if names and not (is_yes_or_no or self._is_a_run(category, names)):
                items = self._remarks.listed(map(excerpt, names))
                yield self._remarks.say("model.invented", items=items, category=category.name, count=len(names))

    def _is_a_run(self, category: Category, missing: Sequence[str]) -> bool:
        """Places 1, 2, 3 and ranks need no naming, and "from Monday to Friday" names all that lies between."""
        if (
            category.kind is Kind.RANK
            or category.is_a_range
            or category.items == tuple(str(n + 1) for n in range(len(category.items)))
        ):
            return True
        steps = {b - a for a, b in pairwise(category.values or ())}
        has_ends = not {category.items[0], category.items[-1]} & {*missing}
        return len(steps) == 1 and has_ends and all(map(self._numbers_in, missing))

    def _referred(self, text: str, refers: Refers) -> tuple[set[Item], set[Item]]:
        """The items that words of this text stand for one by one, and those that they stand for as a whole."""
        single: set[Item] = set()
        whole: set[Item] = set()
        bones = skeleton(text)
        for words, targets in refers.items():
            for target in map(str, targets if skeleton(words) and skeleton(words) in bones else ()):
                single |= {item for item in self._items if target in (item.name, str(item))}
                for find in (self._lookup.category, self._lookup.group):
                    with suppress(PuzzleError):
                        whole |= set(find(target).members)
        return single, whole

    def _is_spelled(self, item: Item, words: Sequence[str], bones: str) -> bool:
        if is_syllabic(item.name):
            return skeleton(item.name) in bones
        parts = _words(item.name)
        has_all = bool(parts) and all(any(_are_akin(part, word) for word in words) for part in parts)
        return has_all or any(_are_akin(own, word) for own in self._own_words[item] for word in words)

    def _numbers_in(self, text: str) -> set[Fraction]:
        amounts = {token.value.number for token in scan(text, self._lexicon) if token.role == W.AMOUNT}
        return amounts or set(map(Fraction, re.findall(r"\d{1,15}", text, re.ASCII)))

    def _used_by(self, logic: Expression | str) -> Iterator[Item]:
        """Those that it spells out. A group's members and the cases of a shorthand are not among them."""
        match unexpanded(logic) if not isinstance(logic, str) else logic:
            case Term(item):
                yield item
            case Holds(says=says):
                yield from self._used_by(says or "")
            case Shorthand(arguments=parts, form=form):
                yield from (item for part in parts for item in self._used_by(part))
                yield from self._numbered(None, parts) if form == "some_order" else ()
            case Operation(sign, parts):
                yield from (item for part in parts for item in self._used_by(part))
                subjects = [part for part in parts if isinstance(part, Term)]
                if subjects and sign in ("==", "!=", *MEMBERSHIPS):
                    yield from self._numbered(subjects[0].scale, parts)

    def _numbered(self, scale: str | None, parts: Sequence[Expression | str]) -> Iterator[Item]:
        """In `Ann == 3`, the number stands for an item too."""
        category = self._categories[scale] if scale else self._rows
        numbers = (scale and category.values) or range(1, len(category.items) + 1)
        for name, number in zip(category.items, numbers, strict=True):
            if Number(number) in parts and (number or not category.is_a_range):  # There are many ways to say none.
                yield Item(category.name, name)


def _ticks(logic: Expression) -> Iterator[Expression]:
    logic = unexpanded(logic)
    if isinstance(logic, Operation) and not isinstance(logic, Shorthand):
        if logic.operator == "and":
            yield from (tick for part in logic.operands for tick in _ticks(part))
        elif logic.operator == "==" and not any(isinstance(side, Operation) for side in logic.operands):
            yield logic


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
