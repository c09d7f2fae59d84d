"""Steps, marks and tables, to and from their JSON format."""

from collections.abc import Mapping, Sequence
from typing import Any

from zebra_reason.puzzle.categories import Category
from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.puzzle.marks import Item, Mark, truth_mark
from zebra_reason.puzzle.model import Puzzle, Question
from zebra_reason.puzzle.options import IF, OPTION
from zebra_reason.puzzle.quotas import ONE
from zebra_reason.puzzle.tables import Entry, Table, names_in
from zebra_reason.trace.model import Step, StepKind
from zebra_reason.trace.schema import within


def step_to_dict(step: Step) -> dict[str, Any]:
    return {
        "id": step.id,
        "kind": step.kind.value,
        "technique": step.technique,
        "depth": step.depth,
        "clues": list(step.clues),
        "premises": [mark_to_list(mark) for mark in step.premises],
        "marks": [mark_to_list(mark) for mark in step.marks],
        "text": step.text,
        **({"conflict_at": [[str(a), str(b)] for a, b in step.conflict_at]} if step.conflict_at else {}),
    }


def mark_to_list(mark: Mark) -> list[str | bool]:
    return [str(mark.a), str(mark.b), mark.together]


def table_to_list(table: Table) -> list[list[str | list[str] | None]]:
    return [[list(entry) if isinstance(entry, tuple) else entry for entry in row] for row in table]


class StoredNames:
    """Reads the parts of a trace that name its puzzle's items and clues."""

    def __init__(self, puzzle: Puzzle, within_a_question: bool = False) -> None:
        self._puzzle = puzzle
        self._items = {str(item): item for category in puzzle.categories for item in category.members}
        self._clues = {clue.id for clue in puzzle.cited} | ({IF, OPTION} if within_a_question else set())
        said = [*(x.id for x in puzzle.statements), *[OPTION] * within_a_question]
        self._truths = {(str(x.a), str(x.b)): x for x in map(truth_mark, said)}

    def item(self, name: str) -> Item:
        if name not in self._items:
            raise PuzzleError(f"There is no item {excerpt(name)}.")
        return self._items[name]

    def mark(self, entry: Sequence[Any]) -> Mark:
        if truth := self._truths.get((min(entry[:2]), max(entry[:2]))):
            return truth._replace(together=entry[2])
        mark = Mark(self.item(entry[0]), self.item(entry[1]), entry[2])
        if mark.a.category == mark.b.category:
            raise PuzzleError(f"A mark joins two items of {excerpt(mark.a.category)}.")
        return mark

    def clues(self, ids: Sequence[str]) -> tuple[str, ...]:
        if unknown := [id for id in ids if id not in self._clues]:
            raise PuzzleError(f"There is no clue {excerpt(unknown[0])}.")
        return tuple(ids)

    def step(self, entry: Mapping[str, Any]) -> Step:
        with within(f"step {entry['id']}"):
            return Step(
                int(entry["id"]),
                StepKind(entry["kind"]),
                entry["technique"],
                int(entry["depth"]),
                self.clues(entry["clues"]),
                tuple(map(self.mark, entry["premises"])),
                tuple(map(self.mark, entry["marks"])),
                entry["text"],
                tuple(self.mark([*pair, True])[:2] for pair in entry.get("conflict_at", [])),
            )

    def question(self, entry: Mapping[str, Any]) -> Question:
        return Question(entry["text"], self.item(entry["item"]), self._puzzle.category(entry["category"]).name)

    def table(self, rows: Sequence[Sequence[str | list[str] | None]]) -> Table:
        categories = self._puzzle.categories
        if len(rows) != self._puzzle.size or any(len(row) != len(categories) for row in rows):
            raise PuzzleError(f"There must be {self._puzzle.size} rows of {len(categories)} cells.")
        return tuple(tuple(map(self._entry, categories, row)) for row in rows)

    def _entry(self, category: Category, cell: str | list[str] | None) -> Entry:
        entry = tuple(cell) if isinstance(cell, list) else cell
        names = [self.item(f"{category.name}:{name}") for name in names_in(entry)]
        is_a_list = isinstance(entry, tuple) and len(set(names)) == len(names)
        if entry is not None and not (isinstance(entry, str) if category.each == ONE else is_a_list):
            raise PuzzleError(
                f"A cell of {excerpt(category.name)} must be {'a name' if category.each == ONE else 'a list'}."
            )
        return entry
