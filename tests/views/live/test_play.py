from dataclasses import replace

import pytest

from zebra_reason import generate
from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.reading.marks.statements import Marks
from zebra_reason.reading.reader import read
from zebra_reason.solving.solver import solve
from zebra_reason.teaching import coach, saving
from zebra_reason.teaching.game import Game
from zebra_reason.teaching.hints import Hint, HintKind
from zebra_reason.trace.model import Status, Step, StepKind
from zebra_reason.views.live import play
from zebra_reason.views.live.picture import Pair
from zebra_reason.views.live.play import PlayApp

CLUES = "1. Ann == 1\n2. Bob < Cy\n3. cat == Cy\n4. dog < eel\n"
TRACE = solve(read(f"house: 1, 2, 3\nname: Ann, Bob, Cy\npet: cat, dog, eel\n\n{CLUES}"))
mark = Marks(TRACE.puzzle).one


def game(*marks):
    return Game(TRACE, [mark(text) for text in marks])


def test_keys_tick_cross_erase_undo_and_redo(drive):
    @drive(PlayApp(playing := game()))
    async def _(screen):
        await screen.press("left", "up", "space", "down", "right", "x")
        assert playing.marks == [mark("Ann = 1"), mark("Bob != 2")]
        assert all(part in screen.text for part in ("✓Ann", "›✗Bob‹", "1 of 6 placed", "house: 2 · name: Bob"))
        await screen.press("backspace", "up", "x")
        assert "This cross comes from a tick." in screen.text
        assert playing.marks == [mark("Ann = 1")]
        await screen.press("u", "u", "r")
        assert playing.marks == [mark("Ann = 1"), mark("Bob != 2")]
        assert "›✗Bob‹" in screen.text


@pytest.mark.slow
@pytest.mark.parametrize("keys", [[], ["g"]])
def test_clicks_cross_tick_and_clear(drive, keys):
    @drive(PlayApp(playing := game()))
    async def _(screen):
        await screen.press(*keys)
        spot = screen.app.board.spot(Pair.under(mark("dog = 2")))
        for marks in (["dog != 2"], ["dog = 2"], []):
            await screen.pilot.click("BoardView", offset=(spot.x + 1, spot.y))
            await screen.settle()
            assert playing.marks == [mark(text) for text in marks]
        board = screen.app.board
        board.post_message(board.Clicked(spot.pair, 3))  # The pilot of the lowest Textual has no right button.
        await screen.settle()
        assert playing.marks == [mark("dog = 2")]


def test_clues_are_struck_out_by_keys_or_a_click(drive):
    @drive(PlayApp(playing := game()))
    async def _(screen):
        await screen.press("tab", "home", "down", "space")
        await screen.pilot.click("ClueList", offset=(6, 1))
        await screen.settle()
        assert (playing.struck, playing.marks) == ({"1", "2"}, [])
        assert "✓2 Bob < Cy" in screen.text


def test_a_hint_grows_stronger_and_counts_once(drive):
    @drive(PlayApp(playing := game()))
    async def _(screen):
        await screen.press("h")
        assert "▶1 Ann == 1" in screen.text
        assert "Technique" not in screen.text
        await screen.press("h", "a")
        assert "Technique: Direct clue" in screen.text
        assert playing.marks == []
        await screen.press("h")
        assert "Mark: Ann = 1" in screen.text
        await screen.press("space")
        assert "Mark:" not in screen.text
        assert (playing.marks, playing.hints) == ([mark("Ann = 1")], [(3, "direct-clue")])


def test_a_hint_about_a_mark_that_the_houses_cannot_show_goes_to_the_staircase(drive, monkeypatch):
    steps = [Step(1, StepKind.DEDUCE, "edge", 0, (), (), (mark(text),), "") for text in ("cat = Cy", "Ann = 1")]
    hints = ([Hint(HintKind.STEP, 3, "", "edge", steps=(step,), step=step)] * 3 for step in steps)
    monkeypatch.setattr(coach, "strengths", lambda *_, **__: next(hints))

    @drive(PlayApp(playing := game()))
    async def _(screen):
        await screen.press("3", "space")
        assert [made.key for made in playing.marks] == [mark("cat = Cy").key]
        await screen.press("3")
        assert "› Ann]" in screen.text


def test_a_check_and_a_hint_find_the_wrong_mark(drive):
    @drive(PlayApp(game("Ann = 1", "dog = 3", "eel = 1")))
    async def _(screen):
        await screen.press("c")
        assert all(part in screen.text for part in ("Wrong: dog = 3, eel = 1", "!✓eel!", "1 mark follows"))
        await screen.press("h")
        assert "” is wrong." in screen.text
        assert "›✓dog!" in screen.text


def test_following_hints_wins_and_ends_with_a_review(drive):
    @drive(PlayApp(playing := game("Cy = 1")))
    async def _(screen):
        for _ in range(20):
            if not playing.is_won:
                await screen.pilot.press("3", "a")
        await screen.settle()
        assert all(part in screen.text for part in ("Well done!", "1 hint was about a wrong mark", "To practise"))


def test_a_full_board_with_a_mistake_is_not_a_win(drive):
    @drive(PlayApp(game("Bob = 2", "Cy = 3", "cat = 1", "dog = 2", "eel = 3")))
    async def _(screen):
        await screen.press("space")
        assert "a mark is wrong" in screen.text


def test_every_move_is_on_disk_at_once(drive, tmp_path):
    path = tmp_path / "game.json"

    @drive(PlayApp(playing := game(), path))
    async def _(screen):
        for key in ("space", "h", "u"):
            await screen.press(key)
            assert saving.resumed(TRACE, path) == playing
        assert playing.undone
        assert playing.hints


def test_a_failed_save_is_shown_and_the_game_goes_on(drive, tmp_path):
    @drive(PlayApp(playing := game(), tmp_path / "nowhere" / "game.json"))
    async def _(screen):
        await screen.press("space")
        assert "The game is not being saved." in screen.text
        assert playing.marks == [mark("Ann = 1")]


def test_a_file_that_holds_something_else_is_never_taken_over(tmp_path, fish):
    path = tmp_path / "game.json"
    path.write_text("my notes")
    with pytest.raises(PuzzleError, match="not a saved game"):
        saving.resumed(TRACE, path, afresh=True)
    path.write_text(Game(fish).to_json())
    with pytest.raises(PuzzleError, match="another puzzle"):
        saving.resumed(TRACE, path)
    assert saving.resumed(TRACE, path, afresh=True) == game()


def test_an_unsettled_puzzle_cannot_be_played():
    with pytest.raises(PuzzleError, match="ambiguous cannot be played"):
        play.play(replace(TRACE, status=Status.AMBIGUOUS))


def test_m_undoes_back_to_the_first_mistake(drive):
    @drive(PlayApp(playing := game("Ann = 1", "Bob = 3", "cat = 3", "dog != 1")))
    async def _(screen):
        await screen.press("m")
        assert (playing.marks, len(playing.undone), len(playing.hints)) == ([mark("Ann = 1")], 3, 1)
        assert "3 moves were undone" in screen.text
        await screen.press("m")
        assert "None of your marks is wrong." in screen.text


def test_a_clue_is_shown_while_the_board_breaks_it(drive):
    @drive(PlayApp(game("Bob = 3", "dog = 2")))
    async def _(screen):
        assert "Your marks break clue 2." in screen.text and "!2 Bob < Cy" in screen.text
        await screen.press("u", "u")
        assert "break" not in screen.text and "!2" not in screen.text


def test_with_help_off_nothing_points_at_a_mistake(drive):
    @drive(PlayApp(playing := game("Bob = 3"), with_help=False))
    async def _(screen):
        before = screen.text
        await screen.press("h", "3", "a", "c", "m")
        assert (screen.text, playing.hints, playing.marks) == (before, [], [mark("Bob = 3")])
        assert not any(word in before for word in ("hint", "check", "break"))


@pytest.mark.parametrize(("keys", "cell"), [([], "›✓Bob!"), (["g"], "›✓!")])
def test_the_cursor_does_not_hide_a_wrong_mark(drive, keys, cell):
    @drive(PlayApp(game("Bob = 3")))
    async def _(screen):
        await screen.press(*keys, "c")
        assert cell in screen.text


def test_a_dot_never_means_crossed_out(drive):
    @drive(PlayApp(game("cat != 1")))
    async def _(screen):
        board = "".join(screen.lines[: screen.app.board.plan.height + 1])
        assert "✗cat" in board and "·" not in board


def test_a_small_screen_has_whole_names_and_room_for_the_clues(drive, fish):
    @drive(PlayApp(Game(fish)))
    async def _(screen):
        board = "".join(screen.lines[: screen.app.board.plan.height + 1])
        assert all(item in board for category in fish.puzzle.categories for item in category.items)

    @drive(PlayApp(Game(magazine := generate(5, 3, theme="party", seed=1).trace)))
    async def _(screen):
        shown = sum(clue.text in screen.text for clue in magazine.puzzle.clues)
        await screen.press("tab")
        assert 5 <= shown < sum(clue.text in screen.text for clue in magazine.puzzle.clues)


def test_the_groups_of_a_generated_puzzle_are_listed_once(drive):
    new = generate(seed=5, theme="lies")
    for trace in (new.trace, solve(read(new.text))):

        @drive(PlayApp(Game(trace)), size=(160, 50))
        async def _(screen):
            assert screen.text.count("“girls” means Ann, Eva and Gita.") == 1


def test_a_tick_is_asked_for_its_reason_and_a_bad_one_gets_a_counterexample(drive):
    @drive(PlayApp(playing := game(), with_reasons=True))
    async def _(screen):
        await screen.press("left", "up", "space")
        assert "Why is it so that Ann is in house 1?" in screen.text and not playing.marks
        await screen.press("s")
        assert "That is not enough" in screen.text and "?✓Ann?" in screen.text
        screen.app.clues.focus()
        await screen.press("home", "space", "s")
        assert "That reason holds." in screen.text
        assert playing.marks == [mark("Ann = 1")]
        assert Game.from_json(playing.to_json()).review()[0] == "Your reasons held for 1 of 1 tick."
