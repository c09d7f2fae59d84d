"""The `batch` command."""

import os
import sys
from collections import Counter
from collections.abc import Callable
from contextlib import AbstractContextManager, closing, nullcontext
from functools import partial
from pathlib import Path
from typing import Annotated, BinaryIO

import typer

from zebra_reason.cli.endings import warn
from zebra_reason.cli.options import JobsOption, LanguageOption, TimeLimitOption
from zebra_reason.files import line_by_line
from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.puzzle.limits import DEFAULT_TIME_LIMIT


def batch(
    source: Annotated[
        str, typer.Argument(metavar="IN.jsonl", help='One {"id": …, "text": …} a line, or - for standard input.')
    ],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="OUT.jsonl", help="The default is standard output.")
    ] = None,
    jobs: JobsOption = None,
    language: LanguageOption = None,
    time_limit: TimeLimitOption = DEFAULT_TIME_LIMIT,
) -> None:
    """Solve many puzzles, and write a trace for each line, in order.

    A line with a "reply" is read by that answer to `zebra-reason prompt`. The time limit is for each puzzle.
    """
    from zebra_reason.batching import batch as batching
    from zebra_reason.views.terminal.progress import progress_bar

    statuses: Counter[str] = Counter()
    with _opened(source) as lines:
        total = _count(lines) if lines.seekable() else None
        outcomes = batching.batch(lines, jobs=jobs, language=language, time_limit=time_limit)
        path = None if str(output) == "-" else output
        _refuse_if_same(path, lines)
        shown = path is not None or not sys.stdout.isatty()
        with _writer(path) as write, closing(outcomes), progress_bar(total, shown=shown) as show:
            for outcome in outcomes:
                write(outcome.json)
                statuses[outcome.status] += 1
                show(statuses.total())
    warn(", ".join(f"{count:,} {status}" for status, count in statuses.most_common()) or "There were no lines.")


def _opened(source: str) -> AbstractContextManager[BinaryIO]:
    from zebra_reason.reading.sources import unopened

    try:
        return nullcontext(sys.stdin.buffer) if source == "-" else Path(source).open("rb")
    except OSError as error:
        raise unopened(Path(source), error) from None


def _count(lines: BinaryIO) -> int:
    start = lines.tell()
    if b"\0" in lines.read(4):
        raise PuzzleError("The input is not JSON lines in UTF-8.", "If it is in UTF-16, save it as UTF-8.")
    lines.seek(start)
    count = sum(1 for line in lines if line.strip())
    lines.seek(start)
    return count


def _refuse_if_same(output: Path | None, lines: BinaryIO) -> None:
    if output and output.is_file() and os.path.samestat(output.stat(), os.fstat(lines.fileno())):
        raise PuzzleError(f"{excerpt(str(output), 200)} is the input.", "Write the traces to another file.")


def _writer(output: Path | None) -> AbstractContextManager[Callable[[str], None]]:
    return line_by_line(output) if output else nullcontext(partial(print, flush=True))
