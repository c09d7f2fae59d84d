"""New puzzles, each with one solution, no spare clue, and just the grade that was asked for."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from random import Random

from zebra_reason.engine.deduction import WHAT_IF, Technique
from zebra_reason.languages.language import Language, theme_names
from zebra_reason.languages.language import language as find_language
from zebra_reason.puzzle.errors import PuzzleError, UsageError
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.solving.solver import Solver
from zebra_reason.teaching.generating.casting import Casting, setting_of
from zebra_reason.teaching.generating.own import themes_from_lists
from zebra_reason.teaching.generating.readback import readable_text
from zebra_reason.teaching.generating.recipes import LIES, mix, recipe
from zebra_reason.teaching.generating.request import (
    Request,
    SortsRequest,
    climb,
    family_for,
    one_of,
    request,
    sorts_request,
)
from zebra_reason.teaching.generating.sketching import Progress, Sketch
from zebra_reason.teaching.generating.sorts import FAMILIES, Sorts
from zebra_reason.teaching.generating.theme_file import is_theme_file, read_theme
from zebra_reason.teaching.generating.themes import Theme, bundled
from zebra_reason.teaching.generating.wording import worded
from zebra_reason.techniques.catalogue import up_to
from zebra_reason.trace.model import Grade, Status
from zebra_reason.trace.whole import Trace

TIME_LIMIT = 300.0
SEEDS = 1_000_000
_USUAL_THEMES = ("street", "village")


@dataclass(frozen=True)
class NewPuzzle:
    """`text` is the puzzle as a person would type it, `story` its opening, and `trace` its explanation."""

    text: str
    story: str
    trace: Trace
    seed: int

    @property
    def puzzle(self) -> Puzzle:
        return self.trace.puzzle


def generate(
    houses: int | None = None,
    categories: int | None = None,
    grade: Grade | str | None = None,
    *,
    seed: int | None = None,
    technique: str | None = None,
    theme: str | None = None,
    own: str | None = None,
    language: str | None = None,
    time_limit: float = TIME_LIMIT,
    progress: Progress = lambda _: None,
) -> NewPuzzle:
    """Make a puzzle with 2 to 8 `houses` (or other rows) and 1 to 8 `categories` besides them: 4, 3 and medium if
    nothing is said. It needs the techniques of its `grade` and no harder ones, and with those no clue can be spared.

    `technique` names one that it must need. `own` is the text of a theme file, or of plain lists, to use instead of a
    bundled `theme`. The themes `knights`, `teams` and `suspects` have one category, which is not one to one. The same
    `seed` gives the same puzzle. `progress` is told, again and again, how far the present try has got. Raises
    `PuzzleError` at once if the size cannot have that grade or technique.
    """
    make = _makers(houses, categories, [grade], technique, theme, own, language, Deadline(time_limit))[0]
    return make(_or_random(seed), Deadline(time_limit), progress)


def generate_set(
    count: int | None = None,
    houses: int | None = None,
    categories: int | None = None,
    grade: Grade | str | None = None,
    *,
    seed: int | None = None,
    technique: str | None = None,
    theme: str | None = None,
    own: str | None = None,
    language: str | None = None,
    time_limit: float = TIME_LIMIT,
    progress: Progress = lambda _: None,
) -> list[NewPuzzle]:
    """Make `count` puzzles as `generate` does, with seeds that count upwards and the `time_limit` for each.

    With a `grade` such as `"easy-hard"` they climb, and there is by default one of each grade.
    `progress` is told how many are made, with the share of the present try.
    """
    first, made = _or_random(seed), list[NewPuzzle]()
    for make in _makers(houses, categories, climb(grade, count), technique, theme, own, language, Deadline(time_limit)):
        made.append(make(first + len(made), Deadline(time_limit), lambda x: progress(len(made) + x)))
    return made


def text_of_set(made: Sequence[NewPuzzle]) -> str:
    return ("\n" + "-" * 40 + "\n\n").join(new.text for new in made)


def _or_random(seed: int | None) -> int:
    return secrets.randbelow(SEEDS) if seed is None else seed


def _makers(
    size: int | None, count: int | None, grades: Sequence[str | None], technique: str | None, theme: str | None,
    own: str | None, code: str | None, deadline: Deadline,
) -> list[Callable[[int, Deadline, Progress], NewPuzzle]]:  # fmt: skip
    """One for each grade, from a seed. Whatever cannot be made is refused before any work."""
    if family := family_for(theme, technique, own is not None):
        words = find_language(code or "en")
        return [partial(_of_sorts, sorts_request(family, size, count, grade, technique), words) for grade in grades]
    themes = _themes(theme, own, size, code, deadline)
    return [partial(_made, _requests(size, count, grade, technique, themes)) for grade in grades]


def _of_sorts(wanted: SortsRequest, words: Language, seed: int, deadline: Deadline, progress: Progress) -> NewPuzzle:
    sorts, grade = Sorts(wanted.family, wanted.size, words, Random(str(seed)), deadline, wanted.technique), wanted.grade
    easier = up_to(list(Grade)[grade.level - 1]) if grade.level else ()
    while True:
        progress(0)
        if (puzzle := sorts.trimmed(sorts.drawn(grade), up_to(grade))) and not (
            easier and sorts.solves(puzzle, easier)
        ):
            trace = Solver(puzzle, deadline).trace()
            if len(puzzle.clues) >= wanted.size - 1 and _is_as_asked(trace, grade, wanted.technique):
                return NewPuzzle(readable_text(trace, deadline), puzzle.story, trace, seed)


def _themes(name: str | None, own: str | None, size: int | None, code: str | None, deadline: Deadline) -> list[Theme]:
    if own is not None and name is not None:
        raise UsageError("Your own categories take the place of a theme.", "Leave out --theme.")
    if own is not None:
        return [read_theme(own, code)] if is_theme_file(own) else themes_from_lists(own, size, code, deadline)
    names = _USUAL_THEMES if name is None else [one_of(name, [*theme_names(), *FAMILIES], "theme")]
    return [bundled(each, find_language(code or "en").code) for each in names]


def _requests(
    size: int | None, count: int | None, grade: str | None, technique: str | None, themes: Sequence[Theme]
) -> list[Request]:
    """Those for the seed to choose from. Of a teacher's themes it is the first that can have such a puzzle."""
    if themes[0].is_bundled:
        return [request(size, count, grade, technique, theme) for theme in themes]
    for theme in themes[:-1]:
        with suppress(PuzzleError):
            return [request(size, count, grade, technique, theme)]
    return [request(size, count, grade, technique, themes[-1])]


def _made(choices: Sequence[Request], seed: int, deadline: Deadline, progress: Progress) -> NewPuzzle:
    random = Random(str(seed))  # As a number, a seed and its negative would be the same.
    wanted = random.choice(choices)
    casting = setting_of(wanted.theme, wanted.size, wanted.count, random)
    while True:
        deadline.check()
        if trace := _attempt(wanted, casting, Sketch(casting.blank, random, deadline, progress), seed, deadline):
            return NewPuzzle(readable_text(trace, deadline), trace.puzzle.story, trace, seed)


def _attempt(wanted: Request, casting: Casting, sketch: Sketch, seed: int, deadline: Deadline) -> Trace | None:
    """The explanation of a new puzzle, if this sketch turns out as it was asked for."""
    grade, technique = wanted.grade, wanted.technique
    techniques, forms = up_to(grade), mix(grade, wanted.size, wanted.count, wanted.theme.has_lies)
    if technique and technique.grade is grade and technique is not WHAT_IF:
        if not sketch.fill_around(technique, forms):
            return None
    else:
        sketch.fill(techniques, {**forms, **(recipe(technique).forms if technique else {})})
    sketch.trim(techniques)
    easier = up_to(list(Grade)[grade.level - 1]) if grade.level else ()
    lacks_lies = wanted.theme.has_lies and all(statement.form not in LIES for statement in sketch.statements)
    if lacks_lies or not sketch.is_varied or (easier and sketch.grader.solves(sketch.statements, easier)):
        return None
    trace = Solver(worded(casting, sketch.statements, seed), deadline).trace()
    return trace if _is_as_asked(trace, grade, technique) else None


def _is_as_asked(trace: Trace, grade: Grade, technique: Technique | None) -> bool:
    has_technique = technique is None or any(step.technique == technique.name for step in trace.steps)
    has_nested_guess = any(step.depth > 1 for step in trace.steps)  # Nobody would enjoy that.
    return trace.status is Status.SOLVED and trace.grade is grade and has_technique and not has_nested_guess
