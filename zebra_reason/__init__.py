"""Solve zebra and logic-grid puzzles the way a person does, and show the reasoning.

The names here are the public API, described in docs/api.md. The modules below them may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from zebra_reason.batching.batch import batch as batch
    from zebra_reason.puzzle.errors import PuzzleError as PuzzleError
    from zebra_reason.puzzle.marks import Item as Item
    from zebra_reason.puzzle.marks import Mark as Mark
    from zebra_reason.puzzle.model import Puzzle as Puzzle
    from zebra_reason.puzzle.search import solutions as solutions
    from zebra_reason.reading.assisted.client import ask as ask
    from zebra_reason.reading.assisted.reply import Reply as Reply
    from zebra_reason.reading.assisted.request import prompt as prompt
    from zebra_reason.reading.marks.statements import read_marks as read_marks
    from zebra_reason.reading.model import Reading as Reading
    from zebra_reason.reading.model import Sentence as Sentence
    from zebra_reason.reading.reader import interpret as interpret
    from zebra_reason.reading.reader import read as read
    from zebra_reason.reading.sources import bundled_puzzles as bundled_puzzles
    from zebra_reason.reading.sources import load as load
    from zebra_reason.solving.solver import solve as solve
    from zebra_reason.solving.why import why as why
    from zebra_reason.teaching.assessing.assessment import Assessment as Assessment
    from zebra_reason.teaching.assessing.assessment import assess as assess
    from zebra_reason.teaching.checking import check as check
    from zebra_reason.teaching.generating.generator import generate as generate
    from zebra_reason.teaching.generating.generator import generate_set as generate_set
    from zebra_reason.teaching.hints import hint as hint
    from zebra_reason.teaching.lessons import lesson as lesson
    from zebra_reason.teaching.lessons import technique_grades as technique_grades
    from zebra_reason.techniques.custom import Finding as Finding
    from zebra_reason.techniques.custom import Position as Position
    from zebra_reason.techniques.custom import technique as technique
    from zebra_reason.trace.check import verify as verify
    from zebra_reason.trace.graph import deduction_graph as deduction_graph
    from zebra_reason.trace.model import Chapter as Chapter
    from zebra_reason.trace.model import Step as Step
    from zebra_reason.trace.model import Trace as Trace
    from zebra_reason.trace.schema import trace_schema as trace_schema
    from zebra_reason.views.drill import drill as drill
    from zebra_reason.views.export import export as export
    from zebra_reason.views.html.games import games as games
    from zebra_reason.views.html.lesson import lesson_sheet as lesson_sheet
    from zebra_reason.views.html.worksheets import worksheets as worksheets
    from zebra_reason.views.live.play import play as play
    from zebra_reason.views.live.watch import watch as watch
    from zebra_reason.views.puzzle_file import puzzle_file as puzzle_file
    from zebra_reason.views.review.interview import review as review
    from zebra_reason.views.terminal import plain_text as plain_text
    from zebra_reason.views.web.server import serve as serve

# Each name is imported when it is first used, so that `solve` does not wait for the screens or the exports.
_HOMES = {
    "Assessment": "teaching.assessing.assessment",
    "Chapter": "trace.model",
    "Finding": "techniques.custom",
    "Item": "puzzle.marks",
    "Mark": "puzzle.marks",
    "Position": "techniques.custom",
    "Puzzle": "puzzle.model",
    "PuzzleError": "puzzle.errors",
    "Reading": "reading.model",
    "Reply": "reading.assisted.reply",
    "Sentence": "reading.model",
    "Step": "trace.model",
    "Trace": "trace.model",
    "ask": "reading.assisted.client",
    "assess": "teaching.assessing.assessment",
    "batch": "batching.batch",
    "bundled_puzzles": "reading.sources",
    "check": "teaching.checking",
    "deduction_graph": "trace.graph",
    "drill": "views.drill",
    "export": "views.export",
    "games": "views.html.games",
    "generate": "teaching.generating.generator",
    "generate_set": "teaching.generating.generator",
    "hint": "teaching.hints",
    "interpret": "reading.reader",
    "lesson": "teaching.lessons",
    "lesson_sheet": "views.html.lesson",
    "load": "reading.sources",
    "plain_text": "views.terminal",
    "play": "views.live.play",
    "prompt": "reading.assisted.request",
    "puzzle_file": "views.puzzle_file",
    "read": "reading.reader",
    "read_marks": "reading.marks.statements",
    "review": "views.review.interview",
    "serve": "views.web.server",
    "solutions": "puzzle.search",
    "solve": "solving.solver",
    "technique": "techniques.custom",
    "technique_grades": "teaching.lessons",
    "trace_schema": "trace.schema",
    "verify": "trace.check",
    "watch": "views.live.watch",
    "why": "solving.why",
    "worksheets": "views.html.worksheets",
}

if not TYPE_CHECKING:
    __all__ = sorted(_HOMES)

    def __getattr__(name: str) -> Any:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__
