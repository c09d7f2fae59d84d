"""What becomes of each line of a learner's work."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from zebra_reason.puzzle.marks import Mark
from zebra_reason.trace.stored_steps import mark_to_list


class LineVerdict(StrEnum):
    """What a line of written reasoning comes to. Of several in one line, the last counts."""

    REMARK = "remark"
    SOUND = "sound"
    UNREAD = "unread"
    LEAP = "leap"
    CARRIED = "carried"
    UNSUPPORTED = "unsupported"
    FALSE = "false"

    @property
    def is_error(self) -> bool:
        return self in (LineVerdict.UNSUPPORTED, LineVerdict.FALSE)

    @property
    def weight(self) -> int:
        return [*LineVerdict].index(self)


class Slip(StrEnum):
    """A classic way to go wrong."""

    CONVERSE = "converse"
    DIRECTLY = "directly"
    ONE_SIDE = "one-side"
    REVERSED = "reversed"
    POSSIBILITY = "possibility"


@dataclass(frozen=True)
class JudgedLine:
    """`number` counts the lines of the file. `reason` says in words what the other fields hold.

    `needs` are the clues that the line should have cited, and `counterexample` fits all that it does cite.
    """

    verdict: LineVerdict
    reason: str = ""
    slip: Slip | None = None
    needs: tuple[str, ...] = ()
    counterexample: tuple[Mark, ...] = ()
    text: str = ""
    number: int = 0
    shows: tuple[Mark, ...] = ()
    """The marks that it is the first to establish, and soundly."""


@dataclass(frozen=True)
class Judgement:
    """One of the `lines` for each line of the work that is not empty."""

    lines: tuple[JudgedLine, ...]
    language: str = "en"

    @property
    def errors(self) -> list[JudgedLine]:
        """The lines that are to blame: false or unsupported."""
        return [line for line in self.lines if line.verdict.is_error]

    @property
    def slips(self) -> list[Slip]:
        return [*dict.fromkeys(line.slip for line in self.lines if line.slip)]

    def to_dict(self) -> dict[str, Any]:
        """The judgement in its JSON format."""
        return {"lines": [*map(_line_to_dict, self.lines)]}


def _line_to_dict(line: JudgedLine) -> dict[str, Any]:
    marks = {name: [*map(mark_to_list, getattr(line, name))] for name in ("counterexample", "shows")}
    return {"text": line.text} | vars(line) | {"needs": [*line.needs]} | marks
