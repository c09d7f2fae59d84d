"""Running the app on this computer alone."""

import errno
import os
import socket
import sys
from collections.abc import Callable
from contextlib import closing
from threading import Thread

from waitress.server import create_server

from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.limits import DEFAULT_PORT, DEFAULT_TIME_LIMIT, DEFAULT_WAIT
from zebra_reason.reading.assisted.server import Server
from zebra_reason.views.web.app import create_app
from zebra_reason.views.web.guards import MAX_REQUEST_BYTES
from zebra_reason.views.web.pages.opening import bundled
from zebra_reason.views.web.shelf import Shelf
from zebra_reason.views.web.site import Site

_LOOPBACK = "127.0.0.1"
_THREADS = 24
_SILENCE = 30  # Seconds, after which an idle or half-sent request is dropped.
_TURN = 0.001  # Seconds. With Python's usual 0.005, a slow puzzle's thread would delay every other answer.


def serve(
    port: int = DEFAULT_PORT,
    *,
    model: str | None = None,
    language: str | None = None,
    time_limit: float = DEFAULT_TIME_LIMIT,
    wait: float = DEFAULT_WAIT,
    on_ready: Callable[[str], object] = print,
) -> None:
    """Run the web app on 127.0.0.1 until it is interrupted. `on_ready` gets its address; port 0 takes any free one.

    The app offers to ask the `model`, for up to `wait` seconds. `time_limit` is for each reading, explanation or set.
    Raises `PuzzleError` if the port cannot be had.
    """
    model_address = "" if model is None else Server(model).address
    with _listener(port) as listener, closing(Shelf()) as shelf:
        port = listener.getsockname()[1]
        app = create_app(Site(port, shelf, model, model_address, language, time_limit, wait))
        server = create_server(
            app,
            sockets=[listener],
            threads=_THREADS,
            channel_timeout=_SILENCE,
            cleanup_interval=_SILENCE // 6,
            max_request_body_size=4 * MAX_REQUEST_BYTES,  # Below this, the app can say in a page what was too large.
            ident="zebra-reason",
        )
        sys.setswitchinterval(_TURN)
        Thread(target=bundled, daemon=True).start()  # It loads each language's grammar before a user waits for it.
        on_ready(f"http://{_LOOPBACK}:{port}/")
        server.run()


def _listener(port: int) -> socket.socket:
    try:
        return socket.create_server((_LOOPBACK, port))
    except OverflowError:
        raise PuzzleError(f"There is no port {port}.", "Choose one from 1024 to 65535.") from None
    except OSError as error:
        advice = "Choose another with --port, or any free one with --port 0."
        if error.errno == errno.EADDRINUSE:
            raise PuzzleError(f"Port {port} is in use, perhaps by another `zebra-reason serve`.", advice) from None
        raise PuzzleError(f"Port {port} cannot be opened: {os.strerror(error.errno or 0)}.", advice) from None
