"""What the views say of each step and each chapter, beside its sentences."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from zebra_reason.languages.language import language
from zebra_reason.puzzle.tables import Table
from zebra_reason.trace.graph import deduction_graph
from zebra_reason.trace.grid import Grid
from zebra_reason.trace.model import Step, StepKind, Trace
from zebra_reason.wording.voice import technique_title


@dataclass(frozen=True)
class Entry:
    """A step, the name of what it does, and the ids of the earlier steps that it rests on."""

    step: Step
    technique: str
    sources: list[int]
    is_key: bool


@dataclass(frozen=True)
class Section:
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


def parts(trace: Trace) -> list[Section]:
    if not trace.has_chapters:
        return [Section("", "", trace.steps)] if trace.steps else []
    steps, say = iter(trace.steps), language(trace.language).say
    return [
        Section(say("chapters.heading", number=number, title=x.title), x.summary, [next(steps) for _ in x.steps])
        for number, x in enumerate(trace.chapters, 1)
    ]


def parts_with_tables(trace: Trace) -> Iterator[Section]:
    """For a document: after the key step's chapter, and each that brings another quarter. The last needs none."""
    grid, whole, shown = Grid(trace.puzzle), trace.puzzle.size * (len(trace.puzzle.categories) - 1), 0
    for part in parts(trace):
        for step in part.steps:
            grid.apply(step)
        table, has_key = grid.table(), any(step.id == trace.key_step for step in part.steps)
        news = sum(cell is not None for row in table for cell in row[1:]) - shown
        is_main = bool(part.heading) and news > 0 and (has_key or news >= whole / 4) and table != trace.solution
        shown += news * is_main
        yield replace(part, table=table) if is_main else part


def has_findings(table: Table) -> bool:
    """Whether any cell is filled, beside those that name the rows."""
    return any(cell is not None for row in table for cell in row[1:])
