"""The words of a sentence that may be items, each with the frames that it stands in: "drinks X", "the X house"."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from itertools import pairwise
from typing import NamedTuple

from zebra_reason.reading.lexicon import Lexicon
from zebra_reason.reading.roles import Role, Token, symbols
from zebra_reason.reading.unlisted.words import Scanned, is_capitalised

_TELLING_VERBS = ("drink", "smoke", "food")
"""Whatever is drunk is a drink, though the vocabulary may know it as a colour."""


class Frame(NamedTuple):
    """What the items of one category have in common. Those of the earlier `sort` say more."""

    sort: int
    word: str = ""
    link: str = ""


THEME, MEASURE, NOUN, VERB, ARTICLE = range(5)
PEOPLE = Frame(THEME, "name")


@dataclass(frozen=True)
class Candidate:
    """`key` is the same for all forms of a word, and `sentence` is the index of the one that it is in."""

    name: str
    key: str
    frames: tuple[Frame, ...]
    is_proper: bool = False
    sentence: int = 0


def candidates(sentences: Sequence[Scanned], lexicon: Lexicon) -> Iterator[Candidate]:
    proper = {token.text for sentence in sentences for token in sentence.tokens if is_capitalised(token, lexicon)}
    heads = _heads(sentences, lexicon)
    for number, sentence in enumerate(sentences):
        tokens, previous, previous_end = sentence.tokens, None, -2
        for start, end in _spans(tokens, proper, lexicon):
            end -= tokens[end - 1].key in heads
            gap = symbols(tokens[previous_end:start]) if previous else "-"
            # An unknown word straight after an item is its noun or its verb.
            if start == end or (
                gap in ("", "s") and tokens[start].role is Role.UNKNOWN and tokens[start].text.islower()
            ):
                continue
            candidate = replace(_candidate(sentence, start, end, lexicon), sentence=number)
            if previous and re.fullmatch("n?,?[|V]d?", gap):  # tea or milk
                shared = tuple(frame for frame in previous.frames if frame.sort >= NOUN)
                candidate = replace(candidate, frames=candidate.frames + shared)
            yield candidate
            previous, previous_end = candidate, end


def _heads(sentences: Sequence[Scanned], lexicon: Lexicon) -> set[str]:
    """The "movies" of "Horror movies" and "Action movies" is a frame, not part of a name."""
    pairs = {
        (first.key, last.key)
        for sentence in sentences
        for first, last in pairwise(sentence.tokens)
        if last.role is Role.UNKNOWN and last.text.islower()
        if first.role is Role.UNKNOWN or lexicon.tagged(first.key, "member")
    }
    doers = {last for first, last in pairs if last.endswith("er") and {*lexicon.tagged(first, "member")} - {"color"}}
    return doers | {word for word, count in Counter(last for _, last in pairs).items() if count > 1}


def _spans(tokens: list[Token], proper: set[str], lexicon: Lexicon) -> Iterator[tuple[int, int]]:
    """A run of capitalised words (P, W), a word of the vocabulary (m, W), a quantity, or a run of unknown words."""
    shape = symbols(tokens)

    def sort(at: int, token: Token) -> str:
        is_name = is_capitalised(token, lexicon) or token.text in proper
        if token.role is Role.MENTION or lexicon.tagged(token.key, "title"):
            return " "
        if lexicon.anchor_first and token.role is Role.VERB:
            return "v" if {*lexicon.tagged(token.key, "verb")} & {"drink", "food", "pet"} else " "
        if lexicon.tagged(token.key, "member"):
            return "W" if is_name else "m"
        if (is_name and token.role not in "di,;&") or (not at and _is_name_like_a_word(token, shape, lexicon)):
            return "P"
        if token.role is Role.AMOUNT:
            is_item = token.value.measure not in ("", "step", "ordinal") and not re.match("[nu]?[RAB]", shape[at + 1 :])
            is_bare = (
                not token.value.measure and shape[:at].endswith(("vi", "ui")) and re.match("[v&,]|$", shape[at + 1 :])
            )
            return "#" if is_item or is_bare else " "  # It leaves at six.
        if _is_pastime(tokens, at, lexicon):
            return "#"
        is_noun = lexicon.tagged(token.key, "weak") and shape[:at].endswith(("dnu", "du"))  # the happy faces
        return "u" if is_noun or (token.role is Role.UNKNOWN and token.text[0].isalpha()) else " "

    pattern = "[PW]{2,}|[PWm#u]" if lexicon.anchor_first else "[PW]{2,}|[PW#]|m(?![mu]u)|m?u{1,3}"
    if lexicon.anchor_first and not lexicon.joined_particles:
        pattern = f"(?<=v)(?:[mu]m|mu)|{pattern}"  # 喝椰子水
    return (found.span() for found in re.finditer(pattern, "".join(sort(*pair) for pair in enumerate(tokens))))


def _is_pastime(tokens: list[Token], at: int, lexicon: Lexicon) -> bool:
    """The "swimming" of "enjoys swimming"."""
    is_gerund = (
        at > 0 and re.fullmatch("vv[^dnu]?", symbols(tokens[at - 1 : at + 2])) and tokens[at].text.endswith("ing")
    )
    return bool(is_gerund) and not lexicon.tagged(tokens[at - 1].key, "auxiliary")


def _is_name_like_a_word(first: Token, shape: str, lexicon: Lexicon) -> bool:
    """The Mark of "Mark has a cat"."""
    has_capitals = not lexicon.anchor_first and not lexicon.capital_nouns
    return (
        has_capitals and bool(re.match("[nv][vs]", shape)) and first.key not in lexicon.tagged_with("heading", "person")
    )


def _candidate(sentence: Scanned, start: int, end: int, lexicon: Lexicon) -> Candidate:
    tokens, first = sentence.tokens, sentence.tokens[start]
    name = sentence.text(tokens[start:end])
    if first.role is Role.AMOUNT:
        age = re.match(r"\d+", name) if first.value.measure == "age" else None
        return Candidate(age[0] if age else name, repr(first.value.total), (Frame(MEASURE, first.value.measure),))
    key = " ".join(_as_meant(word, lexicon) for word in tokens[start:end])
    members = lexicon.tagged(key, "member")
    if first.text.istitle() and first.text.casefold() == key and lexicon.tagged(key, "given"):
        members = []  # Rose is no flower.
    members = members or ["hobby"] * _is_pastime(tokens, start, lexicon)
    is_inflected = lexicon.capital_nouns or (not start and "nationality" not in members)
    if members and first.key == key and is_inflected:
        name = lexicon.words[key].spelling
    frames = _frames(tokens, start, end, lexicon)
    is_proper = first.text[0].isupper() and not members
    themes = _themes(members, frames, lexicon)
    is_subject = not any(frame.sort > NOUN or frame.word in lexicon.words for frame in frames)
    if not themes and is_subject and (is_proper or _is_marked_as_subject(tokens, end, lexicon)):
        themes, frames = [PEOPLE.word], []
    key = lexicon.synonyms.get(key, [key])[0] if members else min(lexicon.bases(key, "noun"), key=len).rstrip("e")
    return Candidate(name, key, (*(Frame(THEME, theme) for theme in themes), *frames), is_proper)


def _as_meant(word: Token, lexicon: Lexicon) -> str:
    """The word of the vocabulary that an unknown word misspells, or else the word itself."""
    if word.role is not Role.UNKNOWN or len(word.key) < 7 or not word.key.isalpha():
        return word.key
    alike = sorted(key for key in lexicon.tagged_with("member") if key[0] == word.key[0])
    return next(iter(get_close_matches(word.key, alike, n=1, cutoff=0.88)), word.key)


def _themes(members: list[str], frames: list[Frame], lexicon: Lexicon) -> list[str]:
    tagged = (
        lexicon.tagged(frame.word, "noun" if frame.sort == NOUN else "verb") for frame in frames if not frame.link
    )
    framed = [theme for theme in next(filter(None, tagged), []) if theme != "belonging"]
    if len(framed) == 1 and (not members or framed[0] in _TELLING_VERBS):
        return framed
    return [theme for theme in members if theme in framed] or members


def _frames(tokens: list[Token], start: int, end: int, lexicon: Lexicon) -> list[Frame]:
    if start and lexicon.tagged(tokens[start - 1].key, "title"):
        return [Frame(NOUN, lexicon.key(lexicon.names["name"]))]
    heads = (word for word in tokens[end : end + 1] if word.role in "nuk" and not lexicon.tagged(word.key, "member"))
    frames = [Frame(NOUN, head.key) for head in heads]
    verb = _verb_after(tokens, end, lexicon)
    if not lexicon.joined_particles:
        verb = _verb_before(tokens, start, lexicon) or verb
    has_article = symbols(tokens[:start]).endswith(Role.ARTICLE)
    return [*frames, verb] if verb else frames or [Frame(ARTICLE)] * has_article


def _verb_before(tokens: list[Token], start: int, lexicon: Lexicon) -> Frame | None:
    """The verb and the preposition that govern a word. A comparison governs nothing."""
    before = symbols(tokens[:start])
    found = re.search("(?:([vu])[f~EN]*(i)?|(?<![RXBOTA])(i))[dh~EN#]*$", before)
    if not found:
        return None
    link = next((tokens[found.start(group)].key for group in (2, 3) if found[group]), "")
    verb = tokens[found.start(1)].key if found[1] else ""
    if lexicon.tagged(verb, "auxiliary") and (link or not before.endswith(Role.ARTICLE)):
        verb = ""
    is_inverted = lexicon.capital_nouns and not link and re.search("[RXB#mx].*v$", before)  # Neben Anna wohnt Ben.
    is_owner = not verb and lexicon.tagged(link, "of") and before.endswith("i") and tokens[start].text[0].isupper()
    return Frame(VERB, verb, link) if (verb or link) and not is_inverted and not is_owner else None


def _verb_after(tokens: list[Token], end: int, lexicon: Lexicon) -> Frame | None:
    """The verb of "tea is drunk", "der Tee trinkt," and 차를 마신다."""
    after = symbols(tokens[end:])
    if lexicon.joined_particles:
        found = re.match("n?([if]{1,2})[~D]?(v)", after)
        particle = tokens[end + found.start(1)] if found else None
        if not found or not particle or lexicon.tagged(particle.key, "subject"):
            return None
        return Frame(VERB, tokens[end + found.start(2)].key, particle.key * (particle.role is Role.PREPOSITION))
    if lexicon.capital_nouns:
        found = re.match("n?(v)([,;]|$)|(?=v)v(v)$", after) if end > 2 else None
    else:
        found = re.match("v~?(v)", after) if after and lexicon.tagged(tokens[end].key, "auxiliary") else None
        verb = tokens[end + found.start(1)] if found else None
        if verb and (verb.text.endswith("ing") or (after[1] == Role.NOT and verb.text == verb.key)):
            return None  # Neither "Ann is eating" nor "Ann does not keep" is a passive.
    return Frame(VERB, tokens[end + found[0].rindex("v")].key) if found else None


def _is_marked_as_subject(tokens: list[Token], end: int, lexicon: Lexicon) -> bool:
    """Where names have no capitals."""
    if lexicon.joined_particles:
        return any(lexicon.tagged(token.key, "subject") for token in tokens[end : end + 1])
    return lexicon.anchor_first and bool(re.match("[vfs~T&,RXB]|$", symbols(tokens[end:])))
