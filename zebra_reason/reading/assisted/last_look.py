"""A last look at a model's reading as a whole: what it passed over, what it may have bent, and what it left open."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import combinations, islice

from zebra_reason.constraints.search import solutions
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.model import Category, Puzzle
from zebra_reason.reading.assisted.checks import Checks
from zebra_reason.reading.assisted.quotes import Quotes
from zebra_reason.reading.assisted.second_opinion import SecondOpinion
from zebra_reason.reading.model import Purpose, Reading, Sentence, Span, doubted
from zebra_reason.reading.remarks import Remarks
from zebra_reason.reading.tokens.atoms import is_syllabic
from zebra_reason.reading.tokens.lexicon import Lexicon
from zebra_reason.wording.voice import Voice

_MOST_TRIALS = 32


class LastLook:
    def __init__(
        self,
        categories: tuple[Category, ...],
        checks: Checks,
        quotes: Quotes,
        lexicon: Lexicon,
        remarks: Remarks,
        deadline: Deadline,
    ) -> None:
        self._categories, self._checks, self._quotes = categories, checks, quotes
        self._lexicon, self._remarks, self._deadline = lexicon, remarks, deadline

    def of(
        self, quoted: Sequence[Sentence], left_out: Sequence[Sentence], new_id: Callable[[Span], str]
    ) -> tuple[tuple[Sentence, ...], list[str]]:
        """All the sentences in order, with those set aside that may be clues, and the doubt that this leaves."""
        say = self._remarks.say
        opinion = SecondOpinion(self._categories, [x.wording for x in quoted], self._lexicon, self._deadline)
        numbered = {self._label(sentence) for sentence in quoted if sentence.id}
        reasons = {x: say("model.left_out") for x in left_out if self._may_matter(x, numbered)}
        ordered = sorted(quoted, key=lambda sentence: sentence.span)
        amid = {
            x for before, x, after in zip(ordered, ordered[1:], ordered[2:], strict=False) if before.id and after.id
        }
        amid |= {x for x in quoted if any(numbered) and self._label(x) not in {None, *numbered}}
        reasons |= {x: say("model.as_story") for x in quoted if self._looks_like_a_clue(x, x in amid, opinion)}
        sentences = tuple(
            replace(x, role=Purpose.SET_ASIDE, id=new_id(x.span), doubt=reasons[x])
            if x in reasons
            else self._compared(x, quoted, opinion)
            for x in sorted([*quoted, *left_out], key=lambda sentence: sentence.span)
        )
        count = sum(sentence.role is Purpose.SET_ASIDE for sentence in sentences)
        return sentences, [say("model.dropped", count=count)] if count else []

    def _label(self, sentence: Sentence) -> tuple[int, str] | None:
        passage = self._quotes.labelled(sentence.span)
        return (passage.line, passage.label) if passage else None

    def _may_matter(self, sentence: Sentence, numbered: set[tuple[int, str] | None]) -> bool:
        """A single word is no clue, but a speaker's name or a part of a drawing."""
        text, label = sentence.wording, self._label(sentence)
        is_one_word = len(re.findall(r"\w+", text)) < 2 and not is_syllabic(text)
        return not is_one_word and bool(self._checks.items_in(text) or (label and label not in numbered))

    def _looks_like_a_clue(self, sentence: Sentence, is_amid_clues: bool, opinion: SecondOpinion) -> bool:
        """It stands where a clue would and names an item, or it says something of two."""
        text = sentence.wording
        if sentence.role is not Purpose.STORY:
            return sentence.role is Purpose.LIST and opinion.meaning(text) is not None
        return (is_amid_clues and bool(self._checks.items_in(text))) or self._checks.joins_items(text)

    def _compared(self, sentence: Sentence, quoted: Sequence[Sentence], opinion: SecondOpinion) -> Sentence:
        """A sentence that shares its meaning with others, as one of several statements does, is not compared."""
        if sentence.role is not Purpose.CLUE or sum(x.candidates == sentence.candidates for x in quoted) > 1:
            return sentence
        own = opinion.meaning(sentence.wording)
        if own is None or not all(opinion.differs(own, candidate) for candidate in sentence.candidates):
            return sentence
        meaning = Voice(Puzzle(self._categories, ()), self._remarks.code).logic(own)
        return doubted(sentence, self._remarks.say("model.disagrees", meaning=meaning))


def with_one_solution(reading: Reading, remarks: Remarks, deadline: Deadline) -> Reading:
    """Where the model gave two meanings and its first ones fail, the fewest second ones that give one solution.

    With a clue missing, one solution would prove nothing, so nothing is tried.
    """
    open_ones = list(dict.fromkeys(x.candidates for x in reading.sentences if len(x.candidates) > 1))
    if not open_ones or reading.puzzle.set_aside:
        return reading
    # The same wording usually means the same throughout, so all of them together come early.
    sizes = dict.fromkeys([0, len(open_ones), *range(1, len(open_ones))])
    for swapped in islice((chosen for size in sizes for chosen in combinations(open_ones, size)), _MOST_TRIALS):
        sentences = tuple(
            doubted(replace(x, chosen=1), remarks.say("model.otherwise")) if x.candidates in swapped else x
            for x in reading.sentences
        )
        if len(list(solutions((trial := replace(reading, sentences=sentences)).puzzle, 2, deadline))) == 1:
            return trial
    return reading
