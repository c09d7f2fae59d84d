"""Finding the names of items in a sentence: as listed, inflected, misspelt, shortened or by another name."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import groupby
from typing import NamedTuple

from zebra_reason.languages.word_classes import W
from zebra_reason.puzzle.marks import Item
from zebra_reason.reading.tokens.atoms import Atom, is_syllabic
from zebra_reason.reading.tokens.lexicon import Lexicon

_ALL_ENDINGS = ("noun", "verb", "agent")
_NEAR = 0.82


class Match(NamedTuple):
    """It `is_loose` where "paints" stands for "painting", or "Gregory" for "Hal Gregory"."""

    length: int
    items: tuple[Item, ...]
    is_verbatim: bool = False
    is_loose: bool = False


@dataclass
class _Branch:
    items: list[Item] = field(default_factory=list)
    onward: dict[str, "_Branch"] = field(default_factory=dict)


class Names:
    """`plain_words` are those of the story and the headings: they are never taken for a form of an item."""

    def __init__(self, items: Iterable[Item], lexicon: Lexicon, plain_words: frozenset[str] = frozenset()) -> None:
        self._lexicon, self._plain = lexicon, plain_words
        self._root, self._parts = _Branch(), _Branch()
        self._words: dict[str, None] = {}
        spelled = {item: [atom.key for atom in lexicon.atoms(item.name)] for item in items}
        for item, words in spelled.items():
            self._add(self._root, words, item)
        taken = {" ".join(words) for words in spelled.values()}
        for item, words in spelled.items():
            for other in self._other_names(words):
                if other not in taken:
                    self._add(self._root, other.split(), item)
            for part in self._short_names(words):
                self._add(self._parts, part, item)
        self._by_stem = self._index("noun")
        self._by_root = self._index(*_ALL_ENDINGS)
        self._readings: dict[tuple[str, bool], list[str]] = {}

    def knows(self, word: str) -> bool:
        return word in self._words or any(stem in self._by_stem for stem in self._lexicon.stems(word, "noun"))

    def match(self, atoms: Sequence[Atom], at: int, text: str) -> Match | None:
        length, items = self._longest(self._root, atoms, at, loosely=False)
        if items:
            written = text[atoms[at].start : atoms[at + length - 1].end]
            return Match(length, items, any(item.name == written for item in items))
        length, items = self._longest(self._root, atoms, at, loosely=True)
        if not items:
            length, items = self._longest(self._parts, atoms, at, loosely=False)
            items = items if len(items) == 1 and self._stands_alone(atoms, at, length, text) else ()
        return Match(length, items, is_loose=True) if items else None

    def _stands_alone(self, atoms: Sequence[Atom], at: int, length: int, text: str) -> bool:
        """Part of a name counts only with no strange word beside it: video games are not board games."""
        if is_syllabic(atoms[at].key):
            return at == 0 or atoms[at - 1].key in self._lexicon.words or atoms[at - 1].end < atoms[at].start
        if text[atoms[at].start].isupper():
            return True
        beside = (*atoms[max(at - 1, 0) : at], *atoms[at + length : at + length + 1])
        return all(atom.key in self._plain or self._lexicon.dictionary_form(atom.key) for atom in beside)

    def _longest(self, root: _Branch, atoms: Sequence[Atom], at: int, loosely: bool) -> tuple[int, tuple[Item, ...]]:
        best: tuple[int, tuple[Item, ...]] = 0, ()
        branches = [root]
        for end in range(at, len(atoms)):
            readings = self._read_as(atoms[end].key, loosely)
            word, is_known = atoms[end].key, any(w in branch.onward for w in readings for branch in branches)
            if end > at and len(word) > 3 and not is_known:
                # After the first word of a name, even an everyday word may be a slip: The Shoe Place.
                readings = get_close_matches(word, [w for b in branches for w in b.onward], n=1, cutoff=_NEAR)
            branches = [branch.onward[word] for branch in branches for word in readings if word in branch.onward]
            if not branches:
                break
            if items := next((branch.items for branch in branches if branch.items), None):
                best = end + 1 - at, tuple(items)
        return best

    def _read_as(self, word: str, loosely: bool) -> list[str]:
        """The words of item names that this word can stand for, likeliest first."""
        if (word, loosely) not in self._readings:
            found = [word] if word in self._words else []
            if word.isalpha() and not is_syllabic(word):
                found += self._sharing(self._by_stem, word, "noun")
                if loosely and word not in self._plain:
                    found += self._sharing(self._by_root, word, *_ALL_ENDINGS)
                found = found or self._near(word)
            self._readings[word, loosely] = list(dict.fromkeys(found))
        return self._readings[word, loosely]

    def _sharing(self, index: dict[str, list[str]], word: str, *tiers: str) -> list[str]:
        stems = sorted(self._lexicon.stems(word, *tiers), key=lambda stem: (-len(stem), stem))
        return [other for stem in stems for other in index.get(stem, ())]

    def _near(self, word: str) -> list[str]:
        """A known word is no slip, though an item may be one for it."""
        if not 3 < len(word) < 40 or word in self._plain:
            return []
        alike = [other for other in self._words if other[0] == word[0] and abs(len(other) - len(word)) < 4 < len(other)]
        alike = [other for other in alike if other not in self._sharing(self._by_root, word, *_ALL_ENDINGS)]
        strange = [x for x in alike if len(x) != len(word) and not self._lexicon.dictionary_form(x)]
        sounding = [x for x in get_close_matches(word, strange, cutoff=0.75) if _consonants(x) == _consonants(word)]
        if self._lexicon.dictionary_form(word):
            return sounding * bool(self._lexicon.tagged(word, W.MEMBER))
        nearest = get_close_matches(word, alike, n=2, cutoff=_NEAR)
        return nearest if len(nearest) == 1 else sounding or [x for x in alike if sorted(x) == sorted(word)]

    def _other_names(self, words: list[str]) -> list[str]:
        """Synonyms, the name without its article, and the name as one word."""
        name = " ".join(words)
        others = list(self._lexicon.synonyms.get(self._lexicon.dictionary_form(name) or name, ()))
        if len(words) > 1 and not is_syllabic(name):
            others.append("".join(words))
            if self._lexicon.role(words[0]) == W.ARTICLE or self._lexicon.tagged(words[0], W.TITLE):
                others.append(" ".join(words[1:]))
        return others

    def _short_names(self, words: list[str]) -> list[list[str]]:
        """The beginnings and ends of a longer name, where they are more than common words."""
        cuts = range(1, min(len(words), 8))
        parts = [part for cut in cuts for part in (words[:cut], words[cut:])]
        if is_syllabic("".join(words)):
            return [part for part in parts if " ".join(part) not in self._plain and len(part) > 1]
        parts = [x for x in parts if {*map(self._lexicon.role, (x[0], x[-1]))} <= {W.UNKNOWN, W.NOUN, W.VERB}]
        return [part for part in parts if any(len(x) > 1 and x.isalpha() and x not in self._plain for x in part)]

    def _add(self, branch: _Branch, words: list[str], item: Item) -> None:
        for word in words:
            self._words[word] = None
            branch = branch.onward.setdefault(word, _Branch())
        if words and item not in branch.items:
            branch.items.append(item)

    def _index(self, *tiers: str) -> dict[str, list[str]]:
        index = defaultdict(list)
        for word in self._words:
            for stem in self._lexicon.stems(word, *tiers):
                index[stem].append(word)
        return index


def _consonants(word: str) -> list[str]:
    """Those of "omelette" are those of "omlet"."""
    return [letter for letter, _ in groupby(word) if letter not in "aeiou"]
