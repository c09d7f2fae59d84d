"""A sentence that quotes statements, and says how many are true: "Exactly one of these is a lie: …; …"."""

import re
from collections.abc import Sequence

from zebra_reason.puzzle.forms import all_of, any_of, compare, negation
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.logic import Expression, Operation
from zebra_reason.reading.grammar.statements import Meaning, phrase, statement
from zebra_reason.reading.meanings.claims import Truths
from zebra_reason.reading.meanings.scene import require
from zebra_reason.reading.setting import Setting
from zebra_reason.reading.tokens import Token, W, has, judges

_LEAD = re.compile(r"[^:：]{1,200}[:：]")
_QUOTED = re.compile(r'[“„"]([^“”„"]+)[”“"]')
_LISTED = re.compile(r"([^;；]+)")
_TURNED = {"==": "==", "<=": ">=", ">=": "<="}
_COUNTING = (W.AMOUNT, W.TRUTH, W.LIE, W.NEITHER, W.AT_LEAST, W.AT_MOST, W.EITHER, W.OR_BOTH)


def truths_in(tokens: Sequence[Token], setting: Setting) -> Truths:
    """Raises `NotUnderstood` unless the words say how many statements are true."""
    if has(tokens, W.EVERY) and not has(tokens, W.AMOUNT, W.TRUTH, W.EITHER):  # Every one of them lied.
        return Truths("==", 0, are_true=True)
    truths: Truths = phrase([token for token in tokens if token.is_a(*_COUNTING)], setting, "Truths")
    require(truths.out_of or not has(tokens[:1], W.EVERY) or has(tokens, W.NEITHER))  # One lie each is not one in all.
    return truths


def truth_count(parts: Sequence[Expression], truths: Truths) -> Expression:
    """One lie among three statements is two truths, which is easier to follow than a count of their denials."""
    sign, number = truths[:2] if truths.are_true else (_TURNED[truths.sign], len(parts) - truths.number)
    if sign == "==" and number in (0, len(parts)):
        return all_of(parts) if number else negation(any_of(parts))
    return compare(Operation("count", tuple(parts)), sign, number)


def is_a_tally(text: str, setting: Setting) -> bool:
    lead = _lead(text, setting)
    return judges(lead) and not has(lead, W.ITEM) and has(setting.scanned[text], W.ITEM)


def _lead(text: str, setting: Setting) -> list[Token]:
    opening = _LEAD.match(text)
    return [token for token in setting.scanned[text] if opening and token.end <= opening.end()]


def tally(text: str, setting: Setting, deadline: Deadline) -> Meaning:
    """Raises `NotUnderstood` for one that cannot be read whole."""
    tokens, lead = setting.scanned[text], _lead(text, setting)
    quotes = list(_QUOTED.finditer(text, lead[-1].end)) or _LISTED.finditer(text, lead[-1].end)
    parts = [[token for token in tokens if x.start(1) <= token.start < x.end(1)] for x in quotes]
    outside = [token for token in tokens[len(lead) :] if all(token not in part for part in parts)]
    require(parts and not has(lead, W.NOT, W.DOUBT, W.IF) and not has(outside, W.ITEM, W.NOT, W.AMOUNT, W.TRUTH, W.LIE))
    meanings = [statement(part, setting, deadline) for part in parts]
    require(all(meaning.is_sure for meaning in meanings))
    claims = [meaning.logic for meaning in meanings]
    if len(claims) == 1:  # "This is a lie: …"
        require(not has(lead, W.AMOUNT, W.NEITHER, W.EITHER, W.TRUTH))
        return Meaning(negation(claims[0]))
    # "One of these three" and "of these three, one" say the same. A number alone may be either, so it is refused.
    counts = [token._replace(role=W.EITHER) if token.is_a(W.LONE_ONE) else token for token in lead]
    whole = [token for token in counts if token.number == len(claims)][:1]
    truths = truths_in([token for token in counts if token not in whole], setting)
    numbers = sum(token.is_a(W.AMOUNT, W.EITHER) for token in counts) - len(whole)
    require(truths.out_of in (0, len(claims)) and numbers <= 1 + bool(truths.out_of))
    return Meaning(truth_count(claims, truths))
