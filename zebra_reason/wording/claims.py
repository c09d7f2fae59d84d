"""What a sentence says, as a tree that has no words yet. `realiser.py` turns one into any language.

No claim is ever changed. They are not frozen only because that would double the cost of making one.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import TypeAlias

from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.quotas import Quota

Source: TypeAlias = int | str | None
"""A step's id, a clue's id, or `None` for a mark that was given."""


@dataclass(slots=True, unsafe_hash=True)
class Mention:
    """Items as a subject (`who`), as an object (`what`) or as whoever has them (`someone`)."""

    items: tuple[Item, ...]
    role: str = "who"
    joint: str = "and"


@dataclass(slots=True, unsafe_hash=True)
class Goes:
    """The subject goes with one of some options of one category or, unless it `holds`, with none of them."""

    subject: Item
    options: tuple[Item, ...]
    holds: bool = True


@dataclass(slots=True, unsafe_hash=True)
class Several:
    """The subject has all these items of one category."""

    subject: Item
    items: tuple[Item, ...]


@dataclass(slots=True, unsafe_hash=True)
class Alike:
    """They all have the item or, with a `quota`, so many of them do."""

    subjects: tuple[Item, ...]
    item: Item
    quota: Quota | None = None


@dataclass(slots=True, unsafe_hash=True)
class Room:
    """So many items of a category go with the item."""

    item: Item
    category: str
    quota: Quota


@dataclass(slots=True, unsafe_hash=True)
class Left:
    """Only these options of a category are left for the item."""

    item: Item
    category: str
    options: tuple[Item, ...]


@dataclass(slots=True, unsafe_hash=True)
class Taken:
    """Some options of the item have other `owners`."""

    item: Item
    options: tuple[Item, ...]
    owners: tuple[Item, ...]


@dataclass(slots=True, unsafe_hash=True)
class Truth:
    """The statements are true, or false. A single one may have its `words` with it."""

    ids: tuple[str, ...]
    holds: bool
    words: "Claim | None" = None


@dataclass(slots=True, unsafe_hash=True)
class Template:
    """An entry of the language's files, or of a `category`'s frame, where `names` fill the gap for an item."""

    key: str
    parts: tuple[tuple[str, "Claim | int"], ...] = ()
    category: str = ""
    names: tuple[str, ...] = ()
    joint: str = "or"


@dataclass(slots=True, unsafe_hash=True)
class Joined:
    """`joint` is an entry of `lists.toml`."""

    joint: str
    parts: tuple["Claim", ...]


@dataclass(slots=True, unsafe_hash=True)
class Sources:
    sources: tuple[Source, ...]


@dataclass(slots=True, unsafe_hash=True)
class Cited:
    claim: "Claim"
    sources: Sources


@dataclass(slots=True, unsafe_hash=True)
class So:
    reason: "Claim"
    result: "Claim"


Claim: TypeAlias = (
    Mention | Goes | Several | Alike | Room | Left | Taken | Truth | Template | Joined | Sources | Cited | So | str
)
"""A string is the puzzle's own words."""


_STIFF = {"bracketed": 3, "arithmetic": 2, "has_in_group": 6, "has_not_in_group": 6, "_group": 2, "exactly_when": 5}
"""What some wordings of logic add to a claim's weight."""


def said(key: str, /, **parts: Claim | int | None) -> Template:
    """An entry that is a list gives its first wording that needs no part which is `None`."""
    return Template(key, tuple([(name, part) for name, part in parts.items() if part is not None]))


def framed(category: str, key: str, names: Iterable[str] = (), /, **parts: Claim | int | None) -> Template:
    return Template(key, said(key, **parts).parts, category, tuple(names))


def named(*items: Item, role: str = "who", joint: str = "and") -> Mention:
    return Mention(items, role, joint)


def joined(parts: Iterable[Claim], joint: str = "clauses") -> Claim:
    """Nothing is said or cited twice, and a list within a list of its own sort is one list."""
    each = [x for part in parts for x in (part.parts if isinstance(part, Joined) and part.joint == joint else [part])]
    if len(each) == 1:
        return each[0]
    once = tuple(dict.fromkeys(each))
    if (
        once[1:]
        and len({x.sources if isinstance(x, Cited) else None for x in once}) == 1
        and isinstance(once[0], Cited)
    ):
        return Cited(joined((x.claim for x in once if isinstance(x, Cited)), joint), once[0].sources)
    return once[0] if len(once) == 1 else Joined(joint, once)


def cited(claim: Claim, sources: Iterable[Source]) -> Claim:
    return Cited(claim, Sources(listed)) if (listed := tuple(sources)) else claim


def weight(claim: Claim | int) -> int:
    """About how many things a reader has to hold in mind."""
    match claim:
        case Cited(inner):
            return weight(inner)
        case Mention(items) | Alike(items) | Taken(_, items):
            return len(items)
        case Goes(_, options) | Several(_, options) | Left(_, _, options):
            return 2 + len(options) // 2
        case Template(key, parts):
            is_nested = key.endswith("if_then") and any(isinstance(part, Template) for _, part in parts)
            return _stiffness(key) + 5 * is_nested + sum([weight(part) for _, part in parts])
        case Joined(_, parts):
            return sum(map(weight, parts))
        case So(reason, result):
            return weight(reason) + weight(result)
        case str():
            return len(claim) // 25
    return 2 * isinstance(claim, Truth)


@cache
def _stiffness(key: str) -> int:
    return 4 if key == "clues.not" else next((x for name, x in _STIFF.items() if name in key), 0)
