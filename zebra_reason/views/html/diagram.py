"""Where things go in the picture of the deduction graph: steps run left to right, in a lane for each category."""

from dataclasses import dataclass

from zebra_reason.languages.language import language
from zebra_reason.puzzle.marks import STATEMENT
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.trace.model import Step, StepKind
from zebra_reason.views.outline import Entry

_STRIDE = 32
_LANE = 44
_MARGIN = 22


@dataclass(frozen=True)
class Node:
    entry: Entry
    x: int
    y: int

    @property
    def look(self) -> str:
        step = self.entry.step
        if step.kind is not StepKind.DEDUCE:
            return step.kind
        return "ticks" if any(mark.together for mark in step.marks) else "crosses"


@dataclass(frozen=True)
class Arrow:
    """`source` and `target` count steps from 1."""

    source: int
    target: int
    path: str


@dataclass(frozen=True)
class Diagram:
    lanes: list[str]
    nodes: list[Node]
    links: list[Arrow]
    width: int
    lane_height: int = _LANE
    stride: int = _STRIDE


def diagram(puzzle: Puzzle, entries: list[Entry]) -> Diagram:
    subjects = [_subject(puzzle, entry.step) for entry in entries]
    lanes = [name for name in dict.fromkeys([*(x.name for x in puzzle.categories), *subjects]) if name in subjects]
    nodes = [
        Node(entry, _MARGIN + _STRIDE * number, _LANE * lanes.index(subject) + _LANE // 2)
        for number, (entry, subject) in enumerate(zip(entries, subjects, strict=True))
    ]
    numbers = {entry.step.id: number for number, entry in enumerate(entries)}
    links = [
        Arrow(numbers[source] + 1, number + 1, _curve(nodes[numbers[source]], node))
        for number, node in enumerate(nodes)
        for source in node.entry.sources
    ]
    lanes = [
        language(puzzle.language).say("summary.heading.statements") if x == STATEMENT and puzzle.statements else x
        for x in lanes
    ]
    return Diagram(lanes, nodes, links, 2 * _MARGIN + _STRIDE * (len(nodes) - 1))


def _subject(puzzle: Puzzle, step: Step) -> str:
    """The category that a step is about: that of its first mark, but the rows only if there is no other."""
    categories = (item.category for mark in (*step.marks, *step.premises) for item in (mark.a, mark.b))
    return next((name for name in categories if name != puzzle.rows.name), puzzle.rows.name)


def _curve(start: Node, end: Node) -> str:
    """A line that keeps to the gaps between lanes, so that it does not seem to touch the steps that it passes."""
    if end.x - start.x <= _STRIDE:
        return f"M{start.x} {start.y}L{end.x} {end.y}"
    spread = 2 + (end.x // _STRIDE) % 3 * 2  # Lines to different steps run a little apart.
    gap = start.y + (1 if end.y > start.y else -1) * (_LANE // 2 - spread)
    turn = _STRIDE // 2
    leave = f"M{start.x} {start.y}Q{start.x + turn} {gap} {start.x + _STRIDE} {gap}"
    return f"{leave}H{end.x - _STRIDE}C{end.x - turn // 2} {gap} {end.x - _STRIDE + turn // 2} {end.y} {end.x} {end.y}"
