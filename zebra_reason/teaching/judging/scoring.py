"""A number for an answer and for the reasoning behind it, such as a model can be trained on."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.limits import DEFAULT_TIME_LIMIT, Deadline
from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.tables import names_in
from zebra_reason.reading.tokens.lexicon import lexicon
from zebra_reason.reading.work.claims import ClaimReader
from zebra_reason.reading.work.translation import work_lines
from zebra_reason.teaching.answer_key import AnswerKey
from zebra_reason.teaching.judging.judge import judge
from zebra_reason.teaching.judging.model import LineVerdict
from zebra_reason.trace.model import Status
from zebra_reason.trace.whole import Trace


@dataclass(frozen=True)
class Score:
    """Each is from 0 to 1. `reasoning` is `None` if none was given, and `reward` is the mean of those that were."""

    answer: float
    reasoning: float | None = None

    @property
    def reward(self) -> float:
        return self.answer if self.reasoning is None else (self.answer + self.reasoning) / 2


def score(
    trace: Trace | Mapping[str, Any],
    answer: str | Sequence[Sequence[object]],
    reasoning: str | None = None,
    *,
    time_limit: float = DEFAULT_TIME_LIMIT,
) -> Score:
    """Against a solved trace, or the `trace` of a data set's line.

    The `answer` is a table, or a text with a line for each row. It scores the share of the cells that have the right
    items and no others. The `reasoning` scores the share of its claims that `judge` calls sound, times the share of the
    table that those establish. So neither hedging nor one safe line pays. What cannot be read scores 0.
    """
    trace = trace if isinstance(trace, Trace) else Trace.from_dict(trace)
    if trace.status is not Status.SOLVED:
        raise PuzzleError(f"A trace that is {trace.status} has no answer to score by.", "Use a solved one.")
    rows = [answer] if isinstance(answer, str) else [", ".join(map(str, row)) for row in answer]
    of_reasoning = None if reasoning is None else _of_reasoning(trace, reasoning, time_limit)
    return Score(_of_answer(trace, "\n".join(rows), Deadline(time_limit)), of_reasoning)


def _of_answer(trace: Trace, answer: str, deadline: Deadline) -> float:
    puzzle, given = trace.puzzle, defaultdict[tuple[str, str], set[str]](set)
    reader = ClaimReader(puzzle, lexicon(puzzle.language), deadline)
    try:
        named = [reader.mentions(line) for _, line in work_lines(answer)]
    except PuzzleError:
        return 0.0
    for items in named:
        own: list[Item] = [item for item in items if item.category == puzzle.rows.name]
        for item in items if len(own) == 1 else ():
            given[own[0].name, item.category].add(item.name)
    cells = [
        given[str(row[0]), category.name] == {*names_in(entry)}
        for row in trace.solution
        for category, entry in zip(puzzle.categories[1:], row[1:], strict=True)
    ]
    return sum(cells) / len(cells)


def _of_reasoning(trace: Trace, reasoning: str, time_limit: float) -> float:
    try:
        lines = judge(trace.puzzle, reasoning, time_limit=time_limit).lines
    except PuzzleError:
        return 0.0
    claims = {line.text: line.verdict for line in lines[::-1] if line.verdict is not LineVerdict.REMARK}
    key, shown = AnswerKey(trace), [mark for line in lines for mark in line.shows]
    soundness = [*claims.values()].count(LineVerdict.SOUND) / max(len(claims), 1)
    return soundness * key.progress([mark for mark in shown if key.holds(mark)]) / len(key.ticks)
