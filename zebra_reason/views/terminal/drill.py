"""A lesson's exercises, one after another, a line at a time."""

import sys

from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.teaching.course import note_lesson
from zebra_reason.teaching.lessons import Exercise, Lesson
from zebra_reason.views.terminal.blocks import spaced
from zebra_reason.views.terminal.dialogue import Dialogue
from zebra_reason.views.terminal.lessons import exercise_text, introduction, sample_mark, way_on, worked

_TRIES = 2


def drill(lesson: Lesson) -> int:
    """Teach a lesson, and take the answers to its drill from standard input. Returns how many were right.

    A drill that is worked to its end counts towards the course.
    """
    talk = Dialogue(lesson.example.puzzle.language, sys.stdout)
    say, tries = talk.language.say, list[int]()
    talk.console.print(introduction(lesson))
    for number, exercise in enumerate(lesson.drill, 1):
        talk.show()
        talk.console.print(
            exercise_text(exercise, say("lessons.drill.exercise", number=number, count=len(lesson.drill)))
        )
        if (right_at := _asked(exercise, talk, say("lessons.drill.ask", example=sample_mark(lesson)))) is None:
            break
        tries.append(right_at)
        talk.show()
        talk.console.print(spaced(worked(exercise, say("lessons.answer"))))
    right = sum(map(bool, tries))
    if tries:
        talk.show()
        talk.show(say("lessons.drill.score", right=right, count=len(tries), at_once=tries.count(1)), "heading")
    if len(tries) == len(lesson.drill):
        progress = note_lesson(lesson.name, needed_help=tries.count(1) < len(tries))
        if lesson.name in progress.again:
            talk.show(say("lessons.course.returns"))
        talk.console.print(spaced(way_on(progress, talk.language.code)))
    return right


def _asked(exercise: Exercise, talk: Dialogue, question: str) -> int | None:
    """The try that was right, 0 if none was, or `None` if the learner has left. A slip of the pen costs no try."""
    tries = 0
    while tries < _TRIES:
        answer = talk.line(talk.language.say("lessons.drill.again") if tries else question)
        if talk.has_ended or answer.casefold() in ("q", "quit"):
            return None
        if not answer:
            break
        try:
            is_right, reply = exercise.judge(answer)
        except PuzzleError as error:
            talk.show(str(error), "bad")
            continue
        talk.show(reply, "good" if is_right else "doubtful")
        tries += 1
        if is_right:
            return tries
    return 0
