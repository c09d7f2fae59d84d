"""A file of new puzzles with their checked explanations, for training and testing reasoning models."""

import hashlib
import json
import secrets
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from itertools import count as counting
from itertools import filterfalse
from pathlib import Path
from typing import Any, NamedTuple

from zebra_reason.batching.batch import GRACE
from zebra_reason.batching.workers import results_of
from zebra_reason.files import line_by_line
from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.teaching.generating.generator import SEEDS, TIME_LIMIT, generate
from zebra_reason.teaching.generating.likeness import pattern_of
from zebra_reason.teaching.generating.request import climb

MOST_LINES = 1_000_000
_MOST_REPEATS = 500
"""After so many known puzzles in a row, the size is taken to have no more."""


class _Line(NamedTuple):
    seed: int
    pattern: str
    json: str


def generate_data_set(
    path: str | Path,
    count: int,
    houses: int | None = None,
    categories: int | None = None,
    grade: str | None = None,
    *,
    seed: int | None = None,
    technique: str | None = None,
    theme: str | None = None,
    own: str | None = None,
    language: str | None = None,
    jobs: int | None = None,
    time_limit: float = TIME_LIMIT,
    progress: Callable[[int], object] = lambda _: None,
) -> int:
    """Write `count` different puzzles as JSON lines, and return how many the file has: fewer, if the size has no more.

    The options are those of `generate_set`. A seed gives the same file with any number of `jobs`. A file that the same
    request began is continued; any other that is not empty raises `PuzzleError`.
    """
    path, grades = Path(path), Counter(climb(grade, count, MOST_LINES))
    wishes: dict[str, Any] = {"houses": houses, "categories": categories, "technique": technique, "theme": theme}
    wishes |= {"own": own, "language": language}
    request = hashlib.sha256(
        json.dumps([wishes, [*grades.items()] if len(grades) > 1 else grade]).encode()
    ).hexdigest()[:12]
    first, last, patterns, size = _so_far(path, request, seed)
    if len(patterns) >= count:
        return len(patterns)
    make = partial(_line, wishes=wishes | {"time_limit": time_limit}, batch=f"{request}:{first}")
    wanted = 0
    with line_by_line(path, after=size) as write:
        for level, share in grades.items():
            wanted, repeats = wanted + share, 0
            tasks = ((each, level) for each in counting(last + 1))
            lines = results_of(
                make, tasks, jobs=jobs, patience=time_limit + GRACE, lost=lambda *_: "A worker was lost."
            )
            with closing(lines):
                while len(patterns) < wanted and repeats < _MOST_REPEATS:
                    if isinstance(line := next(lines), str):
                        raise PuzzleError(line, "The same command goes on from here." * bool(patterns))
                    repeats = repeats + 1 if line.pattern in patterns else 0
                    if not repeats:
                        write(line.json)
                        patterns.add(line.pattern)
                        last = line.seed
                    progress(len(patterns))
    return len(patterns)


def _line(task: tuple[int, str | None], wishes: dict[str, Any], batch: str) -> _Line | str:
    """Or why there is none."""
    try:
        new = generate(grade=task[1], seed=task[0], **wishes)
    except PuzzleError as error:
        return str(error)
    pattern, trace = pattern_of(new.puzzle), new.trace
    record = {"id": pattern, "text": new.text, "grade": trace.grade, "seed": new.seed, "batch": batch}
    return _Line(
        new.seed, pattern, json.dumps(record | {"trace": {"id": pattern} | trace.to_dict()}, ensure_ascii=False)
    )


def _so_far(path: Path, request: str, seed: int | None) -> tuple[int, int, set[str], int]:
    """The first seed and the last that was used, the patterns, and the number of bytes in whole lines."""
    first, last, patterns, size = seed, None, set[str](), 0
    for line in _lines(path):
        try:
            record = json.loads(line)
            first = int(record["batch"].partition(":")[2]) if first is None else first
            if record["batch"] != f"{request}:{first}":
                raise ValueError(record["batch"])
            if line.endswith(b"\n"):
                last, size = int(record["seed"]), size + len(line)
                patterns.add(record["id"])
        except (ValueError, LookupError, TypeError, AttributeError):
            cause = f"{excerpt(str(path), 200)} holds something else than the start of this data set."
            raise PuzzleError(cause, "Name another file, or delete that one.") from None
    first = secrets.randbelow(SEEDS) if first is None else first
    return first, first - 1 if last is None else last, patterns, size


def _lines(path: Path) -> Iterator[bytes]:
    if path.is_file():
        with path.open("rb") as file:
            yield from filterfalse(_is_cut_off, file)


def _is_cut_off(line: bytes) -> bool:
    """A run that was killed may have left the start of a line."""
    if line.endswith(b"\n") or not b'{"id": "'.startswith(line[:8]):
        return False
    try:
        return not json.loads(line)
    except ValueError:
        return True
