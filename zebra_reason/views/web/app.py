"""The Flask app: its pages, its guards, and what becomes of errors."""

from urllib.parse import urlencode

from flask import Flask, redirect, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from zebra_reason.languages.language import codes, language
from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.views.web.guards import MAX_REQUEST_BYTES, refuse_strangers, with_guarding_headers
from zebra_reason.views.web.jobs import Jobs
from zebra_reason.views.web.pages import explaining, learning, making, marking, opening, playing, reading
from zebra_reason.views.web.site import LANGUAGE_COOKIE, Site, framed, page_language

_A_YEAR = 365 * 24 * 3600
_FAILURES = {404: "gone", 405: "gone", 413: "too_large", 500: "fault", 503: "busy"}


def create_app(site: Site) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config.update(
        SITE=site, JOBS=Jobs(), MAX_CONTENT_LENGTH=MAX_REQUEST_BYTES, MAX_FORM_MEMORY_SIZE=MAX_REQUEST_BYTES
    )
    app.before_request(lambda: refuse_strangers(site.port))
    app.before_request(_switch_language)
    app.after_request(with_guarding_headers)
    app.register_error_handler(PuzzleError, lambda error: _trouble("lead", error.brief, 422))
    app.register_error_handler(HTTPException, lambda error: _trouble(_FAILURES.get(error.code, "lead"), "", error.code))
    for module in (opening, reading, explaining, playing, marking, making, learning):
        app.register_blueprint(module.pages)
    return app


def _switch_language() -> ResponseReturnValue | None:
    """Any page takes `?language=de`, and remembers it. With no language it forgets."""
    others = request.args.to_dict()
    if (code := others.pop("language", None)) is None or request.method != "GET" or request.url_rule is None:
        return None
    response = redirect(f"{request.base_url}?{urlencode(others)}".removesuffix("?"))
    response.set_cookie(LANGUAGE_COOKIE, code * (code in codes()), _A_YEAR, httponly=True, samesite="Lax")
    return response


def _trouble(kind: str, details: str, status: int) -> ResponseReturnValue:
    lead = language(page_language()).say(f"app.trouble.{kind}", limit=MAX_REQUEST_BYTES // 10**6)
    if request.is_json:
        return {"error": details or lead}, status
    return framed("trouble", lead=lead, details=details), status
