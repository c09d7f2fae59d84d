"""Is a trace a proof of what it claims? This replays it without the engine or its techniques."""

from collections.abc import Iterator

from zebra_reason.puzzle.errors import excerpt
from zebra_reason.puzzle.limits import DEFAULT_TIME_LIMIT, Deadline
from zebra_reason.puzzle.marks import Mark
from zebra_reason.puzzle.tables import Table, is_full, marks_in
from zebra_reason.trace.check_working import flaw_in_working
from zebra_reason.trace.model import Answer, Status
from zebra_reason.trace.replay import Flaw, Replay, quoted
from zebra_reason.trace.whole import Trace


def verify(trace: Trace, *, time_limit: float = DEFAULT_TIME_LIMIT) -> Flaw | None:
    """The first flaw in a trace, or `None` if it proves what it claims.

    Each step is checked against only the clues and premises that it cites. The solution, answers, examples and
    clash are checked next. Sentences are not read. Raises `PuzzleError` if the time runs out.
    """
    replay = Replay(trace.puzzle, deadline := Deadline(time_limit))
    if flaw := replay.flaw_in(trace.steps):
        return flaw
    cause = next(_Ending(trace, replay).faults(), None)
    if not cause and trace.chapters and not trace.has_chapters:
        cause = "The chapters, or their tellings, do not hold every step once, in order."
    flaws = (flaw_in_working(trace, working, label, deadline) for working, label in trace.workings)
    return Flaw(cause) if cause else next(filter(None, flaws), None)


class _Ending:
    """What a trace claims once its steps have been replayed."""

    def __init__(self, trace: Trace, replay: Replay) -> None:
        self._trace, self._replay = trace, replay
        self.grid, self._allow, self._clues = replay.grid, replay.allow, replay.clues

    def faults(self) -> Iterator[str]:
        status, in_conflict = self._trace.status, self._replay.in_conflict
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
        if tuple(row[0] for row in trace.solution) != trace.puzzle.rows.items:
            yield "The solution's rows are not in the order of the first category."
        for mark in self._marks(trace.solution):
            if mark not in self.grid:
                yield f"The solution has {quoted(mark)}, which no step establishes."
        if trace.status is not Status.EXCERPT and is_full(trace.solution) != (trace.status is Status.SOLVED):
            cells = "every cell is filled" if is_full(trace.solution) else "a cell is open"
            yield f"The trace is called {trace.status}, but {cells}."

    def _faults_in_answer(self, answer: Answer) -> Iterator[str]:
        if answer.answer is None or answer.working:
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
            yield f"{subject} is {excerpt(answer.answer)}, which does not follow from its mark, {quoted(mark)}."

    def _faults_in_examples(self) -> Iterator[str]:
        if self._trace.puzzle.set_aside:
            yield "The trace is called ambiguous, but a sentence was set aside, so it is incomplete."
        if len({frozenset(self._marks(table)) for table in self._trace.examples}) < 2:
            yield "The trace is called ambiguous, but does not show two different solutions."
        for number, table in enumerate(self._trace.examples, 1):
            if not self._replay.is_a_solution(table):
                yield f"Example {number} is not a solution of the puzzle."

    def _marks(self, table: Table) -> list[Mark]:
        return [*marks_in(self._trace.puzzle, table)]
