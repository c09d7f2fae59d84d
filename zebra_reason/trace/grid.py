"""The grid as a reader of a trace would fill it in: the marks that stand, and the step that made each."""

from collections.abc import Iterable, Iterator

from zebra_reason.puzzle.categories import Category
from zebra_reason.puzzle.marks import Item, Mark, truth_mark
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.puzzle.quotas import ONE
from zebra_reason.puzzle.tables import Entry, Table
from zebra_reason.trace.model import Step, StepKind

GIVEN = 0
"""The origin of a mark that no step made, such as a learner's."""


class Grid:
    """Standing marks. A tick brings the crosses for which it leaves no room."""

    def __init__(self, puzzle: Puzzle, given: Iterable[Mark] = ()) -> None:
        self.puzzle = puzzle
        self.guesses: list[Step] = []
        self._origins: dict[Mark, int] = {}
        self._sizes_before_guesses: list[int] = []
        for mark in given:
            self.add(mark)

    @classmethod
    def after(cls, puzzle: Puzzle, steps: Iterable[Step]) -> "Grid":
        grid = cls(puzzle)
        for step in steps:
            grid.apply(step)
        return grid

    def __contains__(self, mark: Mark) -> bool:
        return mark.key in self._origins

    def origin(self, mark: Mark) -> int | None:
        """The id of the step that first made the mark, or `None` if it does not stand."""
        return self._origins.get(mark.key)

    def add(self, mark: Mark, origin: int = GIVEN) -> None:
        for implied in self.implied(mark):
            self.put(implied, origin)

    def put(self, mark: Mark, origin: int) -> None:
        """The mark alone, without the crosses that a tick brings."""
        self._origins.setdefault(mark.key, origin)

    def apply(self, step: Step) -> None:
        if step.kind is StepKind.ASSUME:
            self.guesses.append(step)
            self._sizes_before_guesses.append(len(self._origins))
        elif step.kind is StepKind.BACKTRACK and self.guesses:
            self.guesses.pop()
            for _ in range(len(self._origins) - self._sizes_before_guesses.pop()):
                self._origins.popitem()
        for mark in step.marks:
            self.add(mark, step.id)

    def implied(self, mark: Mark) -> Iterator[Mark]:
        """The mark itself and, for a tick, the crosses that it brings."""
        yield mark
        if mark.together and mark.statement is None:
            for item, partner in ((mark.a, mark.b), (mark.b, mark.a)):
                if self.puzzle.is_exclusive(item, partner.category):
                    rivals = self.puzzle.category(partner.category).members
                    yield from (Mark(item, rival, False) for rival in rivals if rival != partner)

    def candidates(self, item: Item, category: str) -> list[Item]:
        """The items of another category that are not crossed out for this one."""
        return [other for other in self.puzzle.category(category).members if Mark(item, other, False) not in self]

    def ticked(self, item: Item, category: str) -> list[Item]:
        """The items of another category that are ticked for this one."""
        return [other for other in self.puzzle.category(category).members if Mark(item, other, True) in self]

    def partners(self, item: Item, category: str) -> list[Item] | None:
        """All the items of another category that go with this one, or `None` while that is open."""
        ticked, room = self.ticked(item, category), self.puzzle.room(item, category)
        is_settled = len(ticked) >= room.most or (
            len(ticked) >= room.least and ticked == self.candidates(item, category)
        )
        return ticked if is_settled else None

    def truth(self, statement: str) -> bool | None:
        return next((x for x in (True, False) if truth_mark(statement, x) in self), None)

    def table(self) -> Table:
        rows, *others = self.puzzle.categories
        return tuple((row.name, *(self._entry(row, category) for category in others)) for row in rows.members)

    def _entry(self, row: Item, category: Category) -> Entry:
        if (found := self.partners(row, category.name)) is None:
            return None
        return found[0].name if category.each == ONE else tuple(item.name for item in found)
