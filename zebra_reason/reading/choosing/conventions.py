"""The clues that keep a mere renumbering from counting as another solution."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from zebra_reason.puzzle.copies import ascending
from zebra_reason.puzzle.forms import all_of, compare, counts_rows
from zebra_reason.puzzle.logic import Expression, Term
from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.model import Clue, Kind, Puzzle
from zebra_reason.puzzle.symmetry import cares_about_numbers, tells_left_from_right
from zebra_reason.reading.model import Reading
from zebra_reason.reading.remarks import Remarks


def with_conventions(
    reading: Reading, remarks: Remarks, unnamed: Mapping[str, int], vacancies: Sequence[Item], may_hide_sides: bool
) -> Reading:
    """Each has a letter for its id, so that steps can cite it.

    `unnamed` counts the placeholders of a category, and `vacancies` are those of an empty place. `may_hide_sides` says
    that the text may have a direction which no clue shows.
    """
    puzzle = reading.puzzle
    taken = {sentence.id for sentence in reading.sentences}
    ids = (id for n in range(26 * 26) if (id := chr(ord("A") + n % 26) * (1 + n // 26)) not in taken)
    seats = [Clue(next(ids), text, logic) for text, logic in _seating(puzzle, remarks, may_hide_sides)]
    others = [Clue(next(ids), text, logic) for text, logic in _orders(puzzle, remarks, unnamed)]
    notes = [remarks.say("note.round-table", clue=seat.id) for seat in seats[:1]]
    if vacancies:
        text, ticks = remarks.say("convention.empty", item=vacancies[0].name), [*pairwise(map(Term, vacancies))]
        others += [Clue(next(ids), text, all_of(compare(a, "==", b) for a, b in ticks))] * bool(ticks)
        notes.append(text)
    return replace(reading, conventions=(*seats, *others), notes=(*reading.notes, *notes))


def _seating(puzzle: Puzzle, remarks: Remarks, may_hide_sides: bool) -> Iterator[tuple[str, Expression]]:
    rows, *others = puzzle.categories
    distinct = [category for category in others if not category.repeated]
    is_asked = any(rows.name == question.item.category for question in puzzle.questions)
    if rows.kind is not Kind.SEAT or not distinct or is_asked:
        return
    if any(cares_about_numbers(clue.logic, rows) for clue in puzzle.clues):
        return
    first, *rest = next((category for category in distinct if category.kind is Kind.NAME), distinct[0]).members
    seat = rows.items.index("1") + 1 if "1" in rows.items else 1
    yield remarks.say("convention.seat", item=first.name), compare(Term(first), "==", seat)
    placing = [clue.logic for clue in puzzle.clues if counts_rows(clue.logic)]
    # Questions are answered either way round. A model may have listed only some, so its whole table is settled.
    is_needed = not puzzle.questions or puzzle.read_by is not None
    has_sides = may_hide_sides or any(tells_left_from_right(logic, rows) for logic in placing)
    if is_needed and len(rest) > 1 and placing and not has_sides:
        yield remarks.say("convention.direction", a=rest[0].name, b=rest[1].name), ascending(rest[:2])


def _orders(puzzle: Puzzle, remarks: Remarks, unnamed: Mapping[str, int]) -> Iterator[tuple[str, Expression]]:
    stated = {clue.logic for clue in puzzle.clues}
    for category in puzzle.categories[1:]:
        if (count := unnamed.get(category.name, 0)) > 1:
            yield remarks.say("convention.unnamed", category=category.name), ascending(category.members[-count:])
        for name in category.repeated:
            if (logic := ascending(category.copies(name))) not in stated:
                yield remarks.say("convention.copies", item=name, category=puzzle.rows.name), logic
