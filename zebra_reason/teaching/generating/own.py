"""A teacher's plain lists, as themes."""

import re
from contextlib import suppress

from zebra_reason.languages.language import codes, language
from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.puzzle.limits import Deadline, check_limit, check_text_size
from zebra_reason.puzzle.model import PLACES, Category, Kind
from zebra_reason.reading.categories.lists import listed
from zebra_reason.reading.categories.topics import topic
from zebra_reason.reading.layout.lines import Passage
from zebra_reason.reading.layout.passages import passages
from zebra_reason.reading.reader import read
from zebra_reason.reading.tokens.lexicon import Lexicon, lexicon, recognise
from zebra_reason.teaching.generating.theme_file import is_theme_file
from zebra_reason.teaching.generating.themes import Theme, theme_of

_HEADING = re.compile(r"(?<!\d)[:：]|[:：](?!\d\d\b)")  # Any colon but that of a time.
_HEADED_LINE = re.compile(r"[:：].*[,，、;]")
_SENTENCE = re.compile(r"^[^:：]{10,}[.。]$")
MOST_LISTS = 200
_ADVICE = "Give each category a line, as in “pet: cat, dog, fish”."


def themes_from_lists(text: str, code: str | None, deadline: Deadline) -> list[Theme]:
    """Best first: with a list of numbers or dates for its scale, if there is one, and with a row of houses."""
    categories, own_code = _own_categories(text, deadline)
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


def _own_categories(text: str, deadline: Deadline) -> tuple[list[Category], str]:
    """The categories that a text lists, as any puzzle would, and the code of its language."""
    check_text_size(text)
    lines, likeliest = passages(text, deadline), recognise(text).code
    readings = {likeliest: _categories(lines, lexicon(likeliest), deadline)}
    for code in codes():
        with suppress(PuzzleError):  # To another language's reader the same lines may not be lists at all.
            readings.setdefault(code, _categories(lines, lexicon(code), deadline))
    # Bare lists have none of the everyday words that give a language away, so it is the one that knows most of them.
    code = max(readings, key=lambda code: sum(x.kind is not Kind.OTHER and not x.values for x in readings[code]))
    if not readings[code]:
        raise PuzzleError("No categories were found.", _ADVICE)
    return readings[code], code


def _categories(lines: list[Passage], words: Lexicon, deadline: Deadline) -> list[Category]:
    categories, groups = [], _each_list(lines)
    check_limit(len(groups), MOST_LISTS, "lists")
    for group in groups:  # One at a time, since the reader wants a puzzle's lists equally long.
        listings, rest = listed(group, words, deadline)
        if unread := next((line for line in rest if _HEADED_LINE.search(line.text)), None):
            raise PuzzleError(f"{excerpt(unread.text)} is not a list.", _ADVICE, unread.line)
        found = (topic(listing, words).category for listing in listings)
        categories += [category for category in found if category.kind not in PLACES]
    return categories


def _each_list(lines: list[Passage]) -> list[list[Passage]]:
    groups: list[list[Passage]] = []
    for line in lines:
        if not groups or line.is_heading or _HEADING.search(line.text):
            groups.append([])
        groups[-1].append(line)
    return groups
