"""What a proof costs its reader, counted in plain sentences."""

from collections.abc import Iterable

from zebra_reason.constraints.network import Constraint
from zebra_reason.engine.clue_forms import ClueForm, form_of
from zebra_reason.engine.machine import surveys
from zebra_reason.engine.proof import Inference
from zebra_reason.trace.model import StepKind

_GUESS, _CLUE, _HARD_CLUE, _SURVEY = 2.5, 0.5, 0.5, 2.0
_TICK, _CROSS = 0.15, 0.5
"""For each premise. A tick is on the board, where a cross has to be remembered."""
_MOST_LOOSE = 4
_DEPTH = 0.2
"""What each guess that stands adds to a step under it, as a share."""


def effort(proof: Iterable[Inference]) -> float:
    total, depth, last = 0.0, 0, None
    for inference in proof:
        if inference.kind is StepKind.ASSUME and last and last.kind is StepKind.BACKTRACK:
            is_next_case = not {*last.justification.marks[0][:2]}.isdisjoint(inference.justification.marks[0][:2])
            total -= _GUESS / 2 * is_next_case
        last = inference
        depth += (inference.kind is StepKind.ASSUME) - (inference.kind is StepKind.BACKTRACK)
        total += of_one(inference) * (1 + _DEPTH * depth)
    return total


def of_one(inference: Inference) -> float:
    kind, technique, deduction, justification = inference
    if kind in (StepKind.ASSUME, StepKind.BACKTRACK):
        return _GUESS * (kind is StepKind.ASSUME)
    if inference.is_outright or technique.name == "speaker":
        return _CLUE
    if cases := deduction.details.get("listed"):
        return _SURVEY + _CLUE * len(cases)
    clues = sum(_CLUE + _strain(constraint, inference) for constraint in deduction.constraints)
    premises = sum(_TICK if tick else _CROSS for _, _, tick in justification.premises)
    if any(form_of(constraint) is ClueForm.NUMBERS for constraint in deduction.constraints):  # A bound is one fact.
        premises = _CROSS * len({use[0] for use in justification.reasons.values()})
    return (
        0.6
        + clues
        + premises
        + _SURVEY * (surveys(technique) + 2 * ("tied" in deduction.details))
        + _CROSS * (not any(x[2] for x in justification.marks))
    )


def _strain(clue: Constraint, inference: Inference) -> float:
    """Under a clue with no simple form, the reader has to try out whatever the premises do not pin down."""
    if form_of(clue) is ClueForm.NUMBERS:
        return _HARD_CLUE
    if form_of(clue) is not ClueForm.OTHER:
        return 0
    ticked = {item for *items, tick in inference.justification.premises if tick for item in items}
    slots = clue.formula.slots if clue.formula else clue.cells
    loose = len({slot[0] for slot in slots} - ticked)
    crosses = sum(not tick for _, _, tick in inference.justification.premises)
    return _HARD_CLUE * (1 + max(0, min(loose, _MOST_LOOSE) - 1) + crosses)
