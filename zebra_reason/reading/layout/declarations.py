"""The lines of a puzzle file that declare something in an exact form.

price [amount, "${}"]: $5 = 5, $7 = 7
kind [role, used any]: knight, knave, spy [used 1]
job [each 2]: cook, judge, pilot, vet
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
from zebra_reason.puzzle.categories import Category, Kind, Phrasing, counted
from zebra_reason.puzzle.errors import PuzzleError, at_line, did_you_mean, excerpt
from zebra_reason.puzzle.limits import MAX_DIGITS, MAX_GROUPS, MAX_ITEMS, check_limit
from zebra_reason.puzzle.logic import exact
from zebra_reason.puzzle.model import Group
from zebra_reason.puzzle.quotas import ONE, quota
from zebra_reason.reading.directions import ENDS, opposite
from zebra_reason.reading.layout.pages import LINE_BREAK

QUOTED = r'"(?:[^"\\]|\\.)*"'
_OPTION = rf"(?:(?i:each|used)[ :=][^\],]{{1,20}}|[a-z-]+|{QUOTED})"
DECLARED = re.compile(
    rf"({QUOTED}|[^:]{{1,200}}?)(?: |(?=\[(?i:each|used) ))\[({_OPTION}(?:, ?{_OPTION}){{0,3}})\] ?[:：] ?(.+)"
)
_NUMBER = rf"-?\d{{1,{MAX_DIGITS}}}(?:\.\d{{1,{MAX_DIGITS}}})?"
_DECLARED_ITEM = re.compile(rf"\s*({QUOTED}|[^,=]+?)\s*(?:=\s*({_NUMBER})\s*)?(?:\[used ([^\]]*)\]\s*)?(?:,|$)")
_RANGE = re.compile(r"(-?\d{1,99}) ?\.\. ?(-?\d{1,99})")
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
                if len(phrases := declared_names(line.rest)) not in (3, 4, 5):
                    example = '"the one who paid {}", "paid {}", "did not pay {}"'
                    raise PuzzleError(
                        "A category has three phrases, and perhaps two more.", f"Write them like {example}."
                    )
                category = lookup.category(line.name)
                phrased[category.name] = replace(category, phrasing=Phrasing.listed(line.language or language, phrases))
        return tuple(phrased.get(category.name, category) for category in categories)

    def _of(self, kind: str) -> list[_Line]:
        return [line for line in self._lines if line.kind == kind]


def declared_category(found: re.Match[str], line: int) -> tuple[Category, bool]:
    """With it comes whether the line gives its kind, and not only its counts."""
    with at_line(line):
        options = re.findall(_OPTION, found[2])
        counts = {x[:4].lower(): quota(x[5:].lstrip(":= ")) for x in options if re.match("(?i)(each|used)[ :=]", x)}
        unit = next((unquoted(option) for option in options if option.startswith('"')), "")
        kind = next((option for option in options if re.fullmatch("[a-z-]+", option)), None)
        if kind and kind not in list(Kind):
            advice = "Write it like “[used any]” or “[each 2]”." if kind in ("each", "used") else "Write [other]."
            raise PuzzleError(f"There is no kind {excerpt(kind)}.", did_you_mean(kind, Kind) or advice)
        name, entries = unquoted(found[1]), _entries(found[1], found[3] if kind else found[3].rstrip(".。"))
        names = [unquoted(item) for item, _, _ in entries]
        is_scale = kind not in (None, Kind.OTHER) and all(re.fullmatch(r"-?\d{1,9}(\.\d{1,9})?", x) for x in names)
        numbers = {x: value or (x if is_scale else "") for x, (_, value, _) in zip(names, entries, strict=True)}
        own = {item: quota(used) for item, (_, _, used) in zip(names, entries, strict=True) if used}
        items, times = counted(names)
        used = tuple(
            own.get(x) or (counts.get("used", n) if n == ONE else n) for x, n in zip(items, times, strict=True)
        )
        values = tuple(map(exact, filter(None, numbers.values()))) or None
        return Category(name, items, values, Kind(kind or Kind.OTHER), unit, None, counts.get("each", ONE), used), bool(
            kind
        )


def _entries(name: str, text: str) -> list[tuple[str, str, str]]:
    """Each item with its value and its count, where it has them. `1..40` stands for so many."""
    if numbers := number_range(text, name):
        return [(str(number), "", "") for number in numbers]
    text = re.sub("[，、;；]", ",", text) if '"' not in text else text
    check_limit(len(re.sub(QUOTED, "", text).split(",")), MAX_ITEMS, f"items in {excerpt(name)}")
    return _DECLARED_ITEM.findall(text[:20_000])


def number_range(text: str, name: str) -> range:
    """Of `1..40`, in the category with this name. Empty for any other text."""
    ends = _RANGE.fullmatch(text.strip())
    numbers = range(int(ends[1]), int(ends[2]) + 1) if ends else range(0)
    check_limit(numbers.stop - numbers.start, MAX_ITEMS, f"numbers in the range of {excerpt(name)}")
    return numbers


def declared_names(text: str) -> list[str]:
    return [unquoted(name) for name, _, _ in _DECLARED_ITEM.findall(text[:20_000])]


def unquoted(text: str) -> str:
    try:
        return str(json.loads(text)).encode(errors="replace").decode() if re.fullmatch(QUOTED, text) else text
    except ValueError:
        raise PuzzleError(f"{excerpt(text)} has a stray backslash.", "Write two backslashes for one.") from None
