"""What each word of a sentence may be to the rules, and what it costs to pass over it."""

from collections.abc import Sequence
from functools import cache
from itertools import takewhile

from zebra_reason.reading.grammar.parser import WordOptions
from zebra_reason.reading.grammar.rules import Grammar
from zebra_reason.reading.meanings.comparisons import meanings
from zebra_reason.reading.meanings.spots import valued
from zebra_reason.reading.setting import Setting
from zebra_reason.reading.tokens.atoms import is_syllabic
from zebra_reason.reading.tokens.token import CONTENT, JOINTS, RELATIONS, Token, has, items_in


def words(tokens: Sequence[Token], setting: Setting, grammar: Grammar) -> tuple[WordOptions, ...]:
    has_or, has_distance = has(tokens, "or", "either"), has(tokens, "comparison", "apart", "between")
    found = []
    for at, token in enumerate(tokens):
        classes = _classes(token, tokens, setting)
        if "steps" in classes and (has_distance or ("two" in classes and "all" not in classes)):
            classes.append("distance")  # So even "one house" must not be passed over.
        if token.is_a("not_both", "or_both") and has_or:
            classes.append("filler")  # The meaning of "or" looks for it.
        lead = tokens[max(at - 3, 0) : at]
        is_counted = has(tokens[at + 1 : at + 2], "end")  # neither of both ends
        if (token.is_a("both") and has(lead, "not") and not is_counted) or (
            token.is_a("everybody") and has(lead, "comparison")
        ):
            classes.append("doubt")  # "Not both" is not "not".
        if token.is_a("auxiliary") and _ends_an_echo(tokens, at, setting):
            classes.append("doubt")
        found.append(_word(tuple(classes), bool(token.items) and token.role != "item", grammar))
    return tuple(found)


def _ends_an_echo(tokens: Sequence[Token], at: int, setting: Setting) -> bool:
    """The "does" of "but Bob does" stands for a whole predicate."""
    is_last = has(tokens[at + 1 : at + 2], *JOINTS) or at == len(tokens) - 1
    clause = list(takewhile(lambda word: word.role not in JOINTS, tokens[at::-1] if is_last else ()))
    is_bare = len(items_in(clause)) == 1 and not has(clause, *RELATIONS, "who", "than", "as", "not", "amount")
    return is_bare and len(clause) <= at and setting.lexicon.has_capitals and not is_syllabic(tokens[at].text)


def _classes(token: Token, tokens: Sequence[Token], setting: Setting) -> list[str]:
    """Its role comes first, and says what passing it costs unless a later class does."""
    if token.role == "item":
        return ["item"]
    if token.role == "extreme" and token.value not in ("more", "less") and not meanings(token.value, tokens, setting):
        return ["unranked", *(tag for tag in token.tags if tag == "person")]  # the best place to begin
    if token.role != "amount":
        return [token.role, *token.tags, f'"{token.key}"', *["word"] * (token.role in CONTENT[:4])]
    quantity = token.value
    is_count = quantity.is_spelled and quantity.measure in ("", "step")
    return [
        "ordinal" if quantity.measure == "ordinal" else "amount",
        *["value"] * (quantity.measure != "ordinal" and bool(valued(token, setting))),
        *["one", "a_one"] * (is_count and quantity.number == 1),
        *["two"] * (is_count and quantity.number == 2),
        *["all"] * (is_count and quantity.number == setting.size),
        *["first"] * (quantity.measure == "ordinal" and quantity.is_spelled and quantity.number == 1),
        *["steps"] * (quantity.measure == "step"),
        *["aside"] * _is_beside_the_point(token, tokens, setting),
        *["numbering"] * token.is_a("numbering"),
        *["people"] * token.is_a("person"),
    ]


def _is_beside_the_point(amount: Token, tokens: Sequence[Token], setting: Setting) -> bool:
    """The "every Sunday" or "for 20 years" of a puzzle that has no times."""
    is_time = amount.value.measure in ("weekday", "duration", "clock")
    has_times = any(scale.dimension in ("time", "year", "age", "duration") for scale in setting.scales)
    return is_time and not has_times and not setting.steps and not has(tokens, *RELATIONS, "extreme")


@cache
def _word(classes: tuple[str, ...], may_be_item: bool, grammar: Grammar) -> WordOptions:
    senses = [(name, 0) for name in dict.fromkeys(classes) if name in grammar.symbols]
    costs = [grammar.passing[name] for name in classes if name in grammar.passing]
    if may_be_item:
        return WordOptions((*senses, ("item", grammar.passing["loose_item"])), costs[-1] if costs else None)
    return WordOptions(tuple(senses), costs[-1] if costs else None)
