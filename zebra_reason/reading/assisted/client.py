"""Asking a language model directly, at any server that speaks OpenAI's chat protocol."""

import hashlib
import json
from collections.abc import Callable
from contextlib import suppress
from typing import TypeAlias

from zebra_reason.files import write_atomically
from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.limits import DEFAULT_TIME_LIMIT, DEFAULT_WAIT, Deadline
from zebra_reason.reading.assisted.reply import Reply
from zebra_reason.reading.assisted.request import check_length, instructions
from zebra_reason.reading.assisted.server import Server
from zebra_reason.reading.assisted.thoughts import without_thoughts
from zebra_reason.reading.assisted.translation import Translation
from zebra_reason.reading.choosing.reach import OutOfReach

Tell: TypeAlias = Callable[[str], None]
_MOST_CORRECTIONS = 2
_MOST_FAULTS_TOLD = 10


def ask(
    text: str, model: str, *, language: str | None = None, wait: float = DEFAULT_WAIT, tell: Tell = lambda _: None
) -> Reply:
    """Send a puzzle's `prompt` to a model at `OPENAI_BASE_URL`, with `OPENAI_API_KEY`, and give its reply for `read`.

    Errors of form go back to the model twice at most. A reply without any is kept, so that the same question is not
    asked again. `wait` limits it all, in seconds. `tell` is given a sentence on each thing that happens.
    """

    def faults(reply: str) -> list[str]:
        return Translation(text, Reply(reply, model), language, Deadline(DEFAULT_TIME_LIMIT)).faults

    check_length(text)
    return Reply(consult(instructions(text, language), text.strip(), faults, model, wait, tell), model)


def consult(rules: str, text: str, faults_in: Callable[[str], list[str]], model: str, wait: float, tell: Tell) -> str:
    """`faults_in` lists a reply's errors of form, or raises `PuzzleError` if it is of no use at all."""
    from platformdirs import user_cache_path

    server, deadline = Server(model, tell), Deadline(wait)
    key = hashlib.sha256(json.dumps([server.address, model, f"{rules}\n{text}\n"]).encode()).hexdigest()
    kept = user_cache_path("zebra-reason") / "replies" / f"{key[:32]}.txt"
    with suppress(OSError, ValueError):
        if not faults_in(reply := kept.read_text(encoding="utf-8")):
            tell(f"Using the earlier reply of {model}. To ask again, delete {kept}")
            return reply
    tell(f"Sending the puzzle to {model} at {server.address}")
    # A server that is short of room drops the oldest messages, but never the system's.
    messages = [{"role": "system", "content": rules}, {"role": "user", "content": text}]
    usable = ""
    for attempt in range(1 + _MOST_CORRECTIONS):
        try:
            reply = server.answer(messages, deadline)
        except PuzzleError as error:
            if not usable:
                raise
            tell(f"The correction failed, so the faulty reply is used. {error}")
            break
        try:
            faults, usable = faults_in(reply), reply
        except PuzzleError as error:
            if isinstance(error, OutOfReach) or (attempt == _MOST_CORRECTIONS and not usable):
                raise
            faults = [error.cause]
        if not faults:
            with suppress(OSError, PuzzleError):  # That costs only another request.
                kept.parent.mkdir(parents=True, exist_ok=True)
                write_atomically(kept, reply)
            break
        if attempt < _MOST_CORRECTIONS:
            tell(f"Asking it to mend the form of its reply: {faults[0]}")
            said = {"role": "assistant", "content": without_thoughts(reply).strip() or "…"}
            messages[2:] = [said, {"role": "user", "content": correction(faults)}]
    return usable


def correction(faults: list[str]) -> str:
    """It never says that there is no single solution, since that would invite the model to bend a clue."""
    listed = "".join(f"- {fault}\n" for fault in faults[:_MOST_FAULTS_TOLD])
    return f"The program could not use that:\n{listed}Mend only the form, and give the whole JSON object again."
