"""How one run of the engine differs from the usual one."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from zebra_reason.constraints.numbering import Pairing, Slot
from zebra_reason.engine.board import Board, ordered
from zebra_reason.engine.cases import Cases
from zebra_reason.engine.deduction import WHAT_IF, Technique
from zebra_reason.trace.model import Grade


class Plan(NamedTuple):
    """The run does without the `shunned` steps, each known by a mark, and tries each case of the `split` first.

    With a `tree`, it goes on by cases, and not by the guess that fails soonest.
    """

    breadth_first: bool = False
    split: Slot | None = None
    shunned: frozenset[tuple[Technique, Pairing]] = frozenset()
    tree: Cases | None = None
    grade: Grade = Grade.EXPERT
    most_work: float = inf

    def allows(self, technique: Technique) -> bool:
        """A tree has no use for the cases of one clue, taken at a glance."""
        return technique.grade.level <= self.grade.level and not (self.tree and technique.name == "both-ways")

    def guesses(self, possible: list[Pairing]) -> list[Pairing]:
        return [guess for guess in possible if (WHAT_IF, ordered(guess)) not in self.shunned] or possible

    def cases(self, board: Board, goals: Sequence[Pairing] | None) -> list[Pairing]:
        """The wrong answers to the split that are still open, if the right one is among the goals. Else the tree's.

        Where there is no solution at all, the last answer is left to fail by itself.
        """
        answers = board.network.answers(self.split) if self.split else []
        left = [x for x in answers if not board.refutes(x)]
        wanted = {*map(ordered, left[-1:] if goals is None else goals)}
        wrong = [answer for answer in left if ordered(answer) not in wanted]
        if wrong and len(wrong) < len(left):
            return wrong
        return self.tree.to_refute(board, is_supposed=goals is None) if self.tree else []


class OutOfWork(Exception):
    """The run has needed more firings, or a harder technique, than its plan allows."""

    def __init__(self, work: int) -> None:
        self.work = work
