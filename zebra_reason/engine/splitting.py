"""Where to guess: at the mark whose refutation opens most of the puzzle for each step that it takes."""

from bisect import insort
from math import inf
from typing import NamedTuple

from zebra_reason.constraints.bits import bits, union
from zebra_reason.constraints.numbering import ROWS, Pairing
from zebra_reason.engine.board import EVERY_ITEM
from zebra_reason.engine.deduction import Deduction
from zebra_reason.engine.machine import Engine
from zebra_reason.engine.proof import Inference, refutation
from zebra_reason.engine.trials import Conflict, trials

FIRST_TRIED = 24
"""So many guesses, about items with few options and many clues, give stories as short as all of them do."""
MOST_TRIED = 200
LEEWAY = 1.25
"""A trial only estimates its length, so one that seems this much dearer than the best may yet be cheaper."""
LONG_SHOTS = 2
"""So many guesses that would open more, but that no trial refutes, are tried with the hard techniques."""
HARD_STORY = 15
"""About how long such a story is."""
SHORT_STORY = 4
"""One that can be taken in at a glance."""
OBSCURE_STEP = 8
"""A step that takes three clues at once is about as hard to find as a story of this length."""
STRAIN = 1.2
"""All of a story has to be kept in mind until its end, so a long one is harder than two of half its length."""


class _Prospect(NamedTuple):
    """A guess, with its likely price and a mask of the items that its story would be about."""

    price: float
    guess: Pairing
    focus: int


class Splits:
    """The false marks that could be supposed on a stalled board. With `None` for goals, every mark is false.

    `fruitless` gathers the long shots that failed. They are not tried again until another item is placed.
    """

    def __init__(self, engine: Engine, goals: list[Pairing] | None, fruitless: set[tuple[Pairing, int]]) -> None:
        self._engine, self._goals, self._fruitless, board = engine, goals, fruitless, engine.board
        self._trials = tried = trials(board, ROWS)
        self._openings: dict[tuple[int, int], float] = {}
        if goals is None:
            wrong = {item: board.options[item][ROWS] for item in board.items if board.ticks[item][ROWS] is None}
        else:
            wrong = {
                a: board.options[a][ROWS] & ~(1 << b)
                for a, b, together in goals
                if together and board.network.is_row(b)
            }
        items = sorted({tried.leader[item]: item for item in reversed(wrong)}.values())
        items.sort(key=lambda item: board.options[item][ROWS].bit_count() / (1 + tried.clues_about(item)))
        guesses = [(item, row, True) for item in items for row in bits(wrong[item])]
        self._guesses = engine.plan.guesses(guesses)[:MOST_TRIED]

    def best(self) -> Deduction | None:
        """The best refutation that needs no further guess."""
        first, rest = self._guesses[:FIRST_TRIED], self._guesses[FIRST_TRIED:]
        return self._best_of(first, [], inf, inf) or self._best_of(rest, [], inf, inf)

    def better_than(self, cross: Pairing, longest: float) -> Deduction | None:
        """A refutation of no more than so many steps that is a better bargain than a cross by three clues at once."""
        guess, finalists, price = (cross[0], cross[1], True), list[_Prospect](), inf
        if self._engine.board.network.is_row(cross[1]):
            price = self._price(guess, OBSCURE_STEP)
            if (conflict := self._trials.follow(*guess[:2]).conflict) and conflict.steps <= LEEWAY * longest:
                self._enter(finalists, guess, conflict)
        return self._best_of(self._guesses[:FIRST_TRIED], finalists, longest, price)

    def likeliest(self) -> Pairing:
        """The guess to try with further guesses, if the rules alone refute none."""
        if self._goals and not self._guesses:
            a, b, together = self._goals[0]
            return a, b, not together
        return max(self._guesses, key=self._opening)

    def _best_of(
        self, guesses: list[Pairing], finalists: list[_Prospect], longest: float, lowest: float
    ) -> Deduction | None:
        """The rules go along each trial that promises to cost less than the `lowest` so far, for its true length."""
        long_shots, best = self._try(guesses, finalists, longest, lowest), None
        for estimate, guess, focus in [*finalists, *long_shots[:LONG_SHOTS]]:
            if estimate < lowest and (found := self._refuted(guess, focus)) and story_length(found) <= longest:
                price = self._price(guess, story_length(found))
                best, lowest = (found, price) if price < lowest else (best, lowest)
        return best and self._shortened(best)

    def _try(
        self, guesses: list[Pairing], finalists: list[_Prospect], longest: float, lowest: float
    ) -> list[_Prospect]:
        """Enter those that a trial refutes among the finalists, and return the long shots."""
        long_shots: list[_Prospect] = []
        harmless: set[tuple[int, int]] = set()  # What follows from a guess without a conflict leads to none either.
        for guess in sorted(guesses, key=self._opening, reverse=True):
            self._engine.deadline.check()
            to_beat = min(lowest, LEEWAY * finalists[0].price if finalists else inf)
            if (limit := min(longest, (to_beat * self._opening(guess)) ** (1 / STRAIN))) < 1:
                break
            if (self._trials.leader[guess[0]], 1 << guess[1]) not in harmless:
                left, conflict = self._trials.follow(*guess[:2])
                if conflict:
                    self._enter(finalists, guess, conflict)
                    continue
                harmless.update(enumerate(left))
                if limit >= HARD_STORY:
                    long_shots.append(_Prospect(self._price(guess, HARD_STORY), guess, EVERY_ITEM))
        return long_shots

    def _enter(self, finalists: list[_Prospect], guess: Pairing, conflict: Conflict) -> None:
        """Of items that are ticked together, the guess is about one that the story needs."""
        (item, row, _), price = guess, self._price(guess, conflict.steps)
        item = next((x for x in (item, *self._engine.board.linked[item]) if conflict.items >> x & 1), item)
        prospect = _Prospect(price, (item, row, True), conflict.items | 1 << item)
        if all((other.price, other.focus) != (price, prospect.focus) for other in finalists):
            insort(finalists, prospect)

    def _price(self, guess: Pairing, steps: float) -> float:
        return float(steps**STRAIN) / self._opening(guess)

    def _opening(self, guess: Pairing) -> float:
        if (key := (self._trials.leader[guess[0]], guess[1])) not in self._openings:
            self._engine.deadline.check()
            self._openings[key] = self._trials.opening(*key)
        return self._openings[key]

    def _shortened(self, best: Deduction) -> Deduction:
        """An item that is placed by elimination on the way is often a detour. The conflict may come sooner without."""
        (item, row, _), rows = best.marks[0], self._engine.board.network.full[ROWS]
        placed = union(_items(step) for step in _story(best) if step.technique.name == "last-option")
        for spare in bits(placed & ~rows & ~(1 << item)):
            focus = union(map(_items, _story(best))) & ~rows | 1 << item
            if story_length(best) > SHORT_STORY and focus >> spare & 1:
                found = self._refuted((item, row, True), focus & ~(1 << spare))
                best = found if found and story_length(found) < story_length(best) else best
        return best

    def _refuted(self, guess: Pairing, focus: int) -> Deduction | None:
        """Along a trial's way, deductions about other items are not made, as they would only be trimmed."""
        engine, start = self._engine, len(self._engine.board.log)
        attempt = guess, sum(ticks[ROWS] is not None for ticks in engine.board.ticks)
        if focus == EVERY_ITEM and attempt in self._fruitless:
            return None
        with engine.supposing(guess, focus):
            (engine.advance if focus == EVERY_ITEM else engine.run)()
            if engine.in_conflict:
                return refutation(engine.board, guess, start)
        if focus == EVERY_ITEM:
            self._fruitless.add(attempt)
        return None


def _story(found: Deduction) -> list[Inference]:
    """From the step after the guess to the conflict."""
    return list(found.details["story"][1:-1])


def story_length(found: Deduction) -> int:
    return 1 + sum(not step.is_outright for step in _story(found))


def _items(step: Inference) -> int:
    return union(1 << a | 1 << b for a, b, _ in step.justification.marks)
