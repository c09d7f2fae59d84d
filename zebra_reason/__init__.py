"""Solve zebra and logic-grid puzzles the way a person does, and show the reasoning.

The names here are the public API, described in docs/api.md. The modules below them may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from zebra_reason.puzzle import display

if TYPE_CHECKING:
    from zebra_reason.batching.batch import Outcome as Outcome
    from zebra_reason.batching.batch import batch as batch
    from zebra_reason.batching.data_sets import generate_data_set as generate_data_set
    from zebra_reason.constraints.search import solutions as solutions
    from zebra_reason.engine.deduction import Technique as Technique
    from zebra_reason.puzzle.categories import Category as Category
    from zebra_reason.puzzle.errors import PuzzleError as PuzzleError
    from zebra_reason.puzzle.marks import Item as Item
    from zebra_reason.puzzle.marks import Mark as Mark
    from zebra_reason.puzzle.model import Clue as Clue
    from zebra_reason.puzzle.model import Doubt as Doubt
    from zebra_reason.puzzle.model import Puzzle as Puzzle
    from zebra_reason.puzzle.model import Question as Question
    from zebra_reason.puzzle.model import SetAside as SetAside
    from zebra_reason.puzzle.model import Statement as Statement
    from zebra_reason.puzzle.options import MultipleChoice as MultipleChoice
    from zebra_reason.reading.assisted.client import ask as ask
    from zebra_reason.reading.assisted.reply import Reply as Reply
    from zebra_reason.reading.assisted.request import prompt as prompt
    from zebra_reason.reading.marks.statements import read_marks as read_marks
    from zebra_reason.reading.model import Orientation as Orientation
    from zebra_reason.reading.model import Reading as Reading
    from zebra_reason.reading.model import Sentence as Sentence
    from zebra_reason.reading.reader import interpret as interpret
    from zebra_reason.reading.reader import read as read
    from zebra_reason.reading.sources import bundled_puzzles as bundled_puzzles
    from zebra_reason.reading.sources import load as load
    from zebra_reason.reading.work.translation import work_prompt as work_prompt
    from zebra_reason.solving.solver import solve as solve
    from zebra_reason.solving.why import Why as Why
    from zebra_reason.solving.why import why as why
    from zebra_reason.teaching.assessing.assessment import Assessment as Assessment
    from zebra_reason.teaching.assessing.assessment import Remedy as Remedy
    from zebra_reason.teaching.assessing.assessment import Suggestion as Suggestion
    from zebra_reason.teaching.assessing.assessment import assess as assess
    from zebra_reason.teaching.checking import Check as Check
    from zebra_reason.teaching.checking import check as check
    from zebra_reason.teaching.game import Game as Game
    from zebra_reason.teaching.generating.generator import NewPuzzle as NewPuzzle
    from zebra_reason.teaching.generating.generator import generate as generate
    from zebra_reason.teaching.generating.generator import generate_set as generate_set
    from zebra_reason.teaching.hints import Hint as Hint
    from zebra_reason.teaching.hints import HintKind as HintKind
    from zebra_reason.teaching.hints import hint as hint
    from zebra_reason.teaching.judging.classwork import Classwork as Classwork
    from zebra_reason.teaching.judging.classwork import judge_class as judge_class
    from zebra_reason.teaching.judging.judge import judge as judge
    from zebra_reason.teaching.judging.model import JudgedLine as JudgedLine
    from zebra_reason.teaching.judging.model import Judgement as Judgement
    from zebra_reason.teaching.judging.model import LineVerdict as LineVerdict
    from zebra_reason.teaching.judging.model import Slip as Slip
    from zebra_reason.teaching.judging.scoring import Score as Score
    from zebra_reason.teaching.judging.scoring import score as score
    from zebra_reason.teaching.lessons import Exercise as Exercise
    from zebra_reason.teaching.lessons import Lesson as Lesson
    from zebra_reason.teaching.lessons import lesson as lesson
    from zebra_reason.teaching.lessons import technique_grades as technique_grades
    from zebra_reason.techniques.custom import Finding as Finding
    from zebra_reason.techniques.custom import Position as Position
    from zebra_reason.techniques.custom import technique as technique
    from zebra_reason.trace.check import verify as verify
    from zebra_reason.trace.graph import deduction_graph as deduction_graph
    from zebra_reason.trace.model import Answer as Answer
    from zebra_reason.trace.model import Chapter as Chapter
    from zebra_reason.trace.model import Grade as Grade
    from zebra_reason.trace.model import Status as Status
    from zebra_reason.trace.model import Step as Step
    from zebra_reason.trace.model import StepKind as StepKind
    from zebra_reason.trace.model import Thought as Thought
    from zebra_reason.trace.model import Working as Working
    from zebra_reason.trace.replay import Flaw as Flaw
    from zebra_reason.trace.schema import trace_schema as trace_schema
    from zebra_reason.trace.whole import Trace as Trace
    from zebra_reason.views.exports.export import export as export
    from zebra_reason.views.html.games import games as games
    from zebra_reason.views.html.lesson import lesson_sheet as lesson_sheet
    from zebra_reason.views.html.worksheets import worksheets as worksheets
    from zebra_reason.views.judgement import class_csv as class_csv
    from zebra_reason.views.live.play import play as play
    from zebra_reason.views.live.watch import watch as watch
    from zebra_reason.views.puzzle_file import puzzle_file as puzzle_file
    from zebra_reason.views.review.interview import review as review
    from zebra_reason.views.terminal.drill import drill as drill
    from zebra_reason.views.terminal.explanation import plain_text as plain_text
    from zebra_reason.views.terminal.questions import quiz as quiz
    from zebra_reason.views.web.server import serve as serve

# Each name is imported when it is first used, so that `solve` does not wait for the screens or the exports.
_HOMES = {
    "Answer": "trace.model",
    "Assessment": "teaching.assessing.assessment",
    "Category": "puzzle.categories",
    "Chapter": "trace.model",
    "Check": "teaching.checking",
    "Classwork": "teaching.judging.classwork",
    "Clue": "puzzle.model",
    "Doubt": "puzzle.model",
    "Exercise": "teaching.lessons",
    "Finding": "techniques.custom",
    "Flaw": "trace.replay",
    "Game": "teaching.game",
    "Grade": "trace.model",
    "Hint": "teaching.hints",
    "HintKind": "teaching.hints",
    "Item": "puzzle.marks",
    "JudgedLine": "teaching.judging.model",
    "Judgement": "teaching.judging.model",
    "Lesson": "teaching.lessons",
    "LineVerdict": "teaching.judging.model",
    "Mark": "puzzle.marks",
    "MultipleChoice": "puzzle.options",
    "NewPuzzle": "teaching.generating.generator",
    "Orientation": "reading.model",
    "Outcome": "batching.batch",
    "Position": "techniques.custom",
    "Puzzle": "puzzle.model",
    "PuzzleError": "puzzle.errors",
    "Question": "puzzle.model",
    "Reading": "reading.model",
    "Remedy": "teaching.assessing.assessment",
    "Reply": "reading.assisted.reply",
    "Score": "teaching.judging.scoring",
    "Sentence": "reading.model",
    "SetAside": "puzzle.model",
    "Slip": "teaching.judging.model",
    "Statement": "puzzle.model",
    "Status": "trace.model",
    "Step": "trace.model",
    "StepKind": "trace.model",
    "Suggestion": "teaching.assessing.assessment",
    "Technique": "engine.deduction",
    "Thought": "trace.model",
    "Trace": "trace.whole",
    "Why": "solving.why",
    "Working": "trace.model",
    "ask": "reading.assisted.client",
    "assess": "teaching.assessing.assessment",
    "batch": "batching.batch",
    "bundled_puzzles": "reading.sources",
    "check": "teaching.checking",
    "class_csv": "views.judgement",
    "deduction_graph": "trace.graph",
    "drill": "views.terminal.drill",
    "export": "views.exports.export",
    "games": "views.html.games",
    "generate": "teaching.generating.generator",
    "generate_data_set": "batching.data_sets",
    "generate_set": "teaching.generating.generator",
    "hint": "teaching.hints",
    "interpret": "reading.reader",
    "judge": "teaching.judging.judge",
    "judge_class": "teaching.judging.classwork",
    "lesson": "teaching.lessons",
    "lesson_sheet": "views.html.lesson",
    "load": "reading.sources",
    "plain_text": "views.terminal.explanation",
    "play": "views.live.play",
    "prompt": "reading.assisted.request",
    "puzzle_file": "views.puzzle_file",
    "quiz": "views.terminal.questions",
    "read": "reading.reader",
    "read_marks": "reading.marks.statements",
    "review": "views.review.interview",
    "score": "teaching.judging.scoring",
    "serve": "views.web.server",
    "solutions": "constraints.search",
    "solve": "solving.solver",
    "technique": "techniques.custom",
    "technique_grades": "teaching.lessons",
    "trace_schema": "trace.schema",
    "verify": "trace.check",
    "watch": "views.live.watch",
    "why": "solving.why",
    "work_prompt": "reading.work.translation",
    "worksheets": "views.html.worksheets",
}


def _notebook_html(shown: display.Displayed) -> str:
    from zebra_reason.views.html.notebook import notebook_html

    return notebook_html(shown)


display.Displayed.as_html = _notebook_html

if not TYPE_CHECKING:
    __all__ = sorted(_HOMES)

    def __getattr__(name: str) -> Any:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__
