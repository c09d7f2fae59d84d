"""Who gets to see a request. Left to itself, the openai client takes proxies and headers from the environment."""

import re
import socket
import ssl
from collections.abc import Callable, Mapping
from ipaddress import ip_address
from threading import TIMEOUT_MAX
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from zebra_reason.puzzle.limits import Deadline

_PASSING = (408, 429, 502, 503, 504, 529)
_MOST_RETRIES, _MOST_RATE_LIMITS = 10_000, 5
"""A server that is loading is waited for until the deadline. A rate limit may as well be a quota that is spent."""


class NoExchange(BaseException):
    """It is no `Exception`, since the client would try again, and a server that is not there should be told at once."""


def completion(url: str, key: str, request: Mapping[str, Any], deadline: Deadline, heard: Callable[[Any], None]) -> Any:
    """The last response. Each one that is worth another try is `heard`.

    No redirect is followed, since it would take the puzzle to a server that nobody named.
    """
    import openai

    responses: list[Any] = []

    class Http(openai.DefaultHttpxClient):
        def send(self, *arguments: Any, **options: Any) -> Any:
            try:
                deadline.check()
                response = super().send(*arguments, **options)
            except Exception as error:
                raise NoExchange from error
            responses.append(response)
            rate_limits = sum(x.status_code == 429 for x in responses)
            is_passing = response.status_code in _PASSING and rate_limits <= _MOST_RATE_LIMITS
            response.headers["x-should-retry"] = str(is_passing).lower()
            if is_passing:
                heard(response)
            return response

    parts, key = urlsplit(url), key or "none"  # A local server needs no key, but the client does.
    # Without the environment, the client would not know the certificates that it names either.
    is_local = is_this_machine(parts.hostname or "")
    route: Any = {"trust_env": False, "verify": ssl.create_default_context()} if is_local else {}
    try:
        http, own = Http(follow_redirects=False, **route), {}
    except (ImportError, ValueError) as error:
        raise NoExchange from error
    if not is_openai(parts.hostname or ""):
        own = {"Authorization": f"Bearer {key}", "User-Agent": "zebra-reason"}
        http.event_hooks = {"request": [_drop_other_headers]}
    base, query = parts._replace(query="", fragment="").geturl(), dict(parse_qsl(parts.query))
    with openai.OpenAI(
        base_url=base, default_query=query, api_key=key, http_client=http,
        max_retries=_MOST_RETRIES, timeout=min(deadline.remaining + 1, TIMEOUT_MAX / 2),
    ) as client:  # fmt: skip
        try:
            client.chat.completions.create(**request, extra_headers=own)
        except Exception:  # The response itself says more than what the client makes of it.
            if not responses:
                raise
    return responses[-1]


def _drop_other_headers(request: Any) -> None:
    for name in {*request.headers} - {"host", "content-length", "content-type", "authorization", "user-agent"}:
        del request.headers[name]


def is_openai(host: str) -> bool:
    return f".{host}".endswith(".api.openai.com")


def is_this_machine(host: str) -> bool:
    """By its spelling alone: to look a name up would go round the proxy."""
    try:
        number = socket.getaddrinfo(host, None, flags=socket.AI_NUMERICHOST)[0][4][0]
    except (OSError, ValueError):
        return bool(re.fullmatch(r"(.+\.|ip6-)?localhost[46]?(\.localdomain[46]?)?\.?|ip6-loopback", host))
    address = ip_address(str(number).removeprefix("::ffff:") if "." in str(number) else number)
    return address.is_loopback or address.is_unspecified
