"""New puzzles from a form, and the worksheets and games that are made of them."""

import secrets
from dataclasses import dataclass, fields
from functools import lru_cache
from typing import Any

from flask import Blueprint, Response, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from zebra_reason.languages.language import language
from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.teaching.generating.generator import SEEDS, NewPuzzle, generate_set, text_of_set
from zebra_reason.teaching.generating.request import (
    COUNTS,
    MOST_PUZZLES,
    SIZES,
    USUAL_COUNT,
    USUAL_GRADE,
    USUAL_SIZE,
    climb,
    family_for,
)
from zebra_reason.teaching.generating.sorts import FAMILIES
from zebra_reason.teaching.generating.theme_file import is_theme_file
from zebra_reason.teaching.lessons import technique_grades
from zebra_reason.trace.model import Grade
from zebra_reason.views.exports.export import COPIES
from zebra_reason.views.summary import grade_name
from zebra_reason.views.web.downloads import download
from zebra_reason.views.web.jobs import patiently, report
from zebra_reason.views.web.pages.opening import uploaded
from zebra_reason.views.web.site import chosen_language, framed, page_language, site
from zebra_reason.wording.voice import technique_title

pages = Blueprint("making", __name__)


@dataclass(frozen=True)
class MakeForm:
    """The form's fields, as they were typed. One that is empty leaves the choice to the generator."""

    houses: str = ""
    categories: str = ""
    grade: str = ""
    up_to: str = ""
    count: str = ""
    technique: str = ""
    theme: str = ""
    own: str = ""
    seed: str = ""
    language: str = ""
    drawn: int = 0
    """The seed where none was typed. It is kept, so that a reload makes the same puzzles."""

    @staticmethod
    def at(id: str) -> "MakeForm":
        return MakeForm(**site().shelf.get("order", id) or abort(404))

    @property
    def grades(self) -> str | None:
        return f"{self.grade or USUAL_GRADE}-{self.up_to}" if self.up_to else self.grade or None


@pages.get("/make")
def form() -> str:
    return _page(MakeForm())


@pages.post("/make")
def order() -> ResponseReturnValue:
    typed: dict[str, Any] = {x.name: request.form.get(x.name, "").strip() for x in fields(MakeForm) if x.type is str}
    try:
        typed["own"] = uploaded("file") or typed["own"]
    except PuzzleError as error:
        return _page(MakeForm(**typed), error=error.brief), 422
    typed["language"] = _language_for(typed["own"])
    typed["drawn"] = 0 if typed["seed"] else secrets.randbelow(SEEDS)
    return redirect(url_for(".made", id=site().shelf.put("order", typed)), 303)


@pages.get("/set/<id>")
@patiently
def made(id: str) -> str:
    wanted = MakeForm.at(id)
    try:
        return _page(wanted, id=id, made=_made(wanted, site().time_limit))
    except PuzzleError as error:
        return _page(wanted, error=error.brief)


@pages.get("/set/<id>/print")
@patiently
def worksheets(id: str) -> str:
    return _copy(id, "worksheet", back=url_for(".made", id=id))


@pages.get("/set/<id>/files/<kind>")
def file(id: str, kind: str) -> Response:
    title = language(page_language()).say("exports.sheet.title")
    if kind == "txt":
        return download(text_of_set(_made(MakeForm.at(id), site().time_limit)), title, ".txt")
    return download(_copy(id, kind), title, f"-{kind}.html") if kind in COPIES else abort(404)


def _language_for(own: str) -> str:
    """Nothing leaves it to the theme. Bare lists often pass for English, so a German page makes them German."""
    is_left = own and (is_theme_file(own) or page_language() == "en")
    return chosen_language() or ("" if is_left else page_language())


def _copy(id: str, kind: str, **options: str) -> str:
    traces = [new.trace for new in _made(MakeForm.at(id), site().time_limit)]
    return COPIES[kind](traces, show_grade="show_grade" in request.args, **options)


@lru_cache(8)
def _made(order: MakeForm, time_limit: float) -> list[NewPuzzle]:
    """The time limit is for the whole set."""
    deadline, count = Deadline(time_limit), len(climb(order.grades, _whole(order.count)))

    def progress(done: float) -> None:
        deadline.check()
        report(done / count)

    # The form always sends a number of categories, and a puzzle about sorts of people has just the one.
    is_of_sorts = family_for(None if order.own else order.theme or None, order.technique or None, bool(order.own))
    return generate_set(
        count, _whole(order.houses), None if is_of_sorts else _whole(order.categories), order.grades,
        seed=_whole(order.seed) if order.seed else order.drawn,
        technique=order.technique or None, theme=None if order.own else order.theme or None, own=order.own or None,
        language=order.language or None, time_limit=time_limit, progress=progress,
    )  # fmt: skip


def _whole(typed: str) -> int | None:
    try:
        return int(typed) if typed else None
    except ValueError:
        raise PuzzleError(f"{excerpt(typed)} is not a whole number.") from None


def _page(order: MakeForm, *, id: str = "", made: list[NewPuzzle] | None = None, error: str = "") -> str:
    code = page_language()
    choices = {
        "houses": {str(size): size for size in SIZES},
        "categories": {str(count): count for count in COUNTS},
        "grade": {grade.value: grade_name(grade, code) for grade in Grade},
        "technique": {name: technique_title(name, code) for name in technique_grades()},
        "theme": {name: theme["title"] for name, theme in language(code).themes.items()}
        | {name: language(code).say(f"sorts.{name}.title") for name in FAMILIES},
    }
    usual = {"houses": USUAL_SIZE, "categories": USUAL_COUNT, "grade": USUAL_GRADE}
    return framed("make", order=order, id=id, made=made, error=error, choices=choices, usual=usual, most=MOST_PUZZLES)
