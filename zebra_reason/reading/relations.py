"""The logic of each relation between rows: further along, next to, so many apart, between, twice as much."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from zebra_reason.puzzle.forms import all_of, any_of, compare, distance, plus
from zebra_reason.puzzle.logic import Exact, Expression, Number, Operation, exact
from zebra_reason.puzzle.marks import Item
from zebra_reason.reading.comparisons import ALONG, meanings
from zebra_reason.reading.doubts import Choice, NotUnderstood, fork
from zebra_reason.reading.quantities import Quantity
from zebra_reason.reading.roles import Role, Token
from zebra_reason.reading.scales import COUNTED, Scale
from zebra_reason.reading.setting import Setting

_SPATIAL = {"left": "left", "right": "left", "ahead": "ahead", "behind": "ahead", "above": "above", "below": "above"}
_BOUND_SIGNS = {Role.AT_LEAST: ">=", Role.AT_MOST: "<=", Role.OVER: ">", Role.UNDER: "<"}


@dataclass(frozen=True)
class Relation:
    """A relation word with all that qualifies it. `words` are those of its clause, which hint at the scale."""

    token: Token
    qualifiers: frozenset[Role]
    amount: Quantity | None
    words: Sequence[Token]
    setting: Setting

    def between(self, subject: Item, anchor: Item) -> Expression:
        """That the relation holds from the subject to the anchor."""
        build = {
            Role.COMPARISON: self._further, Role.TIMES: self._multiple, Role.NEXT: self._next,
            Role.OPPOSITE: self._opposite, Role.APART: self._apart, Role.BETWEEN: self._apart,
        }[self.token.role]  # fmt: skip
        return self._on_its_scale(lambda scale, direction: build(scale, direction, subject, anchor))

    def beyond(self, subject: Item) -> Expression:
        """Older than 30, where 30 is no item."""

        def build(scale: Scale, direction: int) -> Expression:
            assert self.amount
            bound = self.amount.total / scale.one.total if self.amount.measure == scale.one.measure else None
            number = exact(bound) if bound is not None and bound.denominator < 5 else self._number(scale)
            sign = (">" if direction > 0 else "<") + "=" * (Role.AT_LEAST in self.qualifiers)
            return compare(scale.term(subject), sign, number)

        return self._on_its_scale(build)

    def amid(self, subject: Item, first: Item, last: Item) -> Expression:
        return self._on_its_scale(lambda scale, _: self._amid(scale, subject, first, last))

    def _on_its_scale(self, build: Callable[[Scale, int], Expression]) -> Expression:
        is_ratio = self.token.role is Role.TIMES
        sense = self.token.value or ("more" if is_ratio else ALONG)
        found = meanings(sense, self.words, self.setting, None if is_ratio else self.amount)
        if not found:
            raise NotUnderstood("no-scale", self.token.text)
        names = [("higher" if direction > 0 else "lower", scale.category.name) for scale, direction in found]
        # A sense and its opposite are one choice, so name the readings by the way that the first of them points.
        family = tuple((way == names[0][0], name) for way, name in names)
        readings = tuple(("usual-way" if is_usual else "other-way", name) for is_usual, name in family)
        return fork(Choice(readings), self.token.text, [build(*meaning) for meaning in found])

    def _further(self, scale: Scale, direction: int, subject: Item, anchor: Item) -> Expression:
        low, high = (anchor, subject) if direction > 0 else (subject, anchor)
        a, b = scale.term(low), scale.term(high)
        loosely = compare(b, ">", a) if direction > 0 else compare(a, "<", b)
        if self.amount:
            if self._counts_steps(scale):
                count, sign = self._steps()
                gap = scale.steps(low, high, count, sign)
            else:
                sign = self._sign()
                gap = compare(b, sign, plus(a, self._number(scale)))
            if direction < 0 and sign == "==" and type(gap) is Operation and gap.operands[0] == b:
                return compare(gap.operands[1], "==", b)
            return all_of([loosely, gap]) if sign.startswith("<") else gap
        if Role.AT_LEAST in self.qualifiers:
            return compare(b, ">=", a)
        directly = scale.steps(low, high, 1)
        if direction < 0 and type(directly) is Operation and directly.operands[0] == b:
            directly = compare(directly.operands[1], "==", b)
        if Role.DIRECTLY in self.qualifiers or scale.dimension == "seat":
            return directly
        if self.token.value in ("above", "below") and anchor.category == scale.category.name:
            return loosely  # above the second floor
        if self.token.value in _SPATIAL and scale.is_places and not self.qualifiers & {Role.SOMEWHERE, Role.THAN}:
            choice = Choice((("somewhere", ""), ("directly", "")), 0, _SPATIAL[self.token.value])
            return fork(choice, self.token.text, [loosely, directly])
        return loosely

    def _multiple(self, scale: Scale, direction: int, subject: Item, anchor: Item) -> Expression:
        assert self.amount
        factor = self.amount.number
        if (direction < 0) != (factor < 1):
            subject, anchor = anchor, subject
        times = Operation("*", (Number(exact(max(factor, 1 / factor))), scale.term(anchor)))
        return compare(scale.term(subject), "==", times)

    def _next(self, scale: Scale, _: int, subject: Item, anchor: Item) -> Expression:
        return self._separated(scale, subject, anchor, 1, "==")

    def _opposite(self, scale: Scale, _: int, subject: Item, anchor: Item) -> Expression:
        if scale.dimension != "seat" or self.setting.size % 2:
            raise NotUnderstood("no-scale", self.token.text)
        return compare(distance(scale.term(subject), scale.term(anchor)), "==", self.setting.size // 2)

    def _apart(self, scale: Scale, _: int, subject: Item, anchor: Item) -> Expression:
        if not self.amount:
            raise NotUnderstood("shape", self.token.text)
        lies_between = self.token.role is Role.BETWEEN or self.setting.tags(self.token, "separates")
        is_row_count = lies_between and (self.amount.measure == "step" or scale.dimension in COUNTED)
        if not is_row_count and not self._counts_steps(scale):
            return compare(distance(scale.term(subject), scale.term(anchor)), self._sign(), self._number(scale))
        count, sign = self._steps()
        return self._separated(scale, subject, anchor, count + bool(lies_between), sign)

    def _separated(self, scale: Scale, a: Item, b: Item, count: int, sign: str) -> Expression:
        if scale.dimension == "seat" and sign != "==":
            raise NotUnderstood("shape", self.token.text)
        if scale.dimension != "seat" and len(scale.gaps) == len(scale.ranked) - 1:
            return compare(distance(scale.term(a), scale.term(b)), sign, exact(count * min(scale.gaps)))
        return any_of([scale.steps(a, b, count, sign), scale.steps(b, a, count, sign)])

    def _amid(self, scale: Scale, subject: Item, first: Item, last: Item) -> Expression:
        orders = [(first, last)] if Role.IN_ORDER in self.qualifiers else [(first, last), (last, first)]
        term = scale.term
        directly = any_of(all_of([scale.steps(a, subject, 1), scale.steps(subject, b, 1)]) for a, b in orders)
        if Role.DIRECTLY in self.qualifiers or scale.dimension == "seat":
            return directly
        loosely = any_of(
            all_of([compare(term(a), "<", term(subject)), compare(term(subject), "<", term(b))]) for a, b in orders
        )
        if Role.SOMEWHERE in self.qualifiers or not scale.is_places:
            return loosely
        return fork(Choice((("somewhere", ""), ("directly", "")), 0, "between"), self.token.text, [loosely, directly])

    def _counts_steps(self, scale: Scale) -> bool:
        assert self.amount
        return scale.is_places or (self.amount.measure == "step" and not self._is_of_heading(scale))

    def _is_of_heading(self, scale: Scale) -> bool:
        """Where the scale itself counts people or floors, "50 fewer people" goes by its numbers."""
        return (not scale.dimension or scale.dimension in COUNTED) and self._number(scale) in scale.gaps

    def _steps(self) -> tuple[int, str]:
        assert self.amount
        if self.amount.number.denominator != 1 or self.amount.number < 0:
            raise NotUnderstood("shape", self.token.text)
        shift, sign = {">": (1, ">="), "<": (-1, "<=")}.get(self._sign(), (0, self._sign()))
        return int(self.amount.number) + shift, sign

    def _sign(self) -> str:
        return next((sign for role, sign in _BOUND_SIGNS.items() if role in self.qualifiers), "==")

    def _number(self, scale: Scale) -> Exact:
        assert self.amount
        amount = Quantity(Fraction(self.amount.number)) if self.amount.measure == "step" else self.amount
        number = scale.number(amount)
        if number is None:
            raise NotUnderstood("no-scale", self.token.text)
        return number
