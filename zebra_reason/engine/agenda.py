"""The order of firing: the easiest rule first and, among equals, the one about the newest fact.

experta breaks ties at random and can fire on retracted facts. This order is total, and so the same on every run.
"""

from collections.abc import Container, Iterable
from heapq import heappop, heappush
from itertools import count
from typing import Any

from zebra_reason.engine.matcher import Activation
from zebra_reason.engine.rules import Strategy

AT_A_GLANCE = 10
"""The salience from which an easy rule always goes first: a conflict, a stated mark, a tick that is passed on."""


class Agenda:
    def __init__(self, standing: Container[int]) -> None:
        self.activations: list[tuple[Any, ...]] = []
        self._standing, self._serial = standing, count()
        self.breadth_first = False
        """Under a guess the oldest fact goes first, whatever the rule, which finds a short way to a conflict."""

    def add(self, activation: Activation) -> None:
        rule, facts = activation.rule, [*activation.facts]
        newer, older = facts[0].id, facts[-1].id
        if newer < older:
            newer, older = older, newer
        turn = newer if self.breadth_first and rule.salience < AT_A_GLANCE else 0
        # The serial number only keeps the heap from comparing activations; the rest already differs.
        heappush(self.activations, (turn, -rule.salience, -newer, -older, rule.order, next(self._serial), activation))

    def get_next(self) -> Activation | None:
        while self.activations:
            entry = heappop(self.activations)
            if -entry[2] in self._standing and -entry[3] in self._standing:
                self._fired = entry
                activation: Activation = entry[-1]
                return activation
        return None

    def repeat(self) -> None:
        """Put the last activation back, as its rule may have more to say."""
        heappush(self.activations, self._fired)


class EasiestFirst(Strategy):  # type: ignore[misc]
    def _update_agenda(self, agenda: Agenda, added: Iterable[Activation], removed: Iterable[Activation]) -> None:
        for activation in added:
            agenda.add(activation)

    update_agenda = _update_agenda  # Without experta's wrapper, which only logs.
