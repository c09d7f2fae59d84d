"""Finding the sentences that a model quotes in the text, and the labels that they stand under."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from difflib import get_close_matches

from zebra_reason.puzzle.limits import Deadline
from zebra_reason.reading.layout.lines import Passage
from zebra_reason.reading.layout.passages import passages
from zebra_reason.reading.layout.sentences import sentences
from zebra_reason.reading.layout.spans import Source, skeleton
from zebra_reason.reading.model import Span
from zebra_reason.reading.tokens import Lexicon

_NEAR = 0.85
"""How alike a quote and a sentence must be. Models mend typos."""


class Quotes:
    def __init__(self, source: Source, lines: Sequence[Passage], lexicon: Lexicon, deadline: Deadline) -> None:
        self._source, self._lexicon, self._deadline = source, lexicon, deadline
        self.sentences: list[Span] = []
        """The text, as the built-in reader would cut it."""
        self._passages: list[Passage] = []
        end = 0
        for line in lines:
            for sentence in sentences(line, lexicon):
                if span := source.find(sentence.text, max(end, source.start_of(line.line))):
                    self.sentences.append(span)
                    self._passages.append(line)
                    end = span.end
        self._by_skeleton = {skeleton(source.text[slice(*span)]): span for span in self.sentences}
        self._last = 0

    def labelled(self, span: Span) -> Passage | None:
        """The passage around a span, if that has a number or a letter."""
        at = bisect_right(self.sentences, span.end - 1, key=lambda own: own.start) - 1
        return self._passages[at] if at >= 0 and self._passages[at].label.isalnum() else None

    def label(self, span: Span) -> tuple[int, str] | None:
        """With its line, since a label may come twice."""
        return (passage.line, passage.label) if (passage := self.labelled(span)) else None

    def find(self, quote: str) -> list[Span]:
        """A span for each sentence of the quote, or none unless all are there. Quotes are expected in order."""
        spans = []
        for line in passages(quote, self._deadline):
            for sentence in sentences(line, self._lexicon):
                for part in self._parts(sentence.text):
                    if (span := self._find(part)) is None:
                        return []
                    spans.append(span)
                    self._last = span.end
        return spans

    def go_on_from(self, offset: int) -> None:
        self._last = offset

    def _parts(self, wording: str) -> list[str]:
        """A quote leaves out the label that may stand between a heading and its first line."""
        parts = re.split("(?<=:) ", wording, maxsplit=1)
        return parts if not self._source.find(wording) and all(map(self._source.find, parts)) else [wording]

    def _find(self, wording: str) -> Span | None:
        self._deadline.check()
        if span := self._source.find(wording, self._last) or self._source.find(wording):
            return span
        nearest = get_close_matches(skeleton(wording), self._by_skeleton, n=1, cutoff=_NEAR)
        return self._by_skeleton[nearest[0]] if nearest else None
