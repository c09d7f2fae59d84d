"""What `watch` shows of each question with options: what it adds to the board, and then each option in turn."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from rich.text import Text

from zebra_reason.puzzle.marks import Mark
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.puzzle.tables import marks_in
from zebra_reason.trace.grid import Grid
from zebra_reason.trace.model import Step
from zebra_reason.trace.whole import Trace
from zebra_reason.views.live.picture import Picture, Role
from zebra_reason.views.questions import WorkedOption, worked
from zebra_reason.views.terminal.console import literal


class Slide(NamedTuple):
    heading: str
    lines: list[Text]
    picture: Picture
    clues: Collection[str]
    is_first: bool = False


def scenes(trace: Trace) -> Iterator[Slide]:
    for question in worked(trace):
        own = question.working.steps
        earlier = [*(() if question.working.choice.without else trace.steps), *own]
        news = [(mark, Role.NEW) for step in own for mark in step.marks]
        lines = [literal(question.text, "bold"), *map(literal, question.telling)]
        yield Slide(
            question.heading, lines, Picture(Grid.after(trace.puzzle, earlier), news), _cited(question.steps), True
        )
        for offer in question.offers:
            sign = f"{offer.sign} " * question.is_answered
            lines = [
                literal(f"{sign}({offer.label}) {offer.text}", "bold green" if offer.is_right else "bold"),
                literal(offer.reason),
            ]
            lines += [
                literal(f"{name}: {x.text}", "cyan") for name, x in question.arrangements if x in offer.arrangements
            ]
            steps = () if offer.arrangements else offer.steps
            yield Slide(question.heading, lines, _picture(trace.puzzle, earlier, offer), _cited(steps))


def _picture(puzzle: Puzzle, earlier: Sequence[Step], offer: WorkedOption) -> Picture:
    """The arrangement that shows it, or else the board just before its guess is taken back."""
    if offer.arrangements:
        return Picture(Grid(puzzle, marks_in(puzzle, offer.arrangements[0].table)))
    steps = offer.steps[:-1]
    clashes = [(Mark(a, b, True), Role.CONFLICT) for step in steps[-1:] for a, b in step.conflict_at]
    return Picture(Grid.after(puzzle, [*earlier, *steps]), clashes)


def _cited(steps: Iterable[Step]) -> set[str]:
    return {clue for step in steps for clue in step.clues}
