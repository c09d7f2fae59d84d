"""A question with options, and what it takes for one of them to be right."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Protocol

from zebra_reason.puzzle.forms import SAYS_NOTHING, compare, negation
from zebra_reason.puzzle.logic import Expression, Number, Operation, Term
from zebra_reason.puzzle.marks import Item

IF, OPTION = "if", "option"
"""The ids under which steps cite what a question supposes, and the option that they are about."""


class Wants(StrEnum):
    """What is true of the right option."""

    MUST = "must"
    COULD = "could"
    CANNOT = "cannot"
    COULD_BE_FALSE = "could-be-false"
    DETERMINES = "determines"
    ENSURES = "ensures"
    REPLACES = "replaces"
    ALL_THAT_COULD = "all-that-could"
    ALL_THAT_MUST = "all-that-must"
    ALL_THAT_CANNOT = "all-that-cannot"
    HOW_MANY = "how-many"
    MOST = "most"
    LEAST = "least"


PLAIN = {
    Wants.MUST: (False, False),
    Wants.COULD: (True, True),
    Wants.CANNOT: (True, False),
    Wants.COULD_BE_FALSE: (False, True),
}
"""For each, the truth of an option that is in question, and whether the right one can have it."""
OF_EACH = {
    Wants.ALL_THAT_COULD: Wants.COULD, Wants.ALL_THAT_MUST: Wants.MUST, Wants.ALL_THAT_CANNOT: Wants.CANNOT,
    Wants.HOW_MANY: Wants.COULD,
}  # fmt: skip
"""What is asked of each candidate."""
BEYOND = {Wants.MOST: ">", Wants.LEAST: "<"}


@dataclass(frozen=True)
class Option:
    """Its `meaning` is a statement, a list of items or a number, as its question needs. `None` if that was not read."""

    label: str
    text: str
    meaning: Expression | tuple[Item, ...] | None = None
    gist: str = field(default="", compare=False, repr=False)

    @property
    def logic(self) -> Expression:
        assert isinstance(self.meaning, Expression)
        return self.meaning


@dataclass(frozen=True)
class Matter:
    """As it is `written`, and as its `logic` or else as that of each of some `candidates`."""

    written: str
    logic: Expression = SAYS_NOTHING
    candidates: tuple[tuple[Item, Expression], ...] = ()


@dataclass(frozen=True)
class MultipleChoice:
    """A question that was not understood has no `wants`. It may suppose what is `given`, or do `without` one clue."""

    text: str
    options: tuple[Option, ...]
    wants: Wants | None = None
    given: Expression | None = None
    about: Matter = Matter("")
    without: str | None = None
    gist: str = field(default="", compare=False, repr=False)

    @property
    def logics(self) -> list[Expression]:
        meanings = (option.meaning for option in self.options)
        parts = (self.given, self.about.logic, *(logic for _, logic in self.about.candidates), *meanings)
        return [part for part in parts if isinstance(part, Operation | Term)]


def having(logic: Expression, truth: bool) -> Expression:
    """A denial of a shared item is about all its rows, so no sign is turned round."""
    is_plain = type(logic) is Operation and logic.operator in ("==", "!=", "not")
    return logic if truth else negation(logic) if is_plain else Operation("not", (logic,))


class Possible(Protocol):
    def __call__(self, *logics: Expression) -> bool:
        """Whether they can all be true, under the clues as a question leaves them and with what it supposes."""


def fits(
    option: Option, choice: MultipleChoice, can: Possible, cells: Iterable[Expression], dropped: Expression
) -> bool:
    """What the question means, however `can` is found out. `cells` are all the ticks that a table could have."""
    wants, about = choice.wants, choice.about

    def is_so(logic: Expression, plain: Wants) -> bool:
        truth, is_possible = PLAIN[plain]
        return can(having(logic, truth)) == is_possible

    if wants in OF_EACH:
        found = {item for item, logic in about.candidates if is_so(logic, OF_EACH[wants])}
        return found == {*option.meaning} if isinstance(option.meaning, tuple) else option.logic == Number(len(found))
    logic = option.logic
    if wants in PLAIN:
        return is_so(logic, wants)
    if wants in BEYOND:
        return can(compare(about.logic, "==", logic)) and not can(compare(about.logic, BEYOND[wants], logic))
    if wants is Wants.REPLACES:
        return not can(logic, having(dropped, False)) and not can(dropped, having(logic, False))
    if wants is Wants.ENSURES:
        return can(logic) and not can(logic, having(about.logic, False))
    return can(logic) and not any(can(logic, tick) and can(logic, having(tick, False)) for tick in cells)
