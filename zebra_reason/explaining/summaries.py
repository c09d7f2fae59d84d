"""The question that a chapter settles, and its steps in a few sentences. Those cite clues, and never steps."""

from collections.abc import Sequence
from itertools import groupby, takewhile

from zebra_reason.explaining.chapters import Outline, Thread
from zebra_reason.explaining.narrator import Narrator
from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.numbering import Pairing
from zebra_reason.trace.model import Grade, StepKind

_MOST_LEADS = 2
"""So many of the steps that lead up to a tick are told. The others are only cited, by their clues."""


class Summaries:
    def __init__(self, narrator: Narrator, outline: Outline) -> None:
        self._narrator, self._outline, self._folded = narrator, outline, outline.folded
        self._phrases, self._language = narrator.phrases, narrator.phrases.language

    def title(self, chapter: Sequence[Thread]) -> str:
        first, phrases = chapter[0], self._phrases
        last = self._folded[first.steps[-1]].inference
        if first.has_guess:
            return self._say("what_if", guess=self._narrator.details.marks(self._marks(self._guesses(first)[0])))
        if last.kind is StepKind.CONFLICT:
            return self._say("conflict")
        if first.is_outright:
            return self._say("outright" if first.steps.start == 0 else "more_outright")
        if not first.placed:
            return self._say("rest")
        item, row = self._items(first.placed[0])
        words, is_about_row = (
            phrases.words[item.category],
            last.deduction.cell and last.deduction.cell[0] < len(phrases.puzzle.rows.items),
        )
        if not phrases.puzzle.has_places:
            if is_about_row and phrases.is_name(item) and phrases.is_someone(row):
                asker = self._say("which" if words.subject == "identity" else "who")
                return self._say("asked", clause=phrases.predicate(asker, [row]))
            return self._say("question", question=phrases.words[row.category].say("ask", who=phrases.someone(item)))
        if is_about_row and (phrases.is_name(item) or words.get("place_first")):
            return self._say("who_is_in" if phrases.is_name(item) else "colour_of", place=phrases.who(row))
        named = {number for constraint in last.deduction.constraints for number in constraint.items}
        others = [
            self._items(x)[0] for each in chapter[1:] for x in each.placed if each.is_argued or max(x[:2]) in named
        ]
        if others:
            return self._say("where_fit", items=phrases.all([item, others[0]], "what"))
        return self._say("where", who=phrases.who(item))

    def summary(self, chapter: Sequence[Thread]) -> str:
        self._narrator.citing.said.clear()
        stated = [*takewhile(lambda thread: thread.is_outright, chapter)]
        sentences = [self._say("stated", facts=self._listed(stated))] if stated else []
        for is_told, threads in groupby(chapter[len(stated) :], lambda x: x.is_argued or x is chapter[0]):
            if is_told:
                sentences += [sentence for thread in threads for sentence in self._argument(thread)]
            else:
                sentences.append(self._say("then", facts=self._listed([*threads])))
        return self._language.join(sentences, "sentences")

    def _argument(self, thread: Thread) -> list[str]:
        """Its guesses, the steps that take most thought, and its last step."""
        folded, last = self._folded, thread.steps[-1]
        plain = [
            i
            for i in thread.steps
            if not self._outline.depths[i] and folded[i].inference.kind is not StepKind.BACKTRACK
        ]
        leads = [i for i in plain if i != last and not thread.has_guess and self._is_worth_telling(i, last)]
        leads = sorted(leads, key=lambda i: (folded[i].inference.technique.grade.level, i))[-_MOST_LEADS:]
        told = sorted({*leads, *self._guesses(thread), *{last} & set(plain)})
        sentences, known = [], {*told}
        for index in told:
            step = folded[index]
            if step.inference.kind is StepKind.ASSUME:
                end = next((i for i in range(index, thread.steps.stop) if not self._outline.depths[i]), last)
                sentences.append(self._guess(index, end))
                known.add(end)
                continue
            sources = {mark: [clue.clue] for mark, clue in step.quoted.items()}
            sources |= {x: self._clues(self._outline.makers[index].get(x), thread, known) for x in step.premises}
            sentences.append(self._narrator.tell(step, self._marks(index), sources, briefly=True))
            self._narrator.citing.remember([*step.inference.deduction.constraints, *step.quoted.values()])
        return sentences

    def _is_worth_telling(self, index: int, last: int) -> bool:
        """A tick that is merely carried over would otherwise come from nowhere."""
        inference = self._folded[index].inference
        if inference.is_outright:
            return False
        is_the_source = index in self._outline.makers[last].values() and len(self._folded[last].premises) <= 2
        return inference.technique.grade.level >= Grade.HARD.level or (
            is_the_source and inference.justification.marks[0][2]
        )

    def _guess(self, start: int, end: int) -> str:
        narrator = self._narrator
        shown = [mark for index in range(start) if not self._outline.depths[index] for mark in self._marks(index)]
        clues = [clue for index in range(start, end) for clue in self._folded[index].clues]
        return self._language.choose(
            "chapters.guess",
            choice=narrator.choice(self._marks(start)[0], shown),
            guess=narrator.details.marks(self._marks(start)),
            clues=narrator.citing.sources(clues),
            so=narrator.details.marks(self._marks(end)),
        )

    def _listed(self, threads: Sequence[Thread]) -> str:
        """What each comes to, with its clues. Items that go into one place in turn are named together."""
        details, phrases, clauses = self._narrator.details, self._phrases, []

        def place(thread: Thread) -> object:
            item, row = self._items(thread.placed[0]) if len(thread.placed) == 1 else (None, None)
            is_plain = item and phrases.puzzle.has_places and not phrases.words[item.category].get("place_first")
            return row if is_plain else thread.steps

        for _, run in groupby(threads, place):
            alike = list(run)
            marks = [mark for thread in alike for mark in thread.placed or self._marks(thread.steps[-1])]
            statement = details.marks(marks)
            if len(alike) > 1:
                items, rows = zip(*map(self._items, marks), strict=True)
                statement = self._say("holds", place=phrases.who(rows[0]), whats=phrases.all(items, "what"))
            clues = [clue for x in alike for clue in self._clues(x.steps[-1], x, set())]
            clauses.append(self._narrator.citing.cited(statement, clues))
        return self._language.join(clauses, "clauses")

    def _clues(self, index: int | None, thread: Thread, told: set[int]) -> list[str]:
        """Those behind a step, as far back as the items that earlier threads placed, and what the summary tells."""
        found: list[str] = []
        waiting, seen, outline = [index], {*told}, self._outline
        while waiting:
            if (at := waiting.pop()) is None or at in seen:
                continue
            seen.add(at)
            is_news = not any(tick for _, _, tick in self._marks(at)) or self._folded[at].inference.is_outright
            if at in thread.steps or (is_news and not outline.placed(at)):
                found += self._folded[at].clues
                waiting += outline.makers[at].values()
        return found

    def _guesses(self, thread: Thread) -> list[int]:
        outer = (index for index in thread.steps if self._outline.depths[index] == 1)
        return [index for index in outer if self._folded[index].inference.kind is StepKind.ASSUME]

    def _marks(self, index: int) -> Sequence[Pairing]:
        return self._outline.news[index]

    def _items(self, tick: Pairing) -> tuple[Item, Item]:
        """The item, and its row."""
        return self._narrator.network.items[max(tick[:2])], self._narrator.network.items[min(tick[:2])]

    def _say(self, key: str, **values: object) -> str:
        return self._language.say(f"chapters.{key}", **values)
