"""Items that are listed more than once: two cats, or three who lie.

The copies are items of their own. In a clue, the plain name stands for some copy or, in a denial, for every one.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, product
from math import prod

from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.forms import all_of, any_of, compare
from zebra_reason.puzzle.limits import MAX_CLUE_TERMS
from zebra_reason.puzzle.logic import MEMBERSHIPS, Expression, Operation, Shorthand, Term, meant_as, terms, with_terms
from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.model import Category

ANY_COPY = "any_copy"
"""The form of a shorthand whose one argument is a statement with plain names."""


def numbered(names: Sequence[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The items of a list, with each copy numbered, and the names that are repeated."""
    total, seen = Counter(names), Counter[str]()
    items = []
    for name in names:
        seen[name] += 1
        items.append(f"{name} ({seen[name]})" if total[name] > 1 else name)
    return tuple(items), tuple(name for name, count in total.items() if count > 1)


def ascending(items: Sequence[Item]) -> Expression:
    """The convention that keeps a swap of interchangeable items from counting as another solution."""
    return all_of(compare(Term(a), "<", Term(b)) for a, b in pairwise(items))


def unexpanded(logic: Expression) -> Expression:
    """The statement with plain names, if it was spelled out from one."""
    plain = logic.arguments[0] if isinstance(logic, Shorthand) and logic.form == ANY_COPY else logic
    return logic if isinstance(plain, str) else plain


class Copies:
    def __init__(self, categories: Sequence[Category]) -> None:
        self.of = {Item(c.name, name): c.copies(name) for c in categories for name in c.repeated}

    def spelled_out(self, logic: Expression) -> Expression:
        """The statement with copies in the place of plain names. Each comparison chooses its copy afresh."""
        if not self.of or not isinstance(logic, Operation) or all(x.item not in self.of for x in terms(logic)):
            return logic
        if not _joins_statements(logic):
            return meant_as(ANY_COPY, [logic], self._some_copy(logic))
        joined = replace(logic, operands=tuple(map(self.spelled_out, logic.operands)))
        return meant_as(ANY_COPY, [logic], joined) if isinstance(logic, Shorthand) else joined

    def _some_copy(self, logic: Operation) -> Expression:
        match logic:
            case Operation("==" | "!=" | "in" | "not in" as sign, (Term(_, None) as first, *others)) if all(
                isinstance(other, Term) and other.scale is None for other in others
            ):
                if first.item in self.of and len(others) == 1:
                    first, others = next(terms(others[0])), [first]
                is_denial = sign in ("!=", "not in")
                members = dict.fromkeys(copy for other in others for copy in self._each(next(terms(other))))
                each = (Operation(MEMBERSHIPS[is_denial], (copy, *members)) for copy in self._each(first))
                return all_of(each) if is_denial else any_of(each)
        # In `Ann < cat < Bob` it is one cat, but in `distinct(cat, cat)` or `cat + 1 == cat` there are two.
        named = [term for term in terms(logic) if term.item in self.of]
        slots = list(dict.fromkeys(named)) if logic.chain() else named
        if prod(len(self.of[term.item]) for term in slots) > MAX_CLUE_TERMS:
            raise PuzzleError("The clue names too many items that are listed twice.", "Split it into several clues.")
        cases = [self._with(logic, slots, choice) for choice in product(*map(self._each, slots))]
        return all_of(cases) if logic.operator in ("!=", "not in") else any_of(cases)

    def _each(self, term: Term) -> Iterator[Term]:
        return (replace(term, item=item) for item in self.of.get(term.item, [term.item]))

    def _with(self, logic: Operation, slots: list[Term], choice: Sequence[Term]) -> Expression:
        if logic.chain():
            return with_terms(logic, lambda term: choice[slots.index(term)] if term in slots else term)
        chosen = iter(choice)
        return with_terms(logic, lambda term: next(chosen) if term.item in self.of else term)


def _joins_statements(logic: Operation) -> bool:
    """Whether its parts are taken one by one. A run of `<` is one statement, and `count(…) == 1` is not."""
    if links := logic.chain():
        return any(link.operator in ("==", "!=") for link in links)
    return logic.operator == "count" or any(
        isinstance(part, Operation) and (part.is_statement or _joins_statements(part)) for part in logic.operands
    )
