"""Claims that only pair items, however briefly they are put: "green is 3 or 4, and white can't be 2"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations, permutations, product

from zebra_reason.puzzle.forms import all_of, any_of, paired
from zebra_reason.puzzle.logic import Expression, holds
from zebra_reason.puzzle.marks import TRUE, Item
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.puzzle.options import having
from zebra_reason.puzzle.speakers import speaker_of

_MOST_PERMUTED = 4


@dataclass
class Segment:
    """What stands between two commas or conjunctions. `TRUE` is among its items if it calls someone's words true."""

    joint: str
    items: list[Item] = field(default_factory=list)
    is_denied: bool = False
    has_verb: bool = False
    """Whether a verb or a pronoun comes before its first item."""
    has_tail: bool = False
    """Whether a verb comes after its last item, as in "and Ann is elsewhere"."""


@dataclass
class Pairs:
    """Some subjects, and one or more `ways` to give them partners. It has no subjects if it only refers to one."""

    subjects: list[Item]
    ways: list[list[Item]]
    is_denied: bool
    is_either: bool = False
    """Whether just one of the subjects is meant."""
    is_alternative: bool = False
    """Whether an "or" joins it to the one before."""


def grouped(segments: Sequence[Segment]) -> list[Pairs]:
    """An item that stands alone goes on with the list before it, begins the next subject, or is said of the last."""
    found: list[Pairs] = []
    waiting: list[Segment] = []
    for at, segment in enumerate(segments):
        first, last = segment.items[0], found[-1] if found and not waiting else None
        later = next((x for x in segments[at + 1 :] if x.items[1:]), None)
        is_or = segment.joint == "or"
        if segment.items[1:]:
            group = [*waiting, segment]
            is_either = any(x.joint == "or" for x in group[1:])
            subjects = [x.items[0] for x in group]
            is_denied = any(x.is_denied for x in group)
            found.append(Pairs(subjects, [segment.items[1:]], is_denied, is_either, group[0].joint == "or"))
            waiting = []
        elif last and last.ways[-1][-1].category == first.category and (is_or or not _starts_afresh(segment, last)):
            last.is_denied |= segment.is_denied
            last.ways += [[]] * is_or
            last.ways[-1] = [*last.ways[-1], first]
        elif later and not segment.has_verb and (not last or later.items[0].category == first.category):
            waiting.append(segment)
        else:
            is_denied = segment.is_denied or bool(last and last.is_denied and is_or)
            found.append(Pairs([*last.subjects] if last else [], [[first]], is_denied, False, is_or and not is_denied))
    return found


def _starts_afresh(segment: Segment, last: Pairs) -> bool:
    return segment.has_verb or (segment.is_denied and not last.is_denied)


def readings(pairs: Pairs, subjects: Sequence[Item], puzzle: Puzzle) -> Iterator[Expression]:
    """The strongest first. Nothing, if some two of the items cannot be paired."""
    objects = [item for way in pairs.ways for item in way]
    ticks = {(a, b): _tick(a, b, puzzle) for a, b in product(subjects, objects)}
    if not all(ticks.values()):
        return

    def tick(a: Item, b: Item) -> Expression:
        logic = ticks[a, b]
        assert logic
        return logic

    def each_to_each(way: Sequence[Item]) -> Expression:
        return all_of(tick(a, b) for a, b in zip(subjects, way, strict=True))

    is_one_list = len({item.category for item in objects}) == 1 and TRUE not in objects
    if pairs.is_denied:
        yield all_of(having(tick(a, b), False) for a, b in ticks)
        yield from [having(all_of(tick(a, b) for a, b in ticks), False)] * (len(ticks) > 1 and not pairs.ways[1:])
    elif pairs.is_either:
        yield any_of(tick(a, b) for a, b in ticks)
    elif subjects[1:] and is_one_list and all(len(way) == len(subjects) for way in pairs.ways):
        yield any_of(map(each_to_each, pairs.ways))
        if len(subjects) <= _MOST_PERMUTED:
            yield any_of(each_to_each(order) for way in pairs.ways for order in permutations(way))
    elif is_one_list and objects[1:] and (pairs.ways[1:] or puzzle.category(objects[0].category).each.most == 1):
        if len(pairs.ways) > 1 or all(a != TRUE and puzzle.used(a).most == 1 for a in subjects):
            yield all_of(any_of(tick(a, b) for b in objects) for a in subjects)
        else:
            yield all_of(tick(a, b) for a, b in ticks)
    elif all(x == TRUE or puzzle.used(x).most > 1 for x in objects) or _are_unlike(subjects):
        yield any_of(all_of(tick(a, b) for a in subjects for b in way) for way in pairs.ways)


def _are_unlike(items: Sequence[Item]) -> bool:
    return all(a.category != b.category for a, b in combinations(items, 2))


def _tick(a: Item, b: Item, puzzle: Puzzle) -> Expression | None:
    if TRUE not in (a, b):
        return paired(a, b) if a.category != b.category else None
    own = [x.id for x in puzzle.statements if (found := speaker_of(x.id, puzzle)) and found[0] in (a, b)]
    return holds(own[0]) if len(own) == 1 else None
