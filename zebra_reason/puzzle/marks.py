"""Items, and the ticks and crosses between them."""

from typing import NamedTuple


class Item(NamedTuple):
    """One entry of a category. It prints as `category:name`."""

    category: str
    name: str

    def __str__(self) -> str:
        return f"{self.category}:{self.name}"


class Mark(NamedTuple):
    """A tick (two items of different categories share a row) or a cross (they do not)."""

    a: Item
    b: Item
    together: bool

    def __str__(self) -> str:
        """As it is typed: `pet:dog != house:1`."""
        return f"{self.a} {'=' if self.together else '!='} {self.b}"

    @property
    def statement(self) -> str | None:
        """The id of the statement whose truth it marks, if it does."""
        a, b = sorted((self.a, self.b))
        return a.name if b == TRUE and a.category == STATEMENT else None

    @property
    def opposite(self) -> "Mark":
        return Mark(self.a, self.b, not self.together)

    @property
    def key(self) -> "Mark":
        """The same for both ways of writing one mark, for sets and look-ups."""
        return self if self.a <= self.b else Mark(self.b, self.a, self.together)


def none_of(category: str) -> Item:
    """In a clue as it is written, it stands for a row that has no item of the category, such as an empty house."""
    return Item(category, "")


STATEMENT = "statement"
TRUE = Item("truth", "true")


def truth_mark(statement: str, is_true: bool = True) -> Mark:
    """That the statement with this id is true, or false."""
    return Mark(Item(STATEMENT, statement), TRUE, is_true)
