"""The shortest ways from a learner's marks: to the next tick, and against a wrong mark."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from zebra_reason.constraints.numbering import Pairing
from zebra_reason.engine.board import GIVEN, Board
from zebra_reason.engine.deduction import WHAT_IF
from zebra_reason.engine.guessing import establish
from zebra_reason.engine.lookout import Lookout
from zebra_reason.engine.machine import Engine
from zebra_reason.engine.premises import source
from zebra_reason.engine.proof import prove, refutation
from zebra_reason.explaining.folding import Folded, fold, moves
from zebra_reason.explaining.steps import Narrator
from zebra_reason.explaining.telling import Teller
from zebra_reason.languages.language import Language
from zebra_reason.puzzle.marks import Mark
from zebra_reason.teaching.marking import Marking
from zebra_reason.techniques.catalogue import CATALOGUE, up_to
from zebra_reason.trace.model import Grade, Step

_SHORTEST_STORY = 3
"""Suppose, but, so."""
_SPARE_ROUNDS = 2
"""A tick that comes some rounds later may yet take fewer steps in all."""

_FIRST_TICKS = 5
"""Once a hard step has opened the puzzle, the later ticks rest on the first few."""


class ToldMove(NamedTuple):
    """Some steps and, if there are several, their telling."""

    steps: tuple[Step, ...] = ()
    telling: str = ""


class Ways:
    """What the clues state outright is quoted, and takes no step. The `given` marks must be true."""

    def __init__(self, marking: Marking, given: Iterable[Mark], words: Language) -> None:
        self._marking, self._network, self._deadline = marking, marking.network, marking.deadline
        self._given, self._words = [*map(marking.network.pairing, given)], words

    def first_move(self) -> ToldMove:
        """On the way to a tick by the easiest techniques that reach one or, if none do, on the way to the next guess.

        Nothing, if no item can be placed.
        """
        board = self._in_rounds(lambda board: bool(_ticks(board)))
        goals = _ticks(board)
        if not goals:
            engine = Engine(self._network, CATALOGUE, self._deadline, self._given)
            board, engine.puts_off = engine.board, True
            engine.advance()
            if not _ticks(board):
                forced = self._marking.forced(self._given)
                establish(engine, forced, enough=lambda: _ticks(board) or _refuted(board))
            goals = _ticks(board)[:_FIRST_TICKS] or _refuted(board)
        return self._told(next(moves(min((self._to(board, goal) for goal in goals), key=_effort, default=[])), []))

    def against(self, wrong: Pairing) -> ToldMove:
        """The steps to its opposite, or the story of where it leads, whichever is shorter."""
        opposite = (wrong[0], wrong[1], not wrong[2])
        board = self._in_rounds(lambda board: board.stands(opposite), [wrong[:2]])
        tellings = [self._to(board, source(board, opposite))] if board.stands(opposite) else []
        if not tellings or len(tellings[0]) > _SHORTEST_STORY:
            engine = Engine(self._network, CATALOGUE, self._deadline, self._given, [wrong[:2]])
            engine.advance()
            if engine.board.stands(opposite):
                tellings.append(self._to(engine.board, source(engine.board, opposite)))
            tellings += filter(None, [self._story(wrong, may_guess=not tellings)])
        return self._told(min(tellings, key=len))

    def _in_rounds(self, is_there: Callable[[Board], bool], wanted: Sequence[tuple[int, int]] = ()) -> Board:
        lookout = Lookout(self._network, up_to(Grade.MEDIUM), self._deadline, self._given, wanted)
        while not is_there(lookout.board) and lookout.take_all():
            pass
        for _ in range(_SPARE_ROUNDS):
            lookout.take_all()
        return lookout.board

    def _to(self, board: Board, goal: Pairing) -> list[Folded]:
        return fold(self._network, prove(board, [goal]).inferences, [goal], knows_outright=True)

    def _told(self, way: Sequence[Folded]) -> ToldMove:
        """Only the way that is chosen is put into words."""
        narrator, sources = Narrator(self._network, self._words), dict.fromkeys(self._given)
        steps, arguments = narrator.narrate(way, sources)
        return ToldMove(steps, Teller(narrator, arguments, sources).passage(0, "") if steps[1:] else "")

    def _story(self, wrong: Pairing, may_guess: bool) -> list[Folded]:
        """Where the mark leads. Nothing, if that takes further guesses and it may make none."""
        engine = Engine(self._network, CATALOGUE, self._deadline, self._given, [wrong[:2]])
        with engine.supposing(wrong):
            engine.advance()
            if may_guess:
                establish(engine, None)
            story = refutation(engine.board, wrong, 0).details["story"] if engine.in_conflict else ()
        return fold(self._network, story, (), knows_outright=True)


def _ticks(board: Board) -> list[Pairing]:
    """The new ones that give an item its row."""
    return [mark for mark, when in board.made.items() if mark[2] and board.network.is_row(mark[0]) and when != GIVEN]


def _refuted(board: Board) -> list[Pairing]:
    return [entry.marks[0] for entry in board.log if entry.technique is WHAT_IF]


def _effort(steps: Sequence[Folded]) -> tuple[int, int]:
    return len(steps), sum(len(step.clues) + len(step.premises) for step in steps)
