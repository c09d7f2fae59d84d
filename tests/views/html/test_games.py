import re
from dataclasses import replace
from random import Random

import pytest

from tests.browsing import PHONE, PROJECTOR, SCREENS, assert_usable, tab_to
from tests.puzzles import true_marks
from tests.rereadings import BOATS, REREADINGS, STORED, boats
from tests.samples import HOSTILE, sample
from zebra_reason import PuzzleError, games, generate_set, load, read, solve
from zebra_reason.reading.marks.statements import Marks
from zebra_reason.teaching.game import Erase, Game
from zebra_reason.trace.grid import Grid
from zebra_reason.views.html.keys import Keys

FROM_THESE_MOVES = """moves => {
    const {fingerprint} = JSON.parse(document.querySelector("[data-name=game]").textContent);
    const change = {key: `zebra-reason game 1 ${fingerprint}`, newValue: JSON.stringify({moves})};
    dispatchEvent(new StorageEvent("storage", change));
}"""
FULL_HINT = """async () => {
    for (let level = 0; level < 3; level++) await new Promise((done) => setTimeout(done, 0, hint.click()));
    const pairs = (selector) => [...document.querySelectorAll(`.staircase ${selector}`)].map((x) => x.dataset.pair);
    const keys = (ticks, crosses) => [...pairs(ticks).map((x) => x + "+"), ...pairs(crosses).map((x) => x + "x")];
    return {
        standing: keys(".tick", ".cross"), wrong: keys(".wrong.tick", ".wrong.cross"),
        made: keys(".new:not(.out)", ".out"), lacking: pairs(".premise:not(.tick, .cross)"),
        text: advice.textContent, isWon: !won.hidden,
    };
}"""


def slot(trace, text):
    return f'table:visible [data-pair="{Keys(trace.puzzle, "en").key(Marks(trace.puzzle).one(text))[:-1]}"]'


def sign(tab, selector):
    return tab.locator(selector).evaluate("x => x.matches('.tick') ? '✓' : x.matches('.cross') ? '✗' : ''")


def win_by_hints(tab):
    for _ in range(200):
        if tab.is_visible("#won"):
            return
        for key in "hhha":
            tab.keyboard.press(key)
    raise AssertionError("The hints do not lead to the end.")


@pytest.mark.parametrize("board", ["candidates", "staircase"])
def test_clicks_cross_tick_and_rub_out_and_all_of_it_survives_a_reload(visit, board):
    trace, tab = sample("small"), visit(games([sample("small")]))
    tab.click(f"[data-view={board}]")
    ann, bob, cat = (slot(trace, text) for text in ("Ann = 1", "Bob = 1", "cat = 2"))
    for expected in ("✗", "✓", "", "✗", "✓"):
        tab.click(ann, force=True)
        assert sign(tab, ann) == expected
    tab.click(slot(trace, "Ann = 2"))
    assert (sign(tab, slot(trace, "Ann = 2")), "comes from a tick" in tab.inner_text("#card")) == ("✗", True)
    tab.click(cat, button="right")
    tab.click("#puzzle .clues button >> nth=1")
    tab.click(slot(trace, "dog = 3"))
    tab.click("#undo")
    tab.reload()
    assert [sign(tab, x) for x in (ann, cat, slot(trace, "dog = 3"))] == ["✓", "✓", ""]
    assert tab.locator(bob).evaluate("x => x.matches('.cross.brought')")
    assert tab.inner_text("[aria-pressed=true] .number") == "2" and tab.inner_text("#progress") == "2 of 6 placed"
    tab.click("#redo")
    assert sign(tab, slot(trace, "dog = 3")) == "✗"
    tab.click("#restart")
    tab.click("text=Yes, start again")
    tab.reload()
    assert tab.locator(".boards :is(.tick, .cross)").count() == 0


def test_dragging_crosses_out_a_row(visit):
    trace, tab = sample("magazine"), visit(games([sample("magazine")]))
    tab.hover(slot(trace, "Ada = apricots"))
    tab.mouse.down()
    for fruit in ("figs", "limes"):
        tab.hover(slot(trace, f"Ada = {fruit}"))
    tab.mouse.up()
    assert [sign(tab, slot(trace, f"Ada = {x}")) for x in ("apricots", "figs", "limes", "plums")] == [*"✗✗✗", ""]


def test_a_hint_grows_stronger_and_goes_on_from_the_pupils_marks(visit):
    trace, tab = sample("fish"), visit(games([sample("fish")]))
    tab.click(slot(trace, "Norwegian = 1"), button="right")
    tab.click(slot(trace, "milk = 3"), button="right")
    said = []
    for _ in range(4):
        tab.click("#hint")
        said.append(tab.inner_text("#advice"))
    assert said[0] == "Look at clue 14. What can you work out about the blue house?"
    assert said[1].startswith(said[0]) and "Technique" in said[1] and "house 2" not in said[1]
    assert "(your mark), so house 2 is blue." in said[2] == said[3] and "step" not in said[2]
    tab.click(slot(trace, "blue = 2"))
    assert tab.is_visible("#title")  # On the way to the tick, the hint stays.
    tab.click(slot(trace, "blue = 2"))
    assert tab.inner_text("#advice") == ""


@pytest.mark.parametrize("name", ["fish", "magazine", "guesses", "answered", "doubted"])
def test_from_any_marks_the_page_agrees_with_the_terminals_game_and_its_hint_is_true(visit, name):
    trace, random, tab = sample(name), Random(name), visit(games([sample(name)]))
    keys, truths = Keys(trace.puzzle, "en"), true_marks(trace)
    tab.click("[data-view=staircase]")
    for round in range(24):
        marks = random.sample(truths, random.randrange(len(truths) // 3 + 1))
        marks += [x.opposite for x in random.sample(truths, round % 3)]
        game = Game(trace, [*random.sample(marks, len(marks)), *map(Erase, marks[:2])])
        moves = [{"erase": keys.key(x.mark)} if isinstance(x, Erase) else {"mark": keys.key(x)} for x in game.moves]
        tab.evaluate(FROM_THESE_MOVES, moves)
        shown = tab.evaluate(FULL_HINT)
        assert shown["isWon"] == game.is_won or name == "answered"
        if shown["isWon"]:
            continue
        assert set(shown["standing"]) == {keys.key(x) for mark in game.marks for x in Grid(trace.puzzle).implied(mark)}
        assert shown["wrong"] == [*map(keys.key, game.wrong_marks[:1])]
        assert (shown["lacking"], shown["text"].startswith("Your mark “")) == ([], bool(game.wrong_marks))
        assert not Game(trace, [*map(keys.mark, shown["made"])]).wrong_marks
        assert shown["wrong"] or set(shown["made"]) - set(shown["standing"])


def test_a_check_shows_the_wrong_marks_and_undoes_to_the_first(visit):
    trace, tab = sample("small"), visit(games([sample("small")]))
    for text in ("Ann = 1", "dog = 1", "Bob = 2"):
        tab.click(slot(trace, text), button="right")
    tab.click("#check")
    assert tab.locator("#advice p").all_inner_texts() == ["1 mark is wrong.", "2 marks are right."]
    assert tab.inner_text(".candidates b.wrong") == "dog"
    tab.click("text=Undo to my first mistake")
    assert tab.locator(".candidates b.tick").all_inner_texts() == ["Ann"]


def test_a_far_off_reason_against_a_guess_does_not_give_the_puzzle_away(visit):
    trace, tab = sample("fish"), visit(games([sample("fish")]))
    tab.click(slot(trace, "fish = 5"), button="right")
    for _ in range(3):
        tab.click("#hint")
    assert "steps further on" in tab.inner_text("#advice") and not tab.locator(".lines li").count()
    tab.click("text=Take it back")
    assert tab.inner_text("#progress") == "0 of 25 placed"


def test_the_board_keeps_the_keyboard_when_a_hint_settles_its_cell(visit):
    trace, tab = sample("small"), visit(games([sample("small")]))
    tab.focus(slot(trace, "Bob = 1"))
    for key in "hhha":
        tab.keyboard.press(key)
    assert tab.get_attribute(":focus", "aria-label") == "house 1 · Ann: yes"


def test_the_keyboard_alone_reaches_every_candidate_and_wins(visit):
    trace, tab = sample("small"), visit(games([sample("small")]), **PROJECTOR)
    tab_to(tab, ".boards [data-pair]")
    wanted = {slot(trace, f"{item} = {row[0]}").split('"')[1] for row in trace.solution for item in row[1:]}
    for _ in range(2):
        for _ in range(9):
            if tab.get_attribute(":focus", "data-pair") in wanted:
                wanted.remove(tab.get_attribute(":focus", "data-pair"))
                tab.keyboard.press(" ")
            tab.keyboard.press("ArrowRight")
        for key in ["ArrowDown", *["ArrowLeft"] * 9]:
            tab.keyboard.press(key)
    assert tab.is_visible("#won")
    assert "Who keeps the fish? Bob" in tab.inner_text("#won") and "You took no hints." in tab.inner_text("#won")
    tab_to(tab, "#won a")
    tab.keyboard.press("Enter")
    tab.wait_for_selector("#walk")
    tab.keyboard.press("ArrowRight")
    assert tab.inner_text("#sentence") == trace.steps[0].text


@pytest.mark.parametrize("screen", SCREENS)
def test_a_set_is_played_to_its_review_and_explanation(visit, screen):
    traces = [new.trace for new in generate_set(2, 3, 2, "easy", seed=1, theme="fair")]
    tab = visit(games(traces), "#puzzle-1-step-3", **SCREENS[screen])
    assert not tab.locator("#walk").count()  # The explanation is for the end.
    press = tab.tap if "phone" in screen else tab.click
    for target in (".staircase td[data-pair] >> nth=0", "#check", "#hint", "#offers button", "#offers button"):
        press(target)
    assert_usable(tab)
    win_by_hints(tab)
    tab.wait_for_timeout(800)  # The board's cheer has to end, for its colours to be judged.
    assert "with the full step" in tab.inner_text("#review") and "To practise" in tab.inner_text("#review")
    assert_usable(tab)
    press("text=See the explanation")
    press("#last")
    tab.reload()
    assert tab.is_visible("#ending")
    press("text=Back to the game")
    press("text=Next puzzle")
    tab.wait_for_selector("h1:text('Puzzle 2')")
    assert (tab.inner_text("#progress"), tab.inner_text("#set .done")) == ("0 of 6 placed", "1")


@pytest.mark.parametrize("name", ["zebra", "einstein-de", "einstein-zh", "einstein-ko"])
def test_hints_alone_win_in_every_language_with_no_gap_in_a_sentence(visit, name):
    tab = visit(games([solve(load(name))]), **PHONE)
    assert_usable(tab)
    win_by_hints(tab)
    assert not any(gap in tab.inner_text("#card") for gap in ("{", "undefined"))


def test_names_stay_text_in_a_game(visit):
    tab = visit(games([sample("hostile")]))
    win_by_hints(tab)
    assert tab.title() == "</title><u>x</u>" and not tab.locator("img, u, i").count()
    assert HOSTILE[0] in tab.inner_text(".staircase")


def test_without_storage_the_game_goes_on_and_says_so(browser, tmp_path):
    (file := tmp_path / "game.html").write_text(games([sample("small")]), encoding="utf-8")
    tab = browser.new_page()
    tab.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw new Error('refused'); }})")
    tab.goto(file.as_uri())
    win_by_hints(tab)
    assert "a reload would lose it" in tab.inner_text("#trouble")
    tab.click("text=See the explanation")
    tab.wait_for_selector("#walk")


def test_only_a_solved_puzzle_makes_a_game_and_the_same_one_each_time():
    assert games([sample("fish")]) == games([replace(sample("fish"))])
    assert "Grade:" not in games([sample("small")]).partition("<template data-walk")[0].partition("<body>")[2]
    forged = [[replace(sample("small"), puzzle=sample(name).puzzle)] for name in ("contradictory", "ambiguous")]
    for traces in ([], [sample("ambiguous")], *forged):
        with pytest.raises(PuzzleError):
            games(traces)


def test_mending_a_mark_that_only_the_grid_shows_goes_back_to_the_candidates(visit):
    trace, tab = sample("small"), visit(games([sample("small")]))
    tab.click("[data-view=staircase]")
    tab.click(slot(trace, "Ann = dog"), button="right")
    tab.click("[data-view=candidates]")
    tab.click("#check")
    tab.click(slot(trace, "Ann = dog"))
    assert tab.is_visible(".candidates") and tab.inner_text("#advice") == ""


def standing(tab):
    """The pupil's own marks, by the names of their items."""
    labels = tab.locator(".staircase td:is(.tick, .cross):not(.brought)").evaluate_all("x => x.map((y) => y.ariaLabel)")
    return {frozenset(re.findall(r"Ida|Tern|Gull|\d+|yes|no", label)) for label in labels}


@pytest.mark.parametrize("change", REREADINGS)
def test_a_released_game_opens_whole_and_goes_on_in_a_file_with_another_reading(browser, tmp_path, change):
    (file := tmp_path / "game.html").write_text(games([boats()]), encoding="utf-8")
    tab = browser.new_page()
    tab.goto(file.as_uri())
    tab.evaluate("stored => Object.assign(localStorage, stored)", STORED["file"])
    tab.reload()
    tab.click("#redo")
    expected = {frozenset(x.split()) for x in ("Ida 9 no", "Tern 10 yes", "Gull 11 no")}
    assert standing(tab) == expected
    file.write_text(games([boats(**REREADINGS[change])]), encoding="utf-8")
    tab.reload()
    assert standing(tab) == expected and tab.inner_text("[aria-pressed=true] .number") == "3"
    file.write_text(games([solve(read(BOATS.replace("does not have", "has")))]), encoding="utf-8")
    tab.reload()
    assert not standing(tab)
    tab.close()


def test_a_page_that_missed_the_moves_of_another_does_not_replace_them(visit):
    tab = visit(games([boats()]))
    tab.evaluate("stored => Object.assign(localStorage, stored)", STORED["file"])
    tab.click('.staircase [data-pair="2-3"]')
    tab.reload()
    assert standing(tab) == {frozenset(x.split()) for x in ("Ida 9 no", "Tern 10 yes", "Ida 11 no")}
