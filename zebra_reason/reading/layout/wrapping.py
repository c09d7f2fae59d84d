"""Joining the lines into which a margin has broken a word, a sentence or a list."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, zip_longest

from zebra_reason.reading.layout.labels import ARTICLE
from zebra_reason.reading.layout.lines import Passage, without_emphasis
from zebra_reason.reading.layout.pages import ENDS_SENTENCE, is_cut_off

OTHERWISE_HEADED = re.compile(
    r"([^\W\d][\w'’]{0,24}(?: [\w'’]{1,24}){0,3})"
    r"(?:(?: [-–=→] | ?(?:—{1,2}|--|->) ?)((?:[^,，、:：=<>—–]{1,40}[,，、]){2,40}[^,，、:：=<>—–]{1,60})"
    r"|(?: \(|（|(?<=[^\x00-\xff])\()((?:[^,，、()（）']{1,40}[,，、]){2,40}[^,，、()（）]{1,60})[)）][.。]?)"
)
"""A list whose heading has no colon: "Pets - cat, dog, fish" or "Pets (cat, dog, fish)"."""

_DANGLES = re.compile(r" (?:the|an?|of|to|and|or|nor|than|with|neither|either|und|oder|noch|als|von|dem|der)$")
_LISTS = re.compile(r"[^,，、.]{1,60}[:：](?!\d)")
_SHORT_FORM = re.compile(r" (?:[A-Z]|Dr|Mrs?|Ms|St|Prof|[Nn][or])\.$")
_SPLIT_WORD = re.compile(r"[^\W_]-\n[^\WA-Z]|[^\W\dA-Z]-\n\w|\w{3}-\n[A-Z]{2}")
"""Not the blood group "A-" before a new sentence."""
_ORDINAL = re.compile(rf"{ARTICLE} \d{{1,2}}\.$")
_MARGINS = range(30, 160)
_SIGN = re.compile(r"[=<>≠≤≥]|\w\(.*\)$")


class Wrapping:
    """How a text's lines were broken. It has a `margin` if one of its sentences plainly goes on in the next line."""

    def __init__(self, lines: list[Passage]) -> None:
        self._words = Counter(word for line in lines for word in re.findall(r"[\w-]+", line.text.casefold()))
        self._words.update([part for word in self._words if "-" in word for part in word.split("-")])
        width = max((line.width for line in lines), default=0)
        fulls = ((a, b) for a, b in pairwise(lines) if a.block == b.block and not b.label and _is_full(a, b, width))
        self._margin = width if width in _MARGINS and any(is_cut_off(a.text, b.text) for a, b in fulls) else None

    def undone(self, block: list[Passage]) -> Iterator[Passage]:
        width = max(len(line.text) for line in block)
        stops = sum(bool(re.search(r"[.!?。！？](\s|$)|。", line.text)) for line in block)
        is_prose = width >= 35 and stops >= len(block) / 3 and bool(ENDS_SENTENCE.search(block[-1].text))
        run, has_stops = [block[0]], stops > sum(bool(line.label) for line in block) / 2
        for line, following in zip_longest(block[1:], block[2:]):
            runs_over = self._runs_over(run, line, following)
            if not (runs_over or _continues(run[0], run[-1], line, width if is_prose else None, has_stops)):
                yield self._joined(run)
                run = []
            run.append(line)
        yield self._joined(run)

    def _runs_over(self, run: list[Passage], line: Passage, following: Passage | None) -> bool:
        """Whether the line holds what did not fit in the one before: the rest of a word, a sentence or a list."""
        before = run[-1]
        if line.label or line.is_heading or before.is_heading or {before.text[:2], line.text[:2]} & {"=>", "| "}:
            return False
        if _LISTS.match(line.text) and not _DANGLES.search(before.text):
            return False
        if _SPLIT_WORD.search(f"{before.text[-40:]}\n{line.text[:2]}") or _ORDINAL.search(before.text[-9:]):
            return True
        if ENDS_SENTENCE.search(before.text.rstrip(":：")) and not _SHORT_FORM.search(before.text):
            return False
        is_full = bool(self._margin and _is_full(before, line, self._margin))
        if not any(_LISTS.match(each.text) for each in run[-3:]) or re.search(r"\w{3}\. ", before.text):
            return is_full
        items = re.split(r"\w{3}\. ", line.text)[0].split(",")
        if is_full:
            return all(len(item.split()) < 4 for item in items)
        is_heading = following and following.label and line.text[0].isupper() and len(items) == 1  # "Clues"
        is_rest = all(len(item.split()) < 3 for item in items) and not re.search(r"[.!?。？=<>(]", line.text)
        return is_rest and "," in before.text and (not is_heading or self._words[line.text.casefold()] > 1)

    def _joined(self, run: list[Passage]) -> Passage:
        parts = [run[0].text]
        for line in run[1:]:
            head, tail = re.search(r"[\w-]*\w-$", parts[-1][-60:]), re.match(r"[\w-]+", line.text)
            if not (head and tail):
                parts.append(" ")
            elif self._is_one_word(head[0][:-1], tail[0]):
                parts[-1] = parts[-1][:-1]
            parts.append(line.text)
        return replace(run[0], text=without_emphasis("".join(parts)) if run[1:] else parts[0])

    def _is_one_word(self, head: str, tail: str) -> bool:
        """Whether a hyphen at the end of a line is the printer's, and not that of "yo-yo" or "5-year"."""
        whole = (head.rpartition("-")[2] + tail.partition("-")[0]).casefold()
        is_plain = (head + tail).isalpha() and (tail.islower() or head.isupper())
        return whole in self._words or (is_plain and f"{head}-{tail}".casefold() not in self._words)


def _is_full(line: Passage, following: Passage, width: int) -> bool:
    """Letters differ in width, so the next word need only come near the margin."""
    return line.width + len(following.text.partition(" ")[0]) >= 0.85 * width


def _continues(first: Passage, before: Passage, line: Passage, width: int | None, has_stops: bool) -> bool:
    """`width` is that at which the block was wrapped, if it looks like prose."""
    if line.label or line.is_heading or before.is_heading or "=>" in (line.text[:2], before.text[:2]):
        return False
    if before.text.endswith((",", "，", "、")):
        return not re.match(r"[^,，、]{1,40}[:：]", line.text)
    if first.label and line.indent > first.indent and not before.text.endswith((":", "：")):
        return not re.match(r"[^,，、.]{1,40}[:：]\s", line.text)
    if ENDS_SENTENCE.search(before.text) or _SIGN.search(before.text) or _SIGN.search(line.text):
        return False
    is_headed = re.match(r"[^,，、.]{1,60}[:：](?!\d)", before.text)
    if is_headed and "," in before.text and not re.search(r"[a-z]{2}\. ", before.text):
        return False  # A list is complete without a full stop.
    if line.text.startswith("|") or OTHERWISE_HEADED.fullmatch(before.text) or OTHERWISE_HEADED.fullmatch(line.text):
        return False
    if _DANGLES.search(before.text) or (first.label.isalnum() and has_stops and not re.search("[?？:：]", line.text)):
        return True  # Where the other clues end in a full stop, one that does not is unfinished.
    if line.text[0].islower() or line.text[0] == "(":
        return first.text[0].isupper() and " " in before.text and not re.match(r"[\w -]{1,25}:.*,", line.text)
    return width is not None and len(before.text) + len(line.text.split()[0]) >= 0.8 * width and " " in before.text
