"""A list that is told one at a time: "One is a nurse, one a baker and the third a pilot"."""

import re
from collections.abc import Iterator

from zebra_reason.reading.lexicon import Lexicon
from zebra_reason.reading.roles import Role, Token, symbols

_PART = re.compile("[^,&]+")
_ONE = re.compile("[df]?[#Px]{1,2}|d(?=[dvi])")  # one, the other, the last one; einer
_ITEM = re.compile("[nuk]+")


def one_by_one(tokens: list[Token], lexicon: Lexicon) -> Iterator[list[list[Token]]]:
    """The items of each such list. A sentence that names a known item, or compares or denies, is a clue instead."""
    shape = symbols(tokens)
    for clause in () if re.search("[M~RXBI|]", shape) else re.finditer("[^;]+", shape):
        items: list[list[Token]] = []
        for part in _PART.finditer(shape, *clause.span()):
            if item := _item(tokens[part.start() : part.end()], lexicon, is_first=not items):
                items.append(item)
            elif items:
                break
        if len(items) > 2:
            yield items


def _item(part: list[Token], lexicon: Lexicon, *, is_first: bool) -> list[Token]:
    """What is said of the one: the last words of its part or, where the verb comes last, the first."""
    shape = symbols(part)
    one = _ONE.search(shape) if is_first and lexicon.anchor_first else _ONE.match(shape)
    counts = [token.value for token in part[: one.end() if one else 0] if token.role is Role.AMOUNT]
    if not one or any(count.number != 1 and count.measure != "ordinal" for count in counts):
        return []
    runs = [run for run in _ITEM.finditer(shape, one.end()) if run.start() > one.end() or run.end() == len(shape)]
    return part[slice(*runs[0 if lexicon.joined_particles else -1].span())] if runs else []
