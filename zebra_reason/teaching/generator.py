"""New puzzles, each with one solution, no spare clue, and just the grade that was asked for."""

import secrets
from dataclasses import dataclass
from random import Random

from zebra_reason.engine.deduction import WHAT_IF
from zebra_reason.explaining.solver import Solver
from zebra_reason.languages.language import language as find_language
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.teaching.drafting import Draft, Progress
from zebra_reason.teaching.forms import UNREAD
from zebra_reason.teaching.own import own_categories, readable_text
from zebra_reason.teaching.recipes import mix, recipe
from zebra_reason.teaching.request import Request, request
from zebra_reason.teaching.themes import Setting, teachers_own, themed
from zebra_reason.teaching.wording import puzzle_text, worded
from zebra_reason.techniques.catalogue import up_to
from zebra_reason.trace.model import Grade, Status, Trace

TIME_LIMIT = 300.0
_SEEDS = 1_000_000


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

    `technique` names one that it must need. `own` is text that lists categories, to use instead of a `theme`. The
    same `seed` gives the same puzzle. `progress` is told, again and again, how far the present try has got.
    Raises `PuzzleError` at once if the size cannot have that grade or technique.
    """
    deadline, seed = Deadline(time_limit), secrets.randbelow(_SEEDS) if seed is None else seed
    listed, code = ([], "en") if own is None else own_categories(own, deadline)
    wanted, words = request(houses, categories, grade, technique, theme, listed), find_language(language or code)
    random = Random(str(seed))  # As a number, a seed and its negative would be the same.
    if listed:
        setting = teachers_own(listed[: wanted.count], wanted.size, words, random)
    else:
        setting = themed(random.choice(wanted.themes), wanted.size, wanted.count, words, random)
    while True:
        deadline.check()
        draft = Draft(setting.blank, random, deadline, progress)
        if trace := _attempt(wanted, setting, draft, seed, deadline):
            unread = [clue.id for clue, x in zip(trace.puzzle.clues, draft.statements, strict=True) if x.form in UNREAD]
            story = setting.story
            text = readable_text(trace, story, deadline) if listed else puzzle_text(trace.puzzle, story, unread)
            return NewPuzzle(text, story, trace, seed)


def _attempt(wanted: Request, setting: Setting, draft: Draft, seed: int, deadline: Deadline) -> Trace | None:
    """The explanation of a new puzzle, if this draft turns out as it was asked for."""
    grade, technique = wanted.grade, wanted.technique
    techniques, forms = up_to(grade), mix(grade, wanted.size, wanted.count)
    if technique and technique.grade is grade and technique is not WHAT_IF:
        if not draft.fill_around(technique, forms):
            return None
    else:
        draft.fill(techniques, {**forms, **(recipe(technique).forms if technique else {})})
    draft.trim(techniques)
    easier = up_to(list(Grade)[grade.level - 1]) if grade.level else ()
    if not draft.is_varied or (easier and draft.grader.solves(draft.statements, easier)):
        return None
    trace = Solver(worded(setting, draft.statements, seed), deadline).trace()
    is_as_asked = technique is None or any(step.technique == technique.name for step in trace.steps)
    has_nested_guess = any(step.depth > 1 for step in trace.steps)  # Nobody would enjoy that.
    return (
        trace
        if (trace.status, trace.grade, is_as_asked, has_nested_guess) == (Status.SOLVED, grade, True, False)
        else None
    )
