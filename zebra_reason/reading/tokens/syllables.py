"""Where a word ends in scripts that have no space there: Korean joins particles to it, and Chinese the next word."""

from collections.abc import Sequence

from zebra_reason.languages.word_classes import W
from zebra_reason.reading.tokens.atoms import Atom, is_hangul, is_syllabic
from zebra_reason.reading.tokens.lexicon import Lexicon
from zebra_reason.reading.tokens.token import Token, has

_LONGEST_ENDING = 8


class Syllables:
    def __init__(self, text: str, atoms: Sequence[Atom], lexicon: Lexicon) -> None:
        self._text, self._atoms, self._lexicon = text, atoms, lexicon

    def is_joined(self, at: int) -> bool:
        """Whether a syllable carries on the word before it."""
        pair = self._atoms[max(at - 1, 0) : at + 1]
        return len(pair) == 2 and pair[0].end == pair[1].start and is_syllabic(pair[0].key) and is_syllabic(pair[1].key)

    def fit_word(self, at: int, length: int, key: str, in_unknown: bool) -> bool:
        """One Korean syllable is a word only if the rest is particles, and a particle only ends a word."""
        if not is_hangul(key):
            return True
        word = self._lexicon.words[key]
        if W.PARTICLE in word.tags and at and not self._text[self._atoms[at].start - 1].isspace():
            ends_list_entry = self._text[self._atoms[at + length - 1].end :].startswith(",") and W.SUBJECT in word.tags
            return self._ends_with(at + length, key, _LONGEST_ENDING) and not (in_unknown and ends_list_entry)
        if (W.PARTICLE in word.tags and W.MEMBER not in word.tags) or (word.role == W.NUMBER and self.is_joined(at)):
            return False
        is_whole = length > 1 or W.STEM in word.tags or self._only_particles(at + length, _LONGEST_ENDING)
        return is_whole and not in_unknown and not self._straddle(at, length)

    def fit_name(self, at: int, length: int, in_unknown: bool) -> bool:
        if not is_hangul(self._atoms[at].key):
            return True
        is_whole = length > 1 or (not self.is_joined(at) and self._only_particles(at + 1, _LONGEST_ENDING))
        return is_whole and not in_unknown and not self._straddle(at, length)

    def _straddle(self, at: int, length: int) -> bool:
        """The end of 아이가 and the start of 수선화 do not make 가수."""
        return self.is_joined(at) and " " in self._text[self._atoms[at].start : self._atoms[at + length - 1].end]

    def _only_particles(self, at: int, room: int) -> bool:
        lengths = range(1, min(room, len(self._atoms) - at, 4) + 1)
        keys = ((length, " ".join(atom.key for atom in self._atoms[at : at + length])) for length in lengths)
        endings = self._lexicon.tagged_with(W.PARTICLE, W.SUFFIX)
        are_endings = (key in endings and self._ends_with(at + length, key, room - length) for length, key in keys)
        return not self.is_joined(at) or any(are_endings)

    def _ends_with(self, after: int, ending: str, room: int) -> bool:
        is_final = self._lexicon.tagged(ending, W.FINAL)
        return not self.is_joined(after) if is_final else self._only_particles(after, room)


def is_head_of(word: Token, before: Sequence[Token]) -> bool:
    """A known syllable at the head of an unknown word is part of it: 四川 is no number, and 米酒 no length."""
    head = before[-1]
    if head.end != word.start or len(head.text) > 1 or not (is_syllabic(head.text) and is_syllabic(word.text)):
        return False
    is_idle = head.role in (W.NOUN, W.NUMBER) or (head.is_a(W.WEAK) and not has(before[-40:], W.THAN))
    return is_idle and not has(before[-2:-1], W.NUMBER, W.ITEM, W.UNKNOWN)
