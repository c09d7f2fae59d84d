"""Can some clues and marks all hold? A small search that shares nothing with the engine, so that it can check it.

Its only rules are that each line of the grid has one tick, that ticked items share their crosses, and that each
clue must be able to come out true. Everything else it finds by trying.
"""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.logic import Expression, Term, terms
from zebra_reason.puzzle.marks import Mark
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.trace.outcomes import Unknown, Values, conditions, distinct_items, formula

Position: TypeAlias = list[int]
"""For each item, a bit mask of the items that may still share its row. An item shares a row with itself."""


@dataclass(eq=False)
class _Choice:
    """What `item` goes with in one category, whose bits are `line`. Each option is a part of it, and a value."""

    item: int
    line: int
    options: dict[int, Any]

    def left(self, position: Position) -> list[int]:
        mates = position[self.item]
        return [option for option in self.options if option & mates]


class _Condition:
    """A part of a clue, over the choices that it depends on."""

    def __init__(self, logic: Expression, grid: "Possibilities") -> None:
        self._unknowns: list[Unknown] = []
        self._formula = formula(logic, self._unknowns)
        self.choices = [grid.choice(unknown) for unknown in self._unknowns]
        self._findings: dict[tuple[int, ...], _Finding] = {}

    def finding(self, position: Position, deadline: Deadline) -> "_Finding":
        state = tuple(position[choice.item] & choice.line for choice in self.choices)
        if state not in self._findings:
            self._findings[state] = self._find(position, deadline)
        return self._findings[state]

    def _find(self, position: Position, deadline: Deadline) -> "_Finding":
        pairs = list(zip(self._unknowns, self.choices, strict=True))
        known: dict[Unknown, Values] = {u: {c.options[option] for option in c.left(position)} for u, c in pairs}
        outcomes = self._formula(known) or ()
        if len(outcomes) == 1:
            return _Finding(True in outcomes, [])
        ruled_out = []
        for unknown, choice in pairs:
            deadline.check()
            for option in choice.left(position):
                if self._formula({**known, unknown: {choice.options[option]}}) == {False}:
                    ruled_out.append((choice.item, option))
        return _Finding(None, ruled_out)


class _Finding(NamedTuple):
    """Whether a condition holds, if that is known yet, and the crosses that it calls for."""

    holds: bool | None
    crosses: list[tuple[int, int]]


class Possibilities:
    """Answers questions about one puzzle."""

    def __init__(self, puzzle: Puzzle, deadline: Deadline) -> None:
        self._puzzle, self._deadline = puzzle, deadline
        self._items = [item for category in puzzle.categories for item in category.members]
        self._index = {item: index for index, item in enumerate(self._items)}
        self._lines = {c.name: sum(1 << self._index[item] for item in c.members) for c in puzzle.categories}
        self._conditions: dict[str, list[_Condition]] = {}
        self._choices: dict[Unknown, _Choice] = {}

    def allow(self, clue_ids: Iterable[str], marks: Sequence[Mark] = ()) -> bool:
        """Whether the grid can be filled in so that these clues and marks hold."""
        clues, rows = [self._puzzle.clue(id) for id in clue_ids], self._puzzle.rows.name
        named = [Term(a, b.category) for mark in marks for a, b in ((mark.a, mark.b), (mark.b, mark.a))]
        named += [term for clue in clues for term in terms(clue.logic)]
        # A category that nothing names can be filled in anyhow, so it is left out.
        names = {rows, *(term.item.category for term in named), *(term.scale or rows for term in named)}
        lines = [line for name, line in self._lines.items() if name in names]
        for clue in clues:
            if clue.id not in self._conditions:
                self._conditions[clue.id] = [_Condition(part, self) for part in conditions(clue.logic)]
        search = _Search(lines, [part for clue in clues for part in self._conditions[clue.id]], self._deadline)

        every = sum(lines)
        position = [every & ~self._lines[item.category] | 1 << index for index, item in enumerate(self._items)]
        for mark in marks:
            other = 1 << self._index[mark.b]
            search.cross(
                position, self._index[mark.a], self._lines[mark.b.category] ^ other if mark.together else other
            )
        if not search.settle(position):
            return False
        groups = [[self._index[item] for item in items] for clue in clues for items in distinct_items(clue.logic)]
        groups += [list(_bits(line)) for line in lines]
        if not all(_fit([position[item] & line for item in group]) for group in groups for line in lines):
            return False
        placings = [Term(item) for item in self._items if item.category in names]
        return search.can_finish(position, [self.choice(term) for term in dict.fromkeys(named + placings)])

    def choice(self, unknown: Unknown) -> _Choice:
        if unknown not in self._choices:
            if isinstance(unknown, Mark):
                item, line, other = unknown.a, self._lines[unknown.b.category], 1 << self._index[unknown.b]
                options: dict[int, Any] = {other: True, line ^ other: False}
            else:
                category = self._puzzle.category(unknown.scale or self._puzzle.rows.name)
                values = (unknown.scale and category.values) or range(1, self._puzzle.size + 1)
                item, line = unknown.item, self._lines[category.name]
                options = {1 << index: value for index, value in zip(_bits(line), values, strict=True)}
            self._choices[unknown] = _Choice(self._index[item], line, options)
        return self._choices[unknown]


@dataclass
class _Search:
    lines: list[int]
    conditions: list[_Condition]
    deadline: Deadline
    changed: set[int] = field(default_factory=set)
    blame: Counter[_Choice] = field(default_factory=Counter)

    def cross(self, position: Position, item: int, others: int) -> None:
        if lost := position[item] & others:
            position[item] ^= lost
            self.changed.add(item)
            for other in _bits(lost):
                position[other] &= ~(1 << item)
                self.changed.add(other)

    def settle(self, position: Position) -> bool:
        """Apply the rules until they find nothing more. False if they meet a conflict."""
        self.deadline.check()
        if not self._share_crosses(position):
            return False
        before = None
        while position != before:
            before = position.copy()
            for condition in self.conditions:
                holds, crosses = condition.finding(position, self.deadline)
                for item, others in crosses:
                    self.cross(position, item, others)
                if holds is False or not self._share_crosses(position):
                    self.blame.update(condition.choices)
                    return False
        return True

    def _share_crosses(self, position: Position) -> bool:
        while self.changed:
            item = self.changed.pop()
            for line in self.lines:
                left = position[item] & line
                if not left:
                    self.changed.clear()
                    return False
                if left.bit_count() == 1 and position[mate := left.bit_length() - 1] != position[item]:
                    self.cross(position, item, ~position[mate])
                    self.cross(position, mate, ~position[item])
        return True

    def can_finish(self, start: Position, choices: list[_Choice]) -> bool:
        """Try options, first where conflicts have been most frequent. An unlucky start is given up and made anew."""
        failures, patience = 0, 30
        stack: list[tuple[Position, _Choice, int]] = []
        position: Position | None = start
        while True:
            if position is not None:
                if (choice := self._next_choice(position, choices)) is None:
                    return True
                option = choice.left(position)[0]
                stack += [(position, choice, option), (position, choice, choice.line ^ option)]
            if not stack:
                return False
            before, choice, refused = stack.pop()
            position = before.copy()
            self.cross(position, choice.item, refused)
            if not self.settle(position):
                position, failures = None, failures + 1
                self.blame[choice] += 1
                if failures == patience:
                    position, stack, patience = start, [], 3 * patience

    def _next_choice(self, position: Position, others: list[_Choice]) -> _Choice | None:
        unsettled = (part for part in self.conditions if part.finding(position, self.deadline).holds is None)
        wanted = Counter(choice for part in unsettled for choice in part.choices)
        best, lowest = None, math.inf
        for choice in (*wanted, *others):
            if (position[choice.item] & choice.line).bit_count() > 1 and (size := len(choice.left(position))) > 1:
                score = size / (0.1 + wanted[choice] + self.blame[choice])
                if score < lowest:
                    best, lowest = choice, score
        return best


def _fit(masks: Sequence[int]) -> bool:
    """Whether each mask can have a bit of its own. Trying would take for ever to see that ten do not fit in nine."""
    holders: dict[int, int] = {}

    def seat(guest: int, tried: set[int]) -> bool:
        for bit in _bits(masks[guest]):
            if bit not in tried:
                tried.add(bit)
                if bit not in holders or seat(holders[bit], tried):
                    holders[bit] = guest
                    return True
        return False

    return all(mask.bit_count() >= len(masks) or seat(guest, set()) for guest, mask in enumerate(masks))


def _bits(mask: int) -> Iterator[int]:
    while mask:
        yield (lowest := mask & -mask).bit_length() - 1
        mask ^= lowest
