"""A puzzle in numbers: what the rules and the search work on.

Item `category * size + index` is the index-th item of a category, so the rows are the items below `size`.
"""

from dataclasses import dataclass, field
from itertools import combinations, product
from math import prod
from typing import TypeAlias

from zebra_reason.puzzle.bits import bits
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.logic import Exact, Expression, Number, Operation, Term, terms
from zebra_reason.puzzle.marks import Item, Mark
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.puzzle.relation import Relation, shared_relation, supported
from zebra_reason.puzzle.shapes import Between, shape

Cell: TypeAlias = tuple[int, int]
"""An item and a category: the question of which item of that category goes with it."""
Pairing: TypeAlias = tuple[int, int, bool]
"""A mark, in numbers."""
Alternatives: TypeAlias = list[tuple[Pairing, ...]]

ROWS = 0
MOST_ALTERNATIVES = 12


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


class Network:
    def __init__(self, puzzle: Puzzle, deadline: Deadline) -> None:
        self.puzzle, self.size, self.deadline = puzzle, puzzle.size, deadline
        self.full = (1 << self.size) - 1
        self.items = [item for category in puzzle.categories for item in category.members]
        self.numbers = {item: number for number, item in enumerate(self.items)}
        self.categories = {category.name: number for number, category in enumerate(puzzle.categories)}
        self.constraints: list[Constraint] = []
        for clue in puzzle.clues:
            deadline.check()
            parts = [self._constraint(clue.id, part) for part in _statements(clue.logic)]
            outright = [part for part in parts if len(part.alternatives or ()) == 1 and not part.group]
            if len(outright) > 1:  # "Neither … nor …" is marked in one go.
                joined = self._constraint(clue.id, Operation("and", tuple(part.logic for part in outright)))
                parts = [joined, *(part for part in parts if part not in outright)]
            self.constraints += parts

    def members(self, category: int) -> range:
        return range(category * self.size, (category + 1) * self.size)

    def pairing(self, mark: Mark) -> Pairing:
        return self.numbers[mark.a], self.numbers[mark.b], mark.together

    def mark(self, pairing: Pairing) -> Mark:
        return Mark(self.items[pairing[0]], self.items[pairing[1]], pairing[2])

    def _constraint(self, clue: str, logic: Expression) -> Constraint:
        ways = self._alternatives(logic, True)
        named = tuple(dict.fromkeys(self.numbers[term.item] for term in terms(logic)))
        ticked = (item for way in ways or [] for a, b, together in way if together for item in (a, b))
        return Constraint(
            clue,
            logic,
            tuple(dict.fromkeys([*named, *ticked])),
            *self._tabulate(logic),
            self._within_one_cell(ways) if ways else ways,
            named if ways and _is_group(logic) else (),
        )

    def _within_one_cell(self, ways: Alternatives) -> Alternatives:
        """A choice between the cat and the dog leaves nothing to decide later: it crosses out the other pets."""
        marks = [mark for way in ways for mark in way]
        ticks = [[mark for mark in way if mark[2]] for way in ways]
        if len(ways) > 1 and all(len(each) == 1 for each in ticks):
            for item in marks[0][:2]:
                categories = {(a + b - item) // self.size if item in (a, b) else None for a, b, _ in marks}
                if len(categories) == 1 and (category := categories.pop()) is not None:
                    kept = {
                        a + b - item
                        for way, ((a, b, _),) in zip(ways, ticks, strict=True)
                        if not {(a, b, False), (b, a, False)} & {*way}
                    }
                    return [tuple((item, other, False) for other in self.members(category) if other not in kept)]
        return ways

    def _cell(self, term: Term) -> Cell | None:
        """`None` for a term that is known from the start: the row of a row, or the price of a price."""
        item, category = self.numbers[term.item], ROWS if term.scale is None else self.categories[term.scale]
        return None if item // self.size == category else (item, category)

    def _tabulate(self, logic: Expression) -> tuple[tuple[Cell, ...], Relation]:
        slots: dict[Cell, int] = {}
        stand_ins: dict[Term, tuple[int, tuple[Exact, ...]]] = {}

        def anonymous(part: Expression) -> Expression:
            if isinstance(part, Operation):
                return Operation(part.operator, tuple(map(anonymous, part.operands)))
            if isinstance(part, Number):
                return part
            values = self.puzzle.category(part.scale).values if part.scale else None
            numbers = values or tuple(range(1, self.size + 1))
            if (cell := self._cell(part)) is None:
                return Number(numbers[self.numbers[part.item] % self.size])
            slot = slots.setdefault(cell, len(slots))
            stand_in = Term(Item("value" if values else "row", str(slot)))
            stand_ins[stand_in] = slot, numbers
            return stand_in

        form = anonymous(logic)
        unequal = tuple(
            (slots[x], slots[y])
            for x, y in combinations(slots, 2)
            if x[1] == y[1] and x[0] // self.size == y[0] // self.size
        )
        listed = tuple((term, slot, numbers) for term, (slot, numbers) in stand_ins.items())
        return tuple(slots), shared_relation(form, listed, unequal, self.size)

    def _alternatives(self, logic: Expression, wanted: bool) -> Alternatives | None:
        """The ways in which `logic` has the wanted truth, or `None` if marks cannot express them briefly."""
        match logic:
            case Operation("==" | "!=" as sign, (Term(a, None), Term(b, None))):
                return self._paired(a, b, (sign == "==") == wanted)
            case Operation("not", (inner,)):
                return self._alternatives(inner, not wanted)
            case Operation() if logic.is_statement and len(set(map(self._cell, terms(logic))) - {None}) < 2:
                return self._about_one_item(logic if wanted else Operation("not", (logic,)))
            case Operation("distinct", items) if _is_group(logic):
                pairs = [self._alternatives(Operation("!=", pair), wanted) for pair in combinations(items, 2)]
                return _all_of(pairs) if wanted else _any_of(pairs)
            case Operation("and" | "or" as connective, parts):
                each = [self._alternatives(part, wanted) for part in parts]
                return _all_of(each) if (connective == "and") == wanted else _any_of(each)
            case Operation("==" | "!=" as sign, (Operation() as left, Operation() as right)) if (
                left.is_statement and right.is_statement and _depth(logic) < 5
            ):
                alike = (sign == "==") == wanted
                sides = ((self._alternatives(left, x), self._alternatives(right, x == alike)) for x in (True, False))
                return _any_of([_all_of(list(both)) for both in sides])
        return None

    def _paired(self, a: Item, b: Item, together: bool) -> Alternatives:
        if a.category == b.category:
            return [()] if (a == b) == together else []
        return [((self.numbers[a], self.numbers[b], together),)]

    def _about_one_item(self, logic: Expression) -> Alternatives:
        cells, relation = self._tabulate(logic)
        if not relation.table or not cells:
            return [()] if relation.table else []
        ((item, category),), (allowed,) = cells, supported(relation, relation.everything)
        if allowed.bit_count() == 1:
            return [((item, category * self.size + bits(allowed)[0], True),)]
        return [tuple((item, category * self.size + k, False) for k in bits(self.full & ~allowed))]


def _statements(logic: Expression) -> list[Expression]:
    """The parts of an `and`, each of which holds by itself. A person takes "between" as one thought."""
    if isinstance(logic, Operation) and logic.operator == "and" and not isinstance(shape(logic), Between):
        return [statement for part in logic.operands for statement in _statements(part)]
    return [logic]


def _is_group(logic: Expression) -> bool:
    """Whether it is a `distinct` of plain items."""
    if not isinstance(logic, Operation) or logic.operator != "distinct":
        return False
    return all(isinstance(part, Term) and not part.scale for part in logic.operands)


def _depth(logic: Expression) -> int:
    """Each nested "exactly one of" doubles the work of listing alternatives, so their depth is bounded."""
    return 1 + max(map(_depth, logic.operands)) if isinstance(logic, Operation) else 0


def _any_of(parts: list[Alternatives | None]) -> Alternatives | None:
    ways = [way for part in parts for way in part or []]
    return None if None in parts or len(ways) > MOST_ALTERNATIVES else ways


def _all_of(parts: list[Alternatives | None]) -> Alternatives | None:
    known = [part for part in parts if part is not None]
    if None in parts or prod(map(len, known)) > MOST_ALTERNATIVES:
        return None
    return [tuple(dict.fromkeys(mark for way in ways for mark in way)) for ways in product(*known)]
