"""Finding a puzzle's items, categories and groups by the names that people type."""

import re
from collections import defaultdict
from collections.abc import Sequence

from zebra_reason.puzzle.copies import Copies
from zebra_reason.puzzle.errors import PuzzleError, did_you_mean, excerpt
from zebra_reason.puzzle.marks import Item, Mark
from zebra_reason.puzzle.model import Category, Group


class Lookup:
    """Besides the items, it knows the plain name of one that is listed twice, which stands for its `copies`."""

    def __init__(self, categories: Sequence[Category], groups: Sequence[Group] = ()) -> None:
        self.copies = Copies(categories)
        self._categories = {category.name: category for category in categories}
        self._groups = {fold(group.name): group for group in groups}
        items = [*(item for category in categories for item in category.members), *self.copies.of]
        self._exact = {str(item): item for item in items}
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
        return Group(name, tuple(dict.fromkeys(item for member in members for item in self.items(member))))

    def items(self, name: str) -> tuple[Item, ...]:
        """The item with this name, or its copies."""
        item = self.item(name)
        return self.copies.of.get(item, (item,))

    def item(self, name: str) -> Item:
        """The one item with this name, or with this `category:name`."""
        if name in self._exact:
            return self._exact[name]
        found = self._loose.get(fold(name), [])
        found = [item for item in found if item.name == name] or found
        if len(found) > 1:
            options = " or ".join(repr(str(item)) for item in found)
            raise PuzzleError(f"More than one item is called {excerpt(name)}.", f"Write {options}.")
        if not found and fold(name) in self._groups:
            raise PuzzleError(f"{excerpt(name)} is a group, not an item.", f"Write “Ann in {name!r}”.")
        if not found:
            suggestion = did_you_mean(name.rpartition(":")[2], (item.name for item in self._exact.values()))
            raise PuzzleError(f"There is no item {excerpt(name)}.", suggestion or "Add it to its category.")
        return found[0]

    def mark(self, text: str) -> Mark:
        """Parse a mark as it is typed: `Brit = red` or `tea != 1`."""
        errors = [PuzzleError(f"{excerpt(text)} is not a mark.", "Write it like “Brit = red” or “tea != 1”.")]
        for sign in re.finditer(r"!=|≠|==?", text):  # An item's own name may hold a sign, so try each.
            try:
                a, b = self._side(text[: sign.start()]), self._side(text[sign.end() :])
            except PuzzleError as error:
                errors.append(error)
                continue
            if plain := next((item for item in (a, b) if item in self.copies.of), None):
                options = " or ".join(excerpt(copy.name) for copy in self.copies.of[plain])
                raise PuzzleError(f"{excerpt(plain.name)} is listed more than once.", f"Write {options}.")
            if a.category == b.category:
                cause = f"{excerpt(a.name)} and {excerpt(b.name)} are both in {excerpt(a.category)}."
                raise PuzzleError(cause, "A mark joins items of two categories.")
            return Mark(a, b, sign[0].startswith("="))
        raise errors[-1]

    def _side(self, text: str) -> Item:
        """One side of a mark. A bare number that names no item, or several, is a row's number."""
        name, rows = text.strip(), self.rows.members
        if fold(name) not in self._loose:
            name = name.strip("'\"‘’“”")
        numbered = {str(number): row for number, row in enumerate(rows, 1)}
        if name in numbered and len(self._loose.get(name, [])) != 1:
            return next((row for row in rows if row.name == name), numbered[name])
        spelled_out = self._loose.get(fold(name)) or self._loose.get(fold(name.replace(" ", ":", 1)))  # "house 3"
        return spelled_out[0] if spelled_out and len(spelled_out) == 1 else self.item(name)


def fold(name: str) -> str:
    return " ".join(name.replace("_", " ").casefold().split())
