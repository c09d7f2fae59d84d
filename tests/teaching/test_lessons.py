import pytest

from zebra_reason import lesson, technique_grades
from zebra_reason.languages.language import codes
from zebra_reason.teaching.hints import technique_summary
from zebra_reason.trace.grid import Grid


@pytest.mark.parametrize("name", technique_grades())
def test_every_technique_has_its_idea_an_example_and_an_exercise(name):
    found = lesson(name)
    assert found.idea and technique_summary(name, "en")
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
