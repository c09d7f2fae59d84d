"""From lines as people type and paste them to passages: whole clues, paragraphs and lists, each with its label."""

from dataclasses import replace
from itertools import groupby

from zebra_reason.puzzle.limits import Deadline, check_limit
from zebra_reason.reading.layout.labels import labelled, run_together
from zebra_reason.reading.layout.lines import Passage, plain_lines
from zebra_reason.reading.layout.wrapping import Wrapping

MOST_LINES = 50_000


def passages(text: str, deadline: Deadline) -> list[Passage]:
    check_limit(sum(map(text.count, "\n\v\f•")), MOST_LINES, "lines")
    found: list[Passage] = []
    lines = list(labelled(list(plain_lines(text, deadline))))
    wrapping = Wrapping(lines)
    for _, block in groupby(lines, key=lambda line: line.block):
        for passage in wrapping.undone(list(block)):
            deadline.check()
            if passage.text.startswith("=>") and found:
                found[-1] = replace(found[-1], meaning=passage.text[2:].strip(), is_heading=False)
            else:
                found.append(passage)
    return [part for passage in found for part in run_together(passage, deadline)]
