"""What a teacher asks the generator for, with the gaps filled in and the impossible refused."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from zebra_reason.engine.deduction import WHAT_IF, Technique
from zebra_reason.puzzle.errors import PuzzleError, UsageError, did_you_mean, excerpt
from zebra_reason.teaching.generating.parts import MOST_ROWS
from zebra_reason.teaching.generating.recipes import recipe, smallest
from zebra_reason.teaching.generating.sorts import FAMILIES, HOMES
from zebra_reason.teaching.generating.themes import Theme
from zebra_reason.techniques.catalogue import CATALOGUE
from zebra_reason.trace.model import Grade

SIZES = range(2, MOST_ROWS + 1)
COUNTS = range(1, 9)
MOST_PUZZLES = 200
_RANGE = re.compile(r" ?(?:-|–|\.\.+) ?| to ", re.IGNORECASE)
USUAL_SIZE, USUAL_COUNT, USUAL_GRADE = 4, 3, Grade.MEDIUM


@dataclass(frozen=True)
class Request:
    """`size` counts the rows, and `count` the categories besides them."""

    size: int
    count: int
    grade: Grade
    technique: Technique | None
    theme: Theme


def request(size: int | None, count: int | None, grade: str | None, name: str | None, theme: Theme) -> Request:
    """Raises `PuzzleError` at once for a puzzle that cannot be made. What is left open is chosen so that it can."""
    technique, wanted = _technique_and_grade(name, grade)
    plan, has_places = recipe(technique) if technique else None, theme.has_places
    if technique and plan and plan.needs_places and not has_places:
        cause = f"The theme has no places, and {technique.name} needs them."
        raise PuzzleError(cause, "Choose one with houses, floors or a queue.")
    if not theme.is_bundled:
        size, count = _own_size(size, count, theme)
    size = max(USUAL_SIZE, plan.rows if plan else 0) if size is None else size
    if size not in SIZES:
        raise PuzzleError(f"A puzzle cannot have {size} houses.", f"Choose from {SIZES[0]} to {SIZES[-1]}.")
    count = USUAL_COUNT if count is None else count
    if count not in COUNTS:
        raise PuzzleError(f"A puzzle cannot have {count} categories.", f"Choose from {COUNTS[0]} to {COUNTS[-1]}.")
    wanted = wanted or (USUAL_GRADE if _has(USUAL_GRADE, has_places, size, count) else Grade.EASY)
    if technique and plan and (size < plan.rows or count < plan.categories):
        raise _too_small(f"need {technique.name}", size, count, [(plan.rows, plan.categories)])
    if technique and plan and plan.most_rows and size > plan.most_rows:
        cause = f"With {size} houses, the clues for {technique.name} would be too long."
        raise PuzzleError(cause, f"Ask for {plan.most_rows} or fewer.")
    if not _has(wanted, has_places, size, count):
        raise _too_small(f"be {wanted}", size, count, smallest(wanted, has_places))
    if theme.has_lies and count == 1 and wanted.level >= Grade.HARD.level:  # Its only lies would be plain marks.
        raise PuzzleError(f"A puzzle with lies and one category cannot be {wanted}.", "It takes two categories.")
    return Request(size, count, wanted, technique, theme)


def _technique_and_grade(name: str | None, grade: str | None) -> tuple[Technique | None, Grade | None]:
    technique = None if name is None else technique_named(name)
    wanted = None if grade is None else Grade(one_of(grade, Grade, "grade"))
    if technique and wanted and wanted.level < technique.grade.level:
        cause = f"A puzzle that needs {technique.name} is {technique.grade} at least."
        raise UsageError(cause, "Leave out --grade.")
    return technique, wanted or (technique.grade if technique else None)


class SortsRequest(NamedTuple):
    family: str
    size: int
    grade: Grade
    technique: Technique | None


def family_for(theme: str | None, technique: str | None, has_own_theme: bool) -> str | None:
    """The family of puzzles about sorts of people that a theme or a technique asks for, if it does."""
    named = theme.lower() if theme and theme.lower() in FAMILIES and not has_own_theme else None
    home = HOMES.get(name := technique_named(technique).name) if technique else None
    if (
        technique
        and (theme or has_own_theme)
        and home != named
        and not (named in ("knights", "teams") and name == WHAT_IF.name)
    ):
        raise PuzzleError(f"A puzzle of that theme cannot be made to need {name}.", "Leave out the theme.")
    return named or home


def sorts_request(
    family: str, size: int | None, count: int | None, grade: str | None, name: str | None
) -> SortsRequest:
    (technique, wanted), sizes = _technique_and_grade(name, grade), FAMILIES[family].sizes
    size, wanted = FAMILIES[family].usual_size if size is None else size, wanted or USUAL_GRADE
    if technique and technique.name == "just-enough" and size != 6:
        raise UsageError("A puzzle that needs just-enough has three teams of two.", "Leave out --houses.")
    if count not in (None, 1):
        raise UsageError(f"A puzzle about {family} has one category besides the names.", "Leave out --categories.")
    if wanted not in sizes:
        raise PuzzleError(f"A puzzle about {family} cannot be {wanted}.", f"Choose one of {', '.join(sizes)}.")
    if size not in sizes[wanted]:
        choices = ", ".join(map(str, sizes[wanted]))
        raise PuzzleError(
            f"A puzzle about {family} with {size} people cannot be {wanted}.", f"Choose one of {choices}."
        )
    return SortsRequest(family, size, wanted, technique)


def climb(grades: str | None, count: int | None, most: int = MOST_PUZZLES) -> list[str | None]:
    """The grade of each puzzle of a set. A range such as `easy-hard` is spread over it, by default one for each."""
    if count is not None and not 0 < count <= most:
        raise PuzzleError(f"A set cannot have {count} puzzles.", f"Choose from 1 to {most:,}.")
    if grades is None or len(ends := _RANGE.split(grades.strip())) != 2:
        return [grades] * (count or 1)
    first, last = (Grade(one_of(end, Grade, "grade")).level for end in ends)
    if not (ladder := list(Grade)[first : last + 1]):
        raise UsageError("A set climbs from the easier grade to the harder.", f"Write {ends[1]}-{ends[0]}.")
    count = count or len(ladder)
    if count < len(ladder):  # Too few for every grade, so it goes from one end to the other.
        return [ladder[round(n * (len(ladder) - 1) / max(count - 1, 1))] for n in range(count)]
    return [ladder[n * len(ladder) // count] for n in range(count)]


def technique_named(name: str) -> Technique:
    techniques = {technique.name: technique for technique in CATALOGUE}
    return techniques[one_of("-".join(name.replace("/", " ").split()), techniques, "technique")]


def one_of(name: str, choices: Iterable[str], thing: str) -> str:
    choices = list(choices)
    if name.lower() not in choices:
        suggestion = did_you_mean(name, choices) or f"Choose one of {', '.join(choices)}."
        raise PuzzleError(f"There is no {thing} {excerpt(name)}.", suggestion)
    return name.lower()


def _has(grade: Grade, has_places: bool, size: int, count: int) -> bool:
    return any(size >= rows and count >= categories for rows, categories in smallest(grade, has_places))


def _too_small(purpose: str, size: int, count: int, sizes: Iterable[tuple[int, int]]) -> PuzzleError:
    def words(rows: int, categories: int) -> str:
        return f"{rows} houses and {categories} {'category' if categories == 1 else 'categories'}"

    options = ", or ".join(words(*option) for option in sizes)
    return PuzzleError(
        f"A puzzle with {words(size, count)} is too small to {purpose}.", f"It takes at least {options}."
    )


def _own_size(size: int | None, count: int | None, theme: Theme) -> tuple[int, int]:
    """As large as the teacher's lists allow, unless less is asked for."""
    own = [part.category for part in theme.others]
    scale = [] if theme.has_places else [theme.scale.category]
    shortest = min(scale + own[: count or COUNTS[-1]], key=lambda category: len(category.items), default=own[0])
    if size is not None and size > (items := len(shortest.items)):
        raise PuzzleError(f"{excerpt(shortest.name)} has only {items} items.", "Add some, or ask for fewer houses.")
    if count is not None and count > len(own):
        raise PuzzleError(f"You ask for {count} categories, but list {len(own)}.", "Add some, or ask for fewer.")
    most = min(len(shortest.items), SIZES[-1]), min(len(own), COUNTS[-1])
    return most[0] if size is None else size, most[1] if count is None else count
