"""The first page: paste a puzzle, open a file, or pick a bundled one."""

from functools import cache
from typing import IO

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.reading.decoding import decoded, document
from zebra_reason.reading.sources import bundled_names, bundled_puzzles, bundled_text
from zebra_reason.views.web.drafts import Draft
from zebra_reason.views.web.site import framed

pages = Blueprint("opening", __name__)
bundled = cache(bundled_puzzles)


@pages.get("/")
def home(error: str = "", taken: str = "") -> str:
    return framed("home", puzzles=bundled(), recent=Draft.recent(), error=error, taken=taken)


@pages.post("/")
def open_puzzle() -> ResponseReturnValue:
    try:
        if (text := uploaded("file")) and _is_a_document(request.files["file"].stream):
            return home(taken=text)  # Only its reader can tell which part is the puzzle.
        draft = Draft.of_file(text) if text else Draft.of(request.form.get("text", ""))
    except PuzzleError as error:
        return home(error.brief), 422
    return to_reading(draft)


@pages.get("/bundled/<name>")
def open_bundled(name: str) -> ResponseReturnValue:
    return to_reading(Draft.of(bundled_text(name))) if name in bundled_names() else abort(404)


def uploaded(field: str) -> str:
    """The text of the file that came with a form, if one did. Its name is only ever shown."""
    if not (file := request.files.get(field)):
        return ""
    name = excerpt(file.filename or "")
    if not (text := decoded(file.read(), name)).strip():
        raise PuzzleError(f"{name} is empty.", "Choose another file.")
    return text


def _is_a_document(file: IO[bytes]) -> bool:
    file.seek(0)
    return document(file.read()) is not None


def to_reading(draft: Draft, anchor: str | None = None) -> ResponseReturnValue:
    return redirect(url_for("reading.show", id=draft.keep(), _anchor=anchor), 303)
