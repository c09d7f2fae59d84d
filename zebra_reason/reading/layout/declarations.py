"""The lines of a puzzle file that declare something other than a category.

girls [group]: Ann, Bea
price [phrases, "en"]: "the one who paid {}", "paid {}", "did not pay {}"
floor [frame]: top first
[story]: words for a worksheet, which are not read
[model]: NAME
[doubt]: a reason; indented, it is about the clue above
"""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, replace

from zebra_reason.notation.lookup import Lookup
from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.puzzle.limits import MAX_GROUPS, check_limit
from zebra_reason.puzzle.model import Category, Group, Phrasing
from zebra_reason.reading.categories.entries import QUOTED, declared_names, unquoted
from zebra_reason.reading.frame.directions import ENDS, opposite
from zebra_reason.reading.layout.pages import LINE_BREAK

_DECLARATION = re.compile(
    rf"(?P<indent>[ \t]*+)(?!//)(?:[-*] )?(?P<name>{QUOTED}|[^:\[]{{0,200}}?) ?"
    rf"\[(?P<kind>group|phrases|frame|story|model|doubt)(?:, ?(?P<language>{QUOTED}))?\]:(?P<rest>.*)",
    re.IGNORECASE,
)


def is_bookkeeping(line: str) -> bool:
    """Whether it is a comment or one of these lines, and so no sentence of the puzzle."""
    return line.lstrip().startswith("//") or ("]:" in line and bool(_DECLARATION.fullmatch(line)))


@dataclass(frozen=True)
class _Line:
    number: int
    kind: str
    name: str
    language: str | None
    rest: str
    is_indented: bool


class Declarations:
    """`rest` is the text with these lines turned into comments. Those of `later` come after its own."""

    def __init__(self, text: str, later: "Declarations | None" = None) -> None:
        self._lines: list[_Line] = []
        self._is_opposite = False
        lines = LINE_BREAK.split(text)
        for number, line in enumerate(lines, 1):
            if "]:" in line and (found := _DECLARATION.fullmatch(line)):
                with _at(number):
                    name, code = unquoted(found["name"].strip()), found["language"] and unquoted(found["language"])
                entry = _Line(number, found["kind"].lower(), name, code, found["rest"].strip(), bool(found["indent"]))
                self._lines.append(entry)
                lines[number - 1] = "//"
        self._lines += later._lines if later else []
        self.rest = "\n".join(lines)
        check_limit(len(self._of("group")), MAX_GROUPS, "groups")

    @property
    def read_by(self) -> str | None:
        return next((line.rest for line in self._of("model")), None)

    @property
    def story(self) -> str:
        return " ".join(line.rest for line in self._of("story"))

    def doubts(self, *, indented: bool) -> list[tuple[int, str]]:
        """Each with the number of its line."""
        return [(line.number, line.rest) for line in self._of("doubt") if line.is_indented == indented and line.rest]

    def firsts(self, names: Collection[str]) -> dict[str, str]:
        """By the name of a category that has an order, the sense that leads to its lowest number."""
        known, found = {name.casefold(): name for name in names}, {}
        for line in self._of("frame"):
            end = line.rest.casefold().rstrip(".").removesuffix("first").strip()
            if line.name.casefold() not in known:
                advice = f"Those with an order are: {', '.join(names)}."
                raise PuzzleError(f"No category {excerpt(line.name)} has an order.", advice, line.number)
            if end not in ENDS:
                advice = f"Write “top first”, or another of these: {', '.join(ENDS)}."
                raise PuzzleError(f"{excerpt(line.rest)} names no end of an order.", advice, line.number)
            found[known[line.name.casefold()]] = opposite(ENDS[end]) if self._is_opposite else ENDS[end]
        return found

    @property
    def has_frames(self) -> bool:
        return bool(self._of("frame"))

    def with_opposite_frames(self) -> "Declarations":
        other = copy(self)
        other._is_opposite = True
        return other

    def groups(self, categories: Sequence[Category]) -> tuple[Group, ...]:
        lookup, groups = Lookup(categories), []
        for line in self._of("group"):
            with _at(line.number):
                if not line.name:
                    raise PuzzleError("The group has no name.", "Write it like “girls [group]: Ann, Bea”.")
                groups.append(lookup.new_group(line.name, declared_names(line.rest)))
        return tuple(groups)

    def with_phrases(self, categories: Sequence[Category], language: str) -> tuple[Category, ...]:
        lookup, phrased = Lookup(categories), {}
        for line in self._of("phrases"):
            with _at(line.number):
                if len(phrases := declared_names(line.rest)) != 3:
                    example = '"the one who paid {}", "paid {}", "did not pay {}"'
                    raise PuzzleError("A category has three phrases.", f"Write them like {example}.")
                category = lookup.category(line.name)
                phrased[category.name] = replace(category, phrasing=Phrasing(line.language or language, *phrases))
        return tuple(phrased.get(category.name, category) for category in categories)

    def _of(self, kind: str) -> list[_Line]:
        return [line for line in self._lines if line.kind == kind]


@contextmanager
def _at(line: int) -> Iterator[None]:
    try:
        yield
    except PuzzleError as error:
        raise error.at(line) from None
