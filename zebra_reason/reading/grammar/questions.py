"""What a question asks: for one item, the item of another category that goes with it."""

import re
from collections.abc import Iterator, Sequence

from zebra_reason.puzzle.categories import Kind
from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.model import Question
from zebra_reason.reading.categories.topics import Topic
from zebra_reason.reading.grammar.senses import ways_to_take
from zebra_reason.reading.grammar.statements import phrase
from zebra_reason.reading.meanings.scene import Row, require
from zebra_reason.reading.obstacles import NotUnderstood
from zebra_reason.reading.setting import Setting
from zebra_reason.reading.tokens import ASKING, Token, W, has, is_syllabic, items_in

_PEOPLE = (Kind.NAME, Kind.NATIONALITY, Kind.COUNTRY, Kind.JOB)
_ASKED_KINDS = {"time": Kind.TIME, "age": Kind.AGE, "amount": Kind.AMOUNT}


def is_question(text: str, setting: Setting) -> bool:
    """It has a question mark, or it sets a task: "Find out who has the fish"."""
    tokens = setting.scanned.get(text, [])
    at = next((at for at, token in enumerate(tokens) if token.is_a(*ASKING)), None)
    if re.search(r"[?？]\W*$", text[-9:]) or at is None:
        return bool(re.search(r"[?？]\W*$", text[-9:]))
    lead = [token for token in tokens[:at] if token.role != W.COMMA]
    is_task = at < 8 and has(lead, W.SCENE) and has(lead[-1:], W.SCENE, W.VERB) and not has(lead, W.ITEM)
    # A word that is also a relative pronoun asks only at the start: Wer vorn steht, kauft Brezeln.
    asks = tokens[at].is_a(W.ASKS, W.ASKS_PERSON) and (tokens[at].role != W.WHO or not (at or has(tokens, W.COMMA)))
    if not at and tokens[0].is_a(W.ASKS_PERSON) and has(tokens[1:2], W.AUXILIARY) and not has(tokens, W.ITEM):
        return True
    asks = asks and not (has(lead, W.ITEM) and not is_syllabic(tokens[at].text))  # Tea is what she likes.
    return is_task or (asks and sum(token.role == W.ITEM for token in tokens) == 1 and not has(tokens, W.AMOUNT))


def questions(text: str, setting: Setting) -> list[Question]:
    """None for a question about the whole grid. Raises `NotUnderstood` for one that no single cell answers."""
    named = items_in(setting.scanned[text])
    if any(x.category.kind is Kind.ROLE and x.category.used for x in setting.topics.values()) and len(named) > 1:
        return []  # Who is a knight, and who a knave? What are Ida and Kim?
    parts = _parts(ways_to_take(setting.scanned[text], setting)[0][1])
    return [question for part in parts if (question := _question(text, part, setting))]


def _parts(tokens: list[Token]) -> Iterator[list[Token]]:
    """There are two questions in "Who drinks water, and who owns the zebra?"."""
    start = 0
    for at, token in enumerate(tokens):
        if token.is_a(W.COMMA, W.AND, W.BREAK) and has(tokens[start:at], *ASKING) and has(tokens[at + 1 :], *ASKING):
            yield tokens[start:at]
            start = at + 1
    yield tokens[start:]


def _question(text: str, tokens: list[Token], setting: Setting) -> Question | None:
    if (at := next((at for at, token in enumerate(tokens) if token.is_a(*ASKING)), None)) is None:
        return None
    sizes = [x for x in tokens if x.number == setting.size and x.is_a(W.PERSON)]  # Which of the 5 people?
    try:
        words = [x for x in tokens if not x.is_a(*ASKING, W.DOUBT, W.SCENE) and x not in sizes]
        row: Row = phrase(words, setting, "Row")
    except NotUnderstood:
        require(not has(tokens, W.ITEM, W.EXTREME, W.MIDDLE))
        return None
    others = [token for token in tokens if not row.start <= token.start < row.end or token.role != W.AMOUNT]
    require(row.is_plain and len({token.items for token in tokens if token.role == W.ITEM}) < 2)
    asked = require(_asked(others, tokens[at], row.items[0], setting))
    return Question(text, row.items[0], asked.category.name)


def _asked(tokens: Sequence[Token], asking: Token, item: Item, setting: Setting) -> Topic | None:
    topics = [topic for name, topic in setting.topics.items() if name != item.category]
    things = [topic for topic in topics if topic is not setting.places]
    people = sorted((t for t in things if t.category.kind in _PEOPLE), key=lambda t: _PEOPLE.index(t.category.kind))
    places = [setting.places] if setting.places in topics else []
    if asking.is_a(W.ASKS_PERSON):
        return next(iter(people or sorted(things, key=lambda x: (x.theme != "name", bool(x.theme or x.scale)))), None)
    if kind := _ASKED_KINDS.get(asking.value):
        return _only([topic for topic in topics if topic.category.kind is kind])
    at = tokens.index(asking)
    for word in (*tokens[at + 1 :], *tokens[at::-1]):
        if word.tagged(W.HEADING) == ["name"] and word.start < asking.start:
            continue  # "The child who …" is the one asked about.
        found = [topic for topic in topics if setting.points_to(word, topic)]
        found = found or [topic for topic in things if topic.theme in word.tagged(W.HEADING, W.VERB)]
        found = found or [topic for topic in topics if topic.scale and topic.scale.dimension in word.tagged(W.MEASURE)]
        if found or (places and word.is_a(W.PLACE)):
            return next(iter(found or places), None)
    if asking.is_a(W.ASKS_PLACE) and setting.is_arranged:
        return _only(places)
    return _only(things) or _only(people[:1] * any("name" in word.tagged(W.HEADING) for word in tokens))


def _only(topics: list[Topic]) -> Topic | None:
    return topics[0] if len(topics) == 1 else None
