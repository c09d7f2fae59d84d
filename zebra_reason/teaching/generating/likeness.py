"""Telling whether two puzzles are the same under other names."""

import networkx

from zebra_reason.constraints.network import Network
from zebra_reason.constraints.ways import by_cells, by_slots
from zebra_reason.puzzle.categories import Kind
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.model import Puzzle

_ROUNDS = 10


def pattern_of(puzzle: Puzzle) -> str:
    """The same whatever the words, the order of the clues, and the order of the lists that have none of their own.

    It is a hash of the graph of what the clues allow. Two different puzzles seldom share one, which only costs a try.
    """
    network = Network(puzzle, Deadline())
    graph: networkx.Graph[object] = networkx.Graph()
    for number, item in enumerate(network.items):
        category = puzzle.category(item.category) if number in network.listed else None
        is_fixed = category and (category.values or category.kind is Kind.ROLE)
        graph.add_node(number, label=f"{network.index_of[number]}." if is_fixed else "item")
        graph.add_node(item.category, label="list")
        graph.add_edge(number, item.category)
    for part in network.constraints:
        graph.add_node(part, label="clue")
        for at, way in enumerate(part.alternatives or by_cells(network, part) or by_slots(network, part.logic)):
            graph.add_node((part, at), label="way")
            graph.add_edge(part, (part, at))
            for a, b, together in way:
                graph.add_node(mark := (min(a, b), max(a, b), together), label=str(together))
                graph.add_edges_from([(mark, (part, at)), (mark, a), (mark, b)])
    return str(networkx.weisfeiler_lehman_graph_hash(graph, node_attr="label", iterations=_ROUNDS))
