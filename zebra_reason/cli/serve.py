"""The `serve` command."""

import os
import sys
from threading import Thread
from typing import Annotated

import typer

from zebra_reason.cli.endings import warn
from zebra_reason.cli.options import LanguageOption, TimeLimitOption, WaitOption
from zebra_reason.languages.language import language as words_of
from zebra_reason.puzzle.limits import DEFAULT_PORT, DEFAULT_TIME_LIMIT, DEFAULT_WAIT


def serve(
    port: Annotated[int, typer.Option(metavar="N", help="The port on 127.0.0.1. With 0, any free one.")] = DEFAULT_PORT,
    model: Annotated[
        str | None, typer.Option(metavar="NAME", help="A language model that the app may ask, at OPENAI_BASE_URL.")
    ] = None,
    wait: WaitOption = DEFAULT_WAIT,
    language: LanguageOption = None,
    time_limit: TimeLimitOption = DEFAULT_TIME_LIMIT,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the address.")] = False,
) -> None:
    """Run the app in your browser: read, correct, explain, play, print and make puzzles."""
    import webbrowser

    from zebra_reason.views.web import server

    def announce(address: str) -> None:
        print(address, flush=True)
        warn(words_of(language or "en").say("app.running"))
        # Without a desktop, Python would start a text browser in this very terminal.
        has_desktop = sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))
        if sys.stdout.isatty() and has_desktop and not no_browser:
            Thread(target=webbrowser.open, args=[address], daemon=True).start()

    server.serve(port, model=model, language=language, time_limit=time_limit, wait=wait, on_ready=announce)
