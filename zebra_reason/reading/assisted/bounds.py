"""The end of a range that the puzzle does not state, and that a model had to assume."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from zebra_reason.constraints.search import solutions
from zebra_reason.puzzle.categories import Category
from zebra_reason.puzzle.forms import any_of, compare
from zebra_reason.puzzle.limits import MAX_ITEMS, Deadline
from zebra_reason.puzzle.logic import Expression, Operation, Term, decimal_text, terms
from zebra_reason.puzzle.model import Clue, Puzzle
from zebra_reason.puzzle.quotas import ONE, Quota
from zebra_reason.reading.model import Reading
from zebra_reason.reading.remarks import Remarks


def with_assumed_bounds(
    reading: Reading, entries: Sequence[Mapping[str, Any]], remarks: Remarks, deadline: Deadline
) -> Reading:
    """Each is a note. If a solution lies beyond it, the verdict rests on it, and says so."""
    assumed = {entry["name"]: str(entry.get("assumed", "")) for entry in entries}
    notes, senses = [], []
    for category in (x for x in reading.categories if x.values and x.used and x.each == ONE):
        for end in (end for end in ("least", "most") if end in assumed.get(category.name, "")):
            number = (min if end == "least" else max)(category.values or ())
            values = {"category": category.name, "number": decimal_text(number)}
            notes.append(remarks.say(f"note.assumed-{end}", **values))
            if _is_passed(reading.puzzle, category, end, deadline):
                senses.append(remarks.say(f"note.matters-{end}", **values))
    return replace(reading, notes=(*reading.notes, *notes), senses=(*reading.senses, *senses))


def _is_passed(puzzle: Puzzle, category: Category, end: str, deadline: Deadline) -> bool:
    """Whether a range that goes as far again, but not below zero, has a solution that this one lacks."""
    low, high = (int(pick(category.values or ())) for pick in (min, max))
    room = min(high - low + 1, MAX_ITEMS // 2)
    more = range(high + 1, high + 1 + room) if end == "most" else range(max(low - room, min(low, 0)), low)
    if not more or any(
        term.scale == category.name for logic in puzzle.all_logic for term in _divisors(logic) if 0 in more
    ):
        return False
    numbers = sorted([*range(low, high + 1), *more], reverse=end == "most")[:MAX_ITEMS]
    used = (Quota(0, category.used[-1].most),) * len(numbers)
    wider = replace(category, items=tuple(map(str, numbers)), values=tuple(numbers), used=used)
    if any(
        term.item.category == wider.name and term.item not in wider.members
        for x in puzzle.all_logic
        for term in terms(x)
    ):
        return False
    beyond = Clue(
        "",
        "",
        any_of(
            compare(Term(row, category.name), *((">", high) if end == "most" else ("<", low)))
            for row in puzzle.rows.members
        ),
    )
    categories = tuple(wider if x.name == category.name else x for x in puzzle.categories)
    return any(solutions(replace(puzzle.supposing(beyond), categories=categories), 1, deadline))


def _divisors(logic: Expression) -> Iterator[Term]:
    if isinstance(logic, Operation):
        yield from terms(logic.operands[1]) if logic.operator == "%" else ()
        yield from (term for part in logic.operands for term in _divisors(part))
