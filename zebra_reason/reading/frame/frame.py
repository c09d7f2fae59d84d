"""Which way each order of a puzzle runs: as its file or its story says, or else as is usual."""

from collections.abc import Callable, Mapping, Sequence

from zebra_reason.reading.categories.scales import COUNTED, Scale
from zebra_reason.reading.frame.directions import AXES, ENTRIES, Entry, opposite
from zebra_reason.reading.frame.story import Told
from zebra_reason.reading.tokens.token import Token, has

_SPATIAL = ("left", "clockwise", "above", "ahead", "north", "west")
_ROWS_BEGIN = {"house": "left", "position": "left", "queue": "ahead", "floor": "below", "seat": "right"}


class Frame:
    """`declared` has, by category, the sense that a `[frame]` line puts first. `names` tells if a word heads a list."""

    def __init__(
        self, told: Mapping[str, Told], declared: Mapping[str, str], names: Callable[[Token, Scale], bool]
    ) -> None:
        self.told, self.declared, self._names = told, declared, names
        self.has_two_sides = any(each.has_two_sides for each in told.values())
        self.lefts = {each.left for each in told.values() if each.left}

    def is_turned(self, places: Scale) -> bool:
        """Rows run from the left, the front or the bottom. Where the numbers do not, they are listed backwards."""
        sense = _ROWS_BEGIN.get(places.dimension)
        return sense is not None and self._firsts(places, [places]).get(AXES[sense], sense) != sense

    def entry(self, sense: str, scale: Scale, scales: Sequence[Scale]) -> Entry | None:
        """How the sense runs along the scale's values, if it can."""
        usual = ENTRIES[sense]
        entry = usual.get("numbering" if scale.is_numbering and "numbering" in usual else scale.dimension or "plain")
        like = _on(scale, sense)
        if first := self._firsts(scale, scales).get(AXES[like]):
            is_own = scale.dimension in COUNTED or not entry
            entry = Entry(min(usual.values()).aptness if is_own or not entry else entry.aptness, 1, False)
            entry = entry._replace(direction=-1 if first == like else 1)
        is_of_numbers = AXES[sense] in ("more", "larger") or (AXES[sense] == "above" and not scale.is_places)
        is_reversed = scale.is_turned or (scale.one.multiplier < 0 and is_of_numbers)
        return entry._replace(direction=-entry.direction) if entry and is_reversed else entry

    def conflicts(self, scale: Scale, scales: Sequence[Scale]) -> list[str]:
        """The sentences that the frame of this scale goes against."""
        firsts = self._firsts(scale, scales)
        return [text for text, sense in self._told_of(scale, scales) if firsts[AXES[sense]] != sense]

    def _firsts(self, scale: Scale, scales: Sequence[Scale]) -> dict[str, str]:
        """By axis, the sense that leads to the lower numbers."""
        firsts = {AXES[sense]: sense for _, sense in self._told_of(scale, scales)}
        if "score" in scale.measures or "penalty" in scale.measures:
            is_low = "penalty" in scale.measures or any("penalty" in x.tagged("measure") for x in self._words)
            firsts.setdefault("better", "better" if is_low else "worse")
        if own := self.declared.get(scale.category.name):
            firsts[AXES[_on(scale, own)]] = _on(scale, own)
        if scale.dimension == "seat":
            firsts.setdefault("clockwise", "anticlockwise")
        for left in self.lefts or ["clockwise"]:
            if AXES[left] in firsts and AXES.get(own or "") != "left":
                firsts.setdefault("left", "left" if firsts[AXES[left]] == left else "right")
            elif "left" in firsts and left != "clockwise":
                firsts.setdefault(AXES[left], left if firsts["left"] == "left" else opposite(left))
        return firsts

    @property
    def _words(self) -> list[Token]:
        return [word for told in self.told.values() for word in told.words]

    def _told_of(self, scale: Scale, scales: Sequence[Scale]) -> list[tuple[str, str]]:
        """A sentence is about the orders that it names, or else about all that it fits."""
        found = []
        for text, told in self.told.items():
            named = [x for x in scales if any(self._names(word, x) for word in told.words)] if told.firsts else []
            for sense in told.firsts:
                fitting = [x for x in scales if _fits(sense, x, scales, told.words)]
                if scale in ([x for x in fitting if x in named] or fitting):
                    found.append((text, _on(scale, sense)))
        return found


def _fits(sense: str, scale: Scale, scales: Sequence[Scale], words: Sequence[Token]) -> bool:
    """Only a numbering can begin at the top. One "from youngest to oldest" stands in for a list of ages."""
    if AXES[sense] == "better":
        return scale.dimension == "rank" or not (scale.dimension in COUNTED or has(words, "numbered"))
    if AXES[sense] in _SPATIAL:
        return scale.is_numbering or (AXES[sense] in ("north", "west") and scale.dimension in ("", "length"))
    return scale.dimension in COUNTED and len(scales) == 1


def _on(scale: Scale, sense: str) -> str:
    """In a ranking, to be ahead, above or faster is to be better. On a score, to be ahead is."""
    is_score = not scale.is_numbering and scale.dimension not in ("time", "year")
    if AXES[sense] in (("ahead", "above", "faster") if scale.dimension == "rank" else ["ahead"] * is_score):
        return "better" if AXES[sense] == sense else "worse"
    return sense
