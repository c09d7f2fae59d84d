"""A clause as the parties that it names, each one mention or a list of them, and the cues that stand between."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from zebra_reason.puzzle.forms import any_of, exactly_one
from zebra_reason.puzzle.logic import Expression
from zebra_reason.puzzle.marks import Item
from zebra_reason.reading.doubts import Choice, NotUnderstood, fork
from zebra_reason.reading.lexicon import Lexicon
from zebra_reason.reading.roles import CUES, Role, Token, symbols

_EITHER_OR = Choice((("exclusive", ""), ("inclusive", "")), 1)


@dataclass(frozen=True)
class Skipped:
    """A part of a sentence that was not understood, though the rest was."""

    tokens: Sequence[Token]
    doubt: NotUnderstood


@dataclass(frozen=True)
class Meaning:
    """`subject` is what a following clause without one speaks of, and `named` is every mention."""

    logic: Expression
    subject: Sequence[Token] = ()
    named: Sequence[Token] = ()
    is_about_one_row: bool = False
    skipped: Sequence[Skipped] = ()


@dataclass(frozen=True)
class Party:
    """`members` are joined by `joiner`: `AND`, `OR`, `NOR` or nothing. It spans the tokens `start` to `end`."""

    members: tuple[Token, ...]
    joiner: Role | None
    start: int
    end: int
    has_verbs: bool = False
    """True of "lives in Rome or owns the cat"."""

    @property
    def items(self) -> list[tuple[Item, ...]]:
        """For each member, the items of which it is one."""
        return [member.value for member in self.members]


def parties(tokens: list[Token], lexicon: Lexicon) -> list[Party]:
    shape = symbols(tokens)
    places = [at for at, token in enumerate(tokens) if token.role is Role.MENTION]
    links = [_link(shape[a + 1 : b], lexicon) for a, b in pairwise(places)]
    pattern = r",*&+|,*\|+|,*V+" + ("|,+" if re.search("[/#]", shape) and set(links) == {","} else "")
    lists = {found.start(): found for found in re.finditer(pattern, "".join(link[0] for link in links))}
    found, index = [], 0
    while index < len(places):
        count = len(lists[index][0]) if index in lists else 0
        members = places[index : index + count + 1]
        joiner = Role(lists[index][0][-1].replace(",", "&")) if count else None
        has_verbs = any(link.endswith("v") for link in links[index : index + count])
        found.append(Party(tuple(tokens[at] for at in members), joiner, members[0], members[-1] + 1, has_verbs))
        index += count + 1
    return found


def cues(tokens: list[Token], found: list[Party]) -> dict[int, Token]:
    """The tokens, by their place, that a shape has still to account for."""
    inside = {at for party in found for at in range(party.start, party.end)}
    return {at: token for at, token in enumerate(tokens) if token.role in CUES and at not in inside}


def either(first: Expression, second: Expression, tokens: Sequence[Token]) -> Expression:
    """Whether both may hold is a choice, unless the sentence says."""
    options, shape = [exactly_one(first, second), any_of([first, second])], symbols(tokens)
    if Role.NOT_BOTH in shape or Role.OR_BOTH in shape:
        return options[Role.OR_BOTH in shape]
    return fork(_EITHER_OR, "", options)


def _link(gap: str, lexicon: Lexicon) -> str:
    """What joins two mentions: a comma or conjunction, then `v` if a new predicate follows it; else a space."""
    link = re.fullmatch(r"[a-z]*(,|,?[&|V])([a-z]*)", gap)
    if not link:
        return " "
    sign, rest = link[1][-1], link[2].lstrip("f")
    if lexicon.anchor_first:
        return " " if sign == "," and "v" in rest else sign
    if re.match(r"[dnh]|u*$|u+s", rest):
        return sign
    if rest.startswith("i") and sign != ",":
        return sign + "v"
    return " " if sign in ",&" else sign + "v"
