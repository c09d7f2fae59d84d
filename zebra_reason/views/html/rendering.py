"""Filling in the templates, in which users' text is always escaped."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape
from rich.cells import cell_len

from zebra_reason.languages.language import language
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.puzzle.tables import entry_text
from zebra_reason.views.html.swatches import tinted
from zebra_reason.views.outline import outline, parts, parts_with_tables
from zebra_reason.views.printable import printable
from zebra_reason.views.questions import worked
from zebra_reason.views.summary import Summary, caveats, lists, meanings, statements

_FOLDER = Path(__file__).parent


def render(template: str, code: str, /, **values: object) -> str:
    return _environment(code).get_template(template).render(**values)


def longest_name(puzzle: Puzzle) -> int:
    """In letters, of which a wide character takes two."""
    return max(cell_len(item) for category in puzzle.categories for item in category.listed)


@cache
def _environment(code: str) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_FOLDER / "templates"),
        autoescape=True,
        finalize=lambda value: printable(value) if type(value) is str else value,  # Markup is a subclass of str.
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    words = language(code)
    environment.globals.update(
        code=code,
        say=lambda key, **values: words.say(f"exports.{key}", **values),
        words=words,
        Summary=Summary,
        caveats=caveats,
        meanings=meanings,
        lists=lists,
        statements=statements,
        entry_text=entry_text,
        worked=worked,
        tinted=tinted,
        longest_name=longest_name,
        outline=outline,
        zip=zip,
        chapters=parts,
        chapters_with_tables=parts_with_tables,
        lines=lambda text: escape(printable(text.replace("\r\n", "\n"), keep="\n\t")),
        asset=_asset,
        digest=_digest,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    return environment


def _asset(*names: str) -> Markup:
    """Style sheets or scripts, to be put inside the page."""
    return Markup("\n".join((_FOLDER / "assets" / name).read_text(encoding="utf-8") for name in names))


def _digest(script: str) -> str:
    """How a content security policy names the one script that may run."""
    return "sha256-" + b64encode(sha256(script.encode()).digest()).decode()
