"""Solutions that show what could be. One that a reader has seen is used again wherever it will do."""

from collections.abc import Iterable
from functools import cache, partial

from zebra_reason.constraints.bits import bits
from zebra_reason.constraints.formula import Formula
from zebra_reason.constraints.network import Constraint, Network
from zebra_reason.constraints.numbering import Pairing, Slot
from zebra_reason.constraints.search import Search, Solution, table
from zebra_reason.puzzle.forms import any_of, stated
from zebra_reason.puzzle.logic import Expression
from zebra_reason.puzzle.options import MultipleChoice
from zebra_reason.puzzle.tables import marks_in


class Examples:
    """Of one puzzle, over all its questions. `shown` are those that have a number."""

    def __init__(self, network: Network) -> None:
        self._network, self._found = network, list[Solution]()
        self.shown: list[Solution] = []
        self._formula, self._compiled = cache(partial(Formula, network)), cache(network.compiled)
        self._rules: list[Constraint] = network.constraints
        self._given: list[Expression] = []

    def within(self, choice: MultipleChoice) -> None:
        """From now on, they fit this question. A clue that any question drops may fail in one that was found."""
        puzzle = self._network.puzzle
        dropped = dict.fromkeys(x.without for x in puzzle.choices if x.without)
        self._rules = [x for x in self._network.constraints if x.clue not in dropped]
        self._given = [
            *filter(None, [choice.given]),
            *(puzzle.clue(id).logic for id in dropped if id != choice.without),
        ]

    def can(self, *logics: Expression) -> bool:
        return self.find(*logics) is not None

    def find(self, *logics: Expression) -> Solution | None:
        wanted = (*self._given, *logics)
        if known := next((x for x in (*self.shown, *self._found) if self.holds(x, *wanted)), None):
            return known
        network, more = self._network, (part for logic in wanted for part in self._compiled(logic))
        if found := Search(network, [*self._rules, *more], network.deadline).first():
            self._found.append(found := found[: len(network.items)])
        return found

    def show(self, logic: Expression, others: Iterable[Expression] = ()) -> int:
        """The number of a solution in which it holds. A new one shows as many of the `others` as it can."""
        wanted = [logic]
        if not self._is_shown(logic):
            for other in (x for x in others if not self._is_shown(x)):
                wanted += [other] * self.can(*wanted, other)
        solution = self.find(*wanted)
        assert solution
        self.shown += [solution] * (solution not in self.shown)
        return self.shown.index(solution) + 1

    def holds(self, solution: Solution, *logics: Expression) -> bool:
        formulas = map(self._formula, logics)
        return all(x.truth({slot: self._answer(solution, slot) for slot in x.slots}) for x in formulas)

    def about(self, solution: Solution, logic: Expression) -> list[Pairing]:
        """What the solution has in the cells that some logic speaks of."""
        slots = self._formula(logic).slots
        return [self._network.answers(slot)[bits(self._answer(solution, slot))[0]] for slot in slots]

    def other_than(self, number: int) -> Expression:
        marks = marks_in(self._network.puzzle, table(self._network, self.shown[number - 1]))
        return any_of(stated(mark.opposite) for mark in marks)

    def _is_shown(self, logic: Expression) -> bool:
        return any(self.holds(solution, *self._given, logic) for solution in self.shown)

    def _answer(self, solution: Solution, slot: Slot) -> int:
        answers = enumerate(self._network.answers(slot))
        return next(1 << k for k, (a, b, together) in answers if bool(solution[a] & solution[b]) == together)
