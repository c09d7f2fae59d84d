"""Marked work as text for a terminal, and a class's work as a table."""

from collections import Counter
from collections.abc import Iterator

from rich.cells import cell_len
from rich.console import Group

from zebra_reason.languages.language import language
from zebra_reason.teaching.judging.classwork import Classwork
from zebra_reason.teaching.judging.model import JudgedLine, Judgement, LineVerdict
from zebra_reason.views.exports.spreadsheet import as_csv
from zebra_reason.views.terminal.blocks import spaced
from zebra_reason.views.terminal.console import Paragraph, boxed, labels, literal

LOOKS = {
    LineVerdict.SOUND: ("✓", "good"), LineVerdict.LEAP: ("…", "doubtful"), LineVerdict.UNSUPPORTED: ("!", "bad"),
    LineVerdict.FALSE: ("✗", "bad"), LineVerdict.CARRIED: ("↳", "doubtful"), LineVerdict.REMARK: ("·", "faint"),
    LineVerdict.UNREAD: ("?", "faint"),
}  # fmt: skip
"""A sign and a style for each verdict."""
_COLUMNS = (LineVerdict.FALSE, LineVerdict.UNSUPPORTED, LineVerdict.LEAP, LineVerdict.UNREAD)


def judgement_text(found: Judgement) -> Group:
    def told(line: JudgedLine, number: str) -> Iterator[Paragraph]:
        sign, style = LOOKS[line.verdict]
        yield Paragraph(literal(line.text), label := f"{sign} {number}", label_style=style)
        yield from [Paragraph(literal(line.reason, style), " " * (cell_len(label) + 2))] * bool(line.reason)

    numbered = zip(found.lines, labels(str(line.number) for line in found.lines), strict=True)
    return spaced([x for each in numbered for x in told(*each)], [Paragraph(literal(tally(found), "heading"))])


def tally(found: Judgement) -> str:
    words, counts = language(found.language), Counter(line.verdict for line in found.lines)
    kinds = (
        words.say("work.tally", count=counts[x], verdict=words.say(f"work.verdicts.{x}")) for x in LOOKS if counts[x]
    )
    return words.join(kinds, "statements")


def class_table(work: Classwork) -> list[list[str]]:
    """How many claims are sound and, under each other verdict, the lines that have it."""
    words = language(work.language)
    headings = ["pupil", *(f"verdicts.{x}" for x in (LineVerdict.SOUND, *_COLUMNS)), "slip"]

    def row(found: Judgement | str) -> list[str]:
        if isinstance(found, str):
            return [*[""] * (len(_COLUMNS) + 1), found]
        having = {verdict: [str(x.number) for x in found.lines if x.verdict is verdict] for verdict in LineVerdict}
        claims = len(found.lines) - len(having[LineVerdict.REMARK])
        numbers = (
            words.say("work.lines", count=len(x), numbers=words.join(x, "plain")) * bool(x)
            for x in map(having.__getitem__, _COLUMNS)
        )
        slips = words.join((words.say(f"work.slips.{slip}.name") for slip in found.slips), "statements")
        return [words.say("work.share", sound=len(having[LineVerdict.SOUND]), count=claims), *numbers, slips]

    return [[words.say(f"work.{x}") for x in headings], *([name, *row(x)] for name, x in work.pupils.items())]


def commonest_slip(work: Classwork) -> str:
    words = language(work.language)
    named = (words.say("work.commonest", slip=words.say(f"work.slips.{x}.name"), count=n) for x, n in work.slips)
    return next(named, "")


def class_text(work: Classwork) -> Group:
    columns = [column for column in zip(*class_table(work), strict=True) if any(column[1:])]  # Room is short.
    table = boxed([[*map(literal, row)] for row in zip(*columns, strict=True)])
    return spaced([table], [Paragraph(literal(text, "heading")) for text in [commonest_slip(work)] if text])


def class_csv(work: Classwork) -> str:
    """A row for each pupil, as text for a spreadsheet."""
    return as_csv(class_table(work))
