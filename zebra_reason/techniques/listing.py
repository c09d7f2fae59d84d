"""Where a clue has only a few ways left to hold, a person writes them all down, and strikes out those that fail."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from math import prod

from zebra_reason.constraints.bits import bits
from zebra_reason.constraints.formula import Known
from zebra_reason.constraints.network import Constraint, Network
from zebra_reason.constraints.numbering import Slot
from zebra_reason.engine.board import Board
from zebra_reason.engine.clue_forms import ClueForm, form_of
from zebra_reason.engine.deduction import MOST_PREMISES, Deduction, Listed
from zebra_reason.engine.facts import Stalled
from zebra_reason.engine.rules import Rule
from zebra_reason.techniques.glance import either, formula_of, glance, has_room

_MOST_SLOTS, _MOST_TRIED, _MOST_LEFT, _MOST_TESTS = 3, 2_000, 3, 2
_MOST_WORDS = 18
"""In the list of cases."""
_SOURCES = (ClueForm.OTHER, ClueForm.COUNT, ClueForm.CHOICE, ClueForm.CONDITION)


@Rule(Stalled(), salience=8)
def each_case(board: Board) -> Iterator[Deduction]:
    network = board.network
    for source in (x for x in network.constraints if x.formula and form_of(x) in _SOURCES):
        formula = formula_of(source)
        known = board.known(formula.slots)
        slots = [slot for slot, left in known.items() if left.bit_count() > 1]
        if 1 < len(slots) <= _MOST_SLOTS and {slot[1:] for slot in slots} == {(slots[0].category, None)}:
            yield from _struck(board, source, slots)


def _struck(board: Board, source: Constraint, slots: Sequence[Slot]) -> Iterator[Deduction]:
    network = board.network
    meanings = network.meanings
    reached = {*slots, *(truth for truth, x in meanings.items() if not {*formula_of(x).slots}.isdisjoint(slots))}
    others = (x for x in network.constraints if x.formula and x is not source and x not in meanings.values())
    tests = [x for x in others if not reached.isdisjoint(formula_of(x).slots) and form_of(x) is not ClueForm.SPEAKER]
    said = [meaning for truth, meaning in meanings.items() if any(truth in formula_of(x).slots for x in tests)]
    involved = [*dict.fromkeys(slot for x in (source, *said, *tests) for slot in formula_of(x).slots)]
    listed = partial(_listed, network, source, slots, said, tests)

    def narrowed(known: Known) -> Known | None:
        cases = listed(known)
        left = [{**known, **{slot: case.known[slot] for slot in slots}} for case in cases or () if not case.breaks]
        return known if cases is None or len(left) > min(_MOST_LEFT, len(cases) // 2) else either(left)

    if (found := glance(board, involved, narrowed)) and (cases := listed(found.known)) and cases[1:]:
        broken = [*dict.fromkeys(case.breaks for case in cases if case.breaks)]
        is_about_truths = any(slot in network.meanings for x in broken for slot in formula_of(x).slots)
        clues = [source, *said * is_about_truths, *broken]
        if len(broken) <= _MOST_TESTS and len(found.rivals) <= MOST_PREMISES:
            yield Deduction(found.marks, clues, rivals=found.rivals, details={"listed": cases, "slots": slots})


def _listed(
    network: Network,
    source: Constraint,
    slots: Sequence[Slot],
    said: Sequence[Constraint],
    tests: Sequence[Constraint],
    known: Known,
) -> list[Listed] | None:
    """Each way in which the source can hold, with the first of the tests that it fails. `None` if they are many."""
    if prod(known[slot].bit_count() for slot in slots) > _MOST_TRIED:
        return None
    choices = product(*(bits(known[slot]) for slot in slots))
    cases = ({**known, **{slot: 1 << k for slot, k in zip(slots, choice, strict=True)}} for choice in choices)
    fitting = [x for x in cases if formula_of(source).truth(x) is not False and has_room(network, slots, x)]
    longest = sum(max(len(x.split()) for x in network.puzzle.categories[slot.category].items) for slot in slots)
    if len(fitting) * longest > _MOST_WORDS:
        return None
    found = []
    for case in fitting:
        for meaning, truth in ((formula_of(x), network.truth(x.clue)) for x in said):
            case[truth] = (meaning.narrowed(case) or case)[truth]
        found.append(Listed(case, next((x for x in tests if formula_of(x).truth(case) is False), None)))
    return found
