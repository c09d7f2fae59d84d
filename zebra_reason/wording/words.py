"""The templates in which one category is spoken of: from its own phrases, else from its kind, else from its heading."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from zebra_reason.languages.language import Language
from zebra_reason.puzzle.categories import PLACES, Category, Kind
from zebra_reason.puzzle.model import Puzzle

_SUBJECTS = [
    Kind.NAME, "identity", Kind.NATIONALITY, Kind.COUNTRY, Kind.JOB, Kind.ROLE, Kind.PET, Kind.SPORT, Kind.INSTRUMENT,
    Kind.SMOKE,
    Kind.DRINK, Kind.VEHICLE, Kind.FOOD, "phrase", "heading", Kind.TEAM, Kind.HOUSE_COLOR, Kind.OTHER,
]  # fmt: skip
"""The better subject comes first: "Ann drinks tea", and not "the tea drinker is Ann"."""
_GAP = "\0"
"""ITEM in `own.toml`. No phrase can hold it, as one could hold that word."""


class Words:
    def __init__(self, category: Category, puzzle: Puzzle, language: Language) -> None:
        kinds = language.entry("items.kinds")
        self._language, self.kind = language, _spoken_kind(category, puzzle)
        place = language.entry(f"items.places.{puzzle.rows.kind}") if puzzle.has_places else {}
        self._templates: dict[str, Any] = place | kinds["other"] | kinds.get(self.kind, {})
        for derived in reversed(list(self._derived(category, puzzle.has_places))):
            self._templates |= derived
        self._templates["do"] = language.say("items.plural", does=self._templates["does"])
        self.subject: str = self.kind if self.kind in kinds and self.kind is not Kind.OTHER else self.get("subject")
        self.rank = _SUBJECTS.index(self.subject or Kind.OTHER) + len(_SUBJECTS) * (category.values is not None)

    def get(self, key: str) -> str:
        return str(self._templates.get(key, ""))

    def say(self, key: str, names: Sequence[str] = (), joint: str = "or", **values: object) -> str:
        """An ending straight after the gap goes on each of the `names`."""
        template, ending = _without_ending(self._templates[key])
        return self._language.fill(template, names=self._language.join([x + ending for x in names], joint), **values)

    def _derived(self, category: Category, has_places: bool) -> Iterator[dict[str, str]]:
        """What each fitting rule of `own.toml` gives. A puzzle's phrases serve only in their own language."""
        own = category.phrasing if category.phrasing and category.phrasing.language == self._language.code else None
        known = {"kind": self.kind, "heading": category.name, "unit": category.unit, "item": category.items[0]}
        known["rows"] = "places" if has_places else "grid"
        known |= {key: _without_unit(getattr(own, key, ""), category) for key in ("who", "does", "does_not")}
        for rule in () if self.kind in PLACES else self._language.entry("own.rules"):
            if (parts := self._parts(rule["if"], known)) is not None:
                yield {key: self._expanded(template, parts) for key, template in rule.items() if key != "if"}

    def _parts(self, conditions: Mapping[str, str], known: Mapping[str, str]) -> dict[str, str] | None:
        parts: dict[str, str] = {}
        for key, pattern in conditions.items():
            text = self._language.fill(f"{{{key}}}", **known).replace(_GAP, "").replace("{}", _GAP)
            if not (match := re.fullmatch(pattern.replace("ITEM", _GAP), text)):
                return None
            parts |= match.groupdict("")
        return parts

    def _expanded(self, template: str, parts: Mapping[str, str]) -> str:
        escaped = {name: re.sub(r"[{}]", r"\g<0>\g<0>", part) for name, part in parts.items()}
        template = re.sub(r"<(\w+)>", lambda part: escaped[part[1]], template.replace("ITEM", _GAP))
        for gap, placeholder in self._language.entry("own.gaps"):
            template = re.sub(gap.replace("ITEM", _GAP), placeholder, template)
        return template


@lru_cache(maxsize=1024)
def _without_ending(template: str) -> tuple[str, str]:
    ending = re.search(r"(?<=\{names\})(?:'s|[a-z]+)", template)
    return (template[: ending.start()] + template[ending.end() :], ending[0]) if ending else (template, "")


def _without_unit(phrase: str, category: Category) -> str:
    """ "Scored {} points" would say it twice of "13 points"."""
    units = {item.partition(" ")[2] for item in category.items}
    return (
        re.sub(rf"\{{\}} {re.escape(units.pop())}\b", "{}", phrase) if len(units) == 1 and "" not in units else phrase
    )


def _spoken_kind(category: Category, puzzle: Puzzle) -> Kind:
    if category.kind is Kind.COUNTRY and not puzzle.has_places:  # The rows of a magazine grid need not be people.
        return Kind.OTHER
    if category.kind is Kind.NAME:  # With two lists of names, Ann is not Bella: Ann's child is.
        names = (c for c in puzzle.categories if c.kind is Kind.NAME)
        return Kind.NAME if category == min(names, key=lambda c: c.phrasing is not None) else Kind.OTHER
    return Kind.OTHER if category.kind in PLACES and category != puzzle.rows else category.kind
