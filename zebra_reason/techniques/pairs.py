"""Two open questions that a clue ties together, as "on different teams" does, settle a count in either case."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import product
from math import prod

from zebra_reason.constraints.bits import bits
from zebra_reason.constraints.formula import Formula, Known
from zebra_reason.constraints.network import Constraint, Network
from zebra_reason.constraints.numbering import ROWS, Slot
from zebra_reason.engine.board import Board
from zebra_reason.engine.clue_forms import ClueForm, form_of
from zebra_reason.engine.deduction import Deduction, Share
from zebra_reason.engine.facts import Stalled
from zebra_reason.engine.rules import Rule
from zebra_reason.puzzle.forms import all_of, compare, paired
from zebra_reason.puzzle.logic import Expression, Holds, Operation
from zebra_reason.puzzle.model import Statement
from zebra_reason.techniques.glance import either, glance

_MOST_WAYS, _MOST_TRIED = 2, 150


@Rule(Stalled(), salience=7)
def tied_pair(board: Board) -> Iterator[Deduction]:
    for clues, formula, pair in _ties(board):
        for target, user in _users(board.network):
            if user not in clues and set(pair) <= set(target.slots):
                narrowed = partial(_in_either_way, formula, pair, target)
                if found := glance(board, [*target.slots, *formula.slots], narrowed):
                    opened = {slot: found.known[slot] for slot in pair}
                    ways = [board.network.marks(opened, way) for way in _ways(formula, pair, found.known)]
                    details = {"tied": ways, **({} if isinstance(user, Constraint) else {"quota": user})}
                    cited = [*clues, user] if isinstance(user, Constraint) else clues
                    yield Deduction(found.marks, cited, rivals=found.rivals, details=details)


def _ties(board: Board) -> Iterator[tuple[list[Constraint], Formula, list[Slot]]]:
    """Each clue that has just two open slots. What a speaker says counts as one clue with the rule on who lies."""
    network = board.network
    for constraint in network.constraints:
        if not constraint.formula or form_of(constraint) in (ClueForm.STATEMENT, ClueForm.DIRECT):
            continue
        is_speech = form_of(constraint) is ClueForm.SPEAKER
        truths = [slot for slot in constraint.formula.slots if slot in network.meanings and is_speech]
        clues = [*map(network.meanings.__getitem__, truths), constraint]
        formula = _spoken(network, *clues) if truths else constraint.formula
        if len(pair := [slot for slot, left in board.known(formula.slots).items() if left.bit_count() > 1]) == 2:
            yield clues, formula, pair


@lru_cache(maxsize=256)
def _spoken(network: Network, meaning: Constraint, speaker: Constraint) -> Formula:
    return Formula(network, _in_words(speaker.logic, network.puzzle.statement(meaning.clue)))


def _in_words(logic: Expression, statement: Statement) -> Expression:
    if isinstance(logic, Holds):
        return statement.logic if logic.id == statement.id else logic
    return logic.over(_in_words(x, statement) for x in logic.operands) if isinstance(logic, Operation) else logic


@lru_cache(maxsize=16)
def _users(network: Network) -> list[tuple[Formula, Constraint | Share]]:
    """The counts of the shared items, and the other clues."""
    users: list[tuple[Formula, Constraint | Share]] = []
    for item in (item for item in network.listed if not network.is_single[item]):
        quota = network.puzzle.used(network.items[item])
        if quota == (0, network.size):
            continue
        owners = Operation("count", tuple(paired(row, network.items[item]) for row in network.puzzle.rows.members))
        logic = all_of([compare(owners, ">=", quota.least), compare(owners, "<=", quota.most)])
        users.append((Formula(network, logic), Share((item, ROWS), quota)))
    return users + [(x.formula, x) for x in network.constraints if x.formula and form_of(x) is not ClueForm.SPEAKER]


def _ways(formula: Formula, pair: Sequence[Slot], known: Known) -> list[Known]:
    choices = product(*(bits(known[slot]) for slot in pair))
    cases = ({**known, **{slot: 1 << k for slot, k in zip(pair, choice, strict=True)}} for choice in choices)
    return [case for case in cases if formula.truth(case) is not False]


def _in_either_way(formula: Formula, pair: Sequence[Slot], target: Formula, known: Known) -> Known | None:
    if prod(known[slot].bit_count() for slot in pair) > _MOST_TRIED:
        return known
    ways = _ways(formula, pair, known)
    return either(map(target.narrowed, ways)) if len(ways) == _MOST_WAYS else known
