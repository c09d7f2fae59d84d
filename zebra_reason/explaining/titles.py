"""The question that a chapter settles, what it comes to, and the idea that cracks the puzzle."""

from collections.abc import Sequence
from itertools import takewhile

from zebra_reason.constraints.numbering import Cell, Pairing
from zebra_reason.engine.clue_forms import ClueForm, form_of
from zebra_reason.explaining.arguments import Argument
from zebra_reason.explaining.chapters import Outline, Thread
from zebra_reason.explaining.details import Details
from zebra_reason.explaining.sentences import Line
from zebra_reason.trace.model import StepKind
from zebra_reason.wording.claims import Claim, Sources, cited, framed, joined, named, said
from zebra_reason.wording.clauses import predicate
from zebra_reason.wording.nouns import Nouns


def question(cell: Cell, details: Details, nouns: Nouns) -> Claim:
    """Which item of a category goes with this one."""
    item, category = details.network.items[cell[0]], details.network.puzzle.categories[cell[1]]
    frame, other = nouns.frames[category.name], category.members[0]
    if nouns.is_place(other):
        return said("chapters.where", who=named(item))
    if nouns.is_place(item) and (nouns.is_name(other) or frame.get("place_first")):
        return said("chapters.who_is_in" if nouns.is_name(other) else "chapters.colour_of", place=named(item))
    if nouns.is_name(other) and nouns.is_someone(item) and not (nouns.is_shared(other) or nouns.is_place(item)):
        is_better = frame.rank < nouns.frames[item.category].rank
        asker = said("chapters.which" if frame.subject == "identity" else "chapters.who")
        if is_better and nouns.frames[item.category].get("does").startswith("{who"):
            return said("chapters.asked", clause=predicate(asker, [item]))
    return framed(category.name, "ask", who=named(item, role="someone"))


class Titles:
    def __init__(self, details: Details, nouns: Nouns, outline: Outline, arguments: Sequence[Argument]) -> None:
        self._details, self._nouns, self._outline, self._arguments = details, nouns, outline, arguments
        self._network = details.network

    def title(self, chapter: Sequence[Thread]) -> Claim:
        first, details = chapter[0], self._details
        last = self._arguments[first.steps[-1]]
        if last.kind is StepKind.CONFLICT:
            return said("chapters.conflict")
        if first.is_outright:
            return said("chapters.outright" if first.steps.start == 0 else "chapters.more_outright")
        guesses = (self._arguments[at].marks[0] for at in first.steps if self._is_outer_guess(at))
        if (guess := next(guesses, None)) and self._network.is_truth(guess):
            return said("chapters.about", who=details.names(guess[:1]))
        if not first.placed:
            (a, b, _), network = last.marks[0], self._network
            if network.is_truth(last.marks[0]):
                return said("chapters.about", who=details.names([a]))
            item, other = (b, a) if network.is_row(a) and network.is_single[b] else (a, b)
            return question(last.cell or (item, network.category_of[other]), details, self._nouns)
        argued = [thread for thread in chapter[1:] if thread.is_argued and thread.placed]
        involved = {number for constraint in last.clues for number in constraint.items}
        partners = [thread for thread in chapter[1:] if any(max(mark[:2]) in involved for mark in thread.placed)]
        items = [*dict.fromkeys(self._subject(thread.placed[0]) for thread in (first, *(argued or partners)[:1]))]
        if self._network.puzzle.has_places and items[1:] and all(self._network.is_single[item] for item in items):
            return said("chapters.where_fit", items=details.briefly(items))
        return self._question(first)

    def summary(self, chapter: Sequence[Thread]) -> list[Line]:
        """What fails in it, and what it settles, each with the clues that it takes."""
        found, settled = [], []
        for thread in chapter:
            for at in (at for at in thread.steps if self._is_outer_guess(at)):
                end = next(i for i in thread.steps if i > at and not self._outline.depths[i])
                refuted = said("chapters.refuted", guess=self._details.marks(self._arguments[at].marks))
                found.append(Line(cited(refuted, self._clues(range(at, end)))))
            marks = thread.placed or self._arguments[thread.steps[-1]].marks
            outer = [at for at in thread.steps if not self._outline.depths[at]]
            claim = self._details.marks(marks) if marks else said("chapters.clash")
            settled.append(cited(claim, self._clues(outer)))
        count = max(1, len([*takewhile(lambda thread: thread.is_outright, chapter)]))
        later = [Line(joined(settled[count:]), "then")] if settled[count:] else []
        return [*found, Line(joined(settled[:count]), "so" if found else "plain"), *later]

    def rest(self, steps: range) -> list[Line]:
        """What the steps that no question needs come to."""
        marks = [mark for at in steps for mark in self._outline.placed(at)]
        return [Line(self._details.marks(marks))] if marks else []

    def idea(self, key: int) -> Claim | None:
        """The sentence for the key step, if it is a move with a name."""
        argument, details, network = self._arguments[key], self._details, self._network
        notes = argument.step.inference.deduction.details
        statements = [network.truth(x.clue).item for x in argument.clues if form_of(x) is ClueForm.STATEMENT]
        if "listed" in notes:
            return said("chapters.ideas.listed")
        if "insight" in notes or "suspects" in notes:
            compared = "pair_off" if statements[2:] else "compare"
            key_word = compared if "insight" in notes else "own_words" if len(statements) == 1 else "suspects"
            return said(f"chapters.ideas.{key_word}", these=details.names(statements))
        if argument.technique in ("reserved-pair", "reserved-triple"):
            return said("chapters.ideas.reserved", these=details.names(notes["items"]))
        clues = self._clues([key])
        if argument.technique == "order" and len(argument.clues) > 1:
            return said("chapters.ideas.chain")
        if argument.turn and argument.technique == "offset":
            return said("chapters.ideas.block", these=details.briefly([item for item, _ in argument.clues[0].cells]))
        return said("chapters.ideas.together", clues=Sources(clues)) if argument.turn and clues[1:] else None

    def _question(self, thread: Thread) -> Claim:
        """About the row if the thread goes through that row's options, and else about the item."""
        network, (row, item) = self._network, sorted(thread.placed[0][:2])
        cell = self._arguments[thread.steps[-1]].cell
        is_about_row = not network.is_single[item] or (
            cell is not None and network.is_row(cell[0]) and network.is_one_to_one[cell[1]]
        )
        asked = (row, network.category_of[item]) if is_about_row else (item, network.category_of[row])
        return question(asked, self._details, self._nouns)

    def _subject(self, mark: Pairing) -> int:
        """The statement, or else the item that is not the row."""
        return mark[0] if self._network.is_truth(mark) else max(mark[:2])

    def _is_outer_guess(self, at: int) -> bool:
        return self._arguments[at].kind is StepKind.ASSUME and self._outline.depths[at] == 1

    def _clues(self, steps: Sequence[int]) -> tuple[str, ...]:
        return self._network.puzzle.where(clue for at in steps for clue in self._arguments[at].step.clues)
