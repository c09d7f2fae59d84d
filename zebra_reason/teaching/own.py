"""A teacher's own categories: reading their lists, and making sure that a puzzle about them reads back."""

import re

from zebra_reason.explaining.solver import solve
from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.puzzle.limits import MAX_TEXT_BYTES, Deadline, check_limit
from zebra_reason.puzzle.model import PLACES, Category
from zebra_reason.reading.layout import Passage, passages
from zebra_reason.reading.lexicon import recognise
from zebra_reason.reading.lists import listed
from zebra_reason.reading.reader import read
from zebra_reason.reading.topics import topic
from zebra_reason.teaching.wording import puzzle_text
from zebra_reason.trace.model import Trace

_HEADING = re.compile(r"[:：](?!\d\d\b)")
_HEADED_LINE = re.compile(r"[:：].*[,，、;]")
_ADVICE = "Give each category a line, as in “pet: cat, dog, fish”."


def own_categories(text: str, deadline: Deadline) -> tuple[list[Category], str]:
    """The categories that a text lists, as any puzzle would, and the code of its language."""
    check_limit(len(text.encode(errors="replace")), MAX_TEXT_BYTES, "bytes of text")
    lexicon = recognise(text)
    categories = []
    for lines in _each_list(passages(text, deadline)):  # One at a time, since a puzzle's lists must be equally long.
        listings, rest = listed(lines, lexicon, deadline)
        if unread := next((line for line in rest if _HEADED_LINE.search(line.text)), None):
            raise PuzzleError(f"{excerpt(unread.text)} is not a list.", _ADVICE, unread.line)
        found = (topic(listing, lexicon).category for listing in listings)
        categories += [category for category in found if category.kind not in PLACES]
    if not categories:
        raise PuzzleError("No categories were found.", _ADVICE)
    return categories, lexicon.code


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
