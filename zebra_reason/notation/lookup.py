"""Finding a puzzle's items, categories and groups by the names that people type."""

from collections import defaultdict
from collections.abc import Sequence

from zebra_reason.notation.spreading import Spreading
from zebra_reason.puzzle.categories import Category
from zebra_reason.puzzle.errors import PuzzleError, did_you_mean, excerpt
from zebra_reason.puzzle.grounding import Grounding
from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.model import Group


class Lookup:
    def __init__(self, categories: Sequence[Category], groups: Sequence[Group] = ()) -> None:
        self.grounding, self.spreading = Grounding(categories), Spreading(categories)
        self._categories = {category.name: category for category in categories}
        self._groups = {fold(group.name): group for group in groups}
        self._exact = {str(item): item for category in categories for item in category.members}
        self._loose: dict[str, list[Item]] = defaultdict(list)
        for item in self._exact.values():
            self._loose[fold(item.name)].append(item)
            self._loose[fold(str(item))].append(item)

    @property
    def names(self) -> list[str]:
        groups = (group.name for group in self._groups.values())
        return [*self._exact, *(item.name for item in self._exact.values()), *self._categories, *groups]

    @property
    def rows(self) -> Category:
        return next(iter(self._categories.values()))

    def category(self, name: str) -> Category:
        alike = (category for category in self._categories.values() if fold(category.name) == fold(name))
        if (category := self._categories.get(name) or next(alike, None)) is None:
            raise PuzzleError(f"There is no category {excerpt(name)}.", did_you_mean(name, self._categories))
        return category

    def group(self, name: str) -> Group:
        if fold(name) not in self._groups:
            suggestion = did_you_mean(name, (group.name for group in self._groups.values()))
            advice = "List it on a line, as in “girls [group]: Ann, Bea”, or put the items in brackets."
            raise PuzzleError(f"There is no group {excerpt(name)}.", suggestion or advice)
        return self._groups[fold(name)]

    def new_group(self, name: str, members: Sequence[str]) -> Group:
        if not members:
            raise PuzzleError(f"The group {excerpt(name)} is empty.", "List its items.")
        return Group(name, tuple(dict.fromkeys(map(self.item, members))))

    def members(self, name: str) -> tuple[Item, ...]:
        """Those of the group, or else of the category, with this name."""
        return (self.group(name) if fold(name) in self._groups else self.category(name)).members

    def called(self, name: str) -> list[Item]:
        """The items with this name, or with this `category:name`. Letter case counts only where it tells them apart."""
        found = [self._exact[name]] if name in self._exact else self._loose.get(fold(name), [])
        return [item for item in found if item.name == name] or found

    def item(self, name: str) -> Item:
        """The one item with this name, or with this `category:name`."""
        if len(found := self.called(name)) > 1:
            options = " or ".join(repr(str(item)) for item in found)
            raise PuzzleError(f"More than one item is called {excerpt(name)}.", f"Write {options}.")
        if not found and fold(name) in self._groups:
            raise PuzzleError(f"{excerpt(name)} is a group, not an item.", f"Write “Ann in {name!r}”.")
        if not found:
            suggestion = did_you_mean(name.rpartition(":")[2], (item.name for item in self._exact.values()))
            raise PuzzleError(f"There is no item {excerpt(name)}.", suggestion or "Add it to its category.")
        return found[0]


def fold(name: str) -> str:
    return " ".join(name.replace("_", " ").casefold().split())
