"""Where an explanation falls into chapters: one thought that places an item, and then all that follows at once."""

from collections.abc import Collection, Sequence
from functools import cached_property
from typing import NamedTuple

from zebra_reason.constraints.numbering import Numbering, Pairing
from zebra_reason.engine.board import ordered
from zebra_reason.engine.proof import Inference
from zebra_reason.explaining.folding import Folded
from zebra_reason.trace.model import StepKind

_MOST_ITEMS = 6
_MOST_AFTER_OUTRIGHT = 2
_AT_ONCE = {
    "direct-clue",
    "last-option",
    "same-row",
    "edge",
    "neighbour",
    "offset",
    "order",
    "between",
    "full",
    "just-enough",
    "teammates",
    "speaker",
}
"""What these make of a tick takes no thought."""
_FEWEST_LEFT = 2
"""So few steps after the answer are sooner told than passed over."""
_LONG_THREAD = 4
"""So many steps make a chapter, even if they place only one item."""


class Thread(NamedTuple):
    """The indices of the steps that lead up to placing an item. The last thread may place none."""

    steps: range
    placed: list[Pairing]
    has_guess: bool
    is_outright: bool
    is_argued: bool
    """Whether it takes more than carrying a tick over, or seeing that one option is left."""


class Outline:
    """How the steps of a proof hang together. They are known by their indices."""

    def __init__(self, numbering: Numbering, folded: Sequence[Folded], answers: Collection[Pairing]) -> None:
        self._numbering, self.folded = numbering, folded
        self.depths: list[int] = []
        self.makers: list[dict[Pairing, int]] = []
        """For each step, the steps that made its premises."""
        self.news: list[list[Pairing]] = []
        """For each step, its marks without those that an earlier one made."""
        levels: list[dict[Pairing, int]] = [{}]
        for index, step in enumerate(folded):
            if step.inference.kind is StepKind.ASSUME:
                levels.append(levels[-1].copy())
            elif step.inference.kind is StepKind.BACKTRACK:
                levels.pop()
            self.depths.append(len(levels) - 1)
            self.makers.append({mark: levels[-1][mark] for mark in step.premises if mark in levels[-1]})
            marks = step.inference.justification.marks
            self.news.append([x for x in marks if levels[-1].setdefault(ordered(x), index) == index] or [*marks])
        last = max((levels[0].get(ordered(mark), len(folded)) for mark in answers), default=len(folded))
        self.needed = last + 1 if len(folded) - last > _FEWEST_LEFT else len(folded)
        """So many steps lead to the answers. The chapters are made of those."""

    def chapters(self) -> list[list[Thread]]:
        chapters: list[list[Thread]] = []
        for thread in self._threads:
            if chapters and self._continues(chapters[-1], thread):
                chapters[-1].append(thread)
            else:
                chapters.append([thread])
        if len(chapters) > 1 and len(chapters[-1]) == 1 and not chapters[-1][0].is_argued:  # Too little for a chapter.
            chapters[-2:] = [chapters[-2] + chapters[-1]]
        return chapters

    def placed(self, index: int) -> list[Pairing]:
        """The ticks by which a step gives items their rows for good."""
        marks = () if self.depths[index] else self.news[index]
        return [mark for mark in marks if mark[2] and self._numbering.is_row(min(mark[:2]))]

    def key_step(self) -> int | None:
        """The guess of the longest thread, or else a step that takes most thought and that most others rest on."""
        if guesses := [thread for thread in self._threads if thread.has_guess]:
            longest = max(guesses, key=lambda thread: len(thread.steps))
            return next(i for i in longest.steps if self.folded[i].inference.kind is StepKind.ASSUME)
        dependants: list[set[int]] = [set() for _ in self.folded]
        for index in reversed(range(len(self.folded))):
            for maker in self.makers[index].values():
                dependants[maker] |= {index, *dependants[index]}

        def weight(index: int) -> tuple[bool, int, int]:
            step = self.folded[index]
            return (
                takes_thought(step.inference),
                step.inference.technique.grade.level,
                len(dependants[index]) * (len(step.premises) + len(step.clues)),
            )

        return max(
            (i for i, step in enumerate(self.folded[: self.needed]) if not step.inference.is_outright),
            key=weight,
            default=None,
        )

    @cached_property
    def _threads(self) -> list[Thread]:
        threads, start, cited = [], 0, {maker for makers in self.makers for maker in makers.values()}
        for index in range(self.needed):
            placed = self.placed(index)
            is_stated = all(step.inference.is_outright for step in self.folded[: index + 1]) and self.news[index][0][2]
            is_answer = index == start and index not in cited and not self.depths[index]
            if placed or is_stated or is_answer or index == self.needed - 1:
                threads.append(self._thread(range(start, index + 1), placed))
                start = index + 1
        return threads

    def _thread(self, steps: range, placed: list[Pairing]) -> Thread:
        inferences = [self.folded[index].inference for index in steps]
        last, reasoned = inferences[-1], sum(not inference.is_outright for inference in inferences)
        has_crosses = any(not self.news[index][0][2] for index in steps[:-1] if self.news[index])
        is_argued = reasoned > 1 or has_crosses or takes_thought(last)
        has_guess = any(self.depths[index] for index in steps)
        return Thread(steps, placed, has_guess, not reasoned, is_argued or last.kind is StepKind.CONFLICT)

    def _continues(self, chapter: Sequence[Thread], thread: Thread) -> bool:
        items, start = sum(len(each.placed) for each in chapter), chapter[0].steps.start
        if thread.has_guess or (thread.is_argued and not thread.placed):
            return False
        if thread.is_argued:
            return items < 2 and thread.steps.start - start < _LONG_THREAD and not chapter[0].is_outright
        if chapter[0].is_outright and not thread.is_outright and thread.placed:
            return sum(not each.is_outright for each in chapter) < _MOST_AFTER_OUTRIGHT
        if not thread.placed or items < 2 or all(each.is_outright for each in (*chapter, thread)):
            return True
        follows = any(start <= maker < thread.steps.start for i in thread.steps for maker in self.makers[i].values())
        return follows and items < _MOST_ITEMS


def takes_thought(inference: Inference) -> bool:
    justification = inference.justification
    is_a_chain = len(inference.deduction.constraints) > 1
    return (
        is_a_chain or inference.technique.name not in _AT_ONCE or bool(justification.argued and justification.leftovers)
    )
