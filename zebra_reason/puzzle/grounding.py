"""What logic says of an item that is not used exactly once. Such an item stands for any row that has it."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from math import prod

from zebra_reason.puzzle.categories import Category
from zebra_reason.puzzle.errors import TooLarge
from zebra_reason.puzzle.forms import all_of, any_of, compare, paired
from zebra_reason.puzzle.logic import (
    COMPARISONS,
    MEMBERSHIPS,
    Expression,
    Number,
    Operation,
    Term,
    evaluator,
    terms,
    truths,
)
from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.quotas import ONE

_MOST_CHOICES = 5_000


class Grounding:
    def __init__(self, categories: Sequence[Category], shared: set[Item] | None = None) -> None:
        self._categories, self._rows = {category.name: category for category in categories}, categories[0].members
        self.shared = shared or {item for c in categories if c.used for item in c.members if c.uses(item.name) != ONE}
        """The items that are not used exactly once."""

    def is_several(self, term: Term) -> bool:
        """Whether it may have no value, or more than one."""
        return term.item in self.shared or (term.scale is not None and self._categories[term.scale].each != ONE)

    def of(self, logic: Expression) -> Expression:
        """The same logic, in which a shared item is only ever paired, by `==`, with an item that is used once."""
        if not isinstance(logic, Operation) or not any(map(self.is_several, terms(logic))):
            return logic
        match logic.operator, logic.operands:
            case sign, (subject, *members) if sign in MEMBERSHIPS:
                found = any_of(self.of(compare(subject, "==", member)) for member in members)
                return found if sign == "in" else Operation("not", (found,))
            case "distinct", parts:
                return all_of(self.of(compare(a, "!=", b)) for a, b in combinations(parts, 2))
            case "!=", sides:
                return Operation("not", (self.of(Operation("==", sides)),))
            case "==", (Term(a, None), Term(b, None)):
                return self._together(a, b)
            case sign, _ if sign in COMPARISONS:
                return self._some_choice(logic.over(map(self.of, logic.operands)))
        return logic.over(map(self.of, logic.operands))

    def _together(self, a: Item, b: Item) -> Expression:
        if a in self.shared and b in self.shared:
            return any_of(all_of([paired(row, a), paired(row, b)]) for row in self._rows)
        return paired(a, b)

    def _some_choice(self, comparison: Operation) -> Expression:
        """Each mention chooses its value afresh, so `cat + 1 == cat` speaks of two cats."""
        options = [[*self._values(term)] for side in comparison.operands for term in self._mentions(side)]
        if prod(map(len, options)) > _MOST_CHOICES:
            raise TooLarge("A comparison names too many items that several rows may have.", "Split it up.")
        cases = []
        for choice in product(*options):
            numbers = iter(number for number, _ in choice)
            case = comparison.over([self._with(side, numbers) for side in comparison.operands])
            is_fixed = not any(terms(case)) and not any(truths(case))
            if not is_fixed or evaluator(case, lambda _: len)(()):
                cases.append(all_of([*(has_it for _, has_it in choice), *[case] * (not is_fixed)]))
        return any_of(cases)

    def _values(self, term: Term) -> Iterator[tuple[Number, Expression]]:
        """Each value that it may have, with what that takes."""
        scale = self._categories[term.scale] if term.scale else None
        values = scale.values if scale and scale.values else range(1, len(self._rows) + 1)
        for value, holder in zip(values, scale.members if scale else self._rows, strict=True):
            yield Number(value), self._together(holder, term.item)

    def _mentions(self, side: Expression) -> Iterator[Term]:
        """Without those of the comparisons within it, which have made their own choice."""
        if isinstance(side, Term) and self.is_several(side):
            yield side
        elif isinstance(side, Operation) and not side.is_statement:
            for operand in side.operands:
                yield from self._mentions(operand)

    def _with(self, side: Expression, numbers: Iterator[Number]) -> Expression:
        if isinstance(side, Operation) and not side.is_statement:
            return side.over([self._with(operand, numbers) for operand in side.operands])
        return next(numbers) if isinstance(side, Term) and self.is_several(side) else side
