"""Which item each name, number and place in a sentence stands for."""

import re
from dataclasses import replace

from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.model import Kind
from zebra_reason.reading.amounts import is_only_a_word
from zebra_reason.reading.doubts import Choice, NotUnderstood
from zebra_reason.reading.roles import Role, Token, symbols
from zebra_reason.reading.setting import Setting
from zebra_reason.reading.spots import Mention, spot


def with_mentions(tokens: list[Token], setting: Setting) -> list[Token]:
    """The tokens, with a `Mention` as the value of each that stands for an item."""
    tokens = list(tokens)
    for at, token in enumerate(tokens):  # A spot of several tokens shortens the list ahead of the loop.
        if token.role is Role.MENTION and not isinstance(token.value, Mention):
            tokens[at] = _named(tokens, at, setting)
        elif token.role in "#xRmzoy":
            _mark_spot(tokens, at, setting)
    return _without_own_words(tokens, setting)


def _mark_spot(tokens: list[Token], at: int, setting: Setting) -> None:
    try:
        found = spot(tokens, at, setting)
    except NotUnderstood:
        tokens[at] = replace(tokens[at], role=Role.DOUBT)
        return
    if found:
        words = tokens[at : at + found[0]]
        text = " ".join(word.text for word in words)
        tokens[at : at + found[0]] = [Token(Role.MENTION, text, "", words[0].start, words[-1].end, found[1])]
    elif tokens[at].role is Role.AMOUNT and is_only_a_word(tokens, at, setting):
        tokens[at] = replace(tokens[at], role=Role.NOUN)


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
        return 2 * themed + 3 * headed + (is_bare and topic is setting.people)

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


def _without_own_words(tokens: list[Token], setting: Setting) -> list[Token]:
    """The "votes" of "25 votes" and the "house" of "the red house" say nothing about what a clue compares."""
    for at, token in enumerate(tokens):
        if token.role is Role.MENTION:
            topic = setting.topics[token.value.readings[0][0].category]
            for step in (at + 1, at + 2):
                if not re.match("[nu]|vv", symbols(tokens[step : step + 2])):
                    break
                if setting.points_to(tokens[step], topic) or setting.tags(tokens[step], "place"):
                    tokens[step] = replace(tokens[step], role=Role.NOUN, key="")
    return tokens
