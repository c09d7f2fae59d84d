"""Marking written reasoning: one pupil's, typed in, or a whole class's files."""

from pathlib import PurePath

from flask import Blueprint, Response, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import FileStorage

from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.puzzle.limits import check_limit
from zebra_reason.reading.decoding import decoded
from zebra_reason.reading.work.translation import work_prompt
from zebra_reason.teaching.judging.classwork import MAX_PUPILS, Classwork, judge_class
from zebra_reason.teaching.judging.judge import judge
from zebra_reason.views.judgement import LOOKS, class_csv, class_table, commonest_slip, tally
from zebra_reason.views.web.downloads import download
from zebra_reason.views.web.drafts import Draft
from zebra_reason.views.web.jobs import patiently
from zebra_reason.views.web.shelf import MOST_KEPT
from zebra_reason.views.web.site import framed, site

pages = Blueprint("marking", __name__, url_prefix="/puzzle/<id>/work")


@pages.post("")
def hand_in(id: str) -> ResponseReturnValue:
    files = [file for file in request.files.getlist("files") if file.filename]
    check_limit(len(files), MAX_PUPILS, "pupils")
    stems = [PurePath(file.filename or "").stem for file in files]
    names = [stem if stems.count(stem) == 1 else f"{stem} ({at})" for at, stem in enumerate(stems, 1)]
    work = {name: request.form.get(name, "") for name in ("text", "reply")}
    if request.form.get("translated", work["text"]).splitlines() != work["text"].splitlines():
        work["reply"] = ""  # It goes by the numbers of the lines as they were.
    handed_in = work | {"puzzle": id, "files": dict(zip(names, map(_content, files), strict=True))}
    kept = site().shelf.put("work", handed_in, label=id)
    return redirect(url_for(".show", id=id, work=kept), 303)


@pages.get("")
@patiently
def show(id: str) -> str:
    puzzle = Draft.at(id).corrected().reading.puzzle
    work = site().shelf.get("work", kept := _kept(id)) or {"text": "", "reply": "", "files": {}}
    values: dict[str, object] = {"pupils": None, "error": "", "chat_request": ""}
    try:
        if work["files"]:
            values["pupils"] = _class(id)
        elif work["text"]:
            values["chat_request"] = work_prompt(puzzle, work["text"])
            found = judge(puzzle, work["text"], reply=work["reply"].strip() or None, time_limit=site().time_limit)
            values["pupils"] = Classwork({"": found}, found.language)
    except PuzzleError as error:
        values["error"] = error.brief
    helpers = {"looks": LOOKS, "tally": tally, "class_table": class_table, "commonest_slip": commonest_slip}
    return framed("work", id=id, puzzle=puzzle, work=work, kept=kept, **values, **helpers)


@pages.get("/table")
def table(id: str) -> Response:
    return download(class_csv(_class(id)), Draft.at(id).corrected().reading.title, "-class.csv")


def _kept(id: str) -> str:
    """The work in the address, or else the latest for this puzzle."""
    if named := request.args.get("work"):
        return named
    return next((work for work, puzzle in site().shelf.latest("work", MOST_KEPT) if puzzle == id), "")


def _content(file: FileStorage) -> dict[str, str]:
    try:
        return {"text": decoded(file.read(), excerpt(file.filename or ""))}
    except PuzzleError as error:
        return {"error": error.cause}


def _class(id: str) -> Classwork:
    files = (site().shelf.get("work", _kept(id)) or abort(404))["files"]
    works = {name: file["text"] if "text" in file else PuzzleError(file["error"]) for name, file in files.items()}
    return judge_class(Draft.at(id).corrected().reading.puzzle, works, time_limit=site().time_limit)
