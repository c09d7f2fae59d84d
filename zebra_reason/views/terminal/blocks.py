"""The blocks of text that several commands print: sections, clues and numbered steps."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from rich.cells import cell_len
from rich.console import Group, RenderableType
from rich.text import Text

from zebra_reason.puzzle.model import Clue
from zebra_reason.trace.model import Step, StepKind
from zebra_reason.views.terminal.console import Paragraph, labels, literal

Line = TypeVar("Line", bound=RenderableType)

_MOST_BARS = 8  # Deeper guesses would leave no room for their sentences.
_STEP_STYLES = {StepKind.ASSUME: "doubtful", StepKind.CONFLICT: "bad", StepKind.BACKTRACK: "heading"}


def spaced(*blocks: Sequence[RenderableType]) -> Group:
    """The blocks that are not empty, with a blank line between them."""
    return Group(*[part for block in blocks if block for part in (Text(), *block)][1:])


def section(heading: str, body: Iterable[Line]) -> list[Paragraph | Line]:
    """The lines under their heading, or nothing if there are none."""
    lines = list(body)
    return [Paragraph(literal(heading, "heading")), *lines] if lines else []


def clue_lines(clues: Sequence[Clue], meanings: Mapping[str, str] | None = None) -> Iterator[Paragraph]:
    for label, clue in zip(labels(clue.id for clue in clues), clues, strict=True):
        yield Paragraph(literal(clue.text), f"  {label}")
        if meanings and clue.id in meanings:
            yield Paragraph(literal(meanings[clue.id], "meaning"), " " * (cell_len(label) + 4))


def caveat_lines(caveats: Iterable[str]) -> Iterator[Paragraph]:
    return (Paragraph(literal(caveat, "doubtful"), "  ! ") for caveat in caveats)


def step_lines(steps: Sequence[Step], key: int | None = None) -> Iterator[Paragraph]:
    """The numbered steps, with a bar down the side for each guess that stands, and a star at the `key` step."""
    for label, step in zip(labels(str(step.id) for step in steps), steps, strict=True):
        text = literal(step.text, _STEP_STYLES.get(step.kind, ""))
        yield Paragraph(text, f"{'★' if step.id == key else ' '} {label}", bars(step.depth))


def bars(depth: int) -> str:
    return "│ " * min(depth, _MOST_BARS)
