"""Undoing what a printed page or a web page has done to a text, before its lines are read.

Every line keeps its number. One that is no part of the puzzle becomes `None`.
"""

import re
from collections import Counter
from itertools import pairwise

LINE_BREAK = re.compile(r"\r\n|[\n\r\v\f\u2028\u2029\x85]")
ENDS_SENTENCE = re.compile(r"[.!?。！？:：][\"'”’)）]*$")

_PAGE_NUMBER = re.compile(
    r"(?i)(?P<dash>[-–—] ?)?(?P<word>(?:page|seite|p\.|s\.|第) ?)?(?P<number>\d{1,3})"
    r"(?: ?(?:of|von|/) ?\d{1,3}| ?[页쪽])?(?(dash) ?[-–—])"
)
_PRINTED_BY_A_BROWSER = [
    re.compile(part)
    for part in (r"://|\babout:\w", r"\d[./-]\d+[./-]\d+,? \d+:\d\d", r"(?<!\S)\d+(?:/| \w+ )\d+(?!\S)")
]
"""The address, the time and the page, which a head and a foot have between them."""
_BYLINE = re.compile(r"(?:posted|published|written|veröffentlicht) (?:by|on|in|am|von) [^.]{1,120}", re.IGNORECASE)
_TAGS = re.compile(
    r"(?i)[*_#\s]*(?P<noun>tag|label|keyword|topic|related|filed under|posted in|share|schlagw|标签|关键词|태그)"
    r"\w{0,6}(?: \w{2,8})?[*_ ]*[:：](?P<items>.{1,400})"
)
_GENRE = re.compile(r"puzzle|riddle|logi[ck]|teaser|rätsel|逻辑|推理|퍼즐|논리", re.IGNORECASE)
_LIST = re.compile(r"[^,，、:：]{1,60}[:：](.*[,，、].*)")
_MOST_WORDS_IN_A_HEAD = 8

Filled = dict[int, str]
"""The lines that are not empty, by their index."""


def tidied(text: str) -> list[str | None]:
    lines = [re.sub("[\u00ad\u2010]$", "-", line) for line in LINE_BREAK.split(text)]
    if _has_wide_gaps(lines):
        lines = [re.sub(r"(?<=\S) {2,}", " ", line) for line in lines]
    filled = {at: line.strip() for at, line in enumerate(lines) if line.strip()}
    numbers = _page_numbers(filled, len(lines)) | _browser_margins(filled)
    new_pages = {at for at, found in enumerate(LINE_BREAK.findall(text), 1) if found == "\f"}
    margins = numbers | _running_heads(filled, numbers | new_pages, len(lines))
    gone = margins | _around_a_post(filled)
    body = {at: line for at, line in filled.items() if at not in gone}
    is_double_spaced = _is_double_spaced(body)
    for before, after in pairwise(body):
        gap = range(before + 1, after)
        is_turn = not (margins.isdisjoint(gap) and new_pages.isdisjoint([*gap, after]))
        goes_on = len(gap) == 1 and body[after][0].islower() and is_cut_off(body[before], body[after])
        if goes_on or (is_turn and not ENDS_SENTENCE.search(body[before][-9:])):  # A page or a column ended there.
            gone.update(gap)
        elif is_double_spaced:
            gone.update(gap[:1])
    return [None if at in gone else line for at, line in enumerate(lines)]


def is_furniture(line: str) -> bool:
    """Whether it has the look of a page number, or of what a blog puts around a post."""
    return any(pattern.fullmatch(line) for pattern in (_PAGE_NUMBER, _BYLINE, _TAGS))


def is_cut_off(line: str, following: str) -> bool:
    """Whether a sentence or a list plainly goes on in the next line."""
    if line.endswith((",", "、")):
        return True
    is_lower = following[:1].islower() and not re.search("[:=<>]", following)
    is_last_words = following.count(" ") < 2 and following.endswith((".", "?"))
    is_cut = len(line) > 20 and line[-1].isalnum() and ((is_lower and not line.islower()) or is_last_words)
    return is_cut or (line.endswith("-") and is_lower)


def _has_wide_gaps(lines: list[str]) -> bool:
    """Whether even sentences have several spaces between their words, so that those do not part a table's cells."""
    gaps = [gap for line in lines if ENDS_SENTENCE.search(line[-9:].rstrip()) for gap in re.findall(" +", line.strip())]
    return sum(len(gap) > 1 for gap in gaps) > len(gaps) / 3


def _page_numbers(filled: Filled, end: int) -> set[int]:
    """A bare number is one if it stands apart and the numbers count up."""
    numbers = {at: found for at, line in filled.items() if len(line) < 30 and (found := _PAGE_NUMBER.fullmatch(line))}
    counts_up = all(int(b["number"]) == int(a["number"]) + 1 for a, b in pairwise(numbers.values()))
    order = [-1, *filled, end]
    runs = zip(order, order[1:], order[2:], strict=False)
    apart = {at for a, at, b in runs if (b - a > 2 or b == end) and numbers.keys().isdisjoint((a, b))}
    return {at for at, found in numbers.items() if found["word"] or found["dash"] or (counts_up and at in apart)}


def _browser_margins(filled: Filled) -> set[int]:
    has = {at: {x for x in _PRINTED_BY_A_BROWSER if len(line) < 300 and x.search(line)} for at, line in filled.items()}
    pairs = (pair for pair in pairwise(filled) if all(has[at] for at in pair))
    return {at for a, b in pairs if len(has[a] | has[b]) == len(_PRINTED_BY_A_BROWSER) for at in (a, b)}


def _running_heads(filled: Filled, turns: set[int], end: int) -> set[int]:
    """Short lines that are no sentences, and that recur where most pages turn."""
    counts = Counter(filled.values())
    short = {at: line for at, line in filled.items() if counts[line] > 1 and line.count(" ") < _MOST_WORDS_IN_A_HEAD}
    recurring = {at for at, line in short.items() if not ENDS_SENTENCE.search(line[-9:]) and not _LIST.match(line)}
    heads: set[int] = set()
    for order in (range(end), reversed(range(end))):
        is_at_a_turn = False
        for at in order:
            is_at_a_turn = at in turns or (is_at_a_turn and (at in recurring or at not in filled))
            if is_at_a_turn and at in recurring:
                heads.add(at)
    found, pages = Counter(map(filled.get, heads)), sum(turns.isdisjoint(range(at - 3, at)) for at in turns)
    return {at for at in heads if found[filled[at]] >= pages / 2}


def _around_a_post(filled: Filled) -> set[int]:
    """A puzzle may be about tags or labels too. Then it speaks of them, or lists them beside as many other items."""
    tagged = {at: found for at, line in filled.items() if (found := _TAGS.fullmatch(line))}
    rest = {at: line for at, line in filled.items() if at not in tagged}
    words = {word.removesuffix("s") for line in rest.values() for word in re.findall(r"\w+", line.casefold())}
    sizes = {at: _size(found[1]) for at, line in rest.items() if len(line) < 2_000 and (found := _LIST.fullmatch(line))}
    order, gone = [-1, *filled, -1], {at for at, line in rest.items() if _BYLINE.fullmatch(line)}
    for before, at, after in zip(order, order[1:], order[2:], strict=False):
        if (found := tagged.get(at)) and found["noun"].casefold() not in words:
            is_among_lists = _size(found["items"]) in (sizes.get(before), sizes.get(after))
            gone |= set() if is_among_lists and not _GENRE.search(found["items"]) else {at}
    return gone


def _size(items: str) -> int:
    return len(re.split("[,，、]", items))


def _is_double_spaced(body: Filled) -> bool:
    """Whether an empty line follows each line, also within a sentence or a column of items."""
    lines = [*body.values()]
    columns = zip(lines, lines[1:], lines[2:], strict=False)
    has_column = any(a.endswith((":", "：")) and not re.search("[ ,.:].*[ ,.:]", b + c) for a, b, c in columns)
    is_spaced = sum(b == a + 1 for a, b in pairwise(body)) <= len(body) / 8
    return is_spaced and (has_column or any(is_cut_off(a, b) for a, b in pairwise(lines)))
