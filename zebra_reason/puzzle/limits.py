"""How large a puzzle may be, and how long the work on it may take."""

import math
import time

from zebra_reason.puzzle.errors import OutOfTime, TooLarge

MAX_ROWS = 20
MAX_ITEMS = 200
"""Of a category other than the rows."""
MAX_STATEMENTS = 200
MAX_CATEGORIES = 40
MAX_CLUES = 2_500
MAX_TEXT_BYTES = 2_000_000
MAX_NESTING = 40
MAX_CLUE_TERMS = 500
MAX_DIGITS = 15
MAX_PHRASE = 100
MAX_GROUPS = 100
MAX_CHOICES = 50
MAX_OPTIONS = 12
DEFAULT_TIME_LIMIT = 60.0
DEFAULT_WAIT = 600.0
"""For a language model, which on a laptop may take minutes."""
DEFAULT_PORT = 8642


def check_limit(count: int, limit: int, things: str) -> None:
    if count > limit:
        raise TooLarge(f"There are {count:,} {things}, and the limit is {limit:,}.", "Use a smaller puzzle.")


def check_text_size(text: str) -> None:
    check_limit(len(text.encode(errors="replace")), MAX_TEXT_BYTES, "bytes of text")


class Deadline:
    """A moment to stop at. Long loops call `check`, which works in any thread, as a signal would not."""

    def __init__(self, seconds: float = math.inf) -> None:
        self._seconds = seconds
        self.restart()

    def restart(self) -> None:
        """Count from now, for instance once a user has finished pasting."""
        self._end = time.monotonic() + self._seconds

    @property
    def remaining(self) -> float:
        return max(0.0, self._end - time.monotonic())

    def check(self) -> None:
        if time.monotonic() >= self._end:
            raise OutOfTime("Time ran out.", "Allow more with --time-limit.")
