"""Sorting a puzzle's sentences into clues, questions, story, and those that have to be set aside."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from zebra_reason.notation.parsing import Notation
from zebra_reason.puzzle.copies import unexpanded
from zebra_reason.puzzle.errors import OutOfTime, PuzzleError
from zebra_reason.puzzle.forms import all_of, negation
from zebra_reason.puzzle.limits import MAX_CLUES, Deadline, check_limit
from zebra_reason.puzzle.logic import Expression, Operation, Term, terms
from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.model import Clue, Question, SetAside
from zebra_reason.reading.choosing.backdrop import Backdrop
from zebra_reason.reading.choosing.offers import offers
from zebra_reason.reading.grammar.questions import is_question, questions
from zebra_reason.reading.grammar.statements import Meaning, statement
from zebra_reason.reading.grammar.tallies import tally
from zebra_reason.reading.layout.ids import Ids
from zebra_reason.reading.layout.lines import Passage
from zebra_reason.reading.layout.sentences import is_notation
from zebra_reason.reading.meanings.scene import NotUnderstood, Said
from zebra_reason.reading.model import Purpose, Sentence, clues_of
from zebra_reason.reading.remarks import Remarks
from zebra_reason.reading.setting import Setting
from zebra_reason.reading.tokens.token import DENIALS, Token, has, items_in

_NUMBERED = (Purpose.CLUE, Purpose.SET_ASIDE)
_WHICH = re.compile(r"which\((.*)\)")


@dataclass
class Sorted:
    """Each sentence comes with the number of its line. `written` holds the ids of the clues in the notation.

    By their wording, `unsure` has the doubt about each clue that one solution would bear out, `chatty` about each
    that only has idle words, and `reluctant` the meaning and doubt of each that is set aside for strange words alone.
    `unread` is story that may hide a clue.
    """

    sentences: list[tuple[int, Sentence]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    written: set[str] = field(default_factory=set)
    unsure: dict[str, str] = field(default_factory=dict)
    chatty: dict[str, str] = field(default_factory=dict)
    reluctant: dict[str, tuple[Expression, str]] = field(default_factory=dict)
    unread: list[str] = field(default_factory=list)

    @property
    def clues(self) -> list[Clue]:
        return clues_of(sentence for _, sentence in self.sentences)

    def with_the_reluctant(self, *, is_denied: bool = False) -> "Sorted":
        """Each is used after all, with its doubt; or else its opposite is."""

        def used(sentence: Sentence) -> Sentence:
            if sentence.wording not in self.reluctant or sentence.role not in _NUMBERED:
                return sentence
            logic, doubt = self.reluctant[sentence.wording]
            if is_denied:
                logic = all_of([negation(logic), *sentence.candidates[: bool(sentence.unused)]])
            candidates = (logic, *sentence.candidates)
            return replace(sentence, role=Purpose.CLUE, candidates=candidates, chosen=0, doubt=doubt, unused=())

        return replace(self, sentences=[(line, used(sentence)) for line, sentence in self.sentences])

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
        self._backdrop = Backdrop(sentences, setting)
        self._ids = Ids(self._backdrop.labels)
        self._clue_count = 0
        self._asked: set[tuple[Item, str]] = set()
        self._last: Said | None = None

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
        self._last = None if passages[0].label else self._last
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
            self.found.unread += [text] * has(self._setting.scanned[text], *DENIALS, "comparison", "opposite")
            return Sentence(text, Purpose.LIST)
        last, self._last = self._last, None
        if passage.meaning is not None:
            return self._as_told(text, passage.meaning)
        if is_notation(text, self._setting.lexicon):
            return self._as_written(text, text.rstrip(".;"))
        if is_question(text, self._setting):
            return self._question(text)
        tokens = self._setting.scanned[text]
        places_a_group = has(tokens, "plural") and has(tokens, "next", "opposite") and not has(tokens, "item", "scene")
        if not places_a_group and self._backdrop.is_surely_story(passage):
            self.found.unread += [text] * (
                not has(tokens, "scene")
                and (has(tokens, "opposite", "comparison", "gender") or 0 < len(items_in(tokens)) < 2)
            )
            return Sentence(text, Purpose.STORY)
        try:
            meaning = tally(text, self._setting, self._deadline) or statement(
                tokens, self._setting, self._deadline, last
            )
        except NotUnderstood as why:
            return self._unused(passage, why, ())
        if (whole := meaning.whole or meaning).is_reluctant:
            doubt = self._remarks.say("doubt.strange", words=whole.obstacle)
            self.found.reluctant[text] = self._notation.copies.spelled_out(whole.logic), doubt
        is_weak = meaning.unused or not (meaning.is_sure or places_a_group)
        if meaning.is_usable and not (is_weak and self._may_be_story(passage)):
            self._last = meaning.last
            return self._clue(text, meaning)
        return self._unused(passage, NotUnderstood("word", meaning.obstacle), (meaning.logic, *meaning.rivals))

    def _may_be_story(self, passage: Passage) -> bool:
        return self._backdrop.may_be_story(passage, follows_a_clue=bool(self._clue_count))

    def _unused(self, passage: Passage, why: NotUnderstood, parsed: Sequence[Expression]) -> Sentence:
        text, tokens = passage.text, self._setting.scanned[passage.text]
        if self._may_be_story(passage):
            is_telling = 0 < len(items_in(tokens)) < self._setting.size and not has(tokens, "scene")
            self.found.unread += [text] * bool(
                is_telling or parsed or (self._clue_count and has(tokens, "pronoun", "his")) or has(tokens, "opposite")
            )
            return Sentence(text, Purpose.STORY)
        offered = offers(tokens, parsed, self._setting)
        candidates = tuple(map(self._notation.copies.spelled_out, offered))
        return Sentence(text, Purpose.SET_ASIDE, None, candidates, doubt=self._remarks.reason(why, offered))

    def _clue(self, text: str, meaning: Meaning) -> Sentence:
        setting, say, copies = self._setting, self._remarks.say, self._notation.copies
        why = NotUnderstood("shape" if has(meaning.unused, "item") else "too-few")
        unused = []
        if meaning.unused:
            unused.append(SetAside(_quoted(text, meaning.unused), self._remarks.reason(why, [meaning.logic], text)))
        for token in setting.scanned[text]:
            if token.is_a("aversion") and not setting.is_theme(token):
                self.found.notes.append(say("note.aversion", words=token.text, clue=text))
        if meaning.misgivings:
            serious = [misgiving for misgiving in meaning.misgivings if misgiving.reason != "chatter"]
            reasons = [say(f"doubt.{m.reason}", words=m.words) for m in serious] or [
                say("doubt.strange", words=meaning.misgivings[0].words)
            ]
            (self.found.unsure if serious else self.found.chatty)[text] = " ".join(dict.fromkeys(reasons))
        repeated = [term.item.name for term in terms(meaning.logic) if term.item in copies.of]
        doubt = say("doubt.copies", item=repeated[0]) if repeated and not _is_plain_mark(meaning.logic) else None
        parsed = (meaning.logic, *meaning.rivals)
        candidates = offers(setting.scanned[text], parsed, setting, is_used=True) if meaning.misgivings else parsed
        return Sentence(
            text, Purpose.CLUE, None, tuple(map(copies.spelled_out, candidates)), 0, doubt, unused=tuple(unused)
        )

    def _as_written(self, text: str, notation: str) -> Sentence:
        return Sentence(text, Purpose.CLUE, candidates=(self._notation.clue(notation),), chosen=0)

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


def _is_plain_mark(logic: Expression) -> bool:
    """One tick, or only crosses: there it makes no difference which of two cats is meant."""
    parts = logic.operands if isinstance(logic, Operation) and logic.operator == "and" else [logic]
    signs = [part.operator if isinstance(part, Operation) and _is_simple(part) else "" for part in parts]
    return signs == ["=="] or set(signs) == {"!="}


def _is_simple(comparison: Operation) -> bool:
    return not any(isinstance(side, Operation) for side in comparison.operands)


def _quoted(text: str, tokens: Sequence[Token]) -> str:
    return text[tokens[0].start : tokens[-1].end]
