"""The items of one list: their separators, their quotes, and the exact form in which `read` prints them."""

import json
import re

from zebra_reason.puzzle.copies import numbered
from zebra_reason.puzzle.errors import PuzzleError, did_you_mean, excerpt
from zebra_reason.puzzle.limits import MAX_DIGITS, MAX_ROWS, check_limit
from zebra_reason.puzzle.logic import exact
from zebra_reason.puzzle.model import Category, Kind
from zebra_reason.reading.categories.trimming import without_remarks
from zebra_reason.reading.tokens import Lexicon, W, is_hangul, is_syllabic

QUOTED = r'"(?:[^"\\]|\\.)*"'
DECLARED = re.compile(rf"({QUOTED}|[^:]{{1,200}}?) \[([a-z-]+)(?:, ({QUOTED}))?\]: (.+)")
_DECLARED_ITEM = re.compile(
    rf"\s*({QUOTED}|[^,=]+?)\s*(?:=\s*(-?\d{{1,{MAX_DIGITS}}}(?:\.\d{{1,{MAX_DIGITS}}})?)\s*)?(?:,|$)"
)
_RANGE = re.compile(r"(\d{1,4}) ?(?:-|–|~|\.{2,3}|…|[^\W\d]{1,7}) ?(\d{1,4})")
_SPACED = re.compile(r"\w{1,4}(?: \w{1,4}){2,}")


def ways_to_split(text: str, lexicon: Lexicon) -> tuple[tuple[str, ...], ...]:
    """The items with and without a split at a last "and", which may be part of a name."""
    text = text.strip().rstrip("。;；,")
    text = text[:-1] if text.endswith(".") and not re.search(r"\b[A-Za-z]\.[A-Za-z]\.$", text) else text
    text = text[1:-1] if re.fullmatch(r"[\[({][^\[({]*[\])}]", text) else text
    if (ends := _RANGE.fullmatch(text)) and not lexicon.last_separator.search(text):
        return (tuple(map(str, range(int(ends[1]), int(ends[2]) + 1))),)
    if re.match(r"\(?[1a]\) .* \(?[2b]\) ", text):
        text = re.sub(r",? ?\(?\b\w\) ", ", ", text)[2:]
    outside = re.sub(r'"[^"]*"', "", text)
    comma = r"[，、]|,(?!\d)|(?<!\d)," if re.search(r",\D", outside) else "[,，、]"
    spaces = [" "] if is_syllabic(text) and not is_hangul(text) and _SPACED.fullmatch(text) else []
    signs = ("[;；]", comma, r"\|", " / ", "[/·／・]", *spaces)
    separator = next((sign for sign in signs if re.search(sign, outside)), comma)
    items = [item for item in re.split(rf'(?:(?<!\S)("[^"]+")(?=[,;]|$)|{separator})', text) if item and item.strip()]
    if not items:
        return ((),)
    items = without_remarks(items, lexicon)
    joints = list(lexicon.last_separator.finditer(last := items[-1].strip()))
    whole = tuple(map(bare, items))
    if not joints or last.startswith('"'):
        return (whole,)
    split = (*whole[:-1], *filter(None, map(bare, (last[: joints[0].start()], last[joints[0].end() :]))))
    return (split, whole) if joints[0].start() else (split,)


def without_articles(items: tuple[str, ...], lexicon: Lexicon) -> tuple[str, ...]:
    """A cat, an owl and a dog."""
    parts = [item.partition(" ") for item in items]
    return tuple(
        rest if rest and lexicon.role(first) == W.ARTICLE else first + gap + rest for first, gap, rest in parts
    )


def bare(item: str) -> str:
    item = item.strip().rstrip(",;")
    quoted = re.fullmatch(r"""["“„'‘「](.+)["”“'’」]""", item)
    return quoted[1] if quoted else item


def declared_category(found: re.Match[str], line: int) -> Category:
    """`price [amount, "${}"]: $5 = 5, $7 = 7`: the form in which `read` prints a category."""
    try:
        if found[2] not in list(Kind):
            raise PuzzleError(
                f"There is no kind {excerpt(found[2])}.", did_you_mean(found[2], Kind) or "Write [other]."
            )
        check_limit(len(re.sub(QUOTED, "", found[4]).split(",")), MAX_ROWS, f"items in {excerpt(found[1])}")
        entries = _DECLARED_ITEM.findall(found[4][:20_000])
        items = tuple(unquoted(name) for name, _ in entries)
        is_scale = Kind(found[2]) is not Kind.OTHER and all(
            re.fullmatch(r"-?\d{1,9}(\.\d{1,9})?", item) for item in items
        )
        numbers = [value or (item if is_scale else "") for item, (_, value) in zip(items, entries, strict=True)]
        values = tuple(map(exact, filter(None, numbers))) or None
        items, repeated = numbered(items)
        return Category(unquoted(found[1]), items, values, Kind(found[2]), unquoted(found[3] or ""), repeated)
    except PuzzleError as error:
        raise error.at(line) from None


def declared_names(text: str) -> list[str]:
    return [unquoted(name) for name, _ in _DECLARED_ITEM.findall(text[:20_000])]


def unquoted(text: str) -> str:
    try:
        return str(json.loads(text)).encode(errors="replace").decode() if re.fullmatch(QUOTED, text) else text
    except ValueError:
        raise PuzzleError(f"{excerpt(text)} has a stray backslash.", "Write two backslashes for one.") from None
