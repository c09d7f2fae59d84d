"""A puzzle's items in numbers, which is how the rules and the search know them.

Item `category * size + index` is the index-th item of a category, so the rows are the items below `size`.
"""

from itertools import combinations
from typing import TypeAlias

from zebra_reason.constraints.relation import Relation, shared_relation
from zebra_reason.puzzle.logic import Exact, Expression, Number, Operation, Term
from zebra_reason.puzzle.marks import Item, Mark
from zebra_reason.puzzle.model import Puzzle

Cell: TypeAlias = tuple[int, int]
"""An item and a category: the question of which item of that category goes with it."""
Pairing: TypeAlias = tuple[int, int, bool]
"""A mark, in numbers."""

ROWS = 0


class Numbering:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.size = puzzle, puzzle.size
        self.full = (1 << self.size) - 1
        self.items = [item for category in puzzle.categories for item in category.members]
        self.numbers = {item: number for number, item in enumerate(self.items)}
        self.categories = {category.name: number for number, category in enumerate(puzzle.categories)}

    def members(self, category: int) -> range:
        return range(category * self.size, (category + 1) * self.size)

    def pairing(self, mark: Mark) -> Pairing:
        return self.numbers[mark.a], self.numbers[mark.b], mark.together

    def mark(self, pairing: Pairing) -> Mark:
        return Mark(self.items[pairing[0]], self.items[pairing[1]], pairing[2])

    def cell(self, term: Term) -> Cell | None:
        """`None` for a term that is known from the start: the row of a row, or the price of a price."""
        item, category = self.numbers[term.item], ROWS if term.scale is None else self.categories[term.scale]
        return None if item // self.size == category else (item, category)

    def tabulate(self, logic: Expression) -> tuple[tuple[Cell, ...], Relation]:
        """The cells that an expression speaks of, and the relation between them."""
        slots: dict[Cell, int] = {}
        stand_ins: dict[Term, tuple[int, tuple[Exact, ...]]] = {}

        def anonymous(part: Expression) -> Expression:
            if isinstance(part, Operation):
                return Operation(part.operator, tuple(map(anonymous, part.operands)))
            if isinstance(part, Number):
                return part
            values = self.puzzle.category(part.scale).values if part.scale else None
            numbers = values or tuple(range(1, self.size + 1))
            if (cell := self.cell(part)) is None:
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
