"""Statements taken together with a clue about their truth: who could say so, which two clash, and each suspect."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import combinations, product
from typing import Any

from zebra_reason.constraints.bits import bits
from zebra_reason.constraints.formula import NO, YES, Formula, Known
from zebra_reason.constraints.network import Constraint, Network
from zebra_reason.constraints.numbering import Slot
from zebra_reason.constraints.search import is_possible
from zebra_reason.engine.board import Board
from zebra_reason.engine.clue_forms import ClueForm, form_of
from zebra_reason.engine.deduction import Deduction, Suspect
from zebra_reason.engine.facts import Stalled
from zebra_reason.engine.rules import Rule
from zebra_reason.techniques.glance import either, formula_of, glance

_MOST_SUSPECTS, _MOST_PAIRS = 8, 6

Case = tuple[int, int]
"""The truth of two statements."""


def _about_truths(board: Board) -> Iterator[tuple[Constraint, Formula, list[Slot]]]:
    """Each clue that speaks of statements whose truth is open, with those."""
    meanings = board.network.meanings
    for constraint in board.network.constraints:
        if (formula := constraint.formula) and form_of(constraint) is not ClueForm.STATEMENT:
            known = board.known(slot for slot in formula.slots if slot in meanings)
            if unsettled := [slot for slot, left in known.items() if left == NO | YES]:
                yield constraint, formula, unsettled


def _trying_each(board: Board, alone: bool) -> Iterator[Deduction]:
    """Each answer to one question settles the statements, and the clue rules out some of the results."""
    network = board.network
    for constraint, formula, truths in _about_truths(board):
        if (len(truths) == 1) != alone or (alone and form_of(constraint) is not ClueForm.SPEAKER):
            continue
        said = {truth: formula_of(network.meanings[truth]) for truth in truths}
        slots = [*dict.fromkeys([*formula.slots, *(slot for each in said.values() for slot in each.slots)])]
        for slot in (x for x in slots if x not in network.meanings and (not alone or x in formula.slots)):
            if 1 < board.known([slot])[slot].bit_count() <= _MOST_SUSPECTS:
                yield from _tried(board, constraint, said, slots, slot)


def _tried(
    board: Board, constraint: Constraint, said: dict[Slot, Formula], slots: Sequence[Slot], asked: Slot
) -> Iterator[Deduction]:
    network, formula = board.network, formula_of(constraint)

    def failing(known: Known) -> Iterator[tuple[int, Known]]:
        for k in bits(known[asked]):
            case = {**known, asked: 1 << k}
            truths = {truth: (meaning.narrowed(case) or case)[truth] for truth, meaning in said.items()}
            if NO | YES not in truths.values() and formula.truth(case | truths) is False:
                yield k, truths

    def narrowed(known: Known) -> Known | None:
        left = known[asked] & ~sum(1 << k for k, _ in failing(known))
        return {**known, asked: left} if left else None

    if found := glance(board, [asked, *slots], narrowed):
        unsettled = dict.fromkeys(said, NO | YES)
        suspects = [Suspect(network.answers(asked)[k], network.marks(unsettled, x)) for k, x in failing(found.known)]
        meanings = [network.meanings[truth] for truth in said]
        yield Deduction(found.marks, [*meanings, constraint], rivals=found.rivals, details={"suspects": suspects})


@Rule(Stalled(), salience=9)
def own_words(board: Board) -> Iterator[Deduction]:
    """A knight cannot call herself a knave."""
    return _trying_each(board, alone=True)


@Rule(Stalled(), salience=9)
def each_suspect(board: Board) -> Iterator[Deduction]:
    return _trying_each(board, alone=False)


def _comparing_two(patterns: dict[str, set[Case]], salience: int) -> Any:
    """Each of the `patterns` is a variant of the sentence, with the truths that the two cannot have."""

    @Rule(Stalled(), salience=salience)
    def compare_two(board: Board) -> Iterator[Deduction]:
        network = board.network
        for constraint, formula, truths in _about_truths(board):
            for pair, (variant, never) in product(combinations(truths, 2), patterns.items()):
                cases = [case for case in product((NO, YES), (NO, YES)) if case not in never]
                narrowed = partial(_in_each_case, formula, [pair], cases)
                known = board.known(formula.slots)
                is_of_use = narrowed(known) != known and all(_is_impossible(network, pair, case) for case in never)
                if is_of_use and (found := glance(board, formula.slots, narrowed)):
                    first, second = (network.meanings[x] for x in (pair[::-1] if (NO, YES) in never else pair))
                    details = {"insight": variant.removesuffix("_by")}
                    yield Deduction(found.marks, [first, second, constraint], rivals=found.rivals, details=details)

    return compare_two


@Rule(Stalled(), salience=7)
def contradictions(board: Board) -> Iterator[Deduction]:
    """Several pairs of opposite statements use up so many of the truths that a clue counts."""
    network = board.network
    for constraint, formula, truths in _about_truths(board):
        pairs: list[tuple[Slot, Slot]] = []
        for pair in combinations(truths, 2) if truths[4:] else ():
            is_free = len(pairs) < _MOST_PAIRS and not any(x in other for x in pair for other in pairs)
            pairs += [pair] * (is_free and all(_is_impossible(network, pair, (x, x)) for x in (YES, NO)))
        narrowed = partial(_in_each_case, formula, pairs, [(YES, NO), (NO, YES)])
        if pairs[1:] and (found := glance(board, formula.slots, narrowed)):
            meanings = [network.meanings[truth] for pair in pairs for truth in pair]
            yield Deduction(found.marks, [*meanings, constraint], rivals=found.rivals, details={"insight": "opposite"})


def _in_each_case(formula: Formula, pairs: list[tuple[Slot, Slot]], cases: list[Case], known: Known) -> Known | None:
    each = (
        {x: truth for pair, case in zip(pairs, own, strict=True) for x, truth in zip(pair, case, strict=True)}
        for own in product(cases, repeat=len(pairs))
    )
    fitting = (case for case in each if all(known[slot] & truth for slot, truth in case.items()))
    return either(formula.narrowed({**known, **case}) for case in fitting)


@lru_cache(maxsize=4096)
def _is_impossible(network: Network, pair: tuple[Slot, Slot], case: Case) -> bool:
    """By what the two say alone. They must be about some of the same things, or a reader would not see it."""
    one, other = (network.meanings[truth] for truth in pair)
    about = [{x for slot in formula_of(meaning).slots for x in (slot.item, slot.partner)} for meaning in (one, other)]
    marks = [network.answers(slot)[truth == YES] for slot, truth in zip(pair, case, strict=True)]
    return bool(about[0] & about[1] - {None, pair[0].partner}) and not is_possible(network, [one, other], marks)


contradiction = _comparing_two(
    {"opposite": {(YES, YES), (NO, NO)}, "not_both": {(YES, YES)}, "not_neither": {(NO, NO)}}, 8
)
implication = _comparing_two({"implies": {(YES, NO)}, "implies_by": {(NO, YES)}}, 7)
