"""The solutions that some constraints allow, up to a cap."""

from collections.abc import Iterable
from itertools import islice

from zebra_reason.constraints.network import Constraint, Network
from zebra_reason.constraints.search import Search, Solution

MOST_COUNTED = 500


def some_solutions(network: Network, constraints: Iterable[Constraint]) -> list[Solution]:
    """One more than `MOST_COUNTED`, if there are more."""
    search = Search(network, constraints, network.deadline)
    # Unlike `every`, `first` restarts, and so is quick to show that there is no solution, or no second one.
    if (first := search.first()) is None:
        return []
    return list(islice(search.every(), MOST_COUNTED + 1)) if search.other_than(first) else [first]


def without(network: Network, *clues: str) -> list[Constraint]:
    return [constraint for constraint in network.constraints if constraint.clue not in clues]
