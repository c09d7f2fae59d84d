"""The meanings to offer for a sentence that is set aside or in doubt."""

from collections.abc import Sequence
from contextlib import suppress

from zebra_reason.puzzle.forms import negation
from zebra_reason.puzzle.logic import Expression
from zebra_reason.reading.meanings.choices import ALWAYS, NEVER, resolved
from zebra_reason.reading.meanings.relations import RelationPhrase
from zebra_reason.reading.obstacles import NotUnderstood
from zebra_reason.reading.setting import Setting
from zebra_reason.reading.tokens import DENIALS, RELATIONS, Token, W, has, items_in

MOST_OFFERS = 5
_ORDERS = ((W.NEXT, None), *((W.COMPARISON, sense) for sense in ("before", "after", "more", "less")))


def offers(
    tokens: Sequence[Token], parsed: Sequence[Expression], setting: Setting, *, is_used: bool = False
) -> list[Expression]:
    """What its parses say, and then the plainest things that can be said of its first two items."""
    found = [resolved(logic, {}) if not is_used else logic for logic in parsed]
    if found and not is_used:
        is_turned = has(tokens, W.ATTITUDE) and not has(tokens, *RELATIONS)  # Who used to own a dog has none now.
        found.insert(0 if is_turned else len(found), negation(found[0]))
    if len(items := items_in(tokens)) > 1:
        tick, orders = setting.together(*items[:2]), []
        for kind, sense in _ORDERS if setting.is_arranged or has(tokens, *RELATIONS) else ():
            with suppress(NotUnderstood):
                relation = RelationPhrase(tokens[0], kind, sense, tokens, (), setting, frozenset([W.SOMEWHERE]))
                orders.append(resolved(relation.between(*items[:2]), {}))
        marks = [tick, negation(tick)][:: -1 if has(tokens, *DENIALS, W.ATTITUDE, W.KIN) else 1] * (tick != NEVER)
        found += [*orders, *marks] if has(tokens, *RELATIONS) else [*marks, *orders]
    return list(dict.fromkeys(logic for logic in found if logic not in (ALWAYS, NEVER)))[:MOST_OFFERS]
