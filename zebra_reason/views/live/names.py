"""Short names for narrow cells."""

import re
from collections.abc import Iterator, Sequence
from itertools import count

from rich.cells import cell_len, chop_cells

from zebra_reason.views.printable import printable

_WORD = re.compile(r"\d+(?:[.,:]\d+)*|[^\s\d]+")


def shortened(names: Sequence[str], width: int) -> list[str] | None:
    """The names of one category within a width, or `None` if they could not then be told apart."""
    for short in _attempts([printable(name) for name in names], width):
        if all(short) and len(set(short)) == len(set(names)) and max(map(cell_len, short)) <= width:
            return short
    return None


def shortest(names: Sequence[str], width: int) -> list[str]:
    """The names within a width, or within the least greater width that tells them apart."""
    for room in count(width):
        if short := shortened(names, room):
            return short
        if room > max(len(name) for name in names) * 2:
            break
    return [f"{number}.{printable(name)}" for number, name in enumerate(names, 1)]  # They differ only in control codes.


def cut(text: str, width: int) -> str:
    """The text, with an ellipsis if it is too wide."""
    text = printable(text)
    return text if cell_len(text) <= width else chop_cells(text, max(2, width - 1))[0] + "…"


def _attempts(names: list[str], width: int) -> Iterator[list[str]]:
    yield names
    words = [list(_WORD.finditer(name)) for name in names]
    shared = set.intersection(*({word[0] for word in found} for found in words))
    own = [[word for word in found if word[0] not in shared] for found in words]
    if all(own):  # "150 points" and "175 points" need no unit.
        names = [name[found[0].start() : found[-1].end()] for name, found in zip(names, own, strict=True)]
    yield [_start(name, width) for name in names]
    yield [_start(_initials(name), width) for name in names]


def _initials(name: str) -> str:
    """`very tall` as `v.tall`."""
    *first, last = name.split() or [name]
    return "".join(f"{word[0]}." if word.isalpha() else f"{word} " for word in first) + last


def _start(name: str, width: int) -> str:
    """The start of a name. A number is never cut, since $150 must not look like $15."""
    start = (chop_cells(name, width) or [""])[0]
    cuts_number = any(word[0][0].isdigit() and word.start() < len(start) < word.end() for word in _WORD.finditer(name))
    return name if cuts_number else start.rstrip()
