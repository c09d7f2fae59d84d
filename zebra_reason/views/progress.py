"""A progress bar on standard error, shown only in a terminal."""

import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from zebra_reason.views.console import TextConsole

Thing = TypeVar("Thing")

_SECONDS_A_FRAME = 0.1


def tracked(things: Iterable[Thing], total: int | None) -> Iterator[Thing]:
    """The things, counted as they come. No thread draws the bar, so it is safe to fork meanwhile."""
    if not sys.stderr.isatty():
        yield from things
        return
    columns = BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(*columns, console=TextConsole(sys.stderr), auto_refresh=False, transient=True) as bar:
        task, drawn = bar.add_task("", total=total), time.monotonic()
        for thing in things:
            yield thing
            bar.advance(task)
            if time.monotonic() - drawn > _SECONDS_A_FRAME:
                bar.refresh()
                drawn = time.monotonic()
