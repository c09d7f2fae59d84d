"""Finding a terminal for the commands that take over the screen."""

import os
import sys


def claim_terminal() -> bool:
    """Whether there is a screen and a keyboard. If the puzzle was piped in, the keyboard takes the pipe's place."""
    if not (sys.stdout.isatty() and sys.stderr.isatty()) or os.environ.get("TERM") == "dumb":
        return False
    if not sys.stdin.isatty():
        try:
            os.dup2(os.open("/dev/tty", os.O_RDONLY), sys.stdin.fileno())
        except OSError:
            return False
    return True
