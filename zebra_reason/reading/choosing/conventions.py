"""The clues that no sentence gives: what keeps a mere renumbering from counting as another solution, and what "empty"
means.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from zebra_reason.constraints.search import solutions
from zebra_reason.notation.shorthands import all_or_none, if_then
from zebra_reason.puzzle.categories import PLACES, Kind
from zebra_reason.puzzle.forms import all_of, any_of, compare, counts_rows, paired
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.logic import Expression, Term
from zebra_reason.puzzle.model import Clue, Puzzle
from zebra_reason.puzzle.quotas import ONE
from zebra_reason.puzzle.symmetry import cares_about_numbers, names_a_place, tells_left_from_right
from zebra_reason.reading.model import Reading
from zebra_reason.reading.remarks import Remarks

_MOST_TABLES = 64


def with_conventions(
    reading: Reading, remarks: Remarks, is_vacant: bool = False, may_hide_sides: bool = False
) -> Reading:
    """Each has a letter for its id, so that steps can cite it.

    `may_hide_sides` says that the text may have a direction which no clue shows.
    """
    puzzle = reading.puzzle
    ids = _free_ids(reading)
    seats = [Clue(next(ids), text, logic) for text, logic in _seating(puzzle, remarks, may_hide_sides)]
    others = [Clue(next(ids), *clue) for clue in (*_either_end(puzzle, remarks), *_lettering(reading, remarks))]
    if is_vacant and len(puzzle.categories) > 2:
        others.append(Clue(next(ids), remarks.say("convention.empty"), all_or_none(puzzle.categories[1:], puzzle.rows)))
    notes = [remarks.say("note.round-table", clue=seat.id) for seat in seats[:1]]
    return replace(reading, conventions=(*seats, *others), notes=(*reading.notes, *notes))


def with_sides_named(reading: Reading, remarks: Remarks, deadline: Deadline) -> Reading:
    """Two sides that could trade names, and that nobody asks about, would have every case argued twice."""
    puzzle, ids = reading.puzzle, _free_ids(reading)
    asked = {name for x in puzzle.questions for name in (x.category, x.item.category)}
    pairs = [x for x in puzzle.categories[1:] if len(x.items) == 2 and x.each == ONE and x.name not in asked]
    if (
        puzzle.choices
        or not (asked and pairs)
        or not 1 < len(tables := {*solutions(puzzle, _MOST_TABLES + 1, deadline)}) <= _MOST_TABLES
    ):
        return reading
    added, first = [], puzzle.rows.members[0]
    for sides in pairs:
        at, (a, b) = puzzle.categories.index(sides), sides.items
        if tables == {tuple((*x[:at], a if x[at] == b else b, *x[at + 1 :]) for x in table) for table in tables}:
            text = remarks.say("convention.sides", a=a, b=b, name=first.name)
            added.append(Clue(next(ids), text, paired(first, sides.members[0])))
    return replace(reading, conventions=(*reading.conventions, *added))


def _free_ids(reading: Reading) -> Iterator[str]:
    taken = {*(x.id for x in reading.sentences), *(x.id for x in reading.conventions)}
    return (id for n in range(26 * 26) if (id := chr(ord("A") + n % 26) * (1 + n // 26)) not in taken)


def _seating(puzzle: Puzzle, remarks: Remarks, may_hide_sides: bool) -> Iterator[tuple[str, Expression]]:
    rows, *others = puzzle.categories
    distinct = [category for category in others if not category.used]
    is_asked = any(rows.name == question.item.category for question in puzzle.questions)
    if rows.kind is not Kind.SEAT or not distinct or is_asked:
        return
    if any(cares_about_numbers(logic, rows) for logic in puzzle.all_logic):
        return
    first, *rest = next((category for category in distinct if category.kind is Kind.NAME), distinct[0]).members
    seat = rows.items.index("1") + 1 if "1" in rows.items else 1
    key = "convention.seat" if puzzle.read_by is None else "convention.seat_and_side"  # Else the frame says which way.
    yield remarks.say(key, item=first.name), compare(Term(first), "==", seat)
    placing = [*filter(counts_rows, puzzle.all_logic)]
    # Questions are answered either way round. A model may have listed only some, so its whole table is settled.
    is_needed = not puzzle.choices and (not puzzle.questions or puzzle.read_by is not None)
    has_sides = may_hide_sides or any(tells_left_from_right(logic, rows) for logic in placing)
    if is_needed and len(rest) > 1 and placing and not has_sides:
        yield (
            remarks.say("convention.direction", a=rest[0].name, b=rest[1].name),
            compare(Term(rest[0]), "<", Term(rest[1])),
        )


def _either_end(puzzle: Puzzle, remarks: Remarks) -> Iterator[tuple[str, Expression]]:
    """A line that a model numbered only to say who is beside whom can be counted from either end."""
    rows, *others = puzzle.categories
    people = next((x for x in others if x.kind is Kind.NAME and x.is_one_to_one), None)
    asked = {name for x in puzzle.questions for name in (x.category, x.item.category)}
    if puzzle.read_by is None or rows.kind not in PLACES - {Kind.SEAT} or not people or not asked or rows.name in asked:
        return
    logics = puzzle.all_logic
    if any(map(counts_rows, logics)) and not any(
        names_a_place(logic, rows) or tells_left_from_right(logic, rows) for logic in logics
    ):
        a, b, *_ = people.members
        yield remarks.say("convention.end", a=a.name, b=b.name), compare(Term(a), "<", Term(b))


def _lettering(reading: Reading, remarks: Remarks) -> Iterator[tuple[str, Expression]]:
    """Teams that the puzzle does not name are called A, B and so on, in the order of their first members."""
    puzzle, words = reading.puzzle, {word for x in reading.sentences for word in re.findall(r"\w+", x.text)}
    for teams in puzzle.categories:
        if teams.kind is Kind.TEAM and teams.items[:2] == ("A", "B") and "B" not in words:
            first, *others = rows = puzzle.rows.members
            later = (
                if_then(paired(row, team), any_of(paired(earlier, before) for earlier in rows[:at]))
                for before, team in pairwise(teams.members[1:])
                for at, row in enumerate(others, 1)
            )
            key = "convention.teams" if teams.items[2:] else "convention.team"
            yield remarks.say(key, name=first.name), all_of([paired(first, teams.members[0]), *later])
