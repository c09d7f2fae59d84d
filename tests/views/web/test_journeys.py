"""Whole journeys through the running app, in Chromium."""

import socket
from urllib.parse import urlsplit

import pytest

from tests.browsing import PROJECTOR, SCREENS, assert_usable, tab_to
from tests.replies import TEXT, reply
from zebra_reason import PuzzleError, serve
from zebra_reason.teaching.lessons import lesson
from zebra_reason.views.html.keys import Keys

PETS = "The pet show\nname: Ann, Ben, Cleo\npet: cat, dog, fish\n1. Ann has the cat.\n2. Ben used to own the dog.\n"


@pytest.fixture
def start(browser, address):
    """Opens the app. The test fails if a page reports an error, or fetches anything from elsewhere."""
    troubles, tabs = [], []

    def start(at=address, **options):
        tabs.append(tab := browser.new_page(**options))
        for event in ("pageerror", "dialog"):
            tab.on(event, lambda trouble: troubles.append(trouble))
        tab.on("console", lambda x: "Failed to load resource" in x.text or troubles.append(x.text))
        tab.on("request", lambda request: request.url.startswith("http://127.0.0.1:") or troubles.append(request.url))
        tab.goto(at)
        return tab

    yield start
    for tab in tabs:
        tab.close()
    assert not troubles


def go(tab, name, shows):
    tab.click(f"#frame a:text-is('{name}')")
    tab.wait_for_selector(shows)
    assert_usable(tab)


@pytest.mark.parametrize("screen", SCREENS)
def test_a_teacher_pastes_corrects_explains_plays_assesses_and_downloads(start, screen):
    assert_usable(tab := start(**SCREENS[screen]))
    tab.fill("#text", PETS.replace("Cleo", screen.title().replace("-", "")))
    tab.click("text=Read it")
    tab.click(".doubted >> text=Change")
    tab.click("text=Build a meaning")
    assert_usable(tab)
    tab.click("button:text('Ben does not own the dog.') >> nth=0")
    tab.wait_for_selector("#verdict :text('one solution')")
    go(tab, "Explanation", "#walk")
    tab.click("#next")
    assert "Ann" in tab.inner_text("#sentence")
    go(tab, "Play", "#game")
    for target in ("#hint", "text=Tell me more", "text=Tell me more", "text=Mark it for me", "#check"):
        tab.click(target)
    tab.wait_for_selector("text=1 mark follows from the clues.")
    tab.reload()
    tab.wait_for_selector("text=1 of 3 placed")
    go(tab, "Assess", "text=There is exactly one solution.")
    go(tab, "Print or save", ".cards")
    with tab.expect_download() as download:
        tab.click("b:text-is('Game')")
    assert download.value.suggested_filename == "the-pet-show-game.html"


@pytest.mark.parametrize("screen", SCREENS)
def test_a_teacher_makes_worksheets_and_a_pupil_takes_a_lesson(start, screen):
    tab = start(**SCREENS[screen])
    go(tab, "Make", "text=Make them")
    tab.click("text=Your own theme")
    tab.fill("#own", "astronaut: Aisha, Tom, Li\nplanet: Mars, Venus, Saturn")
    tab.fill("[name=count]", "2")
    tab.click("text=Make them")
    tab.wait_for_selector(".made")
    assert_usable(tab)
    tab.click("text=Worksheets to print")
    tab.wait_for_selector(".sheet.key")
    assert tab.locator(".sheet.puzzle").count() == 2 and "Aisha" in tab.inner_text(".sheet >> nth=0")
    tab.go_back()
    go(tab, "Lessons", ".cards")
    tab.click("b:text-is('Edge')")
    tab.wait_for_selector("#practice")
    assert_usable(tab)
    for column, verdict in ((1, "does not follow"), (0, "Right: Finn is not in house 1.")):
        tab.goto(tab.url.partition("?")[0])
        tab.click(f"#practice .candidates span:text-is('Finn') >> nth={column}")
        tab.click("#check")
        assert verdict in tab.inner_text(".reply")
    assert_usable(tab)


def test_the_keyboard_alone_takes_prose_through_a_chatbot_to_its_explanation(start):
    tab = start(**PROJECTOR, permissions=["clipboard-read", "clipboard-write"])

    def press(selector):
        tab_to(tab, selector)
        tab.keyboard.press("Enter")

    tab_to(tab, "#text")
    tab.keyboard.insert_text(TEXT)
    press("button:text('Read it')")
    tab.wait_for_selector("#use-model")
    if not tab.is_visible("#reply"):
        press("#use-model summary")
    press("[data-copies]")
    tab.wait_for_selector("text=Copied.")
    assert tab.evaluate("navigator.clipboard.readText()").endswith(TEXT)
    tab_to(tab, "#reply")
    tab.keyboard.insert_text(reply())
    press("button:text('Use the reply')")
    tab.wait_for_selector("#verdict :text('one solution')")
    press("#verdict .button")
    tab.wait_for_selector(".scripted #walk")
    tab.keyboard.press("End")
    assert "Who bought the hen? Pia" in tab.inner_text("#ending")


def test_a_reload_back_or_a_restart_loses_nothing(start, serving):
    with serving() as address:
        tab = start(address)
        tab.fill("#text", PETS)
        tab.reload()
        tab.click("text=Read it")
        tab.click("text=Correct the lists")
        tab.fill("#lists", "half typed")
        tab.reload()
        assert (tab.is_visible("#lists"), tab.input_value("#lists")) == (True, "half typed")
        tab.click(".doubted >> text=Change")
        tab.click("button:text('Ben owns the dog.') >> nth=0")
        tab.wait_for_selector(".mended")
        assert tab.input_value("#lists") == "half typed"
        corrected = urlsplit(tab.url).path
        for _ in range(3):
            tab.go_back()
        assert tab.input_value("#text") == PETS
        tab.goto(address + corrected[1:].replace("reading", "game"))
        tab.wait_for_selector("#game")
    tab.click(".staircase td[data-pair] >> nth=0")
    tab.wait_for_selector("#trouble:text('The app does not answer')")
    with serving("--port", str(urlsplit(address).port)):
        tab.reload()
        tab.wait_for_selector(".staircase .cross")
        tab.goto(address + corrected[1:])
        tab.wait_for_selector(".mended")


def test_long_work_is_shown_in_place_while_other_pages_answer(start, serving):
    with serving("--time-limit", "3") as address:
        tab = start(address + "make")
        tab.fill("[name=count]", "200")
        tab.select_option("[name=houses]", "8")
        tab.click("text=Make them")
        tab.wait_for_selector("#working")
        start(address + "bundled/three-friends").wait_for_selector("#verdict")
        assert "Time ran out" in tab.inner_text(".trouble") and tab.input_value("[name=count]") == "200"


def test_a_file_opens_as_soon_as_it_is_chosen_unless_it_is_too_large(start):
    tab = start()
    tab.set_input_files("#file", {"name": "big.txt", "mimeType": "text/plain", "buffer": b"x" * 8_000_001})
    assert "The limit is 8 MB." in tab.eval_on_selector("#file", "x => x.validationMessage")
    tab.set_input_files("#file", {"name": "pets.txt", "mimeType": "text/plain", "buffer": PETS.encode("utf-16")})
    tab.wait_for_selector("h1:text('The pet show')")


def test_it_prints_a_loopback_address_and_a_port_in_use_is_named(address):
    assert urlsplit(address).hostname == "127.0.0.1"
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(PuzzleError, match=r"Port \d+ is in use"):
        serve(taken.getsockname()[1])
    with pytest.raises(PuzzleError, match="no port 70000"):
        serve(70_000)


def test_a_tick_is_asked_for_its_reason(start, address):
    tab = start(f"{address}bundled/einstein", **PROJECTOR)
    go(tab, "Play", "#reasons")
    tab.click("#reasons")
    tab.click("table:visible [data-pair='1-9']", button="right")
    tab.wait_for_selector("#game.picking")
    tab.locator("#puzzle .clues button").nth(13).click()
    tab.click("text=That is my reason")
    tab.wait_for_selector("text=That is not enough")
    assert tab.locator(".candidates b.supposed").count() == 2
    assert_usable(tab)
    tab.locator("#puzzle .clues button").nth(8).click()
    tab.click("text=That is my reason")
    tab.wait_for_selector("text=That reason holds.")
    assert tab.inner_text("#progress") == "1 of 25 placed"


def test_a_tick_that_is_made_again_with_a_reason_is_no_news_from_elsewhere(start, address):
    tab = start(f"{address}bundled/einstein", **PROJECTOR)
    go(tab, "Play", "#reasons")
    for target in ("#restart", "text=Yes, start again", "[data-view=staircase]"):  # The app keeps other tests' games.
        tab.click(target)
    square = "table:visible [data-pair='1-9']"
    for target in (square, square, square, "#reasons", square, square):
        tab.click(target)
    tab.wait_for_selector("#game.picking")
    assert "cross" not in tab.get_attribute(square, "class")
    for clue in (8, 13):
        tab.locator("#puzzle .clues button").nth(clue).click()
    tab.click("text=That is my reason")
    tab.wait_for_selector("text=That reason holds.")
    tab.wait_for_timeout(500)
    assert "That reason holds." in tab.inner_text("#card")


def test_work_is_marked_for_one_pupil_or_a_class(start, address):
    tab = start(f"{address}bundled/einstein", **PROJECTOR)
    go(tab, "Mark work", "#text")
    tab.fill("#text", "Norwegian = 1\n<b>green</b> = 5")
    tab.click("text=Mark it")
    assert "<b>green</b>" in tab.inner_text(".judged li >> nth=1")
    assert_usable(tab)
    files = [{"name": f"{x}.txt", "mimeType": "text/plain", "buffer": b"green = 5"} for x in ("Ada", "Ben")]
    tab.set_input_files("#files", files)
    tab.wait_for_selector("th:text-is('Ben')")
    assert_usable(tab)
    with tab.expect_download() as saved:
        tab.click("text=Save the table")
    assert "Ada,0 of 1,line 1" in saved.value.path().read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["implied-difference", "contraposition", "unaligned-pair", "roll-call"])
def test_an_exercise_opens_on_a_board_with_a_square_for_its_answer(start, address, name):
    exercise = lesson(name, exercises=3).practice
    tab = start(f"{address}lessons/{name}", **PROJECTOR)
    pair = Keys(exercise.puzzle, "en").key(exercise.steps[-1].marks[0])[:-1]
    tab.wait_for_selector(f"#practice table:visible [data-pair='{pair}']")


def test_a_lesson_is_worked_to_its_end_and_remembered(start, address):
    tab, drill = start(f"{address}lessons/direct-clue", **PROJECTOR), lesson("direct-clue", exercises=3).drill
    for at, exercise in enumerate(drill):
        right = exercise.steps[-1].marks[0]
        square = f"#practice table:visible [data-pair='{Keys(exercise.puzzle, 'en').key(right)[:-1]}']"
        tab.wait_for_selector(f"text=Exercise {at + 1} of 3")
        if at == 0:
            tab.click(square, button="left" if right.together else "right")
            tab.click("#check")
            tab.wait_for_selector(f"{square}.wrong")
            tab.click("#undo")
        tab.click(square, button="right" if right.together else "left")
        tab.click("#check")
        tab.wait_for_selector(".reply.good")
        if at < 2:
            tab.click("text=Next exercise")
    assert "Lesson done: 2 of 3 without help." in tab.inner_text("#practice")
    assert_usable(tab)
    tab.click("text=All lessons")
    assert "Next: Last option" in tab.inner_text("main") and "Direct clue (to practise again)" in tab.inner_text("main")
