import networkx
import pytest

from tests.browsing import PHONE, PROJECTOR, SCREENS, assert_usable, tab_to
from tests.samples import HOSTILE, sample
from zebra_reason import generate, load, solve
from zebra_reason.puzzle.marks import Mark
from zebra_reason.trace.graph import deduction_graph
from zebra_reason.trace.grid import Grid
from zebra_reason.trace.links import fill_in, links
from zebra_reason.views.html.page import page
from zebra_reason.views.outline import telling

SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 740}}
EVERY_STEP = """board => Array.from({length: Number(slider.max)}, () => {
    document.getElementById("next").click();
    const pairs = (name) => [...document.querySelectorAll(`${board} [data-pair].${name}`)].map((x) => x.dataset.pair);
    const cited = [...document.querySelectorAll("#puzzle .cited .number")].map((x) => x.textContent);
    const looks = ["tick", "cross", "supposed", "new", "premise"].map((name) => [name, pairs(name).sort()]);
    const card = {guesses: guesses.children.length, text: sentence.textContent};
    return {...Object.fromEntries(looks), cited: cited.sort(), ...card};
})"""


def go(tab, position):
    tab.evaluate(f"location.hash = 'step-{position}'")
    for _ in range(100):  # The page's content policy forbids `wait_for_function`.
        if tab.input_value("#slider") == str(position):
            break
        tab.wait_for_timeout(50)
    assert tab.input_value("#slider") == str(position)


def open_the_steps(tab):
    go(tab, 1)
    tab.click("#first")


def count(tab):
    return tab.inner_text("#count")


@pytest.mark.parametrize(("name", "board"), [("nested", "candidates"), ("magazine", "staircase")])
def test_at_every_step_the_board_is_the_grid_of_the_trace(visit, name, board):
    trace, tab = sample(name), visit(page(sample(name)))
    items = [item for category in trace.puzzle.categories for item in category.members]
    firsts = items if board == "staircase" else trace.puzzle.rows.members
    pairs = {f"{items.index(a)}-{items.index(b)}": (a, b) for a in firsts for b in items[items.index(a) :]}

    def holding(marks, signs=(True, False)):
        return {name for name, pair in pairs.items() if any(Mark(*pair, sign).key in marks for sign in signs)}

    def grid_after(count):
        grid = Grid.after(trace.puzzle, trace.steps[:count])
        fill_in(grid, (link for link in links(Grid.after(trace.puzzle, trace.steps)) if link.origin <= count))
        return grid

    open_the_steps(tab)
    for step, shown in zip(trace.steps, tab.evaluate(EVERY_STEP, f".{board}"), strict=True):
        grid = grid_after(step.id)
        certain = grid_after(grid.guesses[0].id - 1) if grid.guesses else grid
        ticks, new = holding(grid, [True]), holding({mark.key for mark in step.marks})
        assert shown == {
            "tick": sorted(ticks),
            "cross": sorted(holding(grid) - ticks),
            "supposed": sorted((holding(grid) - holding(certain)) | (ticks - holding(certain, [True]))),
            "new": sorted(new),
            "premise": sorted(holding({mark.key for mark in step.premises}) - new),
            "cited": sorted(step.clues),
            "guesses": step.depth,
            "text": step.text,
        }


def test_keys_buttons_the_slider_and_the_list_all_move(visit):
    tab = visit(page(sample("guesses")))
    for key, position in [("ArrowLeft", 0), ("ArrowRight", 1), ("End", 36), ("ArrowRight", 36), ("ArrowLeft", 35)]:
        tab.keyboard.press(key)
        assert count(tab) == f"{position} / 36"
    targets = {"#first": 0, "#next": 1, "#last": 36, "#back": 35, "#steps .link >> nth=8": 9}
    for target, position in targets.items():
        tab.click(target)
        assert count(tab) == f"{position} / 36"
    tab.press("#slider", "ArrowRight")
    assert (count(tab), tab.is_visible("#ending")) == ("10 / 36", False)
    go(tab, 36)
    assert "the only solution" in tab.inner_text("#ending")


def test_play_runs_at_the_chosen_speed_and_stops_at_the_end(visit):
    tab = visit(page(sample("guesses")))
    tab.clock.install(time=0)
    tab.clock.pause_at(1)
    tab.keyboard.press(" ")
    tab.clock.run_for(7100)
    assert (count(tab), tab.inner_text("#play")) == ("3 / 36", "Pause")
    tab.select_option("#speed", label="Fast")
    tab.clock.run_for(7100)
    assert count(tab) == "13 / 36"
    tab.clock.run_for(30_000)
    assert (count(tab), tab.inner_text("#play")) == ("36 / 36", "Play")


def test_a_cell_shows_the_steps_behind_it(visit):
    trace, tab = sample("guesses"), visit(page(sample("guesses")))
    dog_in_4 = ".candidates tbody tr:nth-child(2) td:last-child"
    first_pet = ".candidates tbody tr:nth-child(2) td >> nth=0"

    def linked():
        return [int(link.get_attribute("data-position")) for link in tab.locator("#why .link").all()]

    go(tab, 19)
    tab.click(first_pet, position={"x": 3, "y": 3})
    assert linked() == [19, *sorted(networkx.ancestors(deduction_graph(trace), 19))]
    assert "as long as the guess does" in tab.inner_text("#why")
    tab.click("#why [data-position='18']")
    assert (count(tab), tab.is_visible("#why")) == ("18 / 36", False)

    go(tab, 24)
    tab.click(f"{dog_in_4} .cross:text('dog')")
    assert (linked()[0], "as long as" in tab.inner_text("#why")) == (24, False)
    tab.keyboard.press("Escape")

    go(tab, 0)
    tab.click(dog_in_4)
    assert "still open" in tab.inner_text("#why")
    house = trace.puzzle.rows.members[3]
    grid = Grid.after(trace.puzzle, trace.steps)
    assert linked() == [grid.origin(Mark(house, grid.ticked(house, "pet")[0], True))]


def test_the_board_works_by_keyboard_and_speaks_its_marks(visit):
    tab = visit(page(sample("guesses")))
    go(tab, 18)
    tab.focus(".candidates td[tabindex]")
    for key in ["ArrowDown", *["ArrowRight"] * 5]:
        tab.keyboard.press(key)
    assert (tab.text_content(":focus .spoken"), count(tab)) == ("dog (yes, supposed, new)", "18 / 36")
    tab.keyboard.press("Enter")
    assert tab.get_by_role("dialog").get_by_role("heading").inner_text().endswith("in house 4.")
    assert tab.inner_text("[aria-live] #sentence") == sample("guesses").steps[17].text


def test_highlights_differ_in_more_than_colour(visit):
    tab = visit(page(sample("guesses")), forced_colors="active")
    go(tab, 19)
    shape = "x => [getComputedStyle(x).outlineStyle, getComputedStyle(x).fontStyle]"
    assert tab.eval_on_selector(".candidates span.new", shape) == ["solid", "italic"]
    assert tab.eval_on_selector(".candidates span.premise:not(.supposed)", shape) == ["dashed", "normal"]
    tab.click("[data-view=staircase]")
    assert (tab.is_visible(".candidates"), tab.is_visible(".staircase .new.supposed")) == (False, True)
    go(tab, 1)
    assert tab.eval_on_selector("#puzzle .cited", "x => getComputedStyle(x, '::before').clipPath").startswith("polygon")


def test_names_stay_text(visit):
    tab = visit(page(sample("hostile")))
    tab.keyboard.press("End")
    tab.click(".staircase td.tick")
    assert tab.title() == "</title><u>x</u>"
    assert set(tab.locator("#outcome tbody :is(th, td)").all_text_contents()) == set(HOSTILE)
    assert HOSTILE[0] in tab.inner_text("#why-title")
    assert (tab.locator("img, u, i").count(), tab.locator("script").count()) == (0, 3)


@pytest.mark.parametrize("name", ["fish", "hostile", "contradictory", "stepless"])
def test_on_a_phone_nothing_sticks_out_and_the_outcome_is_told(visit, name):
    tab = visit(page(sample(name)), **SMALL_PHONE)
    tab.tap("#last", force=True)
    assert tab.evaluate("document.documentElement.scrollWidth") == 360
    assert tab.inner_text("#ending .status") == tab.inner_text("#outcome .status") != ""


def test_dark_mode_is_for_the_screen_and_print_is_the_whole_document(visit):
    tab = visit(page(sample("small")), color_scheme="dark")
    brightness = "Number(getComputedStyle(document.body).color.match(/\\d+/)[0])"
    assert tab.evaluate(brightness) > 200
    tab.emulate_media(media="print")
    assert tab.evaluate(brightness) < 60
    for document in (tab, visit(page(sample("small")), java_script_enabled=False)):
        text = document.inner_text("body")
        assert all(part.text in text for part in (*telling(sample("small")), *sample("small").puzzle.clues))
        assert document.is_visible("#outcome table")
        assert not document.is_visible("#controls")


def test_a_solved_grid_is_full_and_says_why(visit):
    tab = visit(page(solve(load("school-fair"))))
    tab.keyboard.press("End")
    assert tab.locator(".staircase [data-pair]:not(.tick, .cross)").count() == 0
    tab.click('.staircase [data-pair="7-8"]')
    assert tab.inner_text("#why-title") == "Tom bought the kite."
    assert tab.locator("#why h3").all_inner_texts() == ["Tom paid $4.", "The one who bought the kite paid $4."]


def test_the_page_jumps_by_chapters_and_shows_a_conflict_in_its_cell(visit):
    trace = solve(load("zebra"))
    tab = visit(page(trace))
    for key, chapter in [("]", 0), ("]", 1), ("[", 0)]:
        tab.keyboard.press(key)
        assert tab.inner_text("#question").endswith(trace.chapters[chapter].title)
    tab.select_option("#chapter", index=3)
    assert tab.inner_text("#sentence") == trace.chapters[2].telling[0].text
    tab.locator("#steps details:has(.conflict) summary").first.click()
    tab.locator("#steps .conflict .number").first.click()
    assert tab.locator(".candidates .clash").all_inner_texts() == [*trace.puzzle.category("drink").items]


def test_a_sentence_moves_the_board_and_opens_into_its_steps(visit):
    trace = solve(load("einstein"))
    first, second, *_ = thoughts = telling(trace)
    tab = visit(page(trace))
    tab.click("#next")
    assert (tab.inner_text("#sentence"), count(tab)) == (first.text, f"1 / {len(thoughts)}")
    assert tab.locator(".candidates [data-pair].new.tick").count() == len(first.steps) == 2
    tab.click("#open")
    assert (tab.inner_text("#sentence"), count(tab)) == (first.steps[0].text, f"1 / {len(trace.steps)}")
    assert tab.locator(".candidates [data-pair].tick").count() == 1
    for button in ("#next", "#next", "#open"):
        tab.click(button)
    tab.reload()
    assert tab.inner_text("#sentence") == second.text


def test_a_new_cross_never_looks_like_a_tick(visit):
    trace = solve(load("einstein-zh"))
    tab = visit(page(trace))
    look = """x => {
        const [own, badge, stroke] = [null, "::before", "::after"].map((part) => getComputedStyle(x, part));
        const width = parseFloat(stroke.borderTopWidth);
        return {colour: own.color, frame: own.outlineStyle, badge: badge.content, stroke: width};
    }"""
    looks = {}
    for sign in (True, False):
        go(tab, next(x.id for x in trace.steps if x.marks[0].together == sign and x.marks[0].b.category == "房子"))
        looks[sign] = tab.eval_on_selector(".candidates [data-pair].new", look)
    assert [(x["frame"], x["badge"]) for x in looks.values()] == [("solid", '"✓"'), ("none", '"✕"')]
    assert looks[True]["colour"] != looks[False]["colour"] and looks[False]["stroke"] >= 2


@pytest.mark.parametrize("board", ["candidates", "staircase"])
def test_on_a_phone_the_new_mark_is_always_in_view_and_the_board_stands_still(visit, board):
    tab = visit(page(generate(6, 6, "hard", seed=3).trace), **PHONE)
    tab.tap(f"[data-view={board}]")
    seen = tab.evaluate("""() => Array.from({length: Number(slider.max)}, () => {
        document.getElementById("next").click();
        const mark = document.querySelector("table:not([hidden]) [data-pair].new");
        const box = mark?.getBoundingClientRect();
        const hit = mark && document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        const {top} = document.querySelector(".boards").getBoundingClientRect();
        return [top, mark && mark.closest("td").contains(hit)];
    })""")
    assert len({top for top, _ in seen}) == 1
    assert {is_in_view for _, is_in_view in seen} - {None} == {True}
    tab.locator("#outcome").scroll_into_view_if_needed()
    sign = "getComputedStyle(document.querySelector('#outcome .pane'), '::before').content"
    assert "›" in tab.evaluate(sign)
    tab.eval_on_selector("#outcome .wide", "x => x.scrollBy(9999, 0)")
    tab.wait_for_selector("#outcome .pane:not([data-more~=right])")


@pytest.mark.parametrize(("name", "words"), [("ambiguous", "Solution 2"), ("contradictory", "Clues that clash")])
def test_the_first_screen_warns_of_an_unsound_puzzle_and_links_to_the_details(visit, name, words):
    tab = visit(page(sample(name)), **PHONE)
    assert tab.locator(".alert").bounding_box()["y"] < 200
    assert tab.inner_text(".alert b") == tab.inner_text("#outcome .status")
    tab.tap(".alert a")
    assert 0 <= tab.locator(f"h2:text('{words}')").bounding_box()["y"] < 844
    assert not visit(page(sample("fish"))).locator(".alert").count()


def test_the_keys_step_whatever_was_clicked_last(visit):
    tab = visit(page(sample("fish")), "#step-5", **PROJECTOR)
    tab.click("#back")
    tab.keyboard.press(" ")
    assert (count(tab), tab.inner_text("#play")) == ("5 / 29", "Pause")
    tab.focus("#speed")
    for key, position in [("ArrowRight", 6), ("PageDown", 7), ("PageDown", 8), ("PageUp", 7)]:
        tab.keyboard.press(key)
        assert (count(tab), tab.input_value("#speed"), tab.evaluate("scrollY")) == (f"{position} / 29", "3500", 0)
    tab.click(".candidates td >> nth=0")
    tab.keyboard.press("Escape")
    tab.keyboard.press("ArrowRight")
    assert count(tab) == "8 / 29"
    tab_to(tab, "#back", "Shift+Tab")
    tab.keyboard.press(" ")
    assert count(tab) == "7 / 29"


def test_the_address_names_the_step(visit):
    tab = visit(page(sample("fish")), "#step-12")
    tab.keyboard.press("ArrowRight")
    tab.reload()
    assert (count(tab), tab.url.rpartition("#")[2]) == ("13 / 29", "step-13")
    assert tab.get_attribute("#steps .link >> nth=2", "href") == "#step-3"
    tab.goto(tab.url.rpartition("#")[0] + "#step-999")
    tab.wait_for_selector("#count:text('29 / 29')")


@pytest.mark.parametrize("screen", SCREENS)
def test_axe_finds_no_fault_in_the_explanation(visit, screen):
    for name, step in (("guesses", 19), ("magazine", 3), ("ambiguous", 1)):
        assert_usable(tab := visit(page(sample(name)), f"#step-{step}", **SCREENS[screen]))
    tab.click(".candidates td >> nth=0")
    assert_usable(tab)
