import pytest

from tests.puzzles import houses
from zebra_reason import PuzzleError, solve, verify, why

TRACE = solve(houses(3, 2, "Ann == 1", "Bob == cat", "dog == 1", "cat + 1 == Cy"))


def test_a_true_mark_gets_only_the_steps_behind_it():
    found = why(TRACE, "dog = 1")
    assert (found.holds, found.verdict) == (True, "Yes: the dog owner is in house 1.")
    assert [step.clues for step in found.trace.steps] == [("3",)]
    assert found.trace.steps[0] in TRACE.steps
    assert found.trace.status == "excerpt"


def test_a_false_mark_gets_the_steps_to_its_opposite():
    found = why(TRACE, "Ann = cat")
    assert (found.holds, found.verdict) == (False, "No: Ann does not own the cat.")
    assert verify(found.trace) is None


def test_a_mark_that_the_trace_never_needed_is_proved_too():
    found = why(TRACE, "Cy = fox")
    assert found.holds
    assert {item.name for item in found.trace.steps[-1].marks[0][:2]} == {"Cy", "fox"}
    assert verify(found.trace) is None


def test_a_cross_that_a_clue_states_is_proved_though_another_clue_brings_it_too():
    found = why(solve(houses(3, 2, "Bob != dog", "Bob == cat", "Bob == 1", "Ann == 2", "dog == 2")), "Bob = dog")
    assert (found.holds, len(found.trace.steps)) == (False, 1)


def test_an_open_mark_is_called_open():
    found = why(solve(houses(3, 2, "Ann == 1")), "Ann = cat")
    assert (found.holds, found.trace.steps) == (None, ())
    assert "allow both" in found.verdict


def test_a_contradiction_settles_nothing():
    assert why(solve(houses(2, 1, "Ann == 1", "Bob == 1")), "Ann = 1").holds is None


def test_a_misspelt_item_gets_a_suggestion():
    with pytest.raises(PuzzleError, match="Did you mean “Bob”"):
        why(TRACE, "Bobb = 1")
