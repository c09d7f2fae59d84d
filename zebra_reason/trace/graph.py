"""The deduction graph: an edge runs from a step to each later step that rests on it."""

from typing import TYPE_CHECKING

from zebra_reason.trace.grid import Grid
from zebra_reason.trace.model import Step, StepKind
from zebra_reason.trace.whole import Trace

if TYPE_CHECKING:
    import networkx


def deduction_graph(trace: Trace) -> "networkx.DiGraph[int]":
    """A networkx graph whose nodes are step ids, each with its `step`. An edge runs to a step that rests on another."""
    import networkx  # It takes longer to import than a puzzle takes to solve.

    graph: networkx.DiGraph[int] = networkx.DiGraph()
    grid, previous = Grid(trace.puzzle), None
    for step in trace.steps:
        sources = [grid.origin(premise) for premise in step.premises]
        if grid.guesses and step.kind is StepKind.BACKTRACK:
            sources += [grid.guesses[-1].id, previous]
        graph.add_node(step.id, step=step)
        graph.add_edges_from((source, step.id) for source in sources if source)
        grid.apply(step)
        previous = step.id
    return graph


def steps_behind(trace: Trace, id: int) -> tuple[Step, ...]:
    """A step, and all that it rests on."""
    import networkx

    needed = networkx.ancestors(deduction_graph(trace), id) | {id}
    return tuple(step for step in trace.steps if step.id in needed)
