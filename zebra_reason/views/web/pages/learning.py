"""The lessons, with exercises to mark on the board."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Any

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from zebra_reason.puzzle.marks import Mark
from zebra_reason.reading.sources import bundled_text
from zebra_reason.teaching.course import EXERCISES, PUZZLES, Course, note_lesson, stop_summary, stop_title, stops
from zebra_reason.teaching.lessons import Exercise, lesson, technique_grades
from zebra_reason.views.html.keys import Keys
from zebra_reason.views.html.lesson import PRINTED_EXERCISES, lesson_sheet
from zebra_reason.views.summary import grade_name
from zebra_reason.views.web.drafts import Draft
from zebra_reason.views.web.jobs import patiently
from zebra_reason.views.web.site import framed, page_language

pages = Blueprint("learning", __name__, url_prefix="/lessons")

_MOST_MARKS = 30
_lesson = lru_cache(64)(lesson)


@pages.get("")
def overview() -> str:
    code, by_grade = page_language(), dict[str, list[str]]()
    for grade, name in stops():
        by_grade.setdefault(grade_name(grade, code), []).append(name)
    return framed("lessons", by_grade=by_grade, count=len([*stops()]), progress=Course.load(), **_naming(code))


@pages.get("/<name>")
@patiently
def teach(name: str) -> str:
    """`marks` answer the exercise with the number `at`, and `show` gives up on it. `helped` lists those with help."""
    code, seed, at = page_language(), request.args.get("seed", 0, int), request.args.get("at", 0, int) % EXERCISES
    found = _lesson(name, seed=seed, language=code, exercises=EXERCISES) if name in technique_grades() else abort(404)
    exercise, keys = found.drill[at], Keys(found.drill[at].puzzle, code)
    answer = [*map(keys.mark, request.args.get("marks", "").split()[:_MOST_MARKS])] * ("show" not in request.args)
    is_right, reply = exercise.judge(", ".join(map(str, answer))) if answer else (False, "")
    is_shown = is_right or "show" in request.args
    helped = {*request.args.get("helped", ""), *[str(at)] * (not is_right and bool(answer or is_shown))}
    helped &= {*map(str, range(EXERCISES))}
    progress = note_lesson(name, bool(helped)) if is_shown and at + 1 == EXERCISES else None
    return framed(
        "lesson", lesson=found, seed=seed, at=at, helped="".join(sorted(helped)), progress=progress,
        is_right=is_right, reply=reply, is_shown=is_shown, grade=grade_name(found.grade, code),
        example=_position(found.example, code, is_worked=True),
        practice=_position(exercise, code, is_worked=is_shown, answer=answer), **_naming(code),
    )  # fmt: skip


def _naming(code: str) -> dict[str, Callable[[str], str]]:
    def address(name: str) -> str:
        if name in PUZZLES.values():
            return url_for("learning.puzzle", name=name)
        return url_for("learning.teach", name=name, seed=progress.lessons if name in progress.again else None)

    progress = Course.load()
    return {"address": address, "title": partial(stop_title, code=code), "summary": partial(stop_summary, code=code)}


@pages.get("/<name>/game")
def puzzle(name: str) -> ResponseReturnValue:
    draft = Draft.of(bundled_text(name)) if name in PUZZLES.values() else abort(404)
    return redirect(url_for("playing.play", id=draft.keep()), 303)


@pages.get("/<name>/sheet")
@patiently
def sheet(name: str) -> str:
    seed = request.args.get("seed", 0, int)
    printed = _lesson(name, seed=seed, language=page_language(), exercises=PRINTED_EXERCISES)
    return lesson_sheet(printed, back=request.path.removesuffix("/sheet"))


def _position(exercise: Exercise, code: str, is_worked: bool, answer: Sequence[Mark] = ()) -> dict[str, Any]:
    """It opens on a board that has a square for the answer, and for each mark that the learner has made."""
    keys, wanted, rows = Keys(exercise.puzzle, code), exercise.steps[-1].marks, exercise.puzzle.rows.name
    has_squares = all(rows in (x.a.category, x.b.category) or x.statement is not None for x in (*wanted, *answer))
    data = {
        "given": [*map(keys.key, exercise.marks)],
        "made": [*map(keys.key, wanted if is_worked else answer)],
        "wrong": [*map(keys.key, () if is_worked else exercise.wrong_among(answer))],
        "isOpen": not is_worked,
        "view": request.args.get("view", keys.first_board) if has_squares else "staircase",
    }
    return {"exercise": exercise, "keys": keys, "data": data}
