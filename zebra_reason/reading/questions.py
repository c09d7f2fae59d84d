"""What a question asks: for one item, the item of another category that goes with it."""

import re
from collections.abc import Iterator

from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.model import Kind, Question
from zebra_reason.reading.doubts import NotUnderstood
from zebra_reason.reading.mentions import with_mentions
from zebra_reason.reading.roles import Role, Token, symbols
from zebra_reason.reading.setting import Setting
from zebra_reason.reading.topics import Topic

_PEOPLE = (Kind.NAME, Kind.NATIONALITY, Kind.COUNTRY, Kind.JOB)
_ASKED_KINDS = {"time": Kind.TIME, "age": Kind.AGE, "amount": Kind.AMOUNT}


def is_question(text: str, setting: Setting) -> bool:
    """It has a question mark, or it sets a task: "Find out who has the fish"."""
    tokens = setting.scanned[text]
    task = re.match(r"[^M]*?[cv],?[wq]", symbols(tokens[:8]))
    is_task = task and Role.SCENE in task[0] and _asks(tokens[task.end() - 1], setting)
    # Where the asking word need not come first, it is never a relative pronoun either.
    words = tokens if setting.lexicon.anchor_first else tokens[:1]
    asks = any(word.role is Role.ASKS or setting.tags(word, "asks_person") for word in words)
    shape = symbols(tokens)
    is_description = not setting.lexicon.anchor_first and re.match(
        "[^,]*[vuM],[vuM]", shape
    )  # Wer vorn steht, kauft Brezeln.
    return bool(
        re.search(r"[?？]\W*$", text[-9:])
        or is_task
        or (asks and shape.count("M") == 1 and "#" not in shape and not is_description)
    )


def questions(text: str, setting: Setting) -> list[Question]:
    """None for a question about the whole grid. Raises `NotUnderstood` for one that no single cell answers."""
    tokens = with_mentions(setting.scanned[text], setting)
    return [question for part in _parts(tokens, setting) if (question := _question(text, part, setting))]


def _parts(tokens: list[Token], setting: Setting) -> Iterator[list[Token]]:
    """There are two questions in "Who drinks water, and who owns the zebra?"."""
    start = 0
    for at, token in enumerate(tokens):
        halves = tokens[start:at], tokens[at + 1 :]
        if token.role in ",&;" and all(any(_asks(word, setting) for word in half) for half in halves):
            yield halves[0]
            start = at + 1
    yield tokens[start:]


def _question(text: str, tokens: list[Token], setting: Setting) -> Question | None:
    named = list(dict.fromkeys(token.value.readings for token in tokens if token.role is Role.MENTION))
    asking = [at for at, token in enumerate(tokens) if _asks(token, setting)]
    if not named or not asking:
        return None
    if len(named) > 1 or len(named[0]) > 1 or len(named[0][0]) > 1 or re.search("[~RXOABN*!?]", symbols(tokens)):
        raise NotUnderstood("shape")
    item = named[0][0][0]
    asked = _asked(tokens, asking[0], item, setting)
    if asked is None:
        raise NotUnderstood("shape")
    return Question(text, item, asked.category.name)


def _asks(token: Token, setting: Setting) -> bool:
    return token.role is Role.ASKS or any(setting.tags(token, f"asks_{what}") for what in ("person", "place", "thing"))


def _asked(tokens: list[Token], at: int, item: Item, setting: Setting) -> Topic | None:
    topics = [topic for name, topic in setting.topics.items() if name != item.category]
    things = [topic for topic in topics if topic is not setting.places]
    people = sorted((t for t in things if t.category.kind in _PEOPLE), key=lambda t: _PEOPLE.index(t.category.kind))
    places = [setting.places] if setting.places in topics else []
    if setting.tags(tokens[at], "asks_person"):
        return next(iter(people or sorted(things, key=lambda topic: bool(topic.theme or topic.scale))), None)
    if kind := _ASKED_KINDS.get(tokens[at].value):
        return _only([topic for topic in topics if topic.category.kind is kind])
    for word in (*tokens[at + 1 :], *tokens[at::-1]):
        themes = {theme for tag in ("heading", "verb") for theme in setting.tags(word, tag)}
        if setting.tags(word, "heading") == ["name"] and word.start < tokens[at].start:
            continue  # "The child who …" is the one asked about.
        found = [topic for topic in topics if setting.points_to(word, topic)]
        found = found or [topic for topic in things if topic.theme in themes]
        found = found or [
            topic for topic in topics if topic.scale and topic.scale.dimension in setting.tags(word, "measure")
        ]
        if found or setting.tags(word, "place"):
            return next(iter(found or places), None)
    if setting.tags(tokens[at], "asks_place") and setting.is_arranged:
        return _only(places)
    return _only(things) or (
        _only(people[:1]) if any("name" in setting.tags(word, "heading") for word in tokens) else None
    )


def _only(topics: list[Topic]) -> Topic | None:
    return topics[0] if len(topics) == 1 else None
