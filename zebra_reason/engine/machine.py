"""The knowledge engine: it keeps experta's facts in step with the board, and fires the rules."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from typing import Any

from zebra_reason.constraints.bits import bits
from zebra_reason.constraints.network import Network
from zebra_reason.constraints.numbering import ROWS, Pairing
from zebra_reason.engine.agenda import Agenda, EasiestFirst
from zebra_reason.engine.board import EVERY_ITEM, Board, ordered
from zebra_reason.engine.deduction import MOST_CLUES, MOST_PREMISES, WHAT_IF, Deduction, Sighting, Technique
from zebra_reason.engine.fact_base import FactBase
from zebra_reason.engine.facts import Candidates, Stalled, Tied, Wanted, clue_facts
from zebra_reason.engine.matcher import IndexedMatcher
from zebra_reason.engine.plans import OutOfWork, Plan
from zebra_reason.engine.premises import justify
from zebra_reason.engine.rules import KnowledgeEngine, Rule
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.quotas import ONE
from zebra_reason.reading.meanings.scene import Fact
from zebra_reason.trace.model import Grade

_SALIENCE_PER_GRADE = 1000


def surveys(technique: Technique) -> bool:
    """Whether it looks over the whole board, once nothing is in plain sight."""
    return any(isinstance(pattern, Stalled) for rule in technique.rules for pattern in rule)


class Rulebook:
    """Techniques as experta runs them. A rule's own salience orders it within its technique's grade."""

    def __init__(self, techniques: tuple[Technique, ...]) -> None:
        listed = [(technique, rule) for technique in techniques for rule in technique.rules]
        self.rules = [self._wire(technique, rule, order) for order, (technique, rule) in enumerate(listed)]
        self.surveys = any(map(surveys, techniques))

    @staticmethod
    def _wire(technique: Technique, rule: Any, order: int) -> Any:
        body = rule._wrapped
        # A deduction changes some cell, whose new fact wakes a rule about cells again. Any other has to be put back.
        repeats = not any(isinstance(pattern, Candidates) for pattern in rule)

        def fire(engine: "Engine", **bindings: object) -> None:
            engine.deadline.check()
            engine.work += 1
            if engine.work > engine.plan.most_work:
                raise OutOfWork(engine.work)
            for deduction in body(engine.board, **bindings):
                if engine.conclude(technique, deduction):
                    if repeats:
                        engine.agenda.repeat()
                    return

        vars(fire).update(order=order)  # experta copies it to the rule, also where it makes the rule anew.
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
        self._network, self.deadline, self.given, self._wanted = network, deadline, tuple(given), tuple(wanted)
        self.plan = Plan()
        self.puts_off = False
        """Whether a step that takes three clues at once is left in `put_off`, in the hope of a plainer way."""
        self.reset()

    def reset(self) -> None:
        """Back to the start: a fresh board with the given marks, and the facts of its cells and of the clues."""
        network, self.facts, self.running = self._network, FactBase(), False
        self.agenda = Agenda(self.facts)
        self.matcher.reset()
        between_shared = ((a, b) for a, b, _ in self.given if not network.is_single[a] and not network.is_single[b])
        self.board = Board(network, [*self._wanted, *between_shared])
        self.work = 0
        """The number of firings so far."""
        self.in_conflict, self._focus = False, EVERY_ITEM
        self.put_off: Sighting | None = None
        cells = [(item, ROWS) for item in self.board.items if not network.is_row(item)]
        cells += [
            (row, x) for x in self.board.categories if not network.is_one_to_one[x] for row in network.members(ROWS)
        ]
        self.board.changed |= dict.fromkeys(reversed(cells))
        self._refresh()
        pairs = (Wanted(item=item, other=other) for item, others in self.board.wanted.items() for other in others)
        for number, fact in enumerate((*pairs, *clue_facts(network))):
            self.facts.state(number, fact)
        for mark in self.given:
            self.board.add(mark)

    def declare(self, *facts: Fact) -> Fact | None:
        """`Candidates` cross out the cell's other options, as given marks, so that the board and the facts agree."""
        last = None
        for fact in facts:
            if isinstance(fact, Candidates):
                cell = item, category = fact["item"], fact["category"]
                for cross in self.board.crosses(cell, self.board.options[item][category] & ~fact["options"]):
                    self.board.add(cross)
                self.board.changed[cell] = None
                self.strategy.update_agenda(self.agenda, *self.get_activations())
            last = self.facts.about[cell] if isinstance(fact, Candidates) else super().declare(fact)
        return last

    def get_rules(self) -> list[Any]:
        return self.rulebook.rules

    def get_activations(self) -> Any:
        """The run loop asks before each firing, so this is when the facts catch up with the board."""
        if self.board.changed:
            self._refresh()
        return self.matcher.changes(*self.facts.changes)

    def advance(self) -> None:
        """Fire rules until none can, or until a conflict."""
        while not self.in_conflict:
            self.run()
            if self.in_conflict or self.facts.about.get(Stalled) or not self.rulebook.surveys:
                return
            facts = (self.facts[id] for id in sorted(self.facts, reverse=True))
            cells = ((x["item"], x["category"]) for x in facts if type(x) is Candidates and x["open"] and x["plain"])
            drawn = [cell for cell in cells if self.board.in_grid(*cell) or cell in self.board.relations]
            if not self.board.in_full:  # A person asks where an item can be, before what a house can have.
                drawn.sort(key=lambda cell: cell[1] != ROWS)
            self.facts.state(Stalled, Stalled(cells=tuple(drawn), in_full=self.board.in_full))

    def conclude(self, technique: Technique, deduction: Deduction) -> bool:
        """Record a rule's deduction, unless it says nothing new or too much at once."""
        board = self.board
        news = [mark for mark in deduction.marks if (1 << mark[0] | 1 << mark[1]) & self._focus]
        if deduction.marks and all(map(board.stands, news)):
            return False
        if refuted := next(filter(board.refutes, deduction.marks), None):
            deduction = replace(deduction, marks=(), against=refuted)
        elif self.plan.shunned and any((technique, ordered(mark)) in self.plan.shunned for mark in deduction.marks):
            return False
        elif technique.grade is Grade.HARD and deduction.marks:
            is_put_off = self.puts_off and _clues_behind(board, deduction) >= MOST_CLUES
            if is_put_off and self.put_off:
                return False
            if len(justify(board, deduction, deduction.marks, len(board.log)).premises) > MOST_PREMISES:
                return False
            if is_put_off:
                self.put_off = Sighting(technique, deduction)
                return False
        self.record(technique, deduction)
        return True

    def record(self, technique: Technique, deduction: Deduction) -> None:
        self.board.record(technique, deduction)
        self.put_off = None
        if not deduction.marks:
            self.in_conflict = True
            self.halt()

    @contextmanager
    def supposing(self, mark: Pairing, focus: int = EVERY_ITEM) -> Iterator[None]:
        """One level of the guess stack: the mark, and all that follows from it, hold only inside the block.

        Marks are made only about the items in `focus`.
        """
        snapshot, was_breadth_first, put_off = self.board.snapshot(), self.agenda.breadth_first, self.put_off
        self.agenda.breadth_first, self._focus, moment = True, focus, self.facts.moment
        self.record(WHAT_IF, Deduction([mark]))
        try:
            yield
        finally:
            self.board.restore(snapshot)
            self.in_conflict, self.agenda.breadth_first, self._focus = False, was_breadth_first, EVERY_ITEM
            self.put_off = put_off
            self.facts.rewind(moment)
            self.matcher.changes(*self.facts.changes)  # The rules had stalled, so none that this wakes can do anything.
            self.agenda.activations.clear()

    def _refresh(self) -> None:
        """Declare anew the facts of the cells that have changed."""
        board, facts = self.board, self.facts
        if facts.about.get(Stalled):
            facts.state(Stalled, None)
        network = board.network
        for cell in board.changed:
            item, category = cell
            options, partner = board.options[item][category], board.ticks[item][category]
            plain = network.is_single[item] and network.is_one_to_one[category]
            one, of_row = plain or network.quota(cell) == ONE, network.is_row(item)
            fact = Candidates(
                item=item,
                category=category,
                options=options,
                left=(left := options.bit_count()),
                partner=partner,
                one=one,
                plain=plain,
                ticked=one and partner is not None,
                open=one and left > 1,
                by_row=category == ROWS,
                of_row=of_row,
            )
            facts.state(cell, fact)
            if network.is_single[item] and (board.in_full or not of_row) and (partner is not None or not one):
                for target in bits(board.ticked(cell) << network.first[category] & network.singles):
                    if not facts.about.get((Tied, item, target)):
                        facts.state((Tied, item, target), Tied(item=item, target=target, to_row=category == ROWS))
        board.changed.clear()


def _clues_behind(board: Board, deduction: Deduction) -> int:
    """With houses, a mark between two other categories is not on the board, so it has to be recalled like a clue."""
    recalled = sum(
        not board.in_grid(a, board.network.category_of[b]) for a, b, _ in {*map(ordered, deduction.premises)}
    )
    return len({constraint.clue for constraint in deduction.constraints}) + recalled
