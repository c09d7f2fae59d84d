"""Categories that were guessed on thin evidence must not make a sound puzzle look faulty."""

from collections.abc import Sequence
from dataclasses import replace

from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.model import Puzzle, SetAside
from zebra_reason.puzzle.search import solutions
from zebra_reason.reading.remarks import Remarks
from zebra_reason.reading.topics import Listing


def vouched_for(puzzle: Puzzle, guessed: Sequence[Listing], remarks: Remarks, deadline: Deadline) -> Puzzle:
    """One solution bears a guess out. With none or several, the guess is likelier to be at fault than the puzzle."""
    doubtful = [listing for listing in guessed if listing.is_doubtful]
    count = len(list(solutions(puzzle, 2, deadline))) if doubtful else 1
    if count == 0:
        raise PuzzleError(
            f"The categories are not listed, and the clues clash with the guess {excerpt(_line(doubtful[0]))}.",
            "List each category on a line, as in “pet: cat, dog, fish”.",
        )
    if count == 1:
        return puzzle
    doubts = (SetAside(_line(listing), remarks.say("reason.guessed")) for listing in doubtful)
    return replace(puzzle, set_aside=(*puzzle.set_aside, *doubts))


def _line(listing: Listing) -> str:
    named = listing.items[: len(listing.items) - listing.unnamed]
    return f"{listing.name}: {', '.join([*named, *'…' * bool(listing.unnamed)])}"
