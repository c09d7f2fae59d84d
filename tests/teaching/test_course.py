"""The lessons as one path."""

import pytest
from typer.testing import CliRunner

from tests.puzzles import true_marks
from zebra_reason import lesson, lesson_sheet, load, solve
from zebra_reason.cli import app
from zebra_reason.puzzle.marks import Mark
from zebra_reason.teaching.course import PUZZLES, Course, note_game, note_lesson, stops
from zebra_reason.teaching.game import Game, HintTaken
from zebra_reason.teaching.saving import state_folder


def learn(*arguments, text=None):
    return " ".join(CliRunner().invoke(app, ["learn", *arguments], text, catch_exceptions=False).stdout.split())


def test_a_lesson_has_a_count_an_end_and_the_name_of_the_next():
    answers = "".join(f"{each.steps[-1].marks[0]}\n" for each in lesson("direct-clue", exercises=3).drill)
    said = learn("next", text=answers)
    assert "Exercise 3 of 3" in said and "Next: Last option" in said
    assert "✓ direct-clue" in learn()


def test_a_lesson_that_needed_help_comes_back_after_two_others():
    assert "come back" in learn("next", text="\n\n\n")
    assert [note_lesson(name, False).next for name in ("last-option", "same-row", "direct-clue")] == [
        "same-row", "direct-clue", "edge",
    ]  # fmt: skip


def test_the_path_has_an_end():
    assert [note_lesson(name, False) for _, name in stops()][-1].next is None
    assert "finished the course" in learn("next")


@pytest.mark.parametrize("grade", PUZZLES)
def test_each_grade_ends_in_a_puzzle_of_that_grade(grade):
    assert solve(load(PUZZLES[grade])).grade == grade


def test_a_won_game_counts_and_brings_back_what_needed_hints():
    trace = solve(load("three-friends"))
    note_game(game := Game(trace, [x for x in true_marks(trace) if x.together], hints=[HintTaken(3, "edge")]))
    assert (Course.load().done, Course.load().next) == (["three-friends"], "edge")
    note_lesson("edge", False)
    note_game(game)
    assert Course.load().again == {}


def test_a_damaged_record_is_a_fresh_start():
    (state_folder() / "course").write_text('{"done": 3')
    assert Course.load().next == "direct-clue"


def test_a_right_tick_may_have_true_crosses_beside_it_and_a_wrong_mark_is_told_why():
    exercise = next(x for x in lesson("direct-clue", exercises=6).drill if x.steps[-1].marks[0].together)
    tick = exercise.steps[-1].marks[0]
    other = next(x for x in exercise.puzzle.category(tick.a.category).members if x != tick.a)
    assert exercise.judge(f"{tick}, {Mark(other, tick.b, False)}")[0]
    is_right, reply = exercise.judge(f"{tick.opposite}")
    assert not is_right and tick.a.name in reply and "(clue 1)" in reply


def test_a_printed_sheet_has_no_notation():
    assert "!=" not in lesson_sheet(lesson("edge", exercises=2)).partition("<body")[2].partition("<script")[0]


def test_each_lesson_taken_moves_the_seed_on():
    assert [note_lesson("direct-clue", needed_help=True).lessons for _ in range(2)] == [1, 2]
