"""A word or phrase of a sentence, with the classes that its language's `words.toml` puts it in."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import groupby, takewhile
from typing import Any, NamedTuple

from zebra_reason.languages.word_classes import W
from zebra_reason.puzzle.marks import Item


class Token(NamedTuple):
    """`key` is its dictionary form. `value` is an amount's `Quantity`, or the sense of a comparison or a question word.

    It has one `role`, and may have `tags` too. It names `items` outright if its role is `item`, and else only may.
    """

    role: W
    text: str
    key: str
    start: int
    end: int
    value: Any = None
    tags: Mapping[W, Sequence[str]] = {}
    items: tuple[Item, ...] = ()

    @property
    def number(self) -> Fraction | None:
        return self.value.number if self.role == W.AMOUNT else None

    @property
    def is_ordinal(self) -> bool:
        return self.role == W.AMOUNT and self.value.measure == "ordinal"

    def is_a(self, *classes: W) -> bool:
        return self.role in classes or not self.tags.keys().isdisjoint(classes)

    def tagged(self, *tags: W) -> list[str]:
        return [value for tag in tags for value in self.tags.get(tag, ())]


def has(tokens: Iterable[Token], *classes: W) -> bool:
    for token in tokens:  # noqa: SIM110  # The reader's innermost loop, where a generator would double the time.
        if token.role in classes or (token.tags and not token.tags.keys().isdisjoint(classes)):
            return True
    return False


def without(tokens: Iterable[Token], *roles: W) -> list[Token]:
    return [token for token in tokens if token.role not in roles]


def until(tokens: Iterable[Token], *roles: W) -> list[Token]:
    return list(takewhile(lambda token: token.role not in roles, tokens))


def tags_of(tokens: Iterable[Token], *tags: W) -> set[str]:
    return {value for token in tokens for value in token.tagged(*tags)}


def runs_of(tokens: Iterable[Token], *classes: W) -> list[list[Token]]:
    return [list(run) for fits, run in groupby(tokens, lambda token: token.is_a(*classes)) if fits]


def judges(tokens: Iterable[Token]) -> bool:
    """Whether the words call something true or false. The "right" of "left to right" does not."""
    return has(without(tokens, W.COMPARISON), W.TRUTH, W.LIE)


def items_in(tokens: Iterable[Token]) -> list[Item]:
    """Those that are named outright, once each."""
    return list(dict.fromkeys(token.items[0] for token in tokens if token.role == W.ITEM))
