"""Which way a step uses a clue of the form "if … then …". To the engine it is a choice like any other."""

from zebra_reason.engine.proof import Inference
from zebra_reason.puzzle.logic import Expression, Operation, terms
from zebra_reason.puzzle.network import Network


def use_of_condition(network: Network, inference: Inference) -> str | None:
    """An entry of `if-then` in `steps.toml`. `None` if the clue is of another form, or its two parts are too alike."""
    name, constraints, marks = inference.technique.name, inference.deduction.constraints, inference.deduction.marks
    parts = _parts(constraints[0].meant) if len(constraints) == 1 and constraints[0].alternatives else None
    if parts and marks and name in ("implied-difference", "both-ways"):
        return "either_way"
    if not parts or name not in ("either-or", "unaligned-pair"):
        return None
    if not marks:
        return "conflict"
    rows = set(range(network.size))
    marked = {item for mark in marks for item in mark[:2]} - rows
    condition, result = ({network.numbers[term.item] for term in terms(part)} - rows for part in parts)
    fits = [(marked <= part, marked == part) for part in (condition, result)]
    return None if fits[0] == fits[1] else "backward" if fits[0] > fits[1] else "forward"


def _parts(logic: Expression) -> tuple[Expression, Expression] | None:
    """The shorthand `if_then` is such an operation too."""
    match logic:
        case Operation("or", (Operation("not", (condition,)), result)):
            return condition, result
    return None
