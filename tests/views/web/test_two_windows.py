"""One game in several windows of the running app, in Chromium."""

import json
import shutil

import pytest

from tests.rereadings import BOATS, RELEASED, STORED
from zebra_reason.teaching.saving import saved_game


@pytest.fixture
def games(state):
    """The folder of the saved games, empty."""
    for path in (folder := state / "zebra-reason").glob("*.json"):
        path.unlink()
    return folder


@pytest.fixture
def window(browser, address, games):
    """Opens the game in a browser of its own, whose storage may hold something, or in a tab `beside` another."""
    contexts, troubles = [], []

    def window(text=BOATS, stored=None, beside=None):
        contexts.append(context := beside.context if beside else browser.new_context())
        tab = context.new_page()
        tab.on("pageerror", lambda error: troubles.append(error))
        tab.goto(address)
        tab.evaluate("stored => Object.assign(localStorage, stored)", stored or {})
        tab.goto(tab.request.post(address, form={"text": text}).url.replace("/reading", "/game"))
        tab.wait_for_selector("#game")
        return tab

    yield window
    for context in contexts:
        context.close()
    assert not troubles


def cell(pair):
    return f'.staircase td[data-pair="{pair}"]'


def saved(tab, has):
    """The server's game, once it `has` what is waited for."""
    for _ in range(100):
        if has(game := tab.request.get(f"{tab.url}/saved").json()):
            return game
        tab.wait_for_timeout(50)
    raise AssertionError(game)


def marks(tab, count):
    return [move["mark"] for move in saved(tab, lambda game: len(game["moves"]) == count)["moves"]]


def test_a_hint_in_a_window_that_was_left_open_goes_on_from_the_other_ones_move(window):
    first, second = window(), window()
    second.click(cell("4-8"), button="right")
    assert marks(second, 1) == ["4-8+"]
    first.click("#hint")
    assert saved(first, lambda game: game["hints"])["moves"] == [{"mark": "4-8+"}]
    assert first.is_visible(f"{cell('4-8')}.tick") and "clue 3" not in first.inner_text("#advice")


def test_a_move_in_a_stale_window_is_added(window):
    first, second = window(), window()
    second.click(cell("1-5"))
    marks(second, 1)
    first.click(cell("2-3"))
    assert marks(first, 2) == ["1-5x", "2-3x"] and "another window" in first.inner_text("#advice")


def test_unsent_moves_take_nothing_from_a_newer_game(window):
    first, second = window(), window()
    first.route("**/save*", lambda route: route.abort())
    first.click(cell("0-5"), button="right")
    first.click(cell("2-3"))
    first.wait_for_selector("#trouble:text('not being saved')")
    second.click(cell("1-5"), button="right")
    marks(second, 1)
    first.unroute("**/save*")
    first.reload()
    assert marks(first, 2) == ["1-5+", "2-3x"]


def test_a_game_that_was_started_again_elsewhere_stays_so(window):
    first = window()
    first.click(cell("1-5"))
    marks(first, 1)
    second = window()
    second.click("#restart")
    second.click("text=Yes, start again")
    marks(second, 0)
    first.reload()
    first.click(cell("2-3"))
    assert marks(first, 1) == ["2-3x"]


def test_quick_moves_and_undos_in_two_tabs_are_all_saved(window):
    first = window()
    second = window(beside=first)
    first.evaluate(
        "cells => { cells.forEach((x) => document.querySelector(x).click()); undo.click(); }",
        [*map(cell, ["0-3", "0-4", "0-6"])],
    )
    second.wait_for_selector(f"{cell('0-4')}.cross")
    assert marks(second, 2) == ["0-3x", "0-4x"]
    second.click("#redo")
    assert marks(first, 3) == ["0-3x", "0-4x", "0-6x"]


def test_a_tab_that_stores_its_game_late_takes_no_move_from_the_other(window):
    first = window()
    second = window(beside=first)
    first.click(cell("0-3"))
    marks(first, 1)
    second.wait_for_selector(f"{cell('0-3')}.cross")
    stored = first.evaluate("({ ...localStorage })")
    second.route("**/save", lambda route: route.abort())
    second.click(cell("0-4"))
    first.wait_for_selector(f"{cell('0-4')}.cross")
    first.evaluate("stored => Object.assign(localStorage, stored)", stored)
    for _ in range(100):  # The app's content policy forbids `wait_for_function`.
        if is_back := "0-4x" in str(first.evaluate("({ ...localStorage })")):
            break
        first.wait_for_timeout(50)
    assert is_back and second.is_visible(f"{cell('0-4')}.cross")


@pytest.mark.parametrize(
    "text",
    [BOATS, BOATS.replace("name:", "rower:").replace("Gull, Heron, Tern", "Gull, Heron, Old Tern")],
    ids=["same", "reread"],
)
def test_what_a_release_left_unsent_is_saved(window, games, text):
    path = shutil.copy(RELEASED / "boats-game.json", games / "770b4e77e1e8.json")
    [unsent] = map(json.loads, STORED["unsent"].values())
    assert unsent.items() <= saved(window(text, STORED["unsent"]), lambda game: len(game["moves"]) == 4).items()
    assert len(saved_game(path).moves) == 4


@pytest.mark.parametrize(("kind", "expected"), [("sent", ["0-3+"]), ("unsent", ["0-3+", "1-8+"])])
def test_what_a_release_stored_does_not_replace_a_newer_game(window, kind, expected):
    other = window()
    other.click(cell("0-3"), button="right")
    marks(other, 1)
    tab = window(stored=STORED[kind])
    tab.click("#hint")
    tab.wait_for_selector("#offers button")
    assert [x["mark"] for x in saved(tab, lambda game: game["hints"])["moves"] if "mark" in x] == expected


def test_what_a_release_left_unsent_about_numbered_cats_is_saved(window, games):
    shutil.copy(RELEASED / "stalls-game.json", games / "8b966d61b461.json")
    played = [*({"mark": x} for x in ("0-8+", "5-8x", "5-9x", "1-10+")), {"strike": 4}, {"mark": "3-11+"}]
    stored = {"zebra-reason game 1 8b966d61b461": json.dumps({"moves": played, "undone": [], "hints": []})}
    game = saved(window((RELEASED / "stalls.txt").read_text(encoding="utf-8"), stored), lambda x: x["moves"][4:])
    assert [x["mark"] for x in game["moves"] if "mark" in x] == ["0-8+", "5-8x", "1-9+", "3-10+"]
