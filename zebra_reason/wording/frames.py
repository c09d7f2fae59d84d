"""The templates in which one category is spoken of: from its own phrases, else from its kind, else from its heading."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from zebra_reason.languages.language import Language, Subject
from zebra_reason.puzzle.categories import PLACES, SCALES, Category, Kind
from zebra_reason.puzzle.model import Puzzle

_SUBJECTS = [
    Kind.NAME, "identity", Kind.NATIONALITY, Kind.COUNTRY, Kind.JOB, Kind.ROLE, Kind.PET, Kind.SPORT, Kind.INSTRUMENT,
    Kind.SMOKE,
    Kind.DRINK, Kind.VEHICLE, Kind.FOOD, "phrase", "heading", Kind.TEAM, Kind.HOUSE_COLOR, Kind.OTHER,
]  # fmt: skip
"""The better subject comes first: "Ann drinks tea", and not "the tea drinker is Ann"."""
_UNWORDED = (Kind.OTHER, *SCALES)


class Framing:
    """The entries of `items.toml` for the category's kind, overlaid by the fitting tables of `own.toml`."""

    def __init__(self, category: Category, puzzle: Puzzle, language: Language) -> None:
        kinds = language.entry("items.kinds")
        self._language, self.kind = language, _spoken_kind(category, puzzle)
        self.prefix = _shared_word(category) * (self.kind in PLACES and "place" in language.entry("own.frames"))
        """The "Room " of places that are listed as Room 1, Room 2 and so on."""
        place = language.entry(f"items.places.{puzzle.rows.kind}") if puzzle.has_places else {}
        self._templates: dict[str, Any] = place | kinds["other"] | kinds.get(self.kind, {})
        if place and puzzle.rows.kind is not Kind.HOUSE:  # "The red house is house 3", but it is not position 3.
            self._templates |= {key: place[key] for key in ("is_in", "is_not_in")}
        for name, slots in reversed([*self._tables(category, puzzle)]):
            table = language.entry("own.frames").get(name, {})
            self._templates |= {key: self._with_slots(template, slots) for key, template in table.items()}
        self._templates["do"] = language.say("items.plural", does=self._templates["does"])
        self.subject: str = self.kind if self.kind in kinds and self.kind is not Kind.OTHER else self.get("subject")
        self.rank = _SUBJECTS.index(self.subject or Kind.OTHER) + len(_SUBJECTS) * (category.values is not None)

    def get(self, key: str) -> str:
        return str(self._templates.get(key, ""))

    def template(self, key: str, names: Sequence[str] = (), joint: str = "or") -> tuple[str, str]:
        """With what fills its gap for the `names`. An ending straight after that gap goes on each of them."""
        template, ending = _without_ending(self._templates[key])
        return template, self._language.join([name + ending for name in names], joint)

    def say(self, key: str, names: Sequence[str] = (), joint: str = "or", **values: object) -> str:
        template, filling = self.template(key, names, joint)
        return self._language.fill(template, names=filling, **values)

    def _tables(self, category: Category, puzzle: Puzzle) -> Iterator[tuple[str, dict[str, str]]]:
        """Each with the words for its slots. An earlier one wins."""
        grammar, own = self._language.framing, self._phrases(category)
        is_own = self.kind in (Kind.POSITION, Kind.QUEUE) and self._language.code == puzzle.language
        if (is_own or self.prefix) and (noun := self.prefix.strip().lower() or grammar.noun(category.name)):
            yield "place", {"noun": _escaped(noun)}
        if self.kind in PLACES:
            return
        others = [self._phrases(other).get("who", "") for other in puzzle.categories]
        about = Subject(self.kind, category.name, category.unit, category.items[0], others=others, **own)
        is_a_clause = "{who}" in about.does
        if about.ask:
            yield "asked", {"ask": _about(about.ask, "who", grammar.gapped)}
        if about.lower:
            yield "compared", {x: _about(about.lower, x, grammar.gapped) for x in "ab"}
        for name, slots in () if is_a_clause else grammar.frames(about):
            yield name, {key: grammar.gapped(_escaped(words)) for key, words in slots.items()}
        gapped = {key: grammar.gapped(_escaped(phrase)) for key, phrase in own.items()}
        yield from [("who", gapped)] * ("who" in own)
        yield from [("clause" if is_a_clause else "does", gapped)] * ("does" in own)
        yield self.kind, {}
        if self.kind in _UNWORDED and (noun := grammar.noun(category.name)):
            names = ["heading-in-place"] * puzzle.has_places + [f"heading-{self.kind}", "heading"]
            yield from ((name, {"noun": _escaped(noun)}) for name in names)

    def _with_slots(self, template: str, slots: Mapping[str, str]) -> str:
        """A slot is written `<noun>`, or with a form `<noun:form>`."""
        return re.sub(r"<(\w+)(:\w+)?>", lambda x: self._language.fill(f"{{x{x[2] or ''}}}", x=slots[x[1]]), template)

    def _phrases(self, category: Category) -> dict[str, str]:
        """A puzzle's phrases serve only in their own language, and only if its grammar can build on them."""
        own, is_usable = category.phrasing, self._language.framing.is_usable
        if own is None or own.language != self._language.code:
            return {}
        own = own._replace(does=own.does.removeprefix("{who} "), does_not=own.does_not.removeprefix("{who} "))
        groups = [("who",), ("does", "does_not"), ("lower",)]
        usable = (x for keys in groups for x in keys if all((y := getattr(own, z)) and is_usable(y, z) for z in keys))
        found = {key: _without_unit(getattr(own, key), category) for key in usable}
        rows = {key: phrase.count("{who}") for key, phrase in found.items() if "{who}" in phrase}
        return found | ({"ask": own.ask} if own.ask else {}) if rows in ({}, {"does": 1, "does_not": 1}) else {}


def _escaped(words: str) -> str:
    """Only the gaps of a phrase are not text."""
    return re.sub(r"(\{(?:who)?\})|[{}]", lambda found: found[1] or found[0] * 2, words)


def _about(phrase: str, row: str, gapped: Callable[[str], str]) -> str:
    """A phrase whose gap is for a row, and not for an item."""
    return re.sub(r"\{names:\w+\|(\w+)\}", r"\1", gapped(_escaped(phrase))).replace("{names", "{" + row)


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


def _shared_word(category: Category) -> str:
    words = {found[1] if (found := re.fullmatch(r"([A-Za-z]{2,} )(?:\d+|\w)", x)) else "" for x in category.items}
    return words.pop() if len(words) == 1 else ""


def _spoken_kind(category: Category, puzzle: Puzzle) -> Kind:
    if category.kind is Kind.COUNTRY and not puzzle.has_places:  # The rows of a magazine grid need not be people.
        return Kind.OTHER
    if category.kind is Kind.NAME:  # With two lists of names, Ann is not Bella: Ann's child is.
        names = (c for c in puzzle.categories if c.kind is Kind.NAME)
        return Kind.NAME if category == min(names, key=lambda c: c.phrasing is not None) else Kind.OTHER
    return Kind.OTHER if category.kind in PLACES and category != puzzle.rows else category.kind
