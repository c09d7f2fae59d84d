"""Logic about shared items and statements, worked out at a glance from what is known of each of its slots.

Such a clue may speak of dozens of boxes, so its cases are never listed. A part is true, false, or not yet known.
"""

import operator
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import combinations
from typing import Any, TypeAlias

from zebra_reason.constraints.bits import bits
from zebra_reason.constraints.linear import linear
from zebra_reason.constraints.numbering import Numbering, Slot
from zebra_reason.puzzle.forms import all_of, any_of, compare
from zebra_reason.puzzle.logic import COMPARISONS, Exact, Expression, Holds, Number, Operation, Term

Known: TypeAlias = Mapping[Slot, int]
"""For some slots, a mask of the answers that are left."""
NO, YES = 0b01, 0b10

_Masks: TypeAlias = Sequence[int]
_Truth: TypeAlias = Callable[[_Masks], bool | None]
_Numbers: TypeAlias = Callable[[_Masks], set[Exact] | None]
"""`None` for too many to list."""

_MOST_SUMS = 4_000
_OF_ONE: dict[str, Callable[[Any], Any]] = {"neg": operator.neg, "abs": abs}
_OF_TWO: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "%": operator.mod, "min": min, "max": max,
}  # fmt: skip


class Formula:
    def __init__(self, numbering: Numbering, logic: Expression) -> None:
        self._numbering = numbering
        self._places: dict[Slot, int] = {}
        self._truth = self._statement(numbering.grounding.of(logic))
        self.slots = tuple(self._places)
        self.everything = {slot: numbering.unanswered(slot) for slot in self.slots}
        self.linear = linear(numbering, logic, self.slots)
        self.is_about_numbers = all(map(numbering.is_a_number, self.slots)) or bool(self.linear and self.slots[3:])
        self.supported = lru_cache(maxsize=4096)(self.linear.supported if self.linear else self._supported)
        self._brought = cache(self._crosses_brought)

    def truth(self, known: Known) -> bool | None:
        return self._truth([known[slot] for slot in self.slots])

    def narrowed(self, known: Known) -> dict[Slot, int] | None:
        """Without each answer that would make it false at once. `None` if it cannot be true."""
        masks = tuple([known[slot] for slot in self.slots])
        kept = self.supported(masks)
        return {**known, **dict(zip(self.slots, kept, strict=True))} if kept is not None else None

    def _supported(self, masks: tuple[int, ...]) -> tuple[int, ...] | None:
        if (truth := self._truth(masks)) is not None:
            return masks if truth else None
        kept = [*masks]
        for place, mask in enumerate(masks):
            for k in bits(mask) if mask & (mask - 1) else ():
                trial = [*masks]
                trial[place] = 1 << k
                for other, gone in self._brought(place, k):
                    trial[other] = trial[other] & ~gone or trial[other]
                if self._truth(trial) is False:
                    kept[place] ^= 1 << k
        return tuple(kept) if all(kept) else None

    def _crosses_brought(self, place: int, k: int) -> list[tuple[int, int]]:
        """The answers to the other slots that this one leaves no room for."""
        a, b, is_a_tick = self._numbering.answers(self.slots[place])[k]
        crossed = {frozenset(x[:2]) for x in self._numbering.brought((a, b, True))} if is_a_tick else set()
        each = (enumerate(self._numbering.answers(slot)) for slot in self.slots if crossed)
        masks = (sum(1 << j for j, x in answers if x[2] and frozenset(x[:2]) in crossed) for answers in each)
        return [(other, mask) for other, mask in enumerate(masks) if mask and other != place]

    def _statement(self, logic: Expression) -> _Truth:
        assert isinstance(logic, Operation)
        match logic.operator, logic.operands:
            case _ if isinstance(logic, Holds):
                return self._is(self._numbering.truth(logic.id), YES)
            case "not", (inner,):
                part = self._statement(inner)
                return lambda masks: None if (truth := part(masks)) is None else not truth
            case "and" | "or" as connective, operands:
                return _joined([*map(self._statement, operands)], decisive=connective == "or")
            case "in" | "not in" as sign, (subject, *members):
                found = any_of(compare(subject, "==", member) for member in members)
                return self._statement(found if sign == "in" else Operation("not", (found,)))
            case "distinct", operands:
                return self._statement(all_of(compare(a, "!=", b) for a, b in combinations(operands, 2)))
            case "!=", sides:
                return self._statement(Operation("not", (Operation("==", sides),)))
            case "==", (Term(a, None), Term(b, None)) if pair := self._pair(
                *map(self._numbering.numbers.__getitem__, (a, b))
            ):
                return pair
        return _compared(logic.operator, *map(self._number, logic.operands))

    def _pair(self, a: int, b: int) -> _Truth | None:
        """`None` for two jobs that one person may have: no mark joins them, so their rows are compared."""
        numbering = self._numbering
        if numbering.are_kin(a, b):
            return (lambda _: a == b) if a == b or numbering.are_apart(a, b) else None
        slot = numbering.slot(a, b)
        return self._is(slot, numbering.bit(a + b - slot.item) if slot.partner is None else YES)

    def _is(self, slot: Slot, answer: int) -> _Truth:
        place = self._places.setdefault(slot, len(self._places))
        return lambda masks: True if masks[place] == answer else None if masks[place] & answer else False

    def _number(self, logic: Expression) -> _Numbers:
        if isinstance(logic, Number):
            return _fixed(logic.value)
        if isinstance(logic, Term):
            values, cell = self._numbering.values(logic), self._numbering.cell(logic)
            if cell is None:
                return _fixed(values[self._numbering.index_of[self._numbering.numbers[logic.item]]])
            place = self._places.setdefault(Slot(*cell), len(self._places))
            return lambda masks: {values[k] for k in bits(masks[place])}
        if logic.is_statement or logic.operator == "count":
            return _count([*map(self._statement, [logic] if logic.is_statement else logic.operands)])
        first, *rest = map(self._number, logic.operands)
        if change := _OF_ONE.get(logic.operator):
            return lambda masks: None if (values := first(masks)) is None else set(map(change, values))
        return _folded(_OF_TWO[logic.operator], first, rest)


def _fixed(value: Exact) -> _Numbers:
    values = {value}
    return lambda _: values


def _joined(parts: list[_Truth], decisive: bool) -> _Truth:
    def truth(masks: _Masks) -> bool | None:
        outcome: bool | None = not decisive
        for part in parts:
            if (found := part(masks)) is decisive:
                return decisive
            outcome = None if found is None else outcome
        return outcome

    return truth


def _count(parts: list[_Truth]) -> _Numbers:
    def numbers(masks: _Masks) -> set[Exact]:
        truths = [part(masks) for part in parts]
        return set(range(truths.count(True), len(truths) - truths.count(False) + 1))

    return numbers


def _folded(combine: Callable[[Any, Any], Any], first: _Numbers, rest: list[_Numbers]) -> _Numbers:
    def numbers(masks: _Masks) -> set[Exact] | None:
        left = first(masks)
        for part in rest:
            if left is None or (right := part(masks)) is None or len(left) * len(right) > _MOST_SUMS:
                return None
            left = {combine(x, y) for x in left for y in right}
        return left

    return numbers


def _compared(sign: str, first: _Numbers, second: _Numbers) -> _Truth:
    holds = COMPARISONS[sign]

    def truth(masks: _Masks) -> bool | None:
        if not (left := first(masks)) or not (right := second(masks)):
            return None
        if sign == "==":
            return False if left.isdisjoint(right) else True if len(left) == len(right) == 1 else None
        outcomes = {holds(min(left), max(right)), holds(max(left), min(right))}
        return outcomes.pop() if len(outcomes) == 1 else None

    return truth
