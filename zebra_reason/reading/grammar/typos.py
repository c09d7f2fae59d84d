"""Slips of the pen that would hide a negation or a relation: "dosen't", "rigth"."""

import re
from collections.abc import Sequence
from functools import cache

from zebra_reason.reading.tokens.lexicon import Lexicon
from zebra_reason.reading.tokens.token import DENIALS, RELATIONS, Token, has

_WORTH_A_TYPO = (*RELATIONS, *DENIALS, "directly", "either")


def as_meant(token: Token, following: Sequence[Token], lexicon: Lexicon) -> Token:
    """The negation or relation that an unknown word misspells. A short word needs an "of" or "than" after it."""
    word, is_linked = token.key.replace("'", ""), has(following, "than", "kin_link")
    if not word.isascii() or (token.start and token.text[0].isupper()) or len(word) < (3 if is_linked else 4):
        return token
    for cue, key in _cues(lexicon, word[0]):
        is_swap = sorted(cue) == sorted(word) and sum(map(str.__ne__, cue, word)) <= 2
        is_long = is_linked or min(len(word), len(cue)) >= (6 if len(word) == len(cue) else 5)
        entry = lexicon.words[key]
        is_inflected = word[:-1] == cue[:-1]  # "Kleinen" is no slip for "kleiner", nor for "keinen".
        is_other = is_inflected or (len(word) > len(cue) - (len(cue) < 6) and entry.role in DENIALS)
        if is_swap or (is_long and not is_other and _differ_by_a_letter(cue, word)):
            return token._replace(role=entry.role, key=key, value=entry.value, tags={"misspelt": [entry.spelling]})
    return token


@cache
def _cues(lexicon: Lexicon, initial: str) -> list[tuple[str, str]]:
    entries = ((key, word) for key, word in lexicon.words.items() if key[:1] == initial and word.role in _WORTH_A_TYPO)
    cues = ((re.sub("'| (?:to|of)$", "", key), key) for key, _ in entries)
    return [(cue, key) for cue, key in cues if len(cue) > 3 and " " not in cue]


def _differ_by_a_letter(a: str, b: str) -> bool:
    at = next((at for at, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), min(len(a), len(b)))
    return a[at + 1 :] == b[at + 1 :] or a[at + 1 :] == b[at:] or a[at:] == b[at + 1 :]
