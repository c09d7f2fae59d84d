"""The errors that a user can cause, and so can mend."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches


class PuzzleError(ValueError):
    """Input that cannot be used. The message gives the line, the cause and a way forward."""

    def __init__(self, cause: str, suggestion: str = "", line: int | None = None) -> None:
        super().__init__(cause, suggestion, line)
        self.cause, self.suggestion, self.line = cause, suggestion, line

    def __str__(self) -> str:
        where = f"Line {self.line}: " if self.line else ""
        return f"{where}{self.cause} {self.suggestion}".strip()

    @property
    def brief(self) -> str:
        """The message without the advice that only holds in a terminal."""
        advice = "" if isinstance(self, UsageError) else self.suggestion.partition("\n")[0]
        return str(PuzzleError(self.cause, advice, self.line))

    def at(self, line: int) -> "PuzzleError":
        """The same error, located."""
        return type(self)(self.cause, self.suggestion, line)


class OutOfTime(PuzzleError):
    """The time limit has passed."""


class TooLarge(PuzzleError):
    """The input is past a stated limit."""


class UsageError(PuzzleError):
    """Its suggestion names a command or an option, which is no help in the app."""


def excerpt(text: str, length: int = 60) -> str:
    """A user's words in quotes, cut short enough for a message."""
    return f"“{text if len(text) <= length else text[: length - 1] + '…'}”"


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A suggestion of the nearest choice, or nothing if none is near."""
    folded = {choice.casefold(): choice for choice in choices}
    nearest = get_close_matches(word.casefold()[:100], folded, n=1)
    return f"Did you mean {excerpt(folded[nearest[0]])}?" if nearest else ""


@contextmanager
def at_line(line: int | None) -> Iterator[None]:
    """An error within names this line. To run out of time is no line's fault."""
    try:
        yield
    except PuzzleError as error:
        raise (error.at(line) if line and not isinstance(error, OutOfTime) else error) from None
