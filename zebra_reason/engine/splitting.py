"""Where to guess: at the mark whose refutation opens most of the puzzle for each step that it takes."""

from bisect import insort
from math import inf

from zebra_reason.engine.deduction import Deduction
from zebra_reason.engine.machine import EVERY_ITEM, Engine
from zebra_reason.engine.proof import refutation
from zebra_reason.engine.scouting import Scout
from zebra_reason.puzzle.bits import bits, union
from zebra_reason.puzzle.numbering import ROWS, Pairing

MOST_SCOUTED = 200
FINALISTS = 4
"""So many of the scout's best routes are gone along by the rules, which give their true length."""
LONG_SHOTS = 2
"""So many guesses that would open more, but that the scout cannot refute, are tried with the hard techniques."""
HARD_STORY = 15
"""About how long such a story is."""
SHORT_STORY = 4
"""One that can be taken in at a glance."""
OBSCURE_STEP = 8
"""A step that takes three clues at once is about as hard to find as a story of this length."""
STRAIN = 1.2
"""All of a story has to be kept in mind until its end, so a long one is harder than two of half its length."""


def _length(found: Deduction | None) -> float:
    """The steps of a refutation, from the guess to the conflict."""
    return sum(not step.is_outright for step in found.details["story"]) - 1 if found else inf


def _items(found: Deduction) -> int:
    marks = (mark for step in found.details["story"] for mark in step.justification.marks)
    return union(1 << a | 1 << b for a, b, _ in marks)


def _effort(steps: float) -> float:
    return float(steps**STRAIN)


class Splits:
    """The false marks that could be supposed on a stalled board. With `None` for goals, every mark is false."""

    def __init__(self, engine: Engine, goals: list[Pairing] | None) -> None:
        self._engine, board = engine, engine.board
        self._scout = scout = Scout(board)
        if goals is None:
            wrong = {item: board.options[item][ROWS] for item in board.items if board.ticks[item][ROWS] is None}
        else:
            wrong = {a: board.options[a][ROWS] & ~(1 << b) for a, b, together in goals if together and b < board.size}
        items = sorted({scout.leader[item]: item for item in reversed(wrong)}.values())
        items.sort(key=lambda item: board.options[item][ROWS].bit_count() / (1 + scout.clues_about(item)))
        guesses = [(item, row, True) for item in items for row in bits(wrong[item])][:MOST_SCOUTED]
        self._openings: dict[Pairing, float] = {}
        for guess in guesses:
            engine.deadline.check()
            self._openings[guess] = scout.opening(*guess[:2])
        self._guesses = sorted(guesses, key=lambda guess: -self._openings[guess])
        self.likeliest = self._guesses[0] if guesses or not goals else (*goals[0][:2], not goals[0][2])
        """The one to try with further guesses, if the rules alone refute none."""

    def best(self, longest: float = inf, instead_of: Pairing | None = None) -> Deduction | None:
        """The best refutation that needs no further guess, and is no longer than so many steps.

        It may be wanted `instead_of` a cross that takes three clues at once. Then it has to be the better bargain.
        """
        tries, best, lowest = self._shortlist(longest), None, inf
        if instead_of and instead_of[1] < self._engine.board.size:
            lowest = _effort(OBSCURE_STEP) / self._scout.opening(*instead_of[:2])
            if route := self._scout.route(*instead_of[:2], longest):
                tries.setdefault((*instead_of[:2], True), route.items)
        for guess, focus in tries.items():
            found = self._refuted(guess, focus)
            steps = _length(found)
            if found and steps <= longest and _effort(steps) < lowest:  # Even the whole puzzle is worth only 1.
                price = _effort(steps) / self._scout.opening(*guess[:2])
                best, lowest = (found, price) if price < lowest else (best, lowest)
        return best and self._shortened(best)

    def _shortened(self, best: Deduction) -> Deduction:
        """The first conflict that is met is not always the nearest. One may come sooner without some item."""
        (a, b, _), size = best.marks[0], self._engine.board.size
        for spare in bits(_items(best) & ~(1 << a) >> size << size):
            if _length(best) > SHORT_STORY and _items(best) >> spare & 1:
                found = self._refuted((a, b, True), _items(best) >> size << size & ~(1 << spare))
                best = found if found and _length(found) < _length(best) else best
        return best

    def _shortlist(self, longest: float) -> dict[Pairing, int]:
        """Guesses, each with a mask of the items that its story is about."""
        ranked: list[tuple[float, Pairing, int]] = []
        long_shots: list[Pairing] = []
        for guess in self._guesses:
            self._engine.deadline.check()
            opening = self._openings[guess]
            to_beat = ranked[FINALISTS - 1][0] if len(ranked) >= FINALISTS else inf
            limit = min(longest, (to_beat * opening) ** (1 / STRAIN))
            if limit < 1:
                break
            if route := self._scout.route(*guess[:2], limit):
                insort(ranked, (_effort(route.steps) / opening, guess, route.items))
            elif limit >= HARD_STORY:
                long_shots.append(guess)
        finalists = {guess: items for _, guess, items in ranked[:FINALISTS]}
        return finalists | dict.fromkeys(long_shots[:LONG_SHOTS], EVERY_ITEM)

    def _refuted(self, guess: Pairing, focus: int) -> Deduction | None:
        """Along a scout's route, deductions about other items are not made, as they would only be trimmed."""
        engine, start = self._engine, len(self._engine.board.log)
        with engine.supposing(guess, focus):
            (engine.advance if focus == EVERY_ITEM else engine.run)()
            return refutation(engine.board, guess, start) if engine.in_conflict else None
