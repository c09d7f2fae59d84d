"""Words for a clue about where items are on a scale or in a row, alone or against each other."""

from collections.abc import Sequence
from itertools import permutations, product

from zebra_reason.puzzle.categories import PLACES, Category, Kind
from zebra_reason.puzzle.logic import Exact, Expression, Operation, Term, evaluator, terms, truths
from zebra_reason.puzzle.quotas import ONE
from zebra_reason.puzzle.shapes import (
    Between,
    Difference,
    Distance,
    Parity,
    Shape,
    shape,
)
from zebra_reason.wording.claims import Claim, Goes, Left, framed, joined, named, said
from zebra_reason.wording.nouns import Nouns

_GAPS = {">": "more_than", ">=": "at_least", "<": "less_than", "<=": "at_most"}


class Comparisons:
    def __init__(self, nouns: Nouns) -> None:
        self._nouns, self._puzzle = nouns, nouns.puzzle
        self._scales = {term.scale for clue in self._puzzle.cited for term in terms(clue.logic)} - {None}

    def of(self, logic: Expression) -> Claim | None:
        """`None` for any other clue."""
        if any(truths(logic)):
            return None
        involved = list(dict.fromkeys(terms(logic)))
        match isinstance(logic, Operation) and logic.operator == "not" and shape(logic.operands[0]):
            case Between(Term(_, None) as first, middle, last, False, False):
                return _clue("not_between", **self._names(first=first, middle=middle, last=last))
        if len(involved) == 1:
            return self._about_one_item(logic, involved[0])
        if (
            self._puzzle.rows.kind is Kind.SEAT
            and len(involved) == 2
            and (words := self._round_table(logic, *involved))
        ):
            return words
        if (
            self._puzzle.rows.kind is Kind.SEAT
            and len(involved) == 3
            and (words := self._seated_between(logic, involved))
        ):
            return words
        return self._shaped(found, involved[0]) if (found := shape(logic)) else None

    def _about_one_item(self, logic: Expression, term: Term) -> Claim | None:
        category = self._category(term)
        holds = evaluator(logic, lambda _: lambda case: self._numbers(term)[case[0]])
        left = [option for k, option in enumerate(category.members) if holds([k])]
        if term.item.category == category.name:
            return None
        if not self._nouns.is_shared(term.item) and category.each == ONE:
            return Left(term.item, category.name, tuple(left))
        # It holds if some choice of rows fits or, in a denial, if none fails.
        is_denial = isinstance(logic, Operation) and logic.operator in ("!=", "not in", "not")
        options = [option for option in category.members if (option in left) != is_denial]
        return Goes(term.item, tuple(options), not is_denial) if options and len([*terms(logic)]) == 1 else None

    def _round_table(self, logic: Expression, a: Term, b: Term) -> Claim | None:
        """A clue that depends only on how many seats along one person is from the other."""
        size = self._puzzle.size
        holds = evaluator(logic, lambda term: lambda case: case[term == b] + 1)
        cases = (
            []
            if a.scale or b.scale
            else [(x, y) for x, y in product(range(size), repeat=2) if x != y and holds((x, y))]
        )
        turns = sorted({(x - y) % size for x, y in cases})
        names, near = self._names(a=a, b=b), min((min(turn, size - turn) for turn in turns), default=0)
        if not cases or len(cases) != size * len(turns):
            return None
        if turns == [size / 2]:
            return _clue("opposite", **names)
        if len(turns) == 1:
            return self._difference(*((a, b) if turns == [near] else (b, a)), "==", near, a)
        if turns == [near, size - near]:
            return self._distance(Distance(a, b, "==", near))
        return _clue("not_beside", **names) if turns == list(range(2, size - 1)) else None

    def _seated_between(self, logic: Expression, involved: list[Term]) -> Claim | None:
        size, holds = self._puzzle.size, evaluator(logic, lambda term: lambda case: case[involved.index(term)] + 1)
        seatings = [] if any(term.scale for term in involved) else list(permutations(range(size), 3))
        for m, middle in enumerate(involved if seatings else []):
            if all(holds(seats) == ({(s - seats[m]) % size for s in seats} == {0, 1, size - 1}) for seats in seatings):
                first, last = (term for term in involved if term != middle)
                return _clue("right_between", **self._names(first=first, middle=middle, last=last))
        return None

    def _shaped(self, found: Shape, subject: Term) -> Claim | None:
        match found:
            case Difference(a, b, sign, gap):
                if own := self._own_difference(a, b, sign, gap, subject):
                    return own
                words = self._difference(a, b, sign, gap, subject)
            case Distance(a):
                words = self._distance(found)
            case Parity(a, Term() as b, alike):
                words = _clue("same_parity" if alike else "other_parity", these=named(a.item, b.item))
            case Between(a, middle, last, True, False) if lower := self._own_difference(a, middle, "<", 0, a):
                return joined([lower, self._own_difference(middle, last, "<", 0, middle) or lower])
            case Between(a, middle, last, ordered, adjacent):
                key = f"{'right_' * adjacent}between{'_in_order' * ordered}"
                words = _clue(key, **self._names(first=a, middle=middle, last=last))
            case _:
                return None
        is_plain = self._scale_kind(a) is not Kind.AMOUNT or (isinstance(found, Difference) and found.gap)
        is_clear = a.scale is None or (len(self._scales) == 1 and is_plain)
        return words if is_clear or not words else _clue("by_scale", statement=words, category=a.scale)

    def _own_difference(self, a: Term, b: Term, sign: str, gap: Exact, subject: Term) -> Claim | None:
        """ "Luis paid $4 more than Hana", where the category has such words."""
        scale, is_a = self._category(a).name, subject != b
        first, second = (named(term.item, role="someone") for term in ((a, b) if is_a else (b, a)))
        key = ("lower" if is_a else "higher") if gap == 0 else ("higher_by" if is_a else "lower_by")
        has_words = self._nouns.frames[scale].get(key) and (a.scale or self._scale_kind(a) is Kind.RANK)
        if not has_words or sign not in (("==", ">", ">=") if gap else ("<",)):
            return None
        return framed(scale, key, a=first, b=second, gap=self._gap(a, sign, gap) if gap else None)

    def _difference(self, a: Term, b: Term, sign: str, gap: Exact, subject: Term) -> Claim | None:
        """`a - b sign gap`, told of the item that the clue names first."""
        is_a = subject != b
        names = self._names(a=a, b=b) if is_a else self._names(a=b, b=a)
        scale = f"scales.{self._scale_kind(a)}"
        if gap == 0 and sign in ("<", "<="):
            key = ("lower" if is_a else "higher") if sign == "<" else ("not_higher" if is_a else "not_lower")
            return _clue(f"{scale}.{key}", **names)
        direction = "higher" if is_a else "lower"
        if gap == 0 or sign in ("<", "<="):
            return None
        if sign == "!=":
            return _clue("not", statement=self._difference(a, b, "==", gap, subject))
        if sign == "==" and gap == 1 and self._scale_kind(a) in PLACES:
            return _clue(f"{scale}.just_{direction}", **names)
        return _clue(f"{scale}.{direction}_by", gap=self._gap(a, sign, gap), **names)

    def _distance(self, found: Distance) -> Claim:
        names, is_not = self._names(a=found.a, b=found.b), found.sign == "!="
        if found.gap == 1 and found.sign in ("==", "!=") and self._scale_kind(found.a) in PLACES - {Kind.FLOOR}:
            return _clue("not_beside" if is_not else "beside", **names)
        return _clue(
            "not_apart" if is_not else "apart",
            gap=self._gap(found.a, found.sign, found.gap),
            these=named(found.a.item, found.b.item),
        )

    def _gap(self, term: Term, sign: str, gap: Exact) -> Claim:
        unit, count = self._category(term).unit if term.scale else "", self._category(term).written(gap)
        if term.scale and self._nouns.frames[term.scale].get("unit"):
            words = _clue("gaps.measured", gap=framed(term.scale, "unit", [count]))
        elif self._nouns.frames[self._category(term).name].get("steps"):
            words = framed(self._category(term).name, "steps", count=count)
        elif unit:
            words = _clue("gaps.measured", gap=unit.replace("{}", count))
        else:
            words = _clue(f"scales.{self._scale_kind(term)}.steps", count=count)
        return _clue(f"gaps.{_GAPS[sign]}", gap=words) if sign in _GAPS else words

    def _scale_kind(self, term: Term) -> Kind:
        """Row numbers count places, whatever the rows are called."""
        kind = self._category(term).kind
        if kind in PLACES or (term.scale and kind in (Kind.RANK, Kind.TIME, Kind.AGE)):
            return kind
        return Kind.AMOUNT if term.scale else Kind.RANK if kind is Kind.RANK else Kind.QUEUE

    def _category(self, term: Term) -> Category:
        return self._puzzle.category(term.scale) if term.scale else self._puzzle.rows

    def _numbers(self, term: Term) -> Sequence[Exact]:
        return (self._category(term).values if term.scale else None) or range(1, self._puzzle.size + 1)

    def _names(self, **involved: Term) -> dict[str, Claim]:
        """A house can be next to somebody, but a bare label cannot."""
        kinds = {role: self._nouns.frames[term.item.category].kind for role, term in involved.items()}
        return {
            x: named(term.item, role="someone" if kinds[x] is Kind.OTHER else "who") for x, term in involved.items()
        }


def _clue(key: str, **parts: Claim | int | None) -> Claim:
    return said(f"clues.{key}", **parts)
