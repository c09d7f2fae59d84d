import pytest
from typer.testing import CliRunner

from zebra_reason import PuzzleError, lesson, technique_grades
from zebra_reason.cli import app
from zebra_reason.languages.language import codes
from zebra_reason.puzzle.marks import Mark
from zebra_reason.teaching.hints import technique_summary
from zebra_reason.trace.grid import Grid


@pytest.mark.slow
@pytest.mark.parametrize("name", technique_grades())
def test_every_technique_has_its_idea_an_example_and_an_exercise(name):
    found = lesson(name)
    assert found.logic and found.pattern and found.idea and technique_summary(name, "en")
    assert found.example.steps[-1].marks != found.practice.steps[-1].marks
    for exercise in (found.example, found.practice):
        last, grid = exercise.steps[-1], Grid(exercise.puzzle, exercise.marks)
        assert last.technique == name
        assert all(premise in grid for premise in exercise.steps[0].premises)
        assert exercise.judge(last.marks[0])[0]
        assert not exercise.judge(last.marks[0].opposite)[0]


def test_a_mark_that_is_known_or_open_is_no_answer():
    practice = lesson("both-ways").practice
    is_right, reply = practice.judge(practice.marks[0])
    assert not is_right and "already" in reply
    marks = (f"{name} = 1" for name in practice.puzzle.categories[1].items)
    assert any("allow the opposite" in practice.judge(mark)[1] for mark in marks)


def test_another_seed_gives_another_exercise():
    first, second = lesson("Edge", seed=1), lesson("edge", seed=2)
    assert first.example == second.example
    assert first.practice != second.practice


def test_each_language_has_the_lesson_in_its_own_words():
    lessons = [lesson("offset", language=code) for code in codes()]
    assert len({x.idea for x in lessons}) == len({x.example.steps[0].text for x in lessons}) == len(codes())


@pytest.mark.parametrize(
    "move", ["elimination", "modus ponens", "contraposition", "proof by cases", "proof by contradiction", "pigeonhole"]
)
def test_a_move_of_logic_has_a_lesson_that_names_it(move):
    assert move in lesson(move).logic


def test_a_true_mark_that_was_not_asked_for_is_not_called_right():
    practice = lesson("always-covered").practice
    puzzle, asked = practice.puzzle, Grid(practice.puzzle, practice.steps[-1].marks)
    crosses = [Mark(item, row, False) for item in puzzle.categories[1].members for row in puzzle.rows.members]
    replies = {cross: practice.judge(cross) for cross in crosses}
    assert {cross for cross, (is_right, _) in replies.items() if is_right} == {x for x in crosses if x in asked}
    assert any("not what was asked" in reply for _, reply in replies.values())


def test_a_drill_asks_each_exercise_and_keeps_the_score():
    first, second, _ = (exercise.steps[-1].marks[0] for exercise in lesson("edge", exercises=3).drill)
    answers = f"{first}\nnonsense\n{second.opposite}\n{second}\n\n"
    result = CliRunner().invoke(app, ["learn", "edge", "--drill", "3"], input=answers, catch_exceptions=False)
    assert (result.exit_code, result.stdout.count("Right: ")) == (0, 2)
    assert "You got 2 of 3 right, 1 at the first try." in result.stdout


def test_a_drill_has_a_limit():
    with pytest.raises(PuzzleError, match="1 to 20"):
        lesson("edge", exercises=21)
