"""Remake docs/watch.svg, the README's picture of `watch`: python scripts/picture_watch.py"""

import asyncio
import re
from pathlib import Path

from zebra_reason.reading.reader import read
from zebra_reason.reading.sources import bundled_text
from zebra_reason.solving.solver import solve
from zebra_reason.views.live.watch import WatchApp

PICTURE = Path(__file__).resolve().parents[1] / "docs" / "watch.svg"
SIZE = (122, 39)


async def picture() -> str:
    """The fish riddle, a third of the way in, at a step that uses both a clue and an earlier mark."""
    trace = solve(read(bundled_text("einstein")))
    app = WatchApp(trace)
    async with app.run_test(size=SIZE) as pilot:
        app.go(next(step.id for step in trace.steps[len(trace.steps) // 3 :] if step.clues and step.premises))
        await pilot.pause()
        svg = app.export_screenshot(title="zebra-reason watch einstein")
    svg = re.sub(r"@font-face\s*\{.*?\}|<!--.*?-->", "", svg, flags=re.DOTALL)  # Rich links to fonts on the web.
    return svg.replace("Fira Code, monospace", "Menlo, Consolas, 'DejaVu Sans Mono', monospace")


if __name__ == "__main__":
    PICTURE.write_text(asyncio.run(picture()), encoding="utf-8")
