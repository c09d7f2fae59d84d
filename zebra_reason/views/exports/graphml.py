"""The deduction graph as GraphML, which Gephi, yEd, Cytoscape and networkx open."""

from zebra_reason.trace.graph import deduction_graph
from zebra_reason.trace.whole import Trace
from zebra_reason.views.outline import parts
from zebra_reason.views.printable import printable
from zebra_reason.views.summary import Summary


def graphml(trace: Trace) -> str:
    import networkx

    graph, summary = deduction_graph(trace), Summary(trace)
    graph.graph.update(name=printable(summary.title), verdict=printable(" ".join([summary.status, *summary.caveats])))
    for part in parts(trace):
        for step in part.steps:
            del graph.nodes[step.id]["step"]
            graph.nodes[step.id].update(
                label=str(step.id), kind=step.kind.value, technique=printable(step.technique), depth=step.depth,
                clues=printable(" ".join(step.clues)), text=printable(step.text), chapter=printable(part.heading),
                key_step=step.id == trace.key_step,
            )  # fmt: skip
    return "\n".join(['<?xml version="1.0" encoding="utf-8"?>', *networkx.generate_graphml(graph), ""])
