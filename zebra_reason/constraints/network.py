"""A puzzle's clues as constraints: what the rules and the search work on."""

from collections.abc import Collection, Container
from copy import copy
from dataclasses import dataclass, field
from functools import cached_property

from zebra_reason.constraints.alternatives import Alternatives, alternatives, is_group
from zebra_reason.constraints.bits import bits
from zebra_reason.constraints.formula import Formula, Known
from zebra_reason.constraints.linear import as_sum
from zebra_reason.constraints.numbering import Cell, Numbering, Pairing, Slot
from zebra_reason.constraints.relation import Relation
from zebra_reason.constraints.tally import Tally, tally
from zebra_reason.notation.ranging import RANGING
from zebra_reason.notation.spreading import BY_ROWS
from zebra_reason.puzzle.forms import SAYS_NOTHING, all_of
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.logic import Expression, Operation, Shorthand, terms, truths
from zebra_reason.puzzle.model import Clue, Puzzle
from zebra_reason.puzzle.shapes import Between, one_by_one, shape

_MOST_MARKS = 10


@dataclass(frozen=True, eq=False)
class Constraint:
    """One statement of a clue. If it speaks only of ticks and crosses, `alternatives` lists the ways it can hold.

    One about shared items or statements has a `formula` in place of `cells` and a `relation`.
    """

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
    formula: Formula | None = field(default=None, repr=False)


class Network(Numbering):
    def __init__(self, puzzle: Puzzle, deadline: Deadline, only: Container[str] | None = None) -> None:
        """It has the clues and statements with `only` these ids, or all."""
        super().__init__(puzzle)
        self.deadline = deadline
        clues = (clue for clue in puzzle.cited if only is None or clue.id in only)
        self.constraints = [part for clue in clues for part in self.compiled(clue.logic, clue.id)]

    def supposing(self, *clues: Clue, without: Collection[str] = ()) -> "Network":
        """With more clues, each in the place of any that has its id. The others are not compiled again."""
        other, gone = copy(self), {*without, *(clue.id for clue in clues)}
        vars(other).pop("is_by_places", None)
        other.puzzle = self.puzzle.supposing(*clues, without=gone)
        other.constraints = [x for x in self.constraints if x.clue not in gone]
        other.constraints += [part for clue in clues for part in self.compiled(clue.logic, clue.id)]
        return other

    @cached_property
    def meanings(self) -> dict[Slot, Constraint]:
        """What each statement says, by the slot for its truth."""
        said = {statement.id for statement in self.puzzle.statements}
        return {self.truth(x.clue): x for x in self.constraints if x.clue in said}

    @cached_property
    def is_by_places(self) -> bool:
        """Whether the row of each item is all that there is to find, and no two of a category share one."""
        return all(self.is_single) and all(self.takes_one_at_most) and not any(x.formula for x in self.constraints)

    def compiled(self, logic: Expression, clue: str = "") -> list[Constraint]:
        """The constraints of any statement about these items. They are not added to the network."""
        self.deadline.check()
        thoughts: dict[object, list[Constraint]] = {}
        for part, meant in statements_of(logic):
            constraint = self._constraint(clue, part, meant)
            thoughts.setdefault(_thought(constraint), []).append(constraint)
        return [self._joined(parts) if len(parts) > 1 else parts[0] for parts in thoughts.values()]

    def _joined(self, parts: list[Constraint]) -> Constraint:
        logic = Operation("and", tuple(part.logic for part in parts))
        return self._constraint(parts[0].clue, logic, all_of(part.meant for part in parts))

    def _constraint(self, clue: str, logic: Expression, meant: Expression) -> Constraint:
        if self._needs_a_formula(logic, meant):
            return self.with_formula(clue, logic, meant)
        ways, (cells, relation), counted = alternatives(self, logic), self.tabulate(logic), tally(self, logic)
        if (
            ways
            and ways[1:]
            and sum(map(len, ways)) > _MOST_MARKS
            and len(cells) <= 3
            and relation.table
            and not counted
        ):
            ways = None  # Nobody thinks of it as alternatives: it is a table of cases.
        named = tuple(dict.fromkeys(self.numbers[term.item] for term in terms(logic)))
        ticked = (item for way in ways or [] for a, b, together in way if together for item in (a, b))
        items = tuple(dict.fromkeys([*named, *ticked]))
        group = named if ways and is_group(logic) else ()
        return Constraint(clue, logic, meant, items, cells, relation, ways, group, counted)

    def _needs_a_formula(self, logic: Expression, meant: Expression) -> bool:
        """Unless marks between single items say it briefly, or it compares a few numbers."""
        if self.puzzle.is_square:
            return bool(as_sum(self, logic)) and self.tabulate(logic)[1].table is None
        if any(truths(logic)) or any(map(self.grounding.is_several, terms(logic))):
            return True
        if isinstance(meant, Shorthand) and meant.form in ("same", "all_or_none", BY_ROWS):
            return True
        cells, relation = self.tabulate(logic)
        if not all(self.is_one_to_one[category] for _, category in cells):
            return len(cells) < 2 or not shape(logic) or any(self.puzzle.categories[x].is_a_range for _, x in cells)
        return relation.table is None and alternatives(self, logic) is None

    def with_formula(self, clue: str, logic: Expression, meant: Expression) -> Constraint:
        formula = Formula(self, logic)
        items = tuple(dict.fromkeys(x for item, _, partner in formula.slots for x in (item, partner) if x is not None))
        left, ways = formula.narrowed(formula.everything), None
        if left is None:
            ways = list[tuple[Pairing, ...]]()
        elif formula.truth(left):
            ways = [tuple(self.marks(formula.everything, left))]
        return Constraint(clue, logic, meant, items, *self.tabulate(SAYS_NOTHING), ways, (), None, formula)

    def marks(self, before: Known, after: Known) -> list[Pairing]:
        """Those by which some slots are narrowed, but for crosses that a tick among them brings."""
        marks = []
        for slot, mask in before.items():
            answers, left = self.answers(slot), after[slot]
            if mask & ~left and left.bit_count() == 1:
                marks.append(answers[bits(left)[0]])
            else:
                marks += [(*answers[k][:2], False) for k in bits(mask & ~left)]
        brought = {frozenset(cross[:2]) for mark in marks if mark[2] for cross in self.brought(mark)}
        return [mark for mark in marks if mark[2] or frozenset(mark[:2]) not in brought]


def statements_of(logic: Expression, within: Expression | None = None) -> list[tuple[Expression, Expression]]:
    """The parts of an `and`, each of which holds by itself, and what to say for each. "Between" is one thought."""
    is_meant = isinstance(logic, Shorthand) and logic.form != RANGING  # Its case for one member says more.
    within, logic = within or (logic if is_meant else None), one_by_one(logic)
    if isinstance(logic, Operation) and logic.operator == "and" and not isinstance(shape(logic), Between):
        return [statement for part in logic.operands for statement in statements_of(part, within)]
    return [(logic, within or logic)]


def _thought(constraint: Constraint) -> object:
    """The same for parts of a clue that are taken together: "neither … nor …", or a round table's "not next to"."""
    if constraint.tally or (constraint.formula and constraint.alternatives is None):
        return constraint
    if constraint.alternatives is not None:
        return "outright" if len(constraint.alternatives) == 1 and not constraint.group else constraint
    return constraint if shape(constraint.logic) else frozenset(constraint.cells)
