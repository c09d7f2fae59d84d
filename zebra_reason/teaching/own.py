"""A teacher's own categories: reading their lists, and making sure that a puzzle about them reads back."""

from zebra_reason.explaining.solver import solve
from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.limits import MAX_TEXT_BYTES, Deadline, check_limit
from zebra_reason.puzzle.model import PLACES, Category
from zebra_reason.reading.categories import cast
from zebra_reason.reading.layout import passages
from zebra_reason.reading.lexicon import recognise
from zebra_reason.reading.reader import read
from zebra_reason.teaching.wording import puzzle_text
from zebra_reason.trace.model import Trace


def own_categories(text: str, deadline: Deadline) -> tuple[list[Category], str]:
    """The categories that a text lists, as any puzzle would, and the code of its language."""
    check_limit(len(text.encode(errors="replace")), MAX_TEXT_BYTES, "bytes of text")
    lexicon = recognise(text)
    found = cast(passages(text, deadline), lexicon, deadline)
    categories = [topic.category for topic in found.topics if topic.category.kind not in PLACES]
    if not categories:
        raise PuzzleError("No categories were found.", "List each on a line, as in “pet: cat, dog, fish”.")
    return categories, lexicon.code


def readable_text(trace: Trace, story: str, deadline: Deadline) -> str:
    """The puzzle's text. An item may be any word, even "left" or "not", so where a sentence does not read back as
    it was meant, its notation goes under it."""
    puzzle = trace.puzzle
    everything = [clue.id for clue in puzzle.clues]
    spelled_out: list[str] = []
    while True:
        text = puzzle_text(puzzle, story, spelled_out)
        again = solve(read(text, time_limit=deadline.remaining), time_limit=deadline.remaining)
        deadline.check()
        if (again.solution, again.grade, again.puzzle.set_aside) == (trace.solution, trace.grade, ()):
            return text
        if spelled_out == everything:
            raise PuzzleError("A puzzle with these items would not read back.", "Give them plainer names.")
        unread = {aside.text for aside in again.puzzle.set_aside}
        missed = [clue.id for clue in puzzle.clues if clue.text in unread]
        spelled_out = everything if spelled_out or not missed else missed
