"""A trace: the steps of an explanation, and what they establish."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from zebra_reason.puzzle.logic import Expression
from zebra_reason.puzzle.marks import Item, Mark
from zebra_reason.puzzle.options import PLAIN, MultipleChoice
from zebra_reason.puzzle.tables import Table


class Grade(StrEnum):
    """How hard a technique is. A puzzle has the grade of the hardest technique that it needs."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"

    @property
    def level(self) -> int:
        return list(Grade).index(self)


def technique_counts(steps: Iterable["Step"]) -> Counter[str]:
    """A guess counts once, and not again when it is taken back."""
    return Counter(step.technique for step in steps if step.kind is not StepKind.BACKTRACK)


def hardest(grades: Iterable[Grade]) -> Grade:
    return max(set(grades), key=lambda grade: grade.level, default=Grade.EASY)


class Status(StrEnum):
    """How a puzzle came out."""

    SOLVED = "solved"
    ANSWERED = "answered"
    AMBIGUOUS = "ambiguous"
    CONTRADICTORY = "contradictory"
    INCOMPLETE = "incomplete"
    EXCERPT = "excerpt"

    @property
    def is_settled(self) -> bool:
        """Whether all that the puzzle asks is found. Only such a puzzle has a grade to tell, or can be played."""
        return self in (Status.SOLVED, Status.ANSWERED)


class StepKind(StrEnum):
    """A deduction, or a part of a guess's story."""

    DEDUCE = "deduce"
    ASSUME = "assume"
    CONFLICT = "conflict"
    BACKTRACK = "backtrack"


@dataclass(frozen=True)
class Step:
    """`marks` follow from `clues` and `premises` alone. `depth` counts the guesses that stand after the step."""

    id: int
    kind: StepKind
    technique: str
    depth: int
    clues: tuple[str, ...]
    premises: tuple[Mark, ...]
    marks: tuple[Mark, ...]
    text: str
    conflict_at: tuple[tuple[Item, Item], ...] = ()
    """The cells of the grid in which a conflict shows."""


@dataclass(frozen=True)
class Thought:
    """A sentence or two that tell some `steps`, which are known by their ids."""

    text: str
    steps: tuple[int, ...]


@dataclass(frozen=True)
class Chapter:
    """`title` is the question that some `steps` settle, and `summary` says what they come to.

    The `telling` is what a person reads. It covers the steps once, in order. An older trace has none.
    """

    title: str
    summary: str
    steps: tuple[int, ...]
    telling: tuple[Thought, ...] = ()

    @property
    def is_whole(self) -> bool:
        covered = tuple(id for thought in self.telling for id in thought.steps)
        return bool(self.steps) and all(x.steps for x in self.telling) and (not self.telling or covered == self.steps)


class Verdict(StrEnum):
    """In which solutions something is true."""

    ALWAYS = "always"
    SOMETIMES = "sometimes"
    NEVER = "never"


@dataclass(frozen=True)
class Ruling:
    """What becomes of some `logic` within a question, perhaps with more that is `given`.

    For `sometimes`, the `examples` are a solution in which it is true and one in which it is false. Else its `steps`
    go on from the question's, and end by marking the statement `option`.
    """

    label: str
    logic: Expression
    verdict: Verdict
    steps: tuple[Step, ...] = ()
    examples: tuple[Table, ...] = ()
    given: Expression | None = None


@dataclass(frozen=True)
class Arrangement:
    """A solution that a reason points to by its `number`. `text` is the same in a line."""

    number: int
    text: str
    table: Table


@dataclass(frozen=True)
class Reason:
    """Why one option is right or wrong, and the numbers of the `arrangements` that show it."""

    text: str
    arrangements: tuple[int, ...] = ()


@dataclass(frozen=True)
class Working:
    """How a question with options was answered. Its `steps` go on from the trace's, with what the question supposes.

    The `telling` is the paragraphs that come before the `reasons`, of which each option has one.
    """

    choice: MultipleChoice
    steps: tuple[Step, ...] = ()
    rulings: tuple[Ruling, ...] = ()
    telling: tuple[str, ...] = ()
    reasons: tuple[Reason, ...] = ()
    arrangements: tuple[Arrangement, ...] = ()

    @property
    def rules_on_each_option(self) -> bool:
        """Whether there is one ruling for each option, under all the clues."""
        return bool(self.rulings) and self.choice.wants in PLAIN and self.choice.without is None


@dataclass(frozen=True)
class Answer:
    """`answer` names one of the items in `mark`. Both are `None` where the clues leave the question open.

    A question that several items answer has one of these for each. If none does, `answer` says so, without a `mark`.
    For a question with options, `answer` is the label of the one that fits, and there is a `working`.
    """

    question: str
    answer: str | None
    mark: Mark | None
    working: Working | None = None
