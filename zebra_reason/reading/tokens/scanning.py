"""From a sentence to tokens: at each point the longest item name or known phrase, and else an unknown word."""

from functools import lru_cache

from zebra_reason.languages.word_classes import W
from zebra_reason.reading.tokens.atoms import Atom, is_syllabic
from zebra_reason.reading.tokens.lexicon import Lexeme, Lexicon
from zebra_reason.reading.tokens.names import Match, Names
from zebra_reason.reading.tokens.quantities import with_quantities
from zebra_reason.reading.tokens.syllables import Syllables, is_head_of
from zebra_reason.reading.tokens.token import Token, has

_LONGEST_KEPT = 100
_GIVE_WAY = (W.UNKNOWN, W.NOUN, W.VERB, W.KIN, W.CALENDAR)
"""The roles of words that may be a form of an item's name."""


def scan(text: str, lexicon: Lexicon, names: Names | None = None) -> list[Token]:
    return list(_scan(text, lexicon, names) if names or len(text) > _LONGEST_KEPT else _scan_short(text, lexicon, None))


def _scan(text: str, lexicon: Lexicon, names: Names | None) -> list[Token]:
    return with_quantities(_Scanner(text, lexicon, names).tokens(), text, lexicon)


_scan_short = lru_cache(maxsize=1024)(_scan)
"""Items and headings are looked at again by each stage."""


class _Scanner:
    def __init__(self, text: str, lexicon: Lexicon, names: Names | None) -> None:
        self._text, self._lexicon, self._names = text, lexicon, names
        self._atoms = [part for atom in lexicon.atoms(text) for part in self._split_compound(atom)]
        self._syllables = Syllables(text, self._atoms, lexicon)

    def tokens(self) -> list[Token]:
        found: list[Token] = []
        at = 0
        while at < len(self._atoms):
            in_unknown = self._syllables.is_joined(at) and found[-1].role == W.UNKNOWN and not found[-1].items
            length, key = self._known(at, in_unknown)
            word = self._lexicon.words[key] if length else Lexeme(W.NUMBER if key[0].isdecimal() else W.UNKNOWN)
            if match := self._item(at, length, word, in_unknown):
                word = Lexeme(W.ITEM) if not match.is_loose else word if match.length == length else Lexeme(W.UNKNOWN)
                found.append(self._token(at, length := match.length, key, word)._replace(items=match.items))
            elif length == 1 and self._begins_nickname(at, word, found):
                found.append(self._token(at, length := 2, f"{key} {self._atoms[at + 1].key}", Lexeme(W.UNKNOWN)))
            elif word.parts:
                found += [self._token(at, length, x, self._lexicon.words.get(x, Lexeme(W.NUMBER))) for x in word.parts]
            else:
                token = self._token(at, length or 1, key, word)
                if token.role == W.UNKNOWN and found and (in_unknown or is_head_of(token, found)):
                    head = found.pop()
                    token = token._replace(text=head.text + token.text, key=f"{head.key} {key}", start=head.start)
                found.append(token)
            at += length or 1
        return found

    def _split_compound(self, atom: Atom) -> list[Atom]:
        """Teetrinker is Tee and Trinker, in a language that lists the heads of its compounds."""
        lexicon, names, word = self._lexicon, self._names, atom.key
        if not lexicon.heads or (names and names.knows(word)):
            return [atom]
        cut, form = lexicon.compound(word), lexicon.dictionary_form(word)
        if names and not cut and not form:
            cut = next((at for at in range(min(len(word), 40) - 4, 2, -1) if names.knows(word[:at])), 0)
        if not cut or (form and not (names and lexicon.role(form) == W.NOUN)):
            return [atom]
        middle = atom.end - len(word) + cut
        return [*self._split_compound(Atom(word[:cut], atom.start, middle)), Atom(word[cut:], middle, atom.end)]

    def _known(self, at: int, in_unknown: bool) -> tuple[int, str]:
        """The length and dictionary form of the longest phrase that begins here."""
        phrases = [self._atoms[at].key]
        while phrases[-1] in self._lexicon.beginnings and at + len(phrases) < len(self._atoms):
            phrases.append(f"{phrases[-1]} {self._atoms[at + len(phrases)].key}")
        for length in range(len(phrases), 0, -1):
            key = self._lexicon.dictionary_form(phrases[length - 1])
            if key and self._syllables.fit_word(at, length, key, in_unknown) and not self._cuts_a_name(at, length):
                return length, key
        return 0, phrases[0]

    def _cuts_a_name(self, at: int, length: int) -> bool:
        """The phrase "the two" is not in "the Two Rivers"."""
        is_article = length > 1 and self._names and self._lexicon.role(self._atoms[at].key) == W.ARTICLE
        match = self._names.match(self._atoms, at + 1, self._text) if self._names and is_article else None
        return match is not None and match.length >= length and not match.is_loose

    def _item(self, at: int, known: int, word: Lexeme, in_unknown: bool) -> Match | None:
        """The item that is named here, unless a known phrase has the better claim."""
        match = self._names.match(self._atoms, at, self._text) if self._names else None
        if not match or match.length < known or not self._syllables.fit_name(at, match.length, in_unknown):
            return None
        is_marked = at > 0 and self._text[self._atoms[at].start].isupper() and word.spelling.islower()
        is_marked = match.is_verbatim or (is_marked and not match.is_loose)
        return match if match.length > known or is_marked or word.role in _GIVE_WAY else None

    def _begins_nickname(self, at: int, word: Lexeme, before: list[Token]) -> bool:
        """小明 is a name, where 比他小 is a comparison."""
        if W.NAME_PREFIX not in word.tags or has(before[-1:], W.ITEM, W.UNKNOWN, W.NOUN):
            return False
        return self._syllables.is_joined(at + 1) and self._known(at + 1, False)[0] < 2

    def _token(self, at: int, length: int, key: str, word: Lexeme) -> Token:
        start, end = self._atoms[at].start, self._atoms[at + length - 1].end
        text = self._text[start:end]
        is_quoted = start and self._text[start - 1] in '"“„'
        if is_quoted and word.role not in (W.ITEM, *_GIVE_WAY) and word.spelling.islower():
            text = text.lower()  # Its capital only begins what somebody says.
        return Token(word.role, text, key, start, end, word.value, word.tags)


def is_capitalised(token: Token, lexicon: Lexicon) -> bool:
    """Whether its capital marks a name, rather than a sentence's start, any noun, or emphasis."""
    if not token.text[0].isupper() or token.role in (W.AMOUNT, W.ITEM) or is_syllabic(token.text):
        return False
    if token.role == W.UNKNOWN or token.is_a(W.GIVEN, W.TITLE):
        return True
    is_emphasis = token.text.isupper() and not token.is_a(W.NOUN, W.ARTICLE)
    return token.start > 0 and not is_emphasis and lexicon.words[token.key].spelling.islower()
