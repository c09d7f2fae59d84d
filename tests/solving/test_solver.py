from dataclasses import replace

import pytest
from hypothesis import given, settings

from tests.puzzles import build, categories, exhaustive, houses, small_puzzles
from zebra_reason import solutions, solve, verify
from zebra_reason.puzzle.categories import Category
from zebra_reason.puzzle.errors import OutOfTime
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.model import SetAside
from zebra_reason.trace.graph import deduction_graph

TANGLED = houses(
    5, 3, "Ann + Bob == cat + 3", "Cy + dog == tea + 4", "Di + fox == milk + 2", "Ed + hen == 2 * cocoa",
    "owl + juice == soda + Ann", "Bob * cat > 8", "tea < Di", "dog % 2 == Cy % 2", "hen < owl",
)  # fmt: skip


def expected_status(puzzle, tables):
    if len(tables) < 2:
        return "solved" if tables else "contradictory"
    columns = [category.name for category in puzzle.categories]
    for question in puzzle.questions:
        known, asked = columns.index(question.item.category), columns.index(question.category)
        if len({row[asked] for table in tables for row in table if row[known] == question.item.name}) == 1:
            return "answered"
    return "ambiguous"


@pytest.mark.slow
@settings(max_examples=150)
@given(small_puzzles())
def test_status_and_solutions_agree_with_exhaustive_search(puzzle):
    tables, trace = exhaustive(puzzle), solve(puzzle)
    assert trace.status == expected_status(puzzle, tables)
    assert sorted(solutions(puzzle, 1000)) == sorted(tables)
    assert verify(trace) is None
    if tables:
        cells = [[{table[r][c] for table in tables} for c in range(len(puzzle.categories))] for r in range(puzzle.size)]
        assert trace.solution == tuple(tuple(min(c) if len(c) == 1 else None for c in row) for row in cells)
    else:
        assert not exhaustive(puzzle, trace.clash)
        assert all(exhaustive(puzzle, set(trace.clash) - {id}) for id in trace.clash)
        assert (trace.steps[-1].kind, trace.steps[-1].depth) == ("conflict", 0)
    if trace.status == "ambiguous":
        assert len(set(trace.examples)) == 2
        assert set(trace.examples) <= set(tables)


def test_a_clash_names_only_the_clues_that_clash():
    trace = solve(houses(3, 2, "cat == 1", "Ann < Bob", "dog != Cy", "Bob < Cy", "Cy < Ann"))
    assert trace.clash == ("2", "4", "5")
    assert {clue for step in trace.steps for clue in step.clues} == {"2", "4", "5"}


def test_a_clue_that_contradicts_itself_gets_a_sound_proof():
    trace = solve(houses(3, 2, "Ann != 3 and Bob == cat and Ann == 3"))
    assert (trace.clash, verify(trace)) == (("1",), None)


def test_different_items_too_many_for_the_rows_are_seen_from_their_pairs():
    listed = [Category(f"c{c}", tuple(f"i{c}x{k}" for k in range(8))) for c in range(10)]
    trace = solve(build(listed, *(f"i{a}x0 != i{b}x0" for a in range(1, 10) for b in range(1, a))))
    assert (len(trace.clash), trace.steps[-1].technique) == (36, "room")


def test_a_question_is_answered_though_no_house_is_known():
    trace = solve(houses(3, 2, "Ann == dog", "Bob != cat", questions=[("cat", "name")]))
    assert (trace.status, trace.answers[0].answer) == ("answered", "Cy")
    assert trace.solution == (("1", None, None), ("2", None, None), ("3", None, None))


def test_a_sentence_set_aside_makes_an_open_puzzle_incomplete_and_leaves_a_settled_one_solved():
    aside = (SetAside("Ann is allergic to cats.", "not understood"),)
    assert solve(replace(houses(2, 1, "Ann == 1"), set_aside=aside)).status == "solved"
    trace = solve(replace(houses(2, 2, "Ann == 1"), set_aside=aside))
    assert trace.status == "incomplete"
    assert "zebra-reason review" in trace.error


def test_guesses_nest_where_they_must():
    trace = solve(houses(5, 2, "Ann + Bob + cat == 2 * dog", "(Ann + Bob + cat) % 2 == 1"))
    assert trace.status == "contradictory"
    assert max(step.depth for step in trace.steps) > 1
    assert verify(trace) is None


def test_too_many_items_for_their_rows_is_seen_at_once():
    rows = Category("house", tuple(map(str, range(1, 13))), tuple(range(1, 13)))
    pets = Category("pet", tuple(f"p{n}" for n in range(12)))
    trace = solve(build([rows, pets], *(f"p{n} < 10" for n in range(10))))
    assert (trace.status, len(trace.clash), trace.steps[-1].technique) == ("contradictory", 10, "room")


def test_no_step_leads_nowhere():
    trace = solve(TANGLED)
    graph = deduction_graph(trace)
    ends = [step for step in trace.steps if not graph.out_degree(step.id)]
    assert ends
    assert all(step.depth == 0 and any(mark.together for mark in step.marks) for step in ends)


@pytest.mark.parametrize("checks", [0, 3, 12, 40, 150, 400])
def test_running_out_of_time_at_any_point_gives_the_steps_so_far(monkeypatch, checks):
    left = iter(range(checks))

    def check(_):
        if next(left, None) is None:
            raise OutOfTime("Time ran out.")

    with monkeypatch.context() as patch:
        patch.setattr(Deadline, "check", check)
        trace = solve(TANGLED)
    assert trace.status == "incomplete"
    assert "--time-limit" in trace.error
    assert verify(trace) is None


def test_a_grid_with_two_scales_is_solved():
    puzzle = build(
        categories(3, 2, houses=False, ages=True), "value(age, Ann) == value(age, dog) + 2", "value(age, cat) > 6",
        "Bob == dog",
    )  # fmt: skip
    assert solve(puzzle).solution == (("Ann", "fox", "6 years"), ("Bob", "dog", "4 years"), ("Cy", "cat", "7 years"))
