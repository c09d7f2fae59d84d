"""The numbers, letters and bullets that clues begin with, at the start of a line or within one."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace

from zebra_reason.puzzle.limits import Deadline
from zebra_reason.reading.layout.lines import Passage

BULLET = "•"
"""The label of a passage that is marked but not numbered."""

_BULLET = re.compile(r"[-*+–—]\s+(\[[ x]\]\s+)?|[•·▪●○◦‣■□◆◇►▶→※]\s*")
_LABEL = re.compile(
    r"(?:[^\W\d]{1,9} ?)?#?(?P<worded>\d{1,4}) ?[:：](?!\d)"  # Clue 3:
    r"(?!(?: [^ ,]{1,40}(?: [^ ,]{1,40})?,){1,40} \S+(?: \S+)?$)"  # but not "Team 3: Ann, Bob, Cy"
    r"|(?:Clue|Hint|Hinweis|#) ?(?P<named>\d{1,4})[.)]?(?=\s)"
    r"|[(（\[](?P<bracketed>\d{1,4}(?:[a-z]\d*)?|[A-Za-z][b-z]?|[一二三四五六七八九十]{1,3})[)）\]][.:]?"
    r"|(?P<closed>\d{1,4}[a-z]?|[A-Za-z])[)）]"
    r"|(?P<dotted>\d{1,4}[a-z]?)(?:[.．、]\)?(?!\d)|、| [-–](?= [^\d']))"
    r"|(?P<circled>[①-⒛❶-❿])[.、]?"
)
_LOOSE_LABEL = re.compile(
    r"(?P<number>\d{1,4})(?![.,]?\d{3}\b)(?:[.．,，]\s*|\s*(?!\d))(?![\s=<>!%*+-])|(?P<letter>[A-Za-z])\.\s"
)
_BEFORE_INLINE_LABEL = re.compile(
    r"(?<=[.!?;:])[\"”]?\s+|(?<=[^\W\d][.!?])(?=\d{1,4}[.)] )|(?<=[。！？；：])\s*|(?=[①-⒛])|\s(?=\(\w{1,2}\)\s)"
)
_BEFORE_ANY_LABEL = re.compile(r"\s(?=(\d{1,4})(?:[.)] (?!\d{1,4}[.)] )|、(?!\d)))")
_BEFORE_INLINE_BULLET = re.compile(r"\s[•●▪]\s|\s(?:[-*]|#{2,3})\s(?=[A-Z][^:.,]{1,80}:)")


def labelled(lines: list[Passage]) -> Iterator[Passage]:
    """A bare `3` or a `B.` could as well begin a sentence, so it is a label only as part of a run."""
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
        if marker and text[marker.end() :].strip():
            last = _name(marker)
            yield replace(line, text=text[marker.end() :].strip(), label=last)
        else:
            yield replace(line, text=text, label=BULLET if bullet else "")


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
    gaps = _BEFORE_ANY_LABEL if _is_numbered_through(passage.text) else _BEFORE_INLINE_LABEL
    for gap in () if passage.meaning is not None else gaps.finditer(passage.text):
        deadline.check()
        marker = _LABEL.match(passage.text, gap.end())
        if (
            marker
            and marker.end() < len(passage.text)
            and _name(marker) in ((_successor(last), "1") if last else ("1", "a", "A"))
        ):
            cuts.append((gap.start(), marker))
            last = _name(marker)
    if len(cuts) == 1 and _name(cuts[0][1]) != _successor(passage.label):
        cuts = []
    starts = [(passage.label, 0), *((_name(marker), marker.end()) for _, marker in cuts)]
    for (label, start), end in zip(starts, [*(cut for cut, _ in cuts), None], strict=True):
        texts = _BEFORE_INLINE_BULLET.split(passage.text[start:end])
        is_list = re.search(r"[:：] ?\w", texts[0]) and all(len(text.split()) < 3 for text in texts[1:])
        for index, text in enumerate([", ".join(texts)] if is_list else texts):
            if text.strip():
                yield replace(passage, text=text.strip(), label=BULLET if index else label)


def _is_numbered_through(text: str) -> bool:
    """With 1, 2 and 3 in turn in one line, a number is a label even where no punctuation comes before it."""
    found = iter(_BEFORE_ANY_LABEL.findall(f" {text}"))
    return all(number in found for number in "123")
