"""What every view says of a question with options, and of the board that the rules alone give."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, repeat

from zebra_reason.languages.language import Language, language
from zebra_reason.puzzle.categories import Category
from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.options import OF_EACH
from zebra_reason.puzzle.quotas import ONE
from zebra_reason.puzzle.tables import Table
from zebra_reason.trace.grid import Grid
from zebra_reason.trace.model import Arrangement, Reason, Step, Working
from zebra_reason.trace.whole import Trace


@dataclass(frozen=True)
class WorkedOption:
    """An option with its reason, the steps that prove that, and the arrangements that it points to."""

    label: str
    text: str
    is_right: bool
    reason: str
    steps: Sequence[Step]
    arrangements: Sequence[Arrangement]

    @property
    def sign(self) -> str:
        return "✓" if self.is_right else "✗"


@dataclass(frozen=True)
class Worked:
    """`steps` are those of what the question supposes, and then of any candidates that it goes through."""

    number: int
    heading: str
    text: str
    telling: Sequence[str]
    steps: Sequence[Step]
    offers: Sequence[WorkedOption]
    arrangements: Sequence[tuple[str, Arrangement]]
    answer: str
    working: Working
    is_answered: bool

    @property
    def all_steps(self) -> list[Step]:
        return [*self.steps, *(step for offer in self.offers for step in offer.steps)]


def worked(trace: Trace, only: int | None = None) -> list[Worked]:
    """Each question, or `only` the one with this number. Raises `PuzzleError` if there is no such question."""
    if only is not None and not 0 < only <= len(trace.workings):
        advice = f"The puzzle has {len(trace.workings)} questions with options."
        raise PuzzleError(f"There is no question {only}.", advice)
    numbered = enumerate(trace.workings, 1)
    return [_worked(number, *each, language(trace.language)) for number, each in numbered if only in (None, number)]


def _worked(number: int, working: Working, right: str | None, words: Language) -> Worked:
    labels, offers = [option.label for option in working.choice.options], []
    is_by_candidates = working.choice.wants in OF_EACH
    for option, reason in zip(working.choice.options, chain(working.reasons, repeat(Reason(""))), strict=False):
        steps = [step for x in working.rulings if x.label == option.label and not is_by_candidates for step in x.steps]
        shown = [x for x in working.arrangements if x.number in reason.arrangements]
        offers.append(WorkedOption(option.label, option.text, option.label == right, reason.text, steps, shown))
    steps = [
        *working.steps,
        *(step for x in working.rulings if is_by_candidates or x.label not in labels for step in x.steps),
    ]
    named = [(words.say("questions.view.arrangement", number=x.number), x) for x in working.arrangements]
    answer = words.say("questions.view." + ("answer" if right else "no_answer"), label=right)
    heading = words.say("questions.view.heading", number=number)
    return Worked(
        number, heading, working.choice.text, working.telling, steps, offers, named, answer, working, bool(right)
    )


def board(trace: Trace) -> Table:
    """What is left for each cell once the set-up is done. Where a row may have several, a doubtful one is bracketed."""
    grid, (rows, *others) = Grid.after(trace.puzzle, trace.steps), trace.puzzle.categories

    def entry(row: Item, category: Category) -> str:
        left, ticked = grid.candidates(row, category.name), grid.ticked(row, category.name)
        if category.each == ONE:
            return " / ".join(item.name for item in ticked or left)
        return ", ".join(item.name if item in ticked else f"({item.name})" for item in left) or "–"

    return tuple((row.name, *(entry(row, category) for category in others)) for row in rows.members)
