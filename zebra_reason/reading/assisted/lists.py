"""The categories of a model's reply."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from zebra_reason.puzzle.copies import numbered
from zebra_reason.puzzle.limits import MAX_DIGITS, MAX_PHRASE
from zebra_reason.puzzle.logic import Exact, exact
from zebra_reason.puzzle.model import PLACES, SCALES, Category, Kind, Phrasing

_NUMBER = re.compile(r"-?\d{1,9}(\.\d{1,6})?")


def category_in(entry: Mapping[str, Any], names: Sequence[str], is_first: bool, code: str) -> Category:
    """A kind, unit or phrase only picks words, so a bad one is dropped."""
    kind = {kind.value: kind for kind in Kind}.get(entry.get("kind", "").lower(), Kind.OTHER)
    values = _values(entry.get("values"), names, kind)
    if kind in PLACES and (not is_first or len(set(names)) < len(names)):
        kind = Kind.RANK
    if kind in SCALES and values is None:
        kind = Kind.OTHER
    unit, phrases = entry.get("unit", ""), entry.get("phrases", ())
    has_phrases = len(phrases) == 3 and all(_has_one_gap(phrase) for phrase in phrases)
    items, repeated = numbered(names)
    phrasing = Phrasing(code, *phrases) if has_phrases else None
    return Category(entry["name"], items, values, kind, unit * bool(values and _has_one_gap(unit)), repeated, phrasing)


def _values(given: Sequence[float] | None, names: Sequence[str], kind: Kind) -> tuple[Exact, ...] | None:
    if given:
        return tuple(exact(round(value, MAX_DIGITS - 1)) for value in given)
    if kind in PLACES | SCALES and all(map(_NUMBER.fullmatch, names)):
        return tuple(map(exact, names))
    once = list(dict.fromkeys(names))
    return tuple(once.index(name) + 1 for name in names) if kind in PLACES | {Kind.RANK, Kind.TIME} else None


def _has_one_gap(text: str) -> bool:
    return len(text) <= MAX_PHRASE and re.fullmatch(r"[^{}]*\{\}[^{}]*", text) is not None
