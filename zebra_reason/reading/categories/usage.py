"""The verbs with which a puzzle's own sentences lead up to the items of each category: "scored", "born"."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from zebra_reason.puzzle.marks import Item
from zebra_reason.reading.categories.scales import Scale
from zebra_reason.reading.tokens import Token, W, has


def usual_verbs(sentences: Iterable[list[Token]], scales: Sequence[Scale]) -> set[tuple[str, str]]:
    """Each verb that leads up to one category and to no other, with that category."""
    leads = ((tokens[max(at - 6, 0) : at], item) for tokens in sentences for at, item in mentions(tokens, scales))
    uses = {(x.key, item.category) for lead, item in leads for x in _leading_verbs(lead) if not x.is_a(W.AUXILIARY)}
    counts = Counter(verb for verb, _ in uses)
    return {use for use in uses if counts[use[0]] == 1}


def mentions(tokens: Sequence[Token], scales: Sequence[Scale]) -> Iterator[tuple[int, Item]]:
    """The positions of the words that name one item beyond doubt, each with its item."""
    for at, token in enumerate(tokens):
        items = token.items if token.role == W.ITEM else ()
        if token.role == W.AMOUNT and not has(tokens[at + 1 : at + 3], W.COMPARISON, W.APART, W.BETWEEN):
            items = tuple(filter(None, (scale.item(token.value) for scale in scales)))
        if len(items) == 1:
            yield at, items[0]


def _leading_verbs(before: Sequence[Token]) -> list[Token]:
    """Those before any prepositions and an article. A phrase that is denied, or only a participle, has no subject."""
    links = list(takewhile(lambda word: word.role in (W.PREPOSITION, W.ARTICLE), before[::-1]))
    verbs = list(takewhile(lambda word: word.role == W.VERB, before[: len(before) - len(links)][::-1]))
    subject = before[: len(before) - len(links) - len(verbs)][-1:]
    return verbs if has(subject, W.WHO, W.ITEM, W.AMOUNT, W.A_ONE, W.OTHER) else []
