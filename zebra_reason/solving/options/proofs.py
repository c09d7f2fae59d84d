"""Proving, within one question, that something always holds or never does."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from zebra_reason.constraints.bits import bits
from zebra_reason.constraints.formula import Formula
from zebra_reason.constraints.network import Constraint, Network
from zebra_reason.constraints.numbering import ROWS, Pairing
from zebra_reason.engine.board import GIVEN, Board, ordered
from zebra_reason.engine.deduction import Deduction, Technique
from zebra_reason.engine.guessing import establish
from zebra_reason.engine.machine import Engine
from zebra_reason.engine.plans import Plan
from zebra_reason.engine.premises import Justification, justify
from zebra_reason.engine.proof import prove
from zebra_reason.explaining.passages import ToldSteps, Writer
from zebra_reason.languages.language import Language
from zebra_reason.puzzle.forms import conjuncts
from zebra_reason.puzzle.logic import Expression, Operation, Term
from zebra_reason.puzzle.marks import Mark
from zebra_reason.puzzle.model import Clue
from zebra_reason.puzzle.options import OPTION, having
from zebra_reason.solving.choosing import easiest
from zebra_reason.solving.effort import effort
from zebra_reason.solving.prover import Prover
from zebra_reason.techniques.catalogue import up_to
from zebra_reason.techniques.glance import glance
from zebra_reason.trace.model import Grade, Step
from zebra_reason.wording.claims import Source

_BUDGET = 500
"""Firings in which to look for an easier proof of an option, for each sentence that the first one would take."""
_LONG = 12
_MOST_FACTS = 4


class Proofs:
    """They go on from the `earlier` steps. Each is given the id of its `first` step."""

    def __init__(
        self, network: Network, techniques: Sequence[Technique], language: Language, earlier: Sequence[Step]
    ) -> None:
        self._network, self._techniques, self._language, self._earlier = network, techniques, language, earlier
        self._sources: dict[Pairing, Source] = {}
        for step in (step for step in earlier if not step.depth):
            self._sources = {ordered(network.pairing(mark)): step.id for mark in step.marks} | self._sources

    def of_what_is_given(self, first: int) -> ToldSteps:
        """The ticks that the rules make of it. A cross is left for the option that needs it."""
        engine, network = self._advanced, self._network
        ticks = [x for x, when in engine.board.made.items() if when != GIVEN and x[2] and network.is_row(x[0])]
        stated = (x for x in engine.board.log if x.technique.name == "direct-clue" and not x.deduction.cell)
        proof, goals, _ = self._prover(network).ordered(
            engine, [*ticks, *(ordered(mark) for x in stated for mark in x.marks)]
        )
        return Writer(network, self._language, self._sources, first).consequences(proof, goals)

    def of_option(self, option: Clue, holds: bool, first: int, is_told: bool = True) -> ToldSteps:
        """That it always `holds`, or never does. A proof that `is_told` is the easiest that was found."""
        contrary = Clue(OPTION, "", having(option.logic, False), is_unnumbered=True) if holds else option
        network = self._network.supposing(contrary)
        if not holds and (crowded := _overfilled(network, option.logic)):
            return Writer(network, self._language, self._sources, first).overflow(*crowded)
        if not holds and (broken := self._broken_rule(network)):
            return Writer(network, self._language, self._sources, first).breach(*broken)
        direct = self._direct(contrary.logic)
        if direct and (not is_told or effort(prove(self._advanced.board, direct.premises).inferences) < 2):
            return self._forward(self._advanced, direct, holds, first)
        prover = self._prover(network)

        def refute(plan: Plan | None = None) -> Engine:
            establish(engine := prover.engine(plan), None)
            return engine

        engine = refute()
        if is_told:
            engine = easiest(
                engine, refute, [], [], int(_BUDGET * min(effort(prove(engine.board).inferences), _LONG)) + 1
            )
        costs = [
            effort(prove(x.board, goals).inferences)
            for x, goals in ((engine, []), (self._advanced, direct.premises if direct else []))
        ]
        if direct and costs[1] <= costs[0] + 1:
            return self._forward(self._advanced, direct, holds, first)
        return Writer(network, self._language, self._sources, first).refutation(prover.ordered(engine, []).proof, holds)

    def of_table(self, marks: Sequence[Mark], first: int) -> ToldSteps:
        """That the only solution has these marks."""
        goals = [*map(self._network.pairing, marks)]
        establish(engine := self._prover(self._network).engine(), goals)
        deduction = Deduction([], premises=goals)
        return self._forward(engine, justify(engine.board, deduction, [], len(engine.board.log)), True, first)

    def _prover(self, network: Network) -> Prover:
        return Prover(network, self._techniques, [*self._sources])

    @cached_property
    def _advanced(self) -> Engine:
        engine = self._prover(self._network).engine(Plan(breadth_first=True))
        engine.puts_off = False
        engine.advance()
        return engine

    def _direct(self, contrary: Expression) -> Justification | None:
        """The marks that the rules make without a guess, and that are enough to rule it out."""
        return _against(self._advanced.board, Formula(self._network, contrary))

    def _forward(self, engine: Engine, found: Justification, holds: bool, first: int) -> ToldSteps:
        goals = [mark for mark in found.premises if mark not in self._sources]
        proof, reached, _ = self._prover(self._network).ordered(engine, goals)
        return Writer(self._network, self._language, self._sources, first).direct(proof, reached, found.reasons, holds)

    def _broken_rule(self, network: Network) -> tuple[Constraint, list[Pairing]] | None:
        """One that the option breaks as it stands, as a wrong order does."""
        alone = network.supposing(without=[clue.id for clue in network.puzzle.clues if clue.id != OPTION])
        engine = Prover(alone, up_to(Grade.EASY)).engine()
        engine.advance()
        rules = () if engine.in_conflict else (x for x in self._network.constraints if x.clue not in self._said)
        found = ((x, _against(engine.board, _formula(self._network, x))) for x in rules)
        broken = [(x, why.premises) for x, why in found if why and why.premises]
        if not broken:
            return None
        rule, marks = min(broken, key=lambda each: len(each[1]))
        known = engine.board.known(_formula(self._network, rule).slots)
        own = [network.answers(slot)[bits(left)[0]] for slot, left in known.items() if left.bit_count() == 1]
        return rule, own if len(own) == len(known) <= _MOST_FACTS else marks

    @cached_property
    def _said(self) -> set[str]:
        return {statement.id for statement in self._network.puzzle.statements}


@lru_cache(maxsize=256)
def _formula(network: Network, constraint: Constraint) -> Formula:
    return constraint.formula or Formula(network, constraint.logic)


def _against(board: Board, formula: Formula) -> Justification | None:
    """The fewest marks on the board by which it is plainly false."""
    found = glance(board, formula.slots, lambda known: None if formula.truth(known) is False else known)
    return justify(board, Deduction([], rivals=found.rivals), [], len(board.log)) if found else None


def _overfilled(network: Network, logic: Expression) -> tuple[list[Pairing], int] | None:
    """The ticks that it states for one item, and the most that this can have, if they are too many."""
    cells: dict[tuple[int, int], list[Pairing]] = {}
    for part in conjuncts(logic):
        match part:
            case Operation("==", (Term(a, None), Term(b, None))) if a.name and b.name and a.category != b.category:
                row, item = sorted((network.numbers[a], network.numbers[b]))
                if network.is_row(row):
                    cells.setdefault((item, ROWS), []).append((row, item, True))
    quotas = ((ticks, network.quota(cell)) for cell, ticks in cells.items())
    return next(((ticks, quota.most) for ticks, quota in quotas if quota and len({*ticks}) > quota.most), None)
