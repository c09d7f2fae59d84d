"""What is said of a row: that it goes with another, stands in a relation, or some of both or neither."""

from collections.abc import Callable, Sequence

from zebra_reason.puzzle.forms import all_of, any_of, compare, distance, exactly_one, negation
from zebra_reason.puzzle.logic import Expression, Operation
from zebra_reason.puzzle.marks import Item
from zebra_reason.reading.meanings.choices import Choice, fork
from zebra_reason.reading.meanings.links import gap, link, meet, same_row, two_people
from zebra_reason.reading.meanings.scene import Fact, Party, Row, Scene, require
from zebra_reason.reading.obstacles import NotUnderstood
from zebra_reason.reading.tokens import NOUNS, Token, W, has

_Pairing = Callable[[Row, Row], Expression]
_EITHER_OR = Choice((("exclusive", ""), ("inclusive", "")), 1)


def either(scene: Scene, parts: Sequence[Expression]) -> Expression:
    """Whether both of two may hold is a choice, unless the sentence says."""
    scene.heeds_both = True
    if has(scene.tokens, W.OR_BOTH) or len(parts) == 1:
        return any_of(parts)
    if has(scene.tokens, W.NOT_BOTH, W.EXACTLY_ONE):
        return exactly_one(*parts) if len(parts) == 2 else compare(Operation("count", tuple(parts)), "==", 1)
    return fork(_EITHER_OR, "", [exactly_one(*parts), any_of(parts)]) if len(parts) == 2 else any_of(parts)


def spread(scene: Scene, party: Party, holds: Callable[[Row], Expression], *, is_link: bool) -> Expression:
    """Over a party that is joined by "and" or "or"."""
    parts = list(map(holds, party.rows))
    if party.joint == "and":
        return all_of(parts)
    is_one_category = len({item.category for row in party.rows for item in row.items}) == 1
    is_exclusive = is_one_category and is_link and not has(scene.tokens, W.NOT_BOTH)
    return any_of(parts) if is_exclusive else either(scene, parts)


def over(scene: Scene, party: Party, holds: _Pairing, plainly: _Pairing | None = None) -> Fact:
    """A relation to each of a party. A denial is of the relation as it holds `plainly`, if that differs."""
    after = [word for word in scene.after(party.rows[-1].end) if word.role not in NOUNS]
    has_comma = len(party.rows) == 2 and has(scene.between(party.rows[0].end, party.rows[1].start), W.COMMA)
    require(not (has_comma and party.joint == "and" and has(after[:1], W.AUXILIARY)))  # before Ann, and the pie was
    undenied = party._replace(joint=party.joint.removeprefix("n"))
    fact = Fact(
        lambda row: spread(scene, undenied, lambda other: holds(row, other), is_link=plainly is not None),
        lambda row: all_of(negation((plainly or holds)(row, other)) for other in party.rows),
        party,
    )
    return denied(scene, fact) if party.joint == "nor" else fact


def linked(scene: Scene, party: Party) -> Fact:
    def plainly(row: Row, other: Row) -> Expression:
        """That Ann did not hire the doctor says nothing of who the doctor is. That she never met him does."""
        words = gap(scene, row, party.rows[0])
        if party.rows[0].is_person and meet(scene, row, other, words):
            require(has(words, W.NEVER), "word", " ".join(w.text for w in words if w.is_a(W.VERB, W.UNKNOWN)))
            two_people(scene, same_row(scene, row, other), words)
        is_alike = row.is_plain and other.is_plain and row.items[0].category == other.items[0].category
        require(not (is_alike and has(words, W.UNKNOWN)))  # It would say nothing, so the verb is what matters.
        return same_row(scene, row, other)

    return over(scene, party, lambda row, other: link(scene, row, other, party.rows[0]), plainly)._replace(is_link=True)


def denied(scene: Scene, fact: Fact, word: Token | None = None) -> Fact:
    if word and fact.party:  # A denial ends with its clause: "she can't jump, so she has the basket".
        words = scene.between(word.end, fact.party.rows[0].start)
        require(not has([other for other in words if not other.is_a(W.ALSO_WITH)], W.REASON, W.BREAK, W.AND))
    if fact.is_denied and fact.party and fact.party.joint == "nor":  # not the cat nor the dog
        return fact
    require(not fact.is_denied)
    if word and word.is_a(W.AVERSION) and not fact.is_link:  # Ann may well live next to the dog that she fears.
        raise NotUnderstood("word", word.text)
    return fact._replace(holds=fact.fails, fails=fact.holds, is_denied=True)


def all_true(_: Scene, first: Fact, second: Fact) -> Fact:
    """Its denial would not say which part fails."""

    def fails(_: Row) -> Expression:
        raise NotUnderstood

    party = first.party and second.party and Party(first.party.rows + second.party.rows)
    return Fact(lambda row: all_of([first.holds(row), second.holds(row)]), fails, party)


def not_all_true(_: Scene, fact: Fact) -> Fact:
    return Fact(lambda row: negation(fact.holds(row)), fact.holds, fact.party, is_denied=True)


def one_true(scene: Scene, first: Fact, second: Fact) -> Fact:
    if first.is_link and second.is_link and first.party and second.party and not (first.is_denied or second.is_denied):
        require(all(len(party.rows) == 1 or party.joint == "or" for party in (first.party, second.party)))
        return linked(scene, Party(first.party.rows + second.party.rows, "or"))
    if first.is_denied and first.party and not has(scene.tokens, W.EITHER):  # The "not" of "not A or B" covers both.
        require(second.is_denied or not has(scene.between(0, first.party.rows[0].start), W.NOT))
    fact = of_item(lambda row: either(scene, [first.holds(row), second.holds(row)]))
    return fact._replace(fails=lambda row: all_of([first.fails(row), second.fails(row)]), party=first.party)


def bounded(scene: Scene, sign: str, bound: Token) -> Fact:
    """At least 30; up to $6."""
    scales = [s for s in scene.setting.scales if not scene.setting.is_virtual(s) and s.value(bound.value) is not None]
    scales = [s for s in scales if s.shares_unit(bound.value)] or [s for s in scales if s.item(bound.value)] or scales
    require(len(scales) == 1, "no-scale", bound.text)
    number = scales[0].value(bound.value)
    assert number is not None
    return of_item(lambda row: row.about(lambda item: compare(scales[0].term(item), sign, number)))


def nearer(scene: Scene, one: Row, other: Row) -> Fact:
    scale = require(scene.setting.places.scale)
    require(scene.setting.is_arranged and len(scene.setting.scales) == 1 and scale.dimension != "seat")

    def holds(a: Item, b: Item, c: Item) -> Expression:
        return compare(distance(scale.term(a), scale.term(b)), "<", distance(scale.term(a), scale.term(c)))

    return of_item(lambda row: row.about(lambda a: one.about(lambda b: other.about(lambda c: holds(a, b, c)))))


def of_item(holds: Callable[[Row], Expression]) -> Fact:
    return Fact(holds, lambda row: negation(holds(row)))
