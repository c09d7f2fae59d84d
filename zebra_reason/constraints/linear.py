"""A sum of whole numbers that is compared with another. Its totals are kept as a bit set, so no case is listed."""

from collections.abc import Sequence
from fractions import Fraction
from functools import reduce
from math import gcd, lcm
from typing import NamedTuple

from zebra_reason.constraints.bits import bits, union
from zebra_reason.constraints.numbering import Numbering, Slot
from zebra_reason.puzzle.logic import COMPARISONS, Exact, Expression, Number, Operation, Term
from zebra_reason.puzzle.shapes import weights_of

_WIDEST = 1_000_000
"""From the least total to the greatest."""


class Sum(NamedTuple):
    """The `weights` times their terms, and then `sign` and `total`."""

    weights: tuple[tuple[Term, Exact], ...]
    sign: str
    total: Exact

    @property
    def logic(self) -> Expression:
        """With nothing negative on either side."""
        sides: dict[bool, list[Expression]] = {True: [], False: []}
        for term, weight in self.weights:
            sides[weight > 0].append(term if abs(weight) == 1 else Operation("*", (Number(max(weight, -weight)), term)))
        sides[self.total < 0] += [Number(max(self.total, -self.total))] * bool(self.total)
        left, right = (reduce(lambda a, b: Operation("+", (a, b)), x) if x else Number(0) for x in sides.values())
        return Operation(self.sign, (left, right))

    def without(self, term: Term, other: "Sum") -> "Sum":
        """What two equations come to, once a term that both have is taken out."""
        mine, theirs = dict(self.weights), dict(other.weights)
        factor = Fraction(mine[term]) / theirs[term]
        weights = {x: weight for x in mine | theirs if (weight := mine.get(x, 0) - factor * theirs.get(x, 0))}
        numbers = [*weights.values(), self.total - factor * other.total]
        scale = Fraction(lcm(*(x.denominator for x in numbers)), gcd(*(x.numerator for x in numbers)) or 1)
        ranked = sorted(weights.items(), key=lambda each: str(each[0]))
        scale *= -1 if ranked and ranked[0][1] < 0 else 1
        return Sum(tuple((x, int(weight * scale)) for x, weight in ranked), "==", int(numbers[-1] * scale))


def as_sum(numbering: Numbering, logic: Expression) -> Sum | None:
    """`None` unless each of its terms has one value, which is not known from the start."""
    if not isinstance(logic, Operation) or logic.operator not in COMPARISONS.keys() - {"!="}:
        return None
    weights = weights_of(*logic.operands)
    if weights is None or any(x and (numbering.grounding.is_several(x) or not numbering.cell(x)) for x in weights):
        return None
    return Sum(
        tuple((x, weight) for x, weight in weights.items() if x and weight), logic.operator, -weights.get(None, 0)
    )


class Linear:
    """`values` has, for each slot, what each of its answers adds to the sum."""

    def __init__(self, values: Sequence[Sequence[int]], sign: str, total: int) -> None:
        turn = -1 if ">" in sign else 1
        lows = [min(turn * value for value in each) for each in values]
        self._values = [[turn * value - low for value in each] for each, low in zip(values, lows, strict=True)]
        self._total, self._is_exact = turn * total - sum(lows) - (sign in ("<", ">")), sign == "=="

    def supported(self, masks: tuple[int, ...]) -> tuple[int, ...] | None:
        options = [[(k, values[k]) for k in bits(mask)] for values, mask in zip(self._values, masks, strict=True)]
        if not all(options):
            return None
        kept = self._exactly(options) if self._is_exact else self._at_most(options)
        return kept if all(kept) else None

    def _at_most(self, options: list[list[tuple[int, int]]]) -> tuple[int, ...]:
        lows = [min(value for _, value in each) for each in options]
        spare = self._total - sum(lows)
        return tuple(
            sum(1 << k for k, value in each if value - low <= spare) for each, low in zip(options, lows, strict=True)
        )

    def _exactly(self, options: list[list[tuple[int, int]]]) -> tuple[int, ...]:
        """An answer stays if it leads from a total that those before can make to one that those after need."""
        made = [1]
        for each in options:
            made.append(union([made[-1] << value for _, value in each]))
        needed, kept = 1 << self._total if 0 <= self._total < made[-1].bit_length() else 0, []
        for each, before in zip(reversed(options), reversed(made[:-1]), strict=True):
            shifted = [(k, needed >> value) for k, value in each]
            kept.append(sum(1 << k for k, totals in shifted if totals & before))
            needed = union([totals for _, totals in shifted])
        return tuple(reversed(kept))


def linear(numbering: Numbering, logic: Expression, slots: Sequence[Slot]) -> Linear | None:
    found = as_sum(numbering, logic)
    by_cell = {numbering.cell(term): (term, weight) for term, weight in found.weights} if found else {}
    if (
        not found
        or len(by_cell) != len(found.weights)
        or {*by_cell} != {x[:2] for x in slots if x.partner is None}
        or len(slots) != len(by_cell)
    ):
        return None
    values = [[weight * value for value in numbering.values(term)] for term, weight in (by_cell[x[:2]] for x in slots)]
    scale = lcm(found.total.denominator, *(value.denominator for each in values for value in each))
    whole = [[int(value * scale) for value in each] for each in values]
    is_narrow = whole and sum(max(each) - min(each) for each in whole) <= _WIDEST
    return Linear(whole, found.sign, int(found.total * scale)) if is_narrow else None
