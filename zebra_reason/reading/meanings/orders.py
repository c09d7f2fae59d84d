"""Phrases that compare rows: a relation with all that qualifies it, and the party that it is measured from."""

from dataclasses import replace
from fractions import Fraction
from itertools import pairwise, takewhile
from typing import NamedTuple

from zebra_reason.puzzle.forms import all_of, any_of, negation
from zebra_reason.puzzle.logic import Expression
from zebra_reason.reading.directions import ENDS, opposite
from zebra_reason.reading.meanings.choices import Choice, fork
from zebra_reason.reading.meanings.facts import of_item, over
from zebra_reason.reading.meanings.relations import RelationPhrase
from zebra_reason.reading.meanings.scene import Fact, Party, Row, Scene, require
from zebra_reason.reading.tokens import NOUNS, Quantity, Token, W, has, is_syllabic, unit_of, until

_PLACED = {None, "before", "after", *ENDS.values()} - {"better", "worse"}
_IN_TIME = ("before", "after")
_EITHER = Choice((("than-both", ""), ("than-one", "")), 1)
_BOUNDS = {"more": "over", "above": "over", "longer": "over", "less": "under", "below": "under"}


class Manner(NamedTuple):
    """What qualifies a relation: `directly`, `somewhere`, `in_order`, `halfway`, or an amount and its bound."""

    qualifiers: frozenset[str] = frozenset()
    amount: Quantity | None = None


class Order(NamedTuple):
    relation: RelationPhrase
    anchor: Party


def manner(_: Scene, *parts: Token | str | Manner | None) -> Manner:
    qualifiers: set[str] = set()
    amounts = []
    for part in filter(None, parts):
        if isinstance(part, Manner):
            qualifiers |= part.qualifiers
            amounts += [part.amount] if part.amount else []
        elif isinstance(part, Token) and part.role == W.AMOUNT:
            qualifiers |= {"ordinal"} if part.value.measure == "ordinal" else set()
            amounts.append(replace(part.value, measure="step") if part.value.measure == "ordinal" else part.value)
        elif isinstance(part, Token) and part.role == W.COMPARISON:
            require(part.value in _BOUNDS)
            qualifiers.add(_BOUNDS[part.value])
        else:
            qualifiers.add(part if isinstance(part, str) else part.role)
    require(len(amounts) < 2)
    return Manner(frozenset(qualifiers), next(iter(amounts), None))


def so_many(_: Scene, number: str, unit: Token | None = None) -> Manner:
    """The amount of "a year", "one shop" or "nobody"."""
    measure, size = (unit and unit_of(unit)) or ("step", 1)
    return Manner(amount=Quantity(Fraction(number), measure, size, is_spelled=True))


def relation(scene: Scene, word: Token, kind: str | None = None, sense: str | None = None) -> RelationPhrase:
    near, far = _hints(scene, word)
    kind = kind or word.role
    sense = sense or (word.value if kind == W.COMPARISON else None)
    found = RelationPhrase(word, kind, sense, near, far, scene.setting)
    adjectives = [x for other in scene.around(word, 0, 1)[1] for x in other.tagged(W.ADJECTIVE)]
    if found.sense in ("more", "less") and adjectives:  # less recent
        return replace(found, sense=adjectives[0] if found.sense == "more" else opposite(adjectives[0]))
    return found


def as_much(scene: Scene, adjective: Token) -> RelationPhrase:
    """At least as old as. By itself, "as old as" would be a tie, which no category has."""
    require(has(scene.between(0, adjective.start), W.NOT, W.NEITHER, W.NOR, W.AT_LEAST), "word", adjective.text)
    found = relation(scene, adjective, W.COMPARISON, adjective.tagged(W.ADJECTIVE)[0])
    return replace(found, qualifiers=frozenset([W.AT_LEAST, W.THAN]))


def qualified(
    scene: Scene, what: RelationPhrase | Order, *parts: Token | str | Manner | RelationPhrase | None
) -> RelationPhrase | Order:
    if isinstance(what, Order):
        return what._replace(relation=qualified(scene, what.relation, *parts))  # type: ignore[arg-type]
    for other in (part for part in parts if isinstance(part, RelationPhrase)):
        require(not has(scene.between(what.token.end, other.token.start), W.POSSESSIVE) or what.kind != other.kind)
        what = _merged(what, other)
    more = manner(scene, Manner(what.qualifiers, what.amount), *(x for x in parts if not isinstance(x, RelationPhrase)))
    require(not (more.amount and any(isinstance(x, RelationPhrase) and x.kind == W.NEXT for x in parts)))
    return replace(what, qualifiers=more.qualifiers, amount=more.amount)


def glossed(scene: Scene, what: RelationPhrase | Order, between: Manner) -> RelationPhrase | Order:
    """Puzzles count "two apart" both ways, so a gloss that says how many lie between has the last word."""
    if isinstance(what, Order):
        return what._replace(relation=glossed(scene, what.relation, between))  # type: ignore[arg-type]
    require(what.amount and what.kind != W.BETWEEN)
    count = require(between.amount)
    amount = replace(count, number=count.number + (not what.token.is_a(W.SEPARATES)))
    return replace(what, amount=amount, qualifiers=what.qualifiers | between.qualifiers)


def closely(scene: Scene, word: Token, order: Order) -> RelationPhrase | Order:
    """The 紧挨 of 紧挨在他左边, unlike the 邻居 of 他的邻居在左边."""
    require(not has(scene.around(word, 1, 0)[0], W.POSSESSIVE))
    return qualified(scene, order, W.DIRECTLY)


def _merged(a: RelationPhrase, b: RelationPhrase) -> RelationPhrase:
    """Two words for one relation. "Next to" beside "left" makes it direct."""
    a, b = sorted((a, b), key=lambda x: (W.TIMES, W.COMPARISON, W.BETWEEN, W.APART, W.OPPOSITE, W.NEXT).index(x.kind))
    kinds, qualifiers, amount = (a.kind, b.kind), a.qualifiers | b.qualifiers, a.amount or b.amount
    require(not (a.amount and b.amount) and (len({a.sense, b.sense} - {None, "more"}) < 2))
    require(a.kind == b.kind or kinds in ((W.TIMES, W.COMPARISON), (W.BETWEEN, W.APART)) or a.kind == W.COMPARISON)
    if kinds == (W.COMPARISON, W.NEXT):
        qualifiers |= {W.DIRECTLY}
    if a.kind == W.COMPARISON and amount and (b.kind == W.BETWEEN or b.token.is_a(W.SEPARATES)):
        amount = replace(amount, number=amount.number + 1)  # left of Bob, with one house between
    elif kinds == (W.BETWEEN, W.APART) and not b.token.is_a(W.SEPARATES):
        a = replace(a, kind=W.APART)  # the difference between
    sense = b.sense if a.sense in (None, "more") and b.sense else a.sense
    return replace(a, sense=sense, qualifiers=qualifiers, amount=amount, near=(*a.near, *b.near))


def either_way(scene: Scene, first: RelationPhrase, second: RelationPhrase) -> RelationPhrase:
    """Two years older or younger is two years apart, and directly left or right is next to."""
    require(first.sense and second.sense == opposite(first.sense))
    return both_ways(scene, first)


def both_ways(_: Scene, relation: RelationPhrase) -> RelationPhrase:
    """One of the two is a year older than the other."""
    return replace(relation, qualifiers=relation.qualifiers | {"either_way"})


def measured_from(scene: Scene, relation: RelationPhrase, anchor: Party | Row, than: Token | None = None) -> Order:
    anchor = Party((anchor,)) if isinstance(anchor, Row) else anchor
    gap = scene.between(relation.token.end, anchor.rows[0].start)
    owned = scene.between(anchor.rows[-1].end, relation.token.start)  # "Bob's bus left" is not "Bob's left".
    require(is_syllabic(relation.token.text) or not (has(owned[:1], W.POSSESSIVE) and has(owned, W.NOUN, W.UNKNOWN)))
    require(not has(gap, W.BEING) or has(gap, W.THAN, W.WHO, W.AS, W.PERSON))  # The one on the left is Ann.
    require(not has(gap[1:2], W.PREPOSITION) or not gap[0].text.endswith("ing"))  # after racing with Bob
    return Order(replace(relation, qualifiers=relation.qualifiers | {W.THAN}) if than else relation, anchor)


def from_another(_: Scene, order: Order, anchor: Party) -> Order:
    return order._replace(anchor=anchor)


def to_the_same(_: Scene, order: Order, relation: RelationPhrase) -> Order:
    """Ann is older than Bob but paid less."""
    require(relation.kind == W.COMPARISON and relation.sense not in _PLACED)
    return order._replace(relation=relation)


def one_sided(_: Scene, relation: RelationPhrase) -> RelationPhrase:
    """Whoever is not ahead is behind. Nothing of the kind holds of being next to somebody."""
    require(relation.sense is not None and not relation.amount and W.DIRECTLY not in relation.qualifiers)
    return relation


def turned(_: Scene, relation: RelationPhrase) -> RelationPhrase:
    """As seen from the other one: to have Bob on one's left, or to be beaten by him."""
    return replace(relation, sense=relation.sense and opposite(relation.sense))


def ordered(scene: Scene, order: Order) -> Fact:
    relation, anchor = order
    require(not (scene.setting.vacancy and relation.amount) or has(scene.tokens, W.PLACE))  # two people between
    is_comparative = relation.sense not in _PLACED and has(scene.around(relation.token, 1, 0)[0], W.DEFINITE)
    require(not is_comparative or W.THAN in relation.qualifiers, "shape", relation.token.text)  # the older of the two
    if relation.token.is_a(W.WEAK) and relation.sense in ("above", "below"):  # hopped over the line after Bob
        require(not anchor.rows[0].fits or anchor.rows[0].is_person)
    for joint in (scene.between(a.end, b.start) for a, b in pairwise(anchor.rows)):  # next to Bob or drinks tea
        has_verb = any(a.is_a(W.AND, W.OR) and b.role == W.VERB for a, b in pairwise(joint))
        require(not (has_verb or has(joint, W.JOINS_VERBS) or (has(joint, W.COMMA) and has(joint, W.ALSO_WITH))))
    if relation.kind == W.NEXT and has(scene.between(anchor.rows[0].start, relation.token.start), W.NEXT):
        scene.doubt("two-ways", [])  # A neighbour's neighbour may or may not be oneself.
    if relation.kind == W.BETWEEN and not relation.amount:
        require(len(anchor.rows) == 2 and anchor.joint == "and", "too-few")
        first, last = anchor.rows

        def amid(relation: RelationPhrase, row: Row) -> Expression:
            return row.about(lambda a: first.about(lambda b: last.about(lambda c: relation.amid(a, b, c))))

        loosely = replace(relation, qualifiers=relation.qualifiers | {W.SOMEWHERE})
        return Fact(lambda row: amid(relation, row), lambda row: negation(amid(loosely, row)), anchor)

    def holds(row: Row, other: Row) -> Expression:
        require(row.items != other.items or not row.is_plain)
        _check_measures(scene, row, other)
        is_valued = row.end <= relation.token.start and has(scene.between(row.start, row.end), W.AMOUNT)
        near = [word for word in relation.near if not is_valued or word.start >= row.end]  # a range of 475 ft
        is_value = other.is_plain and not (relation.amount or has(scene.between(other.start, other.end), W.ITEM, W.WHO))
        own = replace(relation, near=near, scale=other.items[0].category * is_value)
        return row.about(lambda a: other.about(lambda b: own.between(a, b)))

    fact = over(scene, anchor, holds)
    is_loose = not relation.amount and W.DIRECTLY not in relation.qualifiers
    is_spelled_out = has(scene.tokens, W.NOT_BOTH, W.OR_BOTH, W.EXACTLY_ONE)
    may_be_both = is_loose and (W.THAN in relation.qualifiers or relation.sense in _IN_TIME)
    if anchor.joint != "or" or is_spelled_out or not may_be_both:
        return fact

    def of_either(row: Row) -> Expression:
        """Taller than either of two is most often taller than both."""
        parts = [holds(row, other) for other in anchor.rows]
        return fork(_EITHER, relation.token.text, [all_of(parts), any_of(parts)])

    return fact._replace(holds=of_either)


def fronted(scene: Scene, order: Order) -> Fact:
    """An order that comes before its subject. A word that compares only sometimes does not do so there."""
    require(not order.relation.token.is_a(W.WEAK) or order.relation.amount or W.THAN in order.relation.qualifiers)
    return ordered(scene, order)


def beyond(scene: Scene, relation: RelationPhrase, bound: Token) -> Fact:
    """Older than 30, where 30 need not be an item."""
    require(relation.kind == W.COMPARISON and not relation.amount)
    require(not has(scene.around(bound, 0, 1)[1], W.COMPARISON) or not relation.token.is_a(W.WEAK))  # follows 2 behind
    require(not bound.value.is_spelled or not all(scene.setting.is_virtual(scale) for scale, *_ in relation.scales()))
    return of_item(lambda row: row.about(lambda item: relation.beyond(item, bound.value)))


def mutual(scene: Scene, party: Party, relation: RelationPhrase) -> Expression:
    """Ann and Bob are neighbours."""
    require(len(party.rows) == 2 and party.joint == "and")
    is_symmetric = relation.kind in (W.NEXT, W.OPPOSITE, W.APART) or "either_way" in relation.qualifiers
    require(is_symmetric or (relation.kind == W.BETWEEN and relation.amount))
    return ordered(scene, Order(relation, Party(party.rows[1:]))).holds(party.rows[0])


def _check_measures(scene: Scene, *rows: Row) -> None:
    """In "Ann's age is more than Bob's score", each side has a scale of its own, which no relation allows."""
    setting, sequels = scene.setting, (scene.after(row.end)[:2] for row in rows)
    owned = [words[1] for words in sequels if has(words[:1], W.POSSESSIVE) and has(words[1:], *NOUNS)]
    for scale in setting.scales if len(owned) == 2 else ():
        first, second = (setting.points_to(word, setting.topics[scale.category.name]) for word in owned)
        require(second or not first, "word", owned[1].text)


def _hints(scene: Scene, word: Token) -> tuple[list[Token], list[Token]]:
    """The words that may say what is compared: those at the relation, and then those that belong to no mention."""
    tokens = scene.tokens
    own = set()
    for at, token in enumerate(tokens):
        if token.role == W.ITEM or (token.role == W.AMOUNT and scene.setting.is_value(token)):
            own |= {*takewhile(lambda n: tokens[n].is_a(*NOUNS), range(at + 1, min(at + 3, len(tokens))))}
            if token.role == W.AMOUNT and not has(tokens[at + 1 : at + 3], W.COMPARISON):
                own |= {*range(at - 3, at)}
    before, after = scene.around(word, len(tokens), len(tokens))
    stops = () if word.role == W.TIMES else (W.ITEM, W.ARTICLE, W.THAN, W.BREAK)
    near = until(before[::-1], W.ITEM, W.BREAK, W.AND) + until(after[:4], *stops)
    mine = [tokens[at] for at in own if at >= 0 and tokens[at].is_a(W.NOUN, W.UNKNOWN)]
    far = [token for at, token in enumerate(tokens) if at not in own]
    return [token for token in near if token not in mine] if word.role != W.NEXT else list(after[:1]), far
