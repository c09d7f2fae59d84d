"""Remake docs/game.png, the README's picture of a game: python scripts/picture_game.py"""

import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from zebra_reason import export, load, solve

PICTURE = Path(__file__).resolve().parents[1] / "docs" / "game.png"

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        export(solve(load("einstein")), file := Path(folder, "game.html"), as_="game")
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        tab = browser.new_page(viewport={"width": 1280, "height": 720})
        tab.goto(file.as_uri())
        for key in "hhha" * 10 + "hhh":  # Ten hints are taken, and the next is in view.
            tab.keyboard.press(key)
        for clue in (4, 5, 7, 8, 9):
            tab.click(f"#puzzle .clues button >> nth={clue - 1}")
        tab.click("h1")
        tab.screenshot(path=PICTURE)
