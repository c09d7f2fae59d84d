"""The shape of a single clause, which has to account for every mention and every cue."""

from zebra_reason.reading.orders import Orders
from zebra_reason.reading.phrases import Meaning
from zebra_reason.reading.roles import RELATIONS, Token
from zebra_reason.reading.setting import Setting
from zebra_reason.reading.ticks import Ticks


def clause(tokens: list[Token], setting: Setting, *, is_branch: bool = False) -> Meaning:
    """A branch of a larger statement may be impossible by itself, as in "one of Ann and the tea drinker is Bob"."""
    shapes = Orders if any(token.role in RELATIONS for token in tokens) else Ticks
    return shapes(tokens, setting, is_branch).meaning()
