"""A number for an answer and for the reasoning behind it, such as a model can be trained on."""

import json
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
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
    items and no others. The `reasoning` scores the share of the table that its sound lines establish, and each line
    that is not sound weighs against that as much as one cell. So neither hedging nor padding pays. What
    cannot be read scores 0.
    """
    trace = trace if isinstance(trace, Trace) else Trace.from_dict(trace)
    if trace.status is not Status.SOLVED:
        raise PuzzleError(f"A trace that is {trace.status} has no answer to score by.", "Use a solved one.")
    with suppress(ValueError, RecursionError):
        answer = table if isinstance(answer, str) and isinstance(table := json.loads(answer), list) else answer
    rows = [answer] if isinstance(answer, str) else [*map(_as_line, answer)]
    of_reasoning = None if reasoning is None else _of_reasoning(trace, reasoning, time_limit)
    return Score(_of_answer(trace, "\n".join(rows), Deadline(time_limit)), of_reasoning)


def _as_line(row: object) -> str:
    return ", ".join(map(_as_line, row)) if isinstance(row, list | tuple) else str(row)


def _of_answer(trace: Trace, answer: str, deadline: Deadline) -> float:
    puzzle, given = trace.puzzle, defaultdict[tuple[str, str], set[str]](set)
    reader = ClaimReader(puzzle, lexicon(puzzle.language), deadline)
    try:
        named = [reader.mentions(re.sub(r"^\d+[.)] +(?=\D*\d)", "", line)) for _, line in work_lines(answer)]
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
    faults = {line.text for line in lines if line.verdict not in (LineVerdict.SOUND, LineVerdict.REMARK)}
    key = AnswerKey(trace)
    placed = key.progress([mark for line in lines for mark in line.shows if key.holds(mark)])
    return placed / max(placed + len(faults), 1) * placed / len(key.ticks)
