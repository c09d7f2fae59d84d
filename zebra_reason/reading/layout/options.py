"""Questions that are followed by lettered options."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from zebra_reason.puzzle.limits import MAX_OPTIONS
from zebra_reason.reading.layout.lines import Passage

_NUMBERING = re.compile(r"(?i)(?:question|frage|aufgabe|q|문제|第) ?\d{1,3} ?[.:)、题]+\s*")


class Block(NamedTuple):
    """`passages` are all those of the text that it takes up."""

    stem: Passage
    options: list[Passage]
    passages: list[Passage]


def blocks(lines: Sequence[Passage]) -> Iterator[Block]:
    for at in range(1, len(lines)):
        if lines[at].label not in ("A", "a"):
            continue
        options, end = [lines[at]], at + 1
        for line in lines[end:]:
            if line.label == chr(ord(options[-1].label) + 1):
                options.append(line)
            elif line.line == options[-1].line:  # An option may number its own parts.
                options[-1] = replace(options[-1], text=f"{options[-1].text} {line.label}: {line.text}")
            else:
                break
            end += 1
        if 1 < len(options) <= MAX_OPTIONS:
            stem = lines[at - 1]
            yield Block(
                replace(stem, text=stem.text[found.end() :] if (found := _NUMBERING.match(stem.text)) else stem.text),
                options,
                [*lines[at - 1 : end]],
            )
