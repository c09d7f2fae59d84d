"""Writing in a language, from the templates in its folder.

A key such as `steps.edge` names the entry `edge` of `<code>/sentences/steps.toml`. A placeholder may ask for a
form, as in `{item:form}`, which `inflect` in the folder's `grammar.py` supplies. `{count:one|many}` writes one of
two words, by the number.
"""

import tomllib
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache, cached_property
from importlib import import_module
from pathlib import Path
from string import Formatter
from typing import Any, NamedTuple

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


class Subject(NamedTuple):
    """A category, for a language's `frames.py` to find the words for. `{}` stands for an item in its own phrases.

    `others` are the phrases by which all the puzzle's categories name a row.
    """

    kind: str
    heading: str
    unit: str
    item: str
    others: Sequence[str]
    who: str = ""
    does: str = ""
    does_not: str = ""
    lower: str = ""
    ask: str = ""


class Unspoken:
    """A value that knows its own structure, and so takes a form better than its finished words could."""

    __slots__ = ()

    def spoken(self, form: str) -> str:
        raise NotImplementedError


class Language:
    def __init__(self, code: str) -> None:
        self.code = code
        self.grammar = import_module(f"{__package__}.{code}.grammar")
        self.framing = import_module(f"{__package__}.{code}.frames")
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
        return self._filled(self.template(key, [name for name, value in values.items() if value]), values)

    def template(self, key: str, known: Collection[str]) -> str:
        """The entry or, of a list, the first that has no placeholders but the `known` ones."""
        if isinstance(entry := self.entry(key), str):
            return entry
        return str(next((x for x in entry if all(name in known for name in _placeholders(x))), entry[-1]))

    def opening(self, template: str) -> tuple[str, str, str]:
        """The placeholder with which a template begins, if any: its name, that part of the template, and the rest."""
        return _opening(template)

    def fill(self, template: str, /, **values: object) -> str:
        """Fill a template. The values are never read as templates themselves."""
        return self._filled(template, values)

    def join(self, parts: Iterable[str | Unspoken], conjunction: str = "and") -> str:
        """`a, b and c`, by the entry of `lists.toml` that `conjunction` names."""
        if len(listed := [*parts]) < 2:
            return str(listed[0]) if listed else ""
        style = self.entry(f"lists.{conjunction}")
        first = style["between"].join([self._form(part, style.get("each", "")) for part in listed[:-1]])
        return self._filled(style["last"], {"last": listed[-1], "first": first})

    def headed(self, heading: str, items: Iterable[str]) -> str:
        """`pet: cat, dog`, in this language's punctuation."""
        return heading + self.say("lists.after_heading") + self.join(items, "plain")

    def _filled(self, template: str, values: Mapping[str, object]) -> str:
        filled = ""
        for text, name, form, _ in _parsed(template):
            filled += text[1:] if text[:1] == "." == filled[-1:] else text  # "At 4 p.m." needs no second stop.
            if name is not None:
                filled += self._form(values[name], form) if form else str(values[name])
        return filled

    def _form(self, value: object, form: str) -> str:
        if "|" in form:
            return form.split("|")[str(value) != "1"]
        if isinstance(value, Unspoken):
            return value.spoken(form)
        return str(self.grammar.inflect(str(value), form) if form else value)

    def _load(self, name: str) -> dict[str, Any]:
        return tomllib.loads((FOLDER / self.code / "sentences" / f"{name}.toml").read_text(encoding="utf-8"))


@cache
def _parsed(template: str) -> list[tuple[str, str | None, str | None, str | None]]:
    return list(Formatter().parse(template))


@cache
def _placeholders(template: str) -> list[str]:
    return [name for _, name, _, _ in _parsed(template) if name is not None]


@cache
def _opening(template: str) -> tuple[str, str, str]:
    text, name, form, _ = _parsed(template)[0]
    head = f"{{{name}:{form}}}" if form else f"{{{name}}}"
    return ("", "", template) if text or name is None else (name, head, template.removeprefix(head))
