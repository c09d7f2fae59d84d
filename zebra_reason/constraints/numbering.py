"""A puzzle's items in numbers, which is how the rules and the search know them.

The items are numbered category by category, so the rows come first. Statements follow as a category of their own, and
last comes the one item that a true statement is ticked with.
"""

from itertools import accumulate, combinations
from typing import NamedTuple, TypeAlias

from zebra_reason.constraints.bits import bits, union
from zebra_reason.constraints.relation import Relation, shared_relation
from zebra_reason.puzzle.grounding import Grounding
from zebra_reason.puzzle.logic import Exact, Expression, Number, Operation, Term
from zebra_reason.puzzle.marks import STATEMENT, TRUE, Item, Mark
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.puzzle.quotas import ONE, Quota

Cell: TypeAlias = tuple[int, int]
"""An item and a category: the question of which items of that category go with it."""
Pairing: TypeAlias = tuple[int, int, bool]
"""A mark, in numbers."""

ROWS = 0


class Slot(NamedTuple):
    """A question with exactly one answer: a cell that takes one tick or, with a `partner`, a box that is yes or no."""

    item: int
    category: int
    partner: int | None = None


class Numbering:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.size, self.grounding = puzzle, puzzle.size, Grounding(puzzle.categories)
        self.categories = {category.name: number for number, category in enumerate(puzzle.categories)}
        lists = [category.members for category in puzzle.categories]
        self.listed = range(sum(map(len, lists)))
        """The items of the puzzle's own categories."""
        lists += [tuple(Item(STATEMENT, x.id) for x in puzzle.statements), (TRUE,)] if puzzle.statements else []
        self.items = [item for members in lists for item in members]
        self.numbers = {item: number for number, item in enumerate(self.items)}
        self.category_of = [number for number, members in enumerate(lists) for _ in members]
        self.index_of = [index for members in lists for index in range(len(members))]
        self.first = [0, *accumulate(map(len, lists))]
        self.full = [(1 << len(members)) - 1 for members in lists]
        """For each category, the mask of all its items."""
        self.is_single = [x in self.listed and item not in self.grounding.shared for x, item in enumerate(self.items)]
        """For each item, whether exactly one row has it."""
        self.singles = union(1 << item for item in self.listed if self.is_single[item])
        extra = [False] * (len(lists) - len(puzzle.categories))
        self.is_one_to_one = [category.is_one_to_one for category in puzzle.categories] + extra
        self.takes_one_at_most = [category.each.most == 1 for category in puzzle.categories] + extra
        """For each category, whether its items are all in different rows."""
        self._used = [puzzle.used(self.items[item]) for item in self.listed]

    def members(self, category: int) -> range:
        return range(self.first[category], self.first[category + 1])

    def among(self, category: int, mask: int) -> tuple[int, ...]:
        """The items that a mask of candidates stands for."""
        return bits(mask << self.first[category])

    def bit(self, item: int) -> int:
        """The item as a mask of candidates."""
        return 1 << self.index_of[item]

    def is_row(self, item: int) -> bool:
        return item < self.size

    def is_truth(self, mark: Pairing) -> bool:
        """Whether the mark says that a statement is true or false."""
        return mark[0] not in self.listed

    def is_in_a_range(self, item: int) -> bool:
        return item in self.listed and self.puzzle.categories[self.category_of[item]].is_a_range

    def is_a_number(self, slot: Slot) -> bool:
        """Whether it asks for one number of a range."""
        return slot.partner is None and self.puzzle.categories[slot.category].is_a_range

    def are_kin(self, a: int, b: int) -> bool:
        """Whether they are of one category, so that no mark joins them."""
        return self.category_of[a] == self.category_of[b]

    def quota(self, cell: Cell) -> Quota | None:
        """How many ticks the cell takes, if the counts say so."""
        item, category = cell
        if item not in self.listed or category >= len(self.categories) or category == self.category_of[item]:
            return None
        if self.is_single[item]:
            return self.puzzle.categories[category].each
        return self._used[item] if self.is_one_to_one[category] else None

    def is_exclusive(self, cell: Cell) -> bool:
        """Whether a tick in the cell brings the crosses against its other candidates."""
        item, category = cell
        return item in self.listed and self._used[item].most == 1 and self.takes_one_at_most[category]

    def brought(self, tick: Pairing) -> list[Pairing]:
        """The crosses that come with a tick."""
        a, b, _ = tick
        cells = [
            (x, self.category_of[y], y) for x, y in ((a, b), (b, a)) if self.is_exclusive((x, self.category_of[y]))
        ]
        return [(x, other, False) for x, category, y in cells for other in self.members(category) if other != y]

    def pairing(self, mark: Mark) -> Pairing:
        return self.numbers[mark.a], self.numbers[mark.b], mark.together

    def mark(self, pairing: Pairing) -> Mark:
        return Mark(self.items[pairing[0]], self.items[pairing[1]], pairing[2])

    def truth(self, statement: str) -> Slot:
        true = self.numbers[TRUE]
        return Slot(self.numbers[Item(STATEMENT, statement)], self.category_of[true], true)

    def slot(self, a: int, b: int) -> Slot:
        """The question that the mark between two items belongs to: a cell with one tick, if it is in one."""
        a, b = sorted((a, b))
        for item, other in ((b, a), (a, b)):
            if self.quota((item, self.category_of[other])) == ONE:
                return Slot(item, self.category_of[other])
        return (
            Slot(a, self.category_of[b], b)
            if self.is_single[a] or a not in self.listed
            else Slot(b, self.category_of[a], a)
        )

    def answers(self, slot: Slot) -> list[Pairing]:
        """The mark for each answer, in the order of the bits of a mask. For a box, no comes before yes."""
        item, category, partner = slot
        if partner is None:
            return [(item, other, True) for other in self.members(category)]
        return [(item, partner, False), (item, partner, True)]

    def unanswered(self, slot: Slot) -> int:
        """The mask of all its answers."""
        return self.full[slot.category] if slot.partner is None else 0b11

    def cell(self, term: Term) -> Cell | None:
        """`None` for a term that is known from the start: the row of a row, or the price of a price."""
        item, category = self.numbers[term.item], ROWS if term.scale is None else self.categories[term.scale]
        return None if self.category_of[item] == category else (item, category)

    def values(self, term: Term) -> tuple[Exact, ...]:
        """The number that the term has with each candidate of its cell."""
        return (self.puzzle.category(term.scale).values if term.scale else None) or tuple(range(1, self.size + 1))

    def tabulate(self, logic: Expression) -> tuple[tuple[Cell, ...], Relation]:
        """The cells that an expression speaks of, and the relation between them. Each term must have one value."""
        slots: dict[Cell, int] = {}
        stand_ins: dict[Term, tuple[int, tuple[Exact, ...]]] = {}

        def anonymous(part: Expression) -> Expression:
            if isinstance(part, Operation):
                return part.over(map(anonymous, part.operands))
            if isinstance(part, Number):
                return part
            if (cell := self.cell(part)) is None:
                return Number(self.values(part)[self.index_of[self.numbers[part.item]]])
            slot = slots.setdefault(cell, len(slots))
            stand_in = Term(Item("value" if part.scale else "row", str(slot)))
            stand_ins[stand_in] = slot, self.values(part)
            return stand_in

        form = anonymous(logic)
        unequal = tuple(
            (slots[x], slots[y])
            for x, y in combinations(slots, 2)
            if x[1] == y[1] and self.is_one_to_one[x[1]] and self.are_apart(x[0], y[0])
        )
        listed = tuple((term, slot, numbers) for term, (slot, numbers) in stand_ins.items())
        return tuple(slots), shared_relation(form, listed, unequal)

    def are_apart(self, a: int, b: int) -> bool:
        """Whether two items are in different rows before any clue."""
        return a != b and self.are_kin(a, b) and self.takes_one_at_most[self.category_of[a]]
