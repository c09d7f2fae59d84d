"""A teacher's plain lists, as themes."""

import re
from collections import Counter
from contextlib import suppress

from zebra_reason.languages.language import codes, language
from zebra_reason.puzzle.categories import PLACES, Category, Kind
from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.puzzle.limits import Deadline, check_limit, check_text_size
from zebra_reason.reading.categories.lists import listed
from zebra_reason.reading.categories.topics import Topic, topic
from zebra_reason.reading.layout.lines import Passage
from zebra_reason.reading.layout.passages import passages
from zebra_reason.reading.reader import read
from zebra_reason.reading.tokens.lexicon import Lexicon, lexicon, recognise
from zebra_reason.teaching.generating.parts import MOST_ROWS
from zebra_reason.teaching.generating.theme_file import is_theme_file
from zebra_reason.teaching.generating.themes import Theme, theme_of

_HEADING = re.compile(r"(?<!\d)[:：]|[:：](?!\d\d\b)")  # Any colon but that of a time.
_HEADED_LINE = re.compile(r"[:：].*[,，、;]")
_SENTENCE = re.compile(r"^[^:：]{10,}[.。]$")
MOST_LISTS = 200
_ADVICE = "Give each category a line, as in “pet: cat, dog, fish”."


def themes_from_lists(text: str, size: int | None, code: str | None, deadline: Deadline) -> list[Theme]:
    """Best first: with a list of numbers or dates for its scale, if there is one, and with a row of houses."""
    topics, own_code = _own_topics(text, deadline)
    _check_repeats(topics, size)
    categories = [each.category for each in topics]
    tables = {str(number): {"name": x.name, "items": x.items} for number, x in enumerate(categories)}
    scales = [key for key, x in zip(tables, categories, strict=True) if x.values and len({*x.values}) == len(x.items)]
    choices = [{"scale": key} for key in scales[: len(categories) > 1]]
    return [theme_of({**tables, **choice}, language(code or own_code), own_code) for choice in (*choices, {})]


def has_clues(text: str, deadline: Deadline) -> bool:
    """Whether the lists are those of a whole puzzle: it has numbered sentences, or some that read as clues."""
    if is_theme_file(text):
        return False
    if any(line.label.isalnum() and _SENTENCE.search(line.text) for line in passages(text, deadline)):
        return True
    with suppress(PuzzleError):
        return bool(read(text, time_limit=deadline.remaining).clues)
    return False


def _check_repeats(topics: list[Topic], size: int | None) -> None:
    """A new puzzle has each item once. A repeat is passed over only where that costs the puzzle no row."""
    rows = min(size or MOST_ROWS, *(len(each.category.listed) for each in topics))
    if short := next((each for each in topics if len(each.category.items) < rows), None):
        [(item, _)] = Counter(short.category.listed).most_common(1)
        raise PuzzleError(
            f"{excerpt(short.category.name)} lists {excerpt(item)} more than once, "
            f"and a new puzzle needs a different item for each of its {rows} rows.",
            "Make them differ, or leave that list out.",
        )


def _own_topics(text: str, deadline: Deadline) -> tuple[list[Topic], str]:
    """The categories that a text lists, as any puzzle would, and the code of its language."""
    check_text_size(text)
    lines, likeliest = passages(text, deadline), recognise(text).code
    readings = {likeliest: _topics(lines, lexicon(likeliest), deadline)}
    for code in codes():
        with suppress(PuzzleError):  # To another language's reader the same lines may not be lists at all.
            readings.setdefault(code, _topics(lines, lexicon(code), deadline))
    # Bare lists have none of the everyday words that give a language away, so it is the one that knows most of them.
    code = max(readings, key=lambda code: sum(_is_known(each.category) for each in readings[code]))
    if not readings[code]:
        raise PuzzleError("No categories were found.", _ADVICE)
    return readings[code], code


def _is_known(category: Category) -> bool:
    return category.kind is not Kind.OTHER and not category.values


def _topics(lines: list[Passage], words: Lexicon, deadline: Deadline) -> list[Topic]:
    topics, groups = [], _each_list(lines)
    check_limit(len(groups), MOST_LISTS, "lists")
    for group in groups:  # One at a time, since the reader wants a puzzle's lists equally long.
        listings, rest = listed(group, words, deadline)
        if unread := next((line for line in rest if _HEADED_LINE.search(line.text)), None):
            raise PuzzleError(f"{excerpt(unread.text)} is not a list.", _ADVICE, unread.line)
        found = (topic(listing, words) for listing in listings)
        topics += [each for each in found if each.category.kind not in PLACES]
    return topics


def _each_list(lines: list[Passage]) -> list[list[Passage]]:
    groups: list[list[Passage]] = []
    for line in lines:
        if not groups or line.is_heading or _HEADING.search(line.text):
            groups.append([])
        groups[-1].append(line)
    return groups
