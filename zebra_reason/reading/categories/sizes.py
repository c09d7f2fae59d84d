"""The numbers by which a story counts its people and its places."""

from collections.abc import Iterator, Sequence

from zebra_reason.languages.word_classes import NOUNS
from zebra_reason.puzzle.limits import MAX_ROWS
from zebra_reason.reading.tokens import W
from zebra_reason.reading.tokens.token import Token, has


def counts(tokens: Sequence[Token]) -> Iterator[tuple[int, bool]]:
    """How many people or things it speaks of, and whether those are places: "six cakes", "two rows", "seats 1 to 4"."""
    for at, amount in enumerate(tokens if not has(tokens, W.NEXT, W.APART, W.BETWEEN, W.NOT) else ()):
        if amount.role == W.AMOUNT and amount.value.measure in ("", "step") and 1 < amount.value.number <= MAX_ROWS:
            lead, noun = tokens[max(at - 3, 0) : at], tokens[at + 1 : at + 2 + has(tokens[at + 1 : at + 2], W.UNKNOWN)]
            is_a_range = has(lead[-1:], W.RANGE) and has(lead[-2:-1], W.AMOUNT) and lead[-2].value.number == 1
            if is_a_range and has(tokens, W.PLACE, W.NUMBERED):
                yield int(amount.value.number), True
            elif not amount.is_a(W.NUMBERING) and (amount.value.measure or has(noun, *NOUNS, W.DIFFERENT)):
                yield (int(amount.value.number), has([amount, *noun], W.PLACE, W.SIDE) and not amount.is_a(W.PERSON))
