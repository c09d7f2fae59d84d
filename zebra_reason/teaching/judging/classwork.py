"""The work of a whole class: who went wrong where, and the commonest slip."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.limits import DEFAULT_TIME_LIMIT, check_limit
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.teaching.judging.judge import judge
from zebra_reason.teaching.judging.model import Judgement, Slip

MAX_PUPILS = 200


@dataclass(frozen=True)
class Classwork:
    """By each pupil's name, the judgement of their work, or why it could not be marked."""

    pupils: Mapping[str, Judgement | str]
    language: str = "en"

    @property
    def slips(self) -> list[tuple[Slip, int]]:
        """Each with the number of pupils who made it, the commonest first."""
        marked = (each for each in self.pupils.values() if isinstance(each, Judgement))
        return Counter(slip for each in marked for slip in each.slips).most_common()

    def to_dict(self) -> dict[str, Any]:
        """The class's results in their JSON format."""
        own = ({"error": each} if isinstance(each, str) else each.to_dict() for each in self.pupils.values())
        pupils = [{"name": name} | each for name, each in zip(self.pupils, own, strict=True)]
        return {"pupils": pupils, "slips": dict(self.slips)}


def judge_class(
    puzzle: Puzzle,
    works: Mapping[str, str | PuzzleError],
    *,
    language: str | None = None,
    time_limit: float = DEFAULT_TIME_LIMIT,
) -> Classwork:
    """Mark each pupil's work, within `time_limit` seconds each. One that cannot be marked stops no other."""
    check_limit(len(works), MAX_PUPILS, "pupils")

    def marked(work: str | PuzzleError) -> Judgement | str:
        try:
            return (
                judge(puzzle, work, language=language, time_limit=time_limit) if isinstance(work, str) else work.cause
            )
        except PuzzleError as error:
            return error.cause

    return Classwork({name: marked(work) for name, work in works.items()}, language or puzzle.language)
