"""What a teacher asks the generator for, with the gaps filled in and the impossible refused."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from zebra_reason.engine.deduction import Technique
from zebra_reason.puzzle.errors import PuzzleError, did_you_mean, excerpt
from zebra_reason.puzzle.model import Category
from zebra_reason.teaching.recipes import recipe, smallest
from zebra_reason.teaching.themes import THEMES
from zebra_reason.techniques.catalogue import CATALOGUE
from zebra_reason.trace.model import Grade

SIZES = range(2, 9)
COUNTS = range(1, 9)
USUAL_SIZE, USUAL_COUNT, USUAL_GRADE = 4, 3, Grade.MEDIUM


@dataclass(frozen=True)
class Request:
    """`size` counts the rows, and `count` the categories besides them. `themes` are those to choose from."""

    size: int
    count: int
    grade: Grade
    technique: Technique | None
    themes: tuple[str, ...]


def request(
    size: int | None, count: int | None, grade: str | None, name: str | None, theme: str | None, own: Sequence[Category]
) -> Request:
    """Raises `PuzzleError` at once for a puzzle that cannot be made. What is left open is chosen so that it can."""
    technique = None if name is None else technique_named(name)
    wanted = None if grade is None else Grade(_one_of(grade, Grade, "grade"))
    if technique and wanted and wanted.level < technique.grade.level:
        cause = f"A puzzle that needs {technique.name} is {technique.grade} at least."
        raise PuzzleError(cause, "Leave out --grade.")
    wanted = wanted or (technique.grade if technique else None)
    plan, themes = recipe(technique) if technique else None, _themes(theme, technique, own)
    has_places = THEMES[themes[0]].has_places
    if own:
        size, count = _own_size(size, count, own)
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
    return Request(size, count, wanted, technique, themes)


def technique_named(name: str) -> Technique:
    techniques = {technique.name: technique for technique in CATALOGUE}
    return techniques[_one_of("-".join(name.replace("/", " ").split()), techniques, "technique")]


def _one_of(name: str, choices: Iterable[str], thing: str) -> str:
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


def _own_size(size: int | None, count: int | None, own: Sequence[Category]) -> tuple[int, int]:
    shortest = min(own[:count], key=lambda category: len(category.items), default=own[0])
    if size is not None and size > (items := len(shortest.items)):
        raise PuzzleError(f"{excerpt(shortest.name)} has only {items} items.", "Add some, or ask for fewer houses.")
    if count is not None and count > len(own):
        raise PuzzleError(f"You ask for {count} categories, but list {len(own)}.", "Add some, or ask for fewer.")
    return min(len(shortest.items), SIZES[-1]) if size is None else size, min(
        len(own), COUNTS[-1]
    ) if count is None else count


def _themes(name: str | None, technique: Technique | None, own: Sequence[Category]) -> tuple[str, ...]:
    if name is None:
        return tuple(key for key, theme in THEMES.items() if theme.order == "house")
    if own:
        raise PuzzleError("Your own categories take the place of a theme.", "Leave out --theme.")
    name = _one_of(name, THEMES, "theme")
    if technique and recipe(technique).needs_places and not THEMES[name].has_places:
        fitting = ", ".join(key for key, theme in THEMES.items() if theme.has_places)
        raise PuzzleError(
            f"The theme {name} has no places, and {technique.name} needs them.", f"Choose from {fitting}."
        )
    return (name,)
