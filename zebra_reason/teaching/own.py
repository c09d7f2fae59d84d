"""A teacher's own categories: reading their lists, and making sure that a puzzle about them reads back."""

import re
from contextlib import suppress

from zebra_reason.explaining.solver import solve
from zebra_reason.languages.language import codes
from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.puzzle.limits import MAX_TEXT_BYTES, Deadline, check_limit
from zebra_reason.puzzle.model import PLACES, Category, Kind
from zebra_reason.reading.categories.lists import listed
from zebra_reason.reading.categories.topics import topic
from zebra_reason.reading.layout.passages import Passage, passages
from zebra_reason.reading.reader import read
from zebra_reason.reading.tokens.lexicon import Lexicon, lexicon, recognise
from zebra_reason.teaching.wording import puzzle_text
from zebra_reason.trace.model import Trace

_HEADING = re.compile(r"[:：](?!\d\d\b)")
_HEADED_LINE = re.compile(r"[:：].*[,，、;]")
_ADVICE = "Give each category a line, as in “pet: cat, dog, fish”."


def own_categories(text: str, deadline: Deadline) -> tuple[list[Category], str]:
    """The categories that a text lists, as any puzzle would, and the code of its language."""
    check_limit(len(text.encode(errors="replace")), MAX_TEXT_BYTES, "bytes of text")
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
    categories = []
    for group in _each_list(lines):  # One at a time, since the reader wants a puzzle's lists equally long.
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


def readable_text(trace: Trace, story: str, deadline: Deadline) -> str:
    """The puzzle's text. An item may be any word, even "left" or "not", so where a sentence does not read back as
    it was meant, its notation goes under it."""
    puzzle = trace.puzzle
    first = _read_back(puzzle_text(puzzle, story), deadline)
    unread = {aside.text for aside in first.puzzle.set_aside} if first else set()
    for spelled_out in ([clue.id for clue in puzzle.clues if clue.text in unread], [clue.id for clue in puzzle.clues]):
        again = _read_back(text := puzzle_text(puzzle, story, spelled_out), deadline)
        if again and (again.solution, again.grade, again.puzzle.set_aside) == (trace.solution, trace.grade, ()):
            return text
    raise PuzzleError("A puzzle with these items would not read back.", "Give them plainer names.")


def _read_back(text: str, deadline: Deadline) -> Trace | None:
    try:
        return solve(read(text, time_limit=deadline.remaining), time_limit=deadline.remaining)
    except PuzzleError:
        return None
    finally:
        deadline.check()
