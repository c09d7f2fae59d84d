"""Clues about unknown numbers. To pass bounds back and forth would take dozens of steps, so a person takes the move
that tells most: one clue, a substitution, or a short table of the cases that a few clues leave.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import combinations, islice, product
from math import log
from operator import itemgetter
from typing import NamedTuple

from zebra_reason.constraints.bits import bits
from zebra_reason.constraints.formula import Formula, Known
from zebra_reason.constraints.linear import Sum, as_sum
from zebra_reason.constraints.network import Constraint, Network
from zebra_reason.constraints.numbering import Slot
from zebra_reason.engine.board import Board
from zebra_reason.engine.clue_forms import ClueForm, form_of
from zebra_reason.engine.deduction import MOST_LINKS, Deduction
from zebra_reason.engine.facts import Stalled
from zebra_reason.engine.rules import Rule
from zebra_reason.puzzle.logic import Expression, Operation
from zebra_reason.techniques.glance import Narrower, either, formula_of, glance, has_room

_MOST_UNKNOWNS, _MOST_TRIED, _MOST_DERIVED = 4, 3_000, 100
_MOST_TOGETHER, _MOST_BRANCHES, _MOST_TABLES = 3, 250, 60
_MOST_LISTED = 8


class Derived(NamedTuple):
    clues: tuple[Constraint, ...]
    logic: Expression
    formula: Formula


@lru_cache(maxsize=16)
def _derived(network: Network) -> list[Derived]:
    """Those that have fewer unknowns than their clues have between them, the plainest first."""
    sums = ((x, as_sum(network, x.logic)) for x in network.constraints if x.formula and x.formula.linear)
    stated = {found: (x,) for x, found in sums if found and found.sign == "=="}
    known: dict[Sum, tuple[Constraint, ...]] = {}
    newest: dict[Sum, tuple[Constraint, ...]] = dict(stated)
    for _ in range(MOST_LINKS - 1):
        pairs, newest = islice(product(newest.items(), stated.items()), _MOST_TRIED), {}
        for (one, clues), (other, (clue,)) in pairs:
            network.deadline.check()
            for term in (x for x, _ in one.weights if x in dict(other.weights) and clue not in clues):
                found = one.without(term, other)
                is_plainer = 0 < len(found.weights) <= min(max(len(one.weights), len(other.weights)), _MOST_UNKNOWNS)
                if is_plainer and found not in known:
                    known[found] = newest[found] = (*clues, clue)
    ranked = sorted(known.items(), key=lambda each: (len(each[0].weights) + len(each[1]), len(each[1])))
    return [Derived(clues, x.logic, Formula(network, x.logic)) for x, clues in ranked[:_MOST_DERIVED]]


@lru_cache(maxsize=4096)
def _cases(formulas: tuple[Formula, ...], known: tuple[tuple[Slot, int], ...]) -> list[Known] | None:
    """In which they all hold. `None` if that takes too much trying."""
    found, waiting = list[Known](), list[Known]([dict(known)])
    for _ in range(_MOST_BRANCHES):
        case: Known | None = waiting.pop()
        for formula in formulas:
            case = case and formula.narrowed(case)
        if case and (unsettled := [slot for slot, left in case.items() if left & (left - 1)]):
            slot = min(unsettled, key=lambda x: case[x].bit_count() if case else 0)
            waiting += ({**case, slot: 1 << k} for k in reversed(bits(case[slot])))
        elif case and all(formula.truth(case) for formula in formulas):
            found.append(case)
        if not waiting:
            return found
    return None


class _Move(NamedTuple):
    """`cost` is about how many sentences it takes."""

    clues: Sequence[Constraint]
    slots: Sequence[Slot]
    narrowed: Narrower
    cost: float
    details: Callable[[Known], dict[str, object]] = lambda _: {}


def _table(board: Board, clues: Sequence[Constraint]) -> _Move:
    """A reader has to take on trust one that is too long to be listed, or that has only one line."""
    network = board.network
    formulas = tuple(sorted(map(formula_of, clues), key=lambda formula: not formula.linear))
    slots = [*dict.fromkeys(slot for formula in formulas for slot in formula.slots)]

    def cases(known: Known) -> list[Known] | None:
        found = _cases(formulas, tuple(known.items()))
        return found and [case for case in found if has_room(network, slots, case)]

    def details(known: Known) -> dict[str, object]:
        listed, varying = cases(known) or [], [slot for slot in slots if known[slot].bit_count() > 1]
        return {"table": listed * (len(listed) <= _MOST_LISTED), "slots": varying}

    count = len(cases(board.known(slots)) or ())
    cost = len(clues) * (1 if 1 < count <= _MOST_LISTED else len(clues) + 1)
    return _Move(clues, slots, lambda known: known if (found := cases(known)) is None else either(found), cost, details)


def _moves(board: Board) -> Iterator[_Move]:
    network = board.network
    clues = [x for x in network.constraints if form_of(x) is ClueForm.NUMBERS]
    yield from (_Move([x], formula_of(x).slots, formula_of(x).narrowed, 1) for x in clues)
    for sources, logic, formula in _derived(network) if clues else ():
        yield _Move(sources, formula.slots, formula.narrowed, len(sources), partial(_equation, logic))
    unknowns = {
        x: {slot for slot, left in board.known(formula_of(x).slots).items() if left & (left - 1)} for x in clues
    }
    few = [x for x in clues if 1 < len(unknowns[x]) <= _MOST_TOGETHER]
    groups = (group for size in range(2, _MOST_TOGETHER + 1) for group in combinations(few, size))
    close = (x for x in groups if len(set().union(*map(unknowns.__getitem__, x))) == max(len(unknowns[y]) for y in x))
    equations = {
        x for x in few if formula_of(x).linear and isinstance(x.logic, Operation) and x.logic.operator == "=="
    }  # Substitution shows how.
    yield from (_table(board, group) for group in islice((x for x in close if not {*x} <= equations), _MOST_TABLES))


def _equation(logic: Expression, known: Known) -> dict[str, object]:
    return {"equation": logic}


def _gain(board: Board, move: _Move) -> float:
    """How much less is unknown after it, for each sentence."""
    board.network.deadline.check()
    known = board.known(move.slots)
    after = move.narrowed(known) if all(known.values()) else known
    gained = (
        _MOST_TRIED if after is None else sum(log(x.bit_count() / after[slot].bit_count()) for slot, x in known.items())
    )
    return gained / move.cost


@Rule(Stalled(), salience=1)
def most_telling(board: Board) -> Iterator[Deduction]:
    gain, move = max(((_gain(board, move), move) for move in _moves(board)), key=itemgetter(0), default=(0, None))
    if gain and move and (found := glance(board, move.slots, move.narrowed)):
        yield Deduction(found.marks, move.clues, rivals=found.rivals, details=move.details(found.known))
