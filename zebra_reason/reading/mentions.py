"""Which item each name, number and place in a sentence stands for."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction

from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.model import Kind
from zebra_reason.reading.comparisons import ALONG, meanings
from zebra_reason.reading.doubts import Choice, NotUnderstood
from zebra_reason.reading.quantities import Quantity
from zebra_reason.reading.roles import Role, Token, symbols
from zebra_reason.reading.scales import POINTS, Scale
from zebra_reason.reading.setting import Setting

_STOREYS = Choice((("ground-is-first", ""), ("ground-below-first", "")))


@dataclass(frozen=True)
class Mention:
    """A reading is the items of which one is meant: both end houses, say. A Honda may have two readings."""

    readings: tuple[tuple[Item, ...], ...]
    choice: Choice | None = None


def with_mentions(tokens: list[Token], setting: Setting) -> list[Token]:
    """The tokens, with a `Mention` as the value of each that stands for an item."""
    tokens = list(tokens)
    at = 0
    while at < len(tokens):
        if tokens[at].role is Role.MENTION:
            tokens[at] = _named(tokens, at, setting)
        elif tokens[at].role in "#xRmzoy" and (found := _spot(tokens, at, setting)):
            start, end, mention = found
            text = " ".join(token.text for token in tokens[start:end])
            tokens[start:end] = [Token(Role.MENTION, text, "", tokens[start].start, tokens[end - 1].end, mention)]
            at = start
        elif tokens[at].role is Role.AMOUNT and _is_only_a_word(tokens, at, setting):
            tokens[at] = replace(tokens[at], role=Role.NOUN)
        at += 1
    return _without_own_words(tokens, setting)


def _spot(tokens: list[Token], at: int, setting: Setting) -> tuple[int, int, Mention] | None:
    try:
        return _Spotter(tokens, at, setting).spot()
    except NotUnderstood:  # "The youngest", where nobody has an age.
        tokens[at] = replace(tokens[at], role=Role.DOUBT)
        return None


def _named(tokens: list[Token], at: int, setting: Setting) -> Token:
    """Of two items with one name, the words around it may tell which is meant."""
    token, shape = tokens[at], symbols(tokens)
    before = re.search(r"[a-z]*$", shape[max(at - 12, 0) : at])
    after = re.match(r"[nus]*" if not setting.lexicon.anchor_first else r"[a-z]{0,4}", shape[at + 1 :])
    assert before and after
    around = tokens[at - len(before[0]) : at] + tokens[at + 1 : at + 1 + len(after[0])]

    def evidence(item: Item) -> int:
        topic = setting.topics[item.category]
        themed = sum(topic.theme in setting.tags(word, tag) for word in around for tag in ("verb", "noun"))
        headed = sum(setting.points_to(w, topic) or setting.does(w, topic) for w in around if w.role is not Role.VERB)
        is_bare = not re.search("(?<![RXBT])i$|d$", shape[max(at - 2, 0) : at])
        return 2 * (themed + headed) + (is_bare and topic is setting.people)

    items: tuple[Item, ...] = token.value
    if len(items) > 1:
        best = max(map(evidence, items))
        items = tuple(item for item in items if evidence(item) == best)
    is_of_house = all(setting.topics[item.category].category.kind is Kind.HOUSE_COLOR for item in items)
    if is_of_house and any("belonging" in setting.tags(word, "noun") for word in tokens[at + 1 : at + 2]):
        return replace(token, role=Role.UNKNOWN, value=None)
    if len(items) == 2 and token.value in setting.worded_two_ways:
        readings = tuple(("by-wording", item.category) for item in items)
        items = items if shape[at + 1 : at + 2] in ("n", "u") else items[::-1]
        return replace(token, value=Mention(tuple((item,) for item in items), Choice(readings, is_even=True)))
    return replace(token, value=Mention(tuple((item,) for item in items)))


def _is_only_a_word(tokens: list[Token], at: int, setting: Setting) -> bool:
    """ "The one who", "one is a doctor", "has one dog"."""
    quantity: Quantity = tokens[at].value
    is_one = quantity.number == 1 and quantity.is_spelled and quantity.measure in ("", "step")
    return is_one and not _is_difference(tokens, at, setting)


def _is_difference(tokens: list[Token], at: int, setting: Setting) -> bool:
    """Whether a number is the amount in "2 years older", rather than an item."""
    quantity: Quantity = tokens[at].value
    shape = symbols(tokens)
    before, after = shape[max(at - 12, 0) : at], shape[at + 1 : at + 8]
    if quantity.measure in POINTS or (quantity.is_spelled and not quantity.measure and before.endswith("d")):
        return False
    if leads := re.match(r"[nufkDLU]{0,3}i?d?[RAB*]" if quantity.measure != "age" else r"[RA]", after):
        relation = tokens[at + leads.end()]
        if quantity.measure == "ordinal":
            return relation.value in ("left", "right") and "M" in shape[at + leads.end() :][:6].partition("v")[0]
        return quantity.measure == "step" or relation.role is not Role.BETWEEN or shape[at - 1 : at] not in ("&", "B")
    if quantity.measure == "ordinal":
        return False
    is_margin = re.search("[RA]", shape[:at]) and any(setting.tags(word, "by") for word in tokens[max(at - 2, 0) : at])
    if is_margin or re.search(r"T[^,;]*R[fD]*$|A[fiDv]*$", before):
        return True
    return bool(re.search("[AB]", shape)) and quantity.measure == "step"


class _Spotter:
    """Finds the item that a number, an ordinal or a word such as "youngest" stands for."""

    def __init__(self, tokens: list[Token], at: int, setting: Setting) -> None:
        self._tokens, self._at, self._setting = tokens, at, setting
        self._shape = symbols(tokens)

    def spot(self) -> tuple[int, int, Mention] | None:
        token, at = self._tokens[self._at], self._at
        if token.role is Role.AMOUNT:
            return self._numbered(token.value)
        if token.role is Role.EXTREME:
            return self._from_extreme(token.value)
        if token.role is Role.COMPARISON and self._is_bare_side(at) and self._setting.size <= 3:
            return at, at + 1, self._counted(token.value, [0])
        if token.role not in "mzoy":
            return None
        size = self._setting.size
        indexes = {
            Role.MIDDLE: {(size - 1) // 2, size // 2},
            Role.END: {0, size - 1},
            Role.ODD: set(range(0, size, 2)),
            Role.EVEN: set(range(1, size, 2)),
        }[token.role]
        if token.role is Role.END and (side := re.match(r"[nid]{0,3}x", self._shape[at + 1 :])):
            return at, at + 1 + side.end(), self._counted(self._tokens[at + side.end()].value, [0])
        ranked = self._scale(ALONG)[0].ranked
        return at, at + 1, Mention((tuple(ranked[index][1] for index in sorted(indexes)),))

    def _numbered(self, quantity: Quantity) -> tuple[int, int, Mention] | None:
        at, tokens, setting = self._at, self._tokens, self._setting
        previous = tokens[at - 1] if at else None
        after_place = previous and previous.role is Role.NOUN and setting.tags(previous, "place")
        is_label = bool(setting.tags(tokens[at], "numbering")) and not quantity.measure
        if not (after_place and not quantity.measure) and not is_label and _is_difference(tokens, at, setting):
            return None
        if quantity.measure == "ordinal":
            return self._ordinal(quantity)
        if quantity.measure == "step" and setting.tags(tokens[at], "numbering"):
            quantity, after_place = replace(quantity, measure=""), ["step"]
        if after_place and not quantity.measure and (found := self._place(int(quantity.number), quantity)):
            return at, at + 1, found
        items = self._with_value(quantity)
        if not items and self._continues_places() and (found := self._place(int(quantity.number), quantity)):
            return at, at + 1, found
        return (at, at + 1, Mention(tuple((item,) for item in items))) if items else None

    def _continues_places(self) -> bool:
        """The 4 of "house 2 or 4", and the 3 of "lives at number 3"."""
        token, listed = self._tokens[self._at], re.search(r"M,?[|V&,][id]*$", self._shape[: self._at])
        if token.value.measure:
            return False
        if listed:
            return self._tokens[listed.start()].value.readings[0][0].category == self._setting.places.category.name
        return bool(self._setting.tags(token, "numbering")) and self._setting.is_arranged

    def _with_value(self, quantity: Quantity) -> list[Item]:
        at, setting = self._at, self._setting
        near = [word for word in self._tokens[max(at - 4, 0) : at + 4] if word.role is not Role.MENTION]
        beside = self._tokens[max(at - 1, 0) : at + 2]
        if re.match(r"[f/]*/", self._shape[at + 1 :]):
            return []
        found = {}
        for scale in setting.scales:
            topic = setting.topics[scale.category.name]
            is_counted = quantity.measure != "step" or not scale.dimension  # 12 people, but not 3 houses
            if is_counted and (item := scale.item(quantity)) and not setting.is_virtual(scale):
                close = any(setting.points_to(word, topic) for word in beside)
                hinted = any(setting.points_to(w, topic) or scale.dimension in setting.tags(w, "measure") for w in near)
                is_count = quantity.is_spelled and not quantity.measure and not close
                if is_count and (re.match("[nuk]|i", self._shape[at + 1 :]) or self._shape[at - 1 : at] == "d"):
                    continue
                if not (is_count and quantity.number == 1):
                    found[item] = (
                        (scale.shares_unit(quantity) or not (scale.one.measure or quantity.measure))
                        + 2 * close
                        + hinted
                    )
                    found[item] += 4 * (bool(quantity.measure) and quantity.measure == scale.one.measure)
                    found[item] += 2 * (quantity.measure == "age" == scale.dimension) + (
                        bool(quantity.unit) and quantity.size == scale.one.size
                    )
        return [item for item, evidence in found.items() if evidence == max(found.values())]

    def _ordinal(self, quantity: Quantity) -> tuple[int, int, Mention] | None:
        at, shape, number = self._at, self._shape, int(quantity.number)
        if counted := re.match(r"[nidf]{0,4}[xR]", shape[at + 1 :]):
            end = at + counted.end()
            word = self._tokens[end]
            if word.role is Role.EXTREME or self._is_bare_side(end):
                return at, end + 1, self._counted(word.value, [number - 1])
        if number == 1 and (count := self._count(at + 1)):
            return at, at + 2, self._counted("before", range(count))
        if listed := [item for item in self._with_value(quantity) if self._takes_ordinals(item)]:
            return at, at + 1, Mention(tuple((item,) for item in listed))
        if found := self._place(number, quantity):
            return at, at + 1, found
        scale, _ = self._scale("before")
        if scale.dimension in ("time", "year", "duration", "") and shape[at + 1 : at + 2] == "v" and number == 1:
            self._tokens[at] = replace(self._tokens[at], role=Role.FILLER)  # "was first seen in 2009"
            return None
        return at, at + 1, self._counted("before", [number - 1])

    def _takes_ordinals(self, item: Item) -> bool:
        scale = self._setting.topics[item.category].scale
        return scale is not None and (
            scale.dimension in ("rank", "floor", "position", "house") or scale.one.measure == "date"
        )

    def _place(self, number: int, quantity: Quantity) -> Mention | None:
        """The place with this number, if a word beside it speaks of places."""
        at, setting = self._at, self._setting
        beside = self._tokens[max(at - 1, 0) : at + 3]
        sorts = {sort for word in beside for sort in setting.tags(word, "place")}
        if quantity.measure == "ordinal" and not sorts:
            return None
        for scale in setting.scales:
            is_named = any(setting.points_to(word, setting.topics[scale.category.name]) for word in beside)
            if not scale.is_places and (is_named or scale.dimension in sorts) and not setting.is_virtual(scale):
                item = scale.item(replace(quantity, measure=""))
                return Mention(((item,),)) if item else None
        members = setting.places.category.members
        if setting.places.category.kind is Kind.FLOOR and any(
            setting.lexicon.tagged(key, "ground") for key in setting.uses
        ):
            return self._storey(number)
        return Mention(((members[number - 1],),)) if quantity.number in range(1, len(members) + 1) else None

    def _storey(self, number: int) -> Mention:
        """Some count the ground floor as the first, and some the one above it."""
        members = self._setting.places.category.members
        if not 0 < number <= len(members):
            raise NotUnderstood("word", self._tokens[self._at].text)
        return Mention(((members[number - 1],), members[number : number + 1]), _STOREYS)

    def _from_extreme(self, sense: str) -> tuple[int, int, Mention]:
        at = self._at
        if following := re.match(r"f?#", self._shape[at + 1 :]):
            end = at + following.end()
            quantity: Quantity = self._tokens[end].value
            if quantity.measure == "ordinal":
                return at, end + 1, self._counted(sense, [int(quantity.number) - 1])
            if count := self._count(end):
                return at, end + 1, self._counted(sense, range(count))
        end = at + 1 + (self._shape[at + 1 : at + 2] == Role.END)
        return at, end, self._counted(sense, [0])

    def _count(self, at: int) -> int:
        """The four of "the first four"."""
        quantity = self._tokens[at].value if self._shape[at : at + 1] == "#" else Quantity(Fraction(0))
        is_count = quantity.measure in ("", "step") and quantity.number in range(2, self._setting.size)
        return int(quantity.number) if is_count and not _is_difference(self._tokens, at, self._setting) else 0

    def _is_bare_side(self, at: int) -> bool:
        """ "On the left", of nothing in particular."""
        if self._tokens[at].value not in ("left", "right") or re.search("[shX]D?$", self._shape[:at]):
            return False
        if self._setting.lexicon.anchor_first:
            return not re.search(r"[MT][nus]{0,4}D?$", self._shape[:at]) or self._shape[at + 1 : at + 2] == "#"
        return bool(re.match(r"n?(v|~|$|[,;&|])", self._shape[at + 1 :])) and self._shape.count("M") < 2

    def _counted(self, sense: str, indexes: range | list[int]) -> Mention:
        scale, direction = self._scale(sense)
        ranked = scale.ranked[::-direction]
        if not all(0 <= index < len(ranked) for index in indexes):
            raise NotUnderstood("word", self._tokens[self._at].text)
        return Mention((tuple(ranked[index][1] for index in indexes),))

    def _scale(self, sense: str) -> tuple[Scale, int]:
        at = self._at
        for words in (self._tokens[max(at - 2, 0) : at + 3], self._tokens):
            if len(found := meanings(sense, words, self._setting)) == 1:
                return found[0]
        if len({scale for scale, _ in found}) == 1:
            return found[0]
        raise NotUnderstood("no-scale", self._tokens[at].text)


def _without_own_words(tokens: list[Token], setting: Setting) -> list[Token]:
    """The "votes" of "25 votes" and the "house" of "the red house" say nothing about what a clue compares."""
    for at, token in enumerate(tokens):
        if token.role is Role.MENTION:
            topic = setting.topics[token.value.readings[0][0].category]
            for step in (at + 1, at + 2):
                if step >= len(tokens) or tokens[step].role not in "nu":
                    break
                if setting.points_to(tokens[step], topic) or setting.tags(tokens[step], "place"):
                    tokens[step] = replace(tokens[step], role=Role.NOUN, key="")
    return tokens
