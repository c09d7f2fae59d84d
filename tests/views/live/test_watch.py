import asyncio
from dataclasses import replace

import pytest

from tests.samples import sample
from zebra_reason import load, solve
from zebra_reason.notation.parsing import Notation
from zebra_reason.puzzle.categories import Category, Kind
from zebra_reason.puzzle.model import Clue, Puzzle
from zebra_reason.reading.marks.statements import Marks
from zebra_reason.trace.grid import Grid
from zebra_reason.trace.model import Grade, Status, Step, StepKind
from zebra_reason.trace.whole import Trace
from zebra_reason.views.live.board import BoardView
from zebra_reason.views.live.picture import Pair, Role
from zebra_reason.views.live.watch import WatchApp

HOUSES = Category("house", ("1", "2", "3"), kind=Kind.HOUSE)


def traced(categories, *told):
    """A trace from (kind, depth, premises, marks) for each step. Its steps need not be sound."""
    notation = Notation(categories)
    clues = tuple(Clue(str(id), f"Clue [b]{id}[/b].", notation.clue("1 == 1")) for id in range(1, 41))
    steps = tuple(
        Step(
            id,
            kind,
            "direct-clue",
            depth,
            ("33",),
            *(tuple(map(Marks(Puzzle(categories, ())).one, x)) for x in marks),
            f"Text {id}.",
        )
        for id, (kind, depth, *marks) in enumerate(told, 1)
    )
    puzzle = Puzzle(tuple(categories), clues)
    return Trace(puzzle, Status.AMBIGUOUS, Grade.EXPERT, "en", steps, Grid.after(puzzle, steps).table())


GUESSING = traced(
    [HOUSES, Category("name", ("Ann", "Bob", "Cy")), Category("pet", ("cat", "dog", "eel"))],
    (StepKind.DEDUCE, 0, [], ["Ann = 1"]),
    (StepKind.ASSUME, 1, [], ["cat = 2"]),
    (StepKind.ASSUME, 2, [], ["Bob = 3"]),
    (StepKind.CONFLICT, 2, ["Ann = 1"], []),
    (StepKind.BACKTRACK, 1, [], ["Bob != 3"]),
    (StepKind.DEDUCE, 1, ["cat = 2"], ["Ann != cat"]),
)


@pytest.mark.slow
def test_keys_go_forward_back_and_to_either_end(drive, fish):
    @drive(WatchApp(fish), size=(120, 40))
    async def _(screen):
        assert "Press →" in screen.text
        await screen.press("right", "right", "right", "left")
        assert fish.chapters[0].telling[1].text in screen.text
        await screen.press("left", "enter", "right")
        assert f"2/{len(fish.steps)}" in screen.text and fish.steps[1].text in screen.text
        await screen.press("enter")
        assert fish.chapters[0].telling[0].text in screen.text
        await screen.press("end", "right")
        assert "Who has the fish? German" in screen.text
        assert all(f"✓{name}" in screen.text for row in fish.solution for name in row[1:])
        await screen.press("left")
        assert fish.chapters[-1].telling[-1].text in screen.text
        await screen.press("home", "left")
        assert "Press →" in screen.text


def test_highlights_and_guesses_can_be_told_apart_without_colour(drive):
    @drive(WatchApp(GUESSING))
    async def _(screen):
        await screen.press("right")
        assert "[✓Ann]" in screen.text
        assert "▶33 Clue [b]33[/b]." in screen.text
        await screen.press("right", "right", "right")
        assert all(part in screen.text for part in ("(✓Ann)", "○cat", "~cat", "○Bob", "Step 4: a conflict"))
        assert "Guess 1 (step 2)" in screen.text
        assert "Guess 2 (step 3)" in screen.text
        await screen.press("right")
        assert "[~Bob]" in screen.text
        assert "Guess 2" not in screen.text


def test_a_mark_that_the_houses_cannot_show_is_written_out_and_is_on_the_staircase(drive):
    @drive(WatchApp(GUESSING))
    async def _(screen):
        await screen.press("end", "left")
        assert "[Ann ≠ cat]" in screen.text
        await screen.press("g")
        assert "[Ann ≠ cat]" not in screen.text
        assert "cat │[~]" in screen.text


def test_a_magazine_puzzle_opens_on_the_staircase(drive):
    prices = Category("price", ("$5", "$10", "$15"), (5, 10, 15), Kind.AMOUNT)
    categories = [prices, Category("name", ("[bold]", "<script>", "小明")), Category("pet", ("a|b", '"', "\x1b[2J"))]

    @drive(WatchApp(traced(categories, (StepKind.DEDUCE, 0, [], ["<script> = $10"]))))
    async def _(screen):
        await screen.press("right")
        assert '│ [bold] <script> 小明 │ a|b " �[2J' in screen.text
        assert "$10 │ ✗ [✓] ✗ │ · · ·" in screen.text


def test_it_plays_at_the_chosen_speed_and_stops_at_the_end(drive):
    @drive(WatchApp(replace(GUESSING, steps=GUESSING.steps[:3]), speed=0.25))
    async def _(screen):
        await screen.press("minus", "space")
        assert "1/3 playing at 0.1/s" in screen.text
        await screen.press("space")
        assert "1/3 paused" in screen.text
        await screen.press(*["plus"] * 8, "space")
        async with asyncio.timeout(30):
            while screen.app.playing:
                await asyncio.sleep(0.02)
        await screen.settle()
        assert "3/3 paused (16/s)" in screen.text
        assert "Outcome" in screen.text


def test_a_large_board_follows_the_step_under_its_headings_through_resizes(drive):
    houses = Category("house", tuple("12345678"), kind=Kind.HOUSE)
    others = [Category(f"kind {c}", tuple(f"{letter}-{c}" for letter in "abcdefgh")) for c in range(18)]

    @drive(WatchApp(traced([houses, *others], (StepKind.DEDUCE, 0, [], ["h-17 = 8"]))))
    async def _(screen):
        await screen.press("right")
        for size in ((80, 24), (5, 3), (140, 40), (50, 20)):
            await screen.pilot.resize_terminal(*size)
            await screen.settle()
            if size != (5, 3):
                assert "[✓]" in screen.text
                assert screen.lines[1].startswith("house")
        await screen.press("g")
        assert "[✓]" in screen.text


def test_the_help_lists_the_keys_and_holds_the_others_back(drive, fish):
    @drive(WatchApp(fish))
    async def _(screen):
        await screen.press("question_mark", "right")
        assert "Play or pause" in screen.text
        await screen.press("escape")
        assert (screen.app.position, screen.app.is_running) == (0, True)


def test_a_models_reading_shows_its_meanings_and_doubts(drive):
    @drive(WatchApp(sample("doubted")), (140, 40))
    async def _(session):
        await session.press("end")
        assert "Read as: the hen owner is the highest" in session.text
        assert "Clue 1 is in doubt" in session.text


def test_brackets_jump_by_chapters(drive, fish):
    @drive(WatchApp(fish))
    async def _(screen):
        await screen.press("right_square_bracket", "right_square_bracket")
        assert f"Chapter 2: {fish.chapters[1].title}" in screen.text
        assert fish.chapters[1].telling[0].text in screen.text
        await screen.press("left_square_bracket")
        assert fish.chapters[0].telling[0].text in screen.text


def test_the_solved_grid_is_full_and_a_click_says_why(drive):
    trace = solve(load("school-fair"))
    app, (_, children, toys) = WatchApp(trace), trace.puzzle.categories

    @drive(app)
    async def _(screen):
        await screen.press("end")
        assert screen.text.count("✓") == 12
        app.on_board_view_clicked(BoardView.Clicked(Pair.of(children.members[3], toys.members[0]), 1))
        await screen.press("tab")
        assert "Tom bought the kite." in screen.text
        assert "so Tom paid $4." in screen.text


def test_a_conflict_is_shown_in_its_cell(drive):
    trace = solve(load("zebra"))
    app, conflict = WatchApp(trace), next(step for step in trace.steps if step.kind is StepKind.CONFLICT)

    @drive(app)
    async def _(screen):
        app.go(conflict.id)
        assert app.board.picture.roles[Pair.of(*conflict.conflict_at[0])] is Role.CONFLICT
