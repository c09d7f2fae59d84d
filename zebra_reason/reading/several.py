"""A text that holds several puzzles, one after another."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, pairwise

from zebra_reason.reading.layout.lines import Passage
from zebra_reason.reading.layout.pages import LINE_BREAK

_LIST = re.compile(r"([^:：.。]{1,40}?)(?: \[[^\]]*\])?[:：] ?[^,，、]{1,60}[,，、].*[^.。?？”]")
_RULE = re.compile(r"\s*([-=_*~])(?: ?\1){2,}\s*")


def first_lines(text: str, lines: Sequence[Passage], is_whole: Callable[[str], bool]) -> list[int]:
    """The number of the line at which each puzzle begins.

    Sections of one puzzle look much the same, so each must have lists of its own, or else be a puzzle that `is_whole`.
    """
    raw = LINE_BREAK.split(text)
    gaps = (raw[before.line : line.line - 1] for before, line in pairwise(lines))
    ruled = {at for at, gap in enumerate(gaps, 1) if any(map(_RULE.fullmatch, gap)) and not _is_title(lines, at - 1)}
    is_numbered = any(_is_numbered(line) for line in lines)
    spans = _renumberings(lines) if is_numbered else _relistings(lines, ruled)
    if not (starts := [_opening(lines, span, ruled) for span in spans]):
        return [1]
    headings = [{*map(_heading, lines[start:end])} - {""} for start, end in pairwise([0, *starts, len(lines)])]
    have_lists = all(len(each) > 1 for each in headings) or bool(set.intersection(*headings))
    firsts = [1, *(lines[start].line for start in starts)]
    texts = ["\n".join(raw[start - 1 : end - 1]) for start, end in pairwise([*firsts, len(raw) + 1])]
    return firsts if len({*firsts}) == len(firsts) and (have_lists or all(map(is_whole, reversed(texts)))) else [1]


def _renumberings(lines: Sequence[Passage]) -> Iterator[range]:
    """Each time that the clues are numbered afresh: the passages from after the clue before, up to the new lists."""
    clues = [at for at, line in enumerate(lines) if _is_numbered(line)]
    for last, at in pairwise(clues):
        if lines[at].label in ("1", "a", "A") and lines[at].label == lines[clues[0]].label:
            yield range(last + 1, next((x for x in range(last, at) if _heading(lines[x])), at) + 1)


def _relistings(lines: Sequence[Passage], ruled: set[int]) -> Iterator[range]:
    """The same for clues without numbers: each time that lists follow them again, after a rule or with old headings."""
    headings = set[str]()
    for last, at in pairwise(at for at, line in enumerate(lines) if _heading(line)):
        headings.add(_heading(lines[last]))
        span = range(last + 2, at + 1)
        if len(span) > 1 and (_heading(lines[at]) in headings or not ruled.isdisjoint(span)):
            headings = set()
            yield span


def _opening(lines: Sequence[Passage], span: range, ruled: set[int]) -> int:
    """A puzzle begins after a rule, at a title, or in the first paragraph after the questions of the one before."""
    asked = max((at for at in span if lines[at].text.endswith(("?", "？"))), default=0)
    paragraphs = (at for at in span if lines[at].block > lines[at - 1].block and at > asked)
    titles = (at for at in span if _is_title(lines, at))
    return next(chain((at for at in span if at in ruled), titles, paragraphs), span[-1])


def _is_numbered(line: Passage) -> bool:
    return line.label.isalnum() and not _heading(line)


def _is_title(lines: Sequence[Passage], at: int) -> bool:
    line = lines[at]
    is_bare = not line.label and line.meaning is None and not re.search(r"[.。!！?？:：]$|[=<>,，、]", line.text)
    is_apart = not at or line.block > lines[at - 1].block or lines[at - 1].text.endswith((".", "。", "?", "？"))
    return line.is_heading or (is_bare and is_apart)


def _heading(line: Passage) -> str:
    """Of a line that lists a category. Else nothing."""
    found = _LIST.fullmatch(line.text) if len(line.text) < 2_000 and line.meaning is None else None
    return found[1].casefold() if found else ""
