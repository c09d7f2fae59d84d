"""The knowledge engine: it keeps experta's facts in step with the board, and fires the rules."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from typing import Any

from zebra_reason.engine.agenda import Agenda, EasiestFirst
from zebra_reason.engine.board import Board
from zebra_reason.engine.deduction import MOST_CLUES, MOST_PREMISES, WHAT_IF, Deduction, Sighting, Technique
from zebra_reason.engine.facts import Candidates, FactBase, Link, Stalled, Wanted, clue_facts
from zebra_reason.engine.matcher import IndexedMatcher
from zebra_reason.engine.premises import justify
from zebra_reason.engine.rules import Fact, KnowledgeEngine, Rule
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.network import Network
from zebra_reason.puzzle.numbering import ROWS, Cell, Pairing
from zebra_reason.trace.model import Grade

EVERY_ITEM = -1
"""A mask over items."""
_SALIENCE_PER_GRADE = 1000


class Rulebook:
    """Techniques as experta runs them. A rule's own salience orders it within its technique's grade."""

    def __init__(self, techniques: tuple[Technique, ...]) -> None:
        listed = [(technique, rule) for technique in techniques for rule in technique.rules]
        self.rules = [self._wire(technique, rule, order) for order, (technique, rule) in enumerate(listed)]

    @staticmethod
    def _wire(technique: Technique, rule: Any, order: int) -> Any:
        body = rule._wrapped

        def fire(engine: "Engine", **bindings: object) -> None:
            engine.deadline.check()
            for deduction in body(engine.board, **bindings):
                if engine.conclude(technique, deduction):
                    return

        vars(fire).update(order=order)
        fire.__name__ = body.__name__
        return Rule(*rule, salience=rule.salience - _SALIENCE_PER_GRADE * technique.grade.level)(fire)


_rulebook = lru_cache(maxsize=32)(Rulebook)


class Engine(KnowledgeEngine):  # type: ignore[misc]
    """Applies techniques to a puzzle, from some `given` marks. It also looks out for the `wanted` pairs of items."""

    __matcher__ = IndexedMatcher
    __strategy__ = EasiestFirst

    def __init__(
        self,
        network: Network,
        techniques: Iterable[Technique],
        deadline: Deadline,
        given: Iterable[Pairing] = (),
        wanted: Iterable[tuple[int, int]] = (),
    ) -> None:
        self.rulebook = _rulebook(tuple(techniques))
        super().__init__()
        self.facts = FactBase()
        self.agenda = Agenda(self.facts)
        self.board, self.deadline, self.given = Board(network, wanted), deadline, tuple(given)
        self.in_conflict = False
        self.puts_off = False
        """Whether a step that takes three clues at once is left in `put_off`, in the hope of a plainer way."""
        self.put_off: Sighting | None = None
        self._focus = EVERY_ITEM
        self._candidates: dict[Cell, Fact] = {}
        self._links: dict[Cell, Fact] = {}
        self._stalled: Fact | None = None
        for item in reversed(self.board.items[network.size :]):
            self.board.changed[item, ROWS] = None
        self._refresh()
        pairs = (Wanted(item=item, other=other) for item, others in self.board.wanted.items() for other in others)
        for fact in (*pairs, *clue_facts(network)):
            self.facts.declare(fact)
        for mark in self.given:
            self.board.add(mark)
        self._refresh()

    def get_rules(self) -> list[Any]:
        return self.rulebook.rules

    def advance(self) -> None:
        """Fire rules until none can, or until a conflict."""
        while not self.in_conflict:
            self.run()
            if self._stalled is not None or self.in_conflict:
                return
            self._stalled = self.facts.declare(Stalled(in_full=self.board.in_full))

    def conclude(self, technique: Technique, deduction: Deduction) -> bool:
        """Record a rule's deduction, unless it says nothing new or too much at once."""
        board = self.board
        news = (1 << a | 1 << b for a, b, together in deduction.marks if not board.stands((a, b, together)))
        if deduction.marks and not any(items & self._focus for items in news):
            return False
        if refuted := next(filter(board.refutes, deduction.marks), None):
            deduction = replace(deduction, marks=(), against=refuted)
        elif technique.grade is Grade.HARD and deduction.marks:
            premises = justify(board, deduction, deduction.marks, len(board.log)).premises
            if len(premises) > MOST_PREMISES:
                return False
            if self.puts_off and _clues_behind(board, deduction, premises) >= MOST_CLUES:
                self.put_off = self.put_off or Sighting(technique, deduction)
                return False
        self.record(technique, deduction)
        self.agenda.repeat()
        return True

    def record(self, technique: Technique, deduction: Deduction) -> None:
        self.board.record(technique, deduction)
        self.put_off = None
        if not deduction.marks:
            self.in_conflict = True
            self.halt()
        self._refresh()

    @contextmanager
    def supposing(self, mark: Pairing, focus: int = EVERY_ITEM) -> Iterator[None]:
        """One level of the guess stack: the mark, and all that follows from it, hold only inside the block.

        Marks are made only about the items in `focus`.
        """
        snapshot, was_breadth_first, put_off = self.board.snapshot(), self.agenda.breadth_first, self.put_off
        self.agenda.breadth_first, self._focus = True, focus
        self.record(WHAT_IF, Deduction([mark]))
        try:
            yield
        finally:
            self.board.restore(snapshot)
            self.in_conflict, self.agenda.breadth_first, self._focus = False, was_breadth_first, EVERY_ITEM
            self.put_off = put_off
            self._refresh()
            self.get_activations()  # The rules had stalled before the guess, so none of these can do anything.
            self.agenda.activations.clear()

    def _refresh(self) -> None:
        """Declare anew the facts of the cells that have changed."""
        board, facts = self.board, self.facts
        if self._stalled is not None:
            facts.retract(self._stalled)
            self._stalled = None
        for cell in board.changed:
            item, category = cell
            mask, partner = board.options[item][category], board.ticks[item][category]
            if (old := self._candidates.get(cell)) is not None:
                facts.retract(old)
            left, ticked = mask.bit_count(), partner is not None
            fact = Candidates(
                item=item,
                category=category,
                left=left,
                ticked=ticked,
                open=left > 1,
                in_grid=board.in_grid(item, category),
                by_row=category == ROWS,
                of_row=item < board.size,
                compared=cell in board.relations,
            )
            self._candidates[cell] = facts.declare(fact)
            if partner is None and cell in self._links:
                facts.retract(self._links.pop(cell))
            elif partner is not None and cell not in self._links and (item >= board.size or board.in_full):
                self._links[cell] = facts.declare(Link(source=item, target=partner, to_row=partner < board.size))
        board.changed.clear()


def _clues_behind(board: Board, deduction: Deduction, premises: Iterable[Pairing]) -> int:
    """With houses, a mark between two other categories is not on the board, so it has to be recalled like a clue."""
    recalled = sum(not board.in_grid(a, b // board.size) for a, b, _ in premises)
    return len({constraint.clue for constraint in deduction.constraints}) + recalled
