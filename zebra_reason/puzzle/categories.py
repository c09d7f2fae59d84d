"""A category: its items, what they are about, and how many of them go with a row."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.puzzle.limits import MAX_ITEMS, MAX_PHRASE, check_limit
from zebra_reason.puzzle.logic import Exact, decimal_text
from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.quotas import ONE, Quota


class Kind(StrEnum):
    """What a category is about. It picks the words of an explanation; `OTHER` gets neutral ones."""

    OTHER = "other"
    # Places: a first category whose items are in order, and are usually 1, 2, 3 and so on.
    HOUSE = "house"
    POSITION = "position"  # side by side, counted from the left
    QUEUE = "queue"  # one after another, counted from the front
    FLOOR = "floor"  # counted from the bottom
    SEAT = "seat"  # at a round table, where a person's left is the next higher seat
    # Scales: categories with values.
    RANK = "rank"  # the lower number is ahead
    TIME = "time"  # the lower number is earlier
    AGE = "age"
    AMOUNT = "amount"
    # Everything else.
    NAME = "name"  # Ann
    NATIONALITY = "nationality"  # Swede, Spanish
    COUNTRY = "country"  # Sweden
    JOB = "job"
    HOUSE_COLOR = "house-color"
    PET = "pet"
    DRINK = "drink"
    FOOD = "food"
    SMOKE = "smoke"
    SPORT = "sport"
    INSTRUMENT = "instrument"
    VEHICLE = "vehicle"
    ROLE = "role"  # knight, thief
    TEAM = "team"


PLACES = frozenset({Kind.HOUSE, Kind.POSITION, Kind.QUEUE, Kind.FLOOR, Kind.SEAT})
SCALES = frozenset({Kind.RANK, Kind.TIME, Kind.AGE, Kind.AMOUNT})


_FEW = 7


class Phrasing(NamedTuple):
    """How a puzzle speaks of a category, with `{}` for an item: "the one who paid {}", "paid {}", "did not pay {}".

    Those two follow a row's name, unless they have a place for it: "Joe wore {} on {who}". In the others, `{}` is a
    row: `lower` says that somebody has a lower number ("paid less than {}"), and `ask` is "How much did {} pay?".
    """

    language: str
    who: str
    does: str
    does_not: str
    lower: str = ""
    ask: str = ""

    @classmethod
    def listed(cls, language: str, phrases: Sequence[str]) -> "Phrasing":
        """The first three, and then the others in any order."""
        who, does, does_not, *others = phrases
        by_role = {phrase.endswith(("?", "？")): phrase for phrase in others}
        return cls(language, who, does, does_not, by_role.get(False, ""), by_role.get(True, ""))

    @property
    def phrases(self) -> tuple[str, ...]:
        return (self.who, self.does, self.does_not, *filter(None, (self.lower, self.ask)))


@dataclass(frozen=True)
class Category:
    """`values` number the items, and `unit` writes a difference of them: `${}`, `{} days`.

    `each` is how many of its items a row has. `used` is how many rows have each item, or empty if that is one for all.
    """

    name: str
    items: tuple[str, ...]
    values: tuple[Exact, ...] | None = None
    kind: Kind = Kind.OTHER
    unit: str = ""
    phrasing: Phrasing | None = None
    each: Quota = ONE
    used: tuple[Quota, ...] = ()

    def __post_init__(self) -> None:
        name = excerpt(self.name)
        if ":" in self.name or not self.name.strip():
            raise PuzzleError(f"{name} cannot name a category.", "Use a name without a colon.")
        check_limit(len(self.items), MAX_ITEMS, f"items in {name}")
        if not self.items:
            raise PuzzleError(f"The category {name} has no items.", "List one item for each row.")
        if repeated := [item for item, count in Counter(self.items).items() if count > 1]:
            raise PuzzleError(f"The category {name} lists {excerpt(repeated[0])} twice.", "Rename or remove one.")
        if self.values is not None and len(self.values) != len(self.items):
            raise PuzzleError(f"The values of {name} do not fit its items.", "Give each item one number.")
        if self.used and len(self.used) != len(self.items):
            raise PuzzleError(f"The counts of {name} do not fit its items.", "Give each item one count.")
        if not all(0 <= least <= most and most for least, most in (self.each, *self.used)):
            raise PuzzleError(f"A count of {name} allows no number above 0.", "Write it like 2, 0..1 or “any”.")
        if self.each.least > len(self.items):
            raise PuzzleError(f"A row cannot have {self.each.least} of the {len(self.items)} items of {name}.")
        object.__setattr__(self, "each", self.each.up_to(len(self.items)))
        object.__setattr__(self, "used", () if set(self.used) <= {ONE} else self.used)
        for phrase in self.phrasing.phrases if self.phrasing else ():
            if phrase.count("{}") != 1 or len(phrase) > MAX_PHRASE:
                advice = f"Write {{}} once, for the item, and keep to {MAX_PHRASE} characters."
                raise PuzzleError(f"{excerpt(phrase)} cannot be a phrase for {name}.", advice)

    @cached_property
    def members(self) -> tuple[Item, ...]:
        return tuple(Item(self.name, name) for name in self.items)

    @property
    def is_one_to_one(self) -> bool:
        return self.each == ONE and not self.used

    @cached_property
    def is_a_range(self) -> bool:
        """Whether it is a run of numbers that are to be found, too many to name one by one."""
        numbers = range(first := int(self.values[0]) if self.values else 0, first + len(self.items))
        is_a_run = self.items == tuple(map(str, numbers)) and self.values == tuple(numbers)
        return is_a_run and self.each == ONE and bool(self.used) and len(numbers) > _FEW

    def uses(self, name: str) -> Quota:
        """How many rows have the item with this name."""
        return self.used[self.items.index(name)] if self.used else ONE

    @property
    def listed(self) -> tuple[str, ...]:
        """The items as a person lists them: one that exactly two rows have comes twice."""
        is_fixed = all(least == most for least, most in self.used)
        return tuple(name for name in self.items for _ in range(self.uses(name).least if is_fixed else 1))

    def among(self, rows: int) -> "Category":
        """The category in a table with so many rows. Raises `PuzzleError` if there is no way to fill that in."""
        used = tuple(self.uses(name).up_to(rows) for name in self.items)
        least, most = (sum(ends) for ends in zip(*used, strict=True))
        if least <= rows * self.each.most and most >= rows * self.each.least and all(a <= b for a, b in used):
            return self if not self.used or used == self.used else replace(self, used=used)
        if self.each == ONE and least == most:
            advice = "Give it one item for each row, or say how many go with a row, as in “pet [each 0..1]: …”."
            raise PuzzleError(
                f"The category {excerpt(self.name)} has {least} items, but there are {rows} rows.", advice
            )
        raise PuzzleError(f"The counts of {excerpt(self.name)} do not fit {rows} rows.", "Check its “each” and “used”.")

    def written(self, gap: Exact) -> str:
        """The digits of a difference, with as many decimals as the items have: £0.50."""
        decimals = max((len(found) for item in self.items for found in re.findall(r"\d[.,](\d\d)\b", item)), default=0)
        whole, point, fraction = decimal_text(gap).partition(".")
        return whole + point + fraction.ljust(decimals * bool(point), "0")


def counted(names: Sequence[str]) -> tuple[tuple[str, ...], tuple[Quota, ...]]:
    """The items of a list that may name some more than once, and how often each is used."""
    times = Counter(names)
    return tuple(times), tuple(Quota(count, count) for count in times.values())
