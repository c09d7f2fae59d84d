"""What the reader knows of a language: `words.toml` and `vocabulary.toml` in its folder."""

import re
import tomllib
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from zebra_reason.languages.language import FOLDER
from zebra_reason.languages.word_classes import W
from zebra_reason.reading.tokens.atoms import Atom, atoms, is_syllabic, without_accents

_SIGNS = {W.COMMA: ", - -- – — :", W.BREAK: ";", W.AND: "& 、", W.OPEN: "( [ 【", W.CLOSE: ") ] 】"}
_SIGNS[W.DOUBT] = "= < > ≠ ≤ ≥"
_GENDERS = ("female", "male")
_VERBS = (W.VERB, W.NOUN, W.KIN, W.DOUBT, W.ATTITUDE, W.COMPARISON, W.NEXT, W.LIE)
_PLACES = (W.EXTREME, W.MIDDLE, W.ORDINAL, W.END, W.OPPOSITE)
_INFLECTED = {"noun": (*_VERBS, *_PLACES, W.DIFFERENT), "verb": _VERBS}
"""Only these roles take endings, so that "notes" is no form of "not"."""


@dataclass(slots=True)
class Lexeme:
    """An entry. `tags` holds its other senses, such as `unit: day` or `member: pet`, each with one or more values."""

    role: W = W.NOUN
    value: Any = None
    tags: dict[W, list[str]] = field(default_factory=dict)
    parts: tuple[str, ...] = ()
    spelling: str = ""


class Lexicon:
    def __init__(self, code: str) -> None:
        words, vocabulary = _load(code, "words"), _load(code, "vocabulary")
        writing = words["writing"]
        self.code = code
        self.ordinal_sign: str | None = writing.get("ordinal_sign")
        self.decimal_sign: str = writing.get("decimal_sign", ".")
        self.common = frozenset(writing["common"].split())
        self.last_separator = re.compile(writing["last_separator"])
        self.names: dict[str, str] = words["names"]
        self.has_capitals = self.names["house"].islower()
        """Whether a capital letter sets a name apart from a noun."""
        endings = words.get("endings", {})
        self._endings = {tier: [x.partition(">")[::2] for x in listed.split()] for tier, listed in endings.items()}
        variants = "".join(writing.get("variant_letters", "").split())
        self._variants = dict(zip(variants[::2], variants[1::2], strict=True))
        self.calendar = {name: [x.split(",")[0].title() for x in steps] for name, steps in words["calendar"].items()}
        self.words: dict[str, Lexeme] = defaultdict(Lexeme)
        self.beginnings: set[str] = set()
        self.synonyms: dict[str, list[str]] = {}
        self._learn_vocabulary(vocabulary)
        self._learn_words(words)
        self.words = dict(self.words)
        self.dictionary_form = lru_cache(maxsize=1 << 14)(self._dictionary_form)
        self.stems = lru_cache(maxsize=1 << 14)(self._stems)
        self.tagged_with = cache(self._tagged_with)
        self.heads = sorted(self.tagged_with(W.COMPOUND_HEAD), key=lambda head: (-len(head), head))

    def atoms(self, text: str) -> list[Atom]:
        found = atoms(text)
        if self._variants:
            return [atom._replace(key=self._variants.get(atom.key, atom.key)) for atom in found]
        return found

    def key(self, text: str) -> str:
        is_plain = text.isascii() and text.replace(" ", "").isalpha()
        return " ".join(text.lower().split() if is_plain else (atom.key for atom in self.atoms(text)))

    def role(self, key: str) -> W:
        return self.words[key].role if key in self.words else W.UNKNOWN

    def tagged(self, key: str, tag: W) -> list[str]:
        word = self.words.get(key)
        return word.tags.get(tag, []) if word else []

    def bases(self, word: str, *tiers: str) -> list[str]:
        """The word, and what it may be a form of, by the endings of the tiers `noun`, `verb` and `agent`."""
        found = [word]
        for tier in tiers:
            for ending, replacement in self._endings.get(tier, ()):
                if word.endswith(ending) and len(base := word[: -len(ending)] + replacement) >= 3:
                    found += [base, base[:-1]] if tier != "noun" and base[-1] == base[-2] else [base]
        return found

    def _stems(self, word: str, *tiers: str) -> frozenset[str]:
        """Two words are forms of each other if they share one of these."""
        return frozenset(map(without_accents, self.bases(word, *tiers)))

    def _tagged_with(self, *tags: W) -> frozenset[str]:
        return frozenset(key for key, word in self.words.items() if not word.tags.keys().isdisjoint(tags))

    def _dictionary_form(self, phrase: str) -> str | None:
        if phrase in self.words:
            return phrase
        forms = ((base, tier) for tier in _INFLECTED for base in self.bases(phrase, tier)[1:])
        return next((base for base, tier in forms if self.role(base) in _INFLECTED[tier]), None)

    def compound(self, word: str) -> int:
        """Where the last part of a compound such as "Teetrinker" begins, or 0."""
        bases = self.bases(word, "noun") if self.heads and 5 < len(word) < 60 else ()
        cuts = (len(base) - len(head) for base in bases for head in self.heads if base.endswith(head))
        return next((cut for cut in cuts if cut >= 3), 0)

    def _entries(self, listed: str) -> list[tuple[str, Lexeme]]:
        """A comma or a line break separates entries. One that ends in `*` may begin a longer word."""
        found = []
        for phrase in filter(None, map(str.strip, listed.replace("\n", ",").split(","))):
            key = self.key(phrase.removesuffix("*"))
            if " " in key:
                self.beginnings.update(key[:at] for at, letter in enumerate(key) if letter == " ")
            self.words[key].spelling = self.words[key].spelling or phrase.removesuffix("*")
            if phrase.endswith("*"):
                self.words[key].tags[W.STEM] = []
            found.append((key, self.words[key]))
        return found

    def _tag(self, listed: str, tag: str, value: str) -> None:
        for _, word in self._entries(listed):
            word.tags.setdefault(W(tag), []).append(value)

    def _give(self, listed: str, role: str, value: object = None) -> None:
        for _, word in self._entries(listed):
            word.role, word.value = W(role), value

    def _learn_vocabulary(self, vocabulary: dict[str, dict[str, str]]) -> None:
        for theme, lists in vocabulary.items():
            for tag, listed in lists.items():
                self._tag(listed.replace("=", ","), "given" if tag in _GENDERS else tag, theme)
                self._tag(listed * (tag in _GENDERS), "gender", tag)
                for group in re.findall(r"[^,\n=]+=[^,\n]+", listed) if "=" in listed else ():
                    keys = [self.key(name.strip()) for name in group.split("=")]
                    self.synonyms.update(dict.fromkeys(keys, keys))
            self._give(lists.get("verb", ""), "verb")
            self.names.setdefault(theme, lists.get("heading", "").partition(",")[0].strip())

    def _learn_words(self, words: dict[str, Any]) -> None:
        for tag in ("unit", "measure", "place", "arrangement", "adjective", "gender", "counted", "clock"):
            for value, listed in words.get(tag, {}).items():
                self._tag(listed, tag, value)
        for tag, listed in words["tags"].items():
            self._tag(listed, tag, tag)
        for name, listed in words["roles"].items():
            self._give(listed, name)
        for role in ("comparison", "extreme", "asks", "number", "ordinal"):
            for value, listed in words[role].items():
                self._give(listed, role, value)
        for series, steps in words["calendar"].items():
            for number, listed in enumerate(steps, 1):
                self._give(listed, "calendar", (series, number))
        for role, signs in _SIGNS.items():
            for sign in signs.split():
                self.words[sign].role = role
        for listed, parts in words["paraphrase"].items():
            for _, word in self._entries(listed):
                word.role, word.parts = W.FILLER, tuple(self.key(part) for part in parts.split(" + "))


@cache
def lexicon(code: str) -> Lexicon:
    return Lexicon(code)


def recognise(text: str) -> Lexicon:
    """The lexicon of the language whose everyday words are most frequent in the text; English if there are none."""
    sample = text[:20_000].lower()
    words, letters = Counter(re.findall(r"\w+", sample)), Counter(sample)

    def evidence(path: Path) -> tuple[int, bool]:
        # Only the one line is read, since parsing every language's file would slow each start.
        with path.open(encoding="utf-8") as file:
            common = tomllib.loads(next(line for line in file if line.startswith("common")))["common"].split()
        return sum((letters if is_syllabic(word) else words)[word] for word in common), path.parent.name == "en"

    return lexicon(max(sorted(FOLDER.glob("*/words.toml")), key=evidence).parent.name)


def _load(code: str, name: str) -> dict[str, Any]:
    return tomllib.loads((FOLDER / code / f"{name}.toml").read_text(encoding="utf-8"))
