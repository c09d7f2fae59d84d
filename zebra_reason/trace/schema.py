"""The JSON Schema of a trace, which says what shape and types it has."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from zebra_reason.puzzle.errors import PuzzleError, excerpt

VERSION = 2
"""The latest. A trace has the first version that can hold it."""
_REMAKE = "Export it again from its puzzle."


def trace_schema() -> dict[str, Any]:
    """The JSON Schema that every trace fits, and every line that `batch` writes."""
    return dict(json.loads(Path(__file__).with_name("trace.schema.json").read_text(encoding="utf-8")))


def check_shape(data: object) -> None:
    """Raise `PuzzleError` unless the data fits the schema as a trace."""
    from fastjsonschema import JsonSchemaValueException

    if isinstance(data, Mapping) and data.get("status") == "unreadable":
        error = data.get("error")
        reason = f"The reason given: {excerpt(error, 300)}" if isinstance(error, str) else ""
        raise PuzzleError("This is not a trace, but the record of a puzzle that could not be read.", reason)
    if not isinstance(data, Mapping) or "version" not in data:
        raise PuzzleError(
            "This is not a trace, since it has no “version”.", "Give a puzzle as text, or run `batch` on JSON lines."
        )
    if isinstance(data["version"], int | float) and data["version"] > VERSION:
        raise PuzzleError(
            f"The trace is of a newer version than {VERSION}, the last that this zebra-reason knows.",
            "Upgrade zebra-reason to open it.",
        )
    try:
        _validator()(dict(data))
    except JsonSchemaValueException as error:
        raise damaged(error.message.removeprefix("data.").replace("data must", "it must", 1) + ".") from None


def damaged(cause: str) -> PuzzleError:
    return PuzzleError(f"The trace is damaged: {cause}", _REMAKE)


@cache
def _validator() -> Callable[[object], object]:
    import fastjsonschema  # Only those who open a trace pay for it.

    validator: Callable[[object], object] = fastjsonschema.compile(trace_schema())
    return validator


@contextmanager
def within(part: str) -> Iterator[None]:
    """Says in which part of the trace an error lies."""
    try:
        yield
    except PuzzleError as error:
        raise damaged(f"in {part}, {error.cause[:1].lower()}{error.cause[1:]}") from None
