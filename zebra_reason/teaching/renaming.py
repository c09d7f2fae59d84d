"""Finding lists and their items again, after a user or a later reader has given them other names."""

import re
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from typing import TypeAlias, TypeVar

from zebra_reason.puzzle.categories import Category

Lists: TypeAlias = Mapping[str, Sequence[str]]
Thing = TypeVar("Thing", bound=Hashable)

_WORD = re.compile(r"\d+(?:[.,:]\d+)*|[\u3400-\u9fff\uac00-\ud7af]|[^\W\d_\u3400-\u9fff\uac00-\ud7af]+")


def lists_of(categories: Iterable[Category]) -> Lists:
    return {category.name: category.items for category in categories}


def words_in(name: str) -> list[str]:
    """Each Chinese or Korean syllable counts as one."""
    return _WORD.findall(name.casefold()) or [name]


def renamed_items(old: Collection[str], new: Collection[str]) -> dict[str, str]:
    return paired(old, new, _likeness)


def renamed_lists(old: Lists, new: Lists) -> dict[str, str]:
    """A list is known by its items. Its name decides only between equals."""
    return paired(old, new, lambda a, b: 2 * len(renamed_items(old[a], new[b])) + (a == b))


def paired(old: Collection[Thing], new: Collection[Thing], score: Callable[[Thing, Thing], int]) -> dict[Thing, Thing]:
    """The pairs that score most, best first. Where two would do equally well, neither is guessed at."""
    scores = {(a, b): points for a in old for b in new if (points := score(a, b))}
    pairs: dict[Thing, Thing] = {}
    for level in sorted({*scores.values()}, reverse=True):
        free = [(a, b) for (a, b), x in scores.items() if x == level and a not in pairs and b not in pairs.values()]
        pairs |= {a: b for a, b in free if sum(a == x or b == y for x, y in free) == 1}
    return pairs


def _likeness(one: str, other: str) -> int:
    """The same name, the same words, or some of them: "Mill" and "the Old Mill"."""
    these, those = {*words_in(one)}, {*words_in(other)}
    return (one == other) + (these == those) + (these <= those or those <= these)
