"""The console that commands print on, and the pieces of text that they print."""

import errno
import os
import re
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TextIO

from rich import box
from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, RenderResult
from rich.table import Column, Table
from rich.text import Text
from rich.theme import Theme

from zebra_reason.views.printable import printable

_HAN = "\u3400-\u9fff"
_OPENING, _CLOSING = "（“‘「《", "，。、：；？！）”’」》"  # These stay on the line of the character that they go with.
_WORD_OR_CHARACTER = re.compile(rf"[{_OPENING}]*(?:[{_HAN}]|[^\s{_HAN}{_OPENING}{_CLOSING}]+)[{_CLOSING}]*")

PIPED_WIDTH = 80
PROSE_WIDTH = 100
THEME = Theme(
    {
        "title": "bold underline",
        "heading": "bold",
        "label": "cyan",
        "faint": "dim",
        "meaning": "italic",
        "good": "bold green",
        "doubtful": "yellow",
        "bad": "red",
    }
)


class TextConsole(Console):
    """Plain text of a fixed width when it is piped, and without any styling under NO_COLOR."""

    def __init__(self, file: TextIO | None = None) -> None:
        file = file or sys.stdout
        super().__init__(
            file=file,
            width=None if file.isatty() else PIPED_WIDTH,
            color_system="auto" if file.isatty() and not os.environ.get("NO_COLOR") else None,
            theme=THEME,
            markup=False,
            emoji=False,
            highlight=False,
            force_jupyter=False,
        )

    def on_broken_pipe(self) -> None:
        raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE))  # Rich would exit with the status for "unsettled".


def literal(text: str, style: str = "") -> Text:
    """Users' words, in which neither markup nor escape codes have any effect."""
    return Text(printable(text), style)


@dataclass(frozen=True)
class Paragraph:
    """Text that wraps beside its label. `bars` run down between the two, and no line ends in spaces."""

    text: Text
    label: str = ""
    bars: str = ""
    label_style: str = "cyan"

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        label = printable(self.label)
        indent = cell_len(label)
        width = max(10, min(options.max_width, PROSE_WIDTH) - indent - len(self.bars))
        for number, line in enumerate(_wrapped(self.text, console, width)):
            line.rstrip()
            margin = " " * indent if number else (label, self.label_style)
            yield from Text.assemble(margin, (self.bars, "dim"), line).render(console, end="\n")


def _wrapped(text: Text, console: Console, width: int) -> list[Text]:
    """Rich breaks lines only at spaces, which Chinese does without."""
    if not re.search(f"[{_HAN}]", text.plain):
        return list(text.wrap(console, width))
    breaks = [0]
    for word in _WORD_OR_CHARACTER.finditer(text.plain):
        if word.start() > breaks[-1] and cell_len(text.plain[breaks[-1] : word.end()]) > width:
            breaks.append(word.start())
    return [line for piece in text.divide(breaks[1:]) for line in piece.wrap(console, width)]


def labels(names: Iterable[str]) -> list[str]:
    """The names, right-aligned to one width, each followed by a gap."""
    names = [printable(name) for name in names]
    width = max(map(cell_len, names), default=0)
    return [f"{' ' * (width - cell_len(name))}{name}  " for name in names]


def boxed(rows: Sequence[Sequence[Text]]) -> Table:
    """A table whose first row and first column name the others."""
    header, *body = rows
    table = Table(*(Column(name, overflow="fold") for name in header), box=box.ROUNDED, border_style="dim")
    table.columns[0].style = "bold"
    for row in body:
        table.add_row(*row)
    return table
