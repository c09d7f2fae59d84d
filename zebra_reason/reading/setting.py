"""What is known before any clue is read: the categories, the arrangement, and the words of the story."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from zebra_reason.puzzle.forms import compare
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.logic import Expression, Term
from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.model import Kind
from zebra_reason.reading.arrangement import arrangement
from zebra_reason.reading.layout import Passage
from zebra_reason.reading.lexicon import Lexicon
from zebra_reason.reading.names import Names
from zebra_reason.reading.quantities import Quantity
from zebra_reason.reading.roles import Role, Token, symbols
from zebra_reason.reading.scales import Scale
from zebra_reason.reading.scanning import scan
from zebra_reason.reading.topics import CONTENT, Topic, numbered_places, stems_of


class Setting:
    """Where no list gives the places, `places` is a category that joins the puzzle if a clue speaks of it."""

    def __init__(self, topics: Sequence[Topic], prose: Sequence[Passage], lexicon: Lexicon, deadline: Deadline) -> None:
        self.lexicon, self.size = lexicon, topics[0].size
        self.heading_stems = frozenset(stem for topic in topics for stem in topic.stems)
        items = (item for topic in topics for item in topic.category.members if _goes_by_name(item, topic))
        self.names = Names(items, lexicon, self.heading_stems)
        self.scanned: dict[str, list[Token]] = {}
        for sentence in prose:
            deadline.check()
            self.scanned[sentence.text] = scan(sentence.text, lexicon, self.names)
        sentences = list(self.scanned.values())
        story = [self.scanned[sentence.text] for sentence in prose if self._is_story(sentence)]
        self.story_stems = self.heading_stems.union(*map(self._story_words, story))
        self.uses = Counter(key for tokens in sentences for key in {token.key for token in tokens})
        clues = (tokens for tokens in sentences if symbols(tokens).count("M") > 1)
        self.senses = {t.value: t.text for tokens in clues for t in tokens if t.role is Role.COMPARISON}
        self.worded_two_ways = _worded_two_ways(sentences)
        listed = next((topic for topic in topics if topic.scale and topic.scale.is_places), None)
        dimension, name, self.is_arranged = arrangement(sentences, story, lexicon)
        self.places_are_listed = listed is not None
        if listed:
            self.is_arranged = True
            is_round = dimension == "seat" and listed.category.kind is Kind.POSITION
            self.places = numbered_places(listed.category.name, dimension, self.size) if is_round else listed
        else:
            taken = {topic.category.name for topic in topics}
            self.places = numbered_places(name if name not in taken else f"{name} #", dimension, self.size)
        others = [self._with_house_color(_unplaced(topic), sentences) for topic in topics if topic is not listed]
        others = [self._with_lengths(topic, sentences) for topic in others]
        self.topics = {topic.category.name: topic for topic in (self.places, *others)}
        self._theme_words = _theme_words(sentences, {t.category.name for t in others if not t.theme})
        self.people = next((topic for topic in others if topic.category.kind is Kind.NAME), None)
        self.scales = [topic.scale for topic in self.topics.values() if topic.scale]

    def together(self, a: Item, b: Item) -> Expression:
        """The tick between two items. A place is written as its number."""
        scale = self.places.scale
        if scale and scale.is_places and scale.category.name in (a.category, b.category):
            a, b = (b, a) if a.category == scale.category.name else (a, b)
            return compare(Term(a), "==", scale.term(b))
        return compare(Term(a), "==", Term(b))

    def is_virtual(self, scale: Scale) -> bool:
        return scale is self.places.scale and not self.places_are_listed

    def tags(self, token: Token, tag: str) -> list[str]:
        return [] if token.role is Role.MENTION else self.lexicon.tagged(token.key, tag)

    def points_to(self, token: Token, topic: Topic) -> bool:
        """Whether the word is one of the category's heading."""
        return token.role in CONTENT and not topic.stems.isdisjoint(stems_of(token, self.lexicon))

    def is_theme(self, token: Token) -> bool:
        """Whether a word such as "allergic" is simply how this puzzle speaks of a category."""
        return token.key in self._theme_words or not self.story_stems.isdisjoint(stems_of(token, self.lexicon))

    def does(self, token: Token, topic: Topic) -> bool:
        """Whether the word is one who does what the heading says: a keeper, where people keep animals."""
        return token.role is Role.NOUN and not topic.stems.isdisjoint(self.lexicon.bases(token.key, "agent"))

    def _is_story(self, sentence: Passage) -> bool:
        """It names no item, or lists a whole category."""
        tokens = self.scanned[sentence.text]
        counts = Counter(item.category for item in {t.value[0] for t in tokens if t.role is Role.MENTION})
        if Role.SCENE in symbols(tokens) and counts.total() < (1 if sentence.label else 2):
            return True
        return not sentence.label and (not counts or max(counts.values()) == self.size > 2)

    def _story_words(self, tokens: list[Token]) -> set[str]:
        """An aversion is the theme only if each has a different one."""
        words = (token for token in tokens if token.role in CONTENT)
        is_shared_out = Role.DIFFERENT in symbols(tokens)
        themes = (word for word in words if is_shared_out or not self.tags(word, "aversion"))
        return {stem for word in themes for stem in stems_of(word, self.lexicon)}

    def _with_lengths(self, topic: Topic, sentences: list[list[Token]]) -> Topic:
        """Where a word is "two letters longer" than another, the words are their own scale."""
        lengths = tuple(sum(map(str.isalpha, item)) for item in topic.category.items)
        spelled = (tokens for tokens in sentences if any(self.tags(token, "letters") for token in tokens))
        is_compared = any(self.points_to(token, topic) for tokens in spelled for token in tokens)
        if topic.scale or not is_compared or len(set(lengths)) < len(lengths):
            return topic
        category = replace(topic.category, values=lengths)
        return replace(topic, category=category, scale=Scale(category, "length", Quantity(Fraction(1))))

    def _with_house_color(self, topic: Topic, sentences: list[list[Token]]) -> Topic:
        """Colours are those of the houses if the clues say "the red house"."""
        if (
            topic.theme != "color"
            or topic.category.kind is not Kind.OTHER
            or self.places.category.kind is not Kind.HOUSE
        ):
            return topic
        for tokens in sentences:
            for index, token in enumerate(tokens):
                is_color = token.role is Role.MENTION and [item.category for item in token.value] == [
                    topic.category.name
                ]
                words = [word for word in tokens[index + 1 : index + 4] if word.role not in "fs"][:1]
                if is_color and any("house" in self.tags(word, "place") for word in words):
                    return replace(topic, category=replace(topic.category, kind=Kind.HOUSE_COLOR))
        return topic


def _goes_by_name(item: Item, topic: Topic) -> bool:
    """Numbers are recognised by their value, since they may also be amounts."""
    return (
        not topic.scale
        or (topic.scale.one.measure in ("month", "weekday") and item.name.isalpha())
        or (not topic.scale.one.is_spelled and item.name.replace(" ", "").isalpha() and not topic.scale.one.measure)
    )


def _worded_two_ways(sentences: list[list[Token]]) -> set[tuple[Item, ...]]:
    """Pairs of items with one name that the clues may be telling apart: "the cat lover" and "has a cat"."""
    forms = {
        (token.value, symbols(tokens[at + 1 : at + 2]) in ("n", "u"))
        for tokens in sentences
        for at, token in enumerate(tokens)
        if token.role is Role.MENTION and len(token.value) == 2
    }
    return {items for items, has_noun in forms if (items, not has_noun) in forms}


def _theme_words(sentences: list[list[Token]], categories: set[str]) -> set[str]:
    """Words such as "lost" that stand beside most mentions of a category, and so are how the puzzle speaks of it."""
    mentions: Counter[str] = Counter()
    beside: Counter[tuple[str, str]] = Counter()
    for tokens in sentences:
        for at, token in enumerate(tokens):
            if token.role is Role.MENTION and (category := token.value[0].category) in categories:
                mentions[category] += 1
                beside.update({(category, w.key) for w in tokens[max(at - 3, 0) : at + 3] if w.role is Role.ATTITUDE})
    return {word for (category, word), count in beside.items() if count > max(1, mentions[category] / 2)}


def _unplaced(topic: Topic) -> Topic:
    """Only one category gives the places; a second such list is an ordinary scale."""
    if not topic.scale or not topic.scale.is_places:
        return topic
    category = replace(topic.category, kind=Kind.OTHER)
    return replace(topic, category=category, scale=replace(topic.scale, category=category))
