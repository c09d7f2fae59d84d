"""What-ifs: when the rules stall, suppose a false mark, reach a conflict, and cross it out.

A guess that happens to work proves nothing, so only marks that are known to be false are tried.
"""

from collections.abc import Callable, Sequence

from zebra_reason.engine.board import Board
from zebra_reason.engine.deduction import WHAT_IF, Deduction
from zebra_reason.engine.machine import EVERY_ITEM, Engine
from zebra_reason.engine.proof import refutation
from zebra_reason.engine.scouting import Scout
from zebra_reason.puzzle.bits import bits
from zebra_reason.puzzle.numbering import ROWS, Pairing

MOST_SCOUTED = 200
DETOUR = 3
"""A refutation that places no item counts as this many steps longer, since another will have to follow it."""
SHORT_ENOUGH = 6
"""The search for a shorter story stops at one of this length."""


def establish(engine: Engine, goals: Sequence[Pairing] | None, enough: Callable[[], object] = lambda: False) -> None:
    """Go on until the goals stand, which must be true, or until `enough` says so.

    With `None` for goals there is no solution: go on to the conflict.
    """
    engine.advance()
    lengths: dict[tuple[int, int], int] = {}
    while not engine.in_conflict and not enough():
        unproven = None if goals is None else [goal for goal in goals if not engine.board.stands(goal)]
        if unproven == []:
            return
        guess, focus = _best_guess(engine, unproven, lengths)
        engine.record(WHAT_IF, _refuted_directly(engine, guess, focus) or _refuted(engine, guess))
        engine.advance()


def _refuted_directly(engine: Engine, guess: Pairing, focus: int) -> Deduction | None:
    """Along the scout's route: deductions about other items are not made, as they would only be trimmed."""
    start = len(engine.board.log)
    with engine.supposing(guess, focus):
        engine.run()
        return refutation(engine.board, guess, start) if engine.in_conflict else None


def _refuted(engine: Engine, guess: Pairing) -> Deduction:
    """With every technique, and with further guesses where it must."""
    start = len(engine.board.log)
    with engine.supposing(guess):
        establish(engine, None)
        return refutation(engine.board, guess, start)


def _best_guess(
    engine: Engine, goals: list[Pairing] | None, lengths: dict[tuple[int, int], int]
) -> tuple[Pairing, int]:
    """The false mark with the shortest refutation, and the items in it. `lengths` remembers earlier estimates."""
    board = engine.board
    if goals is None:
        wrong_rows = {item: board.options[item][ROWS] for item in board.items if board.ticks[item][ROWS] is None}
    else:
        wrong_rows = {a: board.options[a][ROWS] & ~(1 << b) for a, b, together in goals if together and b < board.size}
    if goals and not wrong_rows:
        return (*goals[0][:2], not goals[0][2]), EVERY_ITEM
    scout = Scout(board)
    items = sorted({scout.leader[item]: item for item in reversed(wrong_rows)}.values())
    items.sort(key=lambda item: board.options[item][ROWS].bit_count() / (1 + scout.clues_about(item)))
    guesses = [(item, row) for item in items for row in bits(wrong_rows[item])][:MOST_SCOUTED]
    detours = {guess: 0 if _places_an_item(board, *guess) else DETOUR for guess in guesses}
    guesses.sort(key=lambda guess: detours[guess] + lengths.get(guess, len(board.items)))
    best, focus, lowest = guesses[0], EVERY_ITEM, len(board.items)
    for guess in guesses:
        engine.deadline.check()
        if route := scout.route(*guess, lowest - detours[guess]):
            lengths[guess] = route.steps
            if route.steps + detours[guess] < lowest:
                best, focus, lowest = guess, route.items, route.steps + detours[guess]
        if lowest <= SHORT_ENOUGH:
            break
    return (*best, True), focus


def _places_an_item(board: Board, item: int, row: int) -> bool:
    """Whether crossing out this row would leave a last option, for the item or for the row."""
    options = (board.options[item][ROWS], *(board.options[row][other // board.size] for other in board.linked(item)))
    return any(mask.bit_count() == 2 for mask in options)
