import re
from dataclasses import replace

import pytest
from hypothesis import given, settings

from tests.puzzles import houses, small_puzzles
from zebra_reason import Mark, Trace, bundled_puzzles, load, solve, verify, why
from zebra_reason.trace.grid import Grid
from zebra_reason.trace.links import fill_in, links


@pytest.fixture(scope="module")
def fish():
    return solve(load("einstein"))


def test_the_fish_riddle_in_brief(fish):
    assert [chapter.title for chapter in fish.chapters[:2]] == [
        "What do the clues give us outright?",
        "Where do green and white fit?",
    ]
    assert fish.chapters[0].summary == (
        "The milk drinker is in house 3 (clue 8), and the Norwegian is in house 1 (clue 9). "
        "Then house 2 is blue (clue 14)."
    )
    assert len(fish.chapters) <= 9
    assert sum(len(f"{chapter.title} {chapter.summary}".split()) for chapter in fish.chapters) <= 450
    assert fish.key_step in fish.chapters[1].steps


@settings(max_examples=60)
@given(small_puzzles())
def test_chapters_hold_every_step_and_cite_only_clues_that_were_used(puzzle):
    trace = solve(puzzle)
    assert [id for chapter in trace.chapters for id in chapter.steps] == [step.id for step in trace.steps]
    for chapter in trace.chapters:
        used = {clue for step in trace.steps[: chapter.steps[-1]] for clue in step.clues}
        cited = re.findall(r"[Cc]lues? ((?:\d+(?:, | and )?)+)", chapter.summary)
        assert set(re.findall(r"\d+", " ".join(cited))) <= used
        assert chapter.title.endswith("?")
        assert "step" not in chapter.summary


@pytest.mark.parametrize("name", bundled_puzzles())
def test_a_summary_names_every_item_that_its_chapter_places(name):
    """ "Deutscher" is "der Deutsche" in a sentence, and "horses" is "the horse owner"."""
    trace = solve(load(name))
    for chapter in trace.chapters:
        steps = [trace.steps[id - 1] for id in chapter.steps]
        ticks = [mark for step in steps if not step.depth for mark in step.marks if mark.together]
        placed = [mark.a.name for mark in ticks if mark.b.category == trace.puzzle.rows.name]
        assert [item for item in placed if item.casefold().rstrip("rs") not in chapter.summary.casefold()] == []


def test_chapters_are_stored_and_checked(fish):
    assert Trace.from_dict(fish.to_dict()) == fish
    assert "chapters" in str(verify(replace(fish, chapters=fish.chapters[1:])))
    assert why(fish, "Dunhill = 1").trace.chapters == ()


def test_a_conflict_shows_what_the_clue_demands_and_what_stands_against_it():
    trace = solve(houses(3, 1, "Ann + 1 == Bob", "Cy == 2"))
    assert trace.chapters[-1].title == "Why can the clues not all hold?"
    assert trace.steps[-1].text.endswith("So Ann is in house 2. But house 2 has Cy (step 1). That cannot be.")


def test_a_conflict_has_its_cell_and_what_is_called_placed_is_on_the_board():
    trace = solve(load("zebra"))
    conflict = next(step for step in trace.steps if step.kind == "conflict")
    assert [(a.category, b.name) for a, b in conflict.conflict_at] == [("drink", "2")] * 5
    assert Trace.from_dict(trace.to_dict()).steps == trace.steps
    items = [item for category in trace.puzzle.categories[1:] for item in category.members]
    claims = [(x.id, said) for x in trace.steps for said in re.findall(r"([^().]*) are elsewhere", x.text)]
    assert claims
    for id, said in claims:
        grid = Grid.after(trace.puzzle, trace.steps[: id - 1])
        assert all(grid.partners(item, "house") for item in items if item.name in said)


def test_the_ticks_of_a_solution_fill_the_whole_grid():
    trace = solve(load("school-fair"))
    grid = Grid.after(trace.puzzle, trace.steps)
    fill_in(grid, links(grid))
    _, children, toys = trace.puzzle.categories
    bought = {row[1:] for row in trace.solution}
    assert all(Mark(a, b, (a.name, b.name) in bought) in grid for a in children.members for b in toys.members)
