"""What the reader only guessed must not make a sound puzzle look faulty."""

from dataclasses import replace

from zebra_reason.constraints.search import solutions
from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.reading.categories.guesses import Cast
from zebra_reason.reading.categories.topics import Listing
from zebra_reason.reading.choosing.sorting import Sorted
from zebra_reason.reading.model import Reading, doubted
from zebra_reason.reading.remarks import Remarks

_LIST_THEM = "List each category on a line, as in “pet: cat, dog, fish”."


def solution_count(puzzle: Puzzle, deadline: Deadline) -> int:
    """Two stands for any more than one."""
    return len(list(solutions(puzzle, 2, deadline)))


def with_misgivings(reading: Reading, sorted_out: Sorted, deadline: Deadline) -> Reading:
    """One solution bears out an unsure reading, but only if every sentence was used."""
    unsure = sorted_out.unsure | sorted_out.chatty
    if unsure and solution_count(reading.puzzle, deadline) == 1:
        unsure = sorted_out.unsure if reading.puzzle.set_aside else {}
    sentences = (
        doubted(s, unsure[s.wording]) if s.wording in unsure and s.chosen is not None else s for s in reading.sentences
    )
    return replace(reading, sentences=tuple(sentences))


def doubts_about(
    puzzle: Puzzle, found: Cast, sorted_out: Sorted, obstacle: str | None, remarks: Remarks, deadline: Deadline
) -> list[str]:
    """One solution bears a guess out. With none or several, the guess is likelier to be at fault than the puzzle.

    `obstacle` names a kind of puzzle that is out of reach, if the text looks like one.
    """
    for listing in found.guessed:
        named = listing.items[: -listing.unnamed] if listing.unnamed else ()
        lists = (s for s in found.sentences if not s.label and all(item in s.text for item in named))
        if len(named) > 2 and (sentence := next(lists, None)):  # So the placeholder hides an item that has a name.
            raise PuzzleError(
                f"Only a part of this list was made out: {excerpt(_line(listing))}.", _LIST_THEM, sentence.line
            )
    doubtful = [listing for listing in found.guessed if listing.is_doubtful]
    strays = [entry for entry in puzzle.set_aside if entry.reason.startswith(remarks.say("reason.too-few"))]
    misses_one = not found.has_lists and len(strays) > max(1, len(puzzle.rows.items) // 2)
    if not (found.guessed or misses_one or obstacle or puzzle.set_aside or sorted_out.unread):
        return []
    count = solution_count(puzzle, deadline)
    if misses_one and count < 2:  # The table would look complete, with a column missing.
        raise PuzzleError(f"A category seems to be missing: {excerpt(strays[0].text)} speaks of it.", _LIST_THEM)
    if obstacle and count != 1:
        return [remarks.say(f"reach.{obstacle}")]
    if count == 0 and doubtful:
        raise PuzzleError(f"The clues clash with the guessed category {excerpt(_line(doubtful[0]))}.", _LIST_THEM)
    if count == 1:
        halves = sorted(doubtful, key=lambda listing: -listing.unnamed)[:2]
        if len(halves) == 2 and sum(listing.unnamed for listing in halves) >= len(puzzle.rows.items):
            first, second = (excerpt(_line(listing)) for listing in halves)
            raise PuzzleError(f"It is not clear whether {first} and {second} are one category or two.", _LIST_THEM)
        if not puzzle.set_aside:
            return []
    guessed = doubtful or (found.guessed if puzzle.set_aside else [])
    doubts = [remarks.say("doubt.guessed", category=_line(listing)) for listing in guessed]
    doubts += [remarks.say("doubt.story", sentence=excerpt(text)) for text in sorted_out.unread[:3] if count > 1]
    is_shaky = count == 0 and bool(puzzle.set_aside)
    return doubts or ([remarks.say("doubt.shaky", count=len(puzzle.set_aside))] if is_shaky else [])


def _line(listing: Listing) -> str:
    return f"{listing.name}: {', '.join([*listing.named, *'…' * bool(listing.unnamed)])}"
