"""Traces to and from the text of a file."""

import json
from collections.abc import Mapping
from typing import Any

from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.trace.schema import damaged
from zebra_reason.trace.whole import Trace


def trace_to_json(trace: Trace, /, **extra: object) -> str:
    """The trace as the text of a file, with a line for each category, clue, step and row. `extra` adds fields."""
    return to_json(trace.to_dict() | extra)


def to_json(data: Mapping[str, Any]) -> str:
    return _laid_out(data, "") + "\n"


def _laid_out(value: object, indent: str) -> str:
    inner = indent + "  "
    if isinstance(value, dict):
        lines = [f"{inner}{json.dumps(key)}: {_laid_out(part, inner)}" for key, part in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list) and value:
        return "[\n" + ",\n".join(inner + json.dumps(part, ensure_ascii=False) for part in value) + f"\n{indent}]"
    return json.dumps(value, ensure_ascii=False)


def trace_from_json(text: str) -> Trace:
    """The trace in a saved file, or in one line from `batch`. Raises `PuzzleError` on anything else."""
    try:
        data = json.loads(text.removeprefix("\ufeff"))
    except json.JSONDecodeError as error:
        raise _not_json(error) from None
    except RecursionError:
        raise damaged("it is nested too deeply.") from None
    except ValueError:
        raise damaged("a number is too long.") from None
    return Trace.from_dict(data)


def _not_json(error: json.JSONDecodeError) -> PuzzleError:
    rest = error.doc[error.pos :].strip()
    if error.msg == "Extra data" and rest.startswith("{"):
        return PuzzleError(
            "There is more than one JSON object.", "Save one trace to a file of its own, or run `batch` on puzzles."
        )
    if error.msg.startswith("Unterminated string") or (error.msg != "Extra data" and not {"]", "}"} & set(rest)):
        return damaged("it is cut short.")
    return damaged(f"it is not valid JSON at column {error.colno}.").at(error.lineno)
