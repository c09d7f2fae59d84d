"""What the pages share: the app's settings, the user's language, and the frame around a page."""

from dataclasses import dataclass
from urllib.parse import urlencode

from flask import current_app, request, url_for
from markupsafe import Markup

from zebra_reason.languages.language import codes, language
from zebra_reason.puzzle.limits import DEFAULT_TIME_LIMIT, DEFAULT_WAIT
from zebra_reason.views.html.rendering import render
from zebra_reason.views.web.guards import MAX_REQUEST_BYTES
from zebra_reason.views.web.shelf import Shelf

LANGUAGE_COOKIE = "zebra-reason-language"


@dataclass(frozen=True)
class Site:
    port: int
    shelf: Shelf
    model: str | None = None
    model_address: str = ""
    language: str | None = None
    time_limit: float = DEFAULT_TIME_LIMIT
    wait: float = DEFAULT_WAIT


def site() -> Site:
    found: Site = current_app.config["SITE"]
    return found


def chosen_language() -> str | None:
    """Until the user chooses one, each puzzle is explained in its own."""
    code = request.cookies.get(LANGUAGE_COOKIE)
    return code if code in codes() else site().language


def page_language() -> str:
    spoken = (name.partition("-")[0].lower() for name in request.accept_languages.values())
    return chosen_language() or next((code for code in spoken if code in codes()), "en")


def frame() -> Markup:
    """The bar at the top. A puzzle's pages have a tab for each thing that can be done with it."""
    id = (request.view_args or {}).get("id") if request.path.startswith("/puzzle/") else None
    here = request.path if request.method != "POST" else "/"
    links = {code: f"{here}?{urlencode(request.args.to_dict() | {'language': code})}" for code in ["", *codes()]}
    names = {code: language(code).say("app.language.own_name") for code in codes()}
    values = {"id": id, "links": links, "names": names, "chosen": chosen_language() or "", "limit": MAX_REQUEST_BYTES}
    return Markup(_filled("frame", values))


def framed(template: str, /, **values: object) -> str:
    return _filled(template, values | {"frame": frame()})


def _filled(template: str, values: dict[str, object]) -> str:
    words = language(code := page_language())

    def tell(key: str, /, **more: object) -> str:
        return words.say(f"app.{key}", **more)

    return render(f"app/{template}.html", code, tell=tell, url=url_for, path=request.path, **values)
