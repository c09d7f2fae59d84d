"""A `[frame]` line in a file that `read` printed, whose `=>` lines were written under the old frame."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.reading.layout.declarations import Declarations
from zebra_reason.reading.layout.lines import Passage
from zebra_reason.reading.model import Reading


def flipped(
    lines: list[Passage], declared: Declarations, read: Callable[[list[Passage], Declarations], Reading]
) -> Reading:
    """A meaning that is what its sentence says under either frame is read afresh. Any other is the user's."""
    as_written = read(lines, declared)
    told = {(clue.text, str(clue.logic)) for clue in as_written.puzzle.clues}

    def without_meanings(texts: set[str]) -> list[Passage]:
        return [replace(line, meaning=None) if line.text in texts else line for line in lines]

    if not declared.has_frames or (bare := without_meanings({text for text, _ in told})) == lines:
        return as_written
    with suppress(PuzzleError):
        clues = (x for frames in (declared, declared.with_opposite_frames()) for x in read(bare, frames).puzzle.clues)
        lines = without_meanings({clue.text for clue in clues if (clue.text, str(clue.logic)) in told})
    return read(lines, declared)
