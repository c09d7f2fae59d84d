"""Many puzzles at once, from JSON lines to JSON lines."""

import json
from collections.abc import Generator, Iterable
from functools import partial
from typing import Any, NamedTuple

from zebra_reason.batching.workers import Loss, results_of
from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.limits import DEFAULT_TIME_LIMIT, Deadline
from zebra_reason.reading.reader import read
from zebra_reason.solving.solver import solve

GRACE = 5.0
"""The seconds past its time limit in which a worker may hand in the steps so far."""

_LOSSES = {Loss.DIED: "The worker died on this puzzle.", Loss.TOO_SLOW: "Time ran out. Allow more with --time-limit."}
_ADVICE = 'Write each line like {"id": "a", "text": "…"}.'


class Outcome(NamedTuple):
    """What became of one line: its status, and its trace (or its `error`) with its `id`, as one line of JSON."""

    status: str
    json: str


def batch(
    lines: Iterable[str | bytes],
    *,
    jobs: int | None = None,
    language: str | None = None,
    time_limit: float = DEFAULT_TIME_LIMIT,
) -> Generator[Outcome, None, None]:
    """Solve the `text` of each JSON line in `jobs` processes, and yield the outcomes in order.

    A line with a model's `reply` is read by that. Blank lines are skipped, and a line without an `id` gets its number.
    A line that cannot be read has the status `unreadable`, and never stops the run. `time_limit` is for each puzzle.
    """
    return results_of(
        partial(_answer, language=language, time_limit=time_limit),
        ((number, line) for number, line in enumerate(lines, 1) if line.strip()),
        jobs=jobs,
        patience=time_limit + GRACE,
        lost=lambda task, loss: _unreadable(task, _LOSSES[loss]),
    )


def _answer(task: tuple[int, str | bytes], language: str | None, time_limit: float) -> Outcome:
    deadline = Deadline(time_limit)
    try:
        entry = _entry(*task)
        if not isinstance(entry.get("text"), str):
            raise PuzzleError('The line has no "text".', _ADVICE, task[0])
        reply = entry.get("reply")
        reply = reply if reply is None or isinstance(reply, str) else json.dumps(reply)
        puzzle = read(entry["text"], language=language, time_limit=deadline.remaining, reply=reply)
        return _outcome({"id": entry["id"]} | solve(puzzle, language=language, time_limit=deadline.remaining).to_dict())
    except PuzzleError as error:
        return _unreadable(task, str(error))
    except Exception as error:  # Even a fault of ours, or a lack of memory, costs only this line.
        return _unreadable(task, f"The solver failed: {error!r}")


def _entry(number: int, line: str | bytes) -> dict[str, Any]:
    try:
        entry = json.loads(line.lstrip("\ufeff") if isinstance(line, str) else line, strict=False)
    except UnicodeDecodeError:
        raise PuzzleError("The line is not in UTF-8.", "Save the file as UTF-8.", number) from None
    except (ValueError, RecursionError):
        entry = None
    if not isinstance(entry, dict):
        raise PuzzleError("The line is not a JSON object.", _ADVICE, number)
    try:
        json.dumps(entry.get("id"), allow_nan=False)
    except (ValueError, RecursionError):
        raise PuzzleError(
            "The id is not one that JSON can hold.", "Use a text or an ordinary number.", number
        ) from None
    return {"id": number} | entry


def _unreadable(task: tuple[int, str | bytes], error: str) -> Outcome:
    try:
        id = _entry(*task)["id"]
    except PuzzleError:
        id = task[0]
    return _outcome({"id": id, "status": "unreadable", "error": error})


def _outcome(record: dict[str, Any]) -> Outcome:
    return Outcome(record["status"], json.dumps(record))
