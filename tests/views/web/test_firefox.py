"""The three kinds of page, in Firefox. Playwright cannot drive a stock Firefox, so Mozilla's own driver does."""

import socket

import pytest

from tests.browsing import program
from tests.samples import lacking, sample
from zebra_reason import export


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    binary, folder = program("firefox-esr", "firefox"), tmp_path_factory.mktemp("firefox")
    try:
        from marionette_driver.marionette import Marionette
    except ModuleNotFoundError:
        lacking("marionette-driver")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    driver = Marionette(bin=binary, app="fxdesktop", port=port, headless=True, workspace=folder, gecko_log=str(folder))
    driver.start_session()
    driver.set_window_rect(width=1280, height=800)
    driver.timeout.implicit = 20
    yield driver
    driver.quit(in_app=False)
    driver.cleanup()


def find(firefox, selector):
    return firefox.find_element("css selector", selector)


def test_the_explanation_steps(firefox, tmp_path):
    export(sample("fish"), file := tmp_path / "page.html")
    firefox.navigate(file.as_uri() + "#step-4")
    find(firefox, "#next").click()
    assert find(firefox, "#sentence").text == sample("fish").steps[4].text
    assert find(firefox, ".candidates b.new").text == "green"


def test_a_game_is_kept_and_won(firefox, tmp_path):
    export(sample("magazine"), file := tmp_path / "game.html", as_="game")
    firefox.navigate(file.as_uri())
    find(firefox, ".staircase td[data-pair]").click()
    firefox.refresh()
    assert find(firefox, ".staircase .cross").get_attribute("data-pair") == "0-4"
    button = find(firefox, "#hint")
    for key in "hhha" * 40:
        button.send_keys(key)
    find(firefox, "#won a").click()
    assert find(firefox, "#count").text.startswith("0 / ")


def test_the_app_reads_and_hints(firefox, address):
    firefox.navigate(address)
    find(firefox, "#text").send_keys("name: Ann, Ben\npet: cat, dog\nAnn has the cat.")
    find(firefox, "button.primary").click()
    assert "one solution" in find(firefox, "#verdict").text
    find(firefox, "#frame [href$='/game']").click()
    find(firefox, "#hint").click()
    assert find(firefox, "#puzzle .cited .number + span").text.endswith("Ann has the cat.")


@pytest.mark.parametrize(("name", "typed"), [("lists", "pet: cat"), ("reply", "Sorry!"), ("text", '{"Ann')])
def test_back_after_a_refusal_has_what_was_typed(firefox, address, name, typed):
    firefox.navigate(f"{address}bundled/three-friends")
    find(firefox, f"details:has(#{name}) summary").click()
    find(firefox, f"#{name}").clear()
    find(firefox, f"#{name}").send_keys(typed)
    find(firefox, f"form:has(#{name}) button").click()
    find(firefox, "[role=alert]")
    assert find(firefox, f"#{name}").get_property("value") == typed
    firefox.go_back()
    find(firefox, "#verdict")
    assert find(firefox, f"details[open] #{name}").get_property("value") == typed
