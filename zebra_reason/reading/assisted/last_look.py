"""A last look at a model's reading as a whole: what it passed over, what it may have bent, and what it left open."""

import re
from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass, replace
from itertools import chain, combinations, islice

from zebra_reason.constraints.network import Network
from zebra_reason.constraints.search import solutions
from zebra_reason.constraints.verdict import survey
from zebra_reason.puzzle.categories import Category
from zebra_reason.puzzle.forms import made_in
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.model import Puzzle, Question
from zebra_reason.reading.assisted.naming import Naming
from zebra_reason.reading.assisted.quotes import Quotes
from zebra_reason.reading.assisted.second_opinion import SecondOpinion
from zebra_reason.reading.model import Purpose, Reading, Sentence, Span, doubted
from zebra_reason.reading.remarks import Remarks
from zebra_reason.reading.tokens import Lexicon, is_syllabic
from zebra_reason.wording.voice import Voice

_MOST_TRIALS = 32


@dataclass(frozen=True)
class LastLook:
    categories: tuple[Category, ...]
    naming: Naming
    quotes: Quotes
    lexicon: Lexicon
    remarks: Remarks
    deadline: Deadline

    def of(self, quoted: Sequence[Sentence], left_out: Sequence[Sentence], id: Callable[[Span], str]) -> list[Sentence]:
        """All the sentences in order, with those set aside that may be clues."""
        say, label = self.remarks.say, self.quotes.label
        opinion = SecondOpinion(self.categories, [x.wording for x in quoted], self.lexicon, self.deadline)
        numbered = {label(sentence.span) for sentence in quoted if sentence.id}
        reasons = {x: say("model.left_out") for x in left_out if self._may_matter(x, numbered)}
        ordered = sorted(quoted, key=lambda sentence: sentence.span)
        amid = {ordered[at] for at in range(1, len(ordered) - 1) if ordered[at - 1].id and ordered[at + 1].id}
        amid |= {x for x in quoted if any(numbered) and label(x.span) not in {None, *numbered}}
        reasons |= {x: say("model.as_story") for x in quoted if self._looks_like_a_clue(x, x in amid, opinion)}
        aside = {x: replace(x, role=Purpose.SET_ASIDE, doubt=reason) for x, reason in reasons.items()}
        every = sorted([*quoted, *left_out], key=lambda sentence: sentence.span)
        return [replace(aside[x], id=id(x.span)) if x in aside else self._compared(x, quoted, opinion) for x in every]

    def _may_matter(self, sentence: Sentence, numbered: set[tuple[int, str] | None]) -> bool:
        """A single word is no clue, but a speaker's name or a part of a drawing."""
        text, label = sentence.wording, self.quotes.label(sentence.span)
        is_one_word = len(re.findall(r"\w+", text)) < 2 and not is_syllabic(text)
        return not is_one_word and bool(self.naming.named_in(text) or (label and label not in numbered))

    def _looks_like_a_clue(self, sentence: Sentence, is_amid_clues: bool, opinion: SecondOpinion) -> bool:
        """It stands where a clue would and names an item, or it says something of two."""
        text = sentence.wording
        if sentence.role is not Purpose.STORY:
            return sentence.role is Purpose.LIST and opinion.meaning(text) is not None
        return (is_amid_clues and bool(self.naming.named_in(text))) or self.naming.joins_items(text)

    def _compared(self, sentence: Sentence, quoted: Sequence[Sentence], opinion: SecondOpinion) -> Sentence:
        """A sentence that shares its meaning with others, as one of several statements does, is not compared."""
        if sentence.role is not Purpose.CLUE or sum(x.candidates == sentence.candidates for x in quoted) > 1:
            return sentence
        own = None if any(made_in(sentence.candidates[0])) else opinion.meaning(sentence.wording)
        if own is None or not all(opinion.differs(own, candidate) for candidate in sentence.candidates):
            return sentence
        meaning = Voice(Puzzle(self.categories, ()), self.remarks.code).logic(own)
        return doubted(sentence, self.remarks.say("model.disagrees", meaning=meaning))


def with_one_solution(reading: Reading, remarks: Remarks, deadline: Deadline) -> Reading:
    """Where the model gave two meanings and its first ones fail, the fewest second ones that give one solution.

    With a clue missing, one solution would prove nothing, so nothing is tried.
    """
    open_ones = list(dict.fromkeys(x.candidates for x in reading.sentences if len(x.candidates) > 1))
    if not open_ones or reading.puzzle.set_aside or reading.puzzle.choices:
        return reading
    # The same wording usually means the same throughout, so all of them together come early.
    sizes = dict.fromkeys([0, len(open_ones), *range(1, len(open_ones))])
    for swapped in islice((chosen for size in sizes for chosen in combinations(open_ones, size)), _MOST_TRIALS):
        reason = remarks.say("model.otherwise")
        sentences = [doubted(replace(x, chosen=1), reason) if x.candidates in swapped else x for x in reading.sentences]
        if len(list(solutions((trial := replace(reading, sentences=tuple(sentences))).puzzle, 2, deadline))) == 1:
            return trial
    return reading


def asking_what_is_settled(reading: Reading, questions: Set[Question], deadline: Deadline) -> Reading:
    """ "Whose kind can be told?" asks only for those of its `questions` that have an answer, if any has."""
    if not questions:
        return reading
    network = Network(reading.puzzle, deadline)
    pairs = {
        x: [(network.numbers[x.item], option) for option in network.members(network.categories[x.category])]
        for x in questions
    }
    forced = {mark[:2] for mark in survey(network, deadline, chain(*pairs.values())).forced}
    unsettled = {question for question in questions if not forced.issuperset(pairs[question])}
    if unsettled == questions:
        return reading
    kept = (replace(x, questions=tuple(y for y in x.questions if y not in unsettled)) for x in reading.sentences)
    return replace(reading, sentences=tuple(kept))
