"""Where to split into cases: at the question that makes for the smallest tree of them.

A guess that fails quickly may lead nowhere, so this looks ahead to the end, by narrowing bare masks.
"""

from collections.abc import Mapping, Sequence
from math import inf, log2

from zebra_reason.constraints.bits import bits
from zebra_reason.constraints.narrowing import Narrowing
from zebra_reason.constraints.network import Network
from zebra_reason.constraints.numbering import ROWS, Pairing, Slot
from zebra_reason.engine.board import Board, ordered

_Masks = tuple[int, ...]
_Answers = Mapping[int, int]
"""For some variables, the index of the right answer."""
_BREADTH = (6, 2)
"""So many questions are followed to the end: at the top, and one level down. Below that it is one."""
_MOST_CASES = 6
_MOST_TRIALS = 5_000


class Cases:
    """It is kept for all the runs on one puzzle, which share its trials."""

    def __init__(self, network: Network, truths: Sequence[Pairing], wanted: Sequence[Pairing]) -> None:
        """Of all that is true, a proof needs to reach only the `wanted` marks."""
        self._network, rows = network, network.members(ROWS)
        slots = [network.slot(item, row) for item in network.listed[network.size :] for row in rows]
        slots += [Slot(row, x) for x in range(1, len(network.categories)) for row in rows]
        slots = [x for x in slots if x.partner is not None or network.quota(x[:2]) == (1, 1)]
        self._narrowing = Narrowing(network, network.constraints, slots=slots)
        self._slots = {self._narrowing.variables[slot]: slot for slot in (*slots, *network.meanings)}
        self._truths, self._wanted = self._answers(truths), self._answers(wanted)
        self._trials: dict[tuple[_Masks, int, int], _Masks | None] = {}

    def to_refute(self, board: Board, is_supposed: bool) -> list[Pairing]:
        """The answers to one question, but for the true one or, under a false guess, the hardest to refute."""
        masks = self._narrowing.unsettled()
        known = board.known(self._slots.values())
        for variable, slot in self._slots.items():
            masks[variable] &= known[slot]
        _, variable, wrong = self._tree(tuple(masks), None if is_supposed else self._truths, 0, inf)
        return [self._network.answers(self._slots[variable])[k] for k in wrong] if wrong else []

    def _tree(self, masks: _Masks, truths: _Answers | None, depth: int, limit: float) -> tuple[float, int, list[int]]:
        """The number of guesses, the variable to split on, and the answers to suppose."""
        if truths is not None and all(masks[x] == 1 << k for x, k in self._wanted.items()) and depth:
            return 0, 0, []
        best: tuple[float, int, list[int]] = limit, 0, []
        for variable in self._promising(masks, truths)[: _BREADTH[depth] if depth < len(_BREADTH) else 1]:
            sizes, total = {}, masks[variable].bit_count() - 1.0
            for k in bits(masks[variable]):
                is_true = truths is not None and truths[variable] == k
                after = self._tried(masks, variable, k) if total < best[0] else None
                sizes[k] = self._tree(after, truths if is_true else None, depth + 1, best[0] - total)[0] if after else 0
                total += sizes[k]
            if total < best[0]:
                last = max(sizes, key=sizes.__getitem__) if truths is None else truths[variable]
                best = total, variable, [k for k in sizes if k != last]
        return best

    def _promising(self, masks: _Masks, truths: _Answers | None) -> list[int]:
        """By how much their cases leave open."""

        def left(variable: int) -> float:
            afters = (self._tried(masks, variable, k) for k in bits(masks[variable]))
            return sum(1 + (sum(log2(x.bit_count()) for x in after) ** 2 if after else 0) for after in afters)

        if len(self._trials) > _MOST_TRIALS:
            return []
        askable = (x for x in self._slots if truths is None or x in truths)
        return sorted((x for x in askable if 1 < masks[x].bit_count() <= _MOST_CASES), key=left)

    def _tried(self, masks: _Masks, variable: int, answer: int) -> _Masks | None:
        if (key := (masks, variable, answer)) not in self._trials:
            after = [*masks]
            after[variable] = 1 << answer
            self._trials[key] = tuple(after) if self._narrowing.settle(after, range(len(after))) else None
        return self._trials[key]

    def _answers(self, marks: Sequence[Pairing]) -> dict[int, int]:
        standing = {*map(ordered, marks)}
        answers = ((x, enumerate(self._network.answers(slot))) for x, slot in self._slots.items())
        return {x: k for x, each in answers for k, mark in each if ordered(mark) in standing}
