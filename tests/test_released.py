"""What users stored with a release. The files in released/ were written by one, and are never made anew."""

import shutil
from dataclasses import replace
from pathlib import Path

from zebra_reason import bundled_puzzles, load, plain_text, read_marks, solve, verify
from zebra_reason.puzzle.logic import Operation
from zebra_reason.teaching import saving
from zebra_reason.teaching.game import Game
from zebra_reason.teaching.rereading import carried_over

FOLDER = Path(__file__).parent / "released"


def test_a_puzzle_file_opens_whole():
    puzzle = load(FOLDER / "puzzle.txt")
    assert (puzzle.title, [clue.id for clue in puzzle.clues]) == ("The tea party", [*"123456A"])
    assert [aside.text for aside in puzzle.set_aside] == ["Cy used to like tarts."]
    assert (solve(puzzle).solution[1], solve(puzzle).answers[0].answer) == (("2", "Min", "9.5", "tart"), "Max")


def test_a_saved_game_opens_whole_and_is_found_by_its_puzzle():
    game = Game.from_json((FOLDER / "game.json").read_text(encoding="utf-8"))
    assert (len(game.moves), len(game.undone), len(game.hints)) == (4, 1, 1)
    assert game.fingerprint == "e0e61c4c73e8"
    assert carried_over(game, solve(load(FOLDER / "puzzle.txt"))).moves == game.moves


def test_saved_games_of_the_bundled_puzzles_are_still_found():
    """What a release stored in a browser has nothing but this to be found by."""
    released = {
        "einstein": "b935c1db170f", "einstein-de": "a112fb271a9a", "einstein-ko": "ea13c47f25ec",
        "einstein-zh": "c5b3e415dc4b", "garden-street": "0a4e7eb87372", "school-fair": "b8f2dab8a8d8",
        "sports-day": "8649fc55ed33", "three-friends": "2b5db302c5ee", "zebra": "f5bb18ab64b5",
    }  # fmt: skip
    puzzles = bundled_puzzles()
    assert {name: Game(solve(puzzles[name])).fingerprint for name in released} == released


def test_a_saved_game_is_found_though_its_logic_is_now_written_another_way(tmp_path, monkeypatch):
    monkeypatch.setattr(saving, "user_state_path", lambda *_, **__: tmp_path)
    saved = Path(shutil.copy(FOLDER / "game.json", tmp_path / "e0e61c4c73e8.json"))
    puzzle = load(FOLDER / "puzzle.txt")
    first, *rest = puzzle.clues
    trace = solve(replace(puzzle, clues=(replace(first, logic=Operation("and", (first.logic, first.logic))), *rest)))
    assert Game(trace).fingerprint != saved.stem
    assert saving.default_path(trace) == saved
    assert len(saving.resumed(trace, saved).moves) == 4
    assert saving.default_path(solve(load("zebra"))) != saved


def test_a_trace_with_numbered_cats_opens_whole():
    trace = load(FOLDER / "stalls-trace.json")
    assert (verify(trace), trace.solution[2], trace.to_dict()["version"]) == (None, ("3", "Kim", "cat (2)"), 1)
    assert all(step.text.split()[-1] in plain_text(trace) for step in trace.steps)


def test_a_puzzle_file_that_numbers_its_cats_opens_whole():
    puzzle = load(FOLDER / "stalls-read.txt")
    assert ([clue.id for clue in puzzle.clues], puzzle.set_aside, puzzle.doubts) == ([*"123456"], (), ())
    assert [row[2] for row in solve(puzzle).solution] == ["cat", "dog", "cat", "hen"]


def test_a_saved_game_with_numbered_cats_goes_on(tmp_path, monkeypatch):
    monkeypatch.setattr(saving, "user_state_path", lambda *_, **__: tmp_path)
    shutil.copy(FOLDER / "stalls-game.json", tmp_path / "8b966d61b461.json")
    trace = solve(load(FOLDER / "stalls.txt"))
    game = saving.resumed(trace, saving.default_path(trace))

    def keys(text):
        return {mark.key for mark in read_marks(trace.puzzle, text)}

    assert {mark.key for mark in game.marks} == keys("cat = 1\nJoe != cat\ndog = 2")
    assert ({mark.key for mark in game.undone}, game.struck, game.hints) == (keys("Kim = cat"), {"5"}, [(1, None)])
