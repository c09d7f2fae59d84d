"""What the exported formats say of each step beside its sentence."""

from dataclasses import dataclass

from zebra_reason.languages.language import language
from zebra_reason.trace.graph import deduction_graph
from zebra_reason.trace.model import Step, StepKind, Table, Trace
from zebra_reason.wording.voice import technique_title


@dataclass(frozen=True)
class Entry:
    """A step, the name of what it does, and the ids of the earlier steps that it rests on."""

    step: Step
    technique: str
    sources: list[int]


def outline(trace: Trace) -> list[Entry]:
    graph, words = deduction_graph(trace), language(trace.language)
    return [
        Entry(
            step,
            technique_title(step.technique, trace.language)
            if step.kind is StepKind.DEDUCE
            else words.say(f"exports.kind.{step.kind}"),
            sorted(graph.predecessors(step.id)),
        )
        for step in trace.steps
    ]


def has_findings(table: Table) -> bool:
    """Whether any cell is filled, beside those that name the rows."""
    return any(cell is not None for row in table for cell in row[1:])
