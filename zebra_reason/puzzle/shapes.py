"""The forms of clue that people have words for, recognised in an expression however it was written."""

from collections import defaultdict
from dataclasses import dataclass
from typing import TypeAlias

from zebra_reason.puzzle.forms import all_of, any_of
from zebra_reason.puzzle.logic import COMPARISONS, MEMBERSHIPS, Exact, Expression, Number, Operation, Term

_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}
_NEGATED = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "=="}


@dataclass(frozen=True)
class Bound:
    """`term sign number`: in house 3, over 30."""

    term: Term
    sign: str
    number: Exact


@dataclass(frozen=True)
class Difference:
    """`a - b sign gap`, with a gap that is not negative, or with `sign` one of `<` and `<=` and a gap of zero."""

    a: Term
    b: Term
    sign: str
    gap: Exact


@dataclass(frozen=True)
class Distance:
    """`abs(a - b) sign gap`: next to, two houses apart."""

    a: Term
    b: Term
    sign: str
    gap: Exact


@dataclass(frozen=True)
class Parity:
    """`a % 2 == b % 2` or its opposite. Without `b`, the term is compared with zero."""

    a: Term
    b: Term | None
    alike: bool


@dataclass(frozen=True)
class Between:
    """`middle` lies between the others: in that order if `ordered`, and right beside both if `adjacent`."""

    first: Term
    middle: Term
    last: Term
    ordered: bool
    adjacent: bool


Shape: TypeAlias = Bound | Difference | Distance | Parity | Between


@dataclass(frozen=True)
class Count:
    """The number of the `conditions` that hold is one of those `allowed`."""

    conditions: tuple[Expression, ...]
    allowed: tuple[int, ...]


def as_count(logic: Expression) -> Count | None:
    match logic:
        case Operation("not", (inner,)) if found := as_count(inner):
            numbers = range(len(found.conditions) + 1)
            return Count(found.conditions, tuple(n for n in numbers if n not in found.allowed))
        case Operation(sign, (Number() as number, Operation("count") as count)) if sign in COMPARISONS:
            return as_count(Operation(_MIRRORED[sign], (count, number)))
        case Operation(sign, (Operation("count", conditions), Number(value))) if sign in COMPARISONS:
            return Count(conditions, tuple(n for n in range(len(conditions) + 1) if COMPARISONS[sign](n, value)))
        case Operation(sign, (Operation("count", conditions), *members)) if sign in MEMBERSHIPS and all(
            isinstance(member, Number) for member in members
        ):
            numbers = range(len(conditions) + 1)
            return Count(conditions, tuple(n for n in numbers if (Number(n) in members) == (sign == "in")))
    return None


def one_by_one(logic: Expression) -> Expression:
    """A comparison with the `max` or `min` of several, as comparisons with each. Anything else stays as it is."""
    match logic:
        case Operation(sign, (subject, Operation("max" | "min" as end, others))) if sign in COMPARISONS:
            beyond = ">" if end == "max" else "<"
            if sign == "==" and subject in others and len(set(others)) > 1:
                return all_of(Operation(f"{beyond}=", (subject, other)) for other in others if other != subject)
            if sign not in ("==", "!="):
                return (all_of if sign[0] == beyond else any_of)(Operation(sign, (subject, x)) for x in others)
        case Operation(sign, (Operation("max" | "min") as extreme, subject)) if sign in COMPARISONS:
            mirrored = Operation(_MIRRORED[sign], (subject, extreme))
            return logic if (each := one_by_one(mirrored)) is mirrored else each
    return logic


def shape(logic: Expression) -> Shape | None:
    match logic:
        case Operation("not", (Operation(sign, sides),)) if sign in COMPARISONS:
            return shape(Operation(_NEGATED[sign], sides))
        case Operation("and", (left, right)):
            return _between(shape(left), shape(right))
        case Operation("or", (left, right)):
            return _either_way(shape(left), shape(right))
        case Operation("==" | "!=" as sign, (Operation("%", (Term() as a, Number(2))), other)):
            match other:
                case Operation("%", (Term() as b, Number(2))) if a.scale == b.scale:
                    return Parity(a, b, sign == "==")
                case Number(0 | 1 as remainder):
                    return Parity(a, None, (sign == "==") == (remainder == 0))
        case Operation(sign, (Operation("abs", (inner,)), Number(gap))) if sign in COMPARISONS:
            match _compared(inner, "==", Number(0)):
                case Difference(a, b, _, 0):
                    return Distance(a, b, sign, gap)
        case Operation(sign, (left, right)) if sign in COMPARISONS:
            return _compared(left, sign, right)
    return None


def weights_of(left: Expression, right: Expression) -> dict[Term | None, Exact] | None:
    """Of the terms in one side less the other, with the constant under `None`. `None` unless that is linear."""
    weights: dict[Term | None, Exact] = defaultdict(int)
    return weights if _gather(left, 1, weights) and _gather(right, -1, weights) else None


def _compared(left: Expression, sign: str, right: Expression) -> Shape | None:
    if (weights := weights_of(left, right)) is None:
        return None
    number = -weights.pop(None, 0)
    ranked = sorted(((term, weight) for term, weight in weights.items() if term and weight), key=lambda x: -x[1])
    match ranked:
        case [(term, 1)]:
            return Bound(term, sign, number)
        case [(term, -1)]:
            return Bound(term, _MIRRORED[sign], -number)
        case [(a, 1), (b, -1)] if a.scale == b.scale:
            flip = number < 0 or (number == 0 and sign in (">", ">="))
            return Difference(b, a, _MIRRORED[sign], -number) if flip else Difference(a, b, sign, number)
    return None


def _gather(logic: Expression, factor: Exact, weights: dict[Term | None, Exact]) -> bool:
    """Add a linear expression to the weights, whose constant is under `None`. False if it is not linear."""
    match logic:
        case Number(value):
            weights[None] += factor * value
        case Term():
            weights[logic] += factor
        case Operation("+" | "-" as sign, (left, right)):
            return _gather(left, factor, weights) and _gather(right, factor if sign == "+" else -factor, weights)
        case Operation("neg", (inner,)):
            return _gather(inner, -factor, weights)
        case Operation("*", (Number(value), inner) | (inner, Number(value))):
            return _gather(inner, factor * value, weights)
        case _:
            return False
    return True


def _rise(found: Shape | None) -> tuple[Term, Term, bool] | None:
    """The lower and the higher term of a comparison, and whether they are side by side."""
    match found:
        case Difference(a, b, "<", 0):
            return a, b, False
        case Difference(a, b, "==", 1) if a.scale is None:
            return b, a, True
    return None


def _between(one: Shape | None, other: Shape | None) -> Between | None:
    x, y = _rise(one), _rise(other)
    if x and y and x[2] == y[2]:
        for lower, upper in ((x, y), (y, x)):
            if lower[1] == upper[0] and lower[0] != upper[1]:
                return Between(lower[0], lower[1], upper[1], True, x[2])
    return None


def _either_way(one: Shape | None, other: Shape | None) -> Shape | None:
    match one, other:
        case Between(first, middle, last, True, adjacent), _ if other == Between(last, middle, first, True, adjacent):
            return Between(first, middle, last, False, adjacent)
        case Difference(a, b, "==", gap), _ if gap and other == Difference(b, a, "==", gap):
            return Distance(a, b, "==", gap)
    return None
