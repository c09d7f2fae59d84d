"""Keeping other sites out. Any page in the user's browser can send requests to this computer."""

from flask import Response, abort, request

MAX_REQUEST_BYTES = 8_000_000

_HEADERS = {
    "Content-Security-Policy": "frame-ancestors 'none'",  # Each page brings the rest of its policy.
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def refuse_strangers(port: int) -> None:
    """A foreign Host is a name that was pointed at this computer. Another site may link to a page, and no more."""
    names = ("127.0.0.1", "localhost")
    hosts = {f"{name}:{port}" for name in names} | set(names if port == 80 else ())
    host, origin = request.headers.get("Host", "").lower(), request.headers.get("Origin")
    is_a_link = request.method == "GET" and request.headers.get("Sec-Fetch-Dest") == "document"
    is_from_elsewhere = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site") and not is_a_link
    if host not in hosts or origin not in (None, f"http://{host}") or is_from_elsewhere:
        abort(
            Response(f"This app answers only its own pages, at http://127.0.0.1:{port}/\n", 403, mimetype="text/plain")
        )


def with_guarding_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response
