"""From a sentence to tokens: at each point the longest item name or known phrase, and else an unknown word."""

from collections.abc import Iterator
from dataclasses import replace

from zebra_reason.reading.atoms import Atom, is_syllabic
from zebra_reason.reading.lexicon import Lexicon
from zebra_reason.reading.names import Match, Names
from zebra_reason.reading.quantities import with_quantities
from zebra_reason.reading.roles import Role, Token, symbols

_LONGEST_ENDING = 8


def scan(text: str, lexicon: Lexicon, names: Names | None = None, *, loosely: bool = False) -> list[Token]:
    """With `loosely`, "paints" and "Gregory" also count as mentions of "painting" and "Hal Gregory"."""
    return with_quantities(_Scanner(text, lexicon, names, loosely).tokens(), text, lexicon)


class _Scanner:
    def __init__(self, text: str, lexicon: Lexicon, names: Names | None, loosely: bool) -> None:
        self._text, self._lexicon, self._names, self._loosely = text, lexicon, names, loosely
        self._atoms = [part for atom in lexicon.atoms(text) for part in self._split_compound(atom)]

    def tokens(self) -> list[Token]:
        found: list[Token] = []
        at = 0
        while at < len(self._atoms):
            in_unknown = bool(found) and found[-1].role is Role.UNKNOWN and self._is_joined(at)
            length, key = self._known(at, in_unknown)
            match = None if in_unknown and self._lexicon.joined_particles else self._item(at, length, key)
            if match:
                length = match.length
                found.append(self._token(Role.MENTION, at, length, key, match.items))
            elif length == 1 and self._begins_nickname(at, found):
                length = 2
                found.append(self._token(Role.UNKNOWN, at, length, f"{key} {self._atoms[at + 1].key}"))
            elif length:
                found += self._entry(at, length, key)
            elif in_unknown and not key[0].isdecimal():
                before, end = found.pop(), self._atoms[at].end
                found.append(replace(before, text=self._text[before.start : end], key=f"{before.key} {key}", end=end))
            else:
                found.append(self._token(Role.NUMBER if key[0].isdecimal() else Role.UNKNOWN, at, 1, key))
            at += length or 1
        return self._with_whole_words(found) if self._lexicon.anchor_first else found

    def _with_whole_words(self, tokens: list[Token]) -> list[Token]:
        """A known syllable at the head of an unknown word is part of it: 四川 is no number, and 米酒 no length."""
        found: list[Token] = []
        for token in tokens:
            if token.role is Role.UNKNOWN and found and self._is_head_of(token, found):
                head = found.pop()
                token = replace(token, text=head.text + token.text, key=f"{head.key} {token.key}", start=head.start)
            found.append(token)
        return found

    def _is_head_of(self, word: Token, before: list[Token]) -> bool:
        head = before[-1]
        if head.end != word.start or len(head.text) > 1 or not (is_syllabic(head.text) and is_syllabic(word.text)):
            return False
        is_weak = bool(self._lexicon.tagged(head.key, "weak")) and Role.THAN not in symbols(before[-40:])
        return (head.role in "n9" or is_weak) and symbols(before[-2:-1]) not in ("9", "M", "u")

    def _split_compound(self, atom: Atom) -> list[Atom]:
        cut = self._lexicon.compound(atom.key) if len(atom.key) < 60 else 0
        if (
            self._names
            and self._loosely
            and self._lexicon.capital_nouns
            and not self._lexicon.dictionary_form(atom.key)
        ):
            cut = cut or next(
                (at for at in range(min(len(atom.key), 40) - 4, 2, -1) if self._names.knows(atom.key[:at])), 0
            )
        if not cut or (self._names.knows(atom.key) if self._names else self._lexicon.dictionary_form(atom.key)):
            return [atom]
        if self._names and (form := self._lexicon.dictionary_form(atom.key)) and self._lexicon.words[form].role != "n":
            return [atom]
        middle = atom.end - len(atom.key) + cut
        return [*self._split_compound(Atom(atom.key[:cut], atom.start, middle)), Atom(atom.key[cut:], middle, atom.end)]

    def _known(self, at: int, in_unknown: bool) -> tuple[int, str]:
        """The length and dictionary form of the longest phrase that begins here."""
        phrases = [self._atoms[at].key]
        while phrases[-1] in self._lexicon.beginnings and at + len(phrases) < len(self._atoms):
            phrases.append(f"{phrases[-1]} {self._atoms[at + len(phrases)].key}")
        for length in range(len(phrases), 0, -1):
            key = self._lexicon.dictionary_form(phrases[length - 1])
            if key and self._fits_word(at, length, key, in_unknown):
                return length, key
        return 0, phrases[0]

    def _fits_word(self, at: int, length: int, key: str, in_unknown: bool) -> bool:
        """Where particles are joined to words, one syllable is a word only if the rest is particles, and so on."""
        if not self._lexicon.joined_particles or not is_syllabic(key):
            return True
        word = self._lexicon.words[key]
        if "particle" in word.tags and self._follows_word(at):
            ends_list_entry = self._text[self._atoms[at + length - 1].end :].startswith(",") and "subject" in word.tags
            return self._ends_with(at + length, key) and not (in_unknown and ends_list_entry)
        if ("particle" in word.tags and "member" not in word.tags) or (
            word.role is Role.NUMBER and self._is_joined(at)
        ):
            return False
        return (
            not in_unknown
            and not self._straddles_words(at, length)
            and (length > 1 or "stem" in word.tags or self._only_particles(at + length))
        )

    def _only_particles(self, at: int, room: int = _LONGEST_ENDING) -> bool:
        if not self._is_joined(at):
            return True
        for length in range(1, min(room, len(self._atoms) - at, 4) + 1):
            key = " ".join(atom.key for atom in self._atoms[at : at + length])
            is_ending = self._lexicon.tagged(key, "particle") or self._lexicon.tagged(key, "suffix")
            if is_ending and self._ends_with(at + length, key, room - length):
                return True
        return False

    def _ends_with(self, after: int, ending: str, room: int = _LONGEST_ENDING) -> bool:
        """Whether what follows an ending can be the rest of its word."""
        return (
            not self._is_joined(after) if self._lexicon.tagged(ending, "final") else self._only_particles(after, room)
        )

    def _begins_nickname(self, at: int, before: list[Token]) -> bool:
        """小明 is a name, where 比他小 is a comparison."""
        is_prefix = self._lexicon.tagged(self._atoms[at].key, "name_prefix") and self._is_joined(at + 1)
        return bool(is_prefix) and not (before and before[-1].role in "Mun") and self._known(at + 1, False)[0] < 2

    def _straddles_words(self, at: int, length: int) -> bool:
        """The end of 아이가 and the start of 수선화 do not make 가수."""
        written = self._text[self._atoms[at].start : self._atoms[at + length - 1].end]
        return self._lexicon.joined_particles and self._is_joined(at) and " " in written

    def _follows_word(self, at: int) -> bool:
        return at > 0 and not self._text[self._atoms[at].start - 1].isspace()

    def _is_joined(self, at: int) -> bool:
        """Whether a syllable carries on the word before it."""
        if not 0 < at < len(self._atoms):
            return False
        before, atom = self._atoms[at - 1 : at + 1]
        return before.end == atom.start and is_syllabic(atom.key) and is_syllabic(before.key)

    def _item(self, at: int, known: int, key: str) -> Match | None:
        """The item that is named here, unless a known phrase has the better claim."""
        if not self._names:
            return None
        match = self._names.match(self._atoms, at, self._text, self._loosely)
        if not match or match.length < known or self._straddles_words(at, match.length):
            return None
        if self._lexicon.joined_particles and match.length == 1 and is_syllabic(self._atoms[at].key):
            return match if not self._is_joined(at) and self._only_particles(at + 1) else None
        if match.length > known or match.is_verbatim:
            return match
        return match if self._lexicon.words[key].role in (Role.NOUN, Role.VERB, Role.KIN, Role.CALENDAR) else None

    def _entry(self, at: int, length: int, key: str) -> Iterator[Token]:
        for part in self._lexicon.words[key].parts or (key,):
            word = self._lexicon.words.get(part)
            yield self._token(word.role if word else Role.NUMBER, at, length, part, word.value if word else None)

    def _token(self, role: Role, at: int, length: int, key: str, value: object = None) -> Token:
        start, end = self._atoms[at].start, self._atoms[at + length - 1].end
        return Token(role, self._text[start:end], key, start, end, value)
