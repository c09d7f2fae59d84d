"""The ids of clues."""

from collections.abc import Collection
from itertools import count


class Ids:
    def __init__(self, labels: Collection[str]) -> None:
        self._labels = labels
        self._taken: set[str] = set()

    def new(self, label: str) -> str:
        """The label or, without one, the count. A second clue 3 is 3b."""
        if label.isalnum():
            options = (label + (chr(ord("a") + n) if n < 26 else f"z{n}") * bool(n) for n in count())
        else:
            options = (str(n) for n in count(len(self._taken) + 1) if str(n) not in self._labels)
        id = next(option for option in options if option not in self._taken)
        self._taken.add(id)
        return id
