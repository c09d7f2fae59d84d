"""A 5 × 5 on a phone and on a projector, and what the game in one file says of a mistake."""

import pytest

from tests.browsing import PROJECTOR
from tests.views.html.test_games import FROM_THESE_MOVES, FULL_HINT, slot
from zebra_reason import games, load, solve
from zebra_reason.constraints.network import Network
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.marks import Mark
from zebra_reason.reading.marks.statements import Marks
from zebra_reason.teaching.breaking import broken_clues
from zebra_reason.views.html.keys import Keys
from zebra_reason.views.html.page import page

SCROLLS = "x => x.scrollHeight > x.clientHeight + 1 || x.scrollWidth > x.clientWidth + 1"


@pytest.fixture(scope="module")
def fish():
    return solve(load("einstein"))


@pytest.mark.parametrize("name", ["einstein", "einstein-de", "einstein-zh", "einstein-ko"])
@pytest.mark.parametrize(("width", "height", "target"), [(390, 720, 38), (360, 560, 30)])
def test_on_a_phone_the_board_is_whole_with_large_targets_and_clues_beside_it(visit, name, width, height, target):
    tab = visit(games([solve(load(name))]), viewport={"width": width, "height": height}, is_mobile=True, has_touch=True)
    box = tab.locator(".open [role=button]").first.bounding_box()
    assert box["width"] >= 58 and box["height"] >= target
    assert not tab.locator(".boards").evaluate(SCROLLS)
    assert tab.locator("#puzzle").bounding_box()["height"] >= 130


def test_a_tap_opens_a_folded_list_and_marks_nothing(visit, fish):
    tab = visit(games([fish]), viewport={"width": 390, "height": 720}, is_mobile=True, has_touch=True)
    tab.locator(".candidates tbody tr").last.locator("td").first.tap()
    assert tab.locator(".cross:visible:not(.chip)").count() == 0
    tab.tap(slot(fish, "fish = 1"))
    assert tab.locator(".candidates .cross").count() == 1


@pytest.mark.parametrize("view", ["candidates", "staircase"])
def test_on_a_projector_nothing_scrolls_or_moves(visit, fish, view):
    tab, places = visit(page(fish), **PROJECTOR), set()
    tab.click(f"[data-view={view}]")
    for _ in range(8):
        tab.click("#next")
        places.add(tab.locator("#puzzle .clues li").last.bounding_box()["y"])
    assert len(places) == 1 and not tab.locator(".boards").evaluate(SCROLLS)
    assert tab.locator(".candidates").evaluate("x => parseFloat(getComputedStyle(x).fontSize)") >= 16


def test_a_colour_is_shown_beside_its_word(visit, fish):
    tab = visit(games([fish]), **PROJECTOR)
    dot = tab.locator(f"{slot(fish, 'green = 1')} .swatch")
    assert dot.evaluate("x => getComputedStyle(x).backgroundColor") == "rgb(46, 158, 79)"
    assert tab.locator(f"{slot(fish, 'tea = 1')} .swatch").count() == 0


@pytest.mark.parametrize("made", ["", "Norwegian = 1, milk = 3, green = 4"])
def test_a_mark_that_one_clue_refutes_gets_that_reason(visit, fish, made):
    puzzle, keys, tab = fish.puzzle, Keys(fish.puzzle, "en"), visit(games([fish]), **PROJECTOR)
    marks, network, count = Marks(puzzle).of(made) if made else [], Network(puzzle, Deadline()), 0
    for item in (network.items[x] for x in network.listed[5:]):
        for wrong in (Mark(item, row, True) for row in puzzle.rows.members):
            if any(broken_clues(puzzle, [*marks, wrong], Deadline())):
                tab.evaluate(FROM_THESE_MOVES, [{"mark": keys.key(x)} for x in (*marks, wrong)])
                hint, count = tab.evaluate(FULL_HINT), count + 1
                assert "clue" in hint["text"] and "further on" not in hint["text"] and not hint["lacking"], wrong
    assert count > 10


def test_a_hint_with_two_strengths_says_so(visit, fish):
    tab = visit(games([fish]), **PROJECTOR)
    tab.click(slot(fish, "fish = 1"), button="right")
    tab.click("#hint")
    assert tab.inner_text("#title") == "Hint 1 of 2"
