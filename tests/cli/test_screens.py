from functools import partialmethod

import pytest

from zebra_reason import load, solve
from zebra_reason.cli import play
from zebra_reason.puzzle.marks import Mark
from zebra_reason.teaching import saving
from zebra_reason.teaching.answer_key import AnswerKey
from zebra_reason.teaching.game import Game
from zebra_reason.views.live.play import PlayApp
from zebra_reason.views.live.screen import PuzzleApp

SMALL = ("--houses", 3, "--categories", 2, "--grade", "easy")


@pytest.fixture
def sittings(monkeypatch, tmp_path):
    """In place of the screen, a learner who makes one cross and quits. Gives the game of each sitting."""
    games = []

    def sit(app):
        app.game.make(Mark(*app.cursor, False))
        games.append(app.game)

    monkeypatch.setattr(play, "claim_terminal", lambda: True)
    monkeypatch.setattr(saving, "user_state_path", lambda *_, **__: tmp_path / "state")
    monkeypatch.setattr(PlayApp, "run", sit)
    return games


def test_without_a_terminal_watch_prints_what_solve_does_and_play_says_so(run):
    assert run("watch", "einstein").stdout == run("solve", "einstein").stdout
    result = run("play", "einstein")
    assert result.exit_code == 2
    assert "needs a terminal" in result.stderr


def test_each_puzzle_resumes_its_own_game_unless_told_otherwise(run, sittings):
    assert run("play", "einstein").stdout == "Your game is saved. To go on: zebra-reason play einstein\n"
    for arguments in (["zebra"], ["einstein"], ["einstein", "--new"]):
        run("play", *arguments)
    assert [len(game.moves) for game in sittings] == [1, 1, 2, 1]


def test_with_no_puzzle_it_makes_one_and_later_resumes_it(run, sittings):
    run("play", *SMALL, "--seed", 1)
    run("play")
    run("play", *SMALL, "--seed", 2)
    first, again, other = sittings
    assert (first.goal.puzzle.size, first.goal.grade) == (3, "easy")
    assert (again.fingerprint, len(again.moves)) == (first.fingerprint, 2)
    assert other.fingerprint != first.fingerprint


def test_a_saved_game_holds_its_puzzle(run, sittings, tmp_path):
    run("play", "einstein", "--save", tmp_path / "mine.json")
    run("play", "--save", tmp_path / "mine.json")
    assert (sittings[1].goal.puzzle.clues, len(sittings[1].moves)) == (sittings[0].goal.puzzle.clues, 2)


@pytest.mark.parametrize("named", [False, True])
def test_a_won_game_stays_won_until_a_new_one_is_asked_for(run, sittings, monkeypatch, tmp_path, named):
    monkeypatch.setattr(PlayApp, "run", lambda app: sittings.append(app.game))
    trace = solve(load("einstein"))
    path = tmp_path / "mine.json" if named else saving.default_path(trace)
    saving.save_game(won := Game(trace, AnswerKey(trace).ticks), path)
    arguments = ["--save", path] if named else ["einstein"]
    assert "You took no hints." in run("play", *arguments).stdout
    assert saving.saved_game(path).moves == won.moves
    run("play", *arguments, "--new", *SMALL * named)
    assert not saving.saved_game(path).moves


def test_what_cannot_be_played_is_refused(run, sittings):
    result = run("play", "-", text="house: 1, 2, 3\npet: cat, dog, eel\n\n1. cat == 1\n")
    assert (result.exit_code, sittings) == (1, [])
    assert "More than one solution" in result.stderr
    assert run("play", "einstein", "--grade", "hard").exit_code == 2


@pytest.mark.slow
@pytest.mark.parametrize("left", [0, 9, 200])
@pytest.mark.parametrize("named", [False, True])
def test_new_replaces_its_own_damaged_save(run, sittings, tmp_path, left, named):
    options = ["--save", tmp_path / "mine.json"] * named
    run("play", "einstein", *options)
    (path,) = tmp_path.rglob("*.json")
    path.write_text(path.read_text()[:left])
    assert "Start afresh with --new." in run("play", "einstein", *options).stderr
    assert run("play", "einstein", "--new", *options).exit_code == 0
    assert len(saving.saved_game(path).moves) == 1


def test_a_second_game_on_one_save_is_refused(run, sittings, tmp_path):
    with saving.kept_from_others(tmp_path / "mine.json"):
        result = run("play", "einstein", "--save", tmp_path / "." / "mine.json")
    assert (result.exit_code, sittings) == (2, [])
    assert "being played in another window" in result.stderr
    assert run("play", "einstein", "--save", tmp_path / "mine.json").exit_code == 0


@pytest.mark.parametrize("command", ["watch", "play"])
@pytest.mark.parametrize(("key", "status"), [("q", 0), ("ctrl+c", 130), ("g", 1)])
def test_the_screen_ends_with_the_status_of_how_it_was_left(run, monkeypatch, tmp_path, command, key, status):
    async def press(pilot):
        await pilot.press(key)

    monkeypatch.setattr(f"zebra_reason.cli.{command}.claim_terminal", lambda: True)
    monkeypatch.setattr(saving, "user_state_path", lambda *_, **__: tmp_path)
    monkeypatch.setattr(PuzzleApp, "run", partialmethod(PuzzleApp.run, headless=True, auto_pilot=press))
    monkeypatch.setattr(PuzzleApp, "action_grid", lambda _: 1 / 0)
    assert run(command, "einstein").exit_code == status
