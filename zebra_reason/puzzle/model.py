"""A puzzle: its categories, clues and questions, and what the reader had to say about them."""

import re
from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from zebra_reason.puzzle.display import Displayed
from zebra_reason.puzzle.errors import PuzzleError, did_you_mean, excerpt
from zebra_reason.puzzle.limits import MAX_CATEGORIES, MAX_CLUES, MAX_PHRASE, MAX_ROWS, check_limit
from zebra_reason.puzzle.logic import Exact, Expression, decimal_text
from zebra_reason.puzzle.marks import Item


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


PLACES = frozenset({Kind.HOUSE, Kind.POSITION, Kind.QUEUE, Kind.FLOOR, Kind.SEAT})
SCALES = frozenset({Kind.RANK, Kind.TIME, Kind.AGE, Kind.AMOUNT})


class Phrasing(NamedTuple):
    """How a puzzle speaks of a category, with `{}` for an item: "the one who paid {}", "paid {}", "did not pay {}"."""

    language: str
    who: str
    does: str
    does_not: str


@dataclass(frozen=True)
class Category:
    """One item a row. `values` number the items, and `unit` writes a difference of them: `${}`, `{} days`.

    A name in `repeated` was listed more than once. Its copies are the items `cat (1)`, `cat (2)` and so on.
    """

    name: str
    items: tuple[str, ...]
    values: tuple[Exact, ...] | None = None
    kind: Kind = Kind.OTHER
    unit: str = ""
    repeated: tuple[str, ...] = ()
    phrasing: Phrasing | None = None

    def __post_init__(self) -> None:
        name = excerpt(self.name)
        if ":" in self.name or not self.name.strip():
            raise PuzzleError(f"{name} cannot name a category.", "Use a name without a colon.")
        check_limit(len(self.items), MAX_ROWS, f"items in {name}")
        if len(self.items) < 2:
            raise PuzzleError(f"The category {name} has fewer than two items.", "List one item for each row.")
        if repeated := [item for item, count in Counter(self.items).items() if count > 1]:
            raise PuzzleError(f"The category {name} lists {excerpt(repeated[0])} twice.", "Rename or remove one.")
        if self.values is not None and len(self.values) != len(self.items):
            raise PuzzleError(f"The values of {name} do not fit its items.", "Give each item one number.")
        if lone := [item for item in self.repeated if item in self.items or len(self.copies(item)) < 2]:
            raise PuzzleError(f"The copies of {excerpt(lone[0])} in {name} are not numbered.", "Rename one.")
        for phrase in self.phrasing[1:] if self.phrasing else ():
            if phrase.count("{}") != 1 or len(phrase) > MAX_PHRASE:
                advice = f"Write {{}} once, for the item, and keep to {MAX_PHRASE} characters."
                raise PuzzleError(f"{excerpt(phrase)} cannot be a phrase for {name}.", advice)

    @cached_property
    def members(self) -> tuple[Item, ...]:
        return tuple(Item(self.name, name) for name in self.items)

    @property
    def listed(self) -> tuple[str, ...]:
        """The items as a person is shown them."""
        return tuple(map(self.plain, self.items))

    @property
    def listed_members(self) -> tuple[Item, ...]:
        """The same as items, in which copies come once."""
        return tuple(Item(self.name, name) for name in dict.fromkeys(self.listed))

    def plain(self, name: str) -> str:
        """An item's name as it was listed: "cat" for `cat (2)`."""
        listed = name.rpartition(" (")[0]
        return listed if listed in self.repeated else name

    def written(self, gap: Exact) -> str:
        """The digits of a difference, with as many decimals as the items have: £0.50."""
        decimals = max((len(found) for item in self.items for found in re.findall(r"\d[.,](\d\d)\b", item)), default=0)
        whole, point, fraction = decimal_text(gap).partition(".")
        return whole + point + fraction.ljust(decimals * bool(point), "0")

    def copies(self, name: str) -> tuple[Item, ...]:
        """The items that a name stands for: its copies, or else the one item."""
        return tuple(item for item in self.members if name in (item.name, self.plain(item.name)))


@dataclass(frozen=True)
class Group:
    """Some items under one name, such as the girls."""

    name: str
    members: tuple[Item, ...]


@dataclass(frozen=True)
class Clue:
    id: str
    text: str
    logic: Expression


@dataclass(frozen=True)
class Question:
    """Asks which item of `category` shares a row with `item`."""

    text: str
    item: Item
    category: str


@dataclass(frozen=True)
class SetAside:
    """A sentence that looked like a clue and was not used."""

    text: str
    reason: str


@dataclass(frozen=True)
class Doubt:
    """Why a reading that was used may be wrong. `clue` is an id, or `None` if the doubt is not about one clue."""

    clue: str | None
    reason: str


@dataclass(frozen=True)
class Puzzle(Displayed):
    """A puzzle as it was understood. The first category gives the rows; `language` is the one to explain it in.

    `read_by` is `None` unless a language model put the clues into logic. It is then the model's name, if that is known.
    `story` is what the text says besides its lists, clues and questions. `senses` are the notes on wording that had
    to be taken in its narrower sense, to leave one solution.
    """

    categories: tuple[Category, ...]
    clues: tuple[Clue, ...]
    questions: tuple[Question, ...] = ()
    notes: tuple[str, ...] = ()
    set_aside: tuple[SetAside, ...] = ()
    language: str = "en"
    title: str = ""
    doubts: tuple[Doubt, ...] = ()
    groups: tuple[Group, ...] = ()
    read_by: str | None = None
    story: str = ""
    senses: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        check_limit(len(self.categories), MAX_CATEGORIES, "categories")
        check_limit(len(self.clues), MAX_CLUES, "clues")
        if len(self.categories) < 2:
            raise PuzzleError("A puzzle needs two categories.", "List each on a line, as in “pet: cat, dog, fish”.")
        for category in self.categories:
            if len(category.items) != self.size:
                raise PuzzleError(
                    f"The category {excerpt(category.name)} has {len(category.items)} items, "
                    f"but {excerpt(self.rows.name)} has {self.size}.",
                    "Give every category one item for each row.",
                )
        for things, names in (("categories", [c.name for c in self.categories]), ("clues", [c.id for c in self.clues])):
            if repeated := [name for name, count in Counter(names).items() if count > 1]:
                raise PuzzleError(f"Two {things} are called {excerpt(repeated[0])}.", "Rename one of them.")

    @property
    def rows(self) -> Category:
        return self.categories[0]

    @property
    def size(self) -> int:
        """The number of rows."""
        return len(self.rows.items)

    @property
    def has_places(self) -> bool:
        """True for houses, floors, seats and the like; false for a magazine grid."""
        return self.rows.kind in PLACES

    @property
    def is_unsure(self) -> bool:
        """Whether a bad verdict is likelier to be the fault of the reading than of the puzzle."""
        return bool(self.doubts) or self.read_by is not None

    @property
    def may_be_misread(self) -> bool:
        """Whether the reading is unsure, or leaves a sentence out."""
        return self.is_unsure or bool(self.set_aside)

    def category(self, name: str) -> Category:
        for category in self.categories:
            if category.name == name:
                return category
        names = [category.name for category in self.categories]
        raise PuzzleError(f"There is no category {excerpt(name)}.", did_you_mean(name, names))

    def clue(self, id: str) -> Clue:
        return self._clues[id]

    @cached_property
    def _clues(self) -> dict[str, Clue]:
        return {clue.id: clue for clue in self.clues}
