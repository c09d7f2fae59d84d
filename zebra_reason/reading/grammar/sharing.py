"""Whole sentences about teams and sorts: how many there are, and who is lying.

They have few forms, so they are known by the classes of their words, and a sentence with any other word is not one.
"""

from collections.abc import Sequence

from zebra_reason.puzzle.categories import Kind
from zebra_reason.puzzle.forms import all_of, compare, negation, paired
from zebra_reason.puzzle.logic import Operation, holds
from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.speakers import statement_id
from zebra_reason.reading.categories.speakers import speech
from zebra_reason.reading.grammar.statements import Meaning
from zebra_reason.reading.meanings.links import points_to
from zebra_reason.reading.meanings.scene import Misgiving, Row, require
from zebra_reason.reading.setting import Setting
from zebra_reason.reading.tokens import DENIALS, RELATIONS, Token, W, has, items_in, judges

_PLAIN = (
    W.ITEM,
    W.AND,
    W.COMMA,
    W.ARTICLE,
    W.AUXILIARY,
    W.BEING,
    W.PREPOSITION,
    W.FILLER,
    W.PARTICLE,
    W.WE,
    W.BOTH,
    W.BREAK,
)
_COUNTING = (
    W.AMOUNT,
    W.AT_LEAST,
    W.AT_MOST,
    W.DIRECTLY,
    W.ONLY,
    W.NOBODY,
    W.NEITHER,
    W.EVERY,
    W.EXACTLY_ONE,
    W.LONE_ONE,
    W.EITHER,
    W.OR_BOTH,
)


def about_sorts(tokens: Sequence[Token], setting: Setting) -> Meaning | None:
    """`None` for any other sentence."""
    who, words = speech(tokens) or ((), tokens)
    speaker = who[0].items[0] if len(who) == 1 and who[0].role == W.ITEM else None
    words = [
        x._replace(role=W.ITEM, items=(speaker,)) if speaker and x.is_a(W.SPEAKER) else x
        for x in (words if speaker else tokens)
    ]
    named = items_in(words)
    people, sorts = [x for x in named if x not in setting.shared], [x for x in named if x in setting.shared]
    topics = [topic for topic in setting.topics.values() if topic.category.used]
    pointed = {x.start for x in words for topic in topics if points_to(x, topic, setting)}
    rest = [x for x in words if not x.is_a(*_PLAIN) and x.start not in pointed and not _is_plain_verb(x)]
    meaning = None
    if (
        speaker
        and len(people) == 1 == len(named)
        and has(rest, W.TRUTH, W.LIE)
        and _are_only(rest, W.TRUTH, W.LIE, W.NOT)
    ):
        truth = holds(statement_id(people[0]))
        meaning = Meaning(truth if has(rest, W.TRUTH) != has(rest, W.NOT) else negation(truth))
    elif len(sorts) == 1 and has(words, *_COUNTING, W.WE, W.BOTH) and _are_only(rest, *_COUNTING, W.PERSON):
        meaning = _counted(words, people, sorts[0], setting)
    row = Row((speaker,), who[0].start, who[0].end, True) if speaker else None
    return meaning and Meaning(meaning.logic, None, meaning.misgivings, meaning.rivals, None, row)


def sets_the_scene(tokens: Sequence[Token], setting: Setting) -> bool:
    """It only names the sorts, or says which of them lie, or that somebody says nothing."""
    named = {*items_in(tokens)}
    if spoken := speech(tokens):
        return len(spoken[1]) == 1 and has(spoken[1], W.NOBODY)
    sorts = (x.category for x in setting.topics.values() if x.category.kind is Kind.ROLE and x.category.used)
    is_about_them = any(named and named <= {*category.members} for category in sorts)
    return (
        is_about_them
        and not has(tokens, W.AMOUNT, *RELATIONS, W.NOBODY)
        and (judges(tokens) or (len(named) > 1 and not has(tokens, *DENIALS, W.SAME)))
    )


def _is_plain_verb(word: Token) -> bool:
    return word.role == W.VERB and not word.is_a(W.AVERSION, W.ATTITUDE, W.LIAR, W.CONTEST, W.WINS, W.DOUBT)


def _are_only(words: Sequence[Token], *classes: W) -> bool:
    return all(word.is_a(*classes) for word in words)


def _we(words: Sequence[Token], setting: Setting) -> list[Item]:
    """Everyone. If there are more than two, "both of us" names nobody."""
    lists = [topic.category for topic in setting.topics.values() if topic.category.is_one_to_one]
    everyone = next((category.members for category in lists if category.kind is Kind.NAME), setting.everyone)
    require(setting.size == 2 or not any(word.is_a(W.BOTH) and not word.is_a(W.EVERY) for word in words))
    return [*everyone]


def _counted(words: Sequence[Token], people: Sequence[Item], sort: Item, setting: Setting) -> Meaning | None:
    amounts = [word for word in words if word.role in (W.AMOUNT, W.EITHER) or word.is_a(W.LONE_ONE)]
    if len(people) == 1 or len(amounts) > 1 or (people and has(words, W.WE)):
        return None
    ticks = [paired(person, sort) for person in people or _we(words, setting)]
    if not amounts:
        is_none = has(words, W.NOBODY, W.NEITHER)
        return Meaning(all_of(map(negation, ticks)) if is_none else all_of(ticks))
    if amounts[0].role == W.AMOUNT and (amounts[0].is_ordinal or amounts[0].value.number > len(ticks)):
        return None
    number, count = amounts[0].number if amounts[0].role == W.AMOUNT else 1, Operation("count", tuple(ticks))
    sign = ">=" if has(words, W.AT_LEAST, W.OR_BOTH) else "<=" if has(words, W.AT_MOST) else "=="
    logic = compare(count, sign, int(number or 0))
    if number == 1 and sign == "==" and not has(words, W.DIRECTLY, W.ONLY, W.EXACTLY_ONE):  # "One of us"
        return Meaning(logic, None, (Misgiving("two-ways", ""),), (compare(count, ">=", 1),))
    return Meaning(logic)
