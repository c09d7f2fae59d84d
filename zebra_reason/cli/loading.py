"""From the PUZZLE argument, and the options on how to read it, to a reading, a puzzle or a trace."""

import os
import sys
from dataclasses import dataclass, replace
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING

from zebra_reason.cli.endings import warn
from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.limits import DEFAULT_WAIT, Deadline
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.trace.whole import Trace

if TYPE_CHECKING:
    from zebra_reason.reading.assisted.reply import Reply
    from zebra_reason.reading.model import Reading


@dataclass(frozen=True)
class Input:
    """Each method restarts its deadline once the text is there: pasting and waiting for a model are not work."""

    source: str
    language: str | None
    reply: str | None = None
    model: str | None = None
    wait: float = DEFAULT_WAIT

    def __post_init__(self) -> None:
        if self.reply is not None and self.model is not None:
            raise PuzzleError("--reply and --model are two ways to one thing.", "Give one of them.")
        if self.source == self.reply == "-":
            raise PuzzleError("The puzzle and the reply cannot both come from standard input.", "Put one in a file.")

    @property
    def is_for_a_model(self) -> bool:
        return self.reply is not None or self.model is not None

    def text(self) -> str:
        """A saved trace gives its puzzle file."""
        from zebra_reason.reading.sources import is_trace, source_text

        if not is_trace(text := source_text(self.source)):
            return text

        from zebra_reason.trace.storage import trace_from_json
        from zebra_reason.views.puzzle_file import puzzle_file

        return puzzle_file(trace_from_json(text).puzzle)

    def reading(self, deadline: Deadline) -> "Reading":
        from zebra_reason.reading.reader import interpret

        text = self.text()
        reply = self.reply_to(text)
        deadline.restart()
        return interpret(text, language=self.language, time_limit=deadline.remaining, reply=reply)

    def puzzle(self, deadline: Deadline) -> Puzzle:
        """The puzzle, to be explained in `language` if one is given."""
        found = self._load(deadline)
        return replace(found.puzzle, language=self.language or found.language) if isinstance(found, Trace) else found

    def trace(self, deadline: Deadline) -> Trace:
        """The puzzle's explanation. A saved trace is checked."""
        from zebra_reason.solving.solver import solve

        if isinstance(found := self._load(deadline), Trace):
            from zebra_reason.solving.saved import reopened

            return reopened(found, self.language, deadline)
        return solve(found, language=self.language, time_limit=deadline.remaining)

    def _load(self, deadline: Deadline) -> Puzzle | Trace:
        from zebra_reason.reading.sources import from_text, source_text

        if self.is_for_a_model:
            return self.reading(deadline).puzzle
        text = source_text(self.source)
        deadline.restart()
        return from_text(text, self.language, deadline.remaining)

    def reply_to(self, text: str) -> "Reply | str | None":
        from zebra_reason.reading.sources import file_text

        if self.model is None:
            return None if self.reply is None else file_text(self.reply)

        from zebra_reason.reading.assisted.client import ask
        from zebra_reason.views.terminal.progress import waiting

        with waiting():
            return ask(text, self.model, language=self.language, wait=self.wait, tell=warn)


def is_input(output: Path, source: str) -> bool:
    """Also under another name, through a link, as standard input, as a set's file or as a bundled puzzle's own."""
    from zebra_reason.reading.sources import file_and_number

    source, _ = file_and_number(source)
    try:
        if source == "-":
            return os.path.samestat(os.fstat(sys.stdin.fileno()), output.stat())
        bundled = files("zebra_reason.rules").joinpath(f"{source.casefold()}.txt")
        return output.samefile(source if Path(source).is_file() else str(bundled))
    except OSError:
        return False
