"""Can some clues and marks all hold? A small search that shares nothing with the engine, so that it can check it.

Its only rules are that each line of the grid has one tick, that ticked items share their crosses, and that each
clue must be able to come out true. Everything else it finds by trying. Where a row need not have exactly one item of
a category, each item has a line of its own, with a second box for lacking it, and the counts are taken as clues.
"""

import math
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any, NamedTuple, TypeAlias

from zebra_reason.puzzle.categories import Category
from zebra_reason.puzzle.forms import all_of, compare, paired, stated
from zebra_reason.puzzle.grounding import Grounding
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.logic import Expression, Operation, Term, terms
from zebra_reason.puzzle.marks import STATEMENT, Mark, truth_mark
from zebra_reason.puzzle.model import Clue, Puzzle
from zebra_reason.puzzle.quotas import ONE
from zebra_reason.trace.outcomes import Unknown, Values, conditions, distinct_items, formula

Position: TypeAlias = list[int]
"""For each item that is used once, a bit mask of the boxes that its row may still have. It has its own."""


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
        self._grounding = Grounding(puzzle.categories)
        items = [item for category in puzzle.categories for item in category.members]
        self._singles = [item for item in items if item not in self._grounding.shared]
        others = [*(x for x in items if x in self._grounding.shared), *(truth_mark(x.id).a for x in puzzle.statements)]
        self._index = {item: index for index, item in enumerate([*self._singles, *others])}
        lacking = count(len(self._index))
        whole = {c.name: sum(1 << self._index[x] for x in c.members) for c in puzzle.categories if c.each == ONE}
        self._lines = {x: whole.get(x.category) or 1 << at | 1 << next(lacking) for x, at in self._index.items()}
        self._conditions: dict[Hashable, list[_Condition]] = {}
        self._choices: dict[Unknown, _Choice] = {}

    def allow(self, clue_ids: Iterable[str], marks: Sequence[Mark] = ()) -> bool:
        """Whether the grid can be filled in so that these clues and marks hold."""
        clues, rows, shared = [self._puzzle.clue(id) for id in clue_ids], self._puzzle.rows, self._grounding.shared
        pairs = (pair for mark in marks if mark.statement is None for pair in ((mark.a, mark.b), (mark.b, mark.a)))
        named = [*(Term(a, b.category) for a, b in pairs), *(term for clue in clues for term in terms(clue.logic))]
        # A category that nothing names can be filled in anyhow, so it is left out.
        names = {rows.name, *(term.item.category for term in named), *(term.scale or rows.name for term in named)}
        counted = [c for c in self._puzzle.categories if c.name in names and not c.is_one_to_one]
        conditions = [part for clue in clues for part in self._parts(clue.id, clue.logic)]
        conditions += [part for category in counted for part in self._parts(category, self._counts(category))]
        conditions += [part for mark in marks if {mark.a, mark.b} <= shared for part in self._parts(mark, stated(mark))]
        names |= {STATEMENT} if self._puzzle.statements else set()
        lines = [*dict.fromkeys(line for item, line in self._lines.items() if item.category in names)]
        search, every = _Search(lines, conditions, self._deadline), sum(lines)
        position = [every & ~self._lines[item] | 1 << self._index[item] for item in self._singles]
        for mark in (mark for mark in marks if not {mark.a, mark.b} <= shared):
            choice = self.choice(mark._replace(together=True))
            search.cross(position, choice.item, sum(x for x, value in choice.options.items() if value != mark.together))
        if not search.settle(position) or not self._have_room(position, clues, names):
            return False
        named = [term for term in named if not self._grounding.is_several(term)]
        placings = [Term(item) for item in self._singles if item.category in names]
        return search.can_finish(position, [self.choice(term) for term in dict.fromkeys(named + placings)])

    def _have_room(self, position: Position, clues: Sequence[Clue], names: set[str]) -> bool:
        categories = [category for category in self._puzzle.categories if category.name in names]
        groups = [items for clue in clues for items in distinct_items(clue.logic)]
        groups += [[*category.members] for category in categories if category.each.most == 1]
        masks = [[position[self._index[x]] for x in group if x not in self._grounding.shared] for group in groups]
        lines = [self._lines[category.members[0]] for category in categories if category.is_one_to_one]
        return all(_fit([mask & line for mask in group]) for group in masks for line in lines)

    def _parts(self, key: Hashable, logic: Expression) -> list[_Condition]:
        if key not in self._conditions:
            self._conditions[key] = [_Condition(part, self) for part in conditions(self._grounding.of(logic))]
        return self._conditions[key]

    def _counts(self, category: Category) -> Expression:
        rows, shared = self._puzzle.rows.members, [x for x in category.members if x in self._grounding.shared]
        lines = [([paired(row, item) for row in rows], category.uses(item.name)) for item in shared]
        lines += [([paired(row, x) for x in category.members], category.each) for row in rows if category.each != ONE]
        return all_of(
            compare(Operation("count", tuple(ticks)), sign, bound)
            for ticks, quota in lines
            for sign, bound in zip((">=", "<="), quota, strict=True)
        )

    def choice(self, unknown: Unknown) -> _Choice:
        if unknown not in self._choices:
            if isinstance(unknown, Mark):
                item, other = unknown[:2] if unknown.a not in self._grounding.shared else (unknown.b, unknown.a)
                if unknown.statement is not None:  # Its box is kept with the first row.
                    item, other = self._singles[0], truth_mark(unknown.statement).a
                line, box = self._lines[other], 1 << self._index[other]
                options: dict[int, Any] = {box: True, line ^ box: False}
            else:
                category = self._puzzle.category(unknown.scale or self._puzzle.rows.name)
                values = (unknown.scale and category.values) or range(1, len(category.items) + 1)
                item, line = unknown.item, self._lines[category.members[0]]
                options = {1 << self._index[x]: value for x, value in zip(category.members, values, strict=True)}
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
            for other in _bits(lost & (1 << len(position)) - 1):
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
                mate = left.bit_length() - 1
                if left.bit_count() == 1 and mate < len(position) and position[mate] != position[item]:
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
