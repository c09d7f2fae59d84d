"""Sentences with the items in them marked."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.marks import Item
from zebra_reason.reading.model import Reading
from zebra_reason.reading.tokens import RELATIONS, has, recognise, scan
from zebra_reason.reading.tokens.names import Names

_LONGEST = 2000


class Piece(NamedTuple):
    text: str
    item: Item | None = None


class Marker:
    def __init__(self, reading: Reading, text: str, deadline: Deadline) -> None:
        self._lexicon, self._deadline = recognise(text), deadline
        items = [item for category in reading.categories for item in category.members]
        self._names = Names((item for item in items if not item.name.isdecimal()), self._lexicon)
        uses = Counter(item.name for item in items)
        self._numbers = {item.name: item for item in items if item.name.isdecimal() and uses[item.name] == 1}

    def pieces(self, sentence: str) -> Iterator[Piece]:
        """In a comparison a bare number is left unmarked, since it may as well be a distance."""
        self._deadline.check()
        tokens, end = scan(sentence[:_LONGEST], self._lexicon, self._names), 0
        numbers = {} if has(tokens, *RELATIONS) else self._numbers
        for token in tokens:
            item = token.items[0] if token.items else numbers.get(token.text.partition(" ")[0])
            if item and token.start >= end:
                yield from (Piece(sentence[end : token.start]), Piece(sentence[token.start : token.end], item))
                end = token.end
        yield Piece(sentence[end:])
