"""What the story says of the frame: where the numbers begin, which way people face, and which end is better."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from zebra_reason.reading.directions import AXES, opposite
from zebra_reason.reading.tokens import NOUNS, Token, W, has

_LEFT_WHEN_FACING = {"north": "west", "west": "south", "south": "east", "east": "north"}
_IS_LOW = {"below": True, "less": True, "smaller": True, "above": False, "more": False, "larger": False}


class Told(NamedTuple):
    """Of one sentence: the senses that lead to the lower numbers, and the words that went unused.

    Those are words of direction, and the numbers of places that it says something unknown about.

    `left` is the sense that is to everybody's left. With `has_two_sides`, the odd numbers face the even ones.
    """

    words: Sequence[Token]
    firsts: list[str]
    unused: list[Token]
    left: str | None = None
    has_two_sides: bool = False


def told_by(tokens: Sequence[Token], size: int) -> Told:
    numbers = [x.value.number for x in tokens if x.text[-1:].isdecimal() and x.role == W.AMOUNT]
    are_parted = len(numbers) > 3 and sum((a - b) % 2 == 1 for a, b in pairwise(numbers)) == 1 and has(tokens, W.SIDE)
    is_named = has(tokens, W.ODD) and has(tokens, W.EVEN)
    if are_parted or (is_named and has(tokens, W.SIDE, W.OPPOSITE, W.OTHER, W.COMPARISON, W.DOUBT)):
        return Told(tokens, [], [], has_two_sides=True)
    left, used = _facing(tokens)
    firsts = []
    rest = [token for token in tokens if token not in used]
    clauses = groupby(rest, lambda token: token.role in (W.COMMA, W.BREAK, W.AND, W.REASON))
    for clause in (list(words) for is_joint, words in clauses if not is_joint):
        if first := _better_end(clause) or _first_end(clause, rest, size):
            firsts.append(first)
            used += [word for word in clause if _sense(word) and not word.is_a(W.FACING)]
    is_denied = has(tokens, W.NOT) and not has(tokens, W.SHARING, W.SAME)
    firsts, left, used = ([], None, []) if is_denied else (firsts, left, used)
    used += [b for a, b in pairwise(tokens) if a.role == W.SCENE and b.role == W.COMPARISON]  # clues below
    labels = [token for token, _ in _numbers(tokens, size) if not _is_last(token)]
    pins = [x for x in labels if x.value.number < size and x not in _ranges(labels, tokens)]
    unused = [x for x in tokens if (_sense(x) or x.is_a(W.LAYOUT)) and x not in used]
    return Told(tokens, firsts, unused if firsts or len(labels) >= min(3, size) else pins + unused, left)


def _facing(tokens: Sequence[Token]) -> tuple[str | None, list[Token]]:
    is_round = has(tokens, W.TABLE) or any("seat" in token.tagged(W.ARRANGEMENT) for token in tokens)
    ways = [x for x in tokens if x.is_a(W.INWARD, W.OUTWARD) and (is_round or x.role != W.OPPOSITE)]
    beside = pairwise(x for x in tokens if x.role not in (W.FILLER, W.ARTICLE, W.PREPOSITION) or x in ways)
    compass = [x for pair in beside if has(pair, W.FACING, W.OUTWARD) for x in pair if _sense(x) in _LEFT_WHEN_FACING]
    is_turned = has(ways, W.OUTWARD)  # with their backs to it
    lefts = {_LEFT_WHEN_FACING[opposite(_sense(x)) if is_turned else _sense(x)] for x in compass}
    lefts = lefts or {"anticlockwise" if x.is_a(W.OUTWARD) else "clockwise" for x in ways}
    used = [*ways, *compass, *(token for token in tokens if token.is_a(W.FACING))]
    return (lefts.pop(), used) if len(lefts) == 1 and not has(tokens, W.OTHER, W.ODD) else (None, [])


def _sense(token: Token) -> str:
    own = token.value if token.role in (W.COMPARISON, W.EXTREME) else ""
    return next(iter(token.tagged(W.COUNTED)), own or "better" * token.is_a(W.WINS))


def _better_end(clause: Sequence[Token]) -> str | None:
    """The lowest score wins; more points are better."""
    senses = [*map(_sense, clause)]
    lows, merits = [_IS_LOW[x] for x in senses if x in _IS_LOW], [x for x in senses if AXES.get(x) == "better"]
    return (merits[0] if lows[0] else opposite(merits[0])) if len(lows) == len(merits) == 1 else None


def _first_end(clause: Sequence[Token], sentence: Sequence[Token], size: int) -> str | None:
    """From left to right; counted from the top; house 1 is on the right; 4 (top) to 1 (bottom)."""
    ends = [token for token in clause if _sense(token) and not _is_last(token)]
    numbers = list(_numbers(clause, size))
    if not ends or len({AXES[_sense(end)] for end in ends}) > 1:
        return None
    end, sense = ends[0], _sense(ends[0])
    link = [token for token in clause if end.end <= token.start < ends[-1].start]
    is_span = has(link, W.RANGE, W.FROM) and _sense(ends[-1]) == opposite(sense)
    is_start = is_span or end.is_a(W.COUNTED, W.FROM) or has([x for x in clause if x.end <= end.start][-3:], W.FROM)
    if is_start and not (is_span and len(numbers) == 2):
        numbers = numbers or list(_numbers(sentence, size))
        is_falling = len(numbers) > 1 and numbers[0][1] > numbers[1][1]
        is_counted = is_span or end.is_a(W.COUNTED) or numbers or has(sentence, W.NUMBERED)
        return (opposite(sense) if is_falling else sense) if is_counted else None
    is_a_range = bool(_ranges([token for token, _ in numbers], clause))
    if not numbers or (len(numbers) != len(ends) and not is_a_range) or has(clause, W.THAN):
        return None
    _, number = numbers[0] if ends[1:] else min(numbers, key=lambda x: abs(x[0].start - end.start))
    beyond = [x for x in clause if x.start >= end.end][:2]
    if end.role == W.COMPARISON and has(beyond[:1], W.ARTICLE) and not has(beyond[1:], W.PLACE, W.OTHER, W.AMOUNT):
        return None  # To be under the street is not to be at the bottom.
    is_lowest = number <= 1 or number < numbers[-1][1]
    return sense if is_lowest else opposite(sense) if number >= size or end.role == W.COMPARISON else None


def _ranges(numbers: Sequence[Token], words: Sequence[Token]) -> list[Token]:
    """The numbers of "1 to 4"."""
    links = (([x for x in words if a.end <= x.start < b.start], a, b) for a, b in pairwise(numbers))
    return [x for link, *ends in links if has(link, W.RANGE) and not any(map(_sense, link)) for x in ends]


def _is_last(token: Token) -> bool:
    return token.role == W.EXTREME and token.value == "after" and not token.is_a(W.FROM)


def _numbers(tokens: Sequence[Token], size: int) -> Iterator[tuple[Token, int]]:
    """Those that label a place, unlike the count of "4 houses"."""
    for at, token in enumerate(tokens):
        if _is_last(token):
            yield token, size
        elif token.role == W.AMOUNT and token.value.measure in ("", "step", "ordinal"):
            is_label = token.is_a(W.NUMBERING) or has(tokens[:at][-1:], W.PLACE, W.NUMBERED)
            is_count = token.value.is_spelled or token.value.measure == "step" or has(tokens[at + 1 : at + 2], *NOUNS)
            if is_label or token.value.measure == "ordinal" or not is_count:
                yield token, int(token.value.number)
