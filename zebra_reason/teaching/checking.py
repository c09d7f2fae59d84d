"""Telling apart a learner's marks: those that are wrong, those that follow, and the lucky guesses.

Where there is one solution, every right mark follows in the end. So here a mark follows if it is in sight: a few
steps away from the clues and from other marks that follow. The order in which they were made does not matter.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from zebra_reason.constraints.numbering import ROWS, Pairing
from zebra_reason.engine.board import Board
from zebra_reason.engine.lookout import Lookout
from zebra_reason.engine.machine import Engine
from zebra_reason.engine.premises import source
from zebra_reason.engine.proof import prove
from zebra_reason.languages.language import language
from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.limits import DEFAULT_TIME_LIMIT, Deadline
from zebra_reason.puzzle.marks import Mark
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.teaching.hints import next_move
from zebra_reason.teaching.marking import Marking
from zebra_reason.techniques.catalogue import CATALOGUE, up_to
from zebra_reason.trace.model import Grade

STEPS_IN_SIGHT = 3
"""How long a chain of steps a person may take without marking them, reading a clue included."""
LONGEST_STORY = 6
"""The steps between a guess and its backtrack that a person may take in the same way."""


@dataclass(frozen=True)
class Check:
    """The learner's marks, in their order. A mark is `open` if the clues allow both it and its opposite."""

    wrong: tuple[Mark, ...]
    follows: tuple[Mark, ...]
    lucky: tuple[Mark, ...]
    open: tuple[Mark, ...]


def check(puzzle: Puzzle, marks: Iterable[Mark | str], *, time_limit: float = DEFAULT_TIME_LIMIT) -> Check:
    """Sort a learner's marks, such as `"Brit = red"`. Raises `PuzzleError` if the puzzle has no solution."""
    marking = Marking(puzzle, marks, Deadline(time_limit))
    if not marking.is_possible:
        raise PuzzleError("The clues contradict each other, so no mark can be checked.", "`solve` shows which clash.")
    follows: list[Mark] = []
    rest = marking.right
    while rest and (reached := _in_sight(marking, follows, rest) or _past_the_easy_steps(marking, follows, rest)):
        follows += reached
        rest = [mark for mark in rest if mark not in reached]
    unforced = [mark for mark in rest if marking.solution([mark.opposite])]
    return Check(
        wrong=tuple(marking.wrong),
        follows=tuple(mark for mark in marking.right if mark not in rest),
        lucky=tuple(mark for mark in rest if mark not in unforced),
        open=tuple(unforced),
    )


def _shows(board: Board, mark: Pairing) -> bool:
    a, b, together = mark
    rows, other_rows = board.options[a][ROWS], board.options[b][ROWS]
    if board.network.is_truth(mark):
        return board.stands(mark)
    sure = [
        x if board.network.is_single[item] and x.bit_count() == 1 else board.ticked((item, ROWS))
        for item, x in ((a, rows), (b, other_rows))
    ]
    by_rows = bool(sure[0] & sure[1]) if together else not rows & other_rows
    return by_rows or board.stands(mark)


def _in_sight(marking: Marking, known: Sequence[Mark], marks: Sequence[Mark]) -> list[Mark]:
    pairing = marking.network.pairing
    wanted = [pairing(mark)[:2] for mark in marks]
    lookout = Lookout(marking.network, up_to(Grade.MEDIUM), marking.deadline, map(pairing, known), wanted)
    for _ in range(STEPS_IN_SIGHT):
        lookout.take_all()
    return [mark for mark in marks if _shows(lookout.board, pairing(mark))]


def _past_the_easy_steps(marking: Marking, known: Sequence[Mark], marks: Sequence[Mark]) -> list[Mark]:
    """The hard techniques and the what-if wait until nothing else applies. These are the marks that a hint would
    give next, and those that the engine reaches by a proof or a story that is short."""
    pairing = marking.network.pairing
    move = next_move(marking, known, language(marking.puzzle.language)).steps
    marking.deadline.check()
    hinted = {mark.key for step in move[-1:] for mark in step.marks}
    wanted = [pairing(mark)[:2] for mark in marks]
    engine = Engine(marking.network, CATALOGUE, marking.deadline, map(pairing, known), wanted)
    engine.advance()
    board, start = engine.board, len(engine.board.log)

    def is_near(mark: Mark) -> bool:
        if board.stands(pairing(mark)):
            return len(prove(board, [source(board, pairing(mark))]).inferences) <= STEPS_IN_SIGHT
        if len(move) < 2:
            return False
        with engine.supposing(pairing(mark.opposite)):
            engine.advance()
            return engine.in_conflict and len(prove(board, start=start + 1).inferences) <= LONGEST_STORY

    return [mark for mark in marks if mark.key in hinted or is_near(mark)]
