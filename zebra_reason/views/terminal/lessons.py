"""The list of techniques, and a lesson on one, as text for a terminal."""

from collections.abc import Sequence
from itertools import groupby

from rich.console import Group, RenderableType

from zebra_reason.languages.language import language
from zebra_reason.puzzle.marks import Mark
from zebra_reason.teaching.hints import technique_summary
from zebra_reason.teaching.lessons import Exercise, Lesson, move_name, technique_grades
from zebra_reason.trace.grid import Grid
from zebra_reason.views.summary import grade_name, lists
from zebra_reason.views.terminal.blocks import clue_lines, section, spaced
from zebra_reason.views.terminal.coaching import move_lines, typed
from zebra_reason.views.terminal.console import Paragraph, boxed, literal
from zebra_reason.wording.voice import Voice, technique_title

SIGNS = {True: "✓", False: "✗"}


def technique_list(code: str) -> Group:
    words, grades = language(code), technique_grades()
    width = max(map(len, grades))

    def line(name: str) -> Paragraph:
        title = technique_title(name, code)
        is_obvious = title.lower().replace("/", " ").split() == name.split("-")
        summary = words.say("lessons.with_logic", summary=technique_summary(name, code), logic=move_name(name, code))
        text = summary if is_obvious else words.say("lessons.entry", technique=title, summary=summary)
        return Paragraph(literal(text), f"  {name:{width}}  ")

    intro = Paragraph(literal(words.say("lessons.intro", name=next(iter(grades)))))
    groups = groupby(grades, key=grades.__getitem__)
    return spaced([intro], *(section(grade_name(grade, code), map(line, names)) for grade, names in groups))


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
