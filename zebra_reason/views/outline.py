"""What the views say of each step and each chapter, beside its sentences."""

from collections.abc import Sequence
from dataclasses import dataclass

from zebra_reason.languages.language import language
from zebra_reason.trace.graph import deduction_graph
from zebra_reason.trace.grid import Grid
from zebra_reason.trace.model import Step, StepKind, Table, Trace
from zebra_reason.wording.voice import technique_title


@dataclass(frozen=True)
class Entry:
    """A step, the name of what it does, and the ids of the earlier steps that it rests on."""

    step: Step
    technique: str
    sources: list[int]
    is_key: bool


@dataclass(frozen=True)
class Part:
    """A chapter. A document shows the `table` after it, if it has one. Steps without chapters have no `heading`."""

    heading: str
    summary: str
    steps: Sequence[Step]
    table: Table | None = None


def outline(trace: Trace) -> list[Entry]:
    graph, words = deduction_graph(trace), language(trace.language)
    return [
        Entry(
            step,
            technique_title(step.technique, trace.language)
            if step.kind is StepKind.DEDUCE
            else words.say(f"exports.kind.{step.kind}"),
            sorted(graph.predecessors(step.id)),
            step.id == trace.key_step,
        )
        for step in trace.steps
    ]


def parts(trace: Trace) -> list[Part]:
    """The main chapters are the key step's, and each that brings another quarter of the table. The last needs none."""
    if not trace.has_chapters:
        return [Part("", "", trace.steps)] if trace.steps else []
    found, grid, steps = [], Grid(trace.puzzle), iter(trace.steps)
    whole, shown = trace.puzzle.size * (len(trace.puzzle.categories) - 1), 0
    for number, chapter in enumerate(trace.chapters, 1):
        own = [next(steps) for _ in chapter.steps]
        for step in own:
            grid.apply(step)
        table = grid.table()
        news = sum(cell is not None for row in table for cell in row[1:]) - shown
        is_main = news > 0 and (trace.key_step in chapter.steps or news >= whole / 4) and table != trace.solution
        shown += news * is_main
        heading = language(trace.language).say("chapters.heading", number=number, title=chapter.title)
        found.append(Part(heading, chapter.summary, own, table if is_main else None))
    return found


def has_findings(table: Table) -> bool:
    """Whether any cell is filled, beside those that name the rows."""
    return any(cell is not None for row in table for cell in row[1:])
