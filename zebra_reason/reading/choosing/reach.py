"""The two kinds of puzzle that no table of one item a row can hold, told by their wording."""

from collections.abc import Sequence
from itertools import pairwise

from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.reading.tokens import NOUNS, Token, W, has, without

SEVERAL_ITEMS, UNKNOWN_NUMBERS = "several-items", "unknown-numbers"


class OutOfReach(PuzzleError):
    """The puzzle is of a kind that cannot be solved here, whoever reads it."""


def obstacle(scanned: Sequence[list[Token]]) -> str | None:
    """Only a hint: it names the cause where a reading has failed anyway."""
    if any(map(_gives_each_several, scanned)):
        return SEVERAL_ITEMS
    if sum(map(_is_arithmetic, scanned)) < 2:
        return None
    amounts = (x.value for tokens in scanned if not _is_arithmetic(tokens) for x in tokens if x.role == W.AMOUNT)
    stated = {amount.total for amount in amounts if amount.measure or not amount.is_spelled}  # not "three friends"
    return UNKNOWN_NUMBERS if len(stated) < 2 else None


def _gives_each_several(tokens: list[Token]) -> bool:
    """As in "each child has two pets", but not "each of the three children"."""
    words = without(tokens, W.DIRECTLY, W.FILLER, W.DIFFERENT)
    for verb, amount, noun in zip(words, words[1:], words[2:], strict=False):
        if verb.role == W.VERB and amount.role == W.AMOUNT and noun.role in NOUNS:
            clause = [token for token in tokens if token.start < verb.start]
            is_each = (has(clause, W.SCENE) and not has(clause, W.COMMA, W.BREAK, W.IF)) or has(words[-1:], W.SCENE)
            if is_each and not amount.value.measure and amount.value.number in (2, 3, 4):
                return True
    return False


def _is_arithmetic(tokens: list[Token]) -> bool:
    """As in "twice as old" or "$3 more", but not "two houses to the left"."""
    if not any(token.role == W.AMOUNT for token in tokens):
        return False
    pairs = pairwise(token for token in tokens if token.role not in NOUNS)
    gaps = [x.value for pair in pairs if has(pair, W.COMPARISON) for x in pair if x.role == W.AMOUNT]
    return has(tokens, W.TIMES) or any(gap.measure != "step" and (gap.measure or not gap.is_spelled) for gap in gaps)
