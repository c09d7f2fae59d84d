"""Signs of life on standard error, for work that takes more than a moment."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.progress import BarColumn, MofNCompleteColumn, Progress, SpinnerColumn, TimeElapsedColumn

from zebra_reason.views.terminal.console import TextConsole

_SECONDS_BEFORE_SHOWN = 0.5
_SECONDS_A_FRAME = 0.1


@contextmanager
def progress_bar(total: int | None, *, shown: bool = True) -> Iterator[Callable[[float], None]]:
    """Gives a function to call with how much is done. No thread draws the bar, so it is safe to fork meanwhile."""
    columns = BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
    bar = Progress(*columns, console=TextConsole(sys.stderr), auto_refresh=False, transient=True, redirect_stdout=False)
    task, due = bar.add_task("", total=total), time.monotonic() + _SECONDS_BEFORE_SHOWN

    def show(done: float) -> None:
        nonlocal due
        if shown and time.monotonic() > due and sys.stderr.isatty():
            bar.start()
            bar.update(task, completed=done, refresh=True)
            due = time.monotonic() + _SECONDS_A_FRAME

    try:
        yield show
    finally:
        if bar.live.is_started:
            bar.stop()


@contextmanager
def waiting() -> Iterator[None]:
    """A spinner and a clock, for a wait of unknown length. What is printed meanwhile appears above them."""
    console = TextConsole(sys.stderr)
    with Progress(
        SpinnerColumn(), TimeElapsedColumn(), console=console, transient=True, disable=not sys.stderr.isatty()
    ) as clock:
        clock.add_task("", total=None)
        yield
