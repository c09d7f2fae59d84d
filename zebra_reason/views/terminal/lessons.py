"""The list of techniques, and a lesson on one, as text for a terminal."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter

from rich.console import Group, RenderableType

from zebra_reason.languages.language import language
from zebra_reason.puzzle.marks import Mark
from zebra_reason.teaching.course import PUZZLES, Course, stop_summary, stop_title, stops
from zebra_reason.teaching.lessons import Exercise, Lesson
from zebra_reason.trace.grid import Grid
from zebra_reason.views.summary import grade_name, lists
from zebra_reason.views.terminal.blocks import clue_lines, section, spaced
from zebra_reason.views.terminal.coaching import move_lines, typed
from zebra_reason.views.terminal.console import Paragraph, boxed, literal
from zebra_reason.wording.voice import Voice

SIGNS = {True: "✓", False: "✗"}


def course_text(code: str) -> Group:
    """The path, with a tick at each stop that is done, and where to go next."""
    words, progress, path = language(code), Course.load(), [*stops()]
    width = max(len(name) for _, name in path)

    def line(name: str) -> Paragraph:
        title, summary = stop_title(name, code), stop_summary(name, code)
        is_obvious = title.lower().replace("/", " ").split() == name.split("-")
        text = summary if is_obvious else words.say("lessons.entry", technique=title, summary=summary)
        sign = "↻" if name in progress.again else "✓" if name in progress.done else " "
        return Paragraph(literal(text), f"{sign} {name:{width}}  ")

    intro = Paragraph(literal(words.say("lessons.intro", name=path[0][1])))
    grades = (
        section(grade_name(grade, code), (line(x) for _, x in own)) for grade, own in groupby(path, itemgetter(0))
    )
    return spaced([intro], *grades, way_on(progress, code))


def way_on(progress: Course, code: str) -> list[Paragraph]:
    words, name = language(code), progress.next
    count = words.say("lessons.course.progress", done=progress.mastered, count=len([*stops()]))
    if name is None:
        return [Paragraph(literal(words.say("lessons.course.finished"), "good"))]
    command = f"play {name}" if name in PUZZLES.values() else "learn next"
    ahead = words.say("lessons.course.next", title=stop_title(name, code))
    return [
        Paragraph(literal(words.join([count, ahead], "sentences"), "heading")),
        Paragraph(literal(f"zebra-reason {command}" + f" --language {code}" * (code != "en"), "label"), "  "),
    ]


def lesson_text(lesson: Lesson, command: str) -> Group:
    """`command` is what was typed to get the lesson, so that the learner can add an answer to it."""
    words = language(lesson.example.puzzle.language)
    return spaced(
        [introduction(lesson)],
        [exercise_text(lesson.practice, words.say("lessons.practice"))],
        [
            Paragraph(literal(words.say("lessons.how_to_answer", example=sample_mark(lesson)))),
            literal(f'  {command} --answer "…"', "label"),
            Paragraph(literal(words.say("lessons.how_to_see"))),
            literal(f"  {command} --show", "label"),
        ],
    )


def introduction(lesson: Lesson) -> Group:
    """The idea, its name in logic, and the worked example."""
    words = language(lesson.example.puzzle.language)
    title = words.say("lessons.title", technique=lesson.title, grade=grade_name(lesson.grade, words.code))
    return spaced(
        [Paragraph(literal(title, "title"))],
        [Paragraph(literal(lesson.idea))],
        [Paragraph(literal(words.say("lessons.logic", name=lesson.logic, pattern=lesson.pattern)))],
        section(words.say("lessons.example"), [_position(lesson.example)]),
        worked(lesson.example, words.say("lessons.step")),
    )


def sample_mark(lesson: Lesson) -> str:
    return typed(lesson.example.puzzle, lesson.example.steps[-1].marks[:1])


def exercise_text(exercise: Exercise, heading: str) -> Group:
    task = Paragraph(literal(exercise.task, "heading"))
    return spaced(section(heading, [_position(exercise)]), _grid(exercise, ()), [task])


def worked(exercise: Exercise, heading: str) -> list[RenderableType]:
    """The steps, and then the grid with the new marks in brackets."""
    marks = exercise.steps[-1].marks
    make = language(exercise.puzzle.language).say("hints.make", marks=typed(exercise.puzzle, marks))
    return section(heading, [*move_lines(exercise.steps), Paragraph(literal(make, "good")), *_grid(exercise, marks)])


def _position(exercise: Exercise) -> Group:
    puzzle = exercise.puzzle
    voice = Voice(puzzle, puzzle.language)
    listed = [language(puzzle.language).headed(*line) for line in lists(puzzle, puzzle.language)][puzzle.has_places :]
    known = (Paragraph(literal(voice.mark(mark)), f"  {SIGNS[mark.together]} ") for mark in exercise.marks)
    return spaced(
        [Paragraph(literal(exercise.story)), *(Paragraph(literal(line), "  ") for line in listed)],
        list(clue_lines(puzzle.clues)),
        section(language(puzzle.language).say("lessons.known"), known),
    )


def _grid(exercise: Exercise, new: Sequence[Mark]) -> list[RenderableType]:
    """Only the categories that have a mark."""
    rows = exercise.puzzle.rows
    lines = [line for block in grid_blocks(exercise, new) if any(any(line[1:]) for line in block) for line in block]
    table = [[rows.name, *(f" {name} " for name in rows.items)], *lines]
    styled = [[literal(text, "good" if text.startswith("[") else "") for text in line] for line in table]
    return [boxed(styled)] if lines else []


def grid_blocks(exercise: Exercise, new: Sequence[Mark]) -> list[list[list[str]]]:
    """For each category, a line for each item: its name, and its marks against the houses, the `new` in brackets."""
    puzzle = exercise.puzzle
    before, after = Grid(puzzle, exercise.marks), Grid(puzzle, [*exercise.marks, *new])

    def cell(cross: Mark) -> str:
        mark = next((mark for mark in (cross, cross.opposite) if mark in after), None)
        return "" if mark is None else f" {SIGNS[mark.together]} " if mark in before else f"[{SIGNS[mark.together]}]"

    return [
        [[item.name, *(cell(Mark(item, row, False)) for row in puzzle.rows.members)] for item in category.members]
        for category in puzzle.categories[1:]
    ]
