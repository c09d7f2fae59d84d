"""Is a trace a proof of what it claims? This replays it without the engine or its techniques."""

from collections.abc import Iterator
from dataclasses import dataclass

from zebra_reason.puzzle.errors import excerpt
from zebra_reason.puzzle.limits import DEFAULT_TIME_LIMIT, Deadline
from zebra_reason.puzzle.marks import Mark
from zebra_reason.puzzle.tables import Table, is_full, marks_in
from zebra_reason.trace.grid import Grid
from zebra_reason.trace.model import Answer, Status, Step, StepKind, Trace
from zebra_reason.trace.possibility import Possibilities


@dataclass(frozen=True)
class Flaw:
    """Why a trace is no proof. `step` is the id of the first step that fails, or `None` if every step holds."""

    cause: str
    step: int | None = None

    def __str__(self) -> str:
        return self.cause if self.step is None else f"Step {self.step} does not follow: {self.cause}"


def verify(trace: Trace, *, time_limit: float = DEFAULT_TIME_LIMIT) -> Flaw | None:
    """The first flaw in a trace, or `None` if it proves what it claims.

    Each step is checked against only the clues and premises that it cites. The solution, answers, examples and
    clash are checked next. Sentences are not read. Raises `PuzzleError` if the time runs out.
    """
    replay, failed = _Replay(trace, Deadline(time_limit)), False
    for step in trace.steps:
        if cause := next(replay.faults_in(step, failed), None):
            return Flaw(cause, step.id)
        replay.grid.apply(step)
        failed = step.kind is StepKind.CONFLICT
    cause = next(replay.faults_in_ending(failed), None)
    if not cause and trace.chapters and not trace.has_chapters:
        cause = "The chapters, or their tellings, do not hold every step once, in order."
    return Flaw(cause) if cause else None


class _Replay:
    """Each method yields causes lazily, so the costly checks run only if the cheap ones pass."""

    def __init__(self, trace: Trace, deadline: Deadline) -> None:
        self.grid = Grid(trace.puzzle)
        self._trace, self._allow = trace, Possibilities(trace.puzzle, deadline).allow
        self._clues = [clue.id for clue in trace.puzzle.cited]

    def faults_in(self, step: Step, after_conflict: bool) -> Iterator[str]:
        depth = len(self.grid.guesses) + (step.kind is StepKind.ASSUME) - (step.kind is StepKind.BACKTRACK)
        if after_conflict != (step.kind is StepKind.BACKTRACK):
            yield "only a backtrack can come after a conflict." if after_conflict else "no conflict comes before it."
        if step.kind is StepKind.BACKTRACK:
            if not self.grid.guesses:
                yield "there is no guess to take back."
            elif [mark.key for mark in step.marks] != [(proved := self.grid.guesses[-1].marks[0].opposite).key]:
                yield f"it must mark the opposite of the guess, {_typed(proved)}."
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
                yield f"it cites {_typed(premise)}, which does not stand at that point."
        for mark in step.marks:
            if self._allow(step.clues, [*step.premises, mark.opposite]):
                yield f"it marks {_typed(mark)}, but its clues and premises allow {_typed(mark.opposite)}."
        if not step.marks and self._allow(step.clues, step.premises):
            yield "it claims a conflict, but its clues and premises can all hold."

    def faults_in_ending(self, in_conflict: bool) -> Iterator[str]:
        status = self._trace.status
        if self.grid.guesses:
            yield f"The steps end inside the guess of step {self.grid.guesses[-1].id}."
        if in_conflict != (status is Status.CONTRADICTORY):
            yield f"The trace is called {status}, but its steps {'end' if in_conflict else 'do not end'} in a conflict."
        if status in (Status.AMBIGUOUS, Status.CONTRADICTORY) and self._trace.puzzle.is_unsure:
            yield f"The trace is called {status}, but its reading is in doubt, so it is incomplete."
        if in_conflict:
            yield from self._faults_in_clash()
            return
        yield from self._faults_in_solution()
        for answer in self._trace.answers:
            yield from self._faults_in_answer(answer)
        if status is Status.ANSWERED and {answer.answer is None for answer in self._trace.answers} != {False}:
            yield "The trace is called answered, but a question is open or there is none."
        if status is Status.AMBIGUOUS:
            yield from self._faults_in_examples()
        # The solution's cells follow from the clues, so adding them changes nothing but the speed.
        elif status is not Status.INCOMPLETE and not self._allow(self._clues, self._marks(self._trace.solution)):
            yield f"The trace is called {status}, but its clues cannot all hold."

    def _faults_in_clash(self) -> Iterator[str]:
        clash = list(dict.fromkeys(self._trace.clash))
        if self._allow(clash):
            yield "The clues that are named as clashing can all hold."
        for spare in clash:
            if not self._allow(id for id in clash if id != spare):
                yield f"Clue {excerpt(spare)} is named as clashing, but the others clash without it."

    def _faults_in_solution(self) -> Iterator[str]:
        trace = self._trace
        if not self._is_in_order(trace.solution):
            yield "The solution's rows are not in the order of the first category."
        for mark in self._marks(trace.solution):
            if mark not in self.grid:
                yield f"The solution has {_typed(mark)}, which no step establishes."
        if trace.status is not Status.EXCERPT and is_full(trace.solution) != (trace.status is Status.SOLVED):
            cells = "every cell is filled" if is_full(trace.solution) else "a cell is open"
            yield f"The trace is called {trace.status}, but {cells}."

    def _faults_in_answer(self, answer: Answer) -> Iterator[str]:
        if answer.answer is None:
            return
        mark, subject = answer.mark, f"The answer to {excerpt(answer.question)}"
        asked = {(q.item, q.category) for q in self._trace.puzzle.questions if q.text == answer.question}
        if mark is None and any(self.grid.partners(*cell) == [] for cell in asked):
            return
        if mark is None or not mark.together or mark not in self.grid:
            yield f"{subject} rests on no tick that a step establishes."
            return
        given = {(a, b.category) for a, b in ((mark.a, mark.b), (mark.b, mark.a)) if b.name == answer.answer}
        if not given or (asked and not asked & given):
            yield f"{subject} is {excerpt(answer.answer)}, which does not follow from its mark, {_typed(mark)}."

    def _faults_in_examples(self) -> Iterator[str]:
        if self._trace.puzzle.set_aside:
            yield "The trace is called ambiguous, but a sentence was set aside, so it is incomplete."
        if len({frozenset(self._marks(table)) for table in self._trace.examples}) < 2:
            yield "The trace is called ambiguous, but does not show two different solutions."
        for number, table in enumerate(self._trace.examples, 1):
            if not (is_full(table) and self._is_in_order(table) and self._allow(self._clues, self._marks(table))):
                yield f"Example {number} is not a solution of the puzzle."

    def _is_in_order(self, table: Table) -> bool:
        return tuple(row[0] for row in table) == self._trace.puzzle.rows.items

    def _marks(self, table: Table) -> list[Mark]:
        return [*marks_in(self._trace.puzzle, table)]


def _typed(mark: Mark) -> str:
    return f"“{mark}”"
