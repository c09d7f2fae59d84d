"""Whether some clues settle a puzzle with some techniques. Nothing is put into words, so this is quick."""

from collections.abc import Iterable, Sequence
from copy import copy

from zebra_reason.constraints.narrowing import Narrowing
from zebra_reason.constraints.network import Constraint, Network
from zebra_reason.constraints.numbering import Pairing
from zebra_reason.constraints.search import Search
from zebra_reason.engine.deduction import WHAT_IF, Technique
from zebra_reason.engine.machine import Engine
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.teaching.generating.forms import Assertion


class Grader:
    """Tries sets of statements on one blank puzzle. Each statement is compiled only once."""

    def __init__(self, blank: Puzzle, deadline: Deadline) -> None:
        self._deadline, self._empty = deadline, Network(blank, deadline)
        self._compiled: dict[int, tuple[Assertion, list[Constraint]]] = {}

    def narrows_down(self, statements: Iterable[Assertion]) -> bool:
        """Whether the plain loop settles it, which is a rough and very quick stand-in for the medium techniques."""
        network = self._network(statements)
        masks = Narrowing(network, network.constraints).start()
        return masks is not None and all(mask.bit_count() == 1 for mask in masks)

    def is_unique(self, statements: Iterable[Assertion]) -> bool:
        network = self._network(statements)
        search = Search(network, network.constraints, self._deadline)
        first = search.first()
        return first is not None and search.first(unlike=first) == first

    def solves(self, statements: Sequence[Assertion], techniques: Sequence[Technique]) -> bool:
        """The search is much quicker than the engine, and what-ifs settle any puzzle that has one solution."""
        if not self.is_unique(statements):
            return False
        return WHAT_IF in techniques or self.attempt(statements, techniques).board.is_solved

    def attempt(
        self, statements: Iterable[Assertion], techniques: Sequence[Technique], given: Iterable[Pairing] = ()
    ) -> Engine:
        """The engine, when it has got as far as it can without a guess."""
        engine = Engine(self._network(statements), techniques, self._deadline, given)
        engine.advance()
        return engine

    def _network(self, statements: Iterable[Assertion]) -> Network:
        network = copy(self._empty)
        network.constraints = [constraint for statement in statements for constraint in self.constraints(statement)]
        return network

    def constraints(self, statement: Assertion) -> list[Constraint]:
        if id(statement) not in self._compiled:  # By identity, since hashing an expression takes a walk through it.
            self._compiled[id(statement)] = statement, self._empty.compiled(statement.logic, str(len(self._compiled)))
        return self._compiled[id(statement)][1]
