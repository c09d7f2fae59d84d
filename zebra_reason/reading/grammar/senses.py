"""Which sense a word has here, by its company and by the puzzle: "left" may be a side or a verb."""

from collections.abc import Sequence
from dataclasses import replace

from zebra_reason.puzzle.model import Kind
from zebra_reason.reading.grammar.typos import as_meant
from zebra_reason.reading.setting import Setting
from zebra_reason.reading.tokens.token import DENIALS, NOUNS, RELATIONS, Token, has, items_in


def in_context(tokens: Sequence[Token], setting: Setting) -> list[Token]:
    """The tokens with the roles that this puzzle gives them."""
    found: list[Token] = []
    colon = next((at for at, token in enumerate(tokens[:4]) if token.text == ":"), 0)
    if colon and has(tokens[colon - 1 : colon], "person", "kin") and not has(tokens[:colon], "item"):
        tokens = tokens[colon + 1 :]  # Second witness: …
    for at, token in enumerate(tokens):
        if token.key in setting.place_nouns and has(tokens[at + 1 : at + 2], "amount"):
            token = token._replace(role="noun", tags={"place": ["position"]})
        found.append(token := _in_company(token, found, tokens[at + 1 :], setting))
        is_genitive = (
            token.role == "item" and token.text == f"{token.items[0].name}s" and not has(found[-2:-1], "definite")
        )
        if is_genitive and setting.people.has(token.items[0]):
            found.append(Token("possessive", "", "", token.end, token.end))  # Annas Haus
    start = next((at for at, token in enumerate(found) if token.role == "viewpoint"), len(found))
    ends = (at for at in range(start, len(found)) if found[at].is_a("comma", "break", "close", "item"))
    return found[:start] + found[next(ends, len(found)) :]  # "As seen from …" is a given.


def _in_company(token: Token, before: Sequence[Token], after: Sequence[Token], setting: Setting) -> Token:
    if token.role in NOUNS and setting.people.are_called(token):
        return token._replace(role="noun", tags={**token.tags, "person": ()})
    if (
        token.role == "unknown"
        and token.items
        and token.text.istitle()
        and setting.people.names_anybody(token.items[0])
    ):
        return token._replace(role="item")  # The Jack of Jack Baker.
    if token.role == "unknown":
        return token if token.items else _unknown(token, before, after, setting)
    if token.role == "item":
        return token._replace(role="doubt", items=()) if setting.is_other_use(token, after[:1]) else token
    if token.role == "kin" and setting.people.are_couples and _is_of_the_family(token, setting):
        return token._replace(role="noun")
    if token.role == "amount" and (token.value.measure, token.value.size) in setting.steps:
        return token._replace(value=replace(token.value, measure="step", size=1))
    if token.is_a("also_adjective") and has(after[:1], "item", *NOUNS):  # the former lawyer
        return token._replace(role="filler" if setting.uses[token.key] > 1 else "attitude", key="", tags={})
    if token.is_a("beforehand") and setting.speaks_of("contest") and len(setting.scales) == 1:
        return token._replace(role="doubt", tags={})  # The order at the start is not the result.
    if token.is_a("nearness") and not setting.is_arranged:  # Where nothing stands in a row, it says where.
        return token._replace(role="preposition", tags={})
    if token.role == "attitude" and setting.is_theme(token):
        return token._replace(role="verb", tags={})
    if token.is_a("aversion"):
        return token._replace(role="not")
    if token.role == "extreme" and setting.is_heading(token):  # a top speed
        return token._replace(tags={**token.tags, "weak": ()})
    if _is_a_noun(token, before, after, setting):
        return token._replace(role="noun", tags=token.tags if token.role not in RELATIONS else {})
    if token.role == "comparison" and _only_says_where(token, before, after[:1], setting):
        return token._replace(role="preposition", tags={})
    if token.is_a("also_verb") and _is_a_verb(before, after):
        return token._replace(role="verb", tags={})
    if _is_an_adjective(token, before, after[:2]) and setting.lexicon.has_capitals:
        return token._replace(
            role="doubt" if has(before[-1:], "amount") and token.role == "extreme" else "filler", tags={}
        )
    if token.is_a("also_but") and (has(before[-1:], "verb", "not") or not _joins_alike(before, after)):
        return token._replace(role="doubt", tags={})
    return token


def _unknown(word: Token, before: Sequence[Token], after: Sequence[Token], setting: Setting) -> Token:
    """It may be a comparison that no list could hold, such as "outjumped", or else a slip of the pen."""
    lexicon = setting.lexicon
    is_a_noun = has(before[-1:], "article") and not has(after[:1], "than", "kin_link", "side", *NOUNS)  # the lodger
    is_past = len(lexicon.bases(word.key, "verb")) > 1 and has(after[:1], "item", "article", "title", "by")
    if is_past and not is_a_noun and word.text.startswith(tuple(lexicon.tagged_with("outdoing"))):
        return word._replace(role="comparison", value="worse" if has(after[:1], "by") else "better")
    return word if is_a_noun or setting.is_theme(word) else as_meant(word, after[:1], lexicon)


def _is_of_the_family(kin: Token, setting: Setting) -> bool:
    """Where the rows are families, Ann's father is in her row. Her brother is so only if brothers are listed."""
    return not kin.is_a("couple") and (setting.is_heading(kin) or not kin.is_a("peer"))


def _is_a_verb(before: Sequence[Token], after: Sequence[Token]) -> bool:
    """Ann left at noon; the hat that Ann left was red."""
    if has(before[-1:], "item") and has(after[:1], "comma", "auxiliary"):
        return True
    goes_on = has(after[:1], "preposition", "article", "his", "amount") and not has(after[:1], "kin_link")
    return goes_on and not has(before[-1:], "possessive", "his", "article", "amount", "directly", "somewhere")


def _is_a_noun(token: Token, before: Sequence[Token], after: Sequence[Token], setting: Setting) -> bool:
    """The West End; Miss Smith; the trail; the times; a mother, where the mothers are listed."""
    if token.role in ("times", "kin"):
        return setting.is_heading(token) if token.role == "kin" else not _is_a_multiple(before, after)
    if token.is_a("weak", "path") and token.value not in ("left", "right") and has(before[-1:], "definite"):
        return not has(after, "than")
    if not token.text.istitle() or token.is_a(*DENIALS, "noun", "either", "or", "and", "amount", "article", "pronoun"):
        return False
    is_inside = bool(before) and not before[-1].is_a("comma", "break", "open", "reports")
    return token.is_a("title") or (is_inside and setting.lexicon.has_capitals)


def _is_a_multiple(before: Sequence[Token], after: Sequence[Token]) -> bool:
    """Three times as old, unlike "was cited 3 times"."""
    is_a_count = has(before[-2:-1], "verb", "unknown") and not has(
        after[:2], "as", "comparison", "article", "item", "who"
    )
    return has(before[-1:], "amount") and not (is_a_count and before[-1].text.isdecimal())


def _only_says_where(word: Token, before: Sequence[Token], after: Sequence[Token], setting: Setting) -> bool:
    """In a row from left to right, the tree "in front of" a house is at that house; and "nach Rom" is to Rome."""
    if not word.is_a("also_at", "also_towards") or has(before[-2:], "amount", "directly", "somewhere"):
        return False
    if word.is_a("also_at"):
        is_row = setting.places.category.kind in (Kind.HOUSE, Kind.POSITION) and len(setting.scales) == 1
        return is_row and not {"left", "right"}.isdisjoint(setting.senses) and not has(before, "numbering")
    topics = [setting.topics[token.items[0].category] for token in after if token.role == "item"]
    alike = [token for token in before if token.items and setting.topics[token.items[0].category] in topics]
    is_compared = alike == [token for token in before if token.items][:1] != []
    return any(not topic.scale and topic.category.kind is not Kind.NAME for topic in topics) and not is_compared


def _is_an_adjective(word: Token, before: Sequence[Token], after: Sequence[Token]) -> bool:
    """The right answer; last season; was last seen at noon."""
    if word.role == "amount":  # the peak first climbed by Ann
        is_first = word.value.measure == "ordinal" and word.value.is_spelled and word.value.number == 1
        return (
            is_first
            and has(before[-1:], *NOUNS, "being", "item")
            and has(after[:1], "verb", "unknown")
            and has(after[1:], "preposition", "article", "amount")
            and not has(before[-2:-1], "who")
        )
    is_last = word.role == "extreme" and word.value == "after" and not has(before[-1:], "article")
    if is_last and has(before[-1:], "auxiliary") and [token.role for token in after] == ["verb", "preposition"]:
        return True
    is_side = word.role == "comparison" and word.value in ("left", "right") and not word.key.endswith(" of")
    is_noun = has(after[:1], "noun", "unknown") and after[0].text.islower()
    return (is_last or is_side) and is_noun and not after[0].is_a("place", "side", "arrangement", "heading", "person")


def _joins_alike(before: Sequence[Token], after: Sequence[Token]) -> bool:
    """Korean -나 is "or" between things of one sort. After a subject and its object it may be "but"."""
    left, right = items_in(before), items_in(after)
    return len(left) < 2 or not right or left[-1].category == right[0].category
