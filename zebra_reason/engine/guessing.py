"""What-ifs: when the rules stall, suppose a false mark, reach a conflict, and cross it out.

A guess that happens to work proves nothing, so only marks that are known to be false are tried. The plain loop
shortlists those that fail soonest; the rules then tell each story, and the shortest is kept.
"""

from collections.abc import Sequence
from functools import cached_property

from zebra_reason.engine.deduction import WHAT_IF, Deduction
from zebra_reason.engine.machine import Engine
from zebra_reason.engine.proof import refutation
from zebra_reason.puzzle.bits import bits
from zebra_reason.puzzle.narrowing import Narrowing
from zebra_reason.puzzle.network import ROWS, Pairing

SHORTLIST = 5
MOST_SCREENED = 200
SHORT_ENOUGH = 6
"""The steps in a story, with its guess and its backtrack, at which it does not pay to look for a shorter one."""


class Guesser:
    def __init__(self, engine: Engine) -> None:
        self._engine, self._board = engine, engine.board

    def establish(self, goals: Sequence[Pairing] | None) -> None:
        """Go on until the goals stand, which must be true. With `None` there is no solution: go on to the conflict."""
        engine = self._engine
        engine.advance()
        while not engine.in_conflict and (false_marks := self._false_marks(goals)):
            shortlist, best = self._quick_failures(false_marks) or false_marks[:1], None
            for guess in shortlist:
                found = self._refute(guess)
                best = min(best or found, found, key=_length)
                if _length(best) <= SHORT_ENOUGH:
                    break
            assert best
            engine.record(WHAT_IF, best)
            engine.advance()

    def _refute(self, guess: Pairing) -> Deduction:
        start = len(self._board.log)
        with self._engine.supposing(guess):
            self.establish(None)
            return refutation(self._board, guess, start)

    def _false_marks(self, goals: Sequence[Pairing] | None) -> list[Pairing]:
        """The open marks that are worth refuting. Those about the most constrained items come first."""
        board, size, weights = self._board, self._board.size, self._narrowing.weights
        if goals is None:
            wrong_rows = {item: mask for item in board.items if (mask := board.options[item][ROWS]) & (mask - 1)}
            others = []
        else:
            unproven = [goal for goal in goals if not board.stands(goal)]
            wrong_rows = {a: board.options[a][ROWS] & ~(1 << b) for a, b, together in unproven if together and b < size}
            others = [(a, b, not together) for a, b, together in unproven if not (together and b < size)]
        ranked = sorted(wrong_rows, key=lambda item: board.options[item][ROWS].bit_count() / weights[item])
        return [(item, row, True) for item in ranked for row in bits(wrong_rows[item])] or others

    def _quick_failures(self, marks: list[Pairing]) -> list[Pairing]:
        masks = self._narrowing.start([options[ROWS] for options in self._board.options])
        lengths: dict[Pairing, int] = {}
        for mark in marks[:MOST_SCREENED]:
            self._engine.deadline.check()
            item, row, together = mark
            if together and row < self._board.size:
                length = self._narrowing.refutation_length(masks, item, 1 << row) if masks else 0
                if length is not None:
                    lengths[mark] = length
        return sorted(lengths, key=lengths.__getitem__)[:SHORTLIST]

    @cached_property
    def _narrowing(self) -> Narrowing:
        network = self._board.network
        return Narrowing(network, network.constraints, self._engine.given)


def _length(refutation: Deduction) -> int:
    return len(refutation.details["story"])
