"""Choosing the clues of a new puzzle: add true ones until it can be solved, then take out all that can be spared."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import TypeAlias

from zebra_reason.constraints.numbering import ROWS
from zebra_reason.engine.board import Board
from zebra_reason.engine.deduction import WHAT_IF, Technique
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.teaching.generating.forms import Assertion, Oracle
from zebra_reason.teaching.generating.grading import Grader
from zebra_reason.teaching.generating.recipes import recipe, without

Progress: TypeAlias = Callable[[float], None]
"""Is told how far the present try has got, from 0 to 1."""

_LEAST_FORMS = 3
_CHOICES_OF_NEXT_CLUE = 4
_MOST_SETBACKS, _MOST_CLUES_AN_ITEM = 12, 3


class Sketch:
    """One try at a puzzle: a hidden solution, and some `statements` that are true of it."""

    def __init__(self, blank: Puzzle, random: Random, deadline: Deadline, progress: Progress = lambda _: None) -> None:
        self._blank, self._random, self._deadline, self._progress = blank, random, deadline, progress
        self._oracle, self.grader = Oracle(blank, random), Grader(blank, deadline)
        self.statements: list[Assertion] = []

    def outline(self, technique: Technique) -> None:
        """Start afresh with a few statements that may call for a technique. They keep to the same few items."""
        plan, self.statements = recipe(technique), []
        draws = range(_CHOICES_OF_NEXT_CLUE * (4 if plan.is_ring else 1))
        for _ in range(plan.clues + self._random.randrange(3)):
            choices = [self._oracle.statement(plan.forms, plan.categories) for _ in draws]
            self.statements.append(max(choices, key=lambda choice: self._closeness(choice, plan.is_ring)))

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
        """The same, but only with statements that leave the technique some work that the others cannot do."""
        self.outline(technique)
        board, setbacks, stride = self._beyond_the_others(self.statements, technique), 0, 2
        while board and setbacks < _MOST_SETBACKS and (unplaced := _unplaced(board)):
            self._progress(1 - len(unplaced) / len(board.items))
            longer = self.statements + self._about(unplaced, stride, mix)
            further = self._beyond_the_others(longer, technique)
            is_promising = further and len(longer) < _MOST_CLUES_AN_ITEM * len(board.items)
            setbacks = 0 if is_promising else setbacks + 1
            stride = min(2 * stride, 1 + len(unplaced) // 3) if further else max(1, stride // 2)
            if further:
                self.statements, board = longer, further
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

    def _closeness(self, statement: Assertion, is_ring: bool) -> tuple[bool, int]:
        """Whether it says something new, and how many of its items have been named before."""
        items, earlier = set(statement.items), [set(other.items) for other in self.statements]
        named = set().union(*earlier)
        if is_ring:
            subject, *options = statement.items
            return subject not in named and not any(other.issuperset(options) for other in earlier), len(items & named)
        return not any(items <= other for other in earlier), len(items & named)

    def _beyond_the_others(self, statements: Sequence[Assertion], technique: Technique) -> Board | None:
        """The board that the technique leads to, if the others stall before it."""
        others = without(technique)
        stalled = self.grader.attempt(statements, others).board
        if stalled.is_solved:
            return None
        board = self.grader.attempt(statements, (*others, technique), stalled.made).board
        return board if any(entry.technique is technique for entry in board.log) else None

    def _about(self, items: set[Item], count: int, mix: Mapping[str, float]) -> list[Assertion]:
        found: list[Assertion] = []
        while len(found) < count:
            if not items.isdisjoint((statement := self._oracle.statement(mix)).items):
                found.append(statement)
        return found

    def _thin_out(self, suffice: Callable[[list[Assertion]], bool]) -> bool:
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
