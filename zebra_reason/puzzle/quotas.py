"""How many items of a category a row has, and how many rows have an item."""

import re
from typing import NamedTuple

from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.puzzle.limits import MAX_ITEMS


class Quota(NamedTuple):
    """At `least` and at `most` so many."""

    least: int
    most: int

    def __str__(self) -> str:
        return str(self.least) if self.least == self.most else f"{self.least}..{self.most}"

    def up_to(self, most: int) -> "Quota":
        return Quota(self.least, min(self.most, most))


ONE = Quota(1, 1)
AT_MOST_ONE = Quota(0, 1)
ANY = Quota(0, MAX_ITEMS)


def quota(text: str) -> Quota:
    """From `2`, `0..1`, `1..` or `any`."""
    if text.strip().casefold() == "any":
        return ANY
    if found := re.fullmatch(
        r"\s*(\d{1,3})\s*(?:(\.{2,3}|[-–…])\s*(\d{1,3}|any)?\s*)?", text, re.IGNORECASE | re.ASCII
    ):
        least, most = int(found[1]), found[3] or ("any" if found[2] else found[1])
        if least <= (upper := int(most) if most.isdigit() else ANY.most) and upper:
            return Quota(least, upper)
    raise PuzzleError(f"{excerpt(text)} is not a count.", "Write a number above 0, a range such as 0..2, or “any”.")
