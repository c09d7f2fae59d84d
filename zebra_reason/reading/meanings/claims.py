"""Whole clauses, and sentences of several: conditions, alternatives, contrasts and echoes."""

from itertools import combinations, permutations
from typing import NamedTuple

from zebra_reason.notation.shorthands import if_then
from zebra_reason.puzzle.forms import all_of, any_of, compare, negation
from zebra_reason.puzzle.logic import Expression, Operation, Term
from zebra_reason.reading.meanings.choices import ALWAYS, Choice, fork
from zebra_reason.reading.meanings.facts import denied, either, spread
from zebra_reason.reading.meanings.links import gap, meet, same_row, shared_list
from zebra_reason.reading.meanings.rows import note_own_gender
from zebra_reason.reading.meanings.scene import Fact, Party, Row, Said, Scene, require
from zebra_reason.reading.tokens import NOUNS, Token, W, has, items_in

_NAMED_TOGETHER = Choice((("two-rows", ""), ("maybe-one-row", "")), 1)
_MOST_IN_ANY_ORDER = 4


def said(scene: Scene, subject: Party | Row, fact: Fact) -> Expression:
    subject = Party((subject,)) if isinstance(subject, Row) else subject
    scene.last = Said(subject, fact)
    rows = tuple(row._replace(end=subject.rows[-1].end) for row in subject.rows)  # Their verb follows the last.
    if len(rows) == 1 and fact.party:
        people = (row.start for row in fact.party.rows if row.is_person or not fact.is_link)
        note_own_gender(scene, rows[0], next(people, fact.party.rows[-1].end))
    if subject.joint == "nor":
        require(not fact.is_denied)
        scene.last = Said(subject, denied(scene, fact))
        return all_of([*map(fact.fails, rows), *_apart(rows)])
    others = fact.party.rows if fact.party and fact.party.joint == "and" and fact.is_link and not fact.is_denied else ()
    if len(rows) == 1 < len(others) and all(meet(scene, rows[0], x, gap(scene, rows[0], others[0])) for x in others):
        return together(scene, Party(rows + others))
    if len(rows) == 1 < len(others) == len(rows[0].items) and not (rows[0].fits or rows[0].choice):
        return all_of([fact.holds(rows[0]), different(scene, Party(others))])  # The two ends are Ann's and Bob's.
    if subject.joint == "or" and fact.is_denied and fact.is_link and not has(scene.tokens, W.EITHER):
        is_one_list = len({item.category for row in rows for item in row.items}) == 1
        subject = subject._replace(joint="and" if is_one_list else "or")  # Of one or the other it would be true anyway.
    if len(rows) == 1 or subject.joint == "or":
        return spread(scene, subject._replace(rows=rows), fact.holds, is_link=fact.is_link)
    lead = scene.between(0, subject.rows[0].end)
    is_clause = has(lead, W.AUXILIARY) and len(items_in(lead)) < 2 and not has(lead, W.WHO, W.COMMA, W.AND, W.PERSON)
    require(not is_clause or len(rows) > 2)  # The flag was dropped by Ann and Bob came …
    if fact.is_link and fact.party and not fact.is_denied:
        if meet(scene, rows[-1], fact.party.rows[0], gap(scene, rows[-1], fact.party.rows[0])):
            return together(scene, Party(rows + fact.party.rows))
        if len(fact.party.rows) > 1 and fact.party.joint == "and":
            return _paired_off(scene, rows, fact.party.rows)
        is_one_row = len(fact.party.rows) == 1 and fact.party.rows[0].is_person
        require(not is_one_row or scene.setting.people.are_couples)  # Two people are not both the doctor.
        if len(fact.party.rows) == 1 and len(fact.party.rows[0].items) == len(rows):  # They have the two middle ones.
            return all_of([*map(fact.holds, rows), different(scene, Party(rows))])
    return all_of([*map(fact.holds, rows), *_apart(tuple(row for row in rows if row.is_person))])


def _apart(rows: tuple[Row, ...]) -> list[Expression]:
    """By the custom of puzzles, those that are named together are different rows."""
    items = [row.items[0] for row in rows if row.is_plain]
    pairs = [compare(Term(a), "!=", Term(b)) for a, b in combinations(items, 2) if a.category != b.category]
    return [fork(_NAMED_TOGETHER, "", [all_of(pairs), ALWAYS])] if pairs else []


def _paired_off(scene: Scene, subjects: tuple[Row, ...], others: tuple[Row, ...]) -> Expression:
    """A and B have the cat and the dog: respectively, or in some order."""
    in_order = has(scene.tokens, W.IN_ORDER, W.RESPECTIVELY)
    require(len(subjects) == len(others) and (in_order or len(others) <= _MOST_IN_ANY_ORDER))
    orders = [others] if in_order else permutations(others)
    return any_of(all_of(same_row(scene, a, b) for a, b in zip(subjects, order, strict=True)) for order in orders)


def different(scene: Scene, party: Party, count: Token | None = None) -> Expression:
    require(party.joint == "and" and (not count or count.value.number == len(party.rows)))
    if len(party.rows) > 2 and all(row.is_plain for row in party.rows) and not shared_list(scene):
        kinds = [scene.setting.topics[name].category for name in {row.items[0].category for row in party.rows}]
        is_one_category = len(kinds) == kinds[0].each.most == 1
        return ALWAYS if is_one_category else Operation("distinct", tuple(Term(row.items[0]) for row in party.rows))
    return all_of(negation(same_row(scene, a, b)) for a, b in combinations(party.rows, 2))


def together(scene: Scene, party: Party) -> Expression:
    """A list with nothing more to it: as many as there are rows, or people who did something together."""
    if len(party.rows) < max(scene.setting.size, 3):
        require(all(row.is_person for row in party.rows) and not scene.setting.people.are_couples)
        scene.doubt("two-people", [word for word in scene.after(party.rows[0].end) if word.is_a(W.AND)][:1])
    return different(scene, party)


def identical(scene: Scene, party: Party) -> Expression:
    return all_of(same_row(scene, party.rows[0], other) for other in party.rows[1:])


def coupled(scene: Scene, party: Party) -> Expression:
    """To be married is to share a row if the rows are couples, and else to be two people."""
    require(len(party.rows) == 2)
    return identical(scene, party) if scene.setting.people.are_couples else different(scene, party)


def uncoupled(scene: Scene, party: Party) -> Expression:
    require(scene.setting.people.are_couples)
    return different(scene, party)


def one_each(scene: Scene, party: Party, one: Fact, other: Fact) -> Expression:
    """Of A and B, one is X and the other Y."""
    require(len(party.rows) == 2)
    a, b = (row._replace(is_person=False, end=party.rows[1].end) for row in party.rows)
    ways = any_of(all_of([one.holds(x), other.holds(y)]) for x, y in ((a, b), (b, a)))
    return all_of([ways, negation(same_row(scene, a, b))])


def unlike(scene: Scene, other: Party, subject: Party, fact: Fact) -> Expression:
    """Unlike Bob, Ann …"""
    return all_of([said(scene, subject, fact), *map(fact.fails, other.rows)])


def echoed(scene: Scene, subject: Party, polarity: str) -> Expression:
    """A new subject for the clause before: "and neither does Bob", "but Bob did"."""
    ((first, *_), _), fact = require(scene.last)
    require(fact.is_denied == (polarity != "repeated"))
    if polarity != "upheld":
        require(all(row.is_plain for row in subject.rows) or polarity == "denied")
        return all_of(fact.holds(row._replace(start=first.start, end=first.end)) for row in subject.rows)
    rest = scene.after(subject.rows[-1].end)
    require(all(word.is_a(W.AUXILIARY, W.FILLER, W.PRONOUN, W.AMOUNT, W.POSSESSIVE, *NOUNS) for word in rest))
    require(not has(scene.tokens, W.AVERSION) and len(subject.rows) == 1 and fact.party)
    return fact.fails(subject.rows[0]._replace(start=first.start, end=first.end))


def those_named(scene: Scene) -> Party:
    """Those that the clause before has named."""
    subject, fact = require(scene.last, "too-few")
    rows = subject.rows + (fact.party.rows if fact.party else ())
    require(len(rows) > 1, "too-few")
    return Party(rows)


def one_of_the_two(scene: Scene, which: str) -> Row:
    return those_named(scene).rows[-(which == "last")]


def swapped(scene: Scene, a: Party, first: Party, b: Party, second: Party) -> Expression:
    """A has X and B has Y, or the other way round."""
    require(len(a.rows + b.rows + first.rows + second.rows) == 4)
    return _paired_off(scene, a.rows + b.rows, first.rows + second.rows)


def conjunction(_: Scene, *parts: Expression) -> Expression:
    return all_of(parts)


def disjunction(scene: Scene, *parts: Expression) -> Expression:
    return either(scene, parts)


def untrue(_: Scene, claim: Expression) -> Expression:
    return negation(claim)


def conditional(_: Scene, word: Token | str, condition: Expression, main: Expression) -> Expression:
    role = word if isinstance(word, str) else word.role
    if role == W.EXACTLY_IF:
        return compare(condition, "==", main)
    condition = negation(condition) if role == W.UNLESS else condition
    return if_then(main, condition) if role == W.ONLY_IF else if_then(condition, main)


def either_case(_: Scene, condition: Expression, then: Expression, otherwise: Expression) -> Expression:
    return all_of([if_then(condition, then), if_then(negation(condition), otherwise)])


def provided(scene: Scene, main: Expression, word: Token, condition: Expression) -> Expression:
    """The same with the main clause first, so that a pronoun in the condition finds it."""
    return conditional(scene, word, condition, main)


class Truths(NamedTuple):
    """How many statements are true, or untrue: of them all, or of the `out_of` that each clue has."""

    sign: str
    number: int
    are_true: bool
    out_of: int = 0


def so_many_true(_: Scene, bound: Token | None, count: Token | str, word: Token, rest: Token | None = None) -> Truths:
    number = int(count if isinstance(count, str) else count.value.number)
    sign = "==" if not bound else "<=" if bound.role == W.AT_MOST else ">="
    return Truths(sign, number, word.is_a(W.TRUTH), number + int(rest.value.number) if rest else 0)
