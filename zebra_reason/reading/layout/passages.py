"""From lines as people type and paste them to passages: whole clues, paragraphs and lists, each with its label."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from zebra_reason.puzzle.limits import Deadline, check_limit

MOST_LINES = 50_000
LINE_BREAK = re.compile(r"\r\n|[\n\r\u2028\x85]")
BULLET = "•"
"""The label of a passage that is marked but not numbered."""
OTHERWISE_HEADED = re.compile(
    r"([^\W\d][\w'’]{0,24}(?: [\w'’]{1,24}){0,3})"
    r"(?:(?: [-–=→] | ?(?:—{1,2}|--|->) ?)((?:[^,，、:：=<>—–]{1,40}[,，、]){2,40}[^,，、:：=<>—–]{1,60})"
    r"|(?: \(|（|(?<=[^\x00-\xff])\()((?:[^,，、()（）']{1,40}[,，、]){2,40}[^,，、()（）]{1,60})[)）][.。]?)"
)
"""A list whose heading has no colon: "Pets - cat, dog, fish" or "Pets (cat, dog, fish)"."""

_INVISIBLE = re.compile("\x1b\\[[0-9;]{0,20}m|[\u00ad\u200b-\u200f\u2060\ufeff]")
_EMPHASIS = re.compile(
    r"(?<![\w*)])(\*{1,3}|__)(?=[^\s*_])([^*\n]{1,300}?)(?<=\S)\1(?![A-Za-z0-9*(])|`([^`\n]{1,300})`"
)
_HEADING = re.compile(r"#{1,6}(\s+|$)")
_RULE = re.compile(r"[-=_*~`+|: ]{3,}|```\w*")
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
_LOOSE_LABEL = re.compile(r"(?P<number>\d{1,4})(?:[.．,，]\s*|\s*)(?![\s=<>!%*+-])|(?P<letter>[A-Za-z])\.\s")
_BEFORE_INLINE_LABEL = re.compile(
    r"(?<=[.!?;:])[\"”]?\s+|(?<=[^\W\d][.!?])(?=\d{1,4}[.)] )|(?<=[。！？；：])\s*|(?=[①-⒛])|\s(?=\(\w{1,2}\)\s)"
)
_ENDS_SENTENCE = re.compile(r"[.!?。！？:：][\"'”’)）]*$")
_DANGLES = re.compile(r" (?:the|an?|of|to|and|or|nor|than|with|neither|either|und|oder|noch|als|von|dem|der)$")
_SIGN = re.compile(r"[=<>≠≤≥]|\w\(.*\)$")


@dataclass(frozen=True)
class Passage:
    """`block` counts the blank lines before it. `meaning` is what a `=>` line under it says."""

    text: str
    line: int
    label: str = ""
    block: int = 0
    meaning: str | None = None
    is_heading: bool = False
    indent: int = 0


def passages(text: str, deadline: Deadline) -> list[Passage]:
    check_limit(sum(map(text.count, "\n•")), MOST_LINES, "lines")
    found: list[Passage] = []
    for _, block in groupby(_labelled(list(_lines(text, deadline))), key=lambda line: line.block):
        for passage in _unwrapped(list(block)):
            deadline.check()
            if passage.text.startswith("=>") and found:
                found[-1] = replace(found[-1], meaning=passage.text[2:].strip(), is_heading=False)
            else:
                found.append(passage)
    return [part for passage in found for part in _run_together(passage, deadline)]


def _lines(text: str, deadline: Deadline) -> Iterator[Passage]:
    block = 0
    for number, raw in enumerate(LINE_BREAK.split(unicodedata.normalize("NFC", text)), 1):
        deadline.check()
        raw = _as_table_row(_INVISIBLE.sub("", raw)).expandtabs(4)
        line = " ".join(raw.split()).removeprefix("> ")
        if not line or line == ">" or _RULE.fullmatch(line):
            block += 1
        elif line.startswith("//"):
            continue
        elif heading := _HEADING.match(line):
            yield Passage(_plain(line[heading.end() :]), number, block=block, is_heading=True)
        else:
            indent = len(raw) - len(raw.lstrip())
            yield Passage(line if line.startswith("=>") else _plain(line), number, block=block, indent=indent)


def _as_table_row(line: str) -> str:
    """A row pasted from a spreadsheet has tabs, and Markdown may leave out the outer bars."""
    cells = (
        re.split(r"\s*\t\s*| \| |(?<=[^,\s])  +", line.strip())
        if len(line) < 1_000 and not re.search("[:：=<>]\\D", line)
        else []
    )
    is_row = len(cells) > 2 and all(len(cell.split()) < 5 and not _ENDS_SENTENCE.search(cell) for cell in cells)
    return f"| {' | '.join(cells)} |" if is_row and not line.lstrip().startswith(("|", "//")) else line


def _plain(line: str) -> str:
    """Without Markdown's emphasis."""
    return _EMPHASIS.sub(lambda found: found[2] or found[3], line)


def _labelled(lines: list[Passage]) -> Iterator[Passage]:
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


def _unwrapped(block: list[Passage]) -> Iterator[Passage]:
    width = max(len(line.text) for line in block)
    stops = sum(bool(re.search(r"[.!?。！？](\s|$)|。", line.text)) for line in block)
    is_prose = width >= 35 and stops >= len(block) / 3 and bool(_ENDS_SENTENCE.search(block[-1].text))
    run, labels = [block[0]], sum(bool(line.label) for line in block)
    for line in block[1:]:
        if not _continues(run[0], run[-1], line, width if is_prose else None, stops > labels / 2):
            yield _joined(run)
            run = []
        run.append(line)
    yield _joined(run)


def _continues(first: Passage, before: Passage, line: Passage, width: int | None, has_stops: bool) -> bool:
    """`width` is that at which the block was wrapped, if it looks like prose."""
    if line.label or line.is_heading or before.is_heading or "=>" in (line.text[:2], before.text[:2]):
        return False
    if before.text.endswith((",", "，", "、")):
        return not re.match(r"[^,，、]{1,40}[:：]", line.text)
    if first.label and line.indent > first.indent and not before.text.endswith((":", "：")):
        return not re.match(r"[^,，、.]{1,40}[:：]\s", line.text)
    if _ENDS_SENTENCE.search(before.text) or _SIGN.search(before.text) or _SIGN.search(line.text):
        return False
    if (
        re.match(r"[^,，、.]{1,60}[:：](?!\d)", before.text)
        and "," in before.text
        and not re.search(r"[a-z]{2}\. ", before.text)
    ):
        return False  # A list is complete without a full stop.
    if line.text.startswith("|") or OTHERWISE_HEADED.fullmatch(before.text) or OTHERWISE_HEADED.fullmatch(line.text):
        return False
    if _DANGLES.search(before.text) or (first.label.isalnum() and has_stops and not re.search("[?？:：]", line.text)):
        return True  # Where the other clues end in a full stop, one that does not is unfinished.
    if line.text[0].islower() or line.text[0] == "(":
        return first.text[0].isupper() and " " in before.text and not re.match(r"[\w -]{1,25}:.*,", line.text)
    return width is not None and len(before.text) + len(line.text.split()[0]) >= 0.8 * width and " " in before.text


def _joined(run: list[Passage]) -> Passage:
    return run[0] if len(run) == 1 else replace(run[0], text=" ".join(line.text for line in run))


def _run_together(passage: Passage, deadline: Deadline) -> Iterator[Passage]:
    """Split `… 1. This. 2. That.` at labels that follow on from each other."""
    cuts: list[tuple[int, re.Match[str]]] = []
    last = passage.label.removeprefix(BULLET)
    for gap in () if passage.meaning is not None else _BEFORE_INLINE_LABEL.finditer(passage.text):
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
        texts = re.split(r"\s[•●▪]\s", passage.text[start:end])
        is_list = re.search(r"[:：] ?\w", texts[0]) and all(len(text.split()) < 3 for text in texts[1:])
        for index, text in enumerate([", ".join(texts)] if is_list else texts):
            if text.strip():
                yield replace(passage, text=text.strip(), label=BULLET if index else label)
