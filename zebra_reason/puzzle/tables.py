"""A solution as a table: a row for each item of the first category, and a cell for each category."""

from collections.abc import Iterator
from typing import TypeAlias

from zebra_reason.puzzle.marks import Item, Mark
from zebra_reason.puzzle.model import Puzzle

Entry: TypeAlias = str | tuple[str, ...] | None
"""An item's name, or `None` while the cell is open. Where a row need not have exactly one item, it has a tuple."""
Table: TypeAlias = tuple[tuple[Entry, ...], ...]


def names_in(entry: Entry) -> tuple[str, ...]:
    return (entry,) if isinstance(entry, str) else entry or ()


def entry_text(entry: Entry) -> str:
    """For a table that is shown."""
    return "?" if entry is None else ", ".join(names_in(entry)) or "–"


def is_full(table: Table) -> bool:
    return all(entry is not None for row in table for entry in row)


def marks_in(puzzle: Puzzle, table: Table) -> Iterator[Mark]:
    """Its ticks and, where a cell has room for more, the crosses that say that there are no others."""
    for row, entries in zip(puzzle.rows.members, table, strict=True):
        for category, entry in zip(puzzle.categories[1:], entries[1:], strict=True):
            names = names_in(entry)
            yield from (Mark(Item(category.name, name), row, True) for name in names)
            if entry is not None and len(names) < category.each.most:
                yield from (Mark(item, row, False) for item in category.members if item.name not in names)
