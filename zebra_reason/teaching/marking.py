"""A learner's marks on a puzzle, sorted into those that a solution bears out and those that none does."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from zebra_reason.constraints.bits import bits
from zebra_reason.constraints.network import Network
from zebra_reason.constraints.numbering import Pairing
from zebra_reason.constraints.search import Search, Solution
from zebra_reason.constraints.verdict import survey
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.marks import Mark
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.reading.marks.statements import Marks


class Marking:
    """`right` and `wrong` keep the learner's order. If several solutions fit, the earlier of two marks that cannot
    both hold is the right one. If none does, `is_possible` is false and no mark is judged."""

    def __init__(self, puzzle: Puzzle, marks: Iterable[Mark | str], deadline: Deadline) -> None:
        self.puzzle, self.deadline, self.network = puzzle, deadline, Network(puzzle, deadline)
        self.right: list[Mark] = []
        self.wrong: list[Mark] = []
        made = _understood(self.network, marks)
        self._known = _known_of(puzzle)
        if "first" not in self._known:
            self._known["first"] = self.solution([])
        witness = self._known["first"]
        self.is_possible = witness is not None
        for mark in made if witness else ():
            a, b, together = self.network.pairing(mark)
            assert witness
            found = witness if bool(witness[a] & witness[b]) == together else self.solution([*self.right, mark])
            (self.right if found else self.wrong).append(mark)
            witness = found or witness

    def solution(self, marks: Iterable[Mark]) -> Solution | None:
        """A solution in which all these marks hold, if there is one."""
        network = self.network
        return Search(network, network.constraints, self.deadline, map(network.pairing, marks)).first()

    def forced(self, given: Sequence[Pairing]) -> list[Pairing]:
        """The marks with the rows, and of statements, in every solution with these marks, which must be right."""
        network, first = self.network, self._known["first"]
        if "other" not in self._known:
            self._known["other"] = Search(network, network.constraints, self.deadline).first(unlike=first or ())
        if first and self._known["other"] == first and self.puzzle.is_square:
            return [(item, bits(first[item])[0], True) for item in network.listed if not network.is_row(item)]
        return survey(network, self.deadline, given=given).forced


@lru_cache(maxsize=8)
def _known_of(puzzle: Puzzle) -> dict[str, Solution | None]:
    """A `first` solution and any `other`, once they are found. Each hint of a game would search for them again."""
    return {}


def _understood(network: Network, marks: Iterable[Mark | str]) -> list[Mark]:
    """Each mark once. One that is built in code is read too if it is unsound, which names the fault."""
    reader, unique = Marks(network.puzzle), dict[Mark, Mark]()
    for given in marks:
        is_sound = isinstance(given, Mark) and _is_on_the_board(given, network)
        for mark in [given] if isinstance(given, Mark) and is_sound else reader.of(str(given)):
            unique.setdefault(mark.key, mark)
    return list(unique.values())


def _is_on_the_board(mark: Mark, network: Network) -> bool:
    if mark.a.category == mark.b.category or not {mark.a, mark.b} <= network.numbers.keys():
        return False
    return mark.statement is not None or max(network.pairing(mark)[:2]) in network.listed
