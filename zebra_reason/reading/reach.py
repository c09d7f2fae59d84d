"""The two kinds of puzzle that no table of one item a row can hold, told by their wording."""

import re
from collections.abc import Sequence

from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.reading.lexicon import Lexicon
from zebra_reason.reading.roles import Role, Token, symbols
from zebra_reason.reading.scanning import scan

SEVERAL_ITEMS, UNKNOWN_NUMBERS = "several-items", "unknown-numbers"

_MOST_TO_SEARCH = 10_000
_EACH_HAS_SOME = re.compile(r"^[^,;I]*c[^,;]*v[Df]?(?P<before>#)/?[nu]|v(?P<after>#)/?[nu]+c$")
_SO_MUCH_MORE = re.compile(r"#[nu]?[R><]|R#")


class OutOfReach(PuzzleError):
    """The puzzle is of a kind that cannot be solved here, whoever reads it."""


def obstacle(sentences: Sequence[str], lexicon: Lexicon) -> str | None:
    """Only a hint: it names the cause where a reading has failed anyway."""
    if sum(map(len, sentences)) > _MOST_TO_SEARCH:
        return None
    scanned = [scan(sentence, lexicon) for sentence in sentences]
    if any(map(_gives_each_several, scanned)):
        return SEVERAL_ITEMS
    sums = [tokens for tokens in scanned if _is_arithmetic(tokens)]
    stated = {amount for tokens in scanned if tokens not in sums for amount in _amounts(tokens)}
    return UNKNOWN_NUMBERS if len(sums) > 1 and len(stated) < 2 else None


def _gives_each_several(tokens: list[Token]) -> bool:
    """As in "each child has two pets", but not "each of the three children"."""
    found = _EACH_HAS_SOME.search(symbols(tokens))
    amount = tokens[found.start(found.lastgroup or 0)].value if found else None
    return bool(amount and not amount.measure and amount.number in (2, 3, 4))


def _is_arithmetic(tokens: list[Token]) -> bool:
    """As in "twice as old" or "$3 more", but not "two houses to the left"."""
    shape = symbols(tokens)
    gaps = (tokens[found.start() + found[0].index("#")].value for found in _SO_MUCH_MORE.finditer(shape))
    return Role.TIMES in shape or any(gap.measure != "step" and (gap.measure or not gap.is_spelled) for gap in gaps)


def _amounts(tokens: list[Token]) -> list[object]:
    """Those that could be items, unlike the "three" of "three friends"."""
    amounts = (token.value for token in tokens if token.role is Role.AMOUNT)
    return [amount.total for amount in amounts if amount.measure or not amount.is_spelled]
