"""How the rows are laid out: which category gives the places, of what kind they are, and which way they run."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from zebra_reason.languages.word_classes import NOUNS
from zebra_reason.puzzle.categories import Kind
from zebra_reason.reading.categories.scales import Scale
from zebra_reason.reading.categories.topics import Topic, numbered_places, stems_of
from zebra_reason.reading.frame.arrangement import arrangement
from zebra_reason.reading.frame.frame import Frame
from zebra_reason.reading.frame.story import told_by
from zebra_reason.reading.layout.lines import Passage
from zebra_reason.reading.prose import Prose
from zebra_reason.reading.tokens import W
from zebra_reason.reading.tokens.quantities import Quantity
from zebra_reason.reading.tokens.scanning import scan
from zebra_reason.reading.tokens.token import Token, has, without

_MAY_BE_LISTED_AS = {"seat": ("position", "house"), "queue": ("position",)}


class Placing:
    """Where no list gives the `places`, they join the puzzle if a clue speaks of them. `others` are the other topics.

    `is_stated` tells whether the story puts the rows in an order, and `firsts` is what the file's `[frame]` lines say.
    """

    def __init__(self, prose: Prose, topics: list[Topic], firsts: Mapping[str, str]) -> None:
        self._prose, sentences, lexicon = prose, list(prose.scanned.values()), prose.lexicon
        framing = {x.text: prose.scanned[x.text] for x in prose.passages if self._may_frame(x, topics)}
        framing |= {x.source: scan(x.source, lexicon, prose.names) for x in topics if x.scale and x.source}
        self.frame = Frame({text: told_by(tokens, prose.size) for text, tokens in framing.items()}, firsts, self._names)
        topics = [self._as_places(topic, prose.story) for topic in topics]
        listed = next((x for x in topics if x.scale and x.scale.is_places and x.category.is_one_to_one), None)
        has_scales = any(topic.scale for topic in topics)
        dimension, name, is_stated = arrangement(sentences, prose.story, self.frame, lexicon, has_scales=has_scales)
        alike = (dimension, *{"queue": ["position"], "position": ["house"]}.get(dimension, []))
        is_given = not listed and any(topic.scale and topic.scale.dimension in alike for topic in topics)
        self.is_stated, self.is_listed = is_stated and not is_given, bool(listed)
        is_contest = not is_given and prose.speaks_of(W.CONTEST)
        self.has_places = self.is_stated or self.is_listed or not has_scales or len(topics) == 1 or is_contest
        if listed:
            is_told = listed.category.kind in _MAY_BE_LISTED_AS.get(dimension, ())
            name, dimension = listed.category.name, dimension if is_told else listed.category.kind.value
        elif any(topic.category.name == name for topic in topics):
            name = f"{name} #"
        self.places = self._as_framed(listed, name, dimension, [x.scale for x in topics if x.scale and x is not listed])
        others = [self._with_house_color(_unplaced(topic), sentences) for topic in topics if topic is not listed]
        self.others = [self._with_lengths(topic, sentences) for topic in others]

    def _may_frame(self, sentence: Passage, topics: Sequence[Topic]) -> bool:
        """It is story, or names nothing but places."""
        tokens, scales = (
            self._prose.scanned[sentence.text],
            [x.scale for x in topics if x.scale and not x.scale.is_numbering],
        )
        has_values = any(scale.item(token.value) for token in tokens if token.role == W.AMOUNT for scale in scales)
        is_plain = self._prose.is_story(sentence) or not has(tokens, W.ITEM)
        return is_plain and not has_values and not sentence.text.endswith(("?", "？"))

    def _names(self, word: Token, scale: Scale) -> bool:
        stems = {
            x
            for key in self._prose.lexicon.key(scale.category.name).split()
            for x in self._prose.lexicon.stems(key, "noun")
        }
        is_measure = not {scale.dimension, *scale.measures}.isdisjoint(word.tagged(W.MEASURE))
        return word.role in (*NOUNS, W.VERB) and (
            is_measure or not stems.isdisjoint(stems_of(word, self._prose.lexicon))
        )

    def _as_places(self, topic: Topic, story: list[list[Token]]) -> Topic:
        """The list "jar: 1, 2, 3" gives the places if three jars stand in a row."""
        scale, pairs = topic.scale, (pair for tokens in story for pair in pairwise(tokens))
        if not scale or scale.dimension or topic.category.items != tuple(str(n + 1) for n in range(self._prose.size)):
            return topic
        is_counted = any(a.number == self._prose.size and self._prose.points_to(b, topic) for a, b in pairs)
        is_sideways = not {"left", "right"}.isdisjoint(self._prose.senses)
        are_places = (is_counted and is_sideways) or self.frame.has_two_sides
        return numbered_places(topic.category.name, "position", self._prose.size) if are_places else topic

    def _as_framed(self, listed: Topic | None, name: str, dimension: str, others: Sequence[Scale]) -> Topic:
        usual = numbered_places(name, dimension, self._prose.size)
        assert usual.scale
        is_turned = self.frame.is_turned(usual.scale, others)
        if listed and listed.scale and dimension == listed.category.kind:
            is_numbered = set(listed.category.items) == set(usual.category.items)
            if not is_numbered or not (is_turned or (listed.scale.is_turned and name in self.frame.declared)):
                return listed
        return numbered_places(name, dimension, self._prose.size, backwards=is_turned)

    def _with_lengths(self, topic: Topic, sentences: list[list[Token]]) -> Topic:
        """Where a word is "two letters longer" than another, the words are their own scale."""
        lengths = tuple(sum(map(str.isalpha, item)) for item in topic.category.items)
        is_compared = any(
            self._prose.points_to(x, topic) for tokens in sentences if has(tokens, W.LETTERS) for x in tokens
        )
        if topic.scale or not is_compared or len(set(lengths)) < len(lengths):
            return topic
        category = replace(topic.category, values=lengths)
        return replace(topic, category=category, scale=Scale(category, "length", Quantity(Fraction(1))))

    def _with_house_color(self, topic: Topic, sentences: list[list[Token]]) -> Topic:
        """Colours are those of the houses if the clues say "the red house"."""
        if (topic.theme, topic.category.kind, self.places.category.kind) != ("color", Kind.OTHER, Kind.HOUSE):
            return topic
        for tokens in sentences:
            for at, token in enumerate(tokens):
                words = without(tokens[at + 1 : at + 4], W.FILLER, W.POSSESSIVE)[:1]
                is_color = [item.category for item in token.items] == [topic.category.name]
                if is_color and any("house" in word.tagged(W.PLACE) for word in words):
                    return replace(topic, category=replace(topic.category, kind=Kind.HOUSE_COLOR))
        return topic


def _unplaced(topic: Topic) -> Topic:
    """Only one category gives the places; a second such list is an ordinary scale."""
    if not topic.scale or not topic.scale.is_places:
        return topic
    category = replace(topic.category, kind=Kind.OTHER)
    return replace(topic, category=category, scale=replace(topic.scale, category=category))
