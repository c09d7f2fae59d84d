"""A trace as text for a terminal: the clues, the telling or the numbered steps, the table and the answers."""

import io
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.text import Text

from zebra_reason.languages.language import language
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.puzzle.tables import Entry, Table, entry_text
from zebra_reason.trace.model import Status
from zebra_reason.trace.whole import Trace
from zebra_reason.views.outline import parts
from zebra_reason.views.questions import worked
from zebra_reason.views.summary import Cell, Summary
from zebra_reason.views.terminal.blocks import bars, caveat_lines, clue_lines, section, spaced, step_lines
from zebra_reason.views.terminal.console import Paragraph, TextConsole, boxed, literal
from zebra_reason.views.terminal.questions import question_text

_STATUS_STYLES = {Status.SOLVED: "good", Status.ANSWERED: "good", Status.CONTRADICTORY: "bad"}


def plain_text(trace: Trace) -> str:
    """What `solve` prints when it is piped."""
    text = io.StringIO()
    TextConsole(text).print(explanation(trace))
    return text.getvalue()


def explanation(
    trace: Trace,
    *,
    quiet: bool = False,
    brief: bool = False,
    proof: bool = False,
    examples: bool = True,
    question: int | None = None,
) -> Group:
    """The whole trace, for a `TextConsole`.

    In the place of the telling, `proof` gives every step, `brief` what each chapter comes to, and `quiet` nothing.
    Of the questions with options, only the one with the number `question` is worked, if that is given.
    """
    summary, puzzle = Summary(trace), trace.puzzle
    questions = worked(trace, question)
    is_told = (trace.has_telling or bool(questions and not trace.steps)) and not (quiet or brief or proof)
    clues = [] if quiet or brief else [*clue_lines(puzzle.written, summary.meanings)]
    # With all their meanings, the clues would bury the telling.
    are_last = is_told and puzzle.read_by is not None and not questions
    closing = summary.key_step if brief and summary.key_step else summary.closing
    if is_told:
        words = language(trace.language)
        offer = words.say(
            "terminal.proof_offer",
            count=len(trace.steps) + sum(len(x.all_steps) for x in questions),
        )
        closing = words.join(filter(None, [summary.graded, offer]), "sentences")
    return spaced(
        [Paragraph(literal(summary.title, "title"))],
        [] if are_last else section(summary.heading("clues"), clues),
        *_remarks(trace),
        *([] if quiet else _telling(trace) if is_told else _chapters(trace, brief)),
        *_outcome(trace, examples, is_summed_up=brief and not quiet and trace.has_chapters),
        *(question_text(each, proof) for each in questions if not (quiet or brief)),
        _answers(trace) if question is None or quiet or brief else [],
        section(summary.heading("read_as"), clues) if are_last else [],
        [
            Paragraph(literal(summary.status, _STATUS_STYLES.get(trace.status, "doubtful"))),
            *caveat_lines(summary.caveats),
            Paragraph(literal(closing)),
        ],
    )


def reasons(excerpt: Trace, verdict: str) -> Group:
    """The steps behind one mark, with the clues that they cite."""
    summary = Summary(excerpt)
    cited = excerpt.puzzle.where(clue for step in excerpt.steps for clue in step.clues)
    clues = [clue for clue in excerpt.puzzle.written if clue.id in cited]
    return spaced(
        section(summary.heading("clues"), clue_lines(clues, summary.meanings)),
        *_remarks(excerpt),
        section(summary.heading("steps"), step_lines(excerpt.steps)),
        [Paragraph(literal(verdict, "heading")), *caveat_lines(summary.caveats)],
    )


def numbered_solutions(trace: Trace, tables: Sequence[Table], starred: Collection[Cell] = ()) -> Group:
    headings = (Summary(trace).heading("example", number=number + 1) for number in range(len(tables)))
    drawn = (SolutionTable(trace.puzzle, table, starred) for table in tables)
    return spaced(*(section(heading, [table]) for heading, table in zip(headings, drawn, strict=True)))


def _telling(trace: Trace) -> Iterator[list[RenderableType]]:
    for part in parts(trace):
        lines = (Paragraph(literal(x.text), "  ", bars(x.depth)) for x in part.paragraphs(trace.language))
        yield [Paragraph(literal(part.heading, "heading")), *spaced(*([line] for line in lines)).renderables]


def _chapters(trace: Trace, brief: bool) -> Iterator[list[RenderableType]]:
    lines, words = step_lines(trace.steps, trace.key_step), language(trace.language)
    for number, part in enumerate(parts(trace), 1):
        steps = [next(lines) for _ in part.steps]
        if not part.heading:
            yield section(words.say("summary.heading.steps"), steps)
        elif brief:
            title = literal(trace.chapters[number - 1].title, "heading")
            yield [Paragraph(title, f"{number}. "), Paragraph(literal(part.summary), "   ")]
        else:
            yield [Paragraph(literal(part.heading, "heading")), *steps]


def _remarks(trace: Trace) -> Iterator[list[RenderableType]]:
    summary = Summary(trace)
    yield section(summary.heading("notes"), (Paragraph(literal(note), "  • ") for note in trace.puzzle.notes))
    yield section(summary.heading("set_aside"), caveat_lines(summary.set_aside))


def _outcome(trace: Trace, examples: bool, is_summed_up: bool) -> Iterator[Sequence[RenderableType]]:
    """A solution that `is_summed_up` needs no table."""
    summary, puzzle = Summary(trace), trace.puzzle
    if trace.status is Status.CONTRADICTORY:
        yield section(summary.heading("clash"), clue_lines([puzzle.clue(id) for id in puzzle.where(trace.clash)]))
        return
    if (table := summary.table) and not (is_summed_up and trace.status is Status.SOLVED):
        still_open = [Paragraph(literal(summary.still_open))] if summary.still_open else []
        yield section(summary.table_heading, [SolutionTable(puzzle, table), *still_open])
    if examples and trace.examples:
        words = language(trace.language)
        differences = words.join([summary.differences, words.say("terminal.starred")], "sentences")
        yield [numbered_solutions(trace, trace.examples, summary.differing_cells), Paragraph(literal(differences))]


def _answers(trace: Trace) -> Sequence[RenderableType]:
    summary = Summary(trace)
    answers = (
        literal(f"{asked.question}  ") + literal(asked.answer, "good" if asked.is_settled else "doubtful")
        for asked in summary.answers
        if trace.status is not Status.CONTRADICTORY
    )
    return section(summary.heading("answers"), (Paragraph(answer, "  ") for answer in answers))


@dataclass(frozen=True)
class SolutionTable:
    """Places run across and a magazine's rows run down, unless the other way fits the width in fewer parts."""

    puzzle: Puzzle
    table: Table
    starred: Collection[Cell] = ()

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        down = [[literal(category.name) for category in self.puzzle.categories]]
        down += [[self._cell(name, (r, c)) for c, name in enumerate(row)] for r, row in enumerate(self.table)]
        across = [list(column) for column in zip(*down, strict=True)]
        ways = (across, down) if self.puzzle.has_places else (down, across)
        fewest = min([_parts(rows, options.max_width) for rows in ways], key=len)
        yield from map(boxed, fewest)

    def _cell(self, entry: Entry, cell: Cell) -> Text:
        if entry is None:
            return Text("?", "faint")
        name = entry_text(entry)
        return literal(f"{name} *", "doubtful") if cell in self.starred else literal(name)


def _parts(rows: list[list[Text]], width: int) -> list[list[list[Text]]]:
    """The table, cut into as few parts as fit the width, each of which repeats the first column."""
    widths = [max(cell.cell_len for cell in column) + len(" │ ") for column in zip(*rows, strict=True)]
    others = range(1, len(widths))
    for length in range(len(others), 0, -1):
        groups = [others[start : start + length] for start in range(0, len(others), length)]
        even = length == -(-len(others) // len(groups))
        if even and all(1 + widths[0] + sum(widths[c] for c in group) <= width for group in groups):
            break
    return [[[row[0], *(row[c] for c in group)] for row in rows] for group in groups]
