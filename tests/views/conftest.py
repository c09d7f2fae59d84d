import pytest

from tests.browsing import program
from tests.samples import lacking


@pytest.fixture(scope="module")
def browser():
    chromium = program("chromium", "chromium-browser")
    try:
        from playwright.sync_api import sync_playwright
    except ModuleNotFoundError:
        lacking("playwright")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)
