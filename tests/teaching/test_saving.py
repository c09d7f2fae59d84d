"""A saved game is found again, however its puzzle is read by then."""

import json
import shutil
from dataclasses import replace

import pytest

from tests.rereadings import BOATS, RELEASED, REREADINGS, boats
from zebra_reason import bundled_puzzles, read, solve
from zebra_reason.reading.marks.statements import Marks
from zebra_reason.teaching import saving
from zebra_reason.teaching.game import Game
from zebra_reason.teaching.renaming import renamed_items
from zebra_reason.teaching.rereading import carried_over


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(saving, "user_state_path", lambda *_, **__: tmp_path)
    return tmp_path


@pytest.fixture
def released(folder):
    return shutil.copy(RELEASED / "boats-game.json", folder / "770b4e77e1e8.json")


def found(trace):
    return saving.resumed(trace, saving.default_path(trace))


def named(moves):
    return [({move.a.name.removeprefix("Old "), move.b.name.removeprefix("Old ")}, move.together) for move in moves]


@pytest.mark.parametrize("change", REREADINGS)
def test_a_released_game_opens_whole_in_another_reading_and_then_in_the_first_again(released, change):
    for trace in (boats(**REREADINGS[change]), boats()):
        game = found(trace)
        assert named(game.marks) == [({"Ida", "9"}, False), ({"Tern", "10"}, True)]
        assert (game.struck, named(game.undone), game.hints) == ({"3"}, [({"Gull", "11"}, False)], [(1, None)])
        assert saving.default_path(trace) == released
        saving.save_game(game, released)


def test_an_item_with_a_wholly_new_name_is_known_by_its_row(released):
    logic = (
        "value('age', Ida) > value('age', Joe)",
        "value('age', Kim) > value('age', Ida)",
        "Joe == Skua",
        "Kim != Mew",
    )
    trace = boats(lists=("name: Ida, Joe, Kim", "boat: Skua, Egret, Mew", "age: 9, 10, 11"), logic=logic)
    assert named(found(trace).marks)[1] == ({"Skua", "10"}, True)


@pytest.mark.parametrize(("name", "is_same"), [("Egret", False), ("Grey Heron", True)])
def test_another_item_in_the_authors_list_makes_another_puzzle(released, name, is_same):
    trace = boats(lists=("age: 9, 10, 11", "name: Ida, Joe, Kim", f"boat [other]: Gull, {name}, Tern"))
    assert found(trace).is_begun == is_same


def test_a_blank_game_does_not_hide_one_that_was_begun(released, folder):
    trace = boats(**REREADINGS["list names"])
    saving.save_game(Game(trace), folder / f"{Game(trace).fingerprint}.json")
    assert len(found(trace).moves) == 3


def test_a_reworded_clue_keeps_the_game_only_while_the_solution_stays(released):
    assert found(solve(read(BOATS.replace("does not have the Gull", "has the Heron")))).is_begun
    other = solve(read(BOATS.replace("does not have the Gull", "has the Gull")))
    assert saving.default_path(other) != released and not found(other).is_begun


def test_a_game_with_a_mark_that_has_no_place_is_left_alone(folder):
    fewer = boats(
        lists=("name: Ida, Joe, Kim", "boat: Gull, Heron, Tern"), logic=("1 < 2", "2 < 3", "Joe == Tern", "Kim != Gull")
    )
    taken = shutil.copy(RELEASED / "boats-game.json", folder / f"{Game(fewer).fingerprint}.json")
    saving.save_game(Game(fewer, [Marks(fewer.puzzle).one("Joe = Tern")]), own := saving.default_path(fewer))
    assert own != taken and saving.default_path(fewer) == own
    assert taken.read_bytes() == (RELEASED / "boats-game.json").read_bytes()


def test_no_bundled_puzzle_takes_the_game_of_another():
    traces = [solve(puzzle) for puzzle in bundled_puzzles().values()]
    assert [carried_over(Game(a), b) is not None for a in traces for b in traces] == [
        a is b for a in traces for b in traces
    ]


def test_the_signs_of_the_notation_tell_puzzles_apart():
    one, other = (solve(read(f"house: 1, 2\nname: Ann, Bo\n1. Ann {sign} Bo")) for sign in "<>")
    assert carried_over(Game(one), other) is None
    assert carried_over(Game(one), replace(one, puzzle=replace(one.puzzle, title="Two houses")))


def test_names_are_paired_only_where_there_is_no_doubt():
    old, new = ["Ann", "1", "Mill", "英国"], ["Ann Lee", "Ann Ray", "10", "the Old Mill", "英国人"]
    assert renamed_items(old, new) == {"Mill": "the Old Mill", "英国": "英国人"}


@pytest.mark.parametrize(("name", "id"), [("2d18ff58fff6", "en-its-a-tie"), ("eba35a23d3f9", "en-arch-friends")])
def test_games_of_real_puzzles_that_are_now_read_differently_are_found(shared, folder, name, id):
    saved = saving.saved_game(shutil.copy(shared / "faults" / f"{name}.json", folder / f"{name}.json"))
    entries = map(json.loads, (shared / "corpus" / "wild.jsonl").read_text(encoding="utf-8").splitlines())
    trace = solve(read(next(entry["text"] for entry in entries if entry["id"] == id)))
    assert named(found(trace).moves) == named(saved.moves) != []
