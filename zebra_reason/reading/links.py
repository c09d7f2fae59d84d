"""Whether the words between two mentions really put them in one row. "Ann sneezes around cats" does not."""

import re
from collections.abc import Iterator

from zebra_reason.puzzle.model import Kind
from zebra_reason.reading.doubts import NotUnderstood
from zebra_reason.reading.roles import Role, Token, symbols
from zebra_reason.reading.setting import Setting

_TASTES = {Kind.PET, Kind.DRINK, Kind.FOOD, Kind.SMOKE, Kind.SPORT, Kind.INSTRUMENT, Kind.VEHICLE, Kind.HOUSE_COLOR}


def check_link(tokens: list[Token], setting: Setting) -> None:
    """A theme has verbs of its own, so one strange word may pass there. Pets and drinks have only the usual ones.

    A verb like "outflew" compares, whatever the theme.
    """
    named = [token for token in tokens if token.role is Role.MENTION]
    kinds = [setting.topics[token.value[0].category].category.kind for token in named]
    is_taste = not _TASTES.isdisjoint(kinds)
    words = [*_unknown_verbs(tokens), *(token for token in tokens if is_taste and setting.tags(token, "passing"))]
    strange = [word for word in words if setting.uses[word.key] < 3 and not setting.is_theme(word)]
    if setting.lexicon.anchor_first:
        strange = [word for word in strange if len(word.text) > 1]
    outdoing = tuple(setting.lexicon.tagged_with("outdoing"))
    if any(word.key.startswith(outdoing) for word in strange) or len(strange) > (0 if is_taste else 1):
        raise NotUnderstood("word", " ".join(word.text for word in strange))
    if kinds[0] in (Kind.NAME, Kind.NATIONALITY) and (verb := _meets_somebody(tokens, setting)):
        raise NotUnderstood("word", verb.text)


def _unknown_verbs(tokens: list[Token]) -> Iterator[Token]:
    """The unknown words that are not plainly nouns or names."""
    shape = symbols(tokens)
    for found in re.finditer("u+", shape):
        before, after = shape[: found.start()], shape[found.end() :]
        ends_phrase = before.endswith("M") and re.match(r"[nus]*([vw~]|[^a-z(M]|$)", after)
        if not ends_phrase and not re.search(r"[dsh#]n*$", before):
            words = tokens[slice(*found.span())]
            yield from (word for word in words if word.text[0].isalpha() and not (before and word.text[0].isupper()))


def _meets_somebody(tokens: list[Token], setting: Setting) -> Token | None:
    """The verb of "Ann visits the tea drinker", who is somebody else."""
    found = re.fullmatch(r"d?Mf?([vu])i?d(?:M(n)|(n)[wi][a-z]*M[nu]*)", symbols(tokens))
    if not found or setting.tags(tokens[found.start(1)], "auxiliary"):
        return None
    return tokens[found.start(1)] if setting.tags(tokens[max(found.start(2), found.start(3))], "person") else None
