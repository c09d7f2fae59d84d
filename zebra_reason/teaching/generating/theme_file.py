"""A teacher's theme file, checked before any of it is used."""

import re
import tomllib
from collections.abc import Iterable
from typing import Any

from zebra_reason.languages.language import Language, language
from zebra_reason.puzzle.categories import Kind
from zebra_reason.puzzle.errors import PuzzleError, UsageError, did_you_mean, excerpt
from zebra_reason.puzzle.limits import MAX_CATEGORIES, MAX_DIGITS, MAX_GROUPS, MAX_PHRASE, MAX_ROWS, check_limit
from zebra_reason.reading.tokens import recognise
from zebra_reason.teaching.generating.parts import COMPARISONS, Table
from zebra_reason.teaching.generating.themes import Theme, theme_of

MAX_THEME_BYTES = 100_000
_SETTING = re.compile(r"""(?:^|\r)[ \t]*\w+\s?= *["'“\[]""", re.MULTILINE)
_LINE = re.compile(r" ?\(at (?:line (\d+), column \d+|end of document)\)")
_FAULTS = {
    "must be array": 'must be a list, as in ["Ann", "Ben"]',
    "must be string": "must be text in quotes",
    "must be boolean": "must be true or false, without quotes",
}

_PHRASE = {"type": "string", "maxLength": MAX_PHRASE, "pattern": r"^[^\n\r]*\S[^\n\r]*\Z"}
_NUMBER = {"type": "number", "minimum": -(10**MAX_DIGITS), "maximum": 10**MAX_DIGITS}
_ITEMS = {"type": "array", "maxItems": MAX_ROWS, "items": _PHRASE | {"type": ["string", "number"]}}
_PHRASES = {"type": "array", "maxItems": MAX_CATEGORIES, "items": _PHRASE}
_THEME: dict[str, Any] = {
    **dict.fromkeys(("title", "person", "people", "scale", "language"), _PHRASE),
    "story": {"type": "string", "maxLength": 2_000},
    "lies": {"type": "boolean"},
    "categories": _PHRASES,
}
_CATEGORY: dict[str, Any] = {
    **dict.fromkeys(("name", "unit", *COMPARISONS), _PHRASE),
    "kind": {"enum": [kind.value for kind in Kind if kind is not Kind.SEAT and kind is not Kind.POSITION]},
    "items": _ITEMS,
    "values": _ITEMS | {"items": _NUMBER},
    "groups": {"type": "object", "maxProperties": MAX_GROUPS // 10, "additionalProperties": _PHRASES},
    "forms": {"type": "object", "additionalProperties": _PHRASES},
    "phrases": _PHRASES | {"minItems": 3, "maxItems": 3},
}


def is_theme_file(text: str) -> bool:
    """As against plain lists, or a puzzle."""
    return bool(_SETTING.search(text))


def read_theme(text: str, code: str | None) -> Theme:
    """`code` is the language that was asked for, if any. Raises `PuzzleError` with the line or the key at fault."""
    check_limit(len(text.encode(errors="replace")), MAX_THEME_BYTES, "bytes in the theme")
    table = _parsed(text)
    categories = {key: value for key, value in table.items() if isinstance(value, dict)}
    check_limit(len(categories), MAX_CATEGORIES, "categories")
    settings = {key: value for key, value in table.items() if key not in categories}
    _check(settings, _THEME, "the theme")
    words = _language(settings, categories.values(), code)
    for key, category in categories.items():
        if misplaced := [name for name in category if name in _THEME]:
            raise PuzzleError(f"“{misplaced[0]}” stands in [{key}].", "Move it to the top, above the first table.")
        _check(category, _CATEGORY | dict.fromkeys(words.entry("themes.defaults"), _PHRASE), f"[{key}]")
        if re.search(r"^[A-ZÄÖÜ]|[.。]$", category.get("does", "")):
            raise PuzzleError(
                f"In [{key}], “does” is a whole sentence.", f"Write it like {words.entry('themes.example')}."
            )
        for name, listed in (*category.get("forms", {}).items(), ("values", category.get("values"))):
            if listed is not None and len(listed) != len(category.get("items", ())):
                raise PuzzleError(f"In [{key}], “{name}” does not fit the items.", "Give each item one entry.")
    return theme_of(table, words)


def _parsed(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads("\n".join(text.replace("\xa0", " ").splitlines()), parse_float=_finite)
    except (ValueError, RecursionError) as error:
        where = _LINE.search(str(error))
        cause = f"The theme is not valid TOML: {_LINE.sub('', str(error))[:100]}."
        advice = 'Text, and a name with a space, goes in straight quotes; a list is ["Ann", "Ben"]; yes is true.'
        raise PuzzleError(cause, advice, int(where[1]) if where and where[1] else None) from None


def _finite(number: str) -> float:
    if not re.fullmatch(rf"[-+]?\d{{1,{MAX_DIGITS}}}\.\d{{1,{MAX_DIGITS}}}", number):
        raise ValueError(f"{number} is not a plain number")
    return float(number)


def _check(table: Table, keys: dict[str, Any], where: str) -> None:
    from fastjsonschema import JsonSchemaValueException, validate

    if unknown := [key for key in table if key not in keys]:
        advice = did_you_mean(unknown[0], keys) or f"It may have {', '.join(keys)}."
        raise PuzzleError(f"In {where}, {excerpt(unknown[0])} means nothing.", advice)
    try:
        validate({"properties": {key: keys[key] for key in table}}, table)
    except JsonSchemaValueException as error:
        fault = error.message.removeprefix(f"{error.name} ")
        fault = "must be one line of text" if error.rule == "pattern" else _FAULTS.get(fault, fault)
        raise PuzzleError(f"In {where}, {excerpt(str(error.name).removeprefix('data.'))} {fault}.") from None


def _language(table: Table, categories: Iterable[Table], asked: str | None) -> Language:
    """A theme's phrases cannot be translated, so it is the one that the file names or is written in."""
    if "language" in table and asked not in (None, table["language"].lower()):
        raise UsageError(f"The theme is written in {excerpt(table['language'])}.", "Leave out --language.")
    said = [table.get("title"), table.get("story"), *(x.get(key) for x in categories for key in ("does", "who"))]
    return language(table.get("language", asked or recognise(" ".join(map(str, filter(None, said)))).code).lower())
