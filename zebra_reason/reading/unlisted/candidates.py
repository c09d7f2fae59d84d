"""The words of a sentence that may be items, each with the frame that it stands in: "drinks X", "the X house"."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from itertools import pairwise

from zebra_reason.reading.lexicon import Lexicon
from zebra_reason.reading.roles import Role, Token, symbols
from zebra_reason.reading.unlisted.story import Scanned, is_capitalised

BARE = "w the"
"""The frame of a word that has only its article: "the pharmacy is next to the laundry"."""


@dataclass(frozen=True)
class Candidate:
    """`key` is the same for all forms of a word. `frames` are shared by the items of one category."""

    name: str
    key: str
    themes: tuple[str, ...]
    frames: tuple[str, ...]
    is_proper: bool = False
    is_person: bool = False
    sentence: int = 0


def candidates(sentences: Sequence[Scanned], lexicon: Lexicon) -> list[Candidate]:
    proper = {token.text for s in sentences for token in s.tokens if is_capitalised(token, lexicon)}
    spans = [list(_spans(sentence, proper, lexicon)) for sentence in sentences]
    # The "movies" of "Horror movies" and "Action movies" is a frame, not part of a name.
    endings = {
        (sentence.tokens[end - 2].key, sentence.tokens[end - 1].key)
        for sentence, found in zip(sentences, spans, strict=True)
        for start, end in found
        if end - start > 1 and not sentence.tokens[end - 1].text[0].isupper()
    }
    endings |= {
        (first.key, last.key)
        for sentence in sentences
        for first, last in pairwise(sentence.tokens)
        if lexicon.tagged(first.key, "member") and last.role is Role.UNKNOWN and last.text[0].islower()
    }
    heads = {word for word, count in Counter(last for _, last in endings).items() if count > 1}
    found = []
    for number, (sentence, places) in enumerate(zip(sentences, spans, strict=True)):
        previous: tuple[int, Candidate] | None = None
        for start, end in places:
            end -= sentence.tokens[end - 1].key in heads
            if start == end or (start and _is_head(sentence.tokens, start, previous)):
                continue
            candidate = replace(_candidate(sentence, start, end, lexicon), sentence=number)
            if previous and re.fullmatch(r"n?,?[|V]d?", symbols(sentence.tokens[previous[0] : start])):
                candidate = replace(candidate, frames=candidate.frames + previous[1].frames)  # tea or milk
            found.append(candidate)
            previous = end, candidate
    return found


def _is_head(tokens: list[Token], start: int, previous: tuple[int, Candidate] | None) -> bool:
    """An unknown word straight after an item is its noun or its verb."""
    is_plain = tokens[start].role is Role.UNKNOWN and tokens[start].text[0].islower()
    return is_plain and previous is not None and start - previous[0] == (tokens[start - 1].role is Role.POSSESSIVE)


def _spans(sentence: Scanned, proper: set[str], lexicon: Lexicon) -> Iterator[tuple[int, int]]:
    """A run of capitalised words, a word of the vocabulary, a quantity, or a run of unknown words."""

    def sort(at: int, token: Token) -> str:
        is_name = is_capitalised(token, lexicon) or token.text in proper
        is_subject = not at and token.role in "nv" and symbols(sentence.tokens[1:2]) in ("v", "s")
        if lexicon.tagged(token.key, "title") or token.role is Role.MENTION:
            return " "
        if lexicon.tagged(token.key, "member"):
            return "W" if is_name else "m"
        if (is_name and token.role not in "di,;&") or (
            is_subject and not lexicon.anchor_first and not lexicon.capital_nouns and not lexicon.words[token.key].tags
        ):
            return "P"
        if token.role is Role.AMOUNT and token.value.measure not in ("", "step", "ordinal"):
            return " " if re.match(r"[nu]?[RAB]", symbols(sentence.tokens[at + 1 : at + 3])) else "#"
        is_noun = lexicon.tagged(token.key, "weak") and symbols(sentence.tokens[max(at - 3, 0) : at]).endswith(
            ("dnu", "du")
        )
        return "u" if is_noun or (token.role is Role.UNKNOWN and token.text[0].isalpha()) else " "

    sorts = "".join(sort(at, token) for at, token in enumerate(sentence.tokens))
    pattern = r"[PW]{2,}|P|[Wm#]|u" if lexicon.anchor_first else r"[PW]{2,}|P|[W#]|m(?![mu]u)|m?u{1,3}"
    return (found.span() for found in re.finditer(pattern, sorts))


def _candidate(sentence: Scanned, start: int, end: int, lexicon: Lexicon) -> Candidate:
    tokens, words = sentence.tokens, sentence.tokens[start:end]
    name, first = sentence.text(words), words[0]
    if first.role is Role.AMOUNT:
        number = re.match(r"\d+", name) if first.value.measure == "age" else None
        key = f"{first.value.measure} {first.value.total}"
        return Candidate(number[0] if number else name, key, (f"#{first.value.measure}",), ())
    members = lexicon.tagged(_as_meant(first, lexicon), "member") if len(words) == 1 else []
    if (
        members
        and first.role is not Role.UNKNOWN
        and (lexicon.capital_nouns or lexicon.anchor_first or (not start and "nationality" not in members))
    ):
        name = lexicon.words[first.key].spelling
    key = " ".join(_as_meant(word, lexicon) for word in words)
    verb, link = _verb(tokens, start, end, lexicon)
    head = next(
        (token for token in tokens[end : end + 1] if token.role in "nuk" and not lexicon.tagged(token.key, "member")),
        None,
    )
    framed = (lexicon.tagged(head.key, "noun") if head else []) or (
        lexicon.tagged(verb.key, "verb") if verb and not link else []
    )
    framed = [theme for theme in framed if theme != "belonging"]
    is_telling = len(framed) == 1 and (not members or framed[0] in ("drink", "smoke", "food"))
    themes = framed if is_telling else [theme for theme in members if theme in framed] or members
    frames = [f"n {head.key}"] if head else []
    if verb or link:
        frames.append(f"v {verb.key if verb else ''} {link.key if link else ''}".strip())
    if start and lexicon.tagged(tokens[start - 1].key, "title"):
        frames = ["n " + lexicon.names["name"]]
    is_proper = first.text[0].isupper() and not members
    has_article = symbols(tokens[max(start - 1, 0) : start]) == Role.ARTICLE
    is_party = not verb and not link and not has_article and (not head or head.role is Role.UNKNOWN)
    if has_article and not frames:
        frames = [BARE]
    is_person = is_party and not themes and (is_proper or (lexicon.anchor_first and _is_subject(tokens, end, lexicon)))
    key = lexicon.synonyms.get(key, [key])[0] if members else min(lexicon.bases(key, "noun"), key=len).rstrip("e")
    return Candidate(name, key, tuple(themes), () if is_person else tuple(frames), is_proper, is_person)


def _is_subject(tokens: list[Token], end: int, lexicon: Lexicon) -> bool:
    if lexicon.joined_particles:
        return any(lexicon.tagged(token.key, "subject") for token in tokens[end : end + 1])
    return bool(re.match("[vfs~T&,RXB]", symbols(tokens[end : end + 1]) or ","))


def _as_meant(word: Token, lexicon: Lexicon) -> str:
    """The word of the vocabulary that an unknown word misspells, or else the word itself."""
    if word.role is not Role.UNKNOWN or len(word.key) < 7 or not word.key.isalpha():
        return word.key
    alike = [key for key in lexicon.words if key[0] == word.key[0] and lexicon.tagged(key, "member")]
    return next(iter(get_close_matches(word.key, alike, n=1, cutoff=0.88)), word.key)


def _verb(tokens: list[Token], start: int, end: int, lexicon: Lexicon) -> tuple[Token | None, Token | None]:
    """The verb and the preposition that govern a word. A comparison governs nothing."""
    shape = symbols(tokens)

    def full(token: Token) -> Token | None:
        return None if lexicon.tagged(token.key, "auxiliary") else token

    if lexicon.joined_particles:
        follows = re.match("n?([if]{1,2})[~D]?(v)", shape[end:])
        if not follows or lexicon.tagged(tokens[end + follows.start(1)].key, "subject"):
            return None, None
        particle = tokens[end + follows.start(1)]
        return tokens[end + follows.start(2)], particle if particle.role is Role.PREPOSITION else None
    governed = re.search(r"(?:([vu])[f~EN]*(i)?|(?<![RXBOTA])(i))[dh~EN#]*$", shape[:start])
    if governed:
        link = next((tokens[governed.start(group)] for group in (2, 3) if governed[group]), None)
        verb = full(tokens[governed.start(1)]) if governed[1] else None
        is_inverted = lexicon.capital_nouns and not link and re.search(r"[RXB].*v$|^[^,]*[#mx].*v$", shape[:start])
        is_owner = (
            link
            and not verb
            and lexicon.tagged(link.key, "of")
            and shape[start - 1] != Role.ARTICLE
            and tokens[start].text[0].isupper()
        )
        if not is_inverted and not is_owner:
            return verb or (
                tokens[governed.start(1)] if governed[1] and not link and shape[start - 1] == "d" else None
            ), link
    is_passive = (passive := re.match("v~?v", shape[end:])) and not full(tokens[end]) and not lexicon.capital_nouns
    is_verb_final = lexicon.capital_nouns and re.match(r"n?v([,;]|$)", shape[end:]) and start > 1
    return (
        tokens[end + passive.end() - 1]
        if is_passive and passive
        else tokens[shape.index("v", end)]
        if is_verb_final
        else None
    ), None
