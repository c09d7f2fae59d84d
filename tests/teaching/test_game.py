import json

import pytest

from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.reading.marks.statements import Marks
from zebra_reason.reading.reader import read
from zebra_reason.solving.solver import solve
from zebra_reason.teaching.game import Erase, Game, Strike

TRACE = solve(read("house: 1, 2, 3\nname: Ann, Bob, Cy\npet: cat, dog, eel\n\n1. Ann < Bob < Cy\n2. cat < dog < eel\n"))
mark = Marks(TRACE.puzzle).one
NAMES = ["Ann = 1", "Bob = 2", "Cy = 3"]


def played(*marks):
    return Game(TRACE, [mark(text) for text in marks])


def test_a_tick_brings_its_crosses_and_takes_them_away_again():
    game = played("Ann = 1")
    assert mark("Bob != 1") in game.grid
    assert game.marks == [mark("Ann = 1")]
    game.make(Erase(mark("1 = Ann")))
    assert mark("Bob != 1") not in game.grid


def test_a_new_mark_rubs_out_those_that_it_contradicts():
    game = played("Ann = 1", "Bob = 2", "Ann != 2", "cat = 3", "Ann = 2", "cat != 3")
    assert game.marks == [mark("Ann = 2"), mark("cat != 3")]


def test_undo_restores_the_marks_in_their_order_and_a_new_move_ends_redo():
    game = played("Ann = 1", "cat = 3", "Ann = 2")
    game.make(Strike("1"))
    assert game.struck == {"1"}
    assert (game.undo(), game.undo()) == (Strike("1"), mark("Ann = 2"))
    assert (game.marks, game.struck) == ([mark("Ann = 1"), mark("cat = 3")], set())
    assert game.redo() == mark("Ann = 2")
    game.make(mark("dog = 1"))
    assert game.redo() is None


@pytest.mark.parametrize(
    ("marks", "progress", "won"),
    [
        (NAMES, (3, 6), False),
        ([*NAMES, "cat = 1", "dog = 2", "eel = 3"], (6, 6), True),
        ([*NAMES, "cat = Ann", "dog = Bob", "eel = Cy"], (6, 6), True),
        ([*NAMES, "cat = 2", "dog = 1", "eel = 3"], (6, 6), False),
        ([*NAMES, "cat = 1", "dog = 2", "eel = 3", "Ann != cat"], (6, 6), False),
    ],
)
def test_the_game_is_won_when_every_item_is_tied_to_its_row(marks, progress, won):
    assert (played(*marks).progress, played(*marks).is_won) == (progress, won)


def test_the_review_counts_each_hint_once_and_names_what_to_practise():
    game = played()
    assert game.review()[0] == "You took no hints."
    game.take_hint(1, "edge")
    game.take_hint(1, None)
    game.take_hint(3, "same-row")
    game.take_hint(1, "same-row")
    game.take_hint(3, "same-row", same_again=True)
    game.take_hint(2, "same-row", same_again=True)
    assert game.review() == [
        "You took 4 hints: 2 on where to look and 2 with the full step.",
        "1 hint was about a wrong mark.",
        "To practise: Same row and Edge.",
        "Start with: zebra-reason learn same-row",
    ]


def test_a_saved_game_loses_nothing():
    game = played("Ann = 1", "cat != Bob")
    for move in (Strike("2"), Erase(mark("Ann = 1")), mark("eel = 3")):
        game.make(move)
    game.undo()
    game.take_hint(2, "edge")
    again = Game.from_json(game.to_json())
    assert (again.moves, again.undone, again.hints) == (game.moves, game.undone, game.hints)
    assert (again.fingerprint, again.goal.solution) == (game.fingerprint, TRACE.solution)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 2}, "newer"),
        ({"version": "1"}, "damaged"),
        ({"moves": [{"mark": ["pet:cat", "pet:dog", True]}]}, "damaged"),
        ({"moves": [{"mark": ["pet:yak", "house:1", True]}]}, "damaged"),
        ({"undone": None}, "damaged"),
        ({"hints": [{"level": 9, "technique": None}]}, "damaged"),
        ({"goal": {}}, "damaged"),
    ],
)
def test_a_faulty_saved_game_gets_a_message(change, message):
    with pytest.raises(PuzzleError, match=message):
        Game.from_json(json.dumps(json.loads(played().to_json()) | change))
