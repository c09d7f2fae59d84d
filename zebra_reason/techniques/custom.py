"""Techniques from a user's own code, in terms of items and marks."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from zebra_reason.constraints.search import Search
from zebra_reason.engine.board import Board
from zebra_reason.engine.deduction import Deduction, Technique
from zebra_reason.engine.facts import Candidates, Stalled
from zebra_reason.engine.rules import Rule
from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.puzzle.marks import Item, Mark
from zebra_reason.trace.model import Grade


@dataclass(frozen=True)
class Finding:
    """`marks` follow from the `premises` and from the `clues` with these ids. `reason` is a clause that says why."""

    marks: Sequence[Mark]
    reason: str
    premises: Sequence[Mark] = ()
    clues: Sequence[str] = ()


class Position:
    """The grid as it stands. `mark in position` tells whether a tick or a cross is known."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self.puzzle = board.network.puzzle

    def __contains__(self, mark: Mark) -> bool:
        return self._board.stands(self._board.network.pairing(mark))

    def candidates(self, item: Item, category: str) -> list[Item]:
        """The items of a category that may still go with this one."""
        return [other for other in self.puzzle.category(category).members if Mark(item, other, False) not in self]


def technique(name: str, grade: Grade | str) -> Callable[[Callable[[Position], Iterable[Finding]]], Technique]:
    """Make a technique for `solve(puzzle, techniques=[…])` of a function from a position to its findings.

    It is tried before the built-in techniques of its grade. A finding that does not follow raises `PuzzleError`.
    """
    grade = Grade(grade)
    trigger = Stalled() if grade is Grade.EXPERT else Candidates()

    def declare(find: Callable[[Position], Iterable[Finding]]) -> Technique:
        @Rule(trigger, salience=100)
        def look(board: Board) -> Iterator[Deduction]:
            if find not in board.memo:  # One change can wake the rule many times.
                board.memo[find] = True
                position = Position(board)
                for finding in find(position):
                    if not all(mark in position for mark in finding.marks):
                        yield _checked(board, name, finding)

        return Technique(name, grade, (look,))

    return declare


def _checked(board: Board, name: str, finding: Finding) -> Deduction:
    network = board.network
    marks, premises = [*map(network.pairing, finding.marks)], [*map(network.pairing, finding.premises)]
    constraints = [constraint for constraint in network.constraints if constraint.clue in finding.clues]
    if any(mark.a.category == mark.b.category for mark in (*finding.marks, *finding.premises)):
        fault = "has a mark within one category"
    elif not all(map(board.stands, premises)):
        fault = "cites a premise that does not stand"
    elif any(Search(network, constraints, network.deadline, [*premises, (a, b, not x)]).first() for a, b, x in marks):
        fault = "does not follow from what it cites"
    else:
        return Deduction(marks, constraints, premises, details={"reason": finding.reason})
    raise PuzzleError(f"A finding of {excerpt(name)} {fault}: {excerpt(finding.reason)}.", "Mend the technique.")
