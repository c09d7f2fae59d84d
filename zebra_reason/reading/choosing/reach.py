"""A puzzle whose numbers are all unknown, told by its wording."""

from collections.abc import Sequence
from itertools import pairwise

from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.reading.tokens import NOUNS, Token, W, has


class OutOfReach(PuzzleError):
    """The puzzle is of a kind that cannot be solved here, whoever reads it."""


def has_unknown_numbers(scanned: Sequence[list[Token]]) -> bool:
    """Only a hint: it names the cause where a reading has failed anyway."""
    if sum(map(_is_arithmetic, scanned)) < 2:
        return False
    amounts = (x.value for tokens in scanned if not _is_arithmetic(tokens) for x in tokens if x.role == W.AMOUNT)
    stated = {amount.total for amount in amounts if amount.measure or not amount.is_spelled}  # not "three friends"
    return len(stated) < 2


def _is_arithmetic(tokens: list[Token]) -> bool:
    """As in "twice as old" or "$3 more", but not "two houses to the left"."""
    if not any(token.role == W.AMOUNT for token in tokens):
        return False
    pairs = pairwise(token for token in tokens if token.role not in NOUNS)
    gaps = [x.value for pair in pairs if has(pair, W.COMPARISON) for x in pair if x.role == W.AMOUNT]
    return has(tokens, W.TIMES) or any(gap.measure != "step" and (gap.measure or not gap.is_spelled) for gap in gaps)
