"""Regular expressions over words instead of letters. docs/languages.md explains how they are written."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from zebra_reason.languages.word_classes import W

_WORD = re.compile(r"(?<![<?])\b[A-Za-z_]+\b|\"[^\"]+\"")


class WordPattern:
    """`parts` are patterns that it may use by name."""

    def __init__(self, source: str, parts: Mapping[str, str]) -> None:
        def word(match: re.Match[str]) -> str:
            if match[0] in parts:
                return f"(?:{_WORD.sub(word, parts[match[0]])})"
            name = W(match[0]) if match[0][0].islower() else match[0]
            return "(?:<[^>]*+>)" if name == "ANY" else f"(?:<(?>[^>]*\\x20{name}\\x20)[^>]*+>)"

        self._source = "".join(_WORD.sub(word, source).split())

    @cached_property
    def _regex(self) -> re.Pattern[str]:
        """Most puzzles need few of the patterns."""
        return re.compile(self._source)

    def search(self, line: str) -> dict[str, range] | None:
        """The places of the words in each named group, if the pattern is found in a `line_of` words."""
        if not (match := self._regex.search(line)):
            return None
        spans = {name: match.span(name) for name, part in match.groupdict().items() if part}
        return {name: range(line.count("<", 0, start), line.count("<", 0, end)) for name, (start, end) in spans.items()}


def line_of(words: Sequence[Iterable[str]]) -> str:
    """Each word is given as all the names that it answers to."""
    return "".join(f"< {' '.join(names)} >" for names in words)
