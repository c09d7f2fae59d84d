"""The lines of a puzzle file that declare something in an exact form.

price [amount, "${}"]: $5 = 5, $7 = 7
girls [group]: Ann, Bea
price [phrases, "en"]: "the one who paid {}", "paid {}", "did not pay {}"
floor [frame]: top first
[story]: words for a worksheet, which give no clues
[model]: NAME
[doubt]: a reason; indented, it is about the clue above
"""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace

from zebra_reason.notation.lookup import Lookup
from zebra_reason.puzzle.copies import numbered
from zebra_reason.puzzle.errors import PuzzleError, at_line, did_you_mean, excerpt
from zebra_reason.puzzle.limits import MAX_DIGITS, MAX_GROUPS, MAX_ROWS, check_limit
from zebra_reason.puzzle.logic import exact
from zebra_reason.puzzle.model import Category, Group, Kind, Phrasing
from zebra_reason.reading.frame.directions import ENDS, opposite
from zebra_reason.reading.layout.pages import LINE_BREAK

QUOTED = r'"(?:[^"\\]|\\.)*"'
DECLARED = re.compile(rf"({QUOTED}|[^:]{{1,200}}?) \[([a-z-]+)(?:, ({QUOTED}))?\]: (.+)")
_NUMBER = rf"-?\d{{1,{MAX_DIGITS}}}(?:\.\d{{1,{MAX_DIGITS}}})?"
_DECLARED_ITEM = re.compile(rf"\s*({QUOTED}|[^,=]+?)\s*(?:=\s*({_NUMBER})\s*)?(?:,|$)")
_DECLARATION = re.compile(
    rf"(?i)(?P<indent>[ \t]*+)(?!//)(?:[-*] )?(?P<name>{QUOTED}|[^:\[]{{0,200}}?) ?"
    rf"\[(?P<kind>group|phrases|frame|story|model|doubt)(?:, ?(?P<language>{QUOTED}))?\]:(?P<rest>.*)"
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
        self.text, self._is_opposite = text, False
        lines = LINE_BREAK.split(text)
        for number, line in enumerate(lines, 1):
            if "]:" in line and (found := _DECLARATION.fullmatch(line)):
                with at_line(number):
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

    def firsts(self, names: Mapping[str, Callable[[str], bool]]) -> dict[str, str]:
        """By category, the sense that leads to its lowest number. `names` has a test of the senses that fit each."""
        known, found = {name.casefold(): name for name in names}, {}
        for line in self._of("frame"):
            end = line.rest.casefold().rstrip(".").removesuffix("first").strip()
            if line.name.casefold() not in known:
                advice = f"Those with an order are: {', '.join(names)}."
                raise PuzzleError(f"No category {excerpt(line.name)} has an order.", advice, line.number)
            if end not in (ends := [x for x in ENDS if names[known[line.name.casefold()]](ENDS[x])]):
                advice = f"Write one of these before “first”: {', '.join(ends)}."
                raise PuzzleError(f"{excerpt(line.rest)} names no end of this order.", advice, line.number)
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
            with at_line(line.number):
                if not line.name:
                    raise PuzzleError("The group has no name.", "Write it like “girls [group]: Ann, Bea”.")
                groups.append(lookup.new_group(line.name, declared_names(line.rest)))
        return tuple(groups)

    def with_phrases(self, categories: Sequence[Category], language: str) -> tuple[Category, ...]:
        lookup, phrased = Lookup(categories), {}
        for line in self._of("phrases"):
            with at_line(line.number):
                if len(phrases := declared_names(line.rest)) != 3:
                    example = '"the one who paid {}", "paid {}", "did not pay {}"'
                    raise PuzzleError("A category has three phrases.", f"Write them like {example}.")
                category = lookup.category(line.name)
                phrased[category.name] = replace(category, phrasing=Phrasing(line.language or language, *phrases))
        return tuple(phrased.get(category.name, category) for category in categories)

    def _of(self, kind: str) -> list[_Line]:
        return [line for line in self._lines if line.kind == kind]


def declared_category(found: re.Match[str], line: int) -> Category:
    with at_line(line):
        if found[2] not in list(Kind):
            advice = did_you_mean(found[2], Kind) or "Write [other]."
            raise PuzzleError(f"There is no kind {excerpt(found[2])}.", advice)
        check_limit(len(re.sub(QUOTED, "", found[4]).split(",")), MAX_ROWS, f"items in {excerpt(found[1])}")
        entries = _DECLARED_ITEM.findall(found[4][:20_000])
        items = tuple(unquoted(name) for name, _ in entries)
        is_scale = found[2] != Kind.OTHER and all(re.fullmatch(r"-?\d{1,9}(\.\d{1,9})?", item) for item in items)
        numbers = [value or (item if is_scale else "") for item, (_, value) in zip(items, entries, strict=True)]
        values = tuple(map(exact, filter(None, numbers))) or None
        items, repeated = numbered(items)
        return Category(unquoted(found[1]), items, values, Kind(found[2]), unquoted(found[3] or ""), repeated)


def declared_names(text: str) -> list[str]:
    return [unquoted(name) for name, _ in _DECLARED_ITEM.findall(text[:20_000])]


def unquoted(text: str) -> str:
    try:
        return str(json.loads(text)).encode(errors="replace").decode() if re.fullmatch(QUOTED, text) else text
    except ValueError:
        raise PuzzleError(f"{excerpt(text)} has a stray backslash.", "Write two backslashes for one.") from None
