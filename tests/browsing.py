"""What the tests in a browser share."""

import shutil

from tests.samples import lacking

PROJECTOR = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
SCREENS = {
    f"{size}-{scheme}": options | {"color_scheme": scheme}
    for size, options in (("projector", PROJECTOR), ("phone", PHONE))
    for scheme in ("light", "dark")
}


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or lacking(f"{names[0]} on the PATH")


def assert_usable(tab):
    """axe-core finds no fault, and nothing sticks out at the side."""
    try:
        from axe_playwright_python.sync_playwright import Axe
    except ModuleNotFoundError:
        lacking("axe-playwright-python")
    found = Axe().run(tab).response["violations"]
    assert [(x["id"], x["nodes"][0]["html"][:200], x["nodes"][0]["failureSummary"]) for x in found] == []
    assert tab.evaluate("document.documentElement.scrollWidth") <= tab.viewport_size["width"]


def tab_to(tab, selector, key="Tab"):
    """Reaches something by the keyboard alone."""
    for _ in range(80):
        if tab.locator(selector).and_(tab.locator(":focus")).count():
            return
        tab.keyboard.press(key)
    raise AssertionError(f"The keyboard does not reach {selector}.")
