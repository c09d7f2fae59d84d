"""Lines as people type and paste them, without their markup."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field

from zebra_reason.puzzle.limits import Deadline
from zebra_reason.reading.layout.pages import ENDS_SENTENCE, tidied

_INVISIBLE = re.compile("\x1b\\[[0-9;]{0,20}m|[\u00ad\u200b-\u200f\u2060\ufeff]")
_EMPHASIS = re.compile(
    r"(?<![\w*)])(\*{1,3}|__)(?=[^\s*_])([^*\n]{1,300}?)(?<=\S)\1(?![A-Za-z0-9*(])|`([^`\n]{1,300})`"
)
_HEADING = re.compile(r"#{1,6}(\s+|$)")
_TWO_CELLS = re.compile(r"^([^\W\d]{2,20}(?: [^\W\d]{1,20}){0,2}) *\t\s*(?=[^\t:：=<>]+[,，、][^\t:：=<>]+$)")
_RULE = re.compile(r"[-=_*~`+|: ]{3,}|```\w*")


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
    width: int = field(default=0, compare=False)
    """Of its first line as it was typed, with its indent and its label."""


def plain_lines(text: str, deadline: Deadline) -> Iterator[Passage]:
    block = 0
    for number, raw in enumerate(tidied(unicodedata.normalize("NFC", text)), 1):
        deadline.check()
        if raw is None:
            continue
        raw = _as_table_row(_with_commas(_INVISIBLE.sub("", raw))).expandtabs(4)
        line = " ".join(raw.split()).removeprefix("> ")
        if not line or line == ">" or _RULE.fullmatch(line):
            block += 1
        elif line.startswith("//"):
            continue
        elif heading := _HEADING.match(line):
            yield Passage(without_emphasis(line[heading.end() :]), number, block=block, is_heading=True)
        else:
            indent = len(raw) - len(raw.lstrip())
            words = line if line.startswith("=>") else without_emphasis(line)
            yield Passage(words, number, block=block, indent=indent, width=indent + len(line))


def _with_commas(line: str) -> str:
    """After a heading, items may be lined up with tabs or spaces. A tab may also stand for its colon."""
    line = _TWO_CELLS.sub(r"\1: ", line) if len(line) < 1_000 and not ENDS_SENTENCE.search(line.rstrip()) else line
    found = re.fullmatch(r"(\s*[^:：,.=<>]{1,40}[:：])\s+([^:：,，、;|=<>]+)", line) if len(line) < 1_000 else None
    items = re.split(r"\s*\t\s*|  +", found[2].strip()) if found else []
    is_list = found and items[1:] and all(len(x.split()) < 4 for x in items) and not ENDS_SENTENCE.search(items[-1])
    return f"{found[1]} {', '.join(items)}" if found and is_list else line


def _as_table_row(line: str) -> str:
    """A row pasted from a spreadsheet has tabs, and Markdown may leave out the outer bars."""
    may_be_a_row = len(line) < 1_000 and not re.search("[:：=<>]\\D", line)
    cells = re.split(r"\s*\t\s*| \| |(?<=[^,\s])  +", line.strip()) if may_be_a_row else []
    is_row = len(cells) > 2 and all(len(cell.split()) < 5 and not ENDS_SENTENCE.search(cell) for cell in cells)
    return f"| {' | '.join(cells)} |" if is_row and not line.lstrip().startswith(("|", "//")) else line


def without_emphasis(line: str) -> str:
    """Without Markdown's stars and backticks."""
    return _EMPHASIS.sub(lambda found: found[2] or found[3], line)
