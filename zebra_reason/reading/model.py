"""A reading: the categories, and every sentence of the text with what it was taken to mean."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from itertools import starmap
from typing import Any, NamedTuple

from zebra_reason.languages.language import language
from zebra_reason.notation.asking import unread
from zebra_reason.notation.parsing import Notation
from zebra_reason.puzzle.categories import Category
from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.puzzle.forms import SAYS_NOTHING, all_of, made_in, with_what_is_said
from zebra_reason.puzzle.logic import Expression, truths
from zebra_reason.puzzle.model import Clue, Doubt, Group, Puzzle, Question, SetAside
from zebra_reason.puzzle.options import MultipleChoice
from zebra_reason.puzzle.speakers import statements_in
from zebra_reason.reading.obstacles import NotUnderstood

_PROSE = re.compile(r"(?!//|=>|\[|#).*[.!?。！？…][\"'”’»«“)）]*")
_HEADED = re.compile(r"(?:(?:[^\s.。]+ ){0,4}[^\s.。]{0,14}|[^.。]{0,60}(?=[:：][^.。]*[:：]))[:：](?!\d)")
"""What stands before the colon is too short to be a sentence, or there are several lists."""
_LISTED = re.compile(r"[^.。]{0,60}[:：](?!\d)")


class Span(NamedTuple):
    """Characters of the text as it was given."""

    start: int
    end: int


_NOWHERE = Span(0, 0)


class Purpose(StrEnum):
    """The role of a sentence in its puzzle."""

    TITLE = "title"
    LIST = "list"
    STORY = "story"
    CLUE = "clue"
    QUESTION = "question"
    SET_ASIDE = "set-aside"


@dataclass(frozen=True)
class Sentence:
    """`text` is what stands at `span`, and `wording` the same without line breaks and markup.

    A clue has the meaning `chosen` among its `candidates`. Sentences with one `id` make one clue. For a sentence that
    is set aside, `doubt` says why, and the `obstacle` is the same as a code, if the built-in reader met one.
    """

    wording: str
    role: Purpose
    id: str | None = None
    candidates: tuple[Expression, ...] = ()
    chosen: int | None = None
    doubt: str | None = None
    questions: tuple[Question, ...] = ()
    text: str = ""
    span: Span = _NOWHERE
    gists: tuple[tuple[Expression, str], ...] = field(default=(), compare=False, repr=False)
    is_unnumbered: bool = field(default=False, compare=False, repr=False)
    choice: MultipleChoice | None = field(default=None, repr=False)
    """The question with options that it is a part of."""
    obstacle: NotUnderstood | None = field(default=None, compare=False, repr=False)


@dataclass(frozen=True)
class Orientation:
    """Which end of a category's order comes `first`, such as `left` or `top`, and what that `says` in words.

    `flip` is the line that turns it round, in a puzzle file or among the `lists` of `interpret`.
    """

    category: str
    first: str
    says: str
    flip: str


@dataclass(frozen=True)
class Reading:
    """How a text was understood. `puzzle` is what follows from it, and what the engine solves.

    `conventions` are clues that no sentence gives, and `doubts` are those that belong to no one sentence.
    `read_by` is as in `Puzzle`. `story` is what a `[story]:` line adds to that of the sentences. `frame` has each order
    that a clue runs along.
    """

    categories: tuple[Category, ...]
    sentences: tuple[Sentence, ...]
    groups: tuple[Group, ...] = ()
    conventions: tuple[Clue, ...] = ()
    doubts: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    language: str = "en"
    title: str = ""
    read_by: str | None = None
    story: str = ""
    frame: tuple[Orientation, ...] = ()
    senses: tuple[str, ...] = ()
    faults: tuple[str, ...] = field(default=(), compare=False)
    """The errors of form in a model's reply."""
    has_added_places: bool = field(default=False, compare=False)
    """Whether the rows are places that no list gives, and that are only there because a sentence compares them."""

    @cached_property
    def puzzle(self) -> Puzzle:
        sentences = _with_known_statements(self.sentences, self.language)
        of_clues = (Doubt(s.id, s.doubt) for s in sentences if s.doubt and s.role is Purpose.CLUE)
        aside = (SetAside(s.wording, s.doubt or "") for s in sentences if s.role is Purpose.SET_ASIDE)
        clues, choices = clues_of(sentences), choices_of(sentences)
        clues = [replace(x, is_unnumbered=False) for x in clues] if choices else clues  # Every reason cites them anew.
        return Puzzle(
            self.categories,
            (
                *clues,
                *(replace(clue, is_added=True, is_unnumbered=self.read_by is not None) for clue in self.conventions),
            ),
            tuple(dict.fromkeys(question for sentence in self.sentences for question in sentence.questions)),
            (*(each.says for each in self.frame), *self.notes),
            tuple(dict.fromkeys(aside)),
            self.language,
            self.title,
            (*dict.fromkeys(of_clues), *(Doubt(None, reason) for reason in self.doubts)),
            self.groups,
            self.read_by,
            language(self.language).join(
                filter(None, [self.story, *map(_as_story, _rejoined(self.sentences, self.language))]), "sentences"
            ),
            self.senses,
            tuple({statement.id: statement for statement in statements_in(clues)}.values()),
            tuple(_within_reach(choice, clues) for choice in choices),
        )

    def corrected(self, sentence: Sentence, meaning: int | str | None) -> "Reading":
        """A copy in which a sentence means one of its candidates, or a line of notation, or with `None` nothing."""
        if sentence not in self.sentences:
            raise PuzzleError(f"{excerpt(sentence.wording)} is not in this reading.", "Take one of its `sentences`.")
        candidates = sentence.candidates
        if isinstance(meaning, str):
            candidates, meaning = (Notation(self.categories, self.groups).clue(meaning), *candidates), 0
        if meaning is not None and meaning not in range(len(candidates)):
            raise PuzzleError(f"The sentence has no candidate {meaning}.", "Give its meaning in the notation.")
        taken = {s.id for s in self.sentences} | {clue.id for clue in self.conventions}
        id = sentence.id or next(str(n) for n in range(1, len(taken) + 2) if str(n) not in taken)
        mended = replace(sentence, role=Purpose.CLUE, id=id, candidates=candidates, chosen=meaning, doubt=None)
        if meaning is None:
            mended = replace(mended, role=Purpose.STORY, id=None, candidates=())
        return replace(self, sentences=tuple(mended if other == sentence else other for other in self.sentences))

    def to_dict(self) -> dict[str, Any]:
        """The reading in its JSON format."""
        from zebra_reason.trace.model import Answer, Working
        from zebra_reason.trace.stored_answers import answer_to_dict
        from zebra_reason.trace.stored_puzzle import logic_to_dict, puzzle_to_dict
        from zebra_reason.wording.voice import Voice

        voice = Voice(self.puzzle, self.language)
        stored = puzzle_to_dict(replace(self.puzzle, clues=self.conventions))

        choices = choices_of(self.sentences)

        def candidate(logic: Expression) -> dict[str, str]:
            return logic_to_dict(logic, self.categories) | {"says": voice.sentence(logic)}

        def entry(sentence: Sentence) -> dict[str, Any]:
            data: dict[str, Any] = {"text": sentence.text, "span": list(sentence.span), "role": sentence.role.value}
            if sentence.id is not None:
                data |= {"id": sentence.id, "candidates": list(map(candidate, sentence.candidates))}
            asks = [{"item": str(question.item), "category": question.category} for question in sentence.questions]
            data |= {"choice": choices.index(sentence.choice) + 1} if sentence.choice else {}
            return data | {"chosen": sentence.chosen, "doubt": sentence.doubt} | ({"asks": asks} if asks else {})

        return {
            "title": self.title,
            "language": self.language,
            "read_by": self.read_by,
            "categories": stored["categories"],
            "statements": stored.get("statements", []),
            "groups": stored.get("groups", []),
            "sentences": list(map(entry, self.sentences)),
            **(
                {"choices": [answer_to_dict(Answer(x.text, None, None, Working(x)), self.puzzle) for x in choices]}
                if choices
                else {}
            ),
            "conventions": stored["clues"],
            "frame": list(map(asdict, self.frame)),
            "doubts": list(self.doubts),
            "notes": list(self.notes),
        }


def doubted(sentence: Sentence, reason: str) -> Sentence:
    return replace(sentence, doubt=f"{sentence.doubt} {reason}" if sentence.doubt else reason)


def statement_faults(sentences: Sequence[Sentence]) -> Iterator[tuple[Sentence, str, str]]:
    """Each clue that makes a statement under an id that is `taken`, or speaks of one that is `unknown`, with the id."""
    logics = [(s, s.candidates[s.chosen]) for s in sentences if s.id is not None and s.chosen is not None]
    made: dict[str, Expression | None] = {s.id: None for s, _ in logics if s.id}
    for sentence, logic in logics:
        yield from ((sentence, "taken", x.id) for x in made_in(logic) if made.setdefault(x.id, x.says) != x.says)
    for sentence, logic in logics if any(made.values()) or any(any(truths(logic)) for _, logic in logics) else ():
        yield from ((sentence, "unknown", x.id) for x in truths(with_what_is_said(logic)) if not made.get(x.id))


def _with_known_statements(sentences: Sequence[Sentence], code: str) -> Sequence[Sentence]:
    """A clue falls with the statement that it speaks of."""
    while fault := next(statement_faults(sentences), None):
        sentence, kind, id = fault
        aside = replace(
            sentence, role=Purpose.SET_ASIDE, chosen=None, doubt=language(code).say(f"reader.statement.{kind}", id=id)
        )
        sentences = [aside if other is sentence else other for other in sentences]
    return sentences


def choices_of(sentences: Iterable[Sentence]) -> list[MultipleChoice]:
    """Two that are alike are still two."""
    return [*{id(sentence.choice): sentence.choice for sentence in sentences if sentence.choice}.values()]


def _within_reach(choice: MultipleChoice, clues: Sequence[Clue]) -> MultipleChoice:
    """A question falls with the clue that it does without, or with a statement that it speaks of."""
    made = {statement.id for clue in clues for statement in made_in(clue.logic)}
    is_whole = choice.without in (None, *(clue.id for clue in clues))
    is_whole &= all(x.id in made for logic in choice.logics for x in truths(logic))
    return choice if is_whole else unread(choice.text, choice.options)


def clues_of(sentences: Iterable[Sentence]) -> list[Clue]:
    used: dict[str, list[Sentence]] = {}
    for sentence in sentences:
        if sentence.id is not None and sentence.chosen is not None:
            used.setdefault(sentence.id, []).append(sentence)
    return [*starmap(_clue, used.items())]


def _clue(id: str, sentences: Sequence[Sentence]) -> Clue:
    parts = dict.fromkeys((x.wording, x.candidates[x.chosen or 0]) for x in sentences)
    logic = all_of([logic for _, logic in parts if logic != SAYS_NOTHING] or [SAYS_NOTHING])
    gists = tuple(gist for sentence in sentences for gist in sentence.gists)
    return Clue(id, " ".join(wording for wording, _ in parts), logic, False, sentences[0].is_unnumbered, gists)


def _rejoined(sentences: Sequence[Sentence], code: str) -> list[Sentence]:
    """A sentence that was read in two parts, before and after the colon of its list, is one again."""
    found: list[Sentence] = []
    for sentence in sentences:
        is_led = found and found[-1].role in (Purpose.STORY, Purpose.LIST) and found[-1].wording.endswith((":", "："))
        if is_led and sentence.role is Purpose.LIST and not _LISTED.match(sentence.wording):
            sentence = replace(
                sentence, wording=language(code).join([found.pop().wording, sentence.wording], "sentences")
            )
        found.append(sentence)
    return found


def _as_story(sentence: Sentence) -> str:
    """Its words, if it is a whole sentence that nothing else in the puzzle repeats."""
    is_left = sentence.role in (Purpose.STORY, Purpose.QUESTION) and not (sentence.questions or sentence.choice)
    is_told_list = sentence.role is Purpose.LIST and not _HEADED.match(sentence.wording)
    return sentence.wording if (is_left or is_told_list) and _PROSE.fullmatch(sentence.wording) else ""
