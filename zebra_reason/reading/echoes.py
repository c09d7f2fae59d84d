"""A clause that only gives the one before it a new subject: "and neither does Bob", "but Bob did"."""

import re

from zebra_reason.reading.phrases import Meaning
from zebra_reason.reading.roles import Role, Token, symbols
from zebra_reason.reading.setting import Setting


def echo(left: list[Token], joint: Role, right: list[Token], first: Meaning, setting: Setting) -> list[Token] | None:
    """The clause in full, if `right` is such an echo of `left`, which means `first`."""
    before, shape = symbols(left), symbols(right)
    if len(first.subject) != 1 or shape.count("M") != 1:
        return None
    subject = right[shape.index("M")]
    again = [subject if token is first.subject[0] else token for token in left]
    is_alike = subject.value[0].category == first.subject[0].value[0].category
    if joint is Role.NOR:
        if not re.fullmatch("vd?M[nus]*", shape) or not setting.tags(right[0], "auxiliary"):
            return None
        # "Nor is the cat owner" has a new subject, where "nor has cats" has a new object.
        return again if is_alike or not (Role.NEITHER in before or setting.tags(right[0], "having")) else None
    if before.count(Role.NOT) != 1:
        return None
    if re.fullmatch("d?M[nus]*v?~E", shape):  # and Bob doesn't either
        return again
    is_upheld = joint is Role.BREAK and re.fullmatch("d?M[nus]*v", shape) and setting.tags(right[-1], "auxiliary")
    if is_upheld and is_alike and not setting.tags(left[before.index(Role.NOT)], "aversion"):
        return [token for token in again if token.role is not Role.NOT]
    return None


def ends_in_an_echo(tokens: list[Token], setting: Setting) -> bool:
    """Then its last mention is no further object of the first clause."""
    found = re.fullmatch("[^N]*M[^N]*V(v)d?M[nus]*", symbols(tokens))
    verb = tokens[found.start(1)] if found else None
    return verb is not None and bool(setting.tags(verb, "auxiliary")) and not setting.tags(verb, "having")
