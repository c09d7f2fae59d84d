"""Candidate sets as bit masks: bit k stands for the k-th item of a category."""

from collections.abc import Iterable, Sequence
from functools import lru_cache


@lru_cache(maxsize=1 << 14)
def bits(mask: int) -> tuple[int, ...]:
    """The members of a set, lowest first."""
    members = []
    while mask:
        members.append((mask & -mask).bit_length() - 1)
        mask &= mask - 1
    return tuple(members)


def union(masks: Iterable[int]) -> int:
    total = 0
    for mask in masks:
        total |= mask
    return total


def crowd(masks: Sequence[int]) -> list[int]:
    """The indexes of some sets that have fewer members between them than there are sets, or none if each can have
    a member of its own. This is Hall's theorem, by augmenting paths."""
    holder: dict[int, int] = {}

    def seat(index: int, tried: set[int]) -> bool:
        for member in bits(masks[index]):
            if member not in tried:
                tried.add(member)
                if member not in holder or seat(holder[member], tried):
                    holder[member] = index
                    return True
        return False

    for index in range(len(masks)):
        tried: set[int] = set()
        if not seat(index, tried):
            return sorted({index, *(holder[member] for member in tried)})
    return []
