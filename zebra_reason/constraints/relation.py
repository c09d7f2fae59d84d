"""What an expression allows, case by case. Clues of one form share one relation, whichever items they name."""

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from itertools import combinations, product
from math import prod
from typing import TypeAlias

from zebra_reason.constraints.bits import bits
from zebra_reason.puzzle.logic import Evaluator, Exact, Expression, Term, evaluator

Case: TypeAlias = tuple[int, ...]
"""One candidate for each slot of a relation."""

MOST_CASES = 8_000
"""A relation with more cases than this waits until its candidates have been narrowed."""


class Relation:
    """`logic` is written over stand-ins. Each has a slot, and a number for each candidate of that slot."""

    def __init__(
        self,
        logic: Expression,
        stand_ins: tuple[tuple[Term, int, tuple[Exact, ...]], ...],
        unequal: tuple[tuple[int, int], ...],
    ) -> None:
        readers = {term: _reader(slot, numbers) for term, slot, numbers in stand_ins}
        self._holds = evaluator(logic, readers.__getitem__)
        self._unequal = unequal
        self.everything = tuple({slot: (1 << len(numbers)) - 1 for _, slot, numbers in stand_ins}.values())

    def cases(self, masks: Sequence[int]) -> list[Case] | None:
        """The cases that satisfy it within these candidates, or `None` if there are too many to try."""
        if self.table is None:
            return self._try(masks)
        cases = self.table
        for slot, mask in enumerate(masks):
            if mask != self.everything[slot]:
                cases = [case for case in cases if mask >> case[slot] & 1]
        return cases

    @cached_property
    def table(self) -> list[Case] | None:
        return self._try(self.everything)

    @cached_property
    def never_equal(self) -> list[tuple[int, int]]:
        """The pairs of slots that no case gives the same candidate."""
        slots = combinations(range(len(self.everything)), 2)
        return [(i, j) for i, j in slots if self.table and all(case[i] != case[j] for case in self.table)]

    @cached_property
    def across(self) -> list[Callable[[int], int]]:
        """With two slots: from the candidates of each, to those that it allows the other."""
        first, second = self.everything
        ways = (lambda mask: supported(self, (mask, second))[1], lambda mask: supported(self, (first, mask))[0])
        return [lru_cache(maxsize=256)(way) for way in ways]

    def _try(self, masks: Sequence[int]) -> list[Case] | None:
        if prod(mask.bit_count() for mask in masks) > MOST_CASES:
            return None
        cases = (case for case in product(*map(bits, masks)) if all(case[i] != case[j] for i, j in self._unequal))
        return [case for case in cases if self._holds(case)]


shared_relation = lru_cache(maxsize=256)(Relation)


@lru_cache(maxsize=1 << 15)
def supported(relation: Relation, masks: tuple[int, ...]) -> tuple[int, ...]:
    """For each slot, the candidates that some remaining case uses."""
    cases = relation.cases(masks)
    if cases is None:
        return masks
    return tuple(sum(1 << k for k in {case[slot] for case in cases}) for slot in range(len(masks)))


def _reader(slot: int, numbers: Sequence[Exact]) -> Evaluator:
    return lambda case: numbers[case[slot]]
