"""From a model's reply to a reading. The text decides what the sentences are; the reply only says what they mean."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from zebra_reason.languages.language import language as written_language
from zebra_reason.notation.asking import Written, unread
from zebra_reason.notation.parsing import Notation
from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.puzzle.forms import all_of
from zebra_reason.puzzle.limits import MAX_CATEGORIES, MAX_GROUPS, Deadline, check_limit
from zebra_reason.puzzle.model import Puzzle, Question
from zebra_reason.reading.assisted.bounds import with_assumed_bounds
from zebra_reason.reading.assisted.last_look import LastLook, asking_what_is_settled, with_one_solution
from zebra_reason.reading.assisted.lists import UNNAMED, categories_in
from zebra_reason.reading.assisted.naming import Naming
from zebra_reason.reading.assisted.options import asked, gist_of, spans_of
from zebra_reason.reading.assisted.quotes import Quotes
from zebra_reason.reading.assisted.reply import AGAIN, Reply, content
from zebra_reason.reading.assisted.request import check_length
from zebra_reason.reading.choosing.conventions import with_conventions, with_sides_named
from zebra_reason.reading.choosing.options import questions_among
from zebra_reason.reading.choosing.rows import with_distinct_rows
from zebra_reason.reading.layout.ids import Ids
from zebra_reason.reading.layout.passages import passages
from zebra_reason.reading.layout.spans import Source, skeleton
from zebra_reason.reading.model import Purpose, Reading, Sentence, Span, choices_of, clues_of, statement_faults
from zebra_reason.reading.remarks import Remarks
from zebra_reason.reading.tokens import recognise

_ROLES = {role.value: role for role in (Purpose.TITLE, Purpose.LIST, Purpose.STORY, Purpose.QUESTION)}
_LONGEST_REMARK = 400
_WHOEVER = "?"
"""In what a question asks: each row for which the clues settle it."""


class Translation:
    """`faults` are the errors of form, which a model may be asked to mend. None of them comes from solving."""

    def __init__(self, text: str, reply: Reply, language: str | None, deadline: Deadline) -> None:
        check_length(text)
        self._data, self._model, self._deadline = content(reply), reply.model, deadline
        self._source, self._lines, self._lexicon = Source(text), passages(text, deadline), recognise(text)
        self._remarks = Remarks(written_language(language).code if language else self._lexicon.code)
        self._quotes = Quotes(self._source, self._lines, self._lexicon, deadline)
        self._sentences: list[Sentence] = []
        self._doubts: list[str] = []
        self._strays = 0
        """So many clues of the reply are not in the text."""
        self._if_settled: set[Question] = set()
        self.faults: list[str] = []
        try:
            self._read_lists()
        except PuzzleError as error:
            raise PuzzleError(f"The lists in the reply cannot be used. {error.cause}", "Ask again.") from None
        refers, self._labels = self._data.get("refers", {}), {line.label for line in self._lines}
        self._naming = Naming(self._categories, self._notation, refers, self._lexicon, self._remarks)
        self._ids = Ids(self._labels)
        self._id_by_label: dict[tuple[int, str], str] = {}
        self._read_sentences()

    def reading(self) -> Reading:
        remarks, categories = self._remarks, self._categories
        if self._listed_first.name != categories[0].name:  # Row numbers would have meant its own.
            with_distinct_rows([self._listed_first, *categories], clues_of(self._sentences))
        review = LastLook(categories, self._naming, self._quotes, self._lexicon, remarks, self._deadline)
        taken = [sentence.span for sentence in self._sentences]
        whole = [x for x in self._quotes.sentences if not any(_overlap(x, span) for span in taken)]
        rest = (*whole, *self._source.between(taken + whole, self._labels))
        left_out = [self._at(Sentence("", Purpose.STORY), span) for span in rest]
        sentences = tuple(review.of(self._sentences, left_out, self._id))
        count = sum(sentence.role is Purpose.SET_ASIDE for sentence in sentences)
        dropped = [remarks.say("model.dropped", count=count)] if count else []
        every = [entry.get("refers", {}) for entry in self._data["sentences"]]
        doubts = (*self._naming.invented(self._source.text, every), *self._doubts, *dropped)
        title = sentences[0].wording.lstrip("# ") if sentences[0].role is Purpose.TITLE else ""
        reading = Reading(categories, sentences, self._groups, (), doubts, (), remarks.code, title, self._model)
        reading = replace(reading, notes=tuple(remarks.groups(reading.puzzle)))
        reading = with_one_solution(with_conventions(reading, remarks), remarks, self._deadline)
        reading = with_assumed_bounds(reading, self._data["categories"], remarks, self._deadline)
        reading = asking_what_is_settled(reading, self._if_settled, self._deadline)
        return with_sides_named(reading, remarks, self._deadline)

    def _read_lists(self) -> None:
        entries, code = self._data["categories"], self._data.get("language", "en")
        check_limit(len(entries), MAX_CATEGORIES, "categories")
        lists = categories_in(entries, code, self._lexicon.names["position"])
        self._listed_first = lists[0]
        self._categories = Puzzle(with_distinct_rows(lists, ()), ()).categories
        self._gaps = [entry["name"] for entry in entries if UNNAMED in entry["items"]]
        listed, lookup = self._data.get("groups", {}), Notation(self._categories)
        check_limit(len(listed), MAX_GROUPS, "groups")
        self._groups = tuple(
            lookup.new_group(name, [str(x) for x in members if not str(x).endswith(UNNAMED) or lookup.called(str(x))])
            for name, members in listed.items()
        )
        self._notation = Notation(self._categories, self._groups)

    def _read_sentences(self) -> None:
        for entry in self._data["sentences"]:
            if entry.get("options"):
                self._read_choice(entry)
            elif spans := self._quotes.find(entry["text"]):
                self._add(self._sentence(entry, spans), spans)
            elif "logic" in entry:
                self._strays += 1
                self._doubts.append(self._remarks.say("model.not_in_text", text=entry["text"][:_LONGEST_REMARK]))
                self.faults.append(f"{excerpt(entry['text'])} is not in the puzzle word for word.")
        self._keep_skipped_questions()
        say = self._remarks.say
        self.faults += (
            f"{excerpt(x.wording)}: {say(f'statement.{kind}', id=id)}"
            for x, kind, id in statement_faults(self._sentences)
        )
        found = sum(sentence.id is not None for sentence in self._sentences)
        if self._strays > found:
            raise PuzzleError("Most clues in the reply are not in this puzzle.", "Is it the reply to another one?")
        if not found:
            raise PuzzleError("The reply gives no sentence a meaning.", AGAIN)

    def _read_choice(self, entry: Mapping[str, Any]) -> None:
        if not (spans := spans_of(entry, self._source, self._quotes)):
            self._doubts.append(self._remarks.say("model.not_in_text", text=entry["text"][:_LONGEST_REMARK]))
            self.faults.append(f"{excerpt(entry['text'])} and its options are not in the puzzle word for word.")
            return
        rule = skeleton(entry.get("without", ""))
        clues = [x for x in self._sentences if x.role is Purpose.CLUE and rule]
        dropped = (x.id for x in clues if rule in skeleton(x.text) or skeleton(x.text) in rule)
        found = asked(
            entry, spans, self._source, next(dropped, None) or "", self._notation, self._naming, self._remarks.code
        )
        self._add(Sentence("", Purpose.QUESTION, choice=found.choice), found.spans)
        self._doubts += found.doubts
        self.faults += found.faults

    def _keep_skipped_questions(self) -> None:
        """Else the answers to the later ones would move up."""
        for block in questions_among(self._lines, self._lexicon.code) if choices_of(self._sentences) else ():
            span = Span(self._source.start_of(block.stem.line), self._source.end_of(block.passages[-1].line))
            own = [x for x in self._sentences if _overlap(x.span, span)]
            if not any(x.choice or x.role is Purpose.CLUE for x in own):
                choice = unread(block.stem.text, [Written(x.label, x.text) for x in block.options])
                self._sentences = [
                    *(x for x in self._sentences if x not in own),
                    self._at(Sentence("", Purpose.QUESTION, choice=choice), span),
                ]
                self._doubts.append(
                    written_language(self._remarks.code)
                    .say("questions.doubt.unread", text=choice.text, reason="")
                    .strip()
                )
                self.faults.append(f"The question {excerpt(choice.text)} has no entry with its options.")

    def _sentence(self, entry: Mapping[str, Any], spans: list[Span]) -> Sentence:
        say, reason = self._remarks.say, entry.get("doubt", "")[:_LONGEST_REMARK]
        role, text = _ROLES.get(entry.get("role", "").lower()), " ".join(self._source.text[slice(*x)] for x in spans)
        asked = tuple(self._questions(entry, self._at(Sentence("", Purpose.QUESTION), spans[-1]).wording))
        if "logic" not in entry and (role or asked) and not (reason and role is Purpose.STORY):
            return Sentence("", role or Purpose.QUESTION, questions=asked)
        id, logics = (
            self._id(spans[0]),
            (self._without_gaps(entry[key]) for key in ("logic", "otherwise") if key in entry),
        )
        if "logic" not in entry:
            return Sentence("", Purpose.SET_ASIDE, id, doubt=say("model.no_logic", reason=reason).strip())
        try:
            candidates = tuple(dict.fromkeys(map(self._notation.clue, logics)))
        except PuzzleError as error:
            self.faults.append(f"In the logic for {excerpt(entry['text'])}: {error}")
            return Sentence("", Purpose.SET_ASIDE, id, doubt=say("model.bad_logic", error=error.cause))
        passage = self._quotes.labelled(spans[0])
        context = f"{passage.text} {text}" if passage else text
        smuggled = self._naming.smuggled(context, all_of(candidates), entry.get("refers", {}))
        doubt = " ".join(filter(None, [smuggled, reason and say("model.own_doubt", reason=reason)]))
        gists = ((candidates[0], gist),) if (gist := gist_of(entry)) else ()
        sentence = Sentence("", Purpose.CLUE, id, candidates, 0, doubt or None, asked)
        return replace(sentence, gists=gists, is_unnumbered=passage is None)

    def _questions(self, entry: Mapping[str, Any], text: str) -> Iterator[Question]:
        for category, name in entry.get("asks", ()):
            try:
                wanted = self._notation.category(str(category)).name
                items = self._categories[0].members if name == _WHOEVER else [self._notation.item(str(name))]
            except PuzzleError as error:
                self.faults.append(f"In what {excerpt(text)} asks: {error}")  # The table answers it all the same.
            else:
                questions = [Question(text, item, wanted) for item in items if item.category != wanted]
                self._if_settled.update(questions if name == _WHOEVER else ())
                yield from questions

    def _without_gaps(self, logic: str) -> str:
        """A reply to the first releases' prompt may name the "?" of a list. It is a row that has none of its items."""
        sole = self._gaps[0] if len(self._gaps) == 1 else UNNAMED
        return re.sub(r"'(?:([^':]+):)?\?'", lambda found: f"none({found[1] or sole!r})", logic)

    def _id(self, span: Span) -> str:
        """The sentences under one label are one clue."""
        if (label := self._quotes.label(span)) is None:
            return self._ids.new("")
        if label not in self._id_by_label:
            self._id_by_label[label] = self._ids.new(label[1])
        return self._id_by_label[label]

    def _add(self, sentence: Sentence, spans: list[Span]) -> None:
        """Each sentence of a quote has its meaning. Words that are quoted twice have both meanings."""
        for span in spans:
            others = [other for other in self._sentences if _overlap(other.span, span)]
            self._sentences = [other for other in self._sentences if other not in others]
            edges = [edge for part in (span, *(other.span for other in others)) for edge in part]
            self._sentences.append(self._at(_merged([*others, sentence]), Span(min(edges), max(edges))))

    def _at(self, sentence: Sentence, span: Span) -> Sentence:
        placed = self._source.placed(sentence, span)
        wording = " ".join(line.text for line in passages(placed.text, self._deadline))
        return replace(placed, wording=wording or placed.text)


def _overlap(one: Span, other: Span) -> bool:
    return one.start < other.end and other.start < one.end


def _merged(sentences: list[Sentence]) -> Sentence:
    clues = [sentence for sentence in sentences if sentence.role is Purpose.CLUE]
    lead = max(sentences, key=lambda x: (x.role is Purpose.SET_ASIDE, x.role is Purpose.CLUE, bool(x.choice)))
    lead = replace(lead, questions=tuple(question for sentence in sentences for question in sentence.questions))
    if lead.role is not Purpose.CLUE or len(clues) == 1:
        return lead
    doubt = " ".join(dict.fromkeys(clue.doubt for clue in clues if clue.doubt)) or None
    gists = tuple(gist for clue in clues for gist in clue.gists)
    return replace(lead, candidates=(all_of(clue.candidates[0] for clue in clues),), doubt=doubt, gists=gists)
