"""The sorts of meaning that phrases have, and what is known while one parse is turned into logic."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from zebra_reason.puzzle.forms import all_of, any_of
from zebra_reason.puzzle.logic import Expression
from zebra_reason.puzzle.marks import Item
from zebra_reason.reading.meanings.choices import Choice, fork
from zebra_reason.reading.obstacles import NotUnderstood
from zebra_reason.reading.setting import Setting
from zebra_reason.reading.tokens import Token

_Value = TypeVar("_Value")


def require(condition: _Value | None, reason: str = "shape", words: str = "") -> _Value:
    if not condition:
        raise NotUnderstood(reason, words)
    return condition


class Row(NamedTuple):
    """The row of one of the `items`: of one that `fits`, if it is only described, or by the reading of a `choice`.

    Its words run from the character `start` to `end`.
    """

    items: tuple[Item, ...]
    start: int
    end: int
    is_person: bool = False
    fits: Callable[[Item], Expression] | None = None
    choice: Choice | None = None

    def about(self, holds: Callable[[Item], Expression]) -> Expression:
        if self.choice:
            return fork(self.choice, "", list(map(holds, self.items)))
        return any_of(all_of([self.fits(item), holds(item)]) if self.fits else holds(item) for item in self.items)

    def spanning(self, *parts: "Row | Token | None") -> "Row":
        found = [self, *filter(None, parts)]
        return self._replace(start=min(part.start for part in found), end=max(part.end for part in found))

    @property
    def is_plain(self) -> bool:
        return len(self.items) == 1 and not self.fits


class Party(NamedTuple):
    """One row, or several with their `joint`: `and`, `or` or `nor`."""

    rows: tuple[Row, ...]
    joint: str = "and"


class Fact(NamedTuple):
    """What is said of a row. `fails` is its denial, which over a list denies each member.

    `party` is whom it names, and `is_link` says that it only puts the row together with them.
    """

    holds: Callable[[Row], Expression]
    fails: Callable[[Row], Expression]
    party: Party | None = None
    is_link: bool = False
    is_denied: bool = False


class Said(NamedTuple):
    """The last clause, which a pronoun or an echo refers to."""

    subject: Party
    fact: Fact


class Misgiving(NamedTuple):
    """`reason` names a sentence under `reader.doubt`. A reading with a grave one is offered, but not used."""

    reason: str
    words: str
    is_grave: bool = False


@dataclass
class Scene:
    """`given` is what descriptions say. It holds whatever the rest of the sentence denies or supposes."""

    tokens: Sequence[Token]
    setting: Setting
    last: Said | None = None
    speaker: Row | None = None
    heeds_both: bool = False
    given: list[Expression] = field(default_factory=list)
    misgivings: list[Misgiving] = field(default_factory=list)

    def between(self, start: int, end: int) -> list[Token]:
        return [token for token in self.tokens if start <= token.start and token.end <= end]

    def after(self, end: int) -> list[Token]:
        return [token for token in self.tokens if end <= token.start]

    def around(self, token: Token, before: int, after: int) -> tuple[Sequence[Token], Sequence[Token]]:
        at = next(at for at, other in enumerate(self.tokens) if other is token)
        return self.tokens[max(at - before, 0) : at], self.tokens[at + 1 : at + 1 + after]

    def doubt(self, reason: str, words: Iterable[Token], *, is_grave: bool = False) -> None:
        self.misgivings.append(Misgiving(reason, " ".join(word.text for word in words), is_grave))
