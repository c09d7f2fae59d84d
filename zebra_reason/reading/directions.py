"""The table in `languages/comparisons.toml`, of which way each sense of a comparison runs on each dimension."""

import tomllib
from enum import IntEnum
from typing import NamedTuple

from zebra_reason.languages.language import FOLDER

ALONG = "along"


class Aptness(IntEnum):
    OWN, BORROWED, NAMED = range(3)


class Bearing(NamedTuple):
    """With `direction` 1, the subject has the higher number."""

    aptness: Aptness
    direction: int
    is_guess: bool


_TABLE = tomllib.loads((FOLDER / "comparisons.toml").read_text(encoding="utf-8"))
AXES = {sense: axis for axis, table in _TABLE.items() for sense in (table["opposite"], axis)}
"""For each sense, the first of it and its opposite."""
ENTRIES = {
    sense: {
        text.lstrip("?+-"): Bearing(aptness, 1 if ("+" in text) == (sense == axis) else -1, "?" in text)
        for aptness in Aptness
        for text in _TABLE[axis].get(aptness.name.lower(), "").split()
    }
    for sense, axis in AXES.items()
}
ENDS = {end: sense for table in _TABLE.values() for end, sense in table.get("ends", {}).items()}


def opposite(sense: str) -> str:
    return str(_TABLE[sense]["opposite"]) if sense in _TABLE else AXES[sense]
