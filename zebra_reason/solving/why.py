"""The steps behind one fact."""

from dataclasses import dataclass, replace

from zebra_reason.constraints.search import solutions
from zebra_reason.languages.language import language
from zebra_reason.puzzle.limits import DEFAULT_TIME_LIMIT, Deadline
from zebra_reason.puzzle.marks import Mark
from zebra_reason.reading.marks.statements import Marks
from zebra_reason.solving.solver import Solver
from zebra_reason.solving.verdict import answers
from zebra_reason.techniques.catalogue import CATALOGUE
from zebra_reason.trace.graph import steps_behind
from zebra_reason.trace.grid import Grid
from zebra_reason.trace.model import Status, Step, hardest
from zebra_reason.trace.whole import Trace
from zebra_reason.wording.voice import Voice


@dataclass(frozen=True)
class Why:
    """`holds` is `None` where the clues do not settle the mark. `trace` is an excerpt, and `verdict` a sentence."""

    holds: bool | None
    verdict: str
    trace: Trace


def why(trace: Trace, mark: Mark | str, *, time_limit: float = DEFAULT_TIME_LIMIT) -> Why:
    """The steps that lead to a mark, such as `"Brit = red"`, or to its opposite.

    They keep their numbers in the trace. If the trace never needed the mark, the puzzle is solved again for it.
    """
    mark = Marks(trace.puzzle).one(mark) if isinstance(mark, str) else mark
    deadline, grid = Deadline(time_limit), Grid.after(trace.puzzle, trace.steps)
    if trace.status is not Status.CONTRADICTORY and mark not in grid and mark.opposite not in grid:
        trace = Solver(trace.puzzle, deadline, trace.language, asked=[(mark.a, mark.b)]).trace(in_chapters=False)
        grid = Grid.after(trace.puzzle, trace.steps)
    holds: bool | None = None
    steps: tuple[Step, ...] = ()
    if trace.status is Status.CONTRADICTORY:
        outcome = "contradictory"
    elif last := grid.origin(mark) or grid.origin(mark.opposite):
        holds, steps = mark in grid, steps_behind(trace, last)
        outcome = "holds" if holds else "fails"
    else:
        outcome = "out_of_time" if not deadline.remaining else "unsettled" if trace.puzzle.may_be_misread else "open"
        if trace.puzzle.is_unsure and outcome == "unsettled" and not any(solutions(trace.puzzle, 1, deadline)):
            outcome = "misread"
    voice = Voice(trace.puzzle, trace.language)
    clauses = {"mark": voice.mark(mark), "opposite": voice.mark(mark.opposite)}
    return Why(holds, language(trace.language).say(f"outcome.why.{outcome}", **clauses), _excerpt(trace, steps))


def _excerpt(trace: Trace, steps: tuple[Step, ...]) -> Trace:
    grid, used = Grid.after(trace.puzzle, steps), {step.technique for step in steps}
    grade = hardest(technique.grade for technique in CATALOGUE if technique.name in used)
    return replace(
        trace, status=Status.EXCERPT, grade=grade, steps=steps, solution=grid.table(), answers=answers(grid,
        language(trace.language)),
        examples=(), clash=(), error="", chapters=(), key_step=None,
    )  # fmt: skip
