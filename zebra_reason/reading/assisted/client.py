"""Asking a language model directly, at any server that speaks OpenAI's chat protocol."""

import hashlib
import json
from collections.abc import Callable
from contextlib import suppress
from typing import TypeAlias

from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.limits import DEFAULT_TIME_LIMIT, DEFAULT_WAIT, Deadline
from zebra_reason.reading.assisted.reply import Reply
from zebra_reason.reading.assisted.request import prompt
from zebra_reason.reading.assisted.server import Server
from zebra_reason.reading.assisted.translation import Translation
from zebra_reason.reading.choosing.reach import OutOfReach

Tell: TypeAlias = Callable[[str], None]

_MOST_CORRECTIONS = 2
_MOST_FAULTS_TOLD = 10


def ask(
    text: str, model: str, *, language: str | None = None, wait: float = DEFAULT_WAIT, tell: Tell = lambda _: None
) -> Reply:
    """Send a puzzle's `prompt` to a model at `OPENAI_BASE_URL`, with `OPENAI_API_KEY`, and give its reply for `read`.

    Errors of form go back to the model twice at most. A reply that can be read is kept, so that the same question is
    not asked again. `wait` limits it all, in seconds. `tell` is given a sentence on each thing that happens.
    """
    from platformdirs import user_cache_path

    request, server, deadline = prompt(text, language=language), Server(model), Deadline(wait)
    key = hashlib.sha256(json.dumps([server.address, model, request]).encode()).hexdigest()
    kept = user_cache_path("zebra-reason") / "replies" / f"{key[:32]}.txt"
    with suppress(OSError, ValueError):
        reply = Reply(kept.read_text(encoding="utf-8"), model)
        Translation(text, reply, language, Deadline(DEFAULT_TIME_LIMIT))
        tell(f"Using the earlier reply of {model}. To ask again, delete {kept}")
        return reply
    tell(f"Sending the puzzle to {model} at {server.address}")
    messages = [{"role": "user", "content": request}]
    usable: Reply | None = None
    for attempt in range(1 + _MOST_CORRECTIONS):
        try:
            reply = Reply(server.answer(messages, deadline), model)
        except PuzzleError:
            if usable is None:
                raise
            break
        try:
            faults, usable = Translation(text, reply, language, Deadline(DEFAULT_TIME_LIMIT)).faults, reply
        except PuzzleError as error:
            if isinstance(error, OutOfReach) or (attempt == _MOST_CORRECTIONS and usable is None):
                raise
            faults = [error.cause]
        if not faults or attempt == _MOST_CORRECTIONS:
            break
        tell(f"Asking it to mend the form of its reply: {faults[0]}")
        messages[1:] = [{"role": "assistant", "content": reply.text}, {"role": "user", "content": _correction(faults)}]
    assert usable
    with suppress(OSError):  # That costs only another request. A file that is half written fails its check.
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_text(usable.text, encoding="utf-8", errors="replace")
    return usable


def _correction(faults: list[str]) -> str:
    """It never says that there is no single solution, since that would invite the model to bend a clue."""
    listed = "".join(f"- {fault}\n" for fault in faults[:_MOST_FAULTS_TOLD])
    return f"The program could not use that:\n{listed}Mend only the form, and give the whole JSON object again."
