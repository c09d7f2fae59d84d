"""A meaning that a user has given a sentence, which outlasts other changes to the puzzle."""

import re
from ast import literal_eval
from contextlib import suppress
from typing import Any, NamedTuple

from zebra_reason.notation.typed import QUOTED
from zebra_reason.puzzle.categories import PLACES
from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.forms import counts_rows
from zebra_reason.reading.model import Reading
from zebra_reason.teaching.renaming import Lists, lists_of, renamed_items, renamed_lists


class Correction(NamedTuple):
    """It names its sentence by the words, so that it outlasts an edit elsewhere. No `meaning` makes it story.

    `lists` are those of the time, by which the names in `meaning` are found again once they have changed.
    """

    wording: str
    occurrence: int
    meaning: str
    lists: tuple[tuple[str, tuple[str, ...]], ...] = ()

    @staticmethod
    def of(reading: Reading, number: int, meaning: str) -> "Correction":
        wording = reading.sentences[number].wording
        occurrence = sum(earlier.wording == wording for earlier in reading.sentences[:number])
        return Correction(wording, occurrence, meaning, tuple((x.name, x.items) for x in reading.categories))

    @staticmethod
    def from_json(fields: list[Any]) -> "Correction":
        stored = Correction(*fields)
        return stored._replace(lists=tuple((name, tuple(items)) for name, items in stored.lists))

    def applied(self, reading: Reading) -> tuple[Reading, int] | None:
        """The corrected reading and the number of the sentence, if that is still there and the meaning still fits."""
        before, now = dict(self.lists) or self._named(reading), lists_of(reading.categories)
        lists = renamed_lists(before, now)
        try:
            number = [n for n, x in enumerate(reading.sentences) if x.wording == self.wording][self.occurrence]
            meaning = _renamed(self.meaning, lists, before, now)
            corrected = reading.corrected(reading.sentences[number], meaning or None)
        except (IndexError, PuzzleError):
            return None
        rows = reading.categories[0]
        has_lost_its_places = self.lists and lists.get(self.lists[0][0]) != rows.name and rows.kind not in PLACES
        is_void = meaning and has_lost_its_places and counts_rows(corrected.sentences[number].candidates[0])
        return None if is_void else (corrected, number)

    def _named(self, reading: Reading) -> Lists:
        """Where no lists were stored, as much of them as the meaning shows. A scale is taken for the reading's own."""
        found: dict[str, list[str]] = {}
        for quoted in dict.fromkeys(re.findall(QUOTED, self.meaning)):
            category, _, item = _unquoted(quoted).partition(":")
            found.setdefault(category, []).extend([item] * bool(item))
        scales = {x.name: x.items for x in reading.categories if x.values and x.kind not in PLACES}
        lone = next(iter(scales.values())) if len(scales) == 1 else ()
        return {name: items or scales.get(name, lone) for name, items in found.items()}


def _renamed(meaning: str, lists: dict[str, str], before: Lists, now: Lists) -> str:
    names = dict(lists)
    for old, new in lists.items():
        names |= {f"{old}:{x}": f"{new}:{y}" for x, y in renamed_items(before[old], now[new]).items()}
    return re.sub(QUOTED, lambda x: repr(names[name]) if (name := _unquoted(x[0])) in names else x[0], meaning)


def _unquoted(quoted: str) -> str:
    with suppress(SyntaxError, ValueError):
        return str(literal_eval(quoted))
    return ""
