"""Categories that have an order: what their items measure, and how far apart they are."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import pairwise

from zebra_reason.puzzle.categories import PLACES, Category, Kind
from zebra_reason.puzzle.forms import all_of, any_of, compare, plus
from zebra_reason.puzzle.logic import Exact, Expression, Number, Operation, Term, exact
from zebra_reason.puzzle.marks import Item
from zebra_reason.reading.tokens import Lexicon, Token, W, has, scan, without
from zebra_reason.reading.tokens.quantities import DAY, UNITS, YEAR, Quantity, day_of_month

POINTS = {"clock": 24 * 60, "date": 365, "month": 12, "weekday": 7}
"""The measures that name a moment rather than an amount, and after how many steps each starts again."""

COUNTED = frozenset({"rank", *map(str, PLACES)})
"""The dimensions whose items are first, second and third."""

_DIMENSIONS = ("money", "age", "time", "duration", "length", "area", "weight", "speed", "rank")
_GROUND = Token(W.AMOUNT, "0", "0", 0, 0, Quantity(Fraction(0), "ordinal"))
_KINDS = {"rank": Kind.RANK, "time": Kind.TIME, "year": Kind.TIME, "age": Kind.AGE}
_UNIT_NAMES = {60: "minutes", 3600: "hours", DAY: "days", YEAR // 12: "months", YEAR: "years"}


@dataclass(frozen=True)
class Scale:
    """`dimension` is what comparisons look for: `money`, `time`, `floor`. `one` is the quantity of value 1.

    `measures` are all that the words of its heading measure. Its items `are_labels` if they read like "Chapter 2".
    """

    category: Category
    dimension: str
    one: Quantity
    measures: frozenset[str] = frozenset()
    are_labels: bool = False

    @cached_property
    def ranked(self) -> list[tuple[Exact, Item]]:
        return sorted(zip(self.category.values or (), self.category.members, strict=True))

    @cached_property
    def gaps(self) -> set[Exact]:
        return {high - low for low, _ in self.ranked for high, _ in self.ranked if high > low}

    @property
    def is_places(self) -> bool:
        return self.category.kind in PLACES

    @cached_property
    def is_numbering(self) -> bool:
        """Whether its numbers only tell an order."""
        is_a_run = [value for value, _ in self.ranked] == [*range(1, len(self.ranked) + 1)] and not self.measures
        return self.dimension in COUNTED or (not self.dimension and (self.are_labels or is_a_run))

    @property
    def has_a_winner(self) -> bool:
        return self.dimension == "rank" or not self.measures.isdisjoint(("score", "penalty"))

    @cached_property
    def is_turned(self) -> bool:
        """Whether the places are numbered from the last row to the first."""
        return self.is_places and self.category.items == tuple(map(str, range(len(self.ranked), 0, -1)))

    def term(self, item: Item) -> Expression:
        if item.category == self.category.name and self.is_places:
            return Number(self.category.members.index(item) + 1)
        if item.category == self.category.name:
            return Number(next(value for value, other in self.ranked if other == item))
        return Term(item, None if self.is_places else self.category.name)

    def item(self, quantity: Quantity) -> Item | None:
        """The item that the quantity names."""
        if self.one.measure in POINTS:
            return next((item for value, item in self.ranked if self._is_moment(value, quantity)), None)
        if quantity.measure in POINTS:
            return None
        if quantity.measure == "ordinal" and self.dimension != "floor" and self.ranked[0][0] == 0:
            quantity = Quantity(quantity.number - 1)  # The second slot is number 1.
        return next((item for number in self._values(quantity) for value, item in self.ranked if value == number), None)

    def number(self, quantity: Quantity) -> Exact | None:
        """The quantity in this scale's unit; of several ways to take it, one that two items differ by."""
        numbers = [number for number in self._numbers(quantity) if _is_decimal(number)]
        return next(map(exact, [number for number in numbers if number in self.gaps] + numbers), None)

    def value(self, quantity: Quantity) -> Exact | None:
        """Where on the scale the quantity lies, whether or not an item is there."""
        if self.one.measure in POINTS or quantity.measure in POINTS:
            return next((value for value, item in self.ranked if item == self.item(quantity)), None)
        return next((exact(number) for number in self._values(quantity) if _is_decimal(number)), None)

    def shares_unit(self, quantity: Quantity) -> bool:
        return bool(quantity.measure) and _family(quantity.measure) == _family(self.one.measure)

    def steps(self, low: Item, high: Item, count: int, sign: str = "==") -> Expression:
        """`high` is `count` items further along than `low`, however uneven the values are."""
        a, b = self.term(low), self.term(high)
        if self.dimension == "seat":
            turn = Operation("%", (Operation("-", (b, a)), Number(len(self.ranked))))
            return compare(turn, sign, count % len(self.ranked))
        if len(spacing := {high - low for (low, _), (high, _) in pairwise(self.ranked)}) == 1:
            return compare(b, sign, plus(a, exact(count * spacing.pop())))
        reach = {"==": range(count, count + 1), ">=": range(count, len(self.ranked)), "<=": range(1, count + 1)}[sign]
        values = [value for value, _ in self.ranked]
        return self.cases(low, high, lambda x, y: values.index(y) - values.index(x) in reach)

    def cases(self, low: Item, high: Item, fits: Callable[[Exact, Exact], bool]) -> Expression:
        """One by one, the pairs of values that fit."""
        pairs = [(a, b) for x, a in self.ranked for y, b in self.ranked if fits(x, y)]
        ways = [all_of([compare(Term(low), "==", Term(a)), compare(Term(high), "==", Term(b))]) for a, b in pairs]
        return any_of(ways) if ways else compare(self.term(low), "<", self.term(low))

    def _values(self, quantity: Quantity) -> list[Fraction]:
        return [len(self.ranked) + 1 - number if self.is_turned else number for number in self._numbers(quantity)]

    def _numbers(self, quantity: Quantity) -> list[Fraction]:
        if self.shares_unit(quantity):
            converted = quantity.total / self.one.total
            # 2:15 may be minutes and seconds, and "$3" short for "$3 million".
            return [converted, converted * (60 if self.one.measure == "clock" else self.one.multiplier)]
        if quantity.measure and (self.one.measure or quantity.measure == "percent"):
            return []
        return [quantity.number * quantity.multiplier / self.one.multiplier, quantity.number]

    def _is_moment(self, value: Exact, quantity: Quantity) -> bool:
        measure, period = self.one.measure, POINTS[self.one.measure]
        moment = value * self.one.size / 60 if measure == "clock" else value
        if quantity.measure == measure:
            exactly = any((other * self.one.size / 60 - quantity.number) % period == 0 for other, _ in self.ranked)
            return (moment - quantity.number) % (720 if measure == "clock" and not exactly else period) == 0
        if measure == "clock" and not quantity.measure:
            return (moment - quantity.number * 60) % 720 == 0
        is_day = measure == "date" and quantity.measure == "ordinal" and not quantity.is_spelled
        return is_day and day_of_month(int(moment)) == quantity.number


def measured(
    category: Category, heading: Sequence[Token], remark: Sequence[Token], lexicon: Lexicon
) -> tuple[Scale, list[Token]] | None:
    """The scale, if every item is a quantity of one sort, and the words that all the items share.

    `remark` is its heading with every word, as in "days before the wedding".
    """
    scanned = [[_GROUND if x.is_a(W.GROUND) else x for x in scan(item, lexicon)] for item in category.items]
    amounts = [[token for token in tokens if token.role == W.AMOUNT] for tokens in scanned]
    shared = [without(tokens, W.AMOUNT, W.ARTICLE) for tokens in scanned]
    if any(len(found) != 1 for found in amounts) or len({_gist(words, lexicon) for words in shared}) != 1:
        return None
    quantities: list[Quantity] = [found[0].value for found in amounts]
    if len({quantity.measure for quantity in quantities} - {""}) > 1:
        return None
    one = min(quantities, key=lambda q: (not q.measure, q.size * q.multiplier, -len(q.unit)))
    one = replace(one, number=Fraction(1))
    words = [*shared[0], amounts[0][0], *heading]
    if has(shared[0], W.BACKWARDS) or (has(remark, W.BACKWARDS) and min(q.number for q in quantities) >= 0):
        one = replace(one, multiplier=-1)
    numbers = [q.total / one.total if q.measure else q.number * q.multiplier / one.multiplier for q in quantities]
    if one.measure == "clock":
        numbers = [q.number if q.measure else q.number * 60 for q in quantities]
    if one.measure in POINTS:
        numbers, one = _moments(numbers, one)
    if len(set(numbers)) < len(numbers) or not all(map(_is_decimal, numbers)):
        return None
    dimension, one = _dimension(one, numbers, words)
    unit = one.unit or (f"{{}} {shared[0][0].text}" if shared[0] and scanned[0][0].role == W.AMOUNT else "")
    if dimension in ("time", "year", "age", "duration") and (not unit or dimension == "age" or one.multiplier < 0):
        unit = lexicon.names.get(_UNIT_NAMES.get(int(one.size), ""), "")
    is_counted = dimension in list(PLACES)
    kind = _KINDS.get(dimension, Kind.OTHER if is_counted else Kind.AMOUNT)
    category = replace(category, values=tuple(map(exact, numbers)), kind=kind, unit="" if is_counted else unit)
    measures = frozenset(measure for word in (*shared[0], *heading) for measure in word.tagged(W.MEASURE))
    are_labels = scanned[0][-1].role == W.AMOUNT and bool(shared[0]) and max(numbers) - min(numbers) == len(numbers) - 1
    return Scale(category, dimension, one, measures, are_labels), shared[0]


def _gist(words: list[Token], lexicon: Lexicon) -> tuple[str, ...]:
    return tuple(min(lexicon.bases(word.key, "noun"), key=len)[:4] for word in words if not word.is_a(W.PLACE))


def _moments(numbers: list[Fraction], one: Quantity) -> tuple[list[Fraction], Quantity]:
    """A list such as November, December, January runs on past the turn of the year, the week or the clock."""
    drops = [index for index, (a, b) in enumerate(pairwise(numbers), 1) if b < a]
    period = POINTS[one.measure]
    if len(drops) == 1:
        period //= 2 if one.measure == "clock" and numbers[drops[0] - 1] - numbers[drops[0]] < 720 else 1
        onward = numbers[: drops[0]] + [number + period for number in numbers[drops[0] :]]
        is_even = len({b - a for a, b in pairwise(onward)}) == 1
        span = onward[-1] - onward[0]
        if span < period and (is_even or (2 * span < period and span < max(numbers) - min(numbers))):
            numbers = onward
    if one.measure == "clock" and all((n - numbers[0]) % 60 == 0 and n % 15 == 0 for n in numbers):
        return [number / 60 for number in numbers], replace(one, size=3600)
    return numbers, one


def _dimension(one: Quantity, numbers: list[Fraction], words: list[Token]) -> tuple[str, Quantity]:
    def tags(tag: W) -> list[str]:
        return [value for word in words for value in word.tagged(tag)]

    if one.measure in POINTS:
        return "time", one
    if one.measure == "step" and not tags(W.PLACE):  # 10 people
        return "", replace(one, measure="")
    if one.measure == "ordinal" and min(numbers) != 1 and not tags(W.PLACE) and "rank" not in tags(W.MEASURE):
        return "floor", replace(one, measure="")  # The 6th grade is above the 5th.
    if one.measure in ("ordinal", "step") or (not one.measure and (tags(W.PLACE) or "rank" in tags(W.MEASURE))):
        return "rank" if has(words, W.STANDINGS) else next(iter(tags(W.PLACE)), "rank"), replace(one, measure="")
    if one.multiplier < 0:
        measure, size = UNITS[tags(W.UNIT)[0]] if tags(W.UNIT) and not one.measure else (one.measure, one.size)
        if size == YEAR or (not measure and "time" in tags(W.MEASURE)):
            return "year", replace(one, measure="duration", size=YEAR)
        return "time" if measure == "duration" else measure, replace(one, measure=measure, size=size)
    if "age" in tags(W.MEASURE) and one.measure in ("", "duration") and (1 < one.size < YEAR or max(numbers) < 1000):
        return "age", replace(one, measure="age", size=one.size if one.measure else YEAR)
    if not one.measure or one.size == YEAR:
        is_dated = not tags(W.UNIT) and {*tags(W.MEASURE)} <= {"age"} and 1400 < min(numbers) <= max(numbers) < 2100
        is_a_year = not one.measure and any("year" in x.tagged(W.UNIT) and x.text.casefold() == x.key for x in words)
        if is_a_year or (("year" in tags(W.UNIT) or "time" in tags(W.MEASURE) or is_dated) and min(numbers) > 300):
            return "year", replace(one, measure="duration", size=YEAR)
    if not one.measure and tags(W.UNIT):
        measure, size = UNITS[tags(W.UNIT)[0]]
        one = replace(one, measure=measure, size=size) if measure != "step" else one
    if one.measure == "percent":
        return "", one
    if "depth" in tags(W.MEASURE):
        return "depth", one
    return one.measure or next((x for x in tags(W.MEASURE) if x in _DIMENSIONS), ""), one


def _family(measure: str) -> str:
    return "duration" if measure in POINTS or measure == "age" else measure


def _is_decimal(number: Fraction) -> bool:
    return 10**12 % number.denominator == 0
