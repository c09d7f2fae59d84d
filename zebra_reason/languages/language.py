"""Writing in a language, from the templates in its folder.

A key such as `steps.edge` names the entry `edge` of `<code>/sentences/steps.toml`. A placeholder may ask for a
form, as in `{item:form}`, which `inflect` in the folder's `grammar.py` supplies. `{count:one|many}` writes one of
two words, by the number.
"""

import tomllib
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from importlib import import_module
from pathlib import Path
from string import Formatter
from typing import Any

from zebra_reason.puzzle.errors import PuzzleError, excerpt

FOLDER = Path(__file__).parent


def codes() -> list[str]:
    """The languages that can be written."""
    return sorted(path.parent.name for path in FOLDER.glob("*/sentences"))


def theme_names() -> list[str]:
    """Every language has the same."""
    return sorted(path.stem for path in FOLDER.glob("en/themes/*.toml"))


@cache
def language(code: str) -> "Language":
    if code not in codes():
        raise PuzzleError(f"There is no language {excerpt(code)}.", f"Choose one of {', '.join(codes())}.")
    return Language(code)


class Language:
    def __init__(self, code: str) -> None:
        self.code = code
        self._inflect = import_module(f"{__package__}.{code}.grammar").inflect
        self._entries: dict[str, Any] = {}

    def entry(self, key: str) -> Any:
        """A template, list or table as it stands in its file. Raises `KeyError` if there is none."""
        if key not in self._entries:
            parent, _, name = key.rpartition(".")
            self._entries[key] = self.entry(parent)[name] if parent else self._load(name)
        return self._entries[key]

    @cached_property
    def themes(self) -> dict[str, dict[str, Any]]:
        """The bundled theme files, by name."""
        folder = FOLDER / self.code / "themes"
        return {name: tomllib.loads((folder / f"{name}.toml").read_text(encoding="utf-8")) for name in theme_names()}

    def say(self, key: str, /, **values: object) -> str:
        return self._filled(self._entries.get(key) or self.entry(key), values)

    def choose(self, key: str, /, **values: object) -> str:
        """Fill the first template of a list whose placeholders all have something to say."""
        templates = self.entry(key)
        fitting = (template for template in templates if all(map(values.get, _placeholders(template))))
        return self._filled(next(fitting, templates[-1]), values)

    def fill(self, template: str, /, **values: object) -> str:
        """Fill a template. The values are never read as templates themselves."""
        return self._filled(template, values)

    def join(self, parts: Iterable[str], conjunction: str = "and") -> str:
        """`a, b and c`, by the entry of `lists.toml` that `conjunction` names."""
        if len(listed := [*parts]) < 2:
            return "".join(listed)
        style = self.entry(f"lists.{conjunction}")
        return self._filled(style["last"], {"last": listed.pop(), "first": style["between"].join(listed)})

    def headed(self, heading: str, items: Iterable[str]) -> str:
        """`pet: cat, dog`, in this language's punctuation."""
        return heading + self.say("lists.after_heading") + self.join(items, "plain")

    def _filled(self, template: str, values: Mapping[str, object]) -> str:
        filled = ""
        for text, name, form, _ in _parsed(template):
            filled += text if name is None else f"{text}{self._form(values[name], form) if form else values[name]}"
        return filled

    def _form(self, value: object, form: str) -> str:
        if "|" in form:
            return form.split("|")[str(value) != "1"]
        return str(self._inflect(str(value), form))

    def _load(self, name: str) -> dict[str, Any]:
        return tomllib.loads((FOLDER / self.code / "sentences" / f"{name}.toml").read_text(encoding="utf-8"))


@cache
def _parsed(template: str) -> list[tuple[str, str | None, str | None, str | None]]:
    return list(Formatter().parse(template))


@cache
def _placeholders(template: str) -> list[str]:
    return [name for _, name, _, _ in _parsed(template) if name is not None]
