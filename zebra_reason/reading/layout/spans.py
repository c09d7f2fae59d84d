"""Where in the text, as it was given, each sentence stands, and what is left between them.

Sentences are found by their letters and digits alone, since tidying and quoting change everything else.
"""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from functools import cache

from zebra_reason.reading.layout.pages import LINE_BREAK
from zebra_reason.reading.model import Sentence, Span

_MEANING = re.compile(r"[\s>]*=>")
_PIECE = re.compile(r"""\S.*?(?:[.!?]["'”’)]*(?=\s+[^a-z\s])|[。！？][”」）]*|(?=\s*$))""")
_PAUSE = re.compile(r"[\s*_`]*")
_LABEL = re.compile(r"\W*(?:[^\W\d]{2,9} ?#?(?=\d))?(\w{1,5})\W*")


def skeleton(text: str) -> str:
    return "".join(map(_bones, text))


@cache
def _bones(character: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", character).casefold()))


class Source:
    def __init__(self, text: str) -> None:
        self.text, self._skeleton = text, skeleton(text)
        self._offsets = [at for at, character in enumerate(text) for _ in _bones(character)]
        self._lines = [0, *(found.end() for found in LINE_BREAK.finditer(text))]

    def start_of(self, line: int) -> int:
        return self._lines[line - 1]

    def end_of(self, line: int) -> int:
        return len(self.text[: self._lines[line] if line < len(self._lines) else None].rstrip())

    def line_at(self, offset: int) -> int:
        return bisect_right(self._lines, offset)

    def find(self, wording: str, start: int = 0) -> Span | None:
        """The first place from `start` with these words, and with the punctuation around them."""
        bones = skeleton(wording)
        at = self._skeleton.find(bones, bisect_left(self._offsets, start)) if bones else -1
        if at < 0:
            return None
        first, end = self._offsets[at], self._offsets[at + len(bones) - 1] + 1
        letters = [index for index, character in enumerate(wording) if _bones(character)]
        for sign in reversed("".join(wording[: letters[0]].split())):
            before = len(self.text[max(start, first - 9) : first].rstrip(" *_`")) + max(start, first - 9) - 1
            first = before if before >= start and _are_alike(self.text[before], sign) else first
        while end < len(self.text) and unicodedata.combining(self.text[end]):
            end += 1
        for sign in "".join(wording[letters[-1] + 1 :].split()):
            pause = _PAUSE.match(self.text, end)
            after = end if self.text[end : end + 1] == sign or not pause else pause.end()
            end = after + 1 if _are_alike(self.text[after : after + 1], sign) else end
        return Span(first, end)

    def placed(self, sentence: Sentence, span: Span) -> Sentence:
        return replace(sentence, text=self.text[span.start : span.end], span=span)

    def between(self, spans: Iterable[Span], labels: Collection[str]) -> Iterator[Span]:
        """The sentences that lie outside these spans. A clue's label and a `=>` line are not sentences."""
        edges = [0, *(edge for span in sorted(spans) for edge in span), len(self.text)]
        for start, end in zip(edges[::2], edges[1::2], strict=True):
            for line in range(self.line_at(start), self.line_at(end) + 1):
                begins = self.start_of(line)
                ends = self._lines[line] if line < len(self._lines) else len(self.text)
                if not _MEANING.match(self.text, begins):
                    yield from self._pieces(max(start, begins), min(end, ends), ends, labels)

    def _pieces(self, start: int, end: int, end_of_line: int, labels: Collection[str]) -> Iterator[Span]:
        is_whole = self.text[start:end].lstrip().startswith("//") or ":" in self.text[start:end]
        for piece in (re.compile(r"\S(?:.*\S)?") if is_whole else _PIECE).finditer(self.text, start, end):
            label = _LABEL.fullmatch(piece[0])
            is_label = label and (label[1] in labels or (len(label[1]) == 1 and label[1].isnumeric()))
            if skeleton(piece[0]) and not (is_label and self.text[piece.end() : end_of_line].strip()):
                yield Span(*piece.span())


def _are_alike(character: str, sign: str) -> bool:
    quotes = "'\"‘’“”„«»「」"
    return character == sign or bool(character and character in quotes and sign in quotes)
