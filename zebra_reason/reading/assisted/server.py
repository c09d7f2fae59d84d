"""One exchange with a model's server, and a clear message for each way in which it can fail."""

import json
import os
import re
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future, wait
from importlib.util import find_spec
from threading import TIMEOUT_MAX, Thread
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

from zebra_reason.puzzle.errors import PuzzleError, UsageError, excerpt
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.reading.assisted.connection import NoExchange, completion, is_this_machine

_HOSTED = "https://api.openai.com/v1"
_TOO_LONG = re.compile(r"(?i)context[ _](length|size|window)|too (long|large)|too many tokens|maximum.{0,30}tokens")
_LETTERS_A_TOKEN = 5
"""More than any model gets into one, in a text so full of signs."""
_USUAL_CONTEXTS = (2048, 4096, 8192)
_SET_ADDRESS = "Set OPENAI_BASE_URL to its address, such as http://localhost:11434/v1 for Ollama."
_MORE_ROOM = "Raise the server's context length to 16,000 or more: for Ollama, set OLLAMA_CONTEXT_LENGTH."


class Server:
    """`address` is safe to print: it has no password or query."""

    def __init__(self, model: str, tell: Callable[[str], None] = lambda _: None) -> None:
        self._model, self._tell = model, tell
        self._settings: dict[str, float] = {"temperature": 0}
        self._busy = ""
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
        response = self._exchange({"model": self._model, "messages": messages, **self._settings}, deadline)
        body = _body(response)
        if response.status_code in (400, 422) and self._settings and "temperature" in str(body).casefold():
            self._settings = {}  # Some models take none but their own.
            return self.answer(messages, deadline)
        match body:
            case {"choices": [{"message": dict(message), **choice}, *_]} if response.status_code == 200:
                self._check_usage(body.get("usage"), messages)
                return self._without_key(self._text_of(message, choice.get("finish_reason")))
        raise PuzzleError(*self._failure(response))

    def _exchange(self, request: Mapping[str, Any], deadline: Deadline) -> Any:
        """The client's own timeout is for each read, so a thread holds the whole exchange to the deadline."""
        if not find_spec("openai"):
            advice = 'Install it with `pip install "zebra-reason[model]"`, or use `prompt` and --reply.'
            raise UsageError("Asking a model needs the openai package.", advice)
        result: Future[Any] = Future()

        def exchange() -> None:
            try:
                result.set_result(completion(self._url, self._key, request, deadline, self._heard))
            except (Exception, NoExchange) as error:  # The client passes on whatever a malformed address raises.
                result.set_result(error.__cause__ or error)

        Thread(target=exchange, daemon=True).start()
        if not wait([result], min(deadline.remaining, TIMEOUT_MAX / 2)).done or not deadline.remaining:
            cause = f"The model at {self.address} did not answer in time.{self._busy}"
            raise PuzzleError(cause, "Allow more with --wait.")
        if isinstance(failure := result.result(), BaseException):
            raise PuzzleError(*self._unreached(failure))
        return failure

    def _heard(self, response: Any) -> None:
        if self._busy != (said := self._said(response) or f" Its status is {response.status_code}."):
            self._tell(f"The server is not ready, and will be asked again.{said}")
        self._busy = said

    def _unreached(self, error: BaseException) -> tuple[str, str]:
        reason = excerpt(self._printable(str(error) or type(error).__name__), 200)
        if "certificate" in reason.casefold():
            return (
                f"The certificate of {self.address} is not trusted: {reason}.",
                "SSL_CERT_FILE can name its authority.",
            )
        host = urlsplit(self.address).hostname if "[" not in self.address else ""
        if host and not is_this_machine(host) and {*getproxies()} - {"no"} and not proxy_bypass(host):
            cause = f"{self.address} cannot be reached through the proxy that the environment names: {reason}."
            return cause, "Check https_proxy and all_proxy, or add the server to no_proxy."
        return f"No server answers at {self.address}: {reason}.", f"Is it running? {_SET_ADDRESS}"

    def _failure(self, response: Any) -> tuple[str, str]:
        """What the server said comes first. The advice only adds what is usual for that status."""
        server, status, said = f"The server at {self.address}", response.status_code, self._said(response)
        if 300 <= status < 400 and (location := response.headers.get("location")):
            advice = "If you trust that server, name it in OPENAI_BASE_URL."
            return f"{server} redirects to {excerpt(self._printable(location), 200)}.", advice
        if status == 413 or _TOO_LONG.search(said):
            return f"The puzzle is too long for {self._model}.{said}", _MORE_ROOM
        what, advice = {
            200: ("does not answer as a model's server does", "Check that OPENAI_BASE_URL ends in /v1."),
            401: ("refused the key", "Check OPENAI_API_KEY."),
            404: ("failed, with status 404", "Check the model's name, and that OPENAI_BASE_URL ends in /v1."),
            429: ("has reached a rate limit or your quota", "Try again later."),
        }.get(status, (f"failed, with status {status}", ""))
        return f"{server} {what}.{said}", advice

    def _said(self, response: Any) -> str:
        """A server may quote the ends of a key that it refuses."""
        ends = (self._key[:6], self._key[-4:]) if len(self._key) > 7 else ()
        words = ("…" if any(end in word for end in ends) else word for word in _message(_body(response)).split())
        return f" It says {excerpt(said, 300)}." if (said := " ".join(words)) else ""

    def _check_usage(self, usage: object, messages: Sequence[Mapping[str, str]]) -> None:
        """A server whose context is too short reads only a part, and says nothing."""
        least = sum(len(message["content"]) for message in messages) // _LETTERS_A_TOKEN
        match usage:
            case {"prompt_tokens": int(read)} if 0 < read < least or any(0 <= x - read < 8 for x in _USUAL_CONTEXTS):
                self._tell(
                    f"Warning: the server read only {read:,} tokens, so it may have cut the request. {_MORE_ROOM}"
                )

    def _text_of(self, message: Mapping[str, Any], ending: object) -> str:
        said = message.get("content") or ""
        if isinstance(said, list):
            said = "".join(str(x.get("text", "")) for x in said if isinstance(x, dict) and x.get("type") == "text")
        if ending == "length":
            raise PuzzleError("The model's reply was cut off at its length limit.", _MORE_ROOM)
        if (refusal := message.get("refusal")) or ending == "content_filter":
            who = "The model refused." if refusal else "The server's content filter stopped the reply."
            words = self._without_key(" ".join(str(refusal or said).split()))
            raise PuzzleError(who + f" It says {excerpt(words, 300)}." * bool(words), "Try another model.")
        return str(said)

    def _printable(self, url: str) -> str:
        return self._without_key(re.sub(r"(?<=//)[^/]*@|[?#].*", "", url))

    def _without_key(self, text: str) -> str:
        """A stand-in such as "ollama" or "x" is no secret, and may well be a word of the puzzle."""
        return text.replace(self._key, "…") if len(self._key) > 7 else text


def _body(response: Any) -> Any:
    try:
        return response.json()
    except (ValueError, RecursionError):
        return re.sub(r"<[^>]*>", " ", response.text[:5000])


def _message(body: object) -> str:
    """Servers wrap their reason in a list, in `error`, in `message` or in `detail`, and often in several."""
    match body:
        case [inner, *_] | {"error": inner} | {"message": inner} | {"detail": inner} if inner:
            return _message(inner)
    return body if isinstance(body, str) else json.dumps(body, ensure_ascii=False) if body else ""
