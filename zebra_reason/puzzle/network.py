"""A puzzle's clues as constraints: what the rules and the search work on."""

from dataclasses import dataclass, field

from zebra_reason.puzzle.alternatives import Alternatives, alternatives, is_group
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.logic import Expression, Operation, terms
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.puzzle.numbering import Cell, Numbering
from zebra_reason.puzzle.relation import Relation
from zebra_reason.puzzle.shapes import Between, shape


@dataclass(frozen=True, eq=False)
class Constraint:
    """One statement of a clue. If it speaks only of ticks and crosses, `alternatives` lists the ways it can hold."""

    clue: str
    logic: Expression
    items: tuple[int, ...]
    cells: tuple[Cell, ...]
    relation: Relation = field(repr=False)
    alternatives: Alternatives | None = field(repr=False)
    group: tuple[int, ...]
    """The items of a `distinct`."""


class Network(Numbering):
    def __init__(self, puzzle: Puzzle, deadline: Deadline) -> None:
        super().__init__(puzzle)
        self.deadline = deadline
        self.constraints: list[Constraint] = []
        for clue in puzzle.clues:
            deadline.check()
            thoughts: dict[object, list[Constraint]] = {}
            for part in _statements(clue.logic):
                constraint = self._constraint(clue.id, part)
                thoughts.setdefault(_thought(constraint), []).append(constraint)
            for parts in thoughts.values():
                joined = Operation("and", tuple(part.logic for part in parts))
                self.constraints.append(self._constraint(clue.id, joined) if len(parts) > 1 else parts[0])

    def _constraint(self, clue: str, logic: Expression) -> Constraint:
        ways = alternatives(self, logic)
        named = tuple(dict.fromkeys(self.numbers[term.item] for term in terms(logic)))
        ticked = (item for way in ways or [] for a, b, together in way if together for item in (a, b))
        items = tuple(dict.fromkeys([*named, *ticked]))
        return Constraint(clue, logic, items, *self.tabulate(logic), ways, named if ways and is_group(logic) else ())


def _statements(logic: Expression) -> list[Expression]:
    """The parts of an `and`, each of which holds by itself. A person takes "between" as one thought."""
    if isinstance(logic, Operation) and logic.operator == "and" and not isinstance(shape(logic), Between):
        return [statement for part in logic.operands for statement in _statements(part)]
    return [logic]


def _thought(constraint: Constraint) -> object:
    """The same for parts of a clue that are taken together: "neither … nor …", or a round table's "not next to"."""
    if constraint.alternatives is not None:
        return "outright" if len(constraint.alternatives) == 1 and not constraint.group else constraint
    return constraint if shape(constraint.logic) else frozenset(constraint.cells)
