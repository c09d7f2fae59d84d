"""What can be made of a puzzle as it was read: its explanation, its assessment, and files."""

from collections.abc import Callable
from functools import partial

from flask import Blueprint, Response, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from zebra_reason.languages.language import language
from zebra_reason.teaching.assessing.assessment import assess
from zebra_reason.trace.whole import Trace
from zebra_reason.views.assessment import assessment_blocks
from zebra_reason.views.exports.export import FORMATS, pupils_copy
from zebra_reason.views.html.page import page
from zebra_reason.views.puzzle_file import puzzle_file
from zebra_reason.views.summary import Summary
from zebra_reason.views.web.downloads import download
from zebra_reason.views.web.drafts import Draft
from zebra_reason.views.web.jobs import patiently
from zebra_reason.views.web.site import frame, framed, site

pages = Blueprint("explaining", __name__, url_prefix="/puzzle/<id>")

_FILES: dict[str, tuple[str, Callable[[Trace], str]]] = {
    "game": ("-game.html", partial(pupils_copy, "game")),
    "worksheet": ("-worksheet.html", partial(pupils_copy, "worksheet")),
    "puzzle": ("-puzzle.txt", lambda trace: puzzle_file(trace.puzzle)),
    **{suffix[1:]: (suffix, write) for suffix, write in FORMATS.items()},
}


@pages.get("/explanation")
@patiently
def explanation(id: str) -> str:
    return page(Draft.at(id).trace(), frame())


@pages.get("/assessment")
@patiently
def assessment(id: str) -> str:
    found = assess(Draft.at(id).corrected().reading.puzzle, time_limit=site().time_limit)
    code = found.puzzle.language
    blocks = assessment_blocks(found, language(code).say("app.assessment.forward"))
    offers = {x.text: (str(x.logic), "") for x in found.add}
    offers |= {x.change.text: (str(x.change.logic), x.clue) for x in found.remedies if x.change}
    return framed("assessment", id=id, blocks=blocks, offers=offers, own=code)


@pages.post("/assessment")
def take_suggestion(id: str) -> ResponseReturnValue:
    draft = Draft.at(id).with_clue(request.form["words"], request.form["meaning"], request.form.get("instead_of", ""))
    return redirect(url_for(".assessment", id=draft.keep()), 303)


@pages.get("/files")
@patiently
def files(id: str) -> str:
    trace = Draft.at(id).trace()
    kinds = [kind for kind in _FILES if kind != "game" or trace.status.is_settled]
    return framed("files", id=id, trace=trace, kinds=kinds)


@pages.get("/files/<kind>")
def file(id: str, kind: str) -> Response:
    ending, write = _FILES.get(kind) or abort(404)
    trace = Draft.at(id).trace()
    return download(write(trace), Summary(trace).title, ending)


@pages.get("/worksheet")
@patiently
def worksheet(id: str) -> str:
    return pupils_copy("worksheet", Draft.at(id).trace(), back=url_for(".files", id=id))
