"""Words whose part depends on their company: "left" may be a verb, "friend" a third person, "allergic" the theme."""

import re
from dataclasses import replace

from zebra_reason.reading.roles import Role, Token, symbols
from zebra_reason.reading.setting import Setting

_BOUNDS = {"more": Role.OVER, "above": Role.OVER, "less": Role.UNDER, "below": Role.UNDER}


def in_context(tokens: list[Token], setting: Setting) -> list[Token]:
    """The tokens with their roles settled."""
    tokens = _without_viewpoint(tokens)
    tokens = [
        replace(token, role=role) if (role := _role(tokens, at, setting)) else token for at, token in enumerate(tokens)
    ]
    tokens = _with_bounds(tokens)
    shape = symbols(tokens)
    if Role.TIMES not in shape and (likeness := re.search(r"a[unf]{1,4}a", shape)):  # "as old as"
        tokens[likeness.start()] = replace(tokens[likeness.start()], role=Role.DOUBT)
    return tokens


def _without_viewpoint(tokens: list[Token]) -> list[Token]:
    """ "As seen from the street" says what the reader takes for granted."""
    aside = re.search(r"e[^M,;()]*(?=[,;()]|$)", symbols(tokens))
    return tokens[: aside.start()] + tokens[aside.end() :] if aside else tokens


def _role(tokens: list[Token], at: int, setting: Setting) -> Role | None:
    """The token's role here, where that is not its usual one."""
    token, lexicon = tokens[at], setting.lexicon
    if token.role in "M#nuvfdi":
        is_relative = token.role is Role.ARTICLE and setting.tags(token, "relative")
        return Role.WHO if is_relative and _opens_relative_clause(tokens, at) else None
    before, after = symbols(tokens[max(at - 3, 0) : at]), symbols(tokens[at + 1 : at + 4])
    if _is_part_of_a_name(tokens, at, setting):
        return Role.NOUN
    match token.role:
        case Role.ATTITUDE if setting.is_theme(token):
            return Role.VERB
        case Role.ATTITUDE if setting.tags(token, "aversion"):
            return Role.NOT
        case Role.KIN:
            is_anothers = re.search(r"(Mn?s|h)[nu]?$", before) or (
                after[:1] == "i" and setting.tags(tokens[at + 1], "kin_link")
            )
            has_kin = any(
                lexicon.words[stem].role is Role.KIN for stem in setting.heading_stems if stem in lexicon.words
            )
            return Role.DOUBT if is_anothers and not has_kin and before[-1:] not in "R#" else Role.NOUN
        case Role.COMPARISON if setting.tags(token, "weak") and not _compares(tokens, at, setting):
            return Role.VERB
        case Role.COMPARISON if token.value in ("left", "right") and _is_adjective(tokens, at, setting):
            return Role.NOUN
        case Role.EXTREME if token.value == "after" and not before.endswith("d") and _is_adjective(tokens, at, setting):
            return Role.DOUBT if before.endswith("#") and tokens[at - 1].value.measure == "ordinal" else Role.FILLER
        case Role.OPPOSITE if setting.tags(token, "weak") and not setting.is_arranged:
            return Role.NOUN
        case Role.TIMES if not before.endswith("#"):
            return Role.NOUN
        case Role.AND | Role.BREAK if lexicon.anchor_first and setting.tags(token, "also_with"):
            return None if _joins_mentions(tokens, at) else Role.FILLER
        case Role.SCENE | Role.VIEWPOINT:
            return Role.FILLER
    return None


def _is_part_of_a_name(tokens: list[Token], at: int, setting: Setting) -> bool:
    """The West End, Miss Smith, a final score."""
    token, following = tokens[at], tokens[at + 1 : at + 2]
    if setting.tags(token, "title") and token.text.istitle():
        return True
    follows_word = at > 0 and tokens[at - 1].role not in ",;("
    if token.text.istitle() and follows_word and not setting.lexicon.capital_nouns:
        return token.role not in "~EN|V&"
    in_heading = token.key in setting.heading_stems
    return in_heading and token.role is Role.EXTREME and any(word.role in "nuv" for word in following)


def _is_adjective(tokens: list[Token], at: int, setting: Setting) -> bool:
    """The right answer; last season."""
    if setting.lexicon.anchor_first or symbols(tokens[at + 1 : at + 2]) not in ("n", "u"):
        return False
    word = tokens[at + 1]
    is_whole = " " in tokens[at].key and setting.lexicon.tagged(tokens[at].key.split()[-1], "of")
    is_place = any(setting.tags(word, tag) for tag in ("place", "side", "arrangement", "heading"))
    return not (is_whole or is_place or word.text[0].isupper())


def _opens_relative_clause(tokens: list[Token], at: int) -> bool:
    """Where the article doubles as the relative pronoun, it follows a comma and its verb comes last."""
    shape = symbols(tokens)
    return bool(
        re.search(r"[,(]i?$", shape[max(at - 2, 0) : at]) and re.match(r"[^,;)]*[vu]([,;)]|$)|[^,;)&]*v&", shape[at:])
    )


def _joins_mentions(tokens: list[Token], at: int) -> bool:
    shape = symbols(tokens)
    return bool(
        re.search(r"[M#x][a-z]*$", shape[max(at - 12, 0) : at]) and re.match(r"[a-z,]*[M#xmz]", shape[at + 1 :])
    )


def _compares(tokens: list[Token], at: int, setting: Setting) -> bool:
    """Whether a word that is a comparison only sometimes is one here."""
    others = [token for token in tokens if token.role in "RB" and not setting.tags(token, "weak")]
    shape = symbols(tokens)
    if tokens[at].value in ("left", "right"):
        has_times = any(scale.dimension in ("time", "year") for scale in setting.scales)
        is_placed = shape[at + 1 : at + 2] in ("#", "x", "m", "z")
        return not others and not is_placed and (Role.THAN in shape or not has_times or Role.NEXT in shape)
    if others:
        return False
    beside = shape[max(at - 1, 0) : at + 2]
    return Role.THAN in shape or Role.AMOUNT in beside or (not setting.lexicon.anchor_first and _is_ordered(setting))


def _is_ordered(setting: Setting) -> bool:
    return setting.is_arranged and setting.places.category.kind in ("floor", "queue")


def _with_bounds(tokens: list[Token]) -> list[Token]:
    """In "more than two years older", the first comparison only bounds the amount."""
    bound = re.search(r"RT?(?=#[a-z]{0,3}[RAB])", symbols(tokens))
    if bound and (role := _BOUNDS.get(tokens[bound.start()].value)):
        return [*tokens[: bound.start()], replace(tokens[bound.start()], role=role), *tokens[bound.end() :]]
    return tokens
