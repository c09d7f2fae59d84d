"""A puzzle's sentences as tokens, and what their words show before any of them is parsed."""

from collections import Counter

from zebra_reason.languages.word_classes import CONTENT
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.marks import Item
from zebra_reason.reading.categories.topics import Topic, stems_of
from zebra_reason.reading.layout.lines import Passage
from zebra_reason.reading.tokens import W
from zebra_reason.reading.tokens.lexicon import Lexicon
from zebra_reason.reading.tokens.names import Names
from zebra_reason.reading.tokens.scanning import scan
from zebra_reason.reading.tokens.token import Token, has, items_in


class Prose:
    """`story` has the sentences that set the scene, and `senses` a word for each comparison that the clues make."""

    def __init__(
        self, topics: list[Topic], size: int, passages: list[Passage], lexicon: Lexicon, deadline: Deadline
    ) -> None:
        self.lexicon, self.size, self.passages = lexicon, size, passages
        self.heading_stems = frozenset(stem for topic in topics for stem in topic.stems)
        items = (item for topic in topics for item in topic.category.members if _goes_by_name(item, topic))
        self.names = Names(items, lexicon, self.heading_stems)
        self.scanned: dict[str, list[Token]] = {}
        for sentence in passages:
            deadline.check()
            self.scanned[sentence.text] = scan(sentence.text, lexicon, self.names)
        sentences = self.scanned.values()
        self.story = [self.scanned[sentence.text] for sentence in passages if self.is_story(sentence)]
        self.story_stems = self.heading_stems.union(*map(self._story_words, self.story))
        self.uses = Counter(key for tokens in sentences for key in {token.key for token in tokens})
        clues = (tokens for tokens in sentences if sum(token.role == W.ITEM for token in tokens) > 1)
        self.senses = {t.value: t.text for tokens in clues for t in tokens if t.role == W.COMPARISON}

    def speaks_of(self, tag: W) -> bool:
        return any(key in self.uses for key in self.lexicon.tagged_with(tag))

    def points_to(self, token: Token, topic: Topic) -> bool:
        """Whether the word is one of the category's heading."""
        is_telling = token.role in CONTENT or token.is_a(W.NUMBERING)
        return is_telling and not topic.stems.isdisjoint(stems_of(token, self.lexicon))

    def is_heading(self, token: Token) -> bool:
        return not self.heading_stems.isdisjoint(stems_of(token, self.lexicon))

    def is_story(self, sentence: Passage) -> bool:
        """It names no item, or lists a whole category."""
        tokens = self.scanned[sentence.text]
        counts = Counter(item.category for item in items_in(tokens))
        if has(tokens, W.SCENE) and counts.total() < (1 if sentence.label else 2):
            return True
        return not sentence.label and (not counts or max(counts.values()) == self.size > 2)

    def _story_words(self, tokens: list[Token]) -> set[str]:
        """An aversion is the theme only if each has a different one."""
        words = (t for t in tokens if t.role in CONTENT and (not t.is_a(W.AVERSION) or has(tokens, W.DIFFERENT)))
        return {stem for word in words for stem in stems_of(word, self.lexicon)}


def _goes_by_name(item: Item, topic: Topic) -> bool:
    """Numbers are recognised by their value, since they may also be amounts."""
    one, is_word = topic.scale and topic.scale.one, item.name.replace(" ", "").isalpha()
    return not one or (is_word and (one.measure in ("month", "weekday") or not (one.is_spelled or one.measure)))
