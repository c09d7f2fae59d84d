"""Puzzles to print: a page for each, and then the answer key."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from rich.cells import cell_len

from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.trace.model import Trace
from zebra_reason.views.html.rendering import render

# Lengths are in millimetres. What both A4 and US Letter can hold inside the margins:
_WIDTH, _HEIGHT = 186, 250
_FONT_SIZES = (4.4, 4.1, 3.8, 3.5, 3.2, 3.0, 2.8)
_LETTER, _LINE = 0.56, 1.35  # In font sizes. The letter is a wide font's, so that the text fits in any.
_LEAST_BOX, _GOOD_BOX, _LARGEST_BOX = 3.8, 6.0, 10.0
_LEAST_ROW, _GOOD_ROW, _LARGEST_ROW = 6.5, 12.0, 22.0


@dataclass(frozen=True)
class Layout:
    """`cell` is the side of a box of the staircase grid or, where there is none, the height of a row of the table."""

    font: float
    columns: int
    has_staircase: bool
    cell: float


def worksheets(traces: Sequence[Trace]) -> str:
    """One self-contained HTML file: a page a puzzle with its empty grid, then each one's solution and explanation."""
    if not traces:
        raise PuzzleError("There is no puzzle to put on a worksheet.")
    sheets = [(trace, _layout(trace.puzzle)) for trace in traces]
    return render("worksheets.html", traces[0].language, sheets=sheets)


def _layout(puzzle: Puzzle) -> Layout:
    """The largest print that leaves the grid a good size, or else a usable one. Failing both, it gets its own page."""
    boxes = puzzle.size * (len(puzzle.categories) - 1)
    longest = max(cell_len(item) for category in puzzle.categories for item in category.items)
    has_staircase = not puzzle.has_places and boxes * _LEAST_BOX <= _WIDTH - 30
    least, good, largest = (
        (_LEAST_BOX, _GOOD_BOX, _LARGEST_BOX) if has_staircase else (_LEAST_ROW, _GOOD_ROW, _LARGEST_ROW)
    )

    def fitted(font: float, columns: int, height: float) -> Layout:
        if has_staircase:
            names = font * (_LETTER * min(longest, 18) + 2.5)
            cell = (min(_WIDTH, height) - names) / boxes
        else:
            cell = (height - 2 * font) / (len(puzzle.categories) - 1 if puzzle.has_places else puzzle.size)
        return Layout(font, columns, has_staircase, math.floor(10 * min(cell, largest)) / 10)

    layouts = [
        fitted(font, columns, _HEIGHT - _text_height(puzzle, font, columns))
        for font in _FONT_SIZES
        for columns in (1, 2)
    ]
    roomy = (layout for layout in layouts if layout.cell >= good and layout.font >= 3.5)
    usable = (layout for layout in layouts if layout.cell >= least)
    return next(roomy, None) or next(usable, None) or fitted(3.5, 2, _HEIGHT)


def _text_height(puzzle: Puzzle, font: float, columns: int) -> float:
    """An estimate that errs on the long side, since nothing can be measured before the page is printed."""

    def lines(text: str, width: float) -> int:
        return math.ceil(cell_len(text) * _LETTER * font / width)

    column = (_WIDTH - 8 * (columns - 1)) / columns - 2.5 * font
    clues = sum(lines(clue.text, column) + 0.2 for clue in puzzle.clues) / columns + columns - 1
    lists = sum(lines(", ".join((category.name, *category.items)), _WIDTH) for category in puzzle.categories)
    questions = sum(lines(question.text, _WIDTH - 50) + 0.6 for question in puzzle.questions)
    notes = sum(lines(note, _WIDTH) for note in (*puzzle.notes, *(aside.text for aside in puzzle.set_aside)))
    return 20 + font * _LINE * (clues + lists + questions + notes + 3.5)
