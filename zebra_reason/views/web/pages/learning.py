"""The lessons, with exercises to mark on the board."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from flask import Blueprint, abort, request

from zebra_reason.teaching.hints import technique_summary
from zebra_reason.teaching.lessons import Exercise, lesson, move_name, technique_grades
from zebra_reason.views.html.keys import Keys
from zebra_reason.views.html.lesson import PRINTED_EXERCISES, lesson_sheet
from zebra_reason.views.summary import grade_name
from zebra_reason.views.web.jobs import patiently
from zebra_reason.views.web.site import framed, page_language
from zebra_reason.wording.voice import technique_title

pages = Blueprint("learning", __name__, url_prefix="/lessons")

_MOST_MARKS = 30
_lesson = lru_cache(64)(lesson)


@pages.get("")
def overview() -> str:
    code, by_grade = page_language(), dict[str, list[tuple[str, ...]]]()
    for name, grade in technique_grades().items():
        entry = name, technique_title(name, code), technique_summary(name, code), move_name(name, code)
        by_grade.setdefault(grade_name(grade, code), []).append(entry)
    return framed("lessons", by_grade=by_grade)


@pages.get("/<name>")
@patiently
def teach(name: str) -> str:
    """`marks` is the learner's answer, and `show` asks for the right one."""
    names, code, seed = list(technique_grades()), page_language(), request.args.get("seed", 0, int)
    found = _lesson(name, seed=seed, language=code) if name in names else abort(404)
    keys = Keys(found.practice.puzzle, code)
    answer = request.args.get("marks", "").split()[:_MOST_MARKS]
    is_right, reply = found.practice.judge(", ".join(str(keys.mark(key)) for key in answer)) if answer else (False, "")
    is_shown = is_right or "show" in request.args
    return framed(
        "lesson", lesson=found, seed=seed, is_right=is_right, reply=reply, is_shown=is_shown,
        grade=grade_name(found.grade, code), following=next(iter(names[names.index(name) + 1 :]), None),
        example=_position(found.example, code, is_worked=True),
        practice=_position(found.practice, code, is_worked=is_shown, answer=answer),
    )  # fmt: skip


@pages.get("/<name>/sheet")
@patiently
def sheet(name: str) -> str:
    seed = request.args.get("seed", 0, int)
    return lesson_sheet(_lesson(name, seed=seed, language=page_language(), exercises=PRINTED_EXERCISES))


def _position(exercise: Exercise, code: str, is_worked: bool, answer: Sequence[str] = ()) -> dict[str, Any]:
    keys = Keys(exercise.puzzle, code)
    made = [*map(keys.key, exercise.steps[-1].marks)] if is_worked else answer
    data = {"given": [*map(keys.key, exercise.marks)], "made": made, "isOpen": not is_worked}
    return {"exercise": exercise, "keys": keys, "data": data}
