"""Cutting a line of reasoning at "so", "because" and "suppose", and putting each reason before what it supports."""

import re
from collections.abc import Collection, Iterator
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from zebra_reason.languages.language import language

_CITED = "\ue000"
"""Stands where a citation stood."""
_LABEL = re.compile(r"^\s*(?:[-*•>│|]+\s*|(?:[^\W\d]{4,7} )?\d{1,3}[.)]\s+|(?i:step|schritt) \d+:\s*)")
_QUOTE = re.compile(r'"([^"]+)"|[“„]([^“”]+)[”“]|‘([^‘’]+)’|「([^」]+)」')
_RANGE = re.compile(r"(?<!\d)(\d\d?)(?:[-–]| (?:to|bis) (?=\d+\)))(\d\d?)(?!\d)")
_COMMA = re.compile(r"(?<!\d)[,，]|[,，:](?! ?\d)")
_SENTENCE = re.compile(
    rf"(?:[^.;；:：]*[:：][^.。]*?[;；](?! ?if))?.+?(?:[.!?;](?:\s*{_CITED})?(?=\s\D|\s*$)|[。！？；]|$)"
)
"""A semicolon after a colon only parts the entries of a list."""


class Opener(StrEnum):
    """The word with which a move begins, by its sense. Each names a pattern in `work.toml`."""

    REFUTE = "refute"
    WORKS = "works"
    OTHER_CASE = "other_case"
    ANY_CASE = "any_case"
    SUPPOSE = "suppose"
    IF = "if"
    BECAUSE = "because"
    SO = "so"
    OTHERWISE = "otherwise"
    THEN = "then"
    BUT = "but"
    NONE = ""


class Clause(NamedTuple):
    """One that `is_cited` has a citation of its own, and not only that at the end of its line."""

    lead: Opener
    text: str
    is_reason: bool = False
    is_cited: bool = False
    is_first: bool = False
    """Whether it is the first of its sentence to be judged."""
    supports: str = ""
    """The words before its "because", to which its "he" refers."""


@cache
def pattern(code: str, key: str) -> re.Pattern[str]:
    return re.compile(language(code).entry(f"work.reading.{key}"), re.IGNORECASE)


def citations(line: str, code: str, ids: Collection[str]) -> tuple[str, list[str]]:
    """The line with a mark for each citation, and the ids that they name."""
    known, cited = {id.casefold(): id for id in ids}, list[str]()

    def taken(found: re.Match[str]) -> str:
        labels = re.findall(r"\d+[a-z]?\b|\d+|\b[a-z]\b", next(filter(None, found.groups())).casefold())
        is_called_a_clue = found.lastindex == 1
        cited.extend(known.get(x, x) for x in labels if x in known or (is_called_a_clue and x.isdecimal()))
        return f" {_CITED} "

    def spelled_out(found: re.Match[str]) -> str:
        is_cited = any(x.end() == found.end(1) for x in pattern(code, "citation").finditer(line[: found.end(1)]))
        return ", ".join(map(str, range(int(found[1]), int(found[2]) + 1))) * is_cited or found[0]

    line = pattern(code, "earlier").sub(" ", _LABEL.sub("", re.sub("(?<=[a-z])’(?=[a-z])", "'", line)))
    return pattern(code, "citation").sub(taken, _RANGE.sub(spelled_out, line)), [*dict.fromkeys(cited)]


def clauses(line: str, code: str, said: Collection[str]) -> list[Clause]:
    """Of a line whose citations are marked, in the order of the argument. To quote what was `said` claims nothing."""

    def unquoted(quote: re.Match[str]) -> str:
        words = quote[quote.lastindex or 0]
        is_said = any(words.strip(".。") in text and 2 * len(words) > len(text) for text in said)
        is_within = bool(re.search(r"\w", line.replace(quote[0], "")))
        return " " if is_said or (is_within and words.count(" ") > 2) else words

    line = re.sub(rf"{_CITED}[\W\s]*$", "", _QUOTE.sub(unquoted, line))
    found = []
    for sentence in _SENTENCE.findall(line):
        is_question = sentence.rstrip().endswith(("?", "？"))
        own = [*_in_order(_cut(sentence.rstrip(".!?;。！？； "), code))]
        if own and (not is_question or own[0].lead in (Opener.SUPPOSE, Opener.IF)):
            found += [own[0]._replace(is_first=True), *own[1:]]
    return found


@cache
def _leads(code: str) -> re.Pattern[str]:
    return re.compile("|".join(f"(?P<{x}>{pattern(code, x).pattern})" for x in Opener if x), re.IGNORECASE)


def _cut(sentence: str, code: str) -> list[Clause]:
    leads = [*_leads(code).finditer(sentence)]
    starts = [(Opener.NONE, 0), *((Opener(found.lastgroup or ""), found.end()) for found in leads)]
    found: list[Clause] = []
    for (lead, start), end in zip(starts, [*(x.start() for x in leads), len(sentence)], strict=True):
        text = sentence[start:end]
        if supposed := pattern(code, "trailing_if").fullmatch(text):
            found.append(_clause(Opener.IF, supposed[1]))
            lead, text = Opener.THEN, supposed[2]
        elif lead in (Opener.IF, Opener.SUPPOSE) and (parts := _COMMA.split(text, maxsplit=1))[1:]:
            found.append(_clause(lead, parts[0]))
            lead, text = Opener.THEN, parts[1]
        found.append(_clause(lead, text))
    return [x for x in found if x.text or x.lead not in (Opener.NONE, Opener.THEN, Opener.SO, Opener.BUT)]


def _clause(lead: Opener, text: str) -> Clause:
    words = " ".join(text.replace(_CITED, " ").split()).strip(" ,，:：-–—")
    return Clause(lead, words.strip("()") if words.count("(") != words.count(")") else words, is_cited=_CITED in text)


def _in_order(found: list[Clause]) -> Iterator[Clause]:
    """In "A because B, so C", B comes first. So does the B of "A if B"."""
    starts = [at for at, x in enumerate(found) if at and x.lead is Opener.BECAUSE and found[at - 1].text]
    if starts:
        at = starts[0]
        end = next((n for n in range(at, len(found)) if found[n].lead is Opener.SO), len(found))
        reasons = (x._replace(is_reason=True, supports=found[at - 1].text) for x in _in_order(found[at:end]))
        yield from (*(x._replace(is_reason=True) for x in found[: at - 1]), *reasons)
        yield found[at - 1]._replace(lead=found[at - 1].lead or Opener.SO)
        yield from _in_order(found[end:])
    elif len(found) > 1 and found[-1].lead is Opener.IF and found[-2].lead is not Opener.BECAUSE:
        yield from (*found[:-2], found[-1], found[-2]._replace(lead=Opener.THEN))
    else:
        yield from (x._replace(is_reason=at + 1 < len(found)) for at, x in enumerate(found))
