"""A game in the app. It has the terminal's hints and checks, and shares the terminal's saved game."""

import json
from contextlib import suppress
from hashlib import sha256
from threading import Lock
from typing import Any

from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue

from zebra_reason.puzzle.errors import PuzzleError, TooLarge
from zebra_reason.puzzle.limits import check_limit
from zebra_reason.teaching.coach import Coach
from zebra_reason.teaching.course import note_game
from zebra_reason.teaching.game import Erase, Game, Move, Strike, check_playable, hint_taken
from zebra_reason.teaching.judging.model import LineVerdict
from zebra_reason.teaching.saving import default_path, kept_from_others, resumed, save_game, saved_game
from zebra_reason.trace.whole import Trace
from zebra_reason.views.html.advice import check_data, hint_data
from zebra_reason.views.html.copies import Copy
from zebra_reason.views.html.games import GameView, quiz_page, reading_data
from zebra_reason.views.html.keys import Keys
from zebra_reason.views.html.rendering import render
from zebra_reason.views.printable import printable
from zebra_reason.views.summary import Summary
from zebra_reason.views.web.drafts import Draft
from zebra_reason.views.web.jobs import patiently
from zebra_reason.views.web.site import frame, framed, site

pages = Blueprint("playing", __name__, url_prefix="/puzzle/<id>/game")

MOST_MOVES = 20_000
_saving = Lock()
"""The app's own saves take turns. Only a game in a terminal is in their way."""


class _GameInTheApp(GameView):
    legend = (*GameView.legend, "lucky")

    def __init__(self, id: str, trace: Trace) -> None:
        super().__init__(Copy(trace, Summary(trace).title), lambda name: url_for("learning.teach", name=name))
        self.explanation = url_for("explaining.explanation", id=id)
        self.data |= {"address": request.path, "saved": _as_sent(Game(trace), self.keys)}
        with suppress(PuzzleError):  # The first move will say why it cannot be saved.
            self.data["saved"] = _as_sent(resumed(trace, path := default_path(trace)), self.keys)
            if earlier := saved_game(path):  # The browser may have unsent moves that count in that reading.
                self.data["earlier"] = {earlier.fingerprint: reading_data(earlier.goal)}


@pages.get("")
@patiently
def play(id: str) -> str:
    trace = Draft.at(id).trace()
    if not trace.status.is_settled:
        return framed("unplayable", id=id, trace=trace)
    if trace.workings:
        return quiz_page(Copy(trace, Summary(trace).title), frame=frame())
    return render("games.html", trace.language, games=[_GameInTheApp(id, trace)], show_grade=False, frame=frame())


@pages.get("/saved")
def saved(id: str) -> dict[str, Any]:
    trace, keys = _playable(id)
    return _as_sent(resumed(trace, default_path(trace)), keys)


@pages.post("/save")
def save(id: str) -> ResponseReturnValue:
    """A page names the revision that it went on from. If another is saved by now, it gets that one instead."""
    game, keys = _sent(id)
    with _saving, kept_from_others(path := default_path(game.goal)):
        present = _as_sent(resumed(game.goal, path), keys)
        if request.get_json().get("revision", _as_sent(Game(game.goal), keys)["revision"]) != present["revision"]:
            return present | {"error": "The game has gone on in another window. Reload this page."}, 409
        save_game(game, path)
        note_game(game)
    return _as_sent(game, keys)


@pages.post("/hint")
@patiently
def hint(id: str) -> list[dict[str, Any]]:
    game, keys = _sent(id)
    return [hint_data(each, keys) for each in Coach(game, site().time_limit).strengths()]


@pages.post("/check")
@patiently
def check(id: str) -> dict[str, list[str]]:
    game, keys = _sent(id)
    return check_data(Coach(game, site().time_limit).check(), keys)


@pages.post("/reason")
@patiently
def reason(id: str) -> dict[str, Any]:
    """Without `clues`, the page only wants the question."""
    (game, keys), data = _sent(id), request.get_json()
    try:
        tick, premises = keys.mark(data["tick"]), [*map(keys.mark, data.get("premises", ())[:MOST_MOVES])]
        clues = [keys.puzzle.clues[number].id for number in data.get("clues", ())]
    except (LookupError, TypeError):
        raise PuzzleError("The page sent something that is no reason.", "Reload it.") from None
    if "clues" not in data:
        return {"question": printable(keys.words.say("work.picked.ask", mark=keys.voice.mark(tick)))}
    found = Coach(game, site().time_limit).weigh(tick, clues, premises)
    shown = [*map(keys.key, found.counterexample)]
    return {"held": found.verdict is LineVerdict.SOUND, "text": printable(found.reason), "shown": shown}


def _playable(id: str) -> tuple[Trace, Keys]:
    check_playable(trace := Draft.at(id).trace())
    return trace, Keys(trace.puzzle, trace.language)


def _as_sent(game: Game, keys: Keys) -> dict[str, Any]:
    """Its revision is a hash of what was played, so it changes whoever writes the file."""
    played: dict[str, Any] = {
        x: [_for_the_page(move, keys, game) for move in getattr(game, x)] for x in ("moves", "undone")
    }
    played["hints"] = [hint._asdict() for hint in game.hints]
    return played | {"revision": sha256(json.dumps(played).encode()).hexdigest()[:16]}


def _sent(id: str) -> tuple[Game, Keys]:
    trace, keys = _playable(id)
    try:
        data = request.get_json()
        check_limit(len(data["moves"]) + len(data.get("undone", ())), MOST_MOVES, "moves")
        moves, undone = ([_from_the_page(move, keys) for move in data.get(name, ())] for name in ("moves", "undone"))
        asked = (move for name in ("moves", "undone") for move in data.get(name, ()) if "held" in move)
        reasons = {keys.mark(move["mark"]).key: bool(move["held"]) for move in asked}
        return Game(trace, moves, undone, [hint_taken(**hint) for hint in data.get("hints", ())], reasons), keys
    except TooLarge as error:
        raise TooLarge(error.cause, "Start again.") from None
    except (ValueError, LookupError, TypeError, RecursionError):
        raise PuzzleError("The page sent something that is not a game of this puzzle.", "Start again.") from None


def _from_the_page(move: object, keys: Keys) -> Move:
    match move:
        case {"mark": str(key)}:
            return keys.mark(key)
        case {"erase": str(key)}:
            return Erase(keys.mark(key))
        case {"strike": int(number)}:
            return Strike(keys.puzzle.clues[number].id)
    raise ValueError(move)


def _for_the_page(move: Move, keys: Keys, game: Game) -> dict[str, str | int]:
    if isinstance(move, Strike):
        return {"strike": keys.clue_numbers.get(move.clue, -1)}
    if isinstance(move, Erase):
        return {"erase": keys.key(move.mark)}
    held = game.reasons.get(move.key)
    return {"mark": keys.key(move)} if held is None else {"mark": keys.key(move), "held": held}
