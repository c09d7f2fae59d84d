"""Places told by counting the others: nobody is behind Ann, she beat two runners, she has one neighbour."""

import re
from collections.abc import Iterable
from dataclasses import replace

from zebra_reason.reading.comparisons import ALONG, meanings
from zebra_reason.reading.roles import Role, Token, symbols
from zebra_reason.reading.scales import Scale
from zebra_reason.reading.setting import Setting
from zebra_reason.reading.spots import Mention

_COUNT = r"(?P<count>[LUD]?f?(?:[#!][Pf]?[nuk]?|f))"
_END = r"(?=$|;|,?&)"
_ONE = r"(?P<one>(?:[nu][wivu][a-z]*)?M[nus]*)"
# Nobody is behind Ann; Ann has nobody behind her; behind Ann is nobody.
_OTHERS_COMPARED = (
    re.compile(rf"(?:^|(?<=[;_]))(?:fv|f*){_COUNT}(?:vn)?[vfid]*(?P<relation>R)[nuf]*T?[di]*{_ONE}v?{_END}"),
    re.compile(rf"^d?{_ONE}v{_COUNT}[vn]?(?P<relation>R)i?[ph]$"),
    re.compile(rf"^[id]*(?P<relation>R)[di]*{_ONE}f?vf?{_COUNT}$"),
)
_ANCHOR_FIRST = re.compile(
    r"^(?P<one>M[nu]*s?)(?P<relation>R)(?:[ifv]*(?=!)|[if]*v|if*)(?P<count>!|#[nu]?)(?:(?<=!)[vf]*~)?[vf]*$"
)
_OTHERS_LAST = re.compile(rf"(?P<relation>R)[nu]?T?i?{_COUNT}(?=$|;|,?&|,w)")
_ONLY_NEIGHBOUR = re.compile("(M[nu]*)sfX")
_NEIGHBOURS = re.compile(rf"(?<=v)f?D?(?P<count>#)X[nu]?{_END}")


def with_counts(tokens: list[Token], setting: Setting) -> list[Token]:
    """The tokens, with a mention of the places in question instead of the count and its relation."""
    shape = symbols(tokens)
    patterns = [_ANCHOR_FIRST] if setting.lexicon.anchor_first else _OTHERS_COMPARED
    found = next(filter(None, (pattern.search(shape) for pattern in patterns)), None)
    if found and (place := _place(tokens, found, setting, 1)):
        verb = replace(place, role=Role.VERB, value=None)
        return [*tokens[: found.start()], *tokens[slice(*found.span("one"))], verb, place, *tokens[found.end() :]]
    found = _OTHERS_LAST.search(shape) if Role.THAN in shape or not setting.lexicon.anchor_first else None
    if found and (place := _place(tokens, found, setting, -1)):
        if shape[found.end() :].startswith(",w"):  # "… by one runner, who wore red" also compares the two.
            return [*tokens[: found.start()], place, replace(tokens[found.end()], role=Role.BREAK), *tokens]
        return [*tokens[: found.start()], place, *tokens[found.end() :]]
    found = None if re.search("[~_N|IJKG]", shape) else _ONLY_NEIGHBOUR.search(shape)
    if found and setting.tags(only := tokens[found.end(1) + 1], "only"):
        at_an_end = [tokens[found.start()], replace(only, role=Role.VERB), replace(only, role=Role.END)]
        return [*at_an_end, replace(only, role=Role.BREAK), *tokens]
    if (found := _NEIGHBOURS.search(shape)) and (place := _by_neighbours(tokens, found, setting)):
        return [*tokens[: found.start()], place, *tokens[found.end() :]]
    return tokens


def _place(tokens: list[Token], found: re.Match[str], setting: Setting, turn: int) -> Token | None:
    """`turn` is 1 where the comparison is said of the others, and -1 where it is said of the one."""
    relation, words = tokens[found.start("relation")], tokens[slice(*found.span("count"))]
    is_negated = bool(re.search("[~N][^,;&]*$", symbols(tokens[: found.start()])))
    counts = _counts(words, setting, is_negated)
    scales = meanings(relation.value, [token for token in tokens if token not in words], setting) if counts else []
    has_many = turn < 0 and relation.value in ("more", "less") and Role.AMOUNT in symbols(words)  # more than two kids
    if len(scales) != 1 or (has_many and not any(setting.tags(word, "others") for word in words)):
        return None
    scale, direction = scales[0]
    indexes = counts if direction * turn < 0 else [setting.size - 1 - count for count in counts]
    return _mention(tokens[slice(*found.span())], scale, indexes)


def _counts(words: list[Token], setting: Setting, is_negated: bool) -> list[int]:
    """How many rows the words may mean. None, if they count something else."""
    if any(setting.tags(word, "nobody") for word in words):
        return [] if is_negated else [0]
    if is_negated and any(setting.tags(word, "anybody") for word in words):
        return list(range(1, setting.size))
    if any(setting.tags(word, "everybody") for word in words):
        return [setting.size - 1]
    amount = next((word.value for word in words if word.role is Role.AMOUNT), None)
    if not amount or amount.measure not in ("", "step") or not any(_is_a_row(word, setting) for word in words):
        return []
    lowest = 0 if words[0].role is Role.AT_MOST else amount.number
    highest = setting.size if words[0].role is Role.AT_LEAST else amount.number
    return [count for count in range(setting.size) if lowest <= count <= highest]


def _is_a_row(word: Token, setting: Setting) -> bool:
    named = [topic for topic in setting.topics.values() if setting.points_to(word, topic)]
    if named:
        return not any(topic.scale for topic in named)
    return "name" in setting.tags(word, "heading") or bool(setting.tags(word, "person") or setting.tags(word, "others"))


def _by_neighbours(tokens: list[Token], found: re.Match[str], setting: Setting) -> Token | None:
    indexes = {1: [0, setting.size - 1], 2: range(1, setting.size - 1)}.get(tokens[found.start("count")].value.number)
    scales = meanings(ALONG, (), setting)
    is_owned = setting.tags(tokens[found.start() - 1], "having")  # Not so "lives one house next door".
    return _mention(tokens[slice(*found.span())], scales[0][0], indexes) if indexes and scales and is_owned else None


def _mention(words: list[Token], scale: Scale, indexes: Iterable[int]) -> Token | None:
    if scale.dimension == "seat":  # A round table has no ends to count from.
        return None
    items = tuple(scale.ranked[index][1] for index in sorted(indexes))
    text = " ".join(word.text for word in words)
    return Token(Role.MENTION, text, "", words[0].start, words[-1].end, Mention((items,)))
