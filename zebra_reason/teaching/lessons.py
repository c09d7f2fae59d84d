"""Lessons: a technique's idea, an example that the engine works, and a position to practise on.

Nothing is stored. A few clues are drawn until the technique fires, and the position is cut down to what it used.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from random import Random

from zebra_reason.engine.deduction import WHAT_IF, Technique
from zebra_reason.engine.guessing import establish
from zebra_reason.engine.machine import Engine
from zebra_reason.engine.proof import prove
from zebra_reason.explaining.steps import write_steps
from zebra_reason.languages.language import language as find_language
from zebra_reason.puzzle.limits import DEFAULT_TIME_LIMIT, Deadline
from zebra_reason.puzzle.marks import Mark
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.puzzle.network import Network
from zebra_reason.puzzle.numbering import Pairing
from zebra_reason.puzzle.verdict import survey
from zebra_reason.teaching.drafting import Draft
from zebra_reason.teaching.hints import first_move, subject
from zebra_reason.teaching.marking import Marking
from zebra_reason.teaching.recipes import recipe
from zebra_reason.teaching.request import technique_named
from zebra_reason.teaching.themes import themed
from zebra_reason.teaching.wording import worded
from zebra_reason.techniques.catalogue import CATALOGUE, up_to
from zebra_reason.trace.grid import Grid
from zebra_reason.trace.model import Grade, Step
from zebra_reason.wording.voice import Voice, technique_title

_MOST_MARKS, _MOST_STEPS = 9, 6
_DRAWS_TO_CHOOSE_FROM = 12
_SIZES = {Grade.EASY: 3, Grade.MEDIUM: 4, Grade.HARD: 5, Grade.EXPERT: 4}


@dataclass(frozen=True)
class Exercise:
    """A few clues and some `marks`, from which `steps` follow by one technique. It is only a part of a puzzle."""

    puzzle: Puzzle
    story: str
    marks: tuple[Mark, ...]
    task: str
    steps: tuple[Step, ...]

    def judge(self, answer: Mark | str) -> tuple[bool, str]:
        """Whether a mark, such as `"Ann != 1"`, is new and follows, and a sentence that says so."""
        marking = Marking(self.puzzle, [answer], Deadline())
        (mark,) = (*marking.right, *marking.wrong)
        if mark in Grid(self.puzzle, self.marks):
            reply = "known"
        elif not marking.solution([*self.marks, mark]):
            reply = "wrong"
        else:
            reply = "open" if marking.solution([*self.marks, mark.opposite]) else "right"
        words, voice = find_language(self.puzzle.language), Voice(self.puzzle, self.puzzle.language)
        return reply == "right", words.say(f"lessons.reply.{reply}", mark=voice.mark(mark))


@dataclass(frozen=True)
class Lesson:
    """`name` is what commands and traces call the technique, and `title` what a learner does."""

    name: str
    grade: Grade
    title: str
    idea: str
    example: Exercise
    practice: Exercise


def technique_grades() -> dict[str, Grade]:
    """The name and the grade of every technique, easiest first."""
    return {technique.name: technique.grade for technique in CATALOGUE}


def lesson(technique: str, *, seed: int = 0, language: str = "en") -> Lesson:
    """The lesson on a technique. Another `seed` gives another position to practise on."""
    found, deadline = technique_named(technique), Deadline(DEFAULT_TIME_LIMIT)
    example = _plainest(_exercises(found, Random("example"), language, deadline))
    fresh = chain.from_iterable(_exercises(found, Random(str(seed)), language, deadline))
    practice = next(exercise for exercise in fresh if exercise.steps[-1].marks != example.steps[-1].marks)
    idea = find_language(language).entry("lessons.techniques").get(found.name, {}).get("idea", "")
    return Lesson(found.name, found.grade, technique_title(found.name, language), idea, example, practice)


def _plainest(draws: Iterator[list[Exercise]]) -> Exercise:
    """Of the first few draws, the exercise with the least to take in. A rare technique takes more of them."""
    found: list[Exercise] = []
    for count, exercises in enumerate(draws, 1):
        found += exercises
        if found and count >= _DRAWS_TO_CHOOSE_FROM:
            break
    return min(found, key=lambda x: len(x.puzzle.clues) + len(x.marks) + len(x.steps) - x.steps[-1].marks[0].together)


def _exercises(technique: Technique, random: Random, code: str, deadline: Deadline) -> Iterator[list[Exercise]]:
    """For each draw of clues, the exercises that it gives."""
    plan, words = recipe(technique), find_language(code)
    size = max(plan.rows, _SIZES[technique.grade])
    while True:
        deadline.check()
        setting = themed("street", size, plan.categories, words, random)
        draft = Draft(setting.blank, random, deadline)
        draft.sketch(technique)
        engine = draft.grader.attempt(draft.statements, up_to(technique.grade))
        board = engine.board
        if technique is WHAT_IF:
            establish(engine, survey(board.network, deadline).forced)
        found = []
        for when, entry in enumerate(board.log):
            if entry.technique is technique:
                proof = prove(board, entry.marks, when)
                cited = {constraint for step in proof.inferences for constraint in step.deduction.constraints}
                clues = [x for x in draft.statements if not cited.isdisjoint(draft.grader.constraints(x))]
                puzzle = worded(setting, clues, 0)
                if steps := _steps_to(entry.marks, puzzle, proof.assumed, technique, deadline):
                    task = words.say("lessons.task", item=Voice(puzzle, code).item(subject(steps[-1])))
                    marks = tuple(map(board.network.mark, sorted(proof.assumed, key=lambda mark: (mark[1], mark[0]))))
                    found.append(Exercise(puzzle, setting.story, marks, task, steps))
                    break
        yield found


def _steps_to(
    goals: Sequence[Pairing], puzzle: Puzzle, given: Sequence[Pairing], technique: Technique, deadline: Deadline
) -> tuple[Step, ...]:
    """How the engine reaches the goals, if that is short and is one use of the technique, with nothing easier."""
    if len(given) > _MOST_MARKS:
        return ()
    network = Network(puzzle, deadline)
    engine = Engine(network, CATALOGUE, deadline, given, [goal[:2] for goal in goals])
    establish(engine, goals)
    if not all(goal in engine.board.made or (goal[1], goal[0], goal[2]) in engine.board.made for goal in goals):
        return ()  # A tick has brought one of them, so an easier way was found.
    steps = write_steps(network, prove(engine.board, goals).inferences, find_language(puzzle.language), goals, given)
    is_one_move = 0 < len(steps) <= _MOST_STEPS and first_move(steps) == steps
    return steps if is_one_move and steps[-1].technique == technique.name else ()
