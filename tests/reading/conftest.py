import pytest

from tests.puzzles import cell_text
from zebra_reason.constraints.search import solutions
from zebra_reason.notation.parsing import Notation
from zebra_reason.puzzle.forms import all_of
from zebra_reason.puzzle.logic import Operation
from zebra_reason.puzzle.model import Clue, Puzzle
from zebra_reason.reading.reader import read


@pytest.fixture(scope="session")
def means():
    """Whether a sentence, read as the one clue of a setting, allows just the solutions that the notation does."""

    def check(setting, sentence, notation, *, every_clue=False):
        puzzle = read(f"{setting}\n1. {sentence}")
        assert puzzle.set_aside == ()
        logic = all_of(clue.logic for clue in puzzle.clues) if every_clue else puzzle.clue("1").logic
        differs = Operation("!=", (logic, Notation(puzzle.categories).clue(notation)))
        return not any(solutions(Puzzle(puzzle.categories, (Clue("1", "", differs),), statements=puzzle.statements), 1))

    return check


@pytest.fixture(scope="session")
def solution():
    """The one solution of a text, each row as a line."""

    def solve(text):
        puzzle = read(text)
        assert puzzle.set_aside == ()
        (table,) = solutions(puzzle, 2)
        return [" | ".join(map(cell_text, row)) for row in table]

    return solve
