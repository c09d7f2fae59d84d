"""Undoing what a printed page or a web page has done to a text, before its lines are read.

Every line keeps its number. One that is no part of the puzzle becomes `None`.
"""

import re
from itertools import pairwise

ENDS_SENTENCE = re.compile(r"[.!?。！？:：][\"'”’)）]*$")

_PAGE_NUMBER = re.compile(
    r"(?P<dash>[-–—] ?)?(?P<word>(?:page|seite|p\.|s\.|第) ?)?(?P<number>\d{1,3})"
    r"(?: ?(?:of|von|/) ?\d{1,3}| ?[页쪽])?(?(dash) ?[-–—])",
    re.IGNORECASE,
)
_BYLINE = re.compile(
    r"(?:posted|published|written) (?:by|on|in) [^.]{1,120}|(?:veröffentlicht|gepostet) (?:am|von|in) .{1,80}",
    re.IGNORECASE,
)
_TAGS = re.compile(
    r"[*_#\s]*(?:tags?|tagged(?: with| as)?|labels?|keywords|filed under|posted in|share(?: this)?"
    r"|schlagw[öo]rte?r?|标签|关键词|태그)[*_ ]*[:：](?P<items>.{1,400})",
    re.IGNORECASE,
)
_GENRE = re.compile(r"puzzle|riddle|logi[ck]|teaser|rätsel|逻辑|推理|퍼즐|논리", re.IGNORECASE)


def tidied(lines: list[str]) -> list[str | None]:
    if _has_wide_gaps(lines):
        lines = [re.sub(r"(?<=\S) {2,}", " ", line) for line in lines]
    words = {word for line in lines if not _TAGS.fullmatch(line) for word in re.findall(r"\w+", line.casefold())}
    kept: list[str | None] = [None if _is_a_blogs(line, words) else line for line in lines]
    _drop_page_numbers(kept)
    if _is_double_spaced(kept):
        for at in range(len(kept) - 1, 0, -1):
            if kept[at] is not None and not lines[at].strip() and lines[at - 1].strip():
                kept[at] = None
    return kept


def is_furniture(line: str) -> bool:
    """Whether it has the look of a page number, or of what a blog puts around a post."""
    return any(pattern.fullmatch(line) for pattern in (_PAGE_NUMBER, _BYLINE, _TAGS))


def is_cut_off(line: str, following: str) -> bool:
    """Whether a sentence or a list plainly goes on in the next line."""
    if line.endswith((",", "、", "-")):
        return True
    is_lower = following[:1].islower() and not line.islower() and not re.search("[:=<>]", following)
    is_last_words = following.count(" ") < 2 and following.endswith((".", "?"))
    return len(line) > 20 and line[-1].isalnum() and (is_lower or is_last_words)


def _has_wide_gaps(lines: list[str]) -> bool:
    """Whether even sentences have several spaces between their words, so that those do not part a table's cells."""
    gaps = [gap for line in lines if ENDS_SENTENCE.search(line[-9:].rstrip()) for gap in re.findall(" +", line.strip())]
    return sum(len(gap) > 1 for gap in gaps) > len(gaps) / 3


def _is_a_blogs(line: str, words: set[str]) -> bool:
    """A puzzle may be about tags or labels too, but then its clues name most of them."""
    if not (tags := _TAGS.fullmatch(line)):
        return bool(_BYLINE.fullmatch(line.strip()))
    items = [re.findall(r"\w+", item.casefold()) for item in re.split("[,，、;|]", tags["items"])]
    return bool(_GENRE.search(tags["items"])) or sum(map(words.issuperset, items)) < len(items) / 2


def _drop_page_numbers(lines: list[str | None]) -> None:
    """A bare number is one if it stands apart and the numbers count up. Where it cuts a sentence, so do its gaps."""
    filled = {at: line.strip() for at, line in enumerate(lines) if line and line.strip()}
    numbers = {at: found for at, line in filled.items() if len(line) < 30 and (found := _PAGE_NUMBER.fullmatch(line))}
    counts_up = all(int(b["number"]) == int(a["number"]) + 1 for a, b in pairwise(numbers.values()))
    order = [-1, *filled, len(lines)]
    for before, at, after in zip(order, order[1:], order[2:], strict=False):
        if at not in numbers:
            continue
        stands_apart = (after - before > 2 or after == len(lines)) and numbers.keys().isdisjoint((before, after))
        if numbers[at]["word"] or numbers[at]["dash"] or (counts_up and stands_apart):
            is_cut = before in filled and not ENDS_SENTENCE.search(filled[before][-9:])
            for index in range(before + 1, after) if is_cut else [at]:
                lines[index] = None


def _is_double_spaced(lines: list[str | None]) -> bool:
    """Whether an empty line follows each line, also in the middle of a sentence."""
    texts = [line.strip() for line in lines if line is not None]
    filled = [line for line in texts if line]
    is_spaced = sum(bool(a and b) for a, b in pairwise(texts)) <= len(filled) / 8
    return is_spaced and any(is_cut_off(a, b) for a, b in pairwise(filled))
