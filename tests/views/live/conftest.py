import asyncio

import pytest

from zebra_reason.reading.sources import load
from zebra_reason.solving.solver import solve


class Session:
    """A running screen, and what a user would see on it."""

    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    async def press(self, *keys):
        await self.pilot.press(*keys)
        await self.settle()

    async def settle(self):
        await self.pilot.pause()
        await self.pilot.pause()

    @property
    def lines(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def text(self):
        return " ".join(" ".join(self.lines).split())


@pytest.fixture
def drive():
    """`drive(app)` decorates a coroutine, which it runs at once on the app's `Session`."""

    async def run(app, size, script):
        async with app.run_test(size=size) as pilot:
            session = Session(pilot)
            await session.settle()
            await script(session)

    return lambda app, size=(80, 24): lambda script: asyncio.run(run(app, size, script))


@pytest.fixture(scope="session")
def fish():
    return solve(load("einstein"))
