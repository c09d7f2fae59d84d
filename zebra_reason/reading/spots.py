"""Items that a clue names by their number or their place in an order: house 3, the middle, the second oldest."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.model import Kind
from zebra_reason.reading.amounts import is_difference, is_only_a_word, items_with_value
from zebra_reason.reading.comparisons import ALONG, meanings
from zebra_reason.reading.doubts import Choice, NotUnderstood
from zebra_reason.reading.quantities import Quantity
from zebra_reason.reading.roles import Role, Token, symbols
from zebra_reason.reading.scales import COUNTED, Scale
from zebra_reason.reading.setting import Setting

_STOREYS = Choice((("ground-is-first", ""), ("ground-below-first", "")))


@dataclass(frozen=True)
class Mention:
    """A reading is the items of which one is meant: both end houses, say. A Honda may have two readings."""

    readings: tuple[tuple[Item, ...], ...]
    choice: Choice | None = None


Spot = tuple[int, Mention]
"""How many tokens the mention takes up, and what it stands for."""


def spot(tokens: list[Token], at: int, setting: Setting) -> Spot | None:
    """The mention that begins here, if any. Raises `NotUnderstood` for "the youngest" where nobody has an age."""
    return _Spotter(tokens, at, setting).spot()


class _Spotter:
    def __init__(self, tokens: list[Token], at: int, setting: Setting) -> None:
        self._tokens, self._at, self._setting = tokens, at, setting
        self._token, self._shape = tokens[at], symbols(tokens)
        self._after = self._shape[at + 1 :]

    def spot(self) -> Spot | None:
        token, size = self._token, self._setting.size
        if token.role is Role.AMOUNT:
            return self._numbered(token.value)
        if token.role is Role.EXTREME and token.value == "after" and (side := re.match("n?iR", self._after)):
            sense = self._tokens[self._at + side.end()].value  # the last house on the left
            if sense in ("left", "right") and re.match("[v~,;&]|$", self._after[side.end() :]):
                return 1 + side.end(), self._counted(sense, [0])
        if token.role is Role.EXTREME:
            return self._from_the_end() or (1 + self._after.startswith(Role.END), self._counted(token.value, [0]))
        if token.role is Role.COMPARISON:
            if not self._has_no_anchor(self._at):
                return None
            is_side = token.value in ("left", "right") and (size <= 3 or self._after.startswith(Role.END))
            return self._from_the_end() or (
                (1 + self._after.startswith("z"), self._counted(token.value, [0])) if is_side else None
            )
        if token.role is Role.END and (side := re.match("[nid]{0,3}[xR]", self._after)):
            word = self._tokens[self._at + side.end()]
            if word.role is Role.EXTREME or self._has_no_anchor(self._at + side.end()):
                return 1 + side.end(), self._counted(word.value, [0])
        indexes = {
            "m": {(size - 1) // 2, size // 2},
            "z": {0, size - 1},
            "o": range(0, size, 2),
            "y": range(1, size, 2),
        }
        found = meanings(ALONG, self._tokens[self._at + 1 : self._at + 2], self._setting)
        ranked = (found[0] if found else self._scale(ALONG))[0].ranked
        return 1, Mention((tuple(ranked[index][1] for index in sorted(indexes[token.role])),))

    def _numbered(self, quantity: Quantity) -> Spot | None:
        tokens, at, setting = self._tokens, self._at, self._setting
        follows_place = self._shape[:at].endswith("n") and bool(setting.tags(tokens[at - 1], "place"))
        is_label = bool(setting.tags(self._token, "numbering"))
        if (quantity.measure or not (follows_place or is_label)) and is_difference(tokens, at, setting):
            return None
        if quantity.measure == "ordinal":
            return self._ordinal(quantity)
        is_place = quantity.measure == "step" and is_label if quantity.measure else follows_place
        found = self._place(quantity) if is_place else None
        found = found or _one_of(items_with_value(tokens, at, setting))
        if not found and not quantity.measure and ((is_label and setting.is_arranged) or self._continues_places()):
            found = self._place(quantity)
        return (1, found) if found else None

    def _continues_places(self) -> bool:
        """The 4 of "house 2 or 4"."""
        listed = re.search("M,?[|V&,][id]*$", self._shape[: self._at])
        places = self._setting.places.category.members
        return listed is not None and self._tokens[listed.start()].value.readings[0][0] in places

    def _ordinal(self, quantity: Quantity) -> Spot | None:
        at, setting, number = self._at, self._setting, int(quantity.number)
        has_one = self._after.startswith("#") and is_only_a_word(self._tokens, at + 1, setting)
        if counted := re.match("#" * has_one + "[nidf]{0,4}[xR]", self._after):  # second from the right, second oldest
            word = self._tokens[at + counted.end()]
            is_side = word.value in ("left", "right") and self._has_no_anchor(at + counted.end())
            if not setting.lexicon.anchor_first and (word.role is Role.EXTREME or is_side):
                return 1 + counted.end(), self._counted(word.value, [number - 1])
        if number == 1 and (count := self._count(at + 1)):
            return 2, self._counted("before", range(count))
        scales = {item: setting.topics[item.category].scale for item in items_with_value(self._tokens, at, setting)}
        listed = (
            item
            for item, scale in scales.items()
            if scale and (scale.dimension in COUNTED or scale.one.measure == "date")
        )
        is_place = any(setting.tags(word, "place") for word in self._beside()) or setting.tags(self._token, "numbering")
        if found := _one_of(listed) or (self._place(quantity) if is_place else None):
            return 1, found
        if number == 1 and self._is_about_a_beginning() and self._scale("before")[0].dimension not in COUNTED:
            self._tokens[at] = replace(self._token, role=Role.FILLER)  # was first seen in 2009
            return None
        return 1, self._counted("before", [number - 1])

    def _is_about_a_beginning(self) -> bool:
        """True of "was first lit in 1851" and "its first flight", and false of "who played first scored 10"."""
        before = self._shape[: self._at]
        if self._setting.lexicon.anchor_first:
            return self._after.startswith("v")
        if before.endswith("v") and not self._setting.tags(self._tokens[self._at - 1], "auxiliary"):
            return False
        is_verb = re.match("u.*[M#]", self._after) and re.search("(M[nu]*|v~?|[w#~])$", before)
        return self._after.startswith("v") or bool(is_verb or (before.endswith(("s", "h")) and self._after[:1] in "nu"))

    def _beside(self) -> list[Token]:
        return self._tokens[max(self._at - 1, 0) : self._at + 3]

    def _place(self, quantity: Quantity) -> Mention | None:
        """The place with this number, in the listed category that the word beside it names or else in the row."""
        setting, number = self._setting, int(quantity.number)
        sorts = {sort for word in self._beside() for sort in setting.tags(word, "place")}
        for scale in setting.scales:
            is_named = any(setting.points_to(word, setting.topics[scale.category.name]) for word in self._beside())
            if scale is not setting.places.scale and (is_named or scale.dimension in sorts):
                return _one_of(filter(None, [scale.item(replace(quantity, measure=""))]))
        places = setting.places.category
        is_label = quantity.measure != "ordinal" or places.kind is Kind.FLOOR  # "The first house" may be number 10.
        if is_label and places.values and places.values[0] != 1 and quantity.number in places.values:
            return Mention(((places.members[places.values.index(quantity.number)],),))
        if quantity.number not in range(1, setting.size + 1):
            return None
        if places.kind is Kind.FLOOR and any(setting.lexicon.tagged(key, "ground") for key in setting.uses):
            return Mention((places.members[number - 1 : number], places.members[number : number + 1]), _STOREYS)
        return Mention((places.members[number - 1 : number],))

    def _from_the_end(self) -> Spot | None:
        """The last two; 倒数第二."""
        following = re.match("[fi]?#", self._after)
        if not following:
            return None
        at = self._at + following.end()
        if self._tokens[at].value.measure == "ordinal" and (self._setting.lexicon.anchor_first or following[0] == "#"):
            return 1 + following.end(), self._counted(self._token.value, [int(self._tokens[at].value.number) - 1])
        count = self._count(at) if following[0] == "#" else 0
        return (2, self._counted(self._token.value, range(count))) if count else None

    def _count(self, at: int) -> int:
        """The four of "the first four"."""
        if self._shape[at : at + 1] != Role.AMOUNT:
            return 0
        quantity: Quantity = self._tokens[at].value
        is_count = quantity.measure in ("", "step") and quantity.number in range(2, self._setting.size)
        return int(quantity.number) if is_count and not re.match("[nufi]{0,3}[RAB]", self._shape[at + 1 :]) else 0

    def _has_no_anchor(self, at: int) -> bool:
        """True of "on the left", where it is not the left of anything."""
        before = self._shape[:at]
        if self._setting.lexicon.anchor_first:
            is_anchored = re.search("M[a-z]*(?<=[Mnusw])[DS]?$|M.*M[nu]*i[DS]?$", before)
            return Role.THAN not in before and not is_anchored
        ends_phrase = re.match("n?([v~,;&|]|$)", self._shape[at + 1 :])
        is_counted = bool(re.search("[#z][nid]*$", before))
        return bool(ends_phrase) and not re.search("[shX]D?$", before) and (is_counted or self._shape.count("M") < 2)

    def _counted(self, sense: str, indexes: Iterable[int]) -> Mention:
        scale, direction = self._scale(sense)
        ranked = dict(enumerate(item for _, item in scale.ranked[::-direction]))
        if not set(indexes) <= set(ranked):
            raise NotUnderstood("word", self._token.text)
        return Mention((tuple(ranked[index] for index in indexes),))

    def _scale(self, sense: str) -> tuple[Scale, int]:
        # The verb of "the largest flat rents for more" is no part of the superlative.
        has_noun = bool(re.match("[nu#][vn~]|vv", self._after))
        is_subject = self._shape[: self._at] in ("d", "d#") and (has_noun or sense in ("larger", "smaller"))
        own = [self._tokens[: self._at + 1 + has_noun]] if is_subject else []
        for words in (*own, self._tokens[max(self._at - 3, 0) : self._at + 3], self._tokens):
            if len(found := meanings(sense, words, self._setting)) == 1:
                return found[0]
        found = [meaning for meaning in found if meaning[0] is self._setting.places.scale] or found
        if len({scale for scale, _ in found}) != 1:
            raise NotUnderstood("no-scale", self._token.text)
        return found[0]


def _one_of(items: Iterable[Item]) -> Mention | None:
    readings = tuple((item,) for item in items)
    return Mention(readings) if readings else None
