"""What-ifs: when the rules stall, suppose a false mark, reach a conflict, and cross it out.

A guess that happens to work proves nothing, so only marks that are known to be false are tried.
"""

from collections.abc import Sequence

from zebra_reason.engine.deduction import WHAT_IF
from zebra_reason.engine.machine import Engine
from zebra_reason.engine.proof import refutation
from zebra_reason.engine.scouting import Scout
from zebra_reason.puzzle.bits import bits
from zebra_reason.puzzle.network import ROWS, Pairing

MOST_SCOUTED = 200


def establish(engine: Engine, goals: Sequence[Pairing] | None) -> None:
    """Go on until the goals stand, which must be true. With `None` there is no solution: go on to the conflict."""
    board = engine.board
    engine.advance()
    while not engine.in_conflict and (guess := _best_guess(engine, goals)):
        start = len(board.log)
        with engine.supposing(guess):
            establish(engine, None)
            found = refutation(board, guess, start)
        engine.record(WHAT_IF, found)
        engine.advance()


def _best_guess(engine: Engine, goals: Sequence[Pairing] | None) -> Pairing | None:
    """The false mark with the shortest refutation. If none is in sight, the most constrained, and guesses will nest."""
    board = engine.board
    unproven = [goal for goal in goals or () if not board.stands(goal)]
    if goals is None:
        wrong_rows = {item: board.options[item][ROWS] for item in board.items if board.ticks[item][ROWS] is None}
    else:
        wrong_rows = {
            a: board.options[a][ROWS] & ~(1 << b) for a, b, together in unproven if together and b < board.size
        }
    if not wrong_rows:
        return next(((a, b, not together) for a, b, together in unproven), None)
    scout = Scout(board)
    items = sorted(wrong_rows, key=lambda item: board.options[item][ROWS].bit_count() / (1 + scout.clues_about(item)))
    guesses = {(scout.leader[item], row): item for item in reversed(items) for row in bits(wrong_rows[item])}
    ranked = [(item, row) for (_, row), item in reversed(guesses.items())][:MOST_SCOUTED]
    best, shortest = ranked[0], len(board.items)
    for item, row in ranked:
        engine.deadline.check()
        if (length := scout.steps_to_conflict(item, row, shortest)) is not None and length < shortest:
            best, shortest = (item, row), length
    return (*best, True)
