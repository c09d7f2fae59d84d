"""The question that a chapter settles, and its steps in a few sentences. Those cite clues, and never steps."""

from collections.abc import Sequence
from itertools import groupby, takewhile

from zebra_reason.constraints.numbering import Pairing
from zebra_reason.explaining.chapters import Outline, Thread, takes_thought
from zebra_reason.explaining.narrator import Narrator
from zebra_reason.puzzle.marks import Item
from zebra_reason.trace.model import Grade, StepKind

_MOST_RESULTS = 3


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
            return self._say("about", who=phrases.who(self._items(self._marks(first.steps[-1])[0])[0]))
        argued = [thread for thread in chapter[1:] if thread.is_argued and thread.placed]
        named = {number for constraint in last.deduction.constraints for number in constraint.items}
        partners = [thread for thread in chapter[1:] if any(max(mark[:2]) in named for mark in thread.placed)]
        if phrases.puzzle.has_places and (others := argued or partners):
            items = [self._items(thread.placed[0])[0] for thread in (first, others[0])]
            return self._say("where_fit", items=phrases.all(items, "what"))
        return self._language.join(dict.fromkeys(map(self._question, [first, *argued])), "sentences")

    def _question(self, thread: Thread) -> str:
        """About the row if the thread goes through that row's options, and else about the item."""
        phrases, (item, row) = self._phrases, self._items(thread.placed[0])
        words, cell = phrases.words[item.category], self._folded[thread.steps[-1]].inference.deduction.cell
        is_about_row = cell is not None and self._narrator.network.is_row(cell[0])
        if phrases.is_shared(item) and not phrases.puzzle.has_places:
            return words.say("ask", who=phrases.someone(row))
        if phrases.puzzle.has_places:
            if is_about_row and (phrases.is_name(item) or words.get("place_first")):
                return self._say("who_is_in" if phrases.is_name(item) else "colour_of", place=phrases.who(row))
            return self._say("where", who=phrases.who(item))
        if is_about_row and phrases.is_name(item) and phrases.is_someone(row):
            asker = self._say("which" if words.subject == "identity" else "who")
            return self._say("asked", clause=phrases.predicate(asker, [row]))
        return phrases.words[row.category].say("ask", who=phrases.someone(item))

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
        last, told = thread.steps[-1], self._worth_telling(thread)
        sentences, known = [], {*told}
        for index in told:
            step = self._folded[index]
            if step.inference.kind is StepKind.ASSUME:
                end = next(i for i in range(index, last + 1) if not self._outline.depths[i])
                sentences.append(self._guess(index, end, thread))
                known.add(end)
            elif index == last and self._source(last) in told and not step.clues:
                sentences.append(self._say("so", facts=self._narrator.details.marks(self._marks(last))))
            else:
                sources = {mark: [clue.clue] for mark, clue in step.quoted.items()}
                sources |= {x: self._clues(self._outline.makers[index].get(x), thread, known) for x in step.premises}
                shown, briefly = self._outline.shown(index), self._phrases.puzzle.has_places
                sentences.append(self._narrator.tell(step, self._marks(index), sources, shown, briefly=briefly))
                self._narrator.citing.remember([*step.inference.deduction.constraints, *step.quoted.values()])
        return sentences

    def _worth_telling(self, thread: Thread) -> list[int]:
        """The other steps are only cited, by their clues."""
        last, inferences = thread.steps[-1], {index: self._folded[index].inference for index in thread.steps}
        ending = [last] * (inferences[last].kind is not StepKind.BACKTRACK)
        if thread.has_guess:
            return [*self._guesses(thread), *ending]
        leads = [index for index in thread.steps[:-1] if takes_thought(inferences[index])]
        hard = [i for i in leads if inferences[i].technique.grade is Grade.HARD or self._marks(i)[0][2]]
        source = [index for index in thread.steps if index == self._source(last)]
        return sorted({*hard[-1:], *source, *ending})

    def _source(self, index: int) -> int | None:
        """If a step merely carries a tick over, the latest step that worked for it."""
        if takes_thought(self._folded[index].inference) or len(self._folded[index].premises) > 2:
            return None
        makers = (maker for mark, maker in self._outline.makers[index].items() if mark[2])
        return max((maker for maker in makers if not self._folded[maker].inference.is_outright), default=None)

    def _guess(self, start: int, end: int, thread: Thread) -> str:
        """Where it leads: the last few ticks on the way, and the item over which the conflict comes."""
        narrator, inside = self._narrator, [i for i in range(start + 1, end) if self._outline.depths[i] == 1]
        ticks = [mark for index in inside for mark in self._marks(index) if mark[2]][-_MOST_RESULTS:]
        conflict = self._folded[end - 1].inference
        subjects = [
            *(conflict.deduction.cell or ())[:1],
            *(narrator.network.numbers[self._items(x)[0]] for x in conflict.justification.premises),
        ]
        clues = [clue for index in range(start, end) for clue in self._clues(index, thread, set())]
        return self._language.join(
            [
                narrator.guess(self._marks(start)[0], self._outline.shown(start)),
                self._language.choose(
                    "chapters.refuted",
                    results=narrator.details.marks(ticks),
                    item=narrator.details.of(subjects[:1]),
                    clues=narrator.citing.sources(clues),
                    so=narrator.details.marks(self._marks(end)),
                ),
            ],
            "sentences",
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
            clues = [clue for thread in alike for index in thread.steps for clue in self._folded[index].clues]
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
        network = self._narrator.network
        item, row = sorted(tick[:2], reverse=not network.is_truth(tick))
        return network.items[item], network.items[row]

    def _say(self, key: str, **values: object) -> str:
        return self._language.say(f"chapters.{key}", **values)
