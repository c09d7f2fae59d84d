"""From the notation as people type it to Python's syntax: bare names, curly quotes, typed signs, any letter case."""

import re
from collections.abc import Iterable

from zebra_reason.notation.shorthands import USAGE
from zebra_reason.puzzle.errors import PuzzleError

QUOTED = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\""""
_RESERVED = ("and", "or", "not", "abs", "distinct", "value")
_CALLS = "|".join(["count", "min", "max", "all", "any", "sum", "holds", "says", *USAGE])
_SIGNS = {"=": "==", "≠": "!=", "≤": "<=", "≥": ">=", "−": "-", "×": "*"}
_NUMBER = re.compile(r"[-+]?\d+(\.\d+)?")
_VARIABLE = re.compile(r"\bfor ([^\W\d]\w*) in\b")
_STRAY_BACKSLASH = re.compile(r"""(\\[\\'"nrtxuU])|\\""")


class Typed:
    def __init__(self, names: Iterable[str]) -> None:
        bare = {name for name in names if not _NUMBER.fullmatch(name) and name.casefold() not in _RESERVED}
        any_name = "|".join(map(re.escape, sorted(bare, key=len, reverse=True))) or "(?!)"
        # An item may be called Max or IN, so what follows such a word tells whether it is a keyword.
        self._tokens = re.compile(
            rf"{QUOTED}|[‘“](?P<curly>[^‘“]*?)[’”](?!\w)"
            rf"""|(?<!\w)(?P<sure>(?:{_CALLS})(?=\()|in(?=\s*[(\[{{'"‘“]))|(?<!\w)(?P<bare>{any_name})(?!\w)"""
            rf"|[=!<>]=|(?P<sign>[=≠≤≥−×])|(?<!\w)(?P<keyword>{'|'.join(_RESERVED)}|{_CALLS}|in)(?!\w)"
            r"|(?<!\w)(?P<unknown>\d[\d.]*(?!e[-+]?\d+\b)[^\W\d]\w*)|(?P<stray>['\"])",
            re.IGNORECASE,
        )

    def as_python(self, text: str) -> str:
        variables = set(_VARIABLE.findall(text))  # They may be spelt like an item.
        return self._tokens.sub(lambda token: token[0] if token[0] in variables else _as_python(token), text.strip())


def _as_python(token: re.Match[str]) -> str:
    if token["stray"]:
        raise PuzzleError("A quotation mark has no partner.", "Close it, or check the spelling of the item.")
    if token["sign"]:
        return _SIGNS[token["sign"]]
    if keyword := token["sure"] or token["keyword"]:
        return keyword.lower()
    name = token["curly"] or token["bare"] or token["unknown"]
    return repr(name) if name else _STRAY_BACKSLASH.sub(lambda found: found[1] or "\\\\", token[0])
