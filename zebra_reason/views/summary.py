"""What every view says about a trace as a whole, as plain text in the trace's language."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from zebra_reason.languages.language import language
from zebra_reason.puzzle.model import Puzzle, Statement
from zebra_reason.puzzle.quotas import ONE, Quota
from zebra_reason.puzzle.speakers import speaker_of
from zebra_reason.puzzle.tables import Table
from zebra_reason.trace.model import Answer, Grade, Status, technique_counts
from zebra_reason.trace.whole import Trace
from zebra_reason.views.outline import has_findings
from zebra_reason.views.questions import board, worked
from zebra_reason.wording.voice import Voice, technique_title

Cell: TypeAlias = tuple[int, int]
"""A row and a column of a solution's table."""


class Asked(NamedTuple):
    question: str
    answer: str
    is_settled: bool


def grade_name(grade: Grade, code: str) -> str:
    return language(code).say(f"summary.grade.{grade}")


def techniques_used(counts: Mapping[str, int], code: str) -> str:
    words = language(code)
    each = (words.say("summary.technique_count", technique=technique_title(x, code), count=counts[x]) for x in counts)
    return words.join(each)


def lists(puzzle: Puzzle, code: str) -> Iterator[tuple[str, Sequence[str]]]:
    """Each category's heading and items, with its counts where it is not one to one."""
    words = language(code)
    voice = Voice(puzzle, code)

    def amount(quota: Quota, most: int) -> str:
        return (
            words.say("summary.counts.any")
            if quota == (0, most) and most > 1
            else voice.amount(quota, most + (quota.least == quota.most))
        )

    for category in puzzle.categories:
        counts = [
            words.say(
                "summary.counts.each", amount=amount(category.each, len(category.items) + (category.each.most == 1))
            )
        ] * (category.each != ONE)
        items = list(category.items)
        if len(set(category.used)) == 1:
            items = [f"{items[0]}–{items[-1]}"] if category.is_a_range else items
            counts.append(words.say("summary.counts.used", amount=amount(category.used[0], puzzle.size)))
        elif category.used:
            items = [
                words.say("items.qualified", name=x, category=amount(category.uses(x), puzzle.size)) for x in items
            ]
        yield (
            words.say("items.qualified", name=category.name, category=words.join(counts, "plain"))
            if counts
            else category.name,
            items,
        )


def statements(puzzle: Puzzle, code: str) -> tuple[str, list[str]]:
    """The heading over their boxes, and the words beside each."""
    words = language(code)
    voice = Voice(puzzle, code)

    def beside(statement: Statement) -> str:
        who, number = speaker_of(statement.id, puzzle) or (None, None)
        name = " ".join([voice.item(who, "speaker"), *[str(number)] * bool(number)]) if who else statement.id
        return words.headed(name, [statement.text or voice.logic(statement.logic)])

    return words.say("summary.heading.statements"), [*map(beside, puzzle.statements)]


def caveats(puzzle: Puzzle, code: str) -> list[str]:
    """That a model read the puzzle, and each doubt about the reading."""
    say = language(code).say
    read_by = say("summary.read_by" if puzzle.read_by else "summary.read_by_a_model", model=puzzle.read_by)
    doubts = (say("summary.doubt_about" if x.clue else "summary.doubt", **vars(x)) for x in puzzle.doubts)
    return [*[read_by] * (puzzle.read_by is not None), *doubts]


def set_aside(puzzle: Puzzle, code: str) -> list[str]:
    """Each sentence that was not used, with the reason."""
    return [language(code).say("summary.set_aside", **vars(aside)) for aside in puzzle.set_aside]


def meanings(puzzle: Puzzle, code: str) -> dict[str, str]:
    """By clue id, how each clue was read that wants checking: those in doubt, and all that a model read."""
    doubted, voice = {doubt.clue for doubt in puzzle.doubts}, Voice(puzzle, code)
    unsure = (clue for clue in puzzle.clues if puzzle.read_by is not None or clue.id in doubted)
    return {clue.id: language(code).say("summary.meaning", meaning=voice.clue(clue)) for clue in unsure}


class Summary:
    def __init__(self, trace: Trace) -> None:
        self._trace, self._words = trace, language(trace.language)

    @property
    def title(self) -> str:
        return self._trace.puzzle.title or self._words.say("summary.untitled")

    def heading(self, name: str, /, **values: object) -> str:
        """`clues`, `read_as`, `notes`, `set_aside`, `steps`, `answers`, `clash`, or `example` with a `number`."""
        return self._words.say(f"summary.heading.{name}", **values)

    @property
    def table_heading(self) -> str:
        if self._trace.workings and self.open_cells:
            return self._words.say("questions.view.board")
        return self.heading("forced" if self.open_cells else "solution")

    @property
    def table(self) -> Table | None:
        """`None` if it would show nothing. Before questions with options, an open cell has its candidates."""
        trace = self._trace
        return (
            (board(trace) if trace.steps else None)
            if trace.workings
            else trace.solution
            if has_findings(trace.solution)
            else None
        )

    @property
    def status(self) -> str:
        """How the puzzle came out."""
        trace, say = self._trace, self._words.say
        if trace.status is Status.CONTRADICTORY:
            if not trace.clash:
                return say("summary.status.contradictory_unnamed")
            clash = trace.puzzle.where(trace.clash)
            form = {1: "_one", 2: "_pair"}.get(len(clash), "")
            return say(f"summary.status.contradictory{form}", clues=self._words.join(clash))
        if trace.status.is_settled and trace.puzzle.doubts:
            return say(f"summary.status.{trace.status}_in_doubt")
        if trace.status.is_settled and trace.puzzle.set_aside:
            return say(f"summary.status.{trace.status}_without", count=len(trace.puzzle.set_aside))
        if trace.status is Status.SOLVED and (trace.puzzle.is_unsure or trace.puzzle.senses):
            return say("summary.status.solved_as_read")
        if trace.status is Status.ANSWERED and trace.workings:
            return say("questions.view.answered")
        return say(f"summary.status.{trace.status}", error=trace.error.partition("\n")[0]).strip()

    @property
    def caveats(self) -> list[str]:
        """What stands beside the status, a line each: the senses that it rests on, the doubts, and the ways forward."""
        trace = self._trace
        return [*trace.puzzle.senses, *caveats(trace.puzzle, trace.language), *trace.error.split("\n")[1:]]

    @property
    def meanings(self) -> dict[str, str]:
        return meanings(self._trace.puzzle, self._trace.language)

    @property
    def closing(self) -> str:
        """The grade, the number of steps, how often each technique was used, and the key step."""
        trace, say = self._trace, self._words.say
        if not trace.steps and trace.workings:
            return self.graded
        if not trace.steps:
            return say("summary.no_steps")
        used = techniques_used(technique_counts(trace.steps), trace.language)
        count = say("summary.closing", count=len(trace.steps), techniques=used)
        return self._words.join(filter(None, (self.graded, count, self.key_step)), "sentences")

    @property
    def graded(self) -> str:
        return self.grade and self._words.say("summary.graded", grade=self.grade)

    @property
    def grade(self) -> str:
        """Nothing for a puzzle that was not solved: its hardest part may be the one that is missing."""
        return grade_name(self._trace.grade, self._trace.language) if self._trace.status.is_settled else ""

    @property
    def key_step(self) -> str:
        """A sentence that names it, or nothing."""
        key, chapters = self._trace.key_step, self._trace.chapters * self._trace.has_chapters
        numbers = [number for number, chapter in enumerate(chapters, 1) if key in chapter.steps]
        return self._words.say("chapters.key_is", id=key, number=numbers[0]) if numbers else ""

    @property
    def set_aside(self) -> list[str]:
        return set_aside(self._trace.puzzle, self._trace.language)

    @property
    def answers(self) -> list[Asked]:
        """Each question once. One that asks for several cells is answered in sentences, to tell them apart."""
        asked: dict[str, list[Answer]] = {}
        for answer in (x for x in self._trace.answers if not x.working):
            asked.setdefault(answer.question, []).append(answer)
        plain = [Asked(text, self._answer(parts), all(x.answer for x in parts)) for text, parts in asked.items()]
        picked = ((x, next((y for y in x.offers if y.is_right), None)) for x in worked(self._trace))
        unsettled = self._words.say("summary.unsettled")
        return plain + [Asked(x.heading, f"({y.label}) {y.text}" if y else unsettled, x.is_answered) for x, y in picked]

    def _answer(self, parts: list[Answer]) -> str:
        trace, say = self._trace, self._words.say
        unanswered = say("summary.unanswered" if trace.status is Status.AMBIGUOUS else "summary.unsettled")
        is_one_cell = len({x.mark and (x.mark.a, x.mark.b.category) for x in parts}) == 1
        is_named = all(not x.mark or x.mark.a.name.casefold() in x.question.casefold() for x in parts)
        if is_one_cell and (is_named or trace.puzzle.read_by is None):  # Free prose may ask in any roundabout way.
            return self._words.join(dict.fromkeys(x.answer or unanswered for x in parts))
        voice = Voice(trace.puzzle, trace.language)
        sentences = (
            say("exports.statement", mark=voice.mark(x.mark)) if x.mark else unanswered
            for x in parts
            if x.mark or not x.answer
        )
        return self._words.join(dict.fromkeys(sentences), "sentences")

    @property
    def open_cells(self) -> set[Cell]:
        return {(r, c) for r, row in enumerate(self._trace.solution) for c, cell in enumerate(row) if cell is None}

    @property
    def differing_cells(self) -> set[Cell]:
        """Where the example solutions of an ambiguous puzzle differ."""
        return {
            (r, c)
            for r, rows in enumerate(zip(*self._trace.examples, strict=True))
            for c, cells in enumerate(zip(*rows, strict=True))
            if len(set(cells)) > 1
        }

    @property
    def still_open(self) -> str:
        """A sentence that names the open cells, or nothing."""
        return self._naming("summary.open_cells", () if self._trace.workings else self.open_cells)

    @property
    def differences(self) -> str:
        """A sentence that names the cells in which the examples differ, or nothing."""
        return self._naming("summary.differences", self.differing_cells)

    def _naming(self, key: str, cells: Collection[Cell]) -> str:
        puzzle, words = self._trace.puzzle, self._words
        named = [
            words.say("summary.open_cell", category=category.name, rows=words.join(rows, "plain"))
            for c, category in enumerate(puzzle.categories)
            if (rows := [name for r, name in enumerate(puzzle.rows.items) if (r, c) in cells])
        ]
        return words.say(key, cells=words.join(named)) if named else ""
