"""Sorting a puzzle's sentences into clues, questions, story, and those that have to be set aside."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from zebra_reason.notation.parsing import Notation
from zebra_reason.notation.released import only_numbers_them
from zebra_reason.notation.spreading import unexpanded
from zebra_reason.puzzle.errors import PuzzleError, at_line
from zebra_reason.puzzle.forms import conjuncts, counts_rows, negation, with_what_is_said
from zebra_reason.puzzle.limits import MAX_CLUES, Deadline, check_limit
from zebra_reason.puzzle.logic import Expression, Operation, Term, terms
from zebra_reason.puzzle.model import Clue, Question
from zebra_reason.puzzle.shapes import as_count
from zebra_reason.reading.choosing.backdrop import Backdrop
from zebra_reason.reading.choosing.offers import offers
from zebra_reason.reading.grammar.questions import is_question, questions
from zebra_reason.reading.grammar.sharing import about_sorts, sets_the_scene
from zebra_reason.reading.grammar.statements import Meaning, statement
from zebra_reason.reading.grammar.tallies import is_a_tally, tally
from zebra_reason.reading.layout.ids import Ids
from zebra_reason.reading.layout.lines import Passage
from zebra_reason.reading.meanings.choices import forks, resolved
from zebra_reason.reading.meanings.scene import Misgiving, Row, Said
from zebra_reason.reading.model import Purpose, Sentence, clues_of
from zebra_reason.reading.obstacles import NotUnderstood
from zebra_reason.reading.remarks import Remarks
from zebra_reason.reading.setting import Setting
from zebra_reason.reading.tokens import W, has

_NUMBERED = (Purpose.CLUE, Purpose.SET_ASIDE)
_CUSTOMARY = ("idle", "chatter", "two-people", "somebody-else", "misspelt", "gender", "two-lists", "ground")
"""The misgivings about a reading that is the usual one, or the weakest."""
_WHICH = re.compile(r"which\((.*)\)")


@dataclass
class Sorted:
    """Each sentence comes with the number of its line. `written` holds the ids of the clues in the notation.

    By their wording, `unsure` has the doubt about each clue that one solution would bear out. That is not enough for
    a `bold` one, whose strange words may turn it round. `speakers` has who says each that is somebody's words.
    `options` are the answers that a question offers, and `unanswered` the questions that no cell answers.
    """

    sentences: list[tuple[int, Sentence]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    written: set[str] = field(default_factory=set)
    unsure: dict[str, str] = field(default_factory=dict)
    bold: set[str] = field(default_factory=set)
    speakers: dict[str, Row | None] = field(default_factory=dict)
    unanswered: list[str] = field(default_factory=list)
    options: list[str] = field(default_factory=list)
    rules: list[str] = field(default_factory=list)
    """The story that says who lies, once that has gone into the clues."""

    @property
    def clues(self) -> list[Clue]:
        """Their logic includes what the statements in them say."""
        clues = clues_of(sentence for _, sentence in self.sentences)
        return [replace(clue, logic=with_what_is_said(clue.logic)) for clue in clues]

    @property
    def questions(self) -> list[Question]:
        return [question for _, sentence in self.sentences for question in sentence.questions]

    def set_aside(self, is_unsafe: Callable[[int, Sentence], bool], why: NotUnderstood, remarks: Remarks) -> None:
        """Of the clues in words, those that are unsafe by their line or their meaning. It is still offered."""
        for at, (line, sentence) in enumerate(self.sentences):
            if sentence.role is Purpose.CLUE and sentence.id not in self.written and is_unsafe(line, sentence):
                offered = (claim := resolved(sentence.candidates[0], {}), negation(claim))
                aside = Sentence(sentence.wording, Purpose.SET_ASIDE, sentence.id, offered, doubt=remarks.reason(why))
                self.sentences[at] = line, replace(aside, obstacle=why)

    def worded(self, *roles: Purpose) -> list[str]:
        return [sentence.wording for _, sentence in self.sentences if sentence.role in roles]


@dataclass
class Sorter:
    """`lists` are the sentences that hold a category."""

    _lists: set[Passage]
    _setting: Setting
    _notation: Notation
    _remarks: Remarks
    _deadline: Deadline

    def sorted(self, sentences: Sequence[Passage]) -> Sorted:
        self.found, self._backdrop = Sorted(), Backdrop(sentences, self._setting)
        self._ids, self._clue_count, self._are_headed = Ids(self._backdrop.labels), 0, False
        self._last: Said | None = None
        for _, group in groupby(sentences, key=lambda s: (s.line, s.label) if s.label.isalnum() else s):
            self._add(list(group))  # The sentences under one label are one clue.
        return self.found

    def _add(self, passages: list[Passage]) -> None:
        if self._are_options(passages):
            self.found.options += [passage.text for passage in passages]
            self.found.sentences += [(passage.line, Sentence(passage.text, Purpose.QUESTION)) for passage in passages]
            return
        with at_line(passages[0].line):
            sentences = list(map(self._sentence, passages))
        self._last = None if passages[0].label else self._last
        if any(sentence.role in _NUMBERED for sentence in sentences):
            id = self._ids.new(passages[0].label)
            sentences = [replace(sentence, id=id) if sentence.role in _NUMBERED else sentence for sentence in sentences]
            if any(sentence.role is Purpose.CLUE for sentence in sentences):
                self._clue_count += 1
                check_limit(self._clue_count, MAX_CLUES, "clues")
                self.found.written |= {id} if passages[0].text not in self._setting.scanned else set()
        self.found.sentences += [(passage.line, x) for passage, x in zip(passages, sentences, strict=True)]

    def _are_options(self, passages: list[Passage]) -> bool:
        """The answers to pick from follow the clues: under a heading, or labelled afresh after a question."""
        if not self._clue_count or passages[0].meaning is not None or is_question(passages[-1].text, self._setting):
            return False
        (_, last), label = self.found.sentences[-1], passages[0].label
        tokens = self._setting.scanned.get(last.wording, [])
        if last.wording in self.found.options:
            return label.isalnum() or self._are_headed
        self._are_headed = has(tokens[-2:-1], W.CHOICES) and last.wording.endswith((":", "："))
        is_first = label in ("A", "a", "I", "i") or (label == "1" and has(tokens, W.OPTION))
        roles = [x.role for _, x in self.found.sentences[-3:] if x.role is not Purpose.STORY]
        return self._are_headed or (is_first and roles[-1:] == [Purpose.QUESTION])

    def _sentence(self, passage: Passage) -> Sentence:
        text, setting = passage.text, self._setting
        self._deadline.check()
        if passage in self._lists:
            return Sentence(text, Purpose.LIST)
        last, self._last = self._last, None
        if passage.meaning is not None:
            return self._as_told(text, passage.meaning)
        try:
            written = self._as_written(text, text.rstrip(".;"))
        except PuzzleError:
            if text not in setting.scanned:
                raise
        else:
            setting.scanned.pop(text, None)
            return written
        if is_question(text, setting):
            return self._question(text)
        try:
            sorts = about_sorts(setting.scanned[text], setting)
            if not sorts and (
                sets_the_scene(setting.scanned[text], setting) or self._backdrop.is_surely_story(passage)
            ):
                return Sentence(text, Purpose.STORY)
            if is_a_tally(text, setting):
                meaning = tally(text, setting, self._deadline)
            else:
                meaning = sorts or statement(setting.scanned[text], setting, self._deadline, last)
        except NotUnderstood as why:
            return self._unused(passage, why, ())
        if meaning.obstacle is None and (meaning.is_sure or not self._may_be_story(passage)):
            self._last = meaning.last
            if meaning.speaker or has(setting.scanned[text], W.REPORTS):
                self.found.speakers[text] = meaning.speaker
            return self._clue(text, meaning)
        return self._unused(passage, NotUnderstood("word", meaning.obstacle or ""), (meaning.logic, *meaning.rivals))

    def _may_be_story(self, passage: Passage) -> bool:
        return self._backdrop.may_be_story(passage, follows_a_clue=bool(self._clue_count))

    def _unused(self, passage: Passage, why: NotUnderstood, parsed: Sequence[Expression]) -> Sentence:
        if self._may_be_story(passage):
            return Sentence(passage.text, Purpose.STORY)
        offered = offers(self._setting.scanned[passage.text], parsed, self._setting)
        candidates = tuple(map(self._notation.spreading.of, offered))
        reason = self._remarks.reason(why, offered)
        return Sentence(passage.text, Purpose.SET_ASIDE, None, candidates, doubt=reason, obstacle=why)

    def _clue(self, text: str, meaning: Meaning) -> Sentence:
        setting, say = self._setting, self._remarks.say
        for token in setting.scanned[text]:
            if token.is_a(W.AVERSION) and not setting.is_theme(token) and not has(setting.scanned[text], W.HIS):
                self.found.notes.append(say("note.aversion", words=token.text, clue=text))
        bold = {misgiving.words for misgiving in meaning.misgivings if misgiving.reason in ("chatter", "ground")}
        guesses = (Misgiving(x.choice.doubt, x.words) for x in forks(meaning.logic) if x.choice.doubt)
        misgivings = [x for x in (*meaning.misgivings, *guesses) if x.reason != "idle" or x.words not in bold]
        doubts = {say(f"doubt.{x.reason}", words=x.words): x.reason in _CUSTOMARY for x in misgivings}
        shared = [term.item.name for term in terms(meaning.logic) if term.item in setting.shared]
        if shared and not _is_plain(meaning.logic, setting):
            doubts[say("doubt.shared", item=shared[0])] = False
        if doubts and all(doubts.values()):
            self.found.unsure[text], doubts = " ".join(doubts), {}
            self.found.bold |= {text} if bold else set()
        parsed = (meaning.logic, *meaning.rivals)
        candidates = offers(setting.scanned[text], parsed, setting, is_used=True) if misgivings else parsed
        offered = tuple(map(self._notation.spreading.of, candidates))
        return Sentence(text, Purpose.CLUE, None, offered, 0, " ".join(doubts) or None)

    def _as_written(self, text: str, notation: str) -> Sentence:
        return Sentence(text, Purpose.CLUE, candidates=(self._notation.clue(notation),), chosen=0)

    def _as_told(self, text: str, meaning: str) -> Sentence:
        """What a `=>` line says: notation, `which('pet', Ann)` for a question, or `?` to leave a sentence out."""
        if meaning.startswith("?"):
            return Sentence(text, Purpose.SET_ASIDE, doubt=meaning[1:].strip() or self._remarks.say("reason.asked"))
        if only_numbers_them(meaning):
            return Sentence("", Purpose.STORY)
        if asked := _WHICH.fullmatch(meaning):
            return Sentence(text, Purpose.QUESTION, questions=(self._written_question(text, asked[1]),))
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
            known = {(question.item, question.category) for question in self.found.questions}
            asked = [q for q in questions(text, self._setting) if (q.item, q.category) not in known]
        except NotUnderstood:
            asked = []
            self.found.unanswered.append(text)
        return Sentence(text, Purpose.QUESTION, questions=tuple(asked))


def _is_plain(logic: Expression, setting: Setting) -> bool:
    """One tick, only crosses, or what a single row has: there it makes no difference which of two cats is meant."""
    parts = [part for part in conjuncts(logic) if isinstance(part, Operation)]
    signs = [part.operator * (not any(isinstance(side, Operation) for side in part.operands)) for part in parts]
    return signs == ["=="] or set(signs) == {"!="} or _only_of_people(logic, setting)


def _only_of_people(logic: Expression, setting: Setting) -> bool:
    if isinstance(logic, Operation) and any(isinstance(side, Operation) for side in logic.operands):
        parts = count.conditions if (count := as_count(logic)) else logic.operands
        return all(isinstance(x, Operation) and x.is_statement and _only_of_people(x, setting) for x in parts)
    return not counts_rows(logic) and any(term.item not in setting.shared for term in terms(logic))
