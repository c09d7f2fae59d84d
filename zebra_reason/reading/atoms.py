"""The smallest pieces of text that the reader matches: a word, a number, a sign, or one Chinese or Korean letter."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

SYLLABLES = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3"
_LETTERS = rf"[^\W\d_{SYLLABLES}]+"
_ATOM = re.compile(
    r"\d{1,2}['’′] ?\d{1,2}(?:[\"”″]|'')?(?!\w)"  # 5'6"
    r"|\d+(?:[.,:：]\d+)*"
    r"|(?:^|(?<=[\w.]))['’][sS](?!\w)"
    rf"|{_LETTERS}(?:['’](?![sS]\b){_LETTERS})*"
    rf"|[{SYLLABLES}]"
    r"|(?<!\w)-+|-+(?!\w)"  # A hyphen inside a word only joins its parts.
    r"|[^\s\w'‘’\"“”„«»「」『』《》.。!！?？…·-]"
)


class Atom(NamedTuple):
    key: str
    start: int
    end: int


def atoms(text: str) -> list[Atom]:
    return [Atom(fold(found[0]), found.start(), found.end()) for found in _ATOM.finditer(text)]


@lru_cache(maxsize=1 << 14)
def fold(text: str) -> str:
    """Without the differences of letter case, width and apostrophe."""
    return unicodedata.normalize("NFKC", text).casefold().replace("’", "'")


def without_accents(word: str) -> str:
    if word.isascii() or is_syllabic(word):
        return word
    return "".join(letter for letter in unicodedata.normalize("NFD", word) if not unicodedata.combining(letter))


def is_syllabic(text: str) -> bool:
    return "\u3040" <= text[:1] <= "\ud7a3"
