"""What every view says about a trace as a whole, as plain text in the trace's language."""

from collections import Counter
from collections.abc import Collection
from typing import TypeAlias

from zebra_reason.languages.language import language
from zebra_reason.trace.model import Answer, Grade, Status, StepKind, Trace
from zebra_reason.wording.voice import technique_title

Cell: TypeAlias = tuple[int, int]
"""A row and a column of a solution's table."""


def grade_name(grade: Grade, code: str) -> str:
    return language(code).say(f"summary.grade.{grade}")


class Summary:
    def __init__(self, trace: Trace) -> None:
        self._trace, self._words = trace, language(trace.language)

    @property
    def title(self) -> str:
        return self._trace.puzzle.title or self._words.say("summary.untitled")

    def heading(self, name: str, /, **values: object) -> str:
        """`clues`, `notes`, `set_aside`, `steps`, `answers`, `clash`, or `example` with a `number`."""
        return self._words.say(f"summary.heading.{name}", **values)

    @property
    def table_heading(self) -> str:
        return self.heading("forced" if self.open_cells else "solution")

    @property
    def status(self) -> str:
        """How the puzzle came out."""
        trace, say = self._trace, self._words.say
        if trace.status is Status.CONTRADICTORY:
            if not trace.clash:
                return say("summary.status.contradictory_unnamed")
            form = {1: "_one", 2: "_pair"}.get(len(trace.clash), "")
            return say(f"summary.status.contradictory{form}", clues=self._words.join(trace.clash))
        if trace.status in (Status.SOLVED, Status.ANSWERED) and trace.puzzle.set_aside:
            return say(f"summary.status.{trace.status}_without", count=len(trace.puzzle.set_aside))
        return say(f"summary.status.{trace.status}", error=trace.error).strip()

    @property
    def closing(self) -> str:
        """The grade, the number of steps, and how often each technique was used, in order of first use."""
        trace, say = self._trace, self._words.say
        if not trace.steps:
            return say("summary.no_steps")
        counted = [step for step in trace.steps if step.kind is not StepKind.BACKTRACK]
        used = [
            say("summary.technique_count", technique=technique_title(name, trace.language), count=count)
            for name, count in Counter(step.technique for step in counted).items()
        ]
        grade = grade_name(trace.grade, trace.language)
        return say("summary.closing", grade=grade, count=len(trace.steps), techniques=self._words.join(used))

    @property
    def set_aside(self) -> list[str]:
        """Each sentence that was not used, with the reason."""
        asides = self._trace.puzzle.set_aside
        return [self._words.say("summary.set_aside", text=aside.text, reason=aside.reason) for aside in asides]

    def answer(self, answer: Answer) -> str:
        """The answer to a question, or why there is none."""
        if answer.answer is not None:
            return answer.answer
        return self._words.say("summary.unanswered" if self._trace.status is Status.AMBIGUOUS else "summary.unsettled")

    @property
    def open_cells(self) -> set[Cell]:
        return {(r, c) for r, row in enumerate(self._trace.solution) for c, cell in enumerate(row) if cell is None}

    @property
    def differing_cells(self) -> set[Cell]:
        """Where the example solutions of an ambiguous puzzle differ."""
        return {
            (r, c)
            for r, rows in enumerate(zip(*self._trace.examples, strict=True))
            for c, cells in enumerate(zip(*rows, strict=True))
            if len(set(cells)) > 1
        }

    @property
    def still_open(self) -> str:
        """A sentence that names the open cells, or nothing."""
        return self._naming("summary.open_cells", self.open_cells)

    @property
    def differences(self) -> str:
        """A sentence that names the cells in which the examples differ, or nothing."""
        return self._naming("summary.differences", self.differing_cells)

    def _naming(self, key: str, cells: Collection[Cell]) -> str:
        puzzle, words = self._trace.puzzle, self._words
        named = [
            words.say("summary.open_cell", category=category.name, rows=words.join(rows, "plain"))
            for c, category in enumerate(puzzle.categories)
            if (rows := [name for r, name in enumerate(puzzle.rows.items) if (r, c) in cells])
        ]
        return words.say(key, cells=words.join(named)) if named else ""
