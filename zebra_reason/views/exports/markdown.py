"""A trace as GitHub-flavoured Markdown."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from rich.cells import cell_len, set_cell_size

from zebra_reason.languages.language import Language, language
from zebra_reason.puzzle.model import Clue, Puzzle
from zebra_reason.puzzle.tables import Table, entry_text
from zebra_reason.trace.model import Status
from zebra_reason.trace.whole import Trace
from zebra_reason.views.outline import Entry, outline, parts_with_tables
from zebra_reason.views.printable import printable
from zebra_reason.views.questions import Worked, worked
from zebra_reason.views.summary import Cell, Summary, lists

# What is markup anywhere (GitHub adds $maths$, :emoji: and bare links), then what is markup at a line's start.
_MARKUP = re.compile(r"[\\`*_\[\]<>|&~#$]|:(?=//|[\w+-]+:)|(?<=www)\.|^[-+=]", re.IGNORECASE)
_LIST_NUMBER = re.compile(r"^(\d+)([.)](?: |$))")


def markdown(trace: Trace) -> str:
    summary, puzzle = Summary(trace), trace.puzzle
    blocks = [
        f"# {_text(summary.title)}",
        _bullets(
            language(trace.language).headed(_strong(name), map(_text, items))
            for name, items in lists(puzzle, trace.language)
        ),
        _section(summary.heading("clues"), _clues(puzzle.written, summary.meanings)),
        _section(summary.heading("notes"), _bullets(map(_text, puzzle.notes))),
        _section(summary.heading("set_aside"), _bullets(map(_text, summary.set_aside))),
        _section(summary.heading("steps"), "\n\n".join(filter(None, _chapters(trace)))),
        *_outcome(trace),
        _strong(summary.status),
        _bullets(map(_text, summary.caveats)),
        _text(summary.closing),
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _chapters(trace: Trace) -> Iterator[str]:
    """The telling of each, which opens into its steps."""
    entries, words = iter(outline(trace)), language(trace.language)
    for part in parts_with_tables(trace):
        own = [next(entries) for _ in part.steps]
        steps = _quoted([(x.step.depth, _step(x, words.say("chapters.key_step"))) for x in own])
        yield f"### {_text(part.heading)}" if part.heading else ""
        if part.telling:
            yield _quoted([(x.depth, _text(x.text)) for x in part.paragraphs(trace.language)])
            yield from (
                f"<details><summary>{words.say('exports.open_up', count=len(own))}</summary>",
                steps,
                "</details>",
            )
        else:
            yield from (f"*{_text(part.summary)}*" if part.summary.strip() else "", steps)
        if part.table:
            yield _table(trace.puzzle, part.table)


def _step(entry: Entry, key_step: str) -> str:
    """A paragraph, since a list would renumber an excerpt."""
    label = f" **★ {key_step}**" * entry.is_key
    return f"**{entry.step.id}.** {_text(entry.step.text)} *({_text(entry.technique)})*{label}"


def _quoted(paragraphs: Sequence[tuple[int, str]]) -> str:
    """Each has its depth, and is quoted once for each guess that stands."""
    lines = []
    for index, (depth, text) in enumerate(paragraphs):
        if index:
            lines.append(("> " * min(depth, paragraphs[index - 1][0])).rstrip())
        lines.append("> " * depth + text)
    return "\n".join(lines)


def _outcome(trace: Trace) -> Iterator[str]:
    summary, puzzle, words = Summary(trace), trace.puzzle, language(trace.language)
    if trace.status is Status.CONTRADICTORY:
        yield _section(summary.heading("clash"), _clues(map(puzzle.clue, puzzle.where(trace.clash)), {}))
        return
    if summary.table:
        yield _section(summary.table_heading, _table(puzzle, summary.table))
        yield _text(summary.still_open)
    for question in worked(trace):
        yield _section(question.heading, "\n\n".join(filter(None, _question(question, words))))
    for number, example in enumerate(trace.examples, 1):
        yield _section(summary.heading("example", number=number), _table(puzzle, example, summary.differing_cells))
    if summary.differences:
        yield _text(words.join([summary.differences, words.say("exports.starred")], "sentences"))
    answers = (f"{_text(asked.question)} {_strong(asked.answer)}" for asked in summary.answers)
    yield _section(summary.heading("answers"), _bullets(answers))


def _question(question: Worked, words: Language) -> Iterator[str]:
    yield from map(_text, (question.text, *question.telling))
    signs = [f"{offer.sign} " * question.is_answered for offer in question.offers]
    yield _bullets(
        f"{sign}{_strong(f'({x.label}) {x.text}')} {_text(x.reason)}".rstrip()
        for sign, x in zip(signs, question.offers, strict=True)
    )
    yield from (f"*{_text(name)}:* {_text(each.text)}" for name, each in question.arrangements)
    if steps := question.all_steps:
        yield f"<details><summary>{words.say('exports.open_up', count=len(steps))}</summary>"
        yield from (_quoted([(x.depth, f"**{x.id}.** {_text(x.text)}") for x in steps]), "</details>")
    yield _strong(question.answer)


def _table(puzzle: Puzzle, table: Table, starred: Collection[Cell] = ()) -> str:
    """Places run across, and a magazine's rows run down. The columns line up in the source too."""
    rows = [[_text(category.name) for category in puzzle.categories]]
    for r, row in enumerate(table):
        names = map(entry_text, row)
        rows.append([f"{_strong(x)} \\*" if (r, c) in starred else _text(x) for c, x in enumerate(names)])
    if puzzle.has_places:
        rows = [list(column) for column in zip(*rows, strict=True)]
    widths = [max(3, *map(cell_len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(set_cell_size, row, widths))} |" for row in rows)


def _clues(clues: Iterable[Clue], meanings: Mapping[str, str]) -> str:
    """A numbered list where Markdown's own count gives the clues' ids, and bullets where it would not."""
    texts = {x.id: _text(x.text) + (f" *{_text(meanings[x.id])}*" if x.id in meanings else "") for x in clues}
    if all(id == str(number) for number, id in enumerate(texts, 1)):
        return "\n".join(f"{id}. {text}" for id, text in texts.items())
    return _bullets(f"**{_text(id)}.** {text}" for id, text in texts.items())


def _section(heading: str, body: str) -> str:
    return f"## {_text(heading)}\n\n{body}" if body else ""


def _bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)


def _strong(text: str) -> str:
    return f"**{_text(text)}**" if text.strip() else ""


def _text(text: str) -> str:
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", printable(text).strip()))
