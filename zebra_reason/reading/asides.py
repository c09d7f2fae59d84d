"""Brackets and relative clauses. Each holds of the mention before it, whatever the rest of the sentence says."""

import re
from dataclasses import replace

from zebra_reason.reading.doubts import NotUnderstood
from zebra_reason.reading.lexicon import Lexicon
from zebra_reason.reading.roles import CUES, Role, Token, symbols

Aside = list[Token]
"""A clause of its own: the mention, and then what is said of it."""


def without_asides(tokens: list[Token], lexicon: Lexicon) -> tuple[list[Token], list[Aside]]:
    asides: list[Aside] = []
    while bracket := re.search(r"\([^()]*\)", symbols(tokens)):
        start, end = bracket.span()
        tokens = tokens[:start] + _bracketed(tokens[:start], tokens[start + 1 : end - 1], asides) + tokens[end:]
    tokens = [token for token in tokens if token.role not in "()"]
    if lexicon.anchor_first:
        return _without_attributes(tokens, asides), asides
    at = len(tokens)
    while (at := symbols(tokens).rfind(Role.WHO, 0, at)) >= 0:
        tokens, at = _without_relative_clause(tokens, at, asides)
    return tokens, asides


def _bracketed(before: list[Token], inside: list[Token], asides: list[Aside]) -> list[Token]:
    """What stays of a bracket: only qualifiers, such as "but not both"."""
    head = re.search(r"M[nu]*$", symbols(before))
    named = [token for token in inside if token.role is Role.MENTION]
    if not named:
        return [token for token in inside if token.role in CUES and token.role not in ",;"]
    if not head:
        raise NotUnderstood("shape", named[0].text)
    if [token.value for token in named] != [before[head.start()].value]:
        asides.append([before[head.start()], *inside[inside[0].role is Role.WHO :]])
    return []


def _without_relative_clause(tokens: list[Token], at: int, asides: list[Aside]) -> tuple[list[Token], int]:
    """After a mention it is an aside. After "the man" it is the mention itself, and only its commas go."""
    shape = symbols(tokens)
    lead = re.search(r"(M[nuks]{0,3})?(,?)i?$", shape[:at])
    assert lead
    start, has_commas = lead.start(2), bool(lead[2])
    restrictive = r"[^M,;]*(?:[ENB][^M,;]*M[a-z]*[&|V][a-z]*)?M[nuf?!]*"
    body = re.match(r"[^,;]*" if has_commas else restrictive, shape[at + 1 :])
    end = at + 1 + (body.end() if body else 0)
    after = end + (has_commas and bool(re.match(",(?![PH])", shape[end:])))
    if lead[1] and body:
        if any(role in CUES or role == Role.UNKNOWN for role in body[0]):
            asides.append([tokens[lead.start()], *tokens[at + 1 : end]])
        return tokens[:start] + tokens[after:], start
    is_listed = re.match("[dnM]", shape[after:]) and Role.MENTION in shape[at:end]
    return [*tokens[:start], *tokens[at:end], *tokens[end if is_listed else after :]], start


def _without_attributes(tokens: list[Token], asides: list[Aside]) -> list[Token]:
    """Where the description comes first: 喝茶的英国人 is the Brit, who drinks tea."""
    while symbols(tokens).count("M") > 2 and (pair := re.search(r"(?<!~v)(?<!~)M[nuvif]{0,3}[sw]M", symbols(tokens))):
        start, end = pair.span()
        asides.append([tokens[end - 1], replace(tokens[end - 2], role=Role.FILLER), tokens[start]])
        tokens = tokens[:start] + tokens[end - 1 :]
    return tokens
