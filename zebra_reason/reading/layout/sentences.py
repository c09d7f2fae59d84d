"""Where one sentence ends and the next begins."""

import re
from collections.abc import Iterable
from dataclasses import replace

from zebra_reason.puzzle.limits import check_limit
from zebra_reason.reading.layout.lines import Passage
from zebra_reason.reading.layout.passages import MOST_LINES
from zebra_reason.reading.tokens import Lexicon, W

_STOP = re.compile(r"""[.!?]{1,9}["'”’)]{0,3}\s+|[。！？；]{1,9}[”」）]{0,3}|(?<=[다요까])[.?](?=\w)""")
_HEADING = re.compile(r"\w+(?: \w+)? ?:(?!\d\d\b)")
_MEMBERSHIP = r"\S (?:not )?in [(\[][^()]*[)\]]+[.;]?$|' (?:not )?in \('"
_OPERATOR = re.compile(rf"[=<>≠≤≥]|\*\*|^\W*(?:not\W+)*[\w.]+\(.*\)\W*$|^[(\[]{{3}}|{_MEMBERSHIP}")


def looks_like_notation(text: str, lexicon: Lexicon) -> bool:
    """It has an operator, and outside its quotes none of the words that a sentence is made of.

    This keeps a line whole while the items are unknown, and makes a slip in it an error. What parses is notation.
    """
    if not _OPERATOR.search(text):
        return False
    bare = re.sub(r"""'[^']*'|"[^"]*"|#.*|\w+\(|\b(?:and|or|not|in)\b""", "", text[:2_000])
    everyday = sum(word in lexicon.common for word in re.findall(r"[a-zäöüß]+|\w", bare))
    return everyday < (3 if re.search("[=!<>]=", bare) else 1) or not re.search(r"\w \w", bare)


def sentences(passage: Passage, lexicon: Lexicon, names: Iterable[str] = ()) -> list[Passage]:
    """A full stop inside one of the names, as in "P.M. Peel", ends no sentence."""
    text = passage.text
    if passage.meaning is not None or looks_like_notation(text, lexicon):
        return [passage]
    named = (found for name in names for found in re.finditer(re.escape(name), text))
    inside = {at for found in named for at in range(found.start(), found.end() - 1)}
    cuts, stops = [0], list(_STOP.finditer(text))
    check_limit(len(stops), MOST_LINES, "sentences")
    for stop in stops:
        is_glossed = passage.label and text[stop.end() :].startswith("(") and text.endswith((")", ")."))
        if stop.start() not in inside and not is_glossed and not _goes_on(text, stop, lexicon, names):
            cuts.append(stop.end())
    parts = (text[start:end].strip() for start, end in zip(cuts, [*cuts[1:], None], strict=True))
    return [replace(passage, text=part) for part in parts if re.search(r"\w", part)]


def _goes_on(text: str, stop: re.Match[str], lexicon: Lexicon, names: Iterable[str]) -> bool:
    """Whether the stop only ends an abbreviation or a quotation."""
    before, after = text[max(stop.start() - 40, 0) : stop.end()].rstrip(), text[stop.end() : stop.end() + 30]
    word, following = re.search(r"\w*[.!?]$", before), re.match(r"\w*", after)
    assert following
    if after[:1].islower() and stop[0][0] in ".!?":  # Among capitals, only a plain opening word or a heading shows it.
        last = word[0][:-1].casefold() if word and len(stop[0].strip()) == 1 else ""
        opens = text[:500].islower() or lexicon.role(following[0]) in (W.ARTICLE, W.WHO, W.PRONOUN, W.NUMBER)
        ends = (len(last) > 2 and opens) or (last and _HEADING.match(after))
        return not ends or bool(lexicon.tagged(last, W.ABBREVIATION))
    if stop[0].strip() != ".":
        return False
    assert word
    entry = lexicon.words.get(lexicon.key(following[0])) if following[0] else None
    begins_sentence = bool(entry and entry.role not in (W.NOUN, W.VERB, W.CALENDAR, W.KIN))
    if lexicon.ordinal_sign == "." and re.fullmatch(r"\d{1,2}\.", word[0]):
        return bool(entry and not begins_sentence)
    is_short = lexicon.tagged(lexicon.key(word[0][:-1]), W.ABBREVIATION) or any(map(before.endswith, names))
    is_short = is_short or bool(re.search(r"(?<![\d ]\d )\b[A-Z]\.[A-Z]\.$", before))
    return bool(is_short) and not begins_sentence
