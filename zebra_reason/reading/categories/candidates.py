"""The words of a sentence that may be items, each with the niches that it stands in: "drinks X", "the X house"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from enum import IntEnum
from itertools import dropwhile, takewhile
from typing import NamedTuple

from zebra_reason.reading.categories.enumerations import Scanned
from zebra_reason.reading.tokens import NOUNS, RELATIONS, Lexicon, Token, W, has, is_capitalised, without
from zebra_reason.reading.tokens.atoms import is_hangul, is_syllabic

_TELLING_VERBS = ("drink", "smoke", "food")
"""Whatever is drunk is a drink, though the vocabulary may know it as a colour."""


Sort = IntEnum("Sort", "THEME MEASURE NOUN VERB ARTICLE")


class Niche(NamedTuple):
    """What the items of one category have in common. Those of the earlier `sort` say more."""

    sort: Sort
    word: str = ""
    link: str = ""


PEOPLE = Niche(Sort.THEME, "name")


@dataclass(frozen=True)
class Candidate:
    """`key` is the same for all forms of a word, and `sentence` is the index of the one that it is in."""

    name: str
    key: str
    niches: tuple[Niche, ...]
    is_proper: bool = False
    sentence: int = 0


def candidates(sentences: Sequence[Scanned], lexicon: Lexicon) -> Iterator[Candidate]:
    proper = {token.text for sentence in sentences for token in sentence.tokens if is_capitalised(token, lexicon)}
    for number, sentence in enumerate(sentences):
        tokens, previous, previous_end = sentence.tokens, None, 0
        for start, end in _spans(tokens, proper, lexicon):
            gap, word = [token.role for token in tokens[previous_end:start]], tokens[start]
            is_its_word = gap in ([], [W.POSSESSIVE]) and word.role == W.UNKNOWN and word.text.islower()
            if previous and is_its_word:  # An unknown word straight after an item is its noun or its verb.
                continue
            candidate = replace(_candidate(sentence, start, end, lexicon), sentence=number)
            if previous and {*gap} - {W.NOUN, W.COMMA, W.ARTICLE} in ({W.OR}, {W.NOR}):  # tea or milk
                shared = tuple(niche for niche in previous.niches if niche.sort >= Sort.NOUN)
                candidate = replace(candidate, niches=candidate.niches + shared)
            yield candidate
            previous, previous_end = candidate, end


def _spans(tokens: list[Token], proper: set[str], lexicon: Lexicon) -> Iterator[tuple[int, int]]:
    """A run of capitalised words, a word of the vocabulary, a quantity, or a few unknown words."""
    sorts = [_sort(tokens, at, proper, lexicon) for at in range(len(tokens))]
    at = 0
    while at < len(tokens):
        sort, end = sorts[at], at + 1
        if sort == "proper":
            end = at + len(list(takewhile("proper".__eq__, sorts[at:])))
        elif sort in ("member", "unknown") and is_syllabic(tokens[at].text):  # 喝椰子水
            is_object = any({*verb.tagged(W.VERB)} & {*_TELLING_VERBS, "pet"} for verb in tokens[:at][-1:])
            end += is_object and not is_hangul(tokens[at].text) and sorts[end : end + 1] in (["member"], ["unknown"])
        elif sort == "unknown" or (sort == "member" and sorts[end : end + 2] == ["unknown"] * 2):
            end += len(list(takewhile("unknown".__eq__, sorts[end : at + 3 + (sort == "member")])))
        if sort:
            yield at, end
        at = end


def _sort(tokens: list[Token], at: int, proper: set[str], lexicon: Lexicon) -> str:
    token, before, after = tokens[at], tokens[:at][-2:], tokens[at + 1 : at + 3]
    if token.items or token.is_a(W.TITLE) or (token.role == W.VERB and is_syllabic(token.text)):
        return ""
    is_subject = not at and token.role in (W.NOUN, W.VERB) and has(after[:1], W.VERB, W.POSSESSIVE)
    is_subject &= lexicon.has_capitals
    if (is_capitalised(token, lexicon) or token.text in proper) and not token.is_a(W.ARTICLE, W.PREPOSITION, W.AND):
        return "proper"
    if token.is_a(W.MEMBER) or (is_subject and not token.is_a(W.HEADING, W.PERSON)):  # Mark has a cat.
        return "member" if token.is_a(W.MEMBER) else "proper"
    if token.role == W.AMOUNT:
        is_item = token.value.measure not in ("", "step", "ordinal")
        is_item = is_item and not has(list(dropwhile(lambda word: word.is_a(*NOUNS), after))[:1], *RELATIONS)
        is_bare = not token.value.measure and has(before[-1:], W.PREPOSITION) and has(before[:-1], W.VERB, W.UNKNOWN)
        is_last = not after or after[0].is_a(W.VERB, W.AND, W.COMMA)  # leaves at six
        return "whole" * (is_item or (is_bare and is_last))
    is_noun = token.is_a(W.WEAK) and has(before[-1:], W.UNKNOWN) and has(tokens[:at][-3:-1], W.ARTICLE)  # the sad faces
    return "unknown" * (is_noun or (token.role == W.UNKNOWN and token.text[0].isalpha()))


def _candidate(sentence: Scanned, start: int, end: int, lexicon: Lexicon) -> Candidate:
    tokens, first = sentence.tokens, sentence.tokens[start]
    name = sentence.text(tokens[start:end])
    if first.role == W.AMOUNT:
        age = "".join(takewhile(str.isdigit, name)) if first.value.measure == "age" else ""
        return Candidate(age or name, repr(first.value.total), (Niche(Sort.MEASURE, first.value.measure),))
    key = " ".join(_as_meant(word, lexicon) for word in tokens[start:end])
    members = lexicon.tagged(key, W.MEMBER)
    is_given = first.text.istitle() and first.text.casefold() == key and first.is_a(W.GIVEN)
    if is_given or has(tokens[:start][-1:], W.TITLE):
        members = []  # Rose is no flower, and Mr. Crow no pet.
    is_inflected = not lexicon.has_capitals or (not start and "nationality" not in members)
    if members and first.key == key and is_inflected and not is_syllabic(key):
        name = lexicon.words[key].spelling
    niches = _niches(tokens, start, end, lexicon)
    is_proper = first.text[0].isupper() and not members
    themes = _themes(members, niches, lexicon)
    is_subject = not any(niche.sort > Sort.NOUN or niche.word in lexicon.words for niche in niches)
    if not themes and is_subject and (is_proper or _is_marked_as_subject(first, tokens[end : end + 1])):
        themes, niches = [PEOPLE.word], []
    key = lexicon.synonyms.get(key, [key])[0] if members else min(lexicon.bases(key, "noun"), key=len).rstrip("e")
    return Candidate(name, key, (*(Niche(Sort.THEME, theme) for theme in themes), *niches), is_proper)


def _as_meant(word: Token, lexicon: Lexicon) -> str:
    """The word of the vocabulary that an unknown word misspells, or else the word itself."""
    if word.role != W.UNKNOWN or len(word.key) < 7 or not word.key.isalpha():
        return word.key
    alike = sorted(key for key in lexicon.tagged_with(W.MEMBER) if key[0] == word.key[0])
    return next(iter(get_close_matches(word.key, alike, n=1, cutoff=0.88)), word.key)


def _themes(members: list[str], niches: list[Niche], lexicon: Lexicon) -> list[str]:
    tagged = (lexicon.tagged(x.word, W.NOUN if x.sort == Sort.NOUN else W.VERB) for x in niches if not x.link)
    filled = [theme for theme in next(filter(None, tagged), []) if theme != "belonging"]
    if len(filled) == 1 and (not members or filled[0] in _TELLING_VERBS):
        return filled
    return [theme for theme in members if theme in filled] or members


def _niches(tokens: list[Token], start: int, end: int, lexicon: Lexicon) -> list[Niche]:
    if has(tokens[:start][-1:], W.TITLE):
        return [Niche(Sort.NOUN, lexicon.key(lexicon.names["name"]))]
    niches = [Niche(Sort.NOUN, x.key) for x in tokens[end : end + 1] if x.role in NOUNS and not x.is_a(W.MEMBER)]
    verb = None if is_hangul(tokens[start].text) else _verb_before(tokens[:start], tokens[start], lexicon)
    verb = verb or _verb_after(tokens[end:], start > 1 or has(tokens[:start], W.WHO), lexicon)
    return [*niches, verb] if verb else niches or [Niche(Sort.ARTICLE)] * has(tokens[:start][-1:], W.ARTICLE)


def _verb_before(before: list[Token], word: Token, lexicon: Lexicon) -> Niche | None:
    """The verb and the preposition that govern a word. A comparison governs nothing."""
    back = [*dropwhile(lambda x: x.is_a(W.ARTICLE, W.HIS, W.NOT, W.EITHER, W.NEITHER, W.AMOUNT), before[::-1])]
    link = back.pop(0) if has(back[:1], W.PREPOSITION) else None
    if link and has(back[:1], *RELATIONS, W.THAN):
        return None
    back = list(dropwhile(lambda token: token.role in (W.FILLER, W.NOT, W.EITHER, W.NEITHER), back))
    verb = back[0] if back and back[0].role in (W.VERB, W.UNKNOWN) else None
    if verb and verb.is_a(W.AUXILIARY) and (link or not has(before[-1:], W.ARTICLE)):
        verb = None
    is_inverted = before[-1:] == [verb] and not (lexicon.has_capitals or is_syllabic(word.text))  # Links wohnt Ben.
    is_inverted = is_inverted and has(before, *RELATIONS, W.AMOUNT, W.MIDDLE, W.EXTREME)
    is_owner = not verb and link and link is before[-1] and link.is_a(W.OF) and word.text[0].isupper()
    is_governed = (verb or link) and not is_inverted and not is_owner
    return Niche(Sort.VERB, verb.key if verb else "", link.key if link else "") if is_governed else None


def _verb_after(after: list[Token], has_subject: bool, lexicon: Lexicon) -> Niche | None:
    """The verb of "tea is drunk", "der Tee trinkt," and 차를 마신다."""
    after = after[has(after[:1], W.NOUN) :]
    if has(after[:1], W.PARTICLE):
        rest = without(after[1:4], W.FILLER, W.PREPOSITION, W.NOT, W.DIRECTLY)
        is_object = has(rest[:1], W.VERB) and not after[0].is_a(W.SUBJECT)
        return Niche(Sort.VERB, rest[0].key, after[0].key * (after[0].role == W.PREPOSITION)) if is_object else None
    verbs = [word for word in takewhile(lambda word: word.role in (W.VERB, W.NOT), after) if word.role == W.VERB]
    if len(verbs) == 2 and verbs[0].is_a(W.AUXILIARY):  # Neither "Ann is eating" nor "Ann does not keep" is a passive.
        is_active = verbs[1].text.endswith("ing") or (after[1].role == W.NOT and verbs[1].text == verbs[1].key)
        return None if is_active else Niche(Sort.VERB, verbs[1].key)
    is_last = verbs == after[:1] and (len(after) == 1 or has(after[1:2], W.COMMA, W.BREAK)) and not lexicon.has_capitals
    is_governed = verbs and is_last and has_subject and not is_syllabic(verbs[0].text)
    return Niche(Sort.VERB, verbs[0].key) if is_governed else None


def _is_marked_as_subject(word: Token, after: list[Token]) -> bool:
    """Where names have no capitals."""
    if is_hangul(word.text):
        return has(after, W.SUBJECT)
    return is_syllabic(word.text) and not has(after, *NOUNS, W.AMOUNT, W.ITEM, W.PREPOSITION)
