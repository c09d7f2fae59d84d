"""The numbers, letters and bullets that clues begin with, at the start of a line or within one."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace

from zebra_reason.puzzle.limits import Deadline
from zebra_reason.reading.layout.lines import Passage

ARTICLE = r"\b(?i:im|am|de[mnr]|das|[zv][uo]m)"
"""After one of these, German "2." is an ordinal."""
BULLET = "•"
"""The label of a passage that is marked but not numbered."""

_BULLET = re.compile(r"[-*+–—]\s+(\[[ x]\]\s+)?|[•·▪●○◦‣■□◆◇►▶→※]\s*")
_LABEL = re.compile(
    r"(?:[^\W\d]{1,9} ?)?#?(?P<worded>\d{1,4}) ?[:：](?!\d)"  # Clue 3:
    r"(?!(?: [^ ,]{1,40}(?: [^ ,]{1,40})?,){1,40} \S+(?: \S+)?$)"  # but not "Team 3: Ann, Bob, Cy"
    r"|(?:Clue|Hint|Hinweis|#) ?(?P<named>\d{1,4})(?:[.)]|(?! [a-z][^=<>]*$))(?=\s)"  # but not "#1 is a liar"
    r"|[(（\[](?P<bracketed>\d{1,4}(?:[a-z]\d*)?|[A-Za-z][b-z]?|[一二三四五六七八九十]{1,3})[)）\]][.:]?"
    r"|(?P<closed>\d{1,4}[a-z]?|[A-Za-z])[)）]"
    r"|(?P<dotted>\d{1,4}[a-z]?)(?:[.．、]\)?(?!\d)|、| [-–](?= [^\d']))"
    r"|\(?(?P<roman>I{1,3}|IV|i{1,3}|iv)(?:\)|\.(?= \w+ [a-z]))"
    r"|(?P<circled>[①-⒛❶-❿])[.、]?"
)
_LOOSE_LABEL = re.compile(
    r"(?P<number>\d{1,4})(?![.,]?\d{3}\b)(?:[.．,，]\s*|\s*(?!\d))(?![\s=<>!%*+-])|(?P<letter>[A-Za-z])\.\s"
)
_BEFORE_INLINE_LABEL = re.compile(
    r"(?<=[.!?;:])[\"”]?\s+|(?<=[^\W\d][.!?])(?=\d{1,4}[.)] )|(?<=[。！？；：])\s*|(?=[①-⒛])|\s(?=\(\w{1,2}\)\s)"
)
_AFTER_A_LIST = re.compile(r"[:：][^.。:：]{1,400}[,，、][^,，、.。:：]{1,40}?(\s)(?=1[.)、])")
_BARE_LABEL = re.compile(r"\s(?=(\d{1,4})(?:([)、])(?!\d)|\. (?!\d{1,4}\. )))")
_BEFORE_AN_ORDINAL = re.compile(rf"{ARTICLE}$")
_BEFORE_INLINE_BULLET = re.compile(r"\s[•●▪]\s|\s(?:[-*]|#{2,3})\s(?=[A-Z][^:.,]{1,80}:)")


def labelled(lines: list[Passage]) -> Iterator[Passage]:
    """A bare `3` or a `B.` could as well begin a sentence, so it is a label only as part of a run."""
    lines = list(_with_lone_labels_joined(lines))
    loose = [_LOOSE_LABEL.match(line.text) for line in lines]
    last = ""
    for index, line in enumerate(lines):
        bullet = _BULLET.match(line.text)
        text = line.text[bullet.end() :] if bullet else line.text
        marker = None if line.is_heading else _LABEL.match(text)
        if not marker and not line.is_heading and (candidate := loose[index]):
            following = (_name(other) for other in loose[index + 1 : index + 5] if other)
            name = _name(candidate)
            if name == _successor(last) or (name in ("1", "a", "A") and _successor(name) in following):
                marker = candidate
        is_dotted = marker and marker.lastgroup == "dotted"
        is_ordinal = is_dotted and index and _BEFORE_AN_ORDINAL.search(lines[index - 1].text[-5:])
        if marker and text[marker.end() :].strip() and not is_ordinal:
            last = _name(marker)
            yield replace(line, text=text[marker.end() :].strip(), label=last)
        else:
            yield replace(line, text=text, label=BULLET if bullet else "")


def _with_lone_labels_joined(lines: list[Passage]) -> Iterator[Passage]:
    """Text from a PDF may have "6." on a line of its own. After "in house", that is the end of a sentence instead."""
    label, before = "", "."
    for line in lines:
        if not label and re.fullmatch(r"\d{1,3}[.)]", line.text) and re.search(r"[.!?:。]$|[:：].*,", before[-200:]):
            label = f"{line.text} "
        else:
            yield replace(line, text=label + line.text) if label else line
            label, before = "", line.text


def _name(marker: re.Match[str]) -> str:
    name = marker[marker.lastgroup or 0]
    return str(int(unicodedata.numeric(name))) if len(name) == 1 and name.isnumeric() else name


def _successor(label: str) -> str:
    if label.isdecimal():
        return str(int(label) + 1)
    return chr(ord(label) + 1) if len(label) == 1 else ""


def run_together(passage: Passage, deadline: Deadline) -> Iterator[Passage]:
    """Split `… 1. This. 2. That.` at labels that follow on from each other."""
    cuts: list[tuple[int, re.Match[str]]] = []
    last = passage.label.removeprefix(BULLET)
    for start, end in () if passage.meaning is not None else _gaps(passage.text):
        deadline.check()
        marker = _LABEL.match(passage.text, end)
        expected = (_successor(last), "1") if last else ("1", "a", "A")
        lead = passage.text[max(start - 300, 0) : start]
        is_bracketed = lead.count("(") > lead.count(")")  # min(Ann, 1) and …
        if marker and marker.end() < len(passage.text) and _name(marker) in expected and not is_bracketed:
            cuts.append((start, marker))
            last = _name(marker)
    if len(cuts) == 1 and _name(cuts[0][1]) != _successor(passage.label):
        cuts = []
    starts = [(passage.label, 0), *((_name(marker), marker.end()) for _, marker in cuts)]
    for (label, start), stop in zip(starts, [*(cut for cut, _ in cuts), None], strict=True):
        texts = _BEFORE_INLINE_BULLET.split(passage.text[start:stop])
        is_list = re.search(r"[:：] ?\w", texts[0]) and all(len(text.split()) < 3 for text in texts[1:])
        for index, text in enumerate([", ".join(texts)] if is_list else texts):
            if text.strip():
                yield replace(passage, text=text.strip(), label=BULLET if index else label)


def _gaps(text: str) -> list[tuple[int, int]]:
    """Where a label may begin: after punctuation, after a list, or anywhere if it cannot be that of "house 1. Ann"."""
    gaps = [gap.span() for gap in _BEFORE_INLINE_LABEL.finditer(text)]
    bare = [gap for gap in _BARE_LABEL.finditer(text) if gap[2] or "==" in text[gap.end() : gap.end() + 200]]
    if len(bare) > 2:
        gaps += [gap.span() for gap in bare]
    gaps += [found.span(1) for found in _AFTER_A_LIST.finditer(text)]
    return sorted({end: (start, end) for start, end in reversed(gaps)}.values())
