"""What a puzzle's solution says of each mark, and how far a learner's ticks have got towards it."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from zebra_reason.constraints.network import Network
from zebra_reason.constraints.verdict import survey
from zebra_reason.puzzle.grounding import Grounding
from zebra_reason.puzzle.limits import DEFAULT_TIME_LIMIT, Deadline
from zebra_reason.puzzle.marks import Item, Mark
from zebra_reason.puzzle.tables import marks_in, names_in
from zebra_reason.trace.whole import Trace


class AnswerKey:
    """`ticks` are those that a learner must find. `has` and `lacks` give each item masks of rows."""

    def __init__(self, trace: Trace) -> None:
        self._puzzle = puzzle = trace.puzzle
        self._shared, self._everyone = Grounding(puzzle.categories).shared, (1 << puzzle.size) - 1
        self.ticks = [mark for mark in marks_in(puzzle, trace.solution) if mark.together]
        self.has = dict.fromkeys((item for category in puzzle.categories for item in category.members), 0)
        self.lacks = self.has.copy()
        for number, row in enumerate(trace.solution):
            for category, entry in zip(puzzle.categories, row, strict=True):
                for item in category.members if entry is not None else ():
                    (self.has if item.name in names_in(entry) else self.lacks)[item] |= 1 << number
        for item, rows in self.has.items():
            if rows.bit_count() == puzzle.used(item).most:
                self.lacks[item] = self._everyone & ~rows

    @cached_property
    def truths(self) -> list[Mark]:
        """Of the statements, as far as the clues settle them. The table does not show those."""
        if not self._puzzle.statements:
            return []
        network = Network(self._puzzle, Deadline(DEFAULT_TIME_LIMIT))
        return [network.mark(mark) for mark in survey(network, network.deadline).forced if network.is_truth(mark)]

    def holds(self, mark: Mark) -> bool | None:
        """`None` where the table leaves that open."""
        if mark.statement is not None:
            return next((x.together == mark.together for x in self.truths if x.statement == mark.statement), None)
        if self.has[mark.a] & self.has[mark.b]:
            return mark.together
        return not mark.together if self.lacks[mark.a] | self.lacks[mark.b] == self._everyone else None

    def found(self, marks: Sequence[Mark]) -> set[tuple[Item, Item]]:
        """Each item with a row that ticks tie it to: directly, or through items that only one row has."""
        rows = {(row, row) for row in self._puzzle.rows.members}
        ties = [pair for x in marks if x.together for pair in ((x.a, x.b), (x.b, x.a)) if pair[0] not in self._shared]
        while True:
            placed = {item for item, _ in rows} - self._shared
            if not (reached := {(b, row) for a, b in ties for x, row in rows if x == a and b not in placed} - rows):
                return rows
            rows |= reached

    def progress(self, marks: Sequence[Mark]) -> int:
        """How many of the ticks are made, rightly or not."""
        wanted, found = Counter(tick.a for tick in self.ticks), Counter(item for item, _ in self.found(marks))

        def by_category(counts: Counter[Item]) -> Counter[object]:
            return Counter(x.category if x in self._shared else x for x in counts.elements())

        return (by_category(wanted) & by_category(found)).total()
