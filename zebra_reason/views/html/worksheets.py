"""Puzzles to print: the pupils' pages, and then the answer key."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rich.cells import cell_len

from zebra_reason.languages.language import language
from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.model import Clue
from zebra_reason.puzzle.spelling import Spelling
from zebra_reason.reading.layout.sentences import is_notation
from zebra_reason.reading.tokens.lexicon import lexicon
from zebra_reason.trace.model import Trace
from zebra_reason.views.html.rendering import longest_name, render
from zebra_reason.views.summary import Summary
from zebra_reason.wording.voice import Voice

_WIDEST_STAIRCASE = 42  # More boxes across a page would be too small for a pencil.
_LETTERS_ACROSS = 90


def worksheets(traces: Sequence[Trace], *, show_grade: bool = False) -> str:
    """One self-contained HTML file: each puzzle with its empty grid, then each one's solution and explanation.

    The key has the grade, and with `show_grade` so has the pupil's copy.
    """
    if not traces:
        raise PuzzleError("There is no puzzle to put on a worksheet.")
    code = traces[0].language
    titles = [Summary(trace).title for trace in traces]
    if len(traces) > 1:
        titles = [language(code).say("exports.sheet.numbered", number=n, title=x) for n, x in enumerate(titles, 1)]
    sheets = list(map(_Sheet, traces, titles))
    return render("worksheets.html", code, sheets=sheets, pages=len(sheets), show_grade=show_grade)


@dataclass(frozen=True)
class _Sheet:
    trace: Trace
    title: str

    @property
    def clues(self) -> list[Clue]:
        """A pupil gets words for a clue that was typed in the notation."""
        puzzle, code = self.trace.puzzle, self.trace.language
        voice, spelling = Voice(puzzle, code), Spelling(puzzle)
        return [
            replace(clue, text=voice.sentence(clue.logic))
            if is_notation(clue.text, lexicon(code)) or clue.text == spelling.logic(clue.logic)
            else clue
            for clue in puzzle.clues
        ]

    @property
    def asides(self) -> list[str]:
        """What the reader could not use is still a part of the puzzle."""
        puzzle = self.trace.puzzle
        return [aside.text for aside in puzzle.set_aside if all(aside.text not in clue.text for clue in puzzle.clues)]

    @property
    def has_staircase(self) -> bool:
        """Otherwise the puzzle gets an empty table."""
        puzzle = self.trace.puzzle
        return not puzzle.has_places and puzzle.size * (len(puzzle.categories) - 1) <= _WIDEST_STAIRCASE

    @property
    def is_turned(self) -> bool:
        """Whether its table is too wide for the page the usual way round, and narrower the other way."""
        puzzle = self.trace.puzzle
        down = sum(2 + max(map(cell_len, (category.name, *category.listed))) for category in puzzle.categories)
        across = (puzzle.size + 1) * (2 + longest_name(puzzle))
        usual, other = (across, down) if puzzle.has_places else (down, across)
        return usual > max(other, _LETTERS_ACROSS)
