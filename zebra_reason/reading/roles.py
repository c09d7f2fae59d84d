"""The parts that words play in a clue. A role is one character, so that a shape can be written as a pattern."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any


class Role(StrEnum):
    # What a clue is about.
    MENTION = "M"  # the red house
    AMOUNT = "#"  # two years
    # Relations.
    COMPARISON = "R"  # left of, older
    TIMES = "*"  # twice
    NEXT = "X"
    OPPOSITE = "O"
    APART = "A"
    BETWEEN = "B"
    DIFFERENT = "/"
    SAME = "="
    # What qualifies a relation.
    THAN = "T"
    DIRECTLY = "D"
    SOMEWHERE = "S"
    AT_LEAST = "L"
    AT_MOST = "U"
    OVER = ">"  # more than (two years older)
    UNDER = "<"
    IN_ORDER = "Z"  # respectively
    ANY_ORDER = "Y"
    # Logic.
    NOT = "~"
    DENIAL = "_"  # it is not true that
    UNLIKE = "C"
    EITHER = "E"
    OR = "|"
    NEITHER = "N"
    NOR = "V"
    NOT_BOTH = "1"
    OR_BOTH = "2"
    AND = "&"
    BREAK = ";"  # but, while
    COMMA = ","
    IF = "I"
    ONLY_IF = "J"
    EXACTLY_IF = "K"
    UNLESS = "G"
    THEN = "H"
    OTHER = "P"  # (one is …, and the) other
    DOUBT = "!"  # might, without: a clue with one of these means something that no shape covers
    ATTITUDE = "?"  # allergic, used to: the same, unless it is the theme of the story
    # Words that only show how the others hang together.
    WHO = "w"
    POSSESSIVE = "s"
    PRONOUN = "p"
    HIS = "h"
    ARTICLE = "d"
    PREPOSITION = "i"
    AS = "a"
    VERB = "v"
    NOUN = "n"
    KIN = "k"  # brother, friend
    UNKNOWN = "u"
    FILLER = "f"
    OPEN = "("
    CLOSE = ")"
    VIEWPOINT = "e"  # as seen from the street
    SCENE = "c"  # each, unique: the story's words
    ASKS = "q"
    # Pieces of quantities and of places, which end up in an amount or a mention.
    NUMBER = "9"
    ORDINAL = "8"
    CALENDAR = "7"
    EXTREME = "x"  # leftmost, oldest
    MIDDLE = "m"
    END = "z"
    ODD = "o"
    EVEN = "y"


CUES = frozenset(role for role in Role if not role.islower() and role not in "()")
"""The roles that a shape must account for."""
RELATIONS = frozenset("R*XOAB")


@dataclass(frozen=True, slots=True)
class Token:
    """A word or phrase of a sentence. `key` is its dictionary form; what `value` holds depends on the role."""

    role: Role
    text: str
    key: str
    start: int
    end: int
    value: Any = None


def symbols(tokens: Iterable[Token]) -> str:
    return "".join(token.role for token in tokens)
