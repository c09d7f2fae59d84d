"""Asking a line at a time, so that it works in any terminal and with answers that are piped in."""

import sys
from collections.abc import Mapping, Sequence
from typing import TextIO

from zebra_reason.languages.language import language
from zebra_reason.views.terminal.console import Paragraph, TextConsole, literal


class Dialogue:
    """It talks on standard error, unless it is given a `file`. Once the answers have run out, each is the empty one."""

    def __init__(self, code: str, file: TextIO | None = None) -> None:
        self.language = language(code)
        self.has_ended = False
        self.console = TextConsole(file or sys.stderr)

    def words(self, key: str, /, **values: object) -> str:
        return self.language.say(f"review.{key}", **values)

    def show(self, text: str = "", style: str = "", label: str = "") -> None:
        self.console.print(Paragraph(literal(text, style), label))

    def line(self, question: str) -> str:
        self.show(question, "faint")
        print("> ", end="", file=self.console.file, flush=True)
        answer = "" if self.has_ended else sys.stdin.readline()
        self.has_ended = not answer
        if self.has_ended or not sys.stdin.isatty():
            self.show(answer.strip())  # No terminal has echoed it.
        return answer.strip()

    def choice(self, question: str, options: Sequence[str], letters: Mapping[str, str] | None = None) -> int | str:
        """The index of an option, one of the `letters`, or "" for no answer. An option may be typed out too."""
        menu = {str(number): option for number, option in enumerate(options, 1)} | dict(letters or {})
        for key, text in menu.items():
            self.show(text, label=f"{key:>4}  ")
        known = {text.casefold().rstrip("."): key for key, text in menu.items()} | {key: key for key in ["", *menu]}
        while (answer := self.line(question).casefold().rstrip(".)")) not in known:
            self.show(self.words("no_such_answer"), "bad")
        return int(known[answer]) - 1 if known[answer].isdecimal() else known[answer]
