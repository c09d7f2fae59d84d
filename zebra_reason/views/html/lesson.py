"""A lesson to print: the idea, the example and the exercises, and then the answer key."""

from zebra_reason.teaching.lessons import Lesson
from zebra_reason.views.html.rendering import render
from zebra_reason.views.terminal.lessons import SIGNS, grid_blocks
from zebra_reason.wording.voice import Voice

PRINTED_EXERCISES = 4


def lesson_sheet(lesson: Lesson, *, back: str = "") -> str:
    """One self-contained HTML file, with every exercise of the lesson's drill."""
    helpers = {"grid_blocks": grid_blocks, "signs": SIGNS, "Voice": Voice}
    return render("lesson.html", lesson.example.puzzle.language, lesson=lesson, pages=1, back=back, **helpers)
