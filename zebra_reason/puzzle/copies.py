"""Items that are listed more than once: two cats, or three who lie.

The copies are items of their own. In a clue, the plain name stands for some copy or, in a denial, for every one.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, product, repeat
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
        if not self.of or not isinstance(logic, Operation) or not self._named(logic):
            return logic
        parts = logic.operands if _is_one_comparison(logic) else tuple(map(self.spelled_out, logic.operands))
        joined = replace(logic, operands=parts)
        if logic.is_statement and self._named(joined):
            return meant_as(ANY_COPY, [logic], self._some_copy(joined))
        return meant_as(ANY_COPY, [logic], joined) if isinstance(logic, Shorthand) else joined

    def _named(self, logic: Expression) -> list[Term]:
        return [term for term in terms(logic) if term.item in self.of]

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
            case Shorthand(form="some_order", arguments=arguments):
                return any_of(map(_in_some_order, self._choices([x for x in arguments if not isinstance(x, str)])))
            case Shorthand(form="highest" | "lowest", arguments=[_, Term() as subject, *_]):
                return any_of(self._with(logic, repeat(copy)) for copy in self.of[subject.item])
            case _ if links := logic.chain():  # In `Ann < cat < Bob` it is one cat.
                choices = self._choices([links[0].operands[0], *(link.operands[1] for link in links)])
                return any_of(all_of(map(Operation, (x.operator for x in links), pairwise(c))) for c in choices)
        cases = (Operation(logic.operator, choice) for choice in self._choices(logic.operands))
        return all_of(cases) if logic.operator in ("!=", "not in", "distinct") else any_of(cases)

    def _each(self, term: Term) -> Iterator[Term]:
        return (replace(term, item=item) for item in self.of.get(term.item, [term.item]))

    def _choices(self, parts: Sequence[Expression]) -> Iterator[tuple[Expression, ...]]:
        """The parts with a copy for each mention, in every way. So `cat + 1 == cat` speaks of two cats."""
        options = [self.of[term.item] for part in parts for term in self._named(part)]
        if prod(map(len, options)) > MAX_CLUE_TERMS:
            raise PuzzleError("The clue names too many items that are listed twice.", "Split it into several clues.")
        return (tuple(self._with(part, chosen) for part in parts) for chosen in map(iter, product(*options)))

    def _with(self, logic: Expression, chosen: Iterator[Item]) -> Expression:
        return with_terms(logic, lambda term: replace(term, item=next(chosen)) if term.item in self.of else term)


def _is_one_comparison(logic: Operation) -> bool:
    """A run of `<` is, and so is a shorthand that compares, however many statements it is spelled out in."""
    if isinstance(logic, Shorthand) and logic.form in ("some_order", "highest", "lowest"):
        return True
    return bool(links := logic.chain()) and all(link.operator not in ("==", "!=") for link in links)


def _in_some_order(members: tuple[Expression, ...]) -> Expression:
    """The first half are in the same rows as the second, in some order."""
    these, those = members[: len(members) // 2], members[len(members) // 2 :]
    return all_of([Operation("distinct", these), *(Operation("in", (x, *those)) for x in these)])
