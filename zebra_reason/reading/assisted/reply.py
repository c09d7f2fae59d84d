"""A model's reply, as people paste it, and the JSON object in it."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.puzzle.limits import MAX_ITEMS, MAX_TEXT_BYTES, check_limit
from zebra_reason.reading.assisted.request import INSTRUCTIONS
from zebra_reason.reading.assisted.thoughts import without_thoughts
from zebra_reason.reading.choosing.reach import OutOfReach

_START = re.compile(r'\{\s*"(?:language|categories|groups|sentences|out_of_reach)"')
_MOST_OBJECTS = 50
AGAIN = "Ask again, or try a more capable model."


@dataclass(frozen=True)
class Reply:
    """What a language model answered to a puzzle's `prompt`. `model` is its name, if that is known."""

    text: str
    model: str = ""


def content(reply: Reply) -> dict[str, Any]:
    """The last object in the reply, since drafts come first. Its shape is checked, and nothing else yet."""
    import fastjsonschema

    check_limit(len(reply.text), MAX_TEXT_BYTES, "characters in the reply")
    data = _last_object(_answer_in(reply.text.replace("\xa0", " ")))
    if data.get("out_of_reach") == "unknown-numbers":
        raise OutOfReach(
            f"The puzzle turns on numbers that no range of up to {MAX_ITEMS} can hold.",
            "The model says so, and did not translate it.",
        )
    if "out_of_reach" in data and "categories" not in data:
        raise PuzzleError("The model did not translate the puzzle.", "Ask again, with a fresh request.")
    schema = json.loads(Path(__file__).with_name("reply.schema.json").read_text(encoding="utf-8"))
    try:
        fastjsonschema.validate(schema, data)
    except fastjsonschema.JsonSchemaValueException as error:
        fault = error.message.replace("data.", "").replace("data ", "it ")[:200]
        raise PuzzleError(f"The reply is not in the form that was asked for: {fault}.", AGAIN) from None
    return data


def _answer_in(text: str) -> str:
    """Someone may copy the whole chat, and the request has objects of its own."""
    if not (said := without_thoughts(text)).strip():
        raise PuzzleError("The reply has only the model's thoughts." if text.strip() else "The reply is empty.", AGAIN)
    return said.rpartition(f"\n{INSTRUCTIONS.strip().splitlines()[-1]}")[2]


def _last_object(text: str) -> dict[str, Any]:
    decoder = json.JSONDecoder(strict=False, object_hook=_tidied, parse_constant=str)
    found: dict[str, Any] | PuzzleError = _no_object(text)
    end = 0
    for start in [match.start() for match in _START.finditer(text)][-_MOST_OBJECTS:]:
        try:
            if start >= end:
                found, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            found, end = _not_json(error), error.pos
        except (ValueError, RecursionError):
            found = PuzzleError("The reply's JSON is nested too deeply, or has too long a number.", AGAIN)
    if isinstance(found, PuzzleError):
        raise found
    return found


def _tidied(entries: dict[str, Any]) -> dict[str, Any]:
    """Models write `null` or "" for what they have nothing to say on. A string is one line of valid characters."""
    return {_line(key): _line(value) for key, value in entries.items() if value not in (None, "") or key == "text"}


def _line(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_line, value))
    return " ".join(value.encode(errors="replace").decode().split()) if isinstance(value, str) else value


def _no_object(text: str) -> PuzzleError:
    if re.search(r"[“„]categories[”“]", text):
        return PuzzleError("The reply's JSON has curly quotation marks.", "Copy it with the chat's copy button.")
    begins = excerpt(" ".join(text[:200].split()))
    return PuzzleError(f"The reply holds no translation of the puzzle. It begins {begins}.", AGAIN)


def _not_json(error: json.JSONDecodeError) -> PuzzleError:
    if error.msg.startswith("Unterminated string") or not re.search(r"[\]}]", error.doc[error.pos :]):
        return PuzzleError("The reply is cut off.", "Copy all of it, or ask the model to give it again in full.")
    near = excerpt(" ".join(error.doc[max(error.pos - 25, 0) : error.pos + 25].split()))
    return PuzzleError(f"The reply's JSON is broken near {near}.", AGAIN)
