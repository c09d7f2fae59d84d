"""A puzzle's clues as constraints: what the rules and the search work on."""

from dataclasses import dataclass, field

from zebra_reason.constraints.alternatives import Alternatives, alternatives, is_group
from zebra_reason.constraints.numbering import Cell, Numbering
from zebra_reason.constraints.relation import Relation
from zebra_reason.constraints.tally import Tally, tally
from zebra_reason.puzzle.forms import all_of
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.logic import Expression, Operation, Shorthand, terms
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.puzzle.shapes import Between, one_by_one, shape


@dataclass(frozen=True, eq=False)
class Constraint:
    """One statement of a clue. If it speaks only of ticks and crosses, `alternatives` lists the ways it can hold."""

    clue: str
    logic: Expression
    meant: Expression
    """What to say for it: the shorthand that it is a part of, or else its logic."""
    items: tuple[int, ...]
    cells: tuple[Cell, ...]
    relation: Relation = field(repr=False)
    alternatives: Alternatives | None = field(repr=False)
    group: tuple[int, ...]
    """The items of a `distinct`."""
    tally: Tally | None = field(repr=False)


class Network(Numbering):
    def __init__(self, puzzle: Puzzle, deadline: Deadline) -> None:
        super().__init__(puzzle)
        self.deadline = deadline
        self.constraints = [part for clue in puzzle.clues for part in self.compiled(clue.logic, clue.id)]

    def compiled(self, logic: Expression, clue: str = "") -> list[Constraint]:
        """The constraints of any statement about these items. They are not added to the network."""
        self.deadline.check()
        thoughts: dict[object, list[Constraint]] = {}
        for part, meant in _statements(logic):
            constraint = self._constraint(clue, part, meant)
            thoughts.setdefault(_thought(constraint), []).append(constraint)
        return [self._joined(parts) if len(parts) > 1 else parts[0] for parts in thoughts.values()]

    def _joined(self, parts: list[Constraint]) -> Constraint:
        logic = Operation("and", tuple(part.logic for part in parts))
        return self._constraint(parts[0].clue, logic, all_of(part.meant for part in parts))

    def _constraint(self, clue: str, logic: Expression, meant: Expression) -> Constraint:
        ways = alternatives(self, logic)
        named = tuple(dict.fromkeys(self.numbers[term.item] for term in terms(logic)))
        ticked = (item for way in ways or [] for a, b, together in way if together for item in (a, b))
        items = tuple(dict.fromkeys([*named, *ticked]))
        group = named if ways and is_group(logic) else ()
        return Constraint(clue, logic, meant, items, *self.tabulate(logic), ways, group, tally(self, logic))


def _statements(logic: Expression, within: Shorthand | None = None) -> list[tuple[Expression, Expression]]:
    """The parts of an `and`, each of which holds by itself, and what to say for each. "Between" is one thought."""
    within, logic = within or (logic if isinstance(logic, Shorthand) else None), one_by_one(logic)
    if isinstance(logic, Operation) and logic.operator == "and" and not isinstance(shape(logic), Between):
        return [statement for part in logic.operands for statement in _statements(part, within)]
    return [(logic, within or logic)]


def _thought(constraint: Constraint) -> object:
    """The same for parts of a clue that are taken together: "neither … nor …", or a round table's "not next to"."""
    if constraint.tally:
        return constraint
    if constraint.alternatives is not None:
        return "outright" if len(constraint.alternatives) == 1 and not constraint.group else constraint
    return constraint if shape(constraint.logic) else frozenset(constraint.cells)
