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
    def opposite(self) -> "Mark":
        return Mark(self.a, self.b, not self.together)

    @property
    def key(self) -> "Mark":
        """The same for both ways of writing one mark, for sets and look-ups."""
        return self if self.a <= self.b else Mark(self.b, self.a, self.together)
