import pytest

from zebra_reason.cli import play
from zebra_reason.puzzle.marks import Mark
from zebra_reason.teaching import saving
from zebra_reason.views.live.play import PlayApp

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


def test_what_cannot_be_played_is_refused(run, sittings):
    result = run("play", "-", text="house: 1, 2, 3\npet: cat, dog, eel\n\n1. cat == 1\n")
    assert (result.exit_code, sittings) == (1, [])
    assert "More than one solution" in result.stderr
    assert run("play", "einstein", "--grade", "hard").exit_code == 2
