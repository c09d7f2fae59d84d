"""The logic of each relation between rows: further along, next to, so many apart, between, twice as much."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from zebra_reason.puzzle.forms import all_of, any_of, compare, distance, plus
from zebra_reason.puzzle.logic import Exact, Expression, Number, Operation, exact
from zebra_reason.puzzle.marks import Item
from zebra_reason.reading.categories.scales import COUNTED, Scale
from zebra_reason.reading.directions import ALONG, AXES
from zebra_reason.reading.meanings.choices import Choice, fork
from zebra_reason.reading.meanings.comparisons import Licence, meanings
from zebra_reason.reading.meanings.scene import require
from zebra_reason.reading.obstacles import NotUnderstood
from zebra_reason.reading.setting import Setting
from zebra_reason.reading.tokens import Token, W, has
from zebra_reason.reading.tokens.quantities import UNITS, Quantity, day_of_month, month_of

_SPATIAL = ("left", "ahead", "above", "north", "west", "clockwise")
_BOUND_SIGNS = {W.AT_LEAST: ">=", W.AT_MOST: "<=", "over": ">", "under": "<"}


@dataclass(frozen=True)
class RelationPhrase:
    """`kind` is the role of its word. The words `near` it, or else those `far` from it, hint at the scale.

    Where the anchor is a value of one category, `scale` names that.
    """

    token: Token
    kind: str
    sense: str | None
    near: Sequence[Token]
    far: Sequence[Token]
    setting: Setting
    qualifiers: frozenset[str] = frozenset()
    amount: Quantity | None = None
    scale: str = ""

    @property
    def _axis(self) -> str:
        return AXES.get(self.sense or "", "")

    def between(self, subject: Item, anchor: Item) -> Expression:
        """That the relation holds from the subject to the anchor."""
        kind = self.kind
        if "either_way" in self.qualifiers:
            kind = W.APART if self.amount or W.DIRECTLY not in self.qualifiers else W.NEXT
        is_likeness = kind == W.COMPARISON and {W.AT_LEAST, W.THAN} <= self.qualifiers
        require(self.amount or is_likeness or (kind != W.TIMES and self._sign() == "=="), "shape", self.token.text)
        require(not self.amount or kind not in (W.NEXT, W.OPPOSITE), "shape", self.token.text)
        require("ordinal" not in self.qualifiers or self._axis in _SPATIAL)  # the second house left of Ann
        builds = {W.COMPARISON: self._further, W.TIMES: self._multiple, W.NEXT: self._next, W.OPPOSITE: self._opposite}
        build = (builds | {W.SIDE: self._same_side}).get(W(kind), self._apart)
        return self._on_its_scale(lambda scale, direction: build(scale, direction, subject, anchor))

    def beyond(self, subject: Item, bound: Quantity) -> Expression:
        def build(scale: Scale, direction: int) -> Expression:
            if (number := scale.value(bound)) is None:
                raise NotUnderstood("no-scale", self.token.text)
            sign = (">" if direction > 0 else "<") + "=" * (W.AT_LEAST in self.qualifiers)
            return compare(scale.term(subject), sign, number)

        return replace(self, amount=bound)._on_its_scale(build)

    def amid(self, subject: Item, first: Item, last: Item) -> Expression:
        return self._on_its_scale(lambda scale, _: self._amid(scale, subject, first, last))

    def scales(self) -> list[Licence]:
        is_ratio = self.kind == W.TIMES
        sense, amount = self.sense or ("more" if is_ratio else ALONG), None if is_ratio else self.amount
        near = [self.token._replace(role=W.COMPARISON), *self.near]
        found = meanings(sense, near, self.setting, amount)
        if len(found) != 1:
            found = meanings(sense, [*near, *self.far], self.setting, amount)
        return [licence for licence in found if licence.scale.category.name == self.scale] or found

    def _on_its_scale(self, build: Callable[[Scale, int], Expression]) -> Expression:
        require(found := self.scales(), "no-scale", self.token.text)
        is_plain = self.kind in (W.NEXT, W.SIDE) or self.sense in ("more", "less") or has(self.near, W.NUMBERED)
        require(is_plain or not self.setting.frame.has_two_sides or found[0].scale.dimension not in COUNTED)
        ways = [(x.scale, turn * x.direction) for x in found for turn in (1, -1)[: 1 + x.is_guess]]
        readings = tuple((str(direction), scale.category.name) for scale, direction in ways)
        choice = Choice(readings, 0, doubt="scale" if found[1:] else "direction")
        return fork(choice, self.token.text, [build(*way) for way in ways])

    def _further(self, scale: Scale, direction: int, subject: Item, anchor: Item) -> Expression:
        low, high = (anchor, subject) if direction > 0 else (subject, anchor)
        a, b = scale.term(low), scale.term(high)
        loosely = compare(b, ">", a) if direction > 0 else compare(a, "<", b)
        if self.amount and scale.one.measure == "date" and (self.amount.measure, self.amount.size) == UNITS["month"]:
            require(self._sign() == "==")  # Months differ in length, so they are counted on the calendar.
            months = self.amount.number
            return scale.cases(low, high, lambda x, y: month_of(y) - month_of(x) == months)
        if cycle := self._cycle(scale):
            require(not self.amount and not self.qualifiers - {W.THAN, W.SOMEWHERE}, "word", self.token.text)
            return scale.cases(low, high, lambda x, y: cycle(x) < cycle(y))
        wraps = scale.dimension == "seat" and self._axis not in ("more", "above", "larger")
        if self.amount:
            if self._counts_steps(scale) and (wraps or scale.dimension != "seat"):
                count, sign = self._steps()
                gap = scale.steps(low, high, count, sign)
            else:
                sign = self._sign()
                gap = compare(b, sign, plus(a, self._number(scale)))
            if direction < 0 and sign == "==" and type(gap) is Operation and gap.operands[0] == b:
                return compare(gap.operands[1], "==", b)
            return all_of([loosely, gap]) if sign.startswith("<") else gap
        if W.AT_LEAST in self.qualifiers:
            return compare(b, ">=", a)
        directly = scale.steps(low, high, 1)
        if direction < 0 and type(directly) is Operation and directly.operands[0] == b:
            directly = compare(directly.operands[1], "==", b)
        if W.DIRECTLY in self.qualifiers or wraps:
            return directly
        if self.sense in ("above", "below") and anchor.category == scale.category.name:
            return loosely  # above the second floor
        if (axis := self._axis) in _SPATIAL and scale.is_places and not self.qualifiers & {W.SOMEWHERE, W.THAN}:
            choice = Choice((("somewhere", ""), ("directly", "")), 0, axis)
            return fork(choice, self.token.text, [loosely, directly])
        return loosely

    def _cycle(self, scale: Scale) -> Callable[[Exact], Exact] | None:
        """To be earlier in the month is to have the lower day, whatever the month."""
        is_in_a_month = any("month" in word.tagged(W.UNIT) for word in self.far if word.role != W.AMOUNT)
        return day_of_month if is_in_a_month and scale.one.measure == "date" and not self.amount else None

    def _multiple(self, scale: Scale, direction: int, subject: Item, anchor: Item) -> Expression:
        require((factor := require(self.amount).number) > 0)
        if (direction < 0) != (factor < 1):
            subject, anchor = anchor, subject
        times = Operation("*", (Number(exact(max(factor, 1 / factor))), scale.term(anchor)))
        return compare(scale.term(subject), "==", times)

    def _next(self, scale: Scale, _: int, subject: Item, anchor: Item) -> Expression:
        if self.setting.frame.has_two_sides and scale.dimension in COUNTED:
            return compare(distance(scale.term(subject), scale.term(anchor)), "==", 2)
        return self._separated(scale, subject, anchor, 1, "==")

    def _same_side(self, scale: Scale, _: int, subject: Item, anchor: Item) -> Expression:
        require(self.setting.frame.has_two_sides and scale.dimension in COUNTED, "word", self.token.text)
        gap = Operation("%", (distance(scale.term(subject), scale.term(anchor)), Number(2)))
        return compare(gap, "==", int(not self.token.is_a(W.SAME)))

    def _opposite(self, scale: Scale, _: int, subject: Item, anchor: Item) -> Expression:
        require(scale.dimension == "seat" and self.setting.size % 2 == 0, "no-scale", self.token.text)
        return compare(distance(scale.term(subject), scale.term(anchor)), "==", self.setting.size // 2)

    def _apart(self, scale: Scale, _: int, subject: Item, anchor: Item) -> Expression:
        amount = require(self.amount, "shape", self.token.text)
        lies_between = self.kind == W.BETWEEN or self.token.is_a(W.SEPARATES)
        is_row_count = lies_between and (amount.measure == "step" or scale.dimension in COUNTED)
        if not is_row_count and not self._counts_steps(scale):
            return compare(distance(scale.term(subject), scale.term(anchor)), self._sign(), self._number(scale))
        count, sign = self._steps()
        return self._separated(scale, subject, anchor, count + bool(lies_between), sign)

    def _separated(self, scale: Scale, a: Item, b: Item, count: int, sign: str) -> Expression:
        require(scale.dimension != "seat" or sign == "==", "shape", self.token.text)
        if scale.dimension != "seat" and len(scale.gaps) == len(scale.ranked) - 1:
            return compare(distance(scale.term(a), scale.term(b)), sign, exact(count * min(scale.gaps)))
        return any_of([scale.steps(a, b, count, sign), scale.steps(b, a, count, sign)])

    def _amid(self, scale: Scale, subject: Item, first: Item, last: Item) -> Expression:
        orders = [(first, last)] if W.IN_ORDER in self.qualifiers else [(first, last), (last, first)]
        term = scale.term
        directly = any_of(all_of([scale.steps(a, subject, 1), scale.steps(subject, b, 1)]) for a, b in orders)
        if W.DIRECTLY in self.qualifiers or scale.dimension == "seat":
            return directly
        loosely = any_of(all_of(compare(a, "<", b) for a, b in pairwise(map(term, (x, subject, y)))) for x, y in orders)
        if W.HALFWAY in self.qualifiers:
            halves = compare(distance(term(first), term(subject)), "==", distance(term(subject), term(last)))
            return all_of([loosely, halves])
        if W.SOMEWHERE in self.qualifiers or not scale.is_places:
            return loosely
        return fork(Choice((("somewhere", ""), ("directly", "")), 0, "between"), self.token.text, [loosely, directly])

    def _counts_steps(self, scale: Scale) -> bool:
        return scale.is_places or (require(self.amount).measure == "step" and not self._is_of_heading(scale))

    def _is_of_heading(self, scale: Scale) -> bool:
        """Where the scale itself counts people or floors, "50 fewer people" goes by its numbers."""
        return scale.dimension in ("", "floor", "rank") and self._number(scale) in scale.gaps

    def _steps(self) -> tuple[int, str]:
        number = require(self.amount).number
        require(number.denominator == 1 and number >= 0, "shape", self.token.text)
        shift, sign = {">": (1, ">="), "<": (-1, "<=")}.get(self._sign(), (0, self._sign()))
        return int(number) + shift, sign

    def _sign(self) -> str:
        return next((sign for role, sign in _BOUND_SIGNS.items() if role in self.qualifiers), "==")

    def _number(self, scale: Scale) -> Exact:
        amount = require(self.amount)
        if (number := scale.number(Quantity(amount.number) if amount.measure == "step" else amount)) is None:
            raise NotUnderstood("no-scale", self.token.text)
        return number
