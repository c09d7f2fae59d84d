"""A trace as CSV, with a row a step. If the reading is unsure, the verdict and its doubts follow."""

import csv
import io
from collections.abc import Iterable

from zebra_reason.languages.language import language
from zebra_reason.trace.whole import Trace
from zebra_reason.views.outline import outline
from zebra_reason.views.printable import printable
from zebra_reason.views.summary import Summary
from zebra_reason.wording.voice import technique_title

_COLUMNS = ("step", "kind", "technique", "depth", "clues", "rests_on", "premises", "marks", "text")
_FORMULA_SIGNS = tuple("=+-@＝＋－＠")


def spreadsheet(trace: Trace) -> str:
    words = language(trace.language)
    rows = [[words.say(f"exports.column.{name}") for name in _COLUMNS]]
    for entry in outline(trace):
        step = entry.step
        rows.append(
            [
                str(step.id),
                words.say(f"exports.kind.{step.kind}"),
                technique_title(step.technique, trace.language),
                str(step.depth),
                _list(step.clues),
                _list(map(str, entry.sources)),
                _list(map(str, step.premises)),
                _list(map(str, step.marks)),
                step.text,
            ]
        )
    if (summary := Summary(trace)).caveats:
        rows += [[*[""] * (len(_COLUMNS) - 1), line] for line in (summary.status, *summary.caveats)]
    return as_csv(rows)


def as_csv(rows: Iterable[Iterable[str]]) -> str:
    """The text starts with a byte order mark, without which Excel does not take it for UTF-8."""
    csv.writer(file := io.StringIO()).writerows(map(_inert, row) for row in rows)
    return "\ufeff" + file.getvalue()


def _list(parts: Iterable[str]) -> str:
    return " | ".join(parts)  # A spreadsheet may take "3, 4" for a date or a decimal, and may split at ";".


def _inert(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running the cell as a formula."""
    text = printable(text)
    return f"'{text}" if text.lstrip().startswith(_FORMULA_SIGNS) else text
