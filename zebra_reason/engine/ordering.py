"""The order of telling: the nearest tick next, and each cross just before the step that needs it.

The engine crosses out whatever it can, long before that is of use. So its proof is gone through again on an empty
board. A step that has nothing new to say by then is left out, and a tick that is in plain sight is taken.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import filterfalse
from typing import NamedTuple

from zebra_reason.constraints.bits import union
from zebra_reason.constraints.numbering import Pairing
from zebra_reason.engine.board import ordered
from zebra_reason.engine.deduction import WHAT_IF, Deduction, Sighting
from zebra_reason.engine.lookout import Lookout
from zebra_reason.engine.premises import Justification, justify, source
from zebra_reason.engine.proof import Inference, prove, refutation
from zebra_reason.trace.model import StepKind


class _Move(NamedTuple):
    """A step, or the whole story of a what-if, with the marks that it needs from the moves before it."""

    inferences: Sequence[Inference]
    premises: Sequence[Pairing]


def in_order(
    lookout: Lookout, proof: Sequence[Inference], goals: Sequence[Pairing], answers: Sequence[Pairing] = ()
) -> tuple[list[Inference], list[Pairing]]:
    """The proof of the goals, or of its conflict, as a teacher would tell it. The lookout has yet to take a step.

    Those of the goals that are `answers` come first. With it come the marks that it ends in: in this order, a cross
    that was a goal may be brought by a tick.
    """
    telling = _Telling(lookout, proof)
    if answers:
        telling.reach_only(answers)
    telling.state_outright_ticks()
    if proof and proof[-1].kind is StepKind.CONFLICT:
        telling.reach_conflict()
    else:
        telling.reach(goals)
    reached = [source(lookout.board, goal) for goal in goals]
    return prove(lookout.board, reached).inferences, reached


class _Telling:
    def __init__(self, lookout: Lookout, proof: Sequence[Inference]) -> None:
        self._lookout, self._board, self._moves = lookout, lookout.board, list(_moves(proof))
        self._seen: list[Sighting] = []
        self._makers: dict[Pairing, int] = {}
        for index, move in enumerate(self._moves):
            for mark in move.inferences[-1].justification.marks:
                self._makers.setdefault(ordered(mark), index)
        self._needs = [[*move.premises] for move in self._moves]
        self._thoughts: list[int] = []
        """For each move, a mask with a bit of its own for each thought that it takes."""
        start = 0
        for move in self._moves:
            length = sum(_thoughts(each.justification) for each in move.inferences if not each.is_outright)
            self._thoughts.append((1 << length) - 1 << start)
            start += length
        self._guesses = union(
            x for x, move in zip(self._thoughts, self._moves, strict=True) if len(move.inferences) > 1
        )

    def state_outright_ticks(self) -> None:
        for move in filter(self._is_outright, self._moves):
            self._tell(move)

    def reach_only(self, goals: Sequence[Pairing]) -> None:
        """By the ticks that they rest on, and no others."""
        waiting, needed = [self._makers[ordered(goal)] for goal in goals], set[int]()
        while waiting:
            needed.add(index := waiting.pop())
            waiting += (earlier for earlier in self._missing(index) if earlier not in needed)
        moves = [self._moves[index] for index in sorted(needed)]
        for move in filter(self._is_outright, moves):
            self._tell(move)
        marks = (mark for move in moves for mark in move.inferences[-1].justification.marks)
        ticks = [mark for mark in marks if mark[2] and self._board.network.is_row(min(mark[:2]))]
        self.reach([*ticks, *goals], enough=lambda: all(map(self._board.stands, goals)))

    def reach_conflict(self) -> None:
        self._lead_up_to(len(self._moves) - 1, self._ways())

    def reach(self, goals: Sequence[Pairing], enough: Callable[[], bool] = lambda: False) -> None:
        """A thought is finished first. Of other goals that are equally near, the one that came nearer last is taken."""
        in_sight: dict[Pairing, Sighting] = {}
        efforts: dict[Pairing, tuple[int, int]] = {}
        distances: dict[Pairing, tuple[int, int]] = {}
        unmet = dict.fromkeys(map(ordered, goals))
        while not enough() and (unmet := {goal: None for goal in unmet if not self._board.stands(goal)}):
            ways, now = self._ways(), len(self._board.log)
            self._seen += (fresh := self._lookout.look())
            for sighting in fresh if distances else self._seen:
                for mark in sighting.deduction.marks:
                    if (goal := ordered(mark)) not in unmet:
                        continue
                    found = justify(self._board, sighting.deduction, [mark], now)
                    if goal not in in_sight or (_thoughts(found), len(found.premises)) < efforts[goal]:
                        in_sight[goal], efforts[goal] = sighting, (_thoughts(found), len(found.premises))
                        distances[goal] = _thoughts(found), -now
            for goal in (goal for goal in unmet if goal not in in_sight):
                thoughts = ways[self._makers[goal]].bit_count()
                if goal not in distances or thoughts < distances[goal][0]:
                    distances[goal] = thoughts, -now
            nearest = min(unmet, key=lambda goal: (-self._goes_on(in_sight.get(goal)), distances[goal]))
            if nearest in in_sight:
                self._lookout.record(*in_sight[nearest])
            else:
                self._lead_up_to(self._makers[nearest], ways)

    def _goes_on(self, sighting: Sighting | None) -> int:
        """2 if it finishes with the clue of the last step; 1 if it carries that tick over, or fills up its category."""
        if sighting is None or not self._board.log:
            return 0
        last, found = self._board.log[-1].deduction, sighting.deduction
        if found.constraints:
            return 2 * any(constraint in last.constraints for constraint in found.constraints)
        if premises := {*map(ordered, found.premises)}:
            carries_over = not premises.isdisjoint(map(ordered, last.marks))
            return carries_over * (1 + (not premises.isdisjoint(map(ordered, last.premises))))
        return len({self._board.network.category_of[max(mark[:2])] for mark in (*last.marks, *found.marks)}) == 1

    def _is_outright(self, move: _Move) -> bool:
        first = move.inferences[0]
        return first.is_outright and any(together for _, _, together in first.justification.marks)

    def _ways(self) -> list[int]:
        """For each move, a mask of the thoughts that it would take to get there from the board as it stands."""
        ways = self._thoughts.copy()
        for index, needs in enumerate(self._needs):
            for earlier in self._missing(index) if needs else ():
                ways[index] |= ways[earlier]
        return ways

    def _missing(self, index: int) -> list[int]:
        """The moves that make those of its premises that do not stand yet."""
        self._needs[index] = needs = [*filterfalse(self._board.stands, self._needs[index])]
        return [*map(self._makers.__getitem__, needs)]

    def _lead_up_to(self, index: int, ways: list[int]) -> None:
        """The longest way comes first, so that a short one is still in mind when it is used. But a guess comes last."""
        stack = [index]
        while stack and not self._lookout.in_conflict:
            if missing := self._missing(stack[-1]):
                stack.append(min(missing, key=lambda i: (bool(ways[i] & self._guesses), -ways[i].bit_count(), i)))
            else:
                self._tell(self._moves[stack.pop()])

    def _tell(self, move: _Move) -> None:
        _, technique, deduction, justification = move.inferences[-1]
        board, marks = self._board, justification.marks
        if self._lookout.in_conflict or (marks and all(map(board.stands, marks))):
            return
        if technique is WHAT_IF and board.refutes(marks[0]):  # What the story supposed is known by now.
            _Telling(self._lookout, move.inferences[1:-1]).reach_conflict()
            return
        if technique is WHAT_IF:
            deduction = self._refuted_again(move.inferences)
        elif deduction.cell and deduction.rivals_of and marks and not marks[0][2]:
            found = board.narrow(deduction.cell, ~justification.argued, deduction.rivals_of)
            deduction = self._as_far_as_it_goes(replace(deduction, marks=found.marks))
        elif refuted := next(filter(board.refutes, marks), None):
            deduction = replace(deduction, marks=(), against=refuted)
        self._lookout.record(technique, deduction)

    def _as_far_as_it_goes(self, deduction: Deduction) -> Deduction:
        """By now, the reasons for its crosses may be enough for a tick."""
        board, cell, marks = self._board, deduction.cell, deduction.marks
        if not (cell and deduction.rivals_of and marks) or marks[0][2]:
            return deduction
        left = board.network.full[cell[1]] & ~justify(board, deduction, marks, len(board.log)).argued
        return (
            replace(deduction, marks=board.narrow(cell, left, deduction.rivals_of).marks)
            if left.bit_count() == 1
            else deduction
        )

    def _refuted_again(self, story: Sequence[Inference]) -> Deduction:
        (guess,), start = story[0].justification.marks, len(self._board.log)
        with self._lookout.supposing(guess):
            _Telling(self._lookout, story[1:-1]).reach_conflict()
            return refutation(self._board, guess, start)


def _thoughts(justification: Justification) -> int:
    """A step has two if it argues some options away, and then recalls what became of the others."""
    return 1 + bool(justification.argued and justification.leftovers)


def _moves(proof: Sequence[Inference]) -> Iterator[_Move]:
    start = depth = 0
    for end, inference in enumerate(proof, 1):
        depth += (inference.kind is StepKind.ASSUME) - (inference.kind is StepKind.BACKTRACK)
        if not depth:
            is_story = inference.technique is WHAT_IF
            yield _Move(proof[start:end], (inference.deduction if is_story else inference.justification).premises)
            start = end
