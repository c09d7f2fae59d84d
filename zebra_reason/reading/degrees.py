"""Comparisons that are made of a plain adjective: not as far as, less recent, the most ancient."""

import re
from dataclasses import replace

from zebra_reason.reading.comparisons import opposite
from zebra_reason.reading.roles import Role, Token, symbols
from zebra_reason.reading.setting import Setting


def with_degrees(tokens: list[Token], setting: Setting) -> list[Token]:
    return _with_likeness(_with_more_or_less(tokens, setting), setting)


def _with_more_or_less(tokens: list[Token], setting: Setting) -> list[Token]:
    """The adjective after "less" or "most" says what is compared."""
    tokens = list(tokens)
    for found in re.finditer("[Rx][nuf]", symbols(tokens)):
        degree, adjective = tokens[slice(*found.span())]
        if degree.value in ("more", "less") and (senses := setting.tags(adjective, "adjective")):
            tokens[found.start()] = replace(degree, value=senses[0] if degree.value == "more" else opposite(senses[0]))
    return tokens


def _with_likeness(tokens: list[Token], setting: Setting) -> list[Token]:
    """Not as old as is not at least as old as. By itself, "as old as" would be a tie, which no category has."""
    shape = symbols(tokens)
    found = re.search("a[unf]{1,4}a", shape)
    if not found or Role.TIMES in shape:
        return tokens
    start, end = found.span()
    senses = setting.tags(tokens[start + 1], "adjective")
    if not senses or not re.search("L$|[~N][^,;&]*$", shape[:start]):
        return [*tokens[:start], replace(tokens[start], role=Role.DOUBT), *tokens[start + 1 :]]
    return [
        *tokens[: start - shape[:start].endswith(Role.AT_LEAST)],
        replace(tokens[start], role=Role.AT_LEAST),
        replace(tokens[start + 1], role=Role.COMPARISON, value=senses[0]),
        *tokens[start + 2 : end - 1],
        replace(tokens[end - 1], role=Role.THAN),
        *tokens[end:],
    ]
