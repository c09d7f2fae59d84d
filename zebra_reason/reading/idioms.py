"""Turns of phrase of several words, each rewritten as the plain wording that a shape knows."""

import re
from dataclasses import replace
from fractions import Fraction

from zebra_reason.reading.comparisons import meanings
from zebra_reason.reading.quantities import Quantity
from zebra_reason.reading.roles import Role, Token, symbols
from zebra_reason.reading.setting import Setting


def plainly(tokens: list[Token], setting: Setting) -> list[Token]:
    for rewrite in _REWRITES:
        tokens = rewrite(tokens, setting)
    return tokens


def _winning(tokens: list[Token], setting: Setting) -> list[Token]:
    """In a ranking, to win with no prize named is to come first."""
    shape = symbols(tokens)
    ends = (found.start() for found in re.finditer("vf?(?=$|[;,&|V])", shape))
    at = next((at for at in ends if setting.tags(tokens[at], "wins")), None)
    if at is None or re.search("[wnuM]d?[Mp][nu]*[v~f]*$", shape[:at]):  # the cup that Ann won
        return tokens
    if [scale.dimension for scale, _ in meanings("better", (), setting)] != ["rank"]:
        return tokens
    return [*tokens[: at + 1], replace(tokens[at], role=Role.EXTREME, value="better"), *tokens[at + 1 :]]


def _won_by(tokens: list[Token], setting: Setting) -> list[Token]:
    """Whoever the heat was won by is the winner, unless there are several heats or prizes to win."""
    found = re.match("d([nuv])v(v)(i)(?=[a-z]*M)", symbols(tokens))
    if not found or not (setting.tags(won := tokens[found.start(2)], "wins") and setting.tags(tokens[4], "by")):
        return tokens
    is_listed = any(setting.points_to(tokens[1], topic) for topic in setting.topics.values())
    if is_listed or [scale.dimension for scale, _ in meanings("better", (), setting)] != ["rank"]:
        return tokens
    return [tokens[0], replace(won, role=Role.EXTREME, value="better"), tokens[2], *tokens[found.end() :]]


def _leading_by(tokens: list[Token], setting: Setting) -> list[Token]:
    """To lead Bob by ten points is to be ahead of him."""
    found = re.search("(v)d?M[nus]*(i)D?#", symbols(tokens))
    if not found or not setting.tags(verb := tokens[found.start()], "leads"):
        return tokens
    ahead = replace(verb, role=Role.COMPARISON, value="ahead") if setting.tags(tokens[found.start(2)], "by") else verb
    return [ahead if token is verb else token for token in tokens]


def _denied_again(tokens: list[Token], setting: Setting) -> list[Token]:
    """The end of "Ann has no room for a dog and does not own one" adds nothing."""
    found = re.fullmatch("d?M[nu]*v?~[dinuv]*M[nu]*(,?&v?~v[#p])", symbols(tokens))
    is_same_thing = found and (setting.tags(tokens[-1], "it") or setting.tags(tokens[-1], "such_a_one"))
    return tokens[: found.start(1)] if found and is_same_thing else tokens


def _two_bearings(tokens: list[Token], _: Setting) -> list[Token]:
    """Ann has Bob on her left and Cy on her right, or is one floor above Bob and two below Cy: she does both."""
    for bearing in ("d?M[nuv]?ihD?Rn?", "D?#[nu]?R[iT]?d?M[nus]*"):
        if found := re.fullmatch(f"(d?M[nus]*v+){bearing}(,?&){bearing}", symbols(tokens)):
            start, end = found.span(2)
            return [*tokens[:start], replace(tokens[start], role=Role.BREAK), *tokens[: found.end(1)], *tokens[end:]]
    return tokens


def _separating(tokens: list[Token], setting: Setting) -> list[Token]:
    """Two books that separate the atlas from the diary are between them."""
    found = re.fullmatch("[fDLU]*#[nuv]?([/A])d?M[nusv]?n?([i&])d?M[nusv]?n?", symbols(tokens))
    if not found or not setting.tags(verb := tokens[found.start(1)], "parts"):
        return tokens
    roles = {verb: Role.BETWEEN, tokens[found.start(2)]: Role.AND}
    return [replace(token, role=roles.get(token, token.role)) for token in tokens]


def _no_neighbour(tokens: list[Token], setting: Setting) -> list[Token]:
    """Whoever has no neighbour on the left is leftmost. What is said of such a neighbour is beyond any shape."""
    if described := re.search("[d~]Xih?(R)n?,?w", symbols(tokens)):
        return [replace(t, role=Role.DOUBT) if at == described.start(1) else t for at, t in enumerate(tokens)]
    found = re.fullmatch("[a-z]*M[nu]*(v)~Xih?(R)n?", symbols(tokens))
    if not found or not setting.tags(tokens[found.start(1)], "having"):
        return tokens
    side = tokens[found.start(2)]
    return [*tokens[: found.end(1)], replace(side, role=Role.EXTREME)] if side.value in ("left", "right") else tokens


def _first_to(tokens: list[Token], setting: Setting) -> list[Token]:
    """In "the last to start", the verb is part of the description."""
    tokens = list(tokens)
    for found in re.finditer("(?<=d)[x#][nu#]?(i[vu])(?=,)", symbols(tokens)):
        start, end = found.span(1)
        if setting.tags(tokens[start], "infinitive"):
            tokens[start:end] = [replace(token, role=Role.NOUN) for token in tokens[start:end]]
    return tokens


def _of_them_all(tokens: list[Token], setting: Setting) -> list[Token]:
    """The deepest of the four is the deepest."""
    found = re.search("[x#][nu]?(if?d?(#)[nu]?)(?![a-z]?[RAB])", symbols(tokens))
    if not found or not setting.tags(tokens[found.start(1)], "of"):
        return tokens
    count = tokens[found.start(2)].value
    is_all = count.is_spelled and count.measure in ("", "step") and count.number == setting.size
    return [*tokens[: found.start(1)], *tokens[found.end(1) :]] if is_all else tokens


def _both_neighbours(tokens: list[Token], _: Setting) -> list[Token]:
    """The number in "one of Ann's two neighbours" is no distance."""
    found = re.search("[EN][a-z]*(?:M[nu]*s|h)(#)D?X", symbols(tokens))
    if not found or tokens[found.start(1)].value.number != 2:
        return tokens
    return [*tokens[: found.start(1)], *tokens[found.end(1) :]]


def _on_either_side(tokens: list[Token], setting: Setting) -> list[Token]:
    """Whoever has Bob on one side and Cy on the other is directly between them."""
    found = re.search("(?<=v)(d?M[nu]*)i#(n)(?:ip)?,?(&d?M[nu]*)idPn?", symbols(tokens))
    if not found or not setting.tags(side := tokens[found.start(2)], "side"):
        return tokens
    between = [replace(side, role=Role.DIRECTLY), replace(side, role=Role.BETWEEN)]
    ends = [*tokens[slice(*found.span(1))], *tokens[slice(*found.span(3))]]
    return [*tokens[: found.start()], *between, *ends, *tokens[found.end() :]]


def _said_twice(tokens: list[Token], _: Setting) -> list[Token]:
    """Not next to Bob, or next to Cy, is not next to Bob or Cy."""
    shape = symbols(tokens)
    joints = r",?[|V]" if Role.NOT in shape else r"(?:&|,?[|V])"
    found = re.search(rf"X[a-z]*M[nus]*{joints}(Xi?)(?=d?M[nus]*$)", shape)
    return [*tokens[: found.start(1)], *tokens[found.end(1) :]] if found else tokens


def _all_except(tokens: list[Token], setting: Setting) -> list[Token]:
    """To rule out every drink except tea is to have tea, and so it is if everyone except Ann rules it out."""
    shape = symbols(tokens)
    found = re.fullmatch("[a-z]*M[a-z]*(?P<no>~)[a-z]*(?P<all>f)[nuv]?(?P<but>[!;])[di]*M[nu]*", shape) or re.fullmatch(
        "(?P<all>f)[nu]?(?P<but>[!;])d?M[a-z]*(?P<no>~)[a-z]*M[nu]*", shape
    )
    if not found:
        return tokens
    no, every, but = (tokens[found.start(group)] for group in ("no", "all", "but"))
    if not (setting.tags(no, "aversion") and setting.tags(every, "every") and setting.tags(but, "except")):
        return tokens
    return [token for token in tokens if token.role is Role.MENTION]


def _only(tokens: list[Token], setting: Setting) -> list[Token]:
    """Not to drink anything but tea is to drink tea."""
    found = re.search("(~)[vi]*(~)", symbols(tokens))
    if not found or setting.tags(tokens[found.start()], "aversion"):
        return tokens
    if not setting.tags(tokens[found.start(2)], "anything_but"):
        return tokens
    return [token for at, token in enumerate(tokens) if at not in (found.start(1), found.start(2))]


def _none_between(tokens: list[Token], setting: Setting) -> list[Token]:
    """Nobody stands between Ann and Bob."""
    found = re.search("![vnf]*B", symbols(tokens))
    if not found or not setting.tags(nobody := tokens[found.start()], "nobody"):
        return tokens
    zero = replace(nobody, role=Role.AMOUNT, value=Quantity(Fraction(0), "step"))
    return [zero if token is nobody else token for token in tokens]


def _nobody_there(tokens: list[Token], setting: Setting) -> list[Token]:
    """Nobody in the red house drinks tea."""
    shape = symbols(tokens)
    if not re.fullmatch("(!id?[M#xm][nu]*v|id?[M#xm][nu]*v!)[id]*M[nuv]*", shape):
        return tokens
    nobody = tokens[shape.index(Role.DOUBT)]
    is_nobody = setting.tags(nobody, "nobody")
    return [replace(token, role=Role.NOT) if is_nobody and token is nobody else token for token in tokens]


def _the_two(tokens: list[Token], setting: Setting) -> list[Token]:
    """The two oldest are the oldest two."""
    for found in re.finditer("(?=[pf#][x#]|[x#]f)", symbols(tokens)):
        at = found.start()
        count, end = tokens[at : at + 2][:: -1 if tokens[at + 1].role is Role.FILLER else 1]
        if setting.tags(count, "two"):
            count = replace(count, role=Role.AMOUNT, value=Quantity(Fraction(2), is_spelled=True))
        is_count = count.role is Role.AMOUNT and count.value.is_spelled and not count.value.measure
        is_end = end.role is Role.EXTREME or (end.value.measure == "ordinal" and end.value.number == 1)
        if is_count and count.value.number > 1 and is_end and not setting.lexicon.anchor_first:
            return [*tokens[:at], end, count, *tokens[at + 2 :]]
    return tokens


def _it_is_who(tokens: list[Token], setting: Setting) -> list[Token]:
    """The "not" of "it is not Ann who drinks tea" is about the tea."""
    found = re.match("pv?f?(~)f?(d?M[nus]*)w(?=[^~]*$)", symbols(tokens))
    if not found or not setting.tags(tokens[0], "it"):
        return tokens
    return [*tokens[slice(*found.span(2))], tokens[found.start(1)], *tokens[found.end() :]]


def _without_excuse(tokens: list[Token], setting: Setting) -> list[Token]:
    """A reason or a consequence is a clause of its own, and one that names nothing can go."""
    shape = symbols(tokens)
    for at, token in enumerate(tokens):
        is_clause = setting.tags(token, "reason") and re.search("M.*,$" if token.role != "!" else "M", shape[:at])
        if is_clause and re.fullmatch("[a-lnp-w~?P]*", shape[at + 1 :]):
            return tokens[:at]
        if is_clause and re.match("p|d?M[nus]*[v~?]", shape[at + 1 :]):
            return [*tokens[:at], replace(token, role=Role.BREAK), *tokens[at + 1 :]]
    return tokens


def _at_the_other_end(tokens: list[Token], _: Setting) -> list[Token]:
    """Ann lives at one end, and Bob at the other."""
    found = re.fullmatch("[a-y]*(M)[a-y]*z[a-y]*,?[&;][a-y]*(M)[a-y]*id?(P)z?[idn]*", symbols(tokens))
    if not found:
        return tokens
    a, b, other = (tokens[found.start(group)] for group in (1, 2, 3))
    stop, joiner, different = (replace(other, role=role) for role in (Role.BREAK, Role.AND, Role.DIFFERENT))
    two_rows = [stop, a, joiner, b, different] if a.value[0].category != b.value[0].category else []
    return [*tokens[: found.start(3)], replace(other, role=Role.END), *two_rows]


_REWRITES = (
    _without_excuse, _it_is_who, _at_the_other_end, _winning, _first_to, _of_them_all, _the_two, _both_neighbours,
    _on_either_side, _said_twice, _all_except, _only, _none_between, _nobody_there, _won_by, _leading_by,
    _denied_again, _two_bearings, _separating, _no_neighbour,
)  # fmt: skip
