"""The categories of a model's reply."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from zebra_reason.puzzle.categories import PLACES, SCALES, Category, Kind, Phrasing, counted
from zebra_reason.puzzle.limits import MAX_DIGITS, MAX_PHRASE
from zebra_reason.puzzle.logic import Exact, exact
from zebra_reason.puzzle.marks import STATEMENT, TRUE
from zebra_reason.puzzle.quotas import AT_MOST_ONE, ONE, Quota, quota
from zebra_reason.reading.layout.declarations import number_range

UNNAMED = "?"
"""The first releases asked for this in the place of an item that the puzzle lacks."""
_NUMBER = re.compile(r"-?\d{1,9}(\.\d{1,6})?")


def categories_in(entries: Sequence[Mapping[str, Any]], code: str, rows_name: str) -> list[Category]:
    """If every list has gaps, the rows are only numbered, under `rows_name`."""
    entries = [*map(_spelled_out, entries)]
    named = _order_first([entry for entry in entries if {*entry["items"]} != {UNNAMED}], code)
    categories = [_category(entry, not at, code) for at, entry in enumerate(named)]
    if any(category.is_one_to_one for category in categories) or UNNAMED not in {
        x for y in entries for x in y["items"]
    }:
        return categories
    return [Category(rows_name, tuple(str(n + 1) for n in range(len(entries[0]["items"])))), *categories]


def _spelled_out(entry: Mapping[str, Any]) -> Mapping[str, Any]:
    """A range of numbers may stand for its items, also as the only one."""
    items = [entry["items"]] if isinstance(entry["items"], str) else entry["items"]
    if len(items) != 1 or not (numbers := number_range(str(items[0]), entry["name"])):
        return {**entry, "items": items}
    kind = entry.get("kind", "") if entry.get("kind") in SCALES | PLACES else Kind.AMOUNT
    return {**entry, "items": [*map(str, numbers)], "values": [*numbers], "kind": kind}


def _order_first(entries: Sequence[Mapping[str, Any]], code: str) -> Sequence[Mapping[str, Any]]:
    """The numbers of rows that stand in no order mean nothing, so places, or a ranking that is all there is to find,
    give the rows wherever the reply lists them."""
    categories = [_category(entry, True, code) for entry in entries]
    kinds = PLACES | {Kind.RANK} if len(entries) == 2 else PLACES
    at = next((at for at, x in enumerate(categories) if x.kind in kinds and x.is_one_to_one), 0)
    return [entries[at], *entries[:at], *entries[at + 1 :]] if at and categories[0].values is None else entries


def _category(entry: Mapping[str, Any], is_first: bool, code: str) -> Category:
    """A kind, unit or phrase only picks words, so a bad one is dropped."""
    kind = {kind.value: kind for kind in Kind}.get(entry.get("kind", "").lower(), Kind.OTHER)
    listed = [*map(str, entry["items"])]
    items, times = counted([name for name in listed if name != UNNAMED])
    each = _quota(entry["each"]) if "each" in entry else AT_MOST_ONE if UNNAMED in listed else ONE
    given = entry.get("used", {})
    own = given if isinstance(given, dict) else dict.fromkeys(items, given)
    used = tuple(
        _quota(own[item]) if item in own and count == ONE else count for item, count in zip(items, times, strict=True)
    )
    values = _values(entry.get("values"), listed, items, kind)
    if kind in PLACES and (not is_first or each != ONE or set(used) != {ONE}):
        kind = Kind.RANK
    if kind in SCALES and values is None:
        kind = Kind.OTHER
    unit, phrases = entry.get("unit", ""), entry.get("phrases", ())
    has_phrases = len(phrases) >= 3 and all(_has_one_gap(phrase.replace("{who}", "", 1)) for phrase in phrases)
    name = entry["name"].capitalize() if entry["name"] in (STATEMENT, TRUE.category) else entry["name"]
    unit, phrasing = unit * bool(values and _has_one_gap(unit)), Phrasing.listed(code, phrases) if has_phrases else None
    return Category(name, items, values, kind, unit, phrasing, each, used)


def _quota(given: object) -> Quota:
    return quota("..".join(map(str, given)) if isinstance(given, list) else str(given))


def _values(
    given: Sequence[float] | None, listed: Sequence[str], items: Sequence[str], kind: Kind
) -> tuple[Exact, ...] | None:
    if given:
        values = [given[listed.index(item)] for item in items] if len(given) == len(listed) else given
        return tuple(exact(round(value, MAX_DIGITS - 1)) for value in values)
    if kind in PLACES | SCALES and all(map(_NUMBER.fullmatch, items)):
        return tuple(map(exact, items))
    return tuple(range(1, len(items) + 1)) if kind in PLACES | {Kind.RANK, Kind.TIME} else None


def _has_one_gap(text: str) -> bool:
    return len(text) <= MAX_PHRASE - len("{who}") and re.fullmatch(r"[^{}]*\{\}[^{}]*", text) is not None
