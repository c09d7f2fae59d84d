"""One puzzle as later readers might understand it, and the game of it that a release stored."""

import json
from dataclasses import replace
from pathlib import Path

from zebra_reason import read, solve
from zebra_reason.notation.parsing import Notation
from zebra_reason.puzzle.model import Clue

RELEASED = Path(__file__).parent / "released"
BOATS = (RELEASED / "boats.txt").read_text(encoding="utf-8")
STORED = json.loads((RELEASED / "browser-storage.json").read_text(encoding="utf-8"))
"""A browser's storage: of a game in a file, and of one in the app that was `sent`, and then went on `unsent`."""

_AS_RELEASED = {
    "lists": ("age: 9, 10, 11", "name: Ida, Joe, Kim", "boat: Gull, Heron, Tern"),
    "logic": (
        "value('age', Ida) > value('age', Joe)",
        "value('age', Kim) > value('age', Ida)",
        "Joe == Tern",
        "Kim != Gull",
    ),
}
_AGES, _NAMES, _ = _AS_RELEASED["lists"]
_LOGIC = _AS_RELEASED["logic"]
REREADINGS = {
    "list names": {"lists": (_AGES, "rower: Ida, Joe, Kim", "craft: Gull, Heron, Tern")},
    "item names": {
        "lists": (_AGES, _NAMES, "boat: Old Tern, Gull, Heron"),
        "logic": (*_LOGIC[:2], "Joe == 'Old Tern'", _LOGIC[3]),
    },
    "order": {"lists": ("name: Kim, Joe, Ida", "boat: Tern, Gull, Heron", _AGES)},
    "solution": {"logic": (*(x.replace(">", "<") for x in _LOGIC[:2]), *_LOGIC[2:])},
    "convention": {"logic": (*_LOGIC, "Ida != Tern")},
}


def boats(**changes):
    """Its trace, with the same sentences but other `lists` or other `logic`. A fifth clue is a convention."""
    given = _AS_RELEASED | changes
    categories = read("\n".join((*given["lists"], "Ida != Joe"))).categories
    labels = [*((line[0], line[3:]) for line in BOATS.splitlines()[-4:]), ("A", "We take it that Ida has no Tern.")]
    clues = (Clue(*label, Notation(categories).clue(x)) for label, x in zip(labels, given["logic"], strict=False))
    return solve(replace(read(BOATS), categories=categories, clues=tuple(clues)))
