"""Which way each order of a puzzle runs: as its file or its story says, or else as is usual."""

from collections.abc import Callable, Mapping, Sequence

from zebra_reason.reading.categories.scales import COUNTED, Scale
from zebra_reason.reading.directions import AXES, ENTRIES, Bearing, opposite
from zebra_reason.reading.frame.story import Told
from zebra_reason.reading.tokens import W, has, tags_of

_SPATIAL = ("left", "above", "ahead", "north", "west")
_BY_NUMBER = ("more", "above")
_ROWS_BEGIN = {"house": "left", "position": "left", "queue": "ahead", "floor": "below", "seat": "right"}


class Frame:
    """`declared` has the sense that each `[frame]` line puts first. `names` tells if a word names a scale."""

    def __init__(self, told: dict[str, Told], declared: Mapping[str, str], names: Callable[..., bool]) -> None:
        self.told, self.declared, self._names = told, declared, names
        self.has_two_sides = any(each.has_two_sides for each in told.values())
        about_play = (x for at, x in enumerate(told.values()) if not at or "sport" in tags_of(x.words, W.VERB))
        self.has_penalties = any("penalty" in tags_of(each.words, W.MEASURE) for each in about_play)  # They play golf.
        self.lefts = {each.left for each in told.values() if each.left}

    def is_turned(self, places: Scale, others: Sequence[Scale]) -> bool:
        """Rows run from the left, the front or the bottom. Where the numbers do not, they are listed backwards."""
        sense = _ROWS_BEGIN.get(places.dimension)
        return sense is not None and self._firsts(places, [places, *others]).get(AXES[sense], sense) != sense

    def entry(self, sense: str, scale: Scale, scales: Sequence[Scale]) -> Bearing | None:
        """How the sense runs along the scale's values, if it can."""
        usual = ENTRIES[sense]
        entry = usual.get(scale.dimension or ("numbering" if scale.is_numbering and "numbering" in usual else "plain"))
        like = sense_on(scale, sense)
        if first := self._firsts(scale, scales).get(AXES[like]):
            is_own = scale.dimension in COUNTED or not entry
            entry = Bearing(min(usual.values()).aptness if is_own or not entry else entry.aptness, 1, False)
            entry = entry._replace(direction=-1 if first == like else 1)
        elif entry and "distance" in scale.measures and AXES[sense] == "above":  # to the summit, or from the foot
            entry = entry._replace(is_guess=True)
        if entry and scale.one.multiplier < 0 and scale.dimension in ("time", "year") and AXES[sense] in _BY_NUMBER:
            return Bearing(entry.aptness, -entry.direction, False)  # more years ago
        is_reversed = scale.is_turned and (first or AXES[like] not in _SPATIAL)
        return entry._replace(direction=-entry.direction) if entry and is_reversed else entry

    def is_only_usual(self, scale: Scale, told: Told, scales: Sequence[Scale]) -> bool:
        """Whether nothing tells the frame of this numbering, though the sentence speaks of its places."""
        is_about_it = has(told.words, W.PLACE, W.NUMBERED) or any(self._names(word, scale) for word in told.words)
        return scale.is_numbering and is_about_it and not self._told_of(scale, scales)

    def conflicts(self, scale: Scale, scales: Sequence[Scale]) -> list[str]:
        """The sentences that the frame of this scale goes against."""
        firsts = self._firsts(scale, scales)
        return [text for text, sense in self._told_of(scale, scales) if firsts[AXES[sense]] != sense]

    def _firsts(self, scale: Scale, scales: Sequence[Scale]) -> dict[str, str]:
        """By axis, the sense that leads to the lower numbers."""
        firsts = {AXES[sense]: sense for _, sense in self._told_of(scale, scales)}
        if "score" in scale.measures or "penalty" in scale.measures:
            is_low = "penalty" in scale.measures or self.has_penalties
            firsts.setdefault("better", "better" if is_low else "worse")
        if own := self.declared.get(scale.category.name):
            firsts[AXES[sense_on(scale, own)]] = sense_on(scale, own)
        if scale.dimension == "seat":
            firsts.setdefault("clockwise", "anticlockwise")
        for left in self.lefts or ["clockwise"]:
            if AXES[left] in firsts and AXES.get(own or "") != "left":
                firsts.setdefault("left", "left" if firsts[AXES[left]] == left else "right")
            elif "left" in firsts and left != "clockwise":
                firsts.setdefault(AXES[left], left if firsts["left"] == "left" else opposite(left))
        return firsts

    def uses(self, text: str, scales: Sequence[Scale]) -> bool:
        """Whether the sentence is about the frame, and so is no clue."""
        told = self.told.get(text, Told([], [], []))
        return any(self._about(x, told, scales) for x in told.firsts) or bool(told.left) or told.has_two_sides

    def _told_of(self, scale: Scale, scales: Sequence[Scale]) -> list[tuple[str, str]]:
        firsts = ((text, told, sense) for text, told in self.told.items() for sense in told.firsts)
        return [(text, sense_on(scale, x)) for text, told, x in firsts if scale in self._about(x, told, scales)]

    def _about(self, sense: str, told: Told, scales: Sequence[Scale]) -> list[Scale]:
        """The orders that it names, or else all that it fits. One that ties an amount to a place is a clue."""
        named = [scale for scale in scales if any(self._names(word, scale) for word in told.words)]
        fitting = [scale for scale in scales if _fits(sense, scale, scales)]
        is_a_clue = any(scale not in fitting and not scale.is_numbering for scale in named)
        return [] if is_a_clue else [scale for scale in fitting if scale in named] or fitting


def can_begin(scale: Scale, sense: str) -> bool:
    """Whether a `[frame]` line may put this end first: floors have no left end, and nor have scores."""
    return AXES[sense] == "above" if scale.dimension == "floor" else _fits(sense, scale, [scale])


def _fits(sense: str, scale: Scale, scales: Sequence[Scale]) -> bool:
    """Only a numbering can begin at the top. One "from youngest to oldest" stands in for a list of ages."""
    if AXES[sense] == "better":
        return scale.dimension == "rank" or scale.dimension not in COUNTED
    if AXES[sense] == "clockwise" or scale.dimension == "seat":
        return scale.dimension == "seat" and AXES[sense] in ("clockwise", "left")
    if AXES[sense] in _SPATIAL:
        return scale.is_numbering or (AXES[sense] in ("north", "west") and scale.dimension in ("", "length"))
    return scale.dimension in COUNTED and len(scales) == 1


def sense_on(scale: Scale, sense: str) -> str:
    """In a ranking, to be ahead, above or faster is to be better. On a score, to be ahead is."""
    if scale.dimension == "queue" and AXES[sense] == "before":
        return "ahead" if sense == "before" else "behind"
    is_score = not scale.is_numbering and scale.dimension not in ("time", "year")
    axes = ["ahead", *["before"] * scale.has_a_winner] * is_score
    if AXES[sense] in (("ahead", "above", "faster") if scale.dimension == "rank" else axes):
        return "better" if AXES[sense] == sense else "worse"
    return sense
