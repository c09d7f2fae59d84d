"""The terminal that the user types in."""

import os
import shlex
import subprocess
import sys


def claim_terminal() -> bool:
    """Whether there is a screen and a keyboard. If the puzzle was piped in, the keyboard takes the pipe's place."""
    if not (sys.stdout.isatty() and sys.stderr.isatty()) or os.environ.get("TERM") == "dumb":
        return False
    if not sys.stdin.isatty():
        try:
            keyboard = os.open("CONIN$" if sys.platform == "win32" else "/dev/tty", os.O_RDWR)
            os.dup2(keyboard, sys.stdin.fileno())
        except OSError:
            return False
    return True


def command_line(*arguments: str) -> str:
    """A command of ours as the user would type it. cmd.exe knows no single quotes."""
    return (subprocess.list2cmdline if sys.platform == "win32" else shlex.join)(["zebra-reason", *arguments])
