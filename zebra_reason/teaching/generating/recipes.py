"""Which forms of clue lead to a grade or a technique, and how large a puzzle must be for it. All found by trial."""

from collections.abc import Mapping
from typing import NamedTuple

from zebra_reason.engine.deduction import Technique
from zebra_reason.techniques.catalogue import up_to
from zebra_reason.trace.model import Grade


def _mix(**weights: float) -> dict[str, float]:
    return weights


_ORDERS = _mix(lower=1, higher=1)
_OFFSETS = _mix(just_lower=1, just_higher=1, lower_by=2, higher_by=2)
_COMPARISONS = _ORDERS | _OFFSETS | _mix(beside=2.5, apart=1, between=0.7, not_beside=0.4)
_CHOICES = _mix(either=0.8, one_of=0.6, pairs=0.4, mixed_pairs=0.4, not_both=0.3, roll_call=0.3)
_CHOICES |= _mix(one_true=0.8, if_so=1, if_neither=1, if_not=1)
_GROUPS = _mix(in_group=1.5, not_in_group=0.5)
_CROSSES = _GROUPS | _mix(different=1.5, neither=0.6, nor=0.6, end=0.6)
_PLAIN_LIES = _mix(lie=4, false_denial=2)
LIES = _mix(lie=1, false_denial=0.7, one_lie=5, one_lie_of_three=5)
_MIXES = {
    Grade.EASY: _GROUPS | _mix(same=5, at=1.5, different=3, neither=2, nor=2, end=1.5, lower=0.7, just_higher=0.7),
    Grade.MEDIUM: _COMPARISONS | _CHOICES | _CROSSES | _mix(same=5, at=1.5),
    Grade.HARD: _COMPARISONS | _CHOICES | _CROSSES | _mix(same=3.5, at=0.5),
    Grade.EXPERT: _COMPARISONS | _CHOICES | _CROSSES | _mix(same=3, at=0.3),
}
_WEAKEST = _COMPARISONS | _mix(either=1.5, one_of=1.5, not_both=4, mixed_pairs=1.5, different=2, same=0.7, end=0.5)
_WEAKEST |= _mix(one_true=1, if_so=0.5, if_neither=0.5, if_not=0.5)
_LONGEST_ROLL_CALL = 5
_FEW_ITEMS, _MANY_ITEMS = 8, 30

# For each grade, the smallest sizes that have it, as rows and categories. Places allow more forms of clue.
_SMALLEST = {
    Grade.EASY: ((2, 1),),
    Grade.MEDIUM: ((2, 2), (3, 1)),
    Grade.HARD: ((3, 2), (5, 1)),
    Grade.EXPERT: ((3, 3), (4, 2), (5, 1)),
}
_SMALLEST_WITH_PLACES = _SMALLEST | {Grade.HARD: ((3, 1),), Grade.EXPERT: ((3, 2), (5, 1))}


class Recipe(NamedTuple):
    """A few clues of these `forms`, on so many `categories` and `rows` or more, may well call for a technique."""

    forms: Mapping[str, float]
    clues: int = 2
    rows: int = 3
    categories: int = 1
    most_rows: int | None = None
    needs_places: bool = False
    is_ring: bool = False
    """Whether each clue should be about a new item, with options that overlap the others' without being the same."""


_SOME_MARKS = _mix(at=1, different=1)
_RECIPES = {
    "direct-clue": Recipe(_mix(at=1, different=1, neither=1), clues=1, rows=2),
    "last-option": Recipe(_SOME_MARKS, rows=2),
    "same-row": Recipe(_SOME_MARKS | _mix(same=2), rows=2, categories=2),
    "edge": Recipe(_ORDERS | _OFFSETS, clues=1, rows=2),
    "neighbour": Recipe(_SOME_MARKS | _mix(beside=2), rows=4, needs_places=True),
    "offset": Recipe(_SOME_MARKS | _OFFSETS, rows=4),
    "order": Recipe(_SOME_MARKS | _ORDERS, rows=4),
    "between": Recipe(_SOME_MARKS | _mix(between=2), rows=4, needs_places=True),
    "implied-difference": Recipe(_SOME_MARKS | _ORDERS | _mix(same=1), categories=2),
    "either-or": Recipe(_mix(either=1, one_of=1, not_both=2, different=2, same=1, at=1), clues=3, categories=2),
    "modus-ponens": Recipe(_mix(if_so=2, if_not=1, same=2, at=2), clues=3, categories=2),
    "contraposition": Recipe(_mix(if_neither=3, different=2, same=1, at=2), clues=3, categories=2),
    "unaligned-pair": Recipe(_mix(mixed_pairs=2, different=2, same=1, at=1), clues=3, categories=3),
    "counting": Recipe(_mix(one_true=2, different=2, same=1, at=1), clues=3, categories=2),
    "roll-call": Recipe(
        _mix(roll_call=2, nor=2, neither=2, different=1, end=1), clues=5, categories=3, most_rows=_LONGEST_ROLL_CALL
    ),
    "clue-cases": Recipe(_mix(not_beside=2, at=1, end=1), rows=4, needs_places=True),
    "reserved-pair": Recipe(_mix(end=2, either=2, different=0.5), clues=2, rows=4),
    "nothing-in-common": Recipe(_mix(either=2, one_of=1, same=2, end=1), clues=4, rows=4, categories=2),
    "both-ways": Recipe(_mix(not_both=2, mixed_pairs=1, nor=1, end=1, different=1), clues=4, rows=4, categories=2),
    "always-covered": Recipe(_OFFSETS | _mix(different=1), rows=4),
    "reserved-triple": Recipe(_mix(either=1), clues=3, rows=6, is_ring=True),
    "double-neighbour": Recipe(_mix(beside=5, different=1), rows=4, needs_places=True),
    "room": Recipe(_ORDERS | _mix(different=0.3), rows=4),
    "chain": Recipe(_OFFSETS | _mix(beside=2, apart=1, lower=1), clues=3, rows=5, needs_places=True),
    "empty-place": Recipe(_mix(beside=3, apart=1, lower=1, neither=2), clues=4, rows=5, needs_places=True),
    "what-if": Recipe(_WEAKEST, clues=5, categories=2),
}


def recipe(technique: Technique) -> Recipe:
    """A technique that has no recipe of its own is looked for among the usual clues of its grade."""
    return _RECIPES.get(technique.name) or Recipe(_MIXES[technique.grade], clues=5, rows=4, categories=2)


def without(technique: Technique) -> tuple[Technique, ...]:
    """The techniques that must fail for a puzzle to need this one: the rest of its grade, and those below.

    The hard ones overlap, and the later often do the work of the earlier, so there only the earlier ones count.
    """
    ladder = up_to(technique.grade)
    others = ladder[: ladder.index(technique)] if technique.grade is Grade.HARD else ladder
    return tuple(other for other in others if other is not technique)


def smallest(grade: Grade, has_places: bool) -> tuple[tuple[int, int], ...]:
    return (_SMALLEST_WITH_PLACES if has_places else _SMALLEST)[grade]


def mix(grade: Grade, rows: int, categories: int, has_lies: bool = False) -> Mapping[str, float]:
    """How often to draw each form. It takes weak clues to make a small puzzle hard; a large one they make a slog."""
    weights = _MIXES[grade]
    if grade.level >= Grade.HARD.level and (rows < 4 or rows * categories <= _FEW_ITEMS):
        weights = _WEAKEST
    elif grade is Grade.EXPERT and rows * categories > _MANY_ITEMS:
        weights = _MIXES[Grade.MEDIUM]
    weights = weights | ({} if not has_lies else _PLAIN_LIES if grade is Grade.EASY else LIES)
    return {form: weight for form, weight in weights.items() if form != "roll_call" or rows <= _LONGEST_ROLL_CALL}
