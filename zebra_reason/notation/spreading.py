"""Two ways of speaking of rows that a trace has to spell out: one row of a shared item, and a row that has none."""

from collections.abc import Sequence
from dataclasses import replace

from zebra_reason.puzzle.categories import Category
from zebra_reason.puzzle.forms import all_of, any_of, paired
from zebra_reason.puzzle.grounding import Grounding
from zebra_reason.puzzle.logic import Expression, Holds, Operation, Shorthand, Term, meant_as, terms, with_terms
from zebra_reason.puzzle.marks import Item, none_of

BY_ROWS = "by_rows"
"""The form of a shorthand whose one argument is the logic as it was written."""


def unexpanded(logic: Expression) -> Expression:
    """The logic as it was written, if it was spelled out row by row."""
    written = logic.arguments[0] if isinstance(logic, Shorthand) and logic.form == BY_ROWS else logic
    return logic if isinstance(written, str) else written


class Spreading:
    def __init__(self, categories: Sequence[Category]) -> None:
        self._rows, self._members = categories[0].members, {x.name: x.members for x in categories}
        self._nones = {none_of(category.name) for category in categories}
        self._shared, self._grounding = Grounding(categories).shared, Grounding(categories, self._nones)

    def of(self, logic: Expression) -> Expression:
        if isinstance(logic, Holds):
            return replace(logic, says=logic.says and self.of(logic.says))
        if not isinstance(logic, Operation):
            return logic
        if items := self._of_one_row(logic):
            spelled: Expression = logic
            for item in items:
                spelled = self._in_some_row(spelled, item)
            return meant_as(BY_ROWS, [logic], self._without_nones(spelled))
        is_whole = isinstance(logic, Shorthand) or logic.operator not in ("and", "or", "not")
        if logic.is_statement and is_whole and any(term.item in self._nones for term in terms(logic)):
            return meant_as(BY_ROWS, [logic], self._without_nones(logic))
        return replace(logic, operands=tuple(map(self.of, logic.operands)))

    def _of_one_row(self, logic: Operation) -> list[Item]:
        """In `Ann < cat < Bob` it is one cat, and so it is in `highest('age', cat, 'the girls')`."""
        named = [link.operands[0] for link in logic.chain()[1:] if link.operator not in ("==", "!=")]
        if isinstance(logic, Shorthand) and logic.form in ("highest", "lowest") and len(logic.arguments) > 2:
            named = [part for part in logic.arguments if not isinstance(part, str)]
        items = (term.item for part in named for term in terms(part))
        return [item for item in dict.fromkeys(items) if item in self._shared or item in self._nones]

    def _in_some_row(self, logic: Expression, item: Item) -> Expression:
        def at(row: Item) -> Expression:
            return with_terms(logic, lambda term: Term(row, term.scale) if term.item == item else term)

        return any_of(all_of([paired(row, item), at(row)]) for row in self._rows)

    def _without_nones(self, logic: Expression) -> Expression:
        def plain(part: Expression) -> Expression:
            match part:
                case Operation("==", (Term(a, None), Term(b, None))) if self._nones & {a, b}:
                    other, none = (a, b) if b in self._nones else (b, a)
                    return Operation("not in", (Term(other), *map(Term, self._members[none.category])))
            return part.over(map(plain, part.operands)) if isinstance(part, Operation) else part

        return plain(self._grounding.of(logic))
