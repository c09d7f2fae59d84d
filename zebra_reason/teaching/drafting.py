"""Choosing the clues of a new puzzle: add true ones until it can be solved, then take out all that can be spared."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import TypeAlias

from zebra_reason.engine.board import Board
from zebra_reason.engine.deduction import WHAT_IF, Technique
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.puzzle.network import ROWS
from zebra_reason.teaching.forms import Oracle, Statement
from zebra_reason.teaching.grading import Grader
from zebra_reason.teaching.recipes import recipe
from zebra_reason.techniques.catalogue import up_to

Progress: TypeAlias = Callable[[float], None]
"""Is told how far the present try has got, from 0 to 1."""

_LEAST_FORMS = 3
_CHOICES_OF_NEXT_CLUE = 4
_MOST_SETBACKS = 12


class Draft:
    """One try at a puzzle: a hidden solution, and some `statements` that are true of it."""

    def __init__(self, blank: Puzzle, random: Random, deadline: Deadline, progress: Progress = lambda _: None) -> None:
        self._blank, self._random, self._deadline, self._progress = blank, random, deadline, progress
        self._oracle, self.grader = Oracle(blank, random), Grader(blank, deadline)
        self.statements: list[Statement] = []

    def sketch(self, technique: Technique) -> None:
        """Start afresh with a few statements that may call for a technique."""
        plan, self.statements = recipe(technique), []
        draws = range(_CHOICES_OF_NEXT_CLUE if plan.is_close_knit else 1)
        for _ in range(plan.clues + self._random.randrange(3)):
            choices = [self._oracle.statement(plan.forms, plan.categories) for _ in draws]
            self.statements.append(max(choices, key=self._closeness))

    def fill(self, techniques: Sequence[Technique], mix: Mapping[str, float]) -> None:
        """Add statements until the techniques solve the puzzle."""
        # The engine is slow beside the plain loop, so it only starts once that has got the number of clues near.
        while not self.grader.narrows_down(self.statements):
            self.statements += [self._oracle.statement(mix) for _ in range(self._blank.size)]
        self._thin_out(self.grader.narrows_down)
        while WHAT_IF not in techniques:
            if not (unplaced := _unplaced(self.grader.attempt(self.statements, techniques).board)):
                return
            self.statements += self._about(unplaced, 1 + len(unplaced) // 6, mix)

    def fill_around(self, technique: Technique, mix: Mapping[str, float]) -> bool:
        """The same, but only with statements that leave the technique some work that no other can do."""
        self.sketch(technique)
        board, setbacks = self._beyond_the_others(self.statements, technique), 0
        while board and setbacks < _MOST_SETBACKS and (unplaced := _unplaced(board)):
            self._progress(1 - len(unplaced) / len(board.items))
            longer = self.statements + self._about(unplaced, 1 if setbacks else 1 + len(unplaced) // 5, mix)
            if further := self._beyond_the_others(longer, technique):
                self.statements, board, setbacks = longer, further, 0
            else:
                setbacks += 1
        return bool(board and board.is_solved)

    def trim(self, techniques: Sequence[Technique]) -> None:
        """Leave only statements that the techniques cannot do without."""
        while self._thin_out(lambda rest: self.grader.solves(rest, techniques)) and WHAT_IF not in techniques:
            pass  # A technique passes over a step that cites too much, so fewer clues can take it further.

    @property
    def is_varied(self) -> bool:
        """Whether the clues are of several forms, none of which makes up more than two thirds."""
        counts, total = Counter(statement.form for statement in self.statements), len(self.statements)
        return len(counts) >= min(_LEAST_FORMS, total - 1) and (total < 4 or 3 * max(counts.values()) <= 2 * total)

    def _closeness(self, statement: Statement) -> tuple[bool, int]:
        items, earlier = set(statement.items), [set(other.items) for other in self.statements]
        return not any(items <= other for other in earlier), len(items & set().union(*earlier))

    def _beyond_the_others(self, statements: Sequence[Statement], technique: Technique) -> Board | None:
        """The board that the technique's grade reaches, if the rest of that grade stall before it."""
        everything, withheld = up_to(technique.grade), (technique.name, *recipe(technique).rivals)
        stalled = self.grader.attempt(statements, [other for other in everything if other.name not in withheld]).board
        if stalled.is_solved:
            return None
        board = self.grader.attempt(statements, everything, stalled.made).board
        return board if any(entry.technique is technique for entry in board.log) else None

    def _about(self, items: set[Item], count: int, mix: Mapping[str, float]) -> list[Statement]:
        found: list[Statement] = []
        while len(found) < count:
            if not items.isdisjoint((statement := self._oracle.statement(mix)).items):
                found.append(statement)
        return found

    def _thin_out(self, suffice: Callable[[list[Statement]], bool]) -> bool:
        """Shuffle the statements, and drop each that the rest can do without. True if there was one."""
        before = self.statements = self._random.sample(self.statements, len(self.statements))
        for done, statement in enumerate(before):
            self._deadline.check()
            self._progress(done / len(before))
            if suffice(rest := [other for other in self.statements if other is not statement]):
                self.statements = rest
        return len(self.statements) < len(before)


def _unplaced(board: Board) -> set[Item]:
    return {board.network.items[item] for item in board.items if board.ticks[item][ROWS] is None}
