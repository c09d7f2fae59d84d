"""What the views say of each step and each chapter, beside its sentences."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rich.cells import cell_len

from zebra_reason.languages.language import language
from zebra_reason.puzzle.marks import Mark
from zebra_reason.puzzle.tables import Table
from zebra_reason.trace.graph import deduction_graph
from zebra_reason.trace.grid import Grid
from zebra_reason.trace.model import Step, StepKind
from zebra_reason.trace.whole import Trace
from zebra_reason.wording.voice import technique_title

_PARAGRAPH = 240
"""In columns. A longer one takes no further thought."""


@dataclass(frozen=True)
class Entry:
    """A step, the name of what it does, and the ids of the earlier steps that it rests on."""

    step: Step
    technique: str
    sources: list[int]
    is_key: bool


@dataclass(frozen=True)
class Utterance:
    """A thought of the telling, with its steps."""

    text: str
    steps: Sequence[Step]

    @property
    def depth(self) -> int:
        return self.steps[-1].depth

    @property
    def marks(self) -> list[Mark]:
        return [mark for step in self.steps if step.depth == self.depth for mark in step.marks]

    @property
    def premises(self) -> list[Mark]:
        """Those that it does not make itself."""
        own = {mark.key for mark in self.marks}
        return [mark for step in self.steps for mark in step.premises if mark.key not in own]

    @property
    def clues(self) -> list[str]:
        return [*dict.fromkeys(clue for step in self.steps for clue in step.clues)]


@dataclass(frozen=True)
class Section:
    """A chapter. A document shows the `table` after it, if it has one. Steps without chapters have no `heading`."""

    heading: str
    summary: str
    steps: Sequence[Step]
    telling: Sequence[Utterance] = ()
    table: Table | None = None

    def paragraphs(self, code: str) -> list[Utterance]:
        """Of the telling. Each case has its own, and a long argument has several."""
        join, found = language(code).join, list[Utterance]()
        for told in self.telling:
            is_new_case = any(step.kind is StepKind.ASSUME for step in told.steps)
            if not found or is_new_case or told.depth != found[-1].depth or cell_len(found[-1].text) > _PARAGRAPH:
                found.append(told)
            else:
                found[-1] = Utterance(join([found[-1].text, told.text], "sentences"), [*found[-1].steps, *told.steps])
        return found


def outline(trace: Trace) -> list[Entry]:
    graph, words = deduction_graph(trace), language(trace.language)
    return [
        Entry(
            step,
            technique_title(step.technique, trace.language)
            if step.kind is StepKind.DEDUCE
            else words.say(f"exports.kind.{step.kind}"),
            sorted(graph.predecessors(step.id)),
            step.id == trace.key_step,
        )
        for step in trace.steps
    ]


def parts(trace: Trace) -> list[Section]:
    if not trace.has_chapters:
        return [Section("", "", trace.steps)] if trace.steps else []
    steps, say = {step.id: step for step in trace.steps}, language(trace.language).say
    return [
        Section(
            say("chapters.heading", number=number, title=chapter.title),
            chapter.summary,
            [steps[id] for id in chapter.steps],
            [Utterance(x.text, [steps[id] for id in x.steps]) for x in chapter.telling if trace.has_telling],
        )
        for number, chapter in enumerate(trace.chapters, 1)
    ]


def telling(trace: Trace) -> list[Utterance]:
    return [told for part in parts(trace) for told in part.telling]


def parts_with_tables(trace: Trace) -> Iterator[Section]:
    """For a document: after the key step's chapter, and each that brings another quarter. The last needs none."""
    grid, whole, shown = Grid(trace.puzzle), trace.puzzle.size * (len(trace.puzzle.categories) - 1), 0
    for part in parts(trace):
        for step in part.steps:
            grid.apply(step)
        table, has_key = grid.table(), any(step.id == trace.key_step for step in part.steps)
        news = sum(cell is not None for row in table for cell in row[1:]) - shown
        is_main = (
            bool(part.heading)
            and news > 0
            and (has_key or news >= whole / 4)
            and table != trace.solution
            and not trace.workings
        )
        shown += news * is_main
        yield replace(part, table=table) if is_main else part


def has_findings(table: Table) -> bool:
    """Whether any cell is filled, beside those that name the rows."""
    return any(cell is not None for row in table for cell in row[1:])
