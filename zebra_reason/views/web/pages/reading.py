"""Seeing how a puzzle was read, and correcting that. Each change makes a new draft, so Back undoes it."""

from contextlib import suppress
from dataclasses import replace
from zlib import crc32

from flask import Blueprint, abort, request
from flask.typing import ResponseReturnValue

from zebra_reason.constraints.network import Network
from zebra_reason.constraints.verdict import clash
from zebra_reason.puzzle.errors import OutOfTime, PuzzleError
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.logic import Operation
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.reading.assisted.client import ask
from zebra_reason.reading.assisted.request import prompt
from zebra_reason.reading.correcting import list_lines
from zebra_reason.reading.layout.declarations import is_bookkeeping
from zebra_reason.reading.model import Reading
from zebra_reason.reading.reader import SeveralPuzzles, puzzle_number
from zebra_reason.teaching.assessing.counting import MOST_COUNTED, some_solutions
from zebra_reason.views.summary import caveats
from zebra_reason.views.web.drafts import Draft
from zebra_reason.views.web.editor import Editor
from zebra_reason.views.web.jobs import patiently
from zebra_reason.views.web.marked import Marker
from zebra_reason.views.web.pages.opening import to_reading
from zebra_reason.views.web.site import chosen_language, framed, site
from zebra_reason.wording.voice import Voice

pages = Blueprint("reading", __name__, url_prefix="/puzzle/<id>")

_TO_COUNT = 2.0


@pages.get("/reading")
@patiently
def show(id: str) -> ResponseReturnValue:
    return _page(id, Draft.at(id))


@pages.get("/model")
@patiently
def ask_model(id: str) -> ResponseReturnValue:
    draft, model = Draft.at(id), site().model or abort(404)
    try:
        reply = ask(draft.text, model, language=chosen_language(), wait=site().wait)
    except PuzzleError as error:
        return _page(id, draft, model_error=error.brief)
    return to_reading(draft.with_reply(reply.text, reply.model))


@pages.post("/reply")
def take_reply(id: str) -> ResponseReturnValue:
    """Without a reply, the built-in reader takes over again."""
    return to_reading(Draft.at(id).with_reply(request.form.get("reply", "").strip() or None))


@pages.post("/text")
def edit_text(id: str) -> ResponseReturnValue:
    return to_reading(Draft.at(id).with_text(request.form["text"]))


@pages.post("/part")
def choose_part(id: str) -> ResponseReturnValue:
    draft = Draft.at(id)
    return to_reading(draft.with_text(puzzle_number(draft.text, _number("part")).lstrip("\n")))


@pages.post("/lists")
def edit_lists(id: str) -> ResponseReturnValue:
    """Lists that are sent back unchanged are only approved. With none, the text's own count again."""
    draft, lists = Draft.at(id), request.form["lists"].strip()
    is_unchanged = lists and lists.split() == request.form.get("shown", "").split()
    return to_reading(draft.approved() if is_unchanged else draft.with_lists(lists))


@pages.post("/frame")
def flip_frame(id: str) -> ResponseReturnValue:
    return to_reading(Draft.at(id).with_flip(request.form["category"]))


@pages.post("/meaning")
def choose_meaning(id: str) -> ResponseReturnValue:
    draft, number = Draft.at(id), _number("sentence")
    if number >= len(draft.corrected().reading.sentences):
        abort(404)
    draft = draft.with_meaning(number, request.form["meaning"])
    if (lists := request.form.get("lists")) and draft.reply is None:
        # The first is new. The user's own stay as they were typed, with all that they declare.
        draft = replace(draft, lists=f"{lists.splitlines()[0]}\n{draft.lists}" if draft.lists else lists)
    return to_reading(draft, f"sentence-{number}")


@pages.post("/forget")
def forget_lost(id: str) -> ResponseReturnValue:
    return to_reading(Draft.at(id).without_lost())


def _number(field: str) -> int:
    number = request.form.get(field, -1, int)
    return number if number >= 0 else abort(400)


def _page(id: str, draft: Draft, model_error: str = "") -> ResponseReturnValue:
    try:
        chat_request = prompt(draft.text, language=chosen_language())
    except PuzzleError as error:
        chat_request, model_error = "", error.brief
    values = {"id": id, "draft": draft, "site": site(), "chat_request": chat_request, "model_error": model_error}
    values["scope"] = crc32(draft.text.encode(errors="replace"))
    try:
        reading, mended, doubted, lost = draft.corrected()
    except PuzzleError as error:
        titles = error.titles if isinstance(error, SeveralPuzzles) else []
        return framed("unread", error=error.brief, titles=titles, **values)
    marker, number = Marker(reading, draft.text, Deadline(site().time_limit)), request.args.get("edit", -1, int)
    pieces = {n: [*marker.pieces(x.wording)] for n, x in enumerate(reading.sentences) if not is_bookkeeping(x.wording)}
    named = [piece.item for piece in pieces[number] if piece.item] if number in pieces else None
    puzzle, code = reading.puzzle, reading.language
    solutions, clashing = _verdict(puzzle)
    return framed(
        "reading",
        reading=reading,
        marked_pieces=pieces,
        mended=mended,
        lost=lost,
        doubted=doubted,
        general_caveats=caveats(replace(puzzle, doubts=tuple(x for x in puzzle.doubts if not x.clue)), code),
        editor=None if named is None else Editor(reading, draft.text, number, named, request.args),
        voice=Voice(puzzle, code),
        option_meanings=_option_meanings(reading),
        lists=draft.lists_in_use or "\n".join(list_lines(reading.categories)),
        solutions=solutions,
        clashing=clashing,
        most=MOST_COUNTED,
        **values,
    )


def _verdict(puzzle: Puzzle) -> tuple[int | None, list[str]]:
    """How many solutions there are and, if none, which clues clash: as much as is found at once."""
    count, clashing = None, []
    with suppress(OutOfTime):
        network = Network(puzzle, Deadline(_TO_COUNT))
        count = len(some_solutions(network, network.constraints))
        clashing = [] if count else [*puzzle.where(clash(network, [clue.id for clue in puzzle.cited]))]
    return count, clashing


def _option_meanings(reading: Reading) -> dict[int, str]:
    """By the number of its sentence, what an option states, or what its question supposes."""
    voice, found = Voice(reading.puzzle, reading.language), {}
    for number, sentence in enumerate(reading.sentences):
        if choice := sentence.choice:
            own = [option.meaning for option in choice.options if sentence.wording.endswith(option.text)]
            if isinstance(logic := own[0] if own else choice.given, Operation):
                found[number] = voice.sentence(logic)
    return found
