"""Sentences as they look before their items are known, and what can be told of a word by itself."""

from collections.abc import Sequence
from dataclasses import dataclass

from zebra_reason.reading.layout import Passage
from zebra_reason.reading.lexicon import Lexicon
from zebra_reason.reading.roles import Role, Token


@dataclass(frozen=True)
class Scanned:
    passage: Passage
    tokens: list[Token]

    @property
    def is_question(self) -> bool:
        return self.passage.text.endswith(("?", "？"))

    def text(self, tokens: Sequence[Token]) -> str:
        return self.passage.text[tokens[0].start : tokens[-1].end]


def is_capitalised(token: Token, lexicon: Lexicon) -> bool:
    """Whether its capital marks a name, rather than a sentence's start, any noun, or emphasis."""
    if not token.text[0].isupper() or token.role in (Role.AMOUNT, Role.MENTION):
        return False
    if lexicon.capital_nouns or token.start == 0:
        return token.role is Role.UNKNOWN or any(lexicon.tagged(token.key, tag) for tag in ("given", "title"))
    return token.text != "I" and not (token.text.isupper() and token.role not in "und")


def is_everyday(token: Token, lexicon: Lexicon) -> bool:
    """A known word that is no item of any theme: "houses", "people"."""
    return token.role not in "uvx" and not any(lexicon.tagged(token.key, tag) for tag in ("member", "given"))
