"""The smallest pieces of text that the reader matches: a word, a number, a sign, or one Chinese or Korean letter."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

_ATOM = re.compile(
    r"\d{1,2}['’′] ?\d{1,2}(?:[\"”″]|'')?(?!\w)"  # 5'6"
    r"|\d+(?:[.,:：]\d+)*"
    r"|(?:^|(?<=[\w.]))['’][sS](?!\w)"
    r"|[^\W\d_]+(?:['’](?![sS]\b)[^\W\d_]+)*"
    r"|(?<!\w)-+|-+(?!\w)"  # A hyphen inside a word only joins its parts.
    r"|[^\s\w'‘’\"“”„«»「」『』《》.。!！?？…·-]"
)


class Atom(NamedTuple):
    key: str
    start: int
    end: int


def atoms(text: str) -> list[Atom]:
    found: list[Atom] = []
    for run in _ATOM.finditer(text):
        start = run.start()
        for piece in [run[0]] if run[0].isascii() else _pieces(run[0]):
            found.append(Atom(fold(piece), start, start := start + len(piece)))
    return [atom for atom in found if atom.key != "'"]


def _pieces(letters: str) -> Iterator[str]:
    for are_syllables, run in groupby(letters, is_syllabic):
        piece = "".join(run)
        yield from piece if are_syllables else [piece]


@lru_cache(maxsize=1 << 14)
def fold(text: str) -> str:
    """Without the differences of letter case, width and apostrophe."""
    return unicodedata.normalize("NFKC", text).casefold().replace("’", "'")


def without_accents(word: str) -> str:
    if word.isascii() or is_syllabic(word):
        return word
    return "".join(letter for letter in unicodedata.normalize("NFD", word) if not unicodedata.combining(letter))


def is_hangul(text: str) -> bool:
    return "\uac00" <= text[:1] <= "\ud7a3"


def is_syllabic(text: str) -> bool:
    return "\u3040" <= text[:1] <= "\ud7a3"
