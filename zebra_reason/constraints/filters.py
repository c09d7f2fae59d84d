"""The filters that are not a clue's own: those of the counts, and those that tie one variable to another."""

from collections.abc import Sequence
from operator import and_

from zebra_reason.constraints.bits import bits, union
from zebra_reason.constraints.formula import NO, YES
from zebra_reason.constraints.numbering import Pairing
from zebra_reason.puzzle.quotas import Quota


def within(quota: Quota, boxes: tuple[int, ...]) -> Sequence[int]:
    """So many of the boxes are ticked."""
    ticked, left = boxes.count(YES), len(boxes) - boxes.count(NO)
    if ticked > quota.most or left < quota.least:
        return [0] * len(boxes)
    rest = NO if ticked == quota.most else YES if left == quota.least else NO | YES
    return tuple([rest if box == NO | YES else box for box in boxes])


def one_answer(masks: tuple[int, ...]) -> Sequence[int]:
    """Ties a cell's candidates to the box of each."""
    candidates, *boxes = masks
    for k, box in enumerate(boxes):
        candidates &= 1 << k if box == YES else ~(1 << k) if box == NO else -1
    allowed = (YES if candidates == 1 << k else NO | YES if candidates >> k & 1 else NO for k in range(len(boxes)))
    return candidates, *map(and_, boxes, allowed)


def as_its_row(masks: tuple[int, ...]) -> Sequence[int]:
    """Ties an item's box to that of the row which it gets."""
    box, rows, *boxes = masks
    rows = union(1 << row for row in bits(rows) if boxes[row] & box)
    box &= union(boxes[row] for row in bits(rows))
    if rows.bit_count() == 1:
        boxes[bits(rows)[0]] = box
    return box, rows, *boxes


def all_different(masks: tuple[int, ...]) -> Sequence[int]:
    taken = once = twice = 0
    for mask in masks:
        twice |= once & mask
        once |= mask
        if not mask & (mask - 1):
            if taken & mask:
                return [0] * len(masks)
            taken |= mask
    if once.bit_count() < len(masks):
        return [0] * len(masks)
    lone = once & ~twice if once.bit_count() == len(masks) else 0
    return tuple([mask & lone or mask & ~taken if mask & (mask - 1) else mask for mask in masks])


def any_way(ways: list[list[Pairing]], masks: tuple[int, ...]) -> Sequence[int]:
    kept = [0] * len(masks)
    for way in ways:
        rows = list(masks)
        for a, b, together in way:
            if together:
                rows[a] = rows[b] = rows[a] & rows[b]
            elif rows[a].bit_count() == 1:
                rows[b] &= ~rows[a]
            elif rows[b].bit_count() == 1:
                rows[a] &= ~rows[b]
        if all(rows):
            kept = [old | new for old, new in zip(kept, rows, strict=True)]
    return tuple(kept)


def shares_a_row(masks: tuple[int, ...]) -> Sequence[int]:
    """Ties a cell's candidates to the rows: the item shares its row with the candidate that it gets."""
    candidates, rows, *members = masks
    kept = reach = 0
    for k in bits(candidates):
        if members[k] & rows:
            kept |= 1 << k
            reach |= members[k] & rows
    if kept.bit_count() == 1:
        members[bits(kept)[0]] = reach
    return kept, reach, *members
