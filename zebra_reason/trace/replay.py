"""Going through some steps, and holding each against only the clues and premises that it cites."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.marks import Mark
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.puzzle.tables import Table, is_full, marks_in
from zebra_reason.trace.grid import Grid
from zebra_reason.trace.model import Step, StepKind
from zebra_reason.trace.possibility import Possibilities


@dataclass(frozen=True)
class Flaw:
    """Why a trace is no proof. `step` is the id of the first step that fails, or `None` if every step holds."""

    cause: str
    step: int | None = None

    def __str__(self) -> str:
        return self.cause if self.step is None else f"Step {self.step} does not follow: {self.cause}"


class Replay:
    """Each method yields causes lazily, so the costly checks run only if the cheap ones pass."""

    def __init__(self, puzzle: Puzzle, deadline: Deadline, earlier: Iterable[Step] = ()) -> None:
        self.grid, self.allow = Grid.after(puzzle, earlier), Possibilities(puzzle, deadline).allow
        self.clues = [clue.id for clue in puzzle.cited]
        self.in_conflict = False

    def flaw_in(self, steps: Iterable[Step]) -> Flaw | None:
        for step in steps:
            if cause := next(self._faults_in(step, self.in_conflict), None):
                return Flaw(cause, step.id)
            self.grid.apply(step)
            self.in_conflict = step.kind is StepKind.CONFLICT
        return (
            Flaw(f"The steps end inside the guess of step {self.grid.guesses[-1].id}.") if self.grid.guesses else None
        )

    def is_a_solution(self, table: Table, *marks: Mark) -> bool:
        puzzle = self.grid.puzzle
        is_whole = is_full(table) and tuple(row[0] for row in table) == puzzle.rows.items
        return is_whole and self.allow(self.clues, [*marks_in(puzzle, table), *marks])

    def _faults_in(self, step: Step, after_conflict: bool) -> Iterator[str]:
        depth = len(self.grid.guesses) + (step.kind is StepKind.ASSUME) - (step.kind is StepKind.BACKTRACK)
        if after_conflict != (step.kind is StepKind.BACKTRACK):
            yield "only a backtrack can come after a conflict." if after_conflict else "no conflict comes before it."
        if step.kind is StepKind.BACKTRACK:
            if not self.grid.guesses:
                yield "there is no guess to take back."
            elif [mark.key for mark in step.marks] != [(proved := self.grid.guesses[-1].marks[0].opposite).key]:
                yield f"it must mark the opposite of the guess, {quoted(proved)}."
        elif step.kind is StepKind.ASSUME:
            if len(step.marks) != 1:
                yield "a guess must be one mark."
        else:
            yield from self._faults_in_reasoning(step)
        if step.depth != depth:
            yield f"its depth is {step.depth}, and should be {depth}."
        if not step.text.strip() or not step.technique:
            yield "it lacks its sentence or its technique."

    def _faults_in_reasoning(self, step: Step) -> Iterator[str]:
        if bool(step.marks) != (step.kind is StepKind.DEDUCE):
            yield "a conflict makes no marks." if step.marks else "it makes no mark."
        for premise in step.premises:
            if premise not in self.grid:
                yield f"it cites {quoted(premise)}, which does not stand at that point."
        for mark in step.marks:
            if self.allow(step.clues, [*step.premises, mark.opposite]):
                yield f"it marks {quoted(mark)}, but its clues and premises allow {quoted(mark.opposite)}."
        if not step.marks and self.allow(step.clues, step.premises):
            yield "it claims a conflict, but its clues and premises can all hold."


def quoted(mark: Mark) -> str:
    return f"“{mark}”"
