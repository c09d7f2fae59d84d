"""Making sure that the text of a new puzzle reads back as it was meant."""

from collections import deque
from dataclasses import replace

from zebra_reason.constraints.network import Network
from zebra_reason.constraints.search import is_equivalent
from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.logic import Expression, terms
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.reading.reader import read
from zebra_reason.solving.solver import Solver
from zebra_reason.teaching.generating.text import puzzle_text
from zebra_reason.trace.whole import Trace


def readable_text(trace: Trace, deadline: Deadline) -> str:
    """The plainest text that does. An item may be any word, even "left" or "not", and a phrase may be any phrase."""
    puzzle, every = trace.puzzle, [clue.id for clue in trace.puzzle.clues]
    for declared in (False, True):
        tries = deque([[], every])  # The clues to spell out. Those that are misread come before all.
        while tries:
            text = puzzle_text(puzzle, spelled_out := tries.popleft(), declared=declared)
            if (again := _read_back(text, puzzle, deadline)) is None:
                continue
            if misread := _misread(puzzle, again, deadline):
                tries.extendleft([] if spelled_out else [misread])
            elif not (again.set_aside or again.doubts):
                solved = Solver(again, deadline).trace(in_chapters=False)
                if (solved.solution, solved.grade) == (trace.solution, trace.grade):
                    return text
    deadline.check()
    raise PuzzleError("A puzzle with these items would not read back.", "Give them plainer names.")


def _read_back(text: str, meant: Puzzle, deadline: Deadline) -> Puzzle | None:
    """`None` unless it has the categories that were meant."""
    try:
        again = read(text, time_limit=deadline.remaining)
    except PuzzleError:
        return None
    finally:
        deadline.check()
    shapes = [
        ([(x.name, x.items, x.each, x.used) for x in puzzle.categories], puzzle.rows.values)
        for puzzle in (meant, again)
    ]
    return again if shapes[0] == shapes[1] and len(again.clues) <= len(meant.clues) else None


def _misread(meant: Puzzle, again: Puzzle, deadline: Deadline) -> list[str]:
    network = Network(replace(meant, clues=()), deadline)

    def is_as_meant(one: Expression, other: Expression) -> bool:
        compares_the_scale = all(term.scale in (None, meant.rows.name) for term in terms(other))
        return compares_the_scale and is_equivalent(network, one, other)

    unsure = {doubt.clue for doubt in again.doubts}
    is_alike = {x.id for x in again.statements} <= {x.id for x in meant.statements}
    sure = {x.id: x.logic for x in again.cited if is_alike and x.id not in unsure}
    return [*meant.where(x.id for x in meant.cited if x.id not in sure or not is_as_meant(x.logic, sure[x.id]))]
