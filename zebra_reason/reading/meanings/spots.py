"""Rows that a clue names by a number or by their place in an order: house 3, the middle, the second oldest."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from zebra_reason.puzzle.categories import Kind
from zebra_reason.puzzle.marks import Item
from zebra_reason.reading.categories.scales import COUNTED, Scale
from zebra_reason.reading.directions import ALONG, AXES, opposite
from zebra_reason.reading.meanings.choices import OPEN
from zebra_reason.reading.meanings.comparisons import meanings
from zebra_reason.reading.meanings.scene import Row, Scene, require
from zebra_reason.reading.setting import Setting
from zebra_reason.reading.tokens import NOUNS, Quantity, Token, W, has


def valued(token: Token, setting: Setting) -> list[tuple[Scale, Item]]:
    """The listed items that a number may name."""
    quantity: Quantity = token.value
    is_a_distance = quantity.measure == "step" and quantity.number <= setting.size
    scales = (s for s in setting.scales if not setting.is_virtual(s) and not (is_a_distance and s.dimension))
    return [(scale, item) for scale in scales if (item := scale.item(quantity))]


def by_value(scene: Scene, token: Token) -> Row:
    """Where several scales have the number, its unit and its neighbours choose."""
    setting, quantity = scene.setting, token.value
    before, after = scene.around(token, 4, 3)
    require(not (quantity.is_spelled and quantity.number == setting.size and has(before[-1:], W.DEFINITE)))  # the five
    is_count = quantity.number == 1 or has(after[:1], *NOUNS, W.DIFFERENT) or has(before[-1:], W.ARTICLE)
    weights, near = {}, (*before, *after)
    for scale, item in valued(token, setting):
        topic, one = setting.topics[item.category], scale.one
        is_named = any(setting.points_to(word, topic) for word in (*before[-1:], token, *after[:1]))
        is_named |= scale.dimension == "age" and has(before[-1:], W.BEING) and not token.is_a(W.NUMBERING)
        is_hinted = any(setting.points_to(x, topic) or scale.dimension in x.tagged(W.MEASURE) for x in near)
        if is_named or quantity.measure or not (quantity.is_spelled and is_count):
            alike = scale.shares_unit(quantity) + 4 * (quantity.measure == one.measure) + (quantity.size == one.size)
            weights[item] = (alike if quantity.measure else not one.measure) + 2 * is_named + is_hinted
    return _one_of(token, [item for item, weight in weights.items() if weight == max(weights.values())])


def by_number(scene: Scene, token: Token) -> Row:
    """The place with this number, in the listed category that the word beside it names or else in the row."""
    setting, quantity = scene.setting, token.value
    before, after = scene.around(token, 1, 2)
    beside = [*before, token, *after]
    require(quantity.measure in ("", "step", "ordinal"))
    sorts = {sort for word in beside for sort in word.tagged(W.PLACE)}
    for scale in setting.scales:
        is_named = any(setting.points_to(word, setting.topics[scale.category.name]) for word in beside)
        if scale is not setting.places.scale and (is_named or scale.dimension in sorts):
            return _one_of(token, filter(None, [scale.item(replace(quantity, measure=""))]))
    places = setting.places.category
    require(setting.has_places and (sorts or setting.is_arranged), "no-scale", token.text)
    labels = places.values if places.values and places.values[0] != 1 else [1 + n for n in range(setting.size)]
    if quantity.measure == "ordinal" and places.kind is not Kind.FLOOR:  # "The first house" may be number 10.
        labels = [1 + n for n in range(setting.size)]
    require(quantity.number in labels, "word", token.text)
    at = labels.index(quantity.number)
    is_turned = bool(setting.places.scale and setting.places.scale.is_turned)
    if places.kind is Kind.FLOOR and setting.is_ground_apart:
        require(at + 1 < setting.size, "word", token.text)
        scene.doubt("ground", [token])
        at += 1
    return _one_of(token, [places.members[-1 - at if is_turned else at]])


def by_label(scene: Scene, token: Token) -> Row:
    """Number 2; 三层."""
    require(token.role == W.AMOUNT and token.value.measure != "ordinal")
    return by_number(scene, token)


def by_ordinal(scene: Scene, token: Token) -> Row:
    found = [(x, item) for x, item in valued(token, scene.setting) if x.dimension != "queue"]  # first from the front
    if listed := [item for scale, item in found if scale.dimension in COUNTED or scale.one.measure == "date"]:
        return _one_of(token, listed)
    before, after = scene.around(token, 1, 2)
    require(not has(after[:1], W.LETTERS) and not (has(before, W.ONE) and has(after[:1], *NOUNS)))  # a second helping
    if has([*before, token, *after], W.PLACE, W.NUMBERING) and scene.setting.has_places:
        return by_number(scene, token)
    is_a_beginning = has(before, W.AUXILIARY, W.HIS, W.POSSESSIVE) and has(after[:1], W.VERB, *NOUNS)
    scale, direction = _scale(scene, token, "before")  # Not so "was first lit in 1851", or "its first flight".
    require(token.value.number > 1 or not is_a_beginning or scale.dimension in COUNTED)
    return _counted(token, scale, direction, [int(token.value.number) - 1])


def from_the_end(scene: Scene, end: Token, count: Token | None = None) -> Row:
    """The oldest; the second from the right; the last two."""
    sense, indexes = "before" if end.role == W.AMOUNT else end.value, range(1)
    require(end.value.number == 1 if end.role == W.AMOUNT else count or not end.is_a(W.FROM))
    for word in scene.around(end, 0, 1)[1]:  # The oldest girl is the oldest of all only if there are no boys.
        genders = {*word.tagged(W.GENDER)}
        require(not genders or {*scene.setting.people.genders.values()} <= genders, "word", word.text)
    if count:
        number, is_ordinal = int(count.value.number) if count.role == W.AMOUNT else 2, count.is_ordinal
        is_count = count.role != W.AMOUNT or count.value.measure in ("", "step")
        require(is_ordinal or (is_count and 1 < number < scene.setting.size))
        indexes = range(number - 1, number) if is_ordinal else range(number)
    adjectives = [x for word in scene.around(end, 0, 1)[1] for x in word.tagged(W.ADJECTIVE)]
    if adjectives and sense in ("more", "less"):
        sense = adjectives[0] if sense == "more" else opposite(adjectives[0])
    scale, direction = _scale(scene, end, sense)
    require(not end.is_a(W.PERSON) or scale.has_a_winner)  # A winner need not be the first of anything.
    row = _counted(end, scale, direction, indexes).spanning(count)
    return row._replace(is_person=end.is_a(W.PERSON) and " " not in end.text)


def at_the_side(scene: Scene, side: Token, count: Token | None = None) -> Row:
    """On the left, where it is not the left of anything."""
    require(AXES[side.value] in ("left", "ahead", "above", "west", "north"))
    require(count or scene.setting.size <= 3 or has(scene.tokens, W.END) or has(scene.around(side, 3, 0)[0], W.EXTREME))
    return from_the_end(scene, side, count)


def winning(scene: Scene, word: Token) -> Row:
    """To win with no prize named is to be best."""
    scale, direction = _scale(scene, word, "better")
    require(scale.has_a_winner)
    return _counted(word, scale, direction, [0])


def by_position(scene: Scene, word: Token) -> Row:
    size = scene.setting.size
    found = meanings(ALONG, scene.around(word, 0, 1)[1], scene.setting)
    require(len(found) == 1, "no-scale", word.text)
    scale = found[0].scale
    if word.role in (W.ODD, W.EVEN):
        numbers = (size + 1 - value if scale.is_turned else value for value, _ in scale.ranked)
        return _counted(word, scale, -1, [at for at, x in enumerate(numbers) if x % 2 == (word.role == W.ODD)])
    require(scale.dimension != "seat" and not scene.setting.frame.has_two_sides, "word", word.text)
    return _counted(word, scale, -1, sorted({(size - 1) // 2, size // 2} if word.role == W.MIDDLE else {0, size - 1}))


def _counted(word: Token, scale: Scale, direction: int, indexes: Sequence[int]) -> Row:
    ranked = dict(enumerate(item for _, item in scale.ranked[::-direction]))
    require(indexes and set(indexes) <= set(ranked), "word", word.text)
    return Row(tuple(ranked[index] for index in indexes), word.start, word.end)


def _scale(scene: Scene, word: Token, sense: str) -> tuple[Scale, int]:
    """The verb of "the largest flat rents for more" is no part of the superlative."""
    before, after = scene.around(word, 3, 2)
    is_subject = len(before) == 1 and before[0].role == W.ARTICLE and has(after[:1], *NOUNS)
    hints: list[Sequence[Token]] = [after[:1]] * is_subject + [[*before, *after], scene.tokens]
    settling = (x for words in hints if len(x := meanings(sense, [word, *words], scene.setting)) == 1)
    found = require(next(settling, None), "no-scale", word.text)
    if found[0].is_guess:
        scene.doubt("direction", [word])
    return found[0][:2]


def _one_of(token: Token, found: Iterable[Item]) -> Row:
    items = require(tuple(found), "word", token.text)
    return Row(items, token.start, token.end, choice=OPEN if len(items) > 1 else None)
