"""One exchange with a model's server, and a clear message for each way in which it can fail."""

import os
import re
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from threading import TIMEOUT_MAX, Thread
from typing import Any

from zebra_reason.puzzle.errors import PuzzleError, UsageError, excerpt
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.reading.assisted.connection import completion

_HOSTED = "https://api.openai.com/v1"
_TOO_LONG = re.compile(r"context|too (long|large)|too many tokens|maximum.{0,30}(length|tokens)", re.IGNORECASE)
_SET_ADDRESS = "Set OPENAI_BASE_URL to its address, such as http://localhost:11434/v1 for Ollama."
_MORE_ROOM = "Raise the server's context length, or use a larger model."


class Server:
    """`address` is safe to print: it has no password or query."""

    def __init__(self, model: str, tell: Callable[[str], None] = lambda _: None) -> None:
        self._model, self._tell = model, tell
        self._url, self._key = (os.environ.get(f"OPENAI_{name}", "").strip() for name in ("BASE_URL", "API_KEY"))
        if not model.strip():
            raise PuzzleError("The model has no name.", "Give the name that its server knows it by.")
        if not self._url and not self._key:
            raise PuzzleError("No server is named for the model.", f"{_SET_ADDRESS} For OpenAI, set OPENAI_API_KEY.")
        if not (self._key.isascii() and self._key.isprintable()):
            raise PuzzleError("OPENAI_API_KEY has a character that no key has.", "Copy the key again.")
        self._url = self._url or _HOSTED
        self.address = self._printable(self._url)
        if not re.match(r"https?://[^/]", self._url, re.IGNORECASE):
            raise PuzzleError("OPENAI_BASE_URL does not begin with http:// or https://.", _SET_ADDRESS)

    def answer(self, messages: Sequence[Mapping[str, str]], deadline: Deadline) -> str:
        """The client's own timeout is for each read, so a thread holds the whole exchange to the deadline."""
        try:
            import openai
        except ImportError:
            advice = 'Install it with `pip install "zebra-reason[model]"`, or use `prompt` and --reply.'
            raise UsageError("Asking a model needs the openai package.", advice) from None
        result: Future[str] = Future()
        seconds = min(deadline.remaining, TIMEOUT_MAX / 2)

        def exchange() -> None:
            try:
                result.set_result(_text_of(completion(self._url, self._key, self._model, messages, seconds + 1)))
            except Exception as error:
                result.set_exception(error)

        Thread(target=exchange, daemon=True).start()
        try:
            return self._without_key(result.result(seconds))
        except (TimeoutError, openai.APITimeoutError):
            cause, advice = f"The model at {self.address} did not answer in time.", "Allow more with --wait."
        except openai.APIConnectionError:
            cause, advice = f"No server answers at {self.address}.", f"Is it running? {_SET_ADDRESS}"
        except openai.APIStatusError as error:
            cause, advice = self._refusal(error.status_code, error.body, error.response.headers.get("location", ""))
        except PuzzleError:
            raise
        except Exception:  # The client passes on whatever a malformed address or answer raises.
            cause, advice = f"What is at {self.address} does not answer as a model's server does.", _SET_ADDRESS
        raise PuzzleError(cause, advice)

    def _refusal(self, status: int, body: object, location: str) -> tuple[str, str]:
        server = f"The server at {self.address}"
        if status < 400 and location:
            advice = "If you trust that server, name it in OPENAI_BASE_URL."
            return f"{server} redirects to {excerpt(self._printable(location), 200)}.", advice
        if status in (401, 403):  # Such an answer may quote a part of the key, so it is not shown.
            return f"{server} refused the key.", "Check OPENAI_API_KEY."
        if status == 404:
            advice = "Check the model's name, and that OPENAI_BASE_URL ends in /v1."
            return f"{server} has no model {excerpt(self._model)}.", advice
        message = body.get("message") or body.get("detail") or body if isinstance(body, dict) else body
        said = f" It says {excerpt(' '.join(self._without_key(str(message)).split()), 200)}." if message else ""
        if status == 429:
            return f"The server's rate limit or your quota is reached.{said}", "Try again later."
        if status == 413 or _TOO_LONG.search(said):
            return f"The puzzle is too long for {self._model}.{said}", _MORE_ROOM
        return f"{server} failed, with status {status}.", said.strip()

    def _printable(self, url: str) -> str:
        return self._without_key(re.sub(r"(?<=//)[^/]*@|[?#].*", "", url))

    def _without_key(self, text: str) -> str:
        """A stand-in such as "ollama" or "x" is no secret, and may well be a word of the puzzle."""
        return text.replace(self._key, "…") if len(self._key) > 7 else text


def _text_of(answer: Any) -> str:
    choice = answer.choices[0]
    if choice.finish_reason == "length":
        raise PuzzleError("The model's reply was cut off at its length limit.", _MORE_ROOM)
    said = choice.message.content or ""
    return said if isinstance(said, str) else "".join(part["text"] for part in said if part["type"] == "text")
