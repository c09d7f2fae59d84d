"""Lessons: a technique's idea, an example that the engine works, and a position to practise on.

Nothing is stored. A few clues are drawn until the technique fires, and the position is cut down to what it used.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from random import Random

from zebra_reason.constraints.network import Constraint, Network
from zebra_reason.constraints.verdict import survey
from zebra_reason.engine.deduction import WHAT_IF, Technique
from zebra_reason.engine.guessing import establish
from zebra_reason.engine.machine import Engine
from zebra_reason.engine.proof import prove
from zebra_reason.explaining.steps import write_steps
from zebra_reason.languages.language import Language
from zebra_reason.languages.language import language as find_language
from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.limits import DEFAULT_TIME_LIMIT, Deadline
from zebra_reason.puzzle.logic import truths
from zebra_reason.puzzle.marks import Mark
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.reading.marks.statements import Marks
from zebra_reason.teaching.generating.casting import setting_of
from zebra_reason.teaching.generating.recipes import recipe
from zebra_reason.teaching.generating.request import technique_named
from zebra_reason.teaching.generating.sketching import Sketch
from zebra_reason.teaching.generating.sorts import HOMES, Sorts
from zebra_reason.teaching.generating.themes import bundled
from zebra_reason.teaching.generating.wording import worded
from zebra_reason.teaching.hints import subject
from zebra_reason.teaching.marking import Marking
from zebra_reason.teaching.ways import Ways
from zebra_reason.techniques.catalogue import CATALOGUE, up_to
from zebra_reason.trace.grid import Grid
from zebra_reason.trace.model import Grade, Step
from zebra_reason.wording.voice import Voice, technique_title

MOST_EXERCISES = 20
_MOVES = {
    "premise": "direct-clue",
    "elimination": "last-option either-or unaligned-pair counting roll-call just-enough",
    "substitution": "same-row teammates",
    "modus-ponens": "modus-ponens speaker statement",
    "contraposition": "contraposition neighbour offset order nothing-in-common",
    "proof-by-cases": "both-ways between clue-cases always-covered opposite-statements each-suspect",
    "proof-by-contradiction": "what-if edge implied-difference chain empty-place own-words implication",
    "pigeonhole": "reserved-pair reserved-triple double-neighbour room full",
}
"""The moves of logic, each with the techniques that make it. The first shows it best."""
_ALSO_CALLED = {
    "modus-tollens": "contraposition", "cases": "proof-by-cases", "contradiction": "proof-by-contradiction",
    "reductio-ad-absurdum": "proof-by-contradiction", "pigeonhole-principle": "pigeonhole",
}  # fmt: skip
_MOVE_OF = {technique: move for move, techniques in _MOVES.items() for technique in techniques.split()}
_Draw = tuple[Engine, Callable[[set[Constraint]], Puzzle]]
"""An engine that has worked on some clues, and the puzzle with just those that a step cites."""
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
        """Whether an answer, such as `"Ann != 1"`, is what was asked for, and sentences that say so."""
        words, voice = find_language(self.puzzle.language), Voice(self.puzzle, self.puzzle.language)
        marking, item = Marking(self.puzzle, [], Deadline()), voice.item(subject(self.steps[-1], self.puzzle))
        replies = {mark: self._reply(mark, marking) for mark in Marks(self.puzzle).of(str(answer))}
        # Marks that are known already, or true besides, make a right answer none the worse.
        is_right = "right" in replies.values() and not {"wrong", "open"} & {*replies.values()}
        worst = next(x for x in ("wrong", "open", "right", "beside_the_point", "known") if x in replies.values())
        told = [mark for mark, reply in replies.items() if reply == worst]
        said = [words.say(f"lessons.reply.{worst}", mark=voice.marks(told if is_right else told[:1]), item=item)]
        if worst == "wrong":
            steps, telling = Ways(marking, self.marks, words).against(marking.network.pairing(told[0]))
            said.append(telling or steps[0].text)
        return is_right, words.join(said, "sentences")

    def wrong_among(self, marks: Iterable[Mark]) -> list[Mark]:
        """Those that do not follow."""
        marking = Marking(self.puzzle, [], Deadline())
        return [mark for mark in marks if self._reply(mark, marking) in ("wrong", "open")]

    def _reply(self, mark: Mark, marking: Marking) -> str:
        last = self.steps[-1]
        if mark in Grid(self.puzzle, self.marks):
            return "known"
        if not marking.solution([*self.marks, mark]):
            return "wrong"
        if marking.solution([*self.marks, mark.opposite]):
            return "open"
        is_brought = mark in Grid(self.puzzle, last.marks) and subject(last, self.puzzle) in mark
        return "right" if is_brought or mark.key in {made.key for made in last.marks} else "beside_the_point"


@dataclass(frozen=True)
class Lesson:
    """`name` is what commands and traces call the technique, and `title` what a learner does.

    `logic` is what logicians call its move, and `pattern` states that move. The `drill` begins with the `practice`.
    """

    name: str
    grade: Grade
    title: str
    idea: str
    example: Exercise
    practice: Exercise
    logic: str = ""
    pattern: str = ""
    drill: tuple[Exercise, ...] = ()


def technique_grades() -> dict[str, Grade]:
    """The name and the grade of every technique, easiest first."""
    return {technique.name: technique.grade for technique in CATALOGUE}


def move_name(technique: str, code: str) -> str:
    return find_language(code).say(f"lessons.moves.{_MOVE_OF[technique]}.name")


def lesson(technique: str, *, seed: int = 0, language: str = "en", exercises: int = 1) -> Lesson:
    """The lesson on a technique, or on a move such as `pigeonhole`, with a drill of so many `exercises`.

    Another `seed` gives other positions to practise on.
    """
    if not 0 < exercises <= MOST_EXERCISES:
        raise PuzzleError(f"A drill cannot have {exercises} exercises.", f"Choose from 1 to {MOST_EXERCISES}.")
    move = "-".join(technique.lower().split())
    found = technique_named(_MOVES.get(_ALSO_CALLED.get(move, move), "").partition(" ")[0] or technique)
    words, deadline = find_language(language), Deadline(DEFAULT_TIME_LIMIT)
    example = _plainest(_exercises(found, Random("example"), language, deadline))
    fresh, drill = chain.from_iterable(_exercises(found, Random(str(seed)), language, deadline)), list[Exercise]()
    while len(drill) < exercises:
        deadline.restart()
        drill.append(next(x for x in fresh if all(x.steps[-1].marks != y.steps[-1].marks for y in (example, *drill))))
    title, idea = technique_title(found.name, language), words.say(f"lessons.techniques.{found.name}.idea")
    logic, pattern = move_name(found.name, language), words.say(f"lessons.moves.{_MOVE_OF[found.name]}.pattern")
    return Lesson(found.name, found.grade, title, idea, example, drill[0], logic, pattern, tuple(drill))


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
    words = find_language(code)
    for engine, with_only in (_of_sorts if technique.name in HOMES else _of_a_street)(
        technique, random, words, deadline
    ):
        board, found = engine.board, []
        if technique is WHAT_IF:
            establish(engine, survey(board.network, deadline).forced)
        for when, entry in enumerate(board.log):
            if entry.technique is technique and entry.marks:
                proof, mark = prove(board, entry.marks, when), board.network.mark
                puzzle = with_only({x for step in proof.inferences for x in step.deduction.constraints})
                marks = tuple(map(mark, sorted(proof.assumed, key=lambda each: (each[1], each[0]))))
                if steps := _steps_to(
                    [*map(mark, entry.marks)], puzzle, [*map(mark, proof.assumed)], technique, deadline
                ):
                    task = words.say("lessons.task", item=Voice(puzzle, code).item(subject(steps[-1], puzzle)))
                    found.append(Exercise(puzzle, puzzle.story, marks, task, steps))
                    break
        yield found


def _of_a_street(technique: Technique, random: Random, words: Language, deadline: Deadline) -> Iterator[_Draw]:
    plan = recipe(technique)

    def with_only(cited: set[Constraint]) -> Puzzle:
        return worded(casting, [x for x in sketch.statements if not cited.isdisjoint(sketch.grader.constraints(x))], 0)

    while True:
        deadline.check()
        casting = setting_of(
            bundled("street", words.code), max(plan.rows, _SIZES[technique.grade]), plan.categories, random
        )
        sketch = Sketch(casting.blank, random, deadline)
        sketch.outline(technique)
        yield sketch.grader.attempt(sketch.statements, up_to(technique.grade)), with_only


def _of_sorts(technique: Technique, random: Random, words: Language, deadline: Deadline) -> Iterator[_Draw]:
    family = HOMES[technique.name]

    def with_only(cited: set[Constraint]) -> Puzzle:
        ids = {constraint.clue for constraint in cited}
        ids |= {truth.id for constraint in cited for truth in truths(constraint.logic)}
        return sorts.with_clues([clue for clue in puzzle.clues if clue.id in puzzle.where(ids)])

    while True:
        sorts = Sorts(family, 6 if family == "teams" else 3, words, random, deadline, technique)
        puzzle = sorts.drawn(technique.grade)
        engine = Engine(Network(puzzle, deadline), up_to(technique.grade), deadline)
        engine.advance()
        yield engine, with_only


def _steps_to(
    made: Sequence[Mark], puzzle: Puzzle, known: Sequence[Mark], technique: Technique, deadline: Deadline
) -> tuple[Step, ...]:
    """How the engine reaches the goals, if that is short and is one use of the technique, with nothing easier."""
    if len(known) > _MOST_MARKS:
        return ()
    network = Network(puzzle, deadline)
    goals, given = [*map(network.pairing, made)], [*map(network.pairing, known)]
    engine = Engine(network, CATALOGUE, deadline, given, [goal[:2] for goal in goals])
    establish(engine, goals)
    if not all(goal in engine.board.made or (goal[1], goal[0], goal[2]) in engine.board.made for goal in goals):
        return ()  # A tick has brought one of them, so an easier way was found.
    steps = write_steps(network, prove(engine.board, goals).inferences, find_language(puzzle.language), goals, given)
    is_one_move = 0 < len(steps) <= _MOST_STEPS and all(step.depth for step in steps[:-1])
    return steps if is_one_move and steps[-1].technique == technique.name else ()
