"""What a rule finds.

A mark follows because each rival, each way in which it could be false, runs into some earlier mark. A rule only says
what the rivals are. Which marks to cite against them is worked out later, for the few deductions that are kept.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from zebra_reason.constraints.formula import Known
from zebra_reason.constraints.network import Constraint
from zebra_reason.constraints.numbering import Cell, Pairing
from zebra_reason.puzzle.quotas import Quota
from zebra_reason.trace.model import Grade

Rival: TypeAlias = Sequence[Pairing]

MOST_LINKS = 5
"""In a chain, such as Ann before Bob before Cy."""
MOST_CLUES = 3
MOST_PREMISES = 10
"""A hard deduction that needs more than these is not one that a person would see, and is passed over."""


class Options(NamedTuple):
    """For a sentence: this item goes with one of these candidates."""

    cell: Cell
    mask: int


class Share(NamedTuple):
    """For a sentence: this cell takes so many ticks."""

    cell: Cell
    quota: Quota


class Listed(NamedTuple):
    """For a sentence: one way in which a clue can hold, and another clue that it `breaks`, if any."""

    known: Known
    breaks: Constraint | None


class Suspect(NamedTuple):
    """For a sentence: with the `tried` mark, the statements would have these `truths`."""

    tried: Pairing
    truths: Sequence[Pairing]


@dataclass(slots=True)
class Deduction:
    """`marks` follow from the constraints and premises, and from whatever rules out the rivals. None is a conflict."""

    marks: Sequence[Pairing]
    constraints: Sequence[Constraint] = ()
    premises: Sequence[Pairing] = ()
    rivals: Sequence[Rival] = ()
    rivals_of: Callable[[Pairing], Iterable[Rival]] | None = None
    """Where one `cell` is narrowed, the rivals of the cross against each of its candidates."""
    cell: Cell | None = None
    """If set, a tick or a conflict comes by elimination."""
    details: Mapping[str, Any] = field(default_factory=dict)
    """What the technique's sentence needs besides: lists of items, lists of `Options`, or words."""
    against: Pairing | None = None
    """In a conflict, a mark that would have followed, had its opposite not stood."""


@dataclass(frozen=True, eq=False)
class Technique:
    """A way of reasoning. Each rule is a `@Rule` that is given the board and yields deductions."""

    name: str
    grade: Grade
    rules: tuple[Any, ...] = field(repr=False)


class Sighting(NamedTuple):
    """A deduction that has been found, and not yet recorded."""

    technique: Technique
    deduction: Deduction


WHAT_IF = Technique("what-if", Grade.EXPERT, ())
"""It has no rules of its own: it is the guess stack."""
