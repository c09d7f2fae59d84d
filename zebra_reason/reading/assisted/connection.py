"""Who gets to see a request. Left to itself, the openai client takes proxies and headers from the environment."""

import re
import socket
import ssl
from collections.abc import Sequence
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit


def completion(url: str, key: str, model: str, messages: Sequence[Any], seconds: float) -> Any:
    """No redirect is followed, since it would take the puzzle to a server that nobody named."""
    import openai

    host, key = urlsplit(url).hostname or "", key or "none"  # A local server needs no key, but the client does.
    # Without the environment, the client would not know the certificates that it names either.
    route: Any = {"trust_env": False, "verify": ssl.create_default_context()} if is_this_machine(host) else {}
    http, own = openai.DefaultHttpxClient(follow_redirects=False, **route), {}
    if not is_openai(host):
        own = {"Authorization": f"Bearer {key}", "User-Agent": "zebra-reason"}
        http.event_hooks = {"request": [_drop_other_headers]}
    with openai.OpenAI(base_url=url, api_key=key, max_retries=0, timeout=seconds, http_client=http) as client:
        return client.chat.completions.create(model=model, messages=messages, extra_headers=own)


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
