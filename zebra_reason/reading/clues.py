"""Sorting a puzzle's sentences into clues, questions, story, and those that have to be set aside."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise

from zebra_reason.puzzle.copies import unexpanded
from zebra_reason.puzzle.errors import OutOfTime, PuzzleError
from zebra_reason.puzzle.limits import MAX_CLUES, Deadline, check_limit
from zebra_reason.puzzle.logic import Expression, Operation, Term, terms
from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.model import Clue, Question, SetAside
from zebra_reason.puzzle.notation import Notation
from zebra_reason.reading.doubts import NotUnderstood
from zebra_reason.reading.ids import Ids
from zebra_reason.reading.layout import Passage
from zebra_reason.reading.model import Purpose, Sentence, clues_of
from zebra_reason.reading.phrases import Meaning
from zebra_reason.reading.questions import is_question, questions
from zebra_reason.reading.remarks import Remarks
from zebra_reason.reading.roles import Role, Token, symbols
from zebra_reason.reading.sentences import is_notation
from zebra_reason.reading.setting import Setting
from zebra_reason.reading.statements import statement

_NUMBERED = (Purpose.CLUE, Purpose.SET_ASIDE)
_WHICH = re.compile(r"which\((.*)\)")


@dataclass
class Sorted:
    """Each sentence comes with the number of its line. `written` holds the ids of the clues in the notation."""

    sentences: list[tuple[int, Sentence]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    written: set[str] = field(default_factory=set)

    @property
    def clues(self) -> list[Clue]:
        return clues_of(sentence for _, sentence in self.sentences)

    @property
    def questions(self) -> list[Question]:
        return [question for _, sentence in self.sentences for question in sentence.questions]


def sort_sentences(
    sentences: Sequence[Passage],
    lists: set[Passage],
    setting: Setting,
    notation: Notation,
    remarks: Remarks,
    deadline: Deadline,
) -> Sorted:
    sorter = _Sorter(sentences, lists, setting, notation, remarks, deadline)
    # The sentences under one label are one clue.
    for _, group in groupby(sentences, key=lambda s: (s.line, s.label) if s.label.isalnum() else s):
        sorter.add(list(group))
    return sorter.found


class _Sorter:
    def __init__(
        self,
        sentences: Sequence[Passage],
        lists: set[Passage],
        setting: Setting,
        notation: Notation,
        remarks: Remarks,
        deadline: Deadline,
    ) -> None:
        self._lists, self._setting, self._notation = lists, setting, notation
        self._remarks, self._deadline = remarks, deadline
        self.found = Sorted()
        naming = [s for s in sentences if s.text not in setting.scanned or self._looks_like_a_clue(s)]
        self._has_labels = sum(bool(s.label) for s in naming) > len(naming) / 2
        self._clue_blocks = {s.block for s in naming}
        self._ids = Ids({s.label for s in naming})
        self._clue_count = 0
        self._asked: set[tuple[Item, str]] = set()
        self._previous: Meaning | None = None

    def add(self, passages: list[Passage]) -> None:
        sentences = []
        for passage in passages:
            self._deadline.check()
            try:
                sentences.append(self._sentence(passage))
            except OutOfTime:
                raise
            except PuzzleError as error:
                raise error.at(passage.line) from None
        self._previous = None
        if any(sentence.role in _NUMBERED for sentence in sentences):
            id = self._ids.new(passages[0].label)
            sentences = [replace(sentence, id=id) if sentence.role in _NUMBERED else sentence for sentence in sentences]
            if any(sentence.role is Purpose.CLUE for sentence in sentences):
                self._clue_count += 1
                check_limit(self._clue_count, MAX_CLUES, "clues")
                if passages[0].text not in self._setting.scanned:
                    self.found.written.add(id)
        self.found.sentences += [(passage.line, x) for passage, x in zip(passages, sentences, strict=True)]

    def _sentence(self, passage: Passage) -> Sentence:
        text = passage.text
        if passage in self._lists:
            return Sentence(text, Purpose.LIST)
        previous, self._previous = self._previous, None
        if passage.meaning is not None:
            return self._as_told(text, passage.meaning)
        if is_notation(text, self._setting.lexicon):
            return self._as_written(text, text.rstrip(".;"))
        if is_question(text, self._setting):
            return self._question(text)
        if self._is_surely_story(passage):
            return Sentence(text, Purpose.STORY)
        try:
            self._previous = statement(text, self._setting, self._deadline, previous)
        except NotUnderstood as doubt:
            if self._may_be_story(passage):
                return Sentence(text, Purpose.STORY)
            return Sentence(text, Purpose.SET_ASIDE, doubt=self._remarks.reason(doubt, self._items(passage)))
        return self._clue(text, self._previous)

    def _clue(self, text: str, meaning: Meaning) -> Sentence:
        unused = tuple(
            SetAside(_quoted(text, skipped.tokens), self._remarks.reason(skipped.doubt, [], within=text))
            for skipped in meaning.skipped
            if skipped.tokens
        )
        for token in self._setting.scanned[text]:
            if self._setting.tags(token, "aversion") and not self._setting.is_theme(token):
                self.found.notes.append(self._remarks.say("note.aversion", words=token.text, clue=text))
        copies = self._notation.copies
        repeated = [term.item.name for term in terms(meaning.logic) if term.item in copies.of]
        is_sure = not repeated or _is_plain_mark(meaning.logic)
        doubt = None if is_sure else self._remarks.say("doubt.copies", item=repeated[0])
        return Sentence(text, Purpose.CLUE, None, (copies.spelled_out(meaning.logic),), 0, doubt, unused=unused)

    def _as_written(self, text: str, notation: str) -> Sentence:
        self._previous = Meaning(self._notation.clue(notation))
        return Sentence(text, Purpose.CLUE, candidates=(self._previous.logic,), chosen=0)

    def _as_told(self, text: str, meaning: str) -> Sentence:
        """What a `=>` line says: notation, `which('pet', Ann)` for a question, or `?` to leave a sentence out."""
        if meaning.startswith("?"):
            return Sentence(text, Purpose.SET_ASIDE, doubt=meaning[1:].strip() or self._remarks.say("reason.asked"))
        if asked := _WHICH.fullmatch(meaning):
            return self._asking(text, [self._written_question(text, asked[1])])
        return self._as_written(text, meaning)

    def _written_question(self, text: str, arguments: str) -> Question:
        for name in sorted(self._setting.topics, key=len, reverse=True):
            for written in (repr(name), f'"{name}"', name):
                if arguments.startswith(f"{written},"):
                    logic = self._notation.clue(f"{arguments[len(written) + 1 :]} > 0")
                    item = next(terms(unexpanded(logic)), None)
                    if isinstance(item, Term) and item.item.category != name:
                        return Question(text, item.item, name)
        raise PuzzleError("The question names no category and item.", "Write it like “=> which(pet, Ann)”.")

    def _question(self, text: str) -> Sentence:
        try:
            asked = [q for q in questions(text, self._setting) if (q.item, q.category) not in self._asked]
        except NotUnderstood:
            asked = []
            self.found.notes.append(self._remarks.say("note.question", question=text))
        return self._asking(text, asked)

    def _asking(self, text: str, asked: list[Question]) -> Sentence:
        self._asked |= {(question.item, question.category) for question in asked}
        copies = self._notation.copies.of
        each = tuple(replace(q, item=item) for q in asked for item in copies.get(q.item, [q.item]))
        return Sentence(text, Purpose.QUESTION, questions=each)

    def _is_surely_story(self, sentence: Passage) -> bool:
        """Beside numbered clues, prose that names one item at most is not even tried."""
        shape = symbols(self._setting.scanned[sentence.text])
        names_a_place = re.search("[#xmz]", shape) and not re.search("[c/]", shape)
        return self._is_outside(sentence) and len(self._items(sentence)) < (1 if names_a_place else 2)

    def _may_be_story(self, sentence: Passage) -> bool:
        """Whether a sentence that is not understood can go unmentioned. If in doubt, it cannot."""
        setting, items = self._setting, self._items(sentence)
        tokens = setting.scanned[sentence.text]
        shape, is_outside = symbols(tokens), self._is_outside(sentence)
        is_early = is_outside or not self._clue_count
        is_general = bool(re.match(".*[c/]" if is_early else "[^M]*[c/]", shape))
        counts = Counter(item.category for item in items)
        if not sentence.label and max(counts.values(), default=0) == setting.size and not re.search("[R~]", shape):
            return True  # It lists a category once more.
        if len(counts) > 1 or (items and re.search("[R*XOAB~]", shape)):
            return is_outside and (is_general or len(counts) == 1)
        counts_rows = any(token.role is Role.AMOUNT and token.value.number == setting.size for token in tokens)
        themes = {theme for token in tokens for theme in setting.tags(token, "heading")}
        introduces = Role.EITHER in shape and any(setting.topics[name].theme in themes for name in counts)
        introduces = introduces or (is_early and not items and bool(themes - {"name"}))
        if (
            is_general
            or introduces
            or is_outside
            or (counts_rows and not (items and sentence.label) and is_early)
            or sentence.text.endswith((":", "："))
        ):
            return True
        if sentence.block not in self._clue_blocks:
            return not (items and sentence.label)
        return not (sentence.label or items or (re.search("[R*XOAB]", shape) and not is_early))

    def _looks_like_a_clue(self, sentence: Passage) -> bool:
        shape = symbols(self._setting.scanned[sentence.text])
        spots = len(re.findall("[#xmz]", shape)) if sentence.label and not re.search("[c/]", shape) else 0
        return len(self._items(sentence)) + spots > 1

    def _is_outside(self, sentence: Passage) -> bool:
        return self._has_labels and not sentence.label

    def _items(self, sentence: Passage) -> list[Item]:
        tokens = self._setting.scanned.get(sentence.text, [])
        return list(dict.fromkeys(token.value[0] for token in tokens if token.role is Role.MENTION))


def _is_plain_mark(logic: Expression) -> bool:
    """One tick, or only crosses: there it makes no difference which of two cats is meant."""
    parts = logic.operands if isinstance(logic, Operation) and logic.operator == "and" else [logic]
    signs = [part.operator if isinstance(part, Operation) and _is_simple(part) else "" for part in parts]
    return signs == ["=="] or set(signs) == {"!="}


def _is_simple(comparison: Operation) -> bool:
    return not any(isinstance(side, Operation) for side in comparison.operands)


def _quoted(text: str, tokens: Sequence[Token]) -> str:
    """The words of the tokens, with dots where an aside stood between them."""
    cuts = [(a.end, b.start) for a, b in pairwise(tokens) if re.search(r"\w", text[a.end : b.start])]
    edges = [tokens[0].start, *(edge for cut in cuts for edge in cut), tokens[-1].end]
    return " … ".join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
