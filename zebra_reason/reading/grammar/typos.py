"""Slips of the pen that would hide a negation or a relation: "dosen't", "rigth"."""

import re
from collections.abc import Sequence
from functools import cache

from zebra_reason.reading.tokens import DENIALS, RELATIONS, Lexicon, Token, W, has

_WORTH_A_TYPO = (*RELATIONS, *DENIALS, W.DIRECTLY, W.EITHER, W.EXTREME)


def as_meant(token: Token, before: Sequence[Token], after: Sequence[Token], lexicon: Lexicon) -> Token:
    """The negation or relation that an unknown word misspells. A short one has to stand where such a word would."""
    word, is_linked = token.key.replace("'", ""), has(after, W.THAN, W.KIN_LINK)
    may_deny = "'" in token.key or has(before, W.AUXILIARY) or has(after, W.VERB, W.ARTICLE)
    if not word.isascii() or (token.start and token.text[0].isupper()):
        return token
    for cue, key in _cues(lexicon, word[0]) + _cues(lexicon, word[1:2]) * has(before, W.AUXILIARY):
        entry = lexicon.words[key]
        is_swap = sorted(cue) == sorted(word) and sum(map(str.__ne__, cue, word)) <= 2
        is_long = min(len(word), len(cue)) >= (6 if len(word) == len(cue) else 5)
        is_placed = may_deny and len(word) <= len(cue) + 1 if entry.role in DENIALS else is_linked or is_long
        is_inflected = word[:-1] == cue[:-1] and len(cue) > 3  # "Kleinen" is no slip for "kleiner", nor for "keinen".
        if is_swap or (is_placed and not is_inflected and _differ_by_a_letter(cue, word)):
            return token._replace(role=entry.role, key=key, value=entry.value, tags={W.MISSPELT: [entry.spelling]})
    return token._replace(role=W.NOT, tags={W.MISSPELT: ()}) if token.key.endswith("'t") else token


@cache
def _cues(lexicon: Lexicon, initial: str) -> list[tuple[str, str]]:
    entries = ((key, word) for key, word in lexicon.words.items() if key[:1] == initial and word.role in _WORTH_A_TYPO)
    cues = ((re.sub("'| (?:to|of)$", "", key), key) for key, _ in entries)
    return [(cue, key) for cue, key in cues if len(cue) > 3 - (lexicon.role(key) == W.NOT) and " " not in cue]


def _differ_by_a_letter(a: str, b: str) -> bool:
    at = next((at for at, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), min(len(a), len(b)))
    return a[at + 1 :] == b[at + 1 :] or a[at + 1 :] == b[at:] or a[at:] == b[at + 1 :]
