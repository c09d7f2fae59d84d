"""What-ifs: when the rules stall, suppose a false mark, reach a conflict, and cross it out.

A guess that happens to work proves nothing, so only marks that are known to be false are tried.
"""

from collections.abc import Callable, Sequence
from math import inf

from zebra_reason.constraints.numbering import Pairing
from zebra_reason.engine.deduction import WHAT_IF, Deduction, Sighting
from zebra_reason.engine.machine import Engine
from zebra_reason.engine.plans import OutOfWork
from zebra_reason.engine.proof import refutation
from zebra_reason.engine.splitting import SHORT_STORY, Splits
from zebra_reason.engine.supposing import Suppositions
from zebra_reason.trace.model import Grade


def establish(engine: Engine, goals: Sequence[Pairing] | None, enough: Callable[[], object] = lambda: False) -> None:
    """Go on until the goals stand, which must be true, or until `enough` says so.

    With `None` for goals there is no solution: go on to the conflict.
    """
    fruitless: set[tuple[Pairing, int]] = set()
    engine.advance()
    while not engine.in_conflict and not enough():
        unproven = None if goals is None else [goal for goal in goals if not engine.board.stands(goal)]
        if unproven == []:
            return
        if cases := engine.plan.cases(engine.board, unproven):
            for refuted in [_refuted(engine, guess) for guess in cases]:
                engine.record(WHAT_IF, refuted)
        elif not (put_off := engine.put_off):
            if engine.plan.grade is not Grade.EXPERT:
                raise OutOfWork(engine.work)
            guesses = (
                Splits(engine, unproven, fruitless)
                if engine.board.network.is_by_places
                else Suppositions(engine, unproven)
            )
            engine.record(WHAT_IF, guesses.best() or _refuted(engine, guesses.likeliest()))
        else:
            # A puzzle that three-clue steps would settle turns `expert` only for the sake of a short story.
            longest = inf if _needs_a_guess(engine, put_off, unproven) else SHORT_STORY
            story = Splits(engine, unproven, fruitless).better_than(put_off.deduction.marks[0], longest)
            engine.record(*((WHAT_IF, story) if story else put_off))
        if not enough():
            engine.advance()


def _needs_a_guess(engine: Engine, put_off: Sighting, goals: list[Pairing] | None) -> bool:
    """Whether there has been one, or the rules would stall even if no step were put off."""
    if any(entry.technique is WHAT_IF for entry in engine.board.log):
        return True
    with engine.supposing(put_off.deduction.marks[0]):
        engine.advance()
        while engine.put_off:
            engine.record(*engine.put_off)
            engine.advance()
        return not (engine.in_conflict if goals is None else all(map(engine.board.stands, goals)))


def _refuted(engine: Engine, guess: Pairing) -> Deduction:
    """With every technique, and with further guesses where it must."""
    start = len(engine.board.log)
    with engine.supposing(guess):
        establish(engine, None)
        return refutation(engine.board, guess, start)
