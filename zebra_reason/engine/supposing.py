"""Where to guess in a puzzle with shared items or statements, which trials cannot follow. The rules try each."""

from math import inf

from zebra_reason.constraints.bits import bits
from zebra_reason.constraints.numbering import ROWS, Pairing, Slot
from zebra_reason.engine.deduction import Deduction
from zebra_reason.engine.machine import Engine
from zebra_reason.engine.proof import refutation
from zebra_reason.engine.splitting import STRAIN, story_length

MOST_TRIED = 40


class Suppositions:
    """The false marks that could be supposed on a stalled board. With `None` for goals, every mark is false."""

    def __init__(self, engine: Engine, goals: list[Pairing] | None) -> None:
        self._engine, board, network = engine, engine.board, engine.board.network
        if goals is None:
            pairs = [(item, row) for item in board.items[network.size :] for row in network.members(ROWS)]
            pairs += [network.answers(network.truth(x.id))[0][:2] for x in network.puzzle.statements]
            slots = board.known(network.slot(*pair) for pair in pairs)
            marks = [network.answers(slot)[k] for slot, left in slots.items() for k in bits(left)]
        else:
            marks = [wrong for goal in goals for wrong in self._contraries(goal)]
        named = [slot for x in network.constraints if x.formula for slot in x.formula.slots]
        named += [Slot(*cell) for constraint in network.constraints for cell in constraint.cells]

        def promise(mark: Pairing) -> float:
            """Few options and many clues make for a short story."""
            slot = network.slot(*mark[:2])
            clues = sum(1 + (other == slot) for other in named if other.item == slot.item)
            return board.known([slot])[slot].bit_count() / (1 + clues)

        open_ones = [mark for mark in dict.fromkeys(marks) if not board.stands(mark) and not board.refutes(mark)]
        self._guesses = sorted(engine.plan.guesses(open_ones), key=promise)[:MOST_TRIED]
        self._reach: dict[Pairing, float] = {}

    def _contraries(self, goal: Pairing) -> list[Pairing]:
        """In a cell that takes one tick, a person supposes another tick, and not a cross."""
        (a, b, together), network = goal, self._engine.board.network
        slot = network.slot(a, b)
        if together and slot.partner is None:
            return [answer for answer in network.answers(slot) if {*answer[:2]} != {a, b}]
        return [(a, b, not together)]

    def best(self) -> Deduction | None:
        """The refutation that opens most for its length, of those that need no further guess."""
        engine, best, lowest = self._engine, None, inf
        for guess in self._guesses:
            start = len(engine.board.log)
            with engine.supposing(guess):
                engine.run()
                self._reach[guess] = len(engine.board.log) - start
                found = refutation(engine.board, guess, start) if engine.in_conflict else None
            if found and (price := story_length(found) ** STRAIN / self._opening(found.marks[0])) < lowest:
                best, lowest = found, price
        return best

    def likeliest(self) -> Pairing:
        """The guess to try with further guesses: the one from which most follows."""
        return max(self._guesses, key=self._reach.__getitem__)

    def _opening(self, mark: Pairing) -> float:
        engine, start = self._engine, len(self._engine.board.log)
        with engine.supposing(mark):
            engine.run()
            return len(engine.board.network.items) ** 2 if engine.in_conflict else len(engine.board.log) - start
