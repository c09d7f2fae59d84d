"""Sorting a puzzle's sentences into clues, questions, story, and those that have to be set aside."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count, groupby, pairwise

from zebra_reason.puzzle.errors import OutOfTime, PuzzleError
from zebra_reason.puzzle.forms import all_of
from zebra_reason.puzzle.limits import MAX_CLUES, Deadline, check_limit
from zebra_reason.puzzle.logic import Expression, Term, terms
from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.model import Clue, Question, SetAside
from zebra_reason.puzzle.notation import Notation
from zebra_reason.reading.doubts import NotUnderstood
from zebra_reason.reading.layout import Passage
from zebra_reason.reading.phrases import Meaning
from zebra_reason.reading.questions import is_question, questions
from zebra_reason.reading.remarks import Remarks
from zebra_reason.reading.roles import Role, Token, symbols
from zebra_reason.reading.sentences import is_notation
from zebra_reason.reading.setting import Setting
from zebra_reason.reading.statements import statement

_WHICH = re.compile(r"which\((.*)\)")


@dataclass
class Sorted:
    """`written` holds the ids of the clues that are in the notation."""

    clues: list[Clue] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    set_aside: list[SetAside] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    written: set[str] = field(default_factory=set)


def sort_sentences(
    sentences: Sequence[Passage], story: set[Passage], setting: Setting, remarks: Remarks, deadline: Deadline
) -> Sorted:
    sorter = _Sorter(sentences, setting, remarks, deadline)
    # The sentences under one label are one clue.
    for _, group in groupby(sentences, key=lambda s: (s.line, s.label) if s.label.isalnum() else s):
        sorter.add([sentence for sentence in group if sentence not in story])
    return sorter.found


class _Sorter:
    def __init__(self, sentences: Sequence[Passage], setting: Setting, remarks: Remarks, deadline: Deadline) -> None:
        self._setting, self._remarks, self._deadline = setting, remarks, deadline
        self.found = Sorted()
        shown = [t.category for t in setting.topics.values() if t is not setting.places or setting.is_arranged]
        self._notation = Notation(shown)
        naming = [s for s in sentences if s.text not in setting.scanned or self._looks_like_a_clue(s)]
        self._has_labels = sum(bool(s.label) for s in naming) > len(naming) / 2
        self._clue_blocks = {s.block for s in naming}
        self._labels = {s.label for s in naming}
        self._ids: set[str] = set()

    def add(self, sentences: list[Passage]) -> None:
        read: list[tuple[Passage, Expression]] = []
        previous: Meaning | None = None
        set_aside = len(self.found.set_aside)
        for sentence in sentences:
            self._deadline.check()
            try:
                previous = self._meaning(sentence, previous)
            except OutOfTime:
                raise
            except PuzzleError as error:
                raise error.at(sentence.line) from None
            if previous:
                read.append((sentence, previous.logic))
        if not read and len(self.found.set_aside) == set_aside:
            return
        id = self._new_id(sentences[0].label)
        if read:
            text = " ".join(sentence.text for sentence, _ in read)
            self.found.clues.append(Clue(id, text, all_of(logic for _, logic in read)))
            check_limit(len(self.found.clues), MAX_CLUES, "clues")
            if sentences[0].text not in self._setting.scanned:
                self.found.written.add(id)

    def _meaning(self, sentence: Passage, previous: Meaning | None) -> Meaning | None:
        text = sentence.text
        if sentence.meaning is not None:
            return self._as_told(text, sentence.meaning)
        if is_notation(text, self._setting.lexicon):
            return Meaning(self._notation.clue(text.rstrip(".;")))
        if is_question(text, self._setting):
            self._ask(text)
            return None
        if self._is_surely_story(sentence):
            return None
        try:
            meaning = statement(text, self._setting, self._deadline, previous)
        except NotUnderstood as doubt:
            if not self._may_be_story(sentence):
                self.found.set_aside.append(SetAside(text, self._remarks.reason(doubt, self._items(sentence))))
            return None
        for skipped in meaning.skipped:
            if skipped.tokens:
                part = _quoted(text, skipped.tokens)
                self.found.set_aside.append(SetAside(part, self._remarks.reason(skipped.doubt, [], within=text)))
        for token in self._setting.scanned[text]:
            if self._setting.tags(token, "aversion") and not self._setting.is_theme(token):
                self.found.notes.append(self._remarks.say("note.aversion", words=token.text, clue=text))
        return meaning

    def _as_told(self, text: str, meaning: str) -> Meaning | None:
        """What a `=>` line says: notation, `which('pet', Ann)` for a question, or `?` to leave a sentence out."""
        if meaning.startswith("?"):
            self.found.set_aside.append(SetAside(text, meaning[1:].strip() or self._remarks.say("reason.asked")))
        elif asked := _WHICH.fullmatch(meaning):
            self.found.questions.append(self._written_question(text, asked[1]))
        else:
            return Meaning(self._notation.clue(meaning))
        return None

    def _written_question(self, text: str, arguments: str) -> Question:
        for name in sorted(self._setting.topics, key=len, reverse=True):
            for written in (repr(name), f'"{name}"', name):
                if arguments.startswith(f"{written},"):
                    item = next(terms(self._notation.clue(f"{arguments[len(written) + 1 :]} > 0")), None)
                    if isinstance(item, Term) and item.item.category != name:
                        return Question(text, item.item, name)
        raise PuzzleError("The question names no category and item.", "Write it like “=> which(pet, Ann)”.")

    def _ask(self, text: str) -> None:
        try:
            asked = {(question.item, question.category) for question in self.found.questions}
            self.found.questions += [q for q in questions(text, self._setting) if (q.item, q.category) not in asked]
        except NotUnderstood:
            self.found.notes.append(self._remarks.say("note.question", question=text))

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
        is_early = is_outside or not self.found.clues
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

    def _new_id(self, label: str) -> str:
        """The label or, without one, the count. A second clue 3 is 3b."""
        if label.isalnum():
            options = (label + (chr(ord("a") + n) if n < 26 else f"z{n}") * bool(n) for n in count())
        else:
            options = (str(n) for n in count(len(self._ids) + 1) if str(n) not in self._labels)
        id = next(option for option in options if option not in self._ids)
        self._ids.add(id)
        return id


def _quoted(text: str, tokens: Sequence[Token]) -> str:
    """The words of the tokens, with dots where an aside stood between them."""
    cuts = [(a.end, b.start) for a, b in pairwise(tokens) if re.search(r"\w", text[a.end : b.start])]
    edges = [tokens[0].start, *(edge for cut in cuts for edge in cut), tokens[-1].end]
    return " … ".join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
