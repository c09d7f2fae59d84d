"""The clues that a learner's marks break."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from zebra_reason.constraints.network import Network
from zebra_reason.constraints.search import is_possible
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.logic import truths
from zebra_reason.puzzle.marks import Mark
from zebra_reason.puzzle.model import Puzzle


def broken_clues(puzzle: Puzzle, marks: Sequence[Mark], deadline: Deadline) -> Iterator[str]:
    """The id of each clue that, taken alone with the statements that it speaks of, cannot hold with these marks.

    Marks that clash anyway break none.
    """
    network = Network(puzzle, deadline)
    made = list(map(network.pairing, marks))
    if is_possible(network, [], made):
        for id, constraints in groupby(network.constraints, key=lambda constraint: constraint.clue):
            said = {truth.id for truth in truths(puzzle.clue(id).logic)} - {id}
            if not is_possible(
                network, [*constraints, *(x for x in network.meanings.values() if x.clue in said)], made
            ):
                yield id
