"""What each word of a sentence may be to the rules, and what it costs to pass over it."""

from collections.abc import Sequence
from functools import cache
from itertools import takewhile

from zebra_reason.reading.grammar.parser import WordOptions
from zebra_reason.reading.grammar.rules import Grammar
from zebra_reason.reading.meanings.comparisons import meanings
from zebra_reason.reading.meanings.spots import valued
from zebra_reason.reading.setting import Setting
from zebra_reason.reading.tokens import CONTENT, JOINTS, RELATIONS, Token, W, has, is_syllabic, items_in


def words(tokens: Sequence[Token], setting: Setting, grammar: Grammar) -> tuple[WordOptions, ...]:
    has_or, has_distance = has(tokens, W.OR, W.EITHER), has(tokens, W.COMPARISON, W.APART, W.BETWEEN)
    found = []
    for at, token in enumerate(tokens):
        classes = _classes(token, tokens, setting)
        if W.STEPS in classes and (has_distance or (W.TWO in classes and W.ALL not in classes)):
            classes.append(W.DISTANCE)  # So even "one house" must not be passed over.
        if token.is_a(W.NOT_BOTH, W.OR_BOTH) and has_or:
            classes.append(W.FILLER)  # The meaning of "or" looks for it.
        lead = tokens[max(at - 3, 0) : at] if tokens[at + 1 :] else tokens
        is_counted = has(tokens[at + 1 : at + 2], W.END)  # neither of both ends
        is_denied = token.is_a(W.BOTH) and has(lead, W.NOT) and not is_counted
        if is_denied or (token.is_a(W.EVERYBODY) and has(lead, W.COMPARISON)):
            classes.append(W.DOUBT)  # "Not both" is not "not".
        if token.is_a(W.AUXILIARY) and _ends_an_echo(tokens, at, setting):
            classes.append(W.DOUBT)
        found.append(_word(tuple(classes), bool(token.items) and token.role != W.ITEM, grammar))
    return tuple(found)


def _ends_an_echo(tokens: Sequence[Token], at: int, setting: Setting) -> bool:
    """The "does" of "but Bob does" stands for a whole predicate."""
    is_last = has(tokens[at + 1 : at + 2], *JOINTS) or at == len(tokens) - 1
    clause = list(takewhile(lambda word: word.role not in JOINTS, tokens[at::-1] if is_last else ()))
    is_bare = len(items_in(clause)) == 1 and not has(clause, *RELATIONS, W.WHO, W.THAN, W.AS, W.NOT, W.AMOUNT)
    return is_bare and len(clause) <= at and setting.lexicon.has_capitals and not is_syllabic(tokens[at].text)


def _classes(token: Token, tokens: Sequence[Token], setting: Setting) -> list[str]:
    """Its role comes first, and says what passing it costs unless a later class does."""
    if token.role == W.ITEM:
        return [W.ITEM]
    if token.role == W.EXTREME and token.value not in ("more", "less") and not meanings(token.value, tokens, setting):
        return [W.UNRANKED, *(tag for tag in token.tags if tag == W.PERSON)]  # the best place to begin
    if token.role != W.AMOUNT:
        return [token.role, *token.tags, f'"{token.key}"', *[W.WORD] * (token.role in CONTENT[:4])]
    quantity = token.value
    is_count = quantity.is_spelled and quantity.measure in ("", "step")
    return [
        W.ORDINAL if quantity.measure == "ordinal" else W.AMOUNT,
        *[W.VALUE] * (quantity.measure != "ordinal" and bool(valued(token, setting))),
        *[W.ONE, W.A_ONE] * (is_count and quantity.number == 1),
        *[W.TWO] * (is_count and quantity.number == 2),
        *[W.ALL] * (is_count and quantity.number == setting.size),
        *[W.FIRST] * (quantity.measure == "ordinal" and quantity.is_spelled and quantity.number == 1),
        *[W.STEPS] * (quantity.measure == "step"),
        *[W.ASIDE] * _is_beside_the_point(token, tokens, setting),
        *[W.NUMBERING] * token.is_a(W.NUMBERING),
        *[W.PEOPLE] * token.is_a(W.PERSON),
    ]


def _is_beside_the_point(amount: Token, tokens: Sequence[Token], setting: Setting) -> bool:
    """The "every Sunday" or "for 20 years" of a puzzle that has no times."""
    is_time = amount.value.measure in ("weekday", "duration", "clock")
    has_times = any(scale.dimension in ("time", "year", "age", "duration") for scale in setting.scales)
    return is_time and not has_times and not setting.steps and not has(tokens, *RELATIONS, W.EXTREME)


@cache
def _word(classes: tuple[str, ...], may_be_item: bool, grammar: Grammar) -> WordOptions:
    senses = [(name, 0) for name in dict.fromkeys(classes) if name in grammar.symbols]
    costs = [grammar.passing[name] for name in classes if name in grammar.passing]
    if may_be_item:
        return WordOptions((*senses, (W.ITEM, grammar.passing[W.LOOSE_ITEM])), costs[-1] if costs else None)
    return WordOptions(tuple(senses), costs[-1] if costs else None)
