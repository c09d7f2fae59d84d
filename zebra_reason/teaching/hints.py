"""Hints: the next step from a learner's own marks, or the mark that is wrong."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from zebra_reason.languages.language import Language
from zebra_reason.languages.language import language as find_language
from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.limits import DEFAULT_TIME_LIMIT, Deadline
from zebra_reason.puzzle.marks import Item, Mark
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.solving.solver import Solver
from zebra_reason.teaching.marking import Marking
from zebra_reason.teaching.ways import ToldMove, Ways
from zebra_reason.trace.grid import Grid
from zebra_reason.trace.model import Step, StepKind
from zebra_reason.wording.voice import Voice, technique_title

FULL_STRENGTH = 3
LEVELS = range(1, FULL_STRENGTH + 1)


class HintKind(StrEnum):
    """What a hint found. After the first two, there is nothing left for the learner to do."""

    STEP = "step"
    WRONG = "wrong"
    FINISHED = "finished"
    STUCK = "stuck"  # Nothing more follows, since the clues allow several solutions.
    CONTRADICTORY = "contradictory"


@dataclass(frozen=True)
class Hint:
    """`text` says as much as `level` allows. At full strength `steps` follow it: one step, the story of a what-if,
    or the reasons against the `wrong` mark. `step` is then all of them as one, resting on the learner's marks alone.

    `clues` are those that the text points to. `technique` names the next step's, at every level.
    """

    kind: HintKind
    level: int
    text: str
    technique: str | None = None
    wrong: Mark | None = None
    clues: tuple[str, ...] = ()
    steps: tuple[Step, ...] = ()
    step: Step | None = None
    telling: str = ""
    """Several steps, as a person would tell them."""

    @property
    def marks(self) -> tuple[Mark, ...]:
        """The marks that a full hint tells the learner to make."""
        return self.step.marks if self.step else ()


def hint(
    puzzle: Puzzle,
    marks: Iterable[Mark | str] = (),
    level: int = FULL_STRENGTH,
    language: str | None = None,
    *,
    time_limit: float = DEFAULT_TIME_LIMIT,
) -> Hint:
    """The start of the shortest way to a tick from a learner's marks, such as `"Brit = red"`, or else a wrong one.

    `level` 1 says where to look, 2 adds the technique, and 3 gives the step. Raises `PuzzleError` if time runs out.
    """
    if level not in LEVELS:
        raise PuzzleError(f"There is no hint of level {level}.", "Choose 1, 2 or 3.")
    found = strengths(puzzle, marks, find_language(language or puzzle.language), Deadline(time_limit))
    return next(each for each in found if each.level == level)


def strengths(puzzle: Puzzle, marks: Iterable[Mark | str], words: Language, deadline: Deadline) -> Iterator[Hint]:
    """One hint in each of its strengths, the weakest first."""
    marking = Marking(puzzle, marks, deadline)
    if marking.wrong:
        return _about_wrong_mark(marking, words)
    if marking.is_possible and (move := next_move(marking, marking.right, words)).steps:
        return about_move(puzzle, marking.right, move, words)
    kind, key = _ending(marking, words)
    return (Hint(kind, level, words.say(key)) for level in LEVELS)


def _ending(marking: Marking, words: Language) -> tuple[HintKind, str]:
    if not marking.is_possible:
        return HintKind.CONTRADICTORY, "outcome.why.misread" if marking.puzzle.is_unsure else "hints.contradictory"
    trace = Solver(marking.puzzle, marking.deadline, words.code, given=marking.right).trace(in_chapters=False)
    marking.deadline.check()
    return HintKind.FINISHED if trace.status.is_settled else HintKind.STUCK, f"hints.end.{trace.status}"


def next_move(marking: Marking, given: Sequence[Mark], words: Language) -> ToldMove:
    """A step, or a guess's story, towards a tick or, if no item can be placed, towards the answer to a question."""
    solver = Solver(marking.puzzle, marking.deadline, words.code, given=given)
    move = Ways(marking, given, words).first_move()
    return move if move.steps else ToldMove(next(iter(solver.moves()), ()))


def technique_summary(name: str, code: str) -> str:
    """The idea in one sentence, or nothing for a technique that has no lesson."""
    return str(find_language(code).entry("lessons.techniques").get(name, {}).get("summary", ""))


def about_move(puzzle: Puzzle, known: Sequence[Mark], move: ToldMove, words: Language) -> Iterator[Hint]:
    """The strengths of the hint on one step, or on the story of a guess, which rests on some of the `known` marks."""
    step = _folded(puzzle, known, steps := move.steps, words)
    item = Voice(puzzle, words.code).item(subject(step, puzzle))
    named = words.say("hints.technique", technique=technique_title(step.technique, words.code))
    how = [named, technique_summary(step.technique, words.code)]
    cited = puzzle.where(step.clues)
    for level, clues, more in ((1, cited if len(steps) == 1 else (), []), (2, cited, how)):
        where = words.choose("hints.look", clues=_cited(clues, words), item=item)
        text = words.join(filter(None, [where, *more]), "sentences")
        yield Hint(HintKind.STEP, level, text, step.technique, clues=clues)
    yield Hint(HintKind.STEP, FULL_STRENGTH, named, step.technique, None, cited, steps, step, move.telling)


def _about_wrong_mark(marking: Marking, words: Language) -> Iterator[Hint]:
    puzzle, wrong = marking.puzzle, marking.wrong[0]
    named = words.say("hints.wrong.named", mark=Voice(puzzle, words.code).mark(wrong))
    yield Hint(HintKind.WRONG, 1, named, wrong=wrong)
    steps, telling = _steps_against(marking, wrong, words)
    step = replace(_folded(puzzle, marking.right, steps, words), marks=(wrong.opposite,))
    cited = puzzle.where(step.clues)
    where = words.join([named, words.choose("hints.wrong.look", clues=_cited(cited, words))], "sentences")
    yield Hint(HintKind.WRONG, 2, where, wrong=wrong, clues=cited)
    why = words.join([named, words.say("hints.wrong.why")], "sentences")
    yield Hint(HintKind.WRONG, FULL_STRENGTH, why, None, wrong, cited, steps, step, telling)


def _cited(clues: Sequence[str], words: Language) -> str:
    return words.say("hints.clues", count=len(clues), ids=words.join(clues)) if clues else ""


def _steps_against(marking: Marking, wrong: Mark, words: Language) -> ToldMove:
    """Why a mark cannot hold. That the learner also marked its opposite is no reason, unless there is no other."""
    grid = Grid(marking.puzzle)
    rivals = [mark for mark in marking.right if wrong.opposite.key in {x.key for x in grid.implied(mark)}]
    others = [mark for mark in marking.right if mark not in rivals]
    if rivals and marking.solution([*others, wrong]):
        text = words.say("hints.wrong.clash", other=Voice(marking.puzzle, words.code).mark(rivals[0]))
        return ToldMove((Step(1, StepKind.DEDUCE, "last-option", 0, (), (rivals[0],), (wrong.opposite,), text),))
    return Ways(marking, others, words).against(marking.network.pairing(wrong))


def _folded(puzzle: Puzzle, known: Sequence[Mark], steps: Sequence[Step], words: Language) -> Step:
    """Several steps as one deduction, which cites all that they take from the clues and from the learner."""
    if len(steps) == 1:
        return steps[0]
    grid, cited = Grid(puzzle, known), {clue for step in steps for clue in step.clues}
    clues = tuple(clue.id for clue in puzzle.cited if clue.id in cited)
    premises = {premise.key: premise for step in steps for premise in step.premises if premise in grid}
    text = words.join((words.say("hints.numbered", id=step.id, text=step.text) for step in steps), "sentences")
    return Step(1, StepKind.DEDUCE, steps[-1].technique, 0, clues, tuple(premises.values()), steps[-1].marks, text)


def subject(step: Step, puzzle: Puzzle) -> Item:
    """The item to think about: the one that all the marks share or else, of the first, the better known."""
    a, b, _ = step.marks[0]
    if step.marks[0].statement is not None:
        return min(a, b)
    if len(singles := [x for x in (a, b) if puzzle.used(x).most == 1]) == 1:
        return singles[0]
    weighed = [(sum(x in mark for mark in step.marks), sum(x in mark for mark in step.premises)) for x in (a, b)]
    return b if weighed[1] > weighed[0] and (len(step.marks) > 1 or not step.clues) else a
