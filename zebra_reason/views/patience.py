"""A progress bar for work that is usually over in a moment, and that cannot say in advance how long it will be."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

from zebra_reason.views.console import TextConsole

_SECONDS_BEFORE_SHOWN = 0.7


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[float], None]]:
    """Gives a function to call with how much is done. The bar is on standard error, and only in a terminal."""
    bar = Progress(
        BarColumn(), MofNCompleteColumn(), TimeElapsedColumn(), console=TextConsole(sys.stderr), transient=True
    )
    task, due = bar.add_task("", total=total), time.monotonic() + _SECONDS_BEFORE_SHOWN

    def show(done: float) -> None:
        bar.update(task, completed=done)
        if sys.stderr.isatty() and time.monotonic() > due:
            bar.start()

    try:
        yield show
    finally:
        if bar.live.is_started:
            bar.stop()
