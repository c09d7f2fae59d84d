"""From a proof to the numbered steps of a trace. Each can be read alone."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from zebra_reason.constraints.network import Network
from zebra_reason.constraints.numbering import Cell, Pairing
from zebra_reason.engine.board import ordered
from zebra_reason.engine.proof import Inference
from zebra_reason.explaining.arguments import Argument, argument
from zebra_reason.explaining.details import Details
from zebra_reason.explaining.folding import Folded, fold, moves
from zebra_reason.explaining.lines import lines
from zebra_reason.explaining.recalling import Recall
from zebra_reason.explaining.sentences import Line, in_words
from zebra_reason.languages.language import Language
from zebra_reason.puzzle.marks import TRUE, Mark
from zebra_reason.trace.model import Step, StepKind
from zebra_reason.wording.claims import Source, said
from zebra_reason.wording.meanings import Meanings
from zebra_reason.wording.realiser import Realiser

_MOST_CHOICES = 3
_LONG = 70
"""In words. A longer step leaves its clues to be looked up."""


class Narrated(NamedTuple):
    steps: tuple[Step, ...]
    arguments: list[Argument]


class Narrator:
    def __init__(self, network: Network, language: Language) -> None:
        self.network, self.realiser, self.details = network, Realiser(network.puzzle, language), Details(network)
        self.meanings = Meanings(self.realiser.nouns)

    def narrate(self, folded: Sequence[Folded], given: Mapping[Pairing, Source], first: int = 1) -> Narrated:
        """Each mark that is `given` comes with the id of its step, or with `None` if it is a learner's."""
        network, page, recall = self.network, _Page(self.network, given), Recall(self.details, self.meanings)
        steps, arguments, guesses = list[Step](), list[Argument](), list[tuple[int, _Page]]()
        for id, step in enumerate(folded, first):
            kind, technique, deduction, justification = step.inference
            guess = 0
            if kind is StepKind.ASSUME:
                guesses.append((id, page.copy()))
            elif kind is StepKind.BACKTRACK:
                guess, page = guesses.pop()
            marks = page.unseen(justification.marks)
            arguments.append(argument(step, marks, page.sources, self.details))
            for recall.is_sparing in (False, True):
                recall.sources, recall.quoting = page.sources, {x.clue for x in deduction.constraints}
                if len((text := in_words(self._lines(arguments[-1], recall, guess), self.realiser)).split()) <= _LONG:
                    break
            page.write([*marks, *justification.marks], id)
            premises, written = (tuple(_written(network, mark) for mark in each) for each in (step.premises, marks))
            cells = tuple(_written(network, x)[:2] for x in _in_conflict(network, step.inference))
            steps.append(Step(id, kind, technique.name, len(guesses), step.clues, premises, written, text, cells))
        return Narrated(tuple(steps), arguments)

    def _lines(self, found: Argument, recall: Recall, guess: int) -> list[Line]:
        if found.outcome and found.kind is StepKind.BACKTRACK:
            return [Line(said("steps.taken_back", result=found.outcome, guess=guess))]
        if found.outcome and found.kind is StepKind.ASSUME:
            is_few = found.choice and 1 < found.choice.mask.bit_count() <= _MOST_CHOICES
            choice = [Line(self.details.one_of(found.choice))] if found.choice and is_few else []
            return [*choice, Line(found.outcome, "suppose")]
        return lines(found, recall)


def write_steps(
    network: Network,
    proof: Sequence[Inference],
    language: Language,
    goals: Collection[Pairing] = (),
    given: Iterable[Pairing] = (),
) -> tuple[Step, ...]:
    return Narrator(network, language).narrate(fold(network, proof, goals), dict.fromkeys(given)).steps


def write_moves(
    network: Network,
    proof: Sequence[Inference],
    language: Language,
    goals: Collection[Pairing],
    given: Iterable[Pairing],
) -> Iterator[tuple[Step, ...]]:
    """The same steps for a learner, a step or a guess's story at a time. What came before is the learner's marks."""
    narrator, given = Narrator(network, language), [*given]
    for move in moves(fold(network, proof, goals)):
        yield narrator.narrate(move, dict.fromkeys(given)).steps
        given += move[-1].inference.justification.marks


class _Page:
    """The marks that the reader has been shown so far."""

    def __init__(self, network: Network, given: Mapping[Pairing, Source]) -> None:
        self._network = network
        self.sources: dict[Pairing, Source] = {}
        self._full: set[Cell] = set()
        for mark, source in given.items():
            self.write([mark], source)

    def copy(self) -> "_Page":
        page = _Page(self._network, {})
        page.sources, page._full = self.sources.copy(), self._full.copy()
        return page

    def write(self, marks: Iterable[Pairing], source: Source) -> None:
        for mark in marks:
            self.sources.setdefault(ordered(mark), source)
            self._full |= self._filled_by(mark)

    def unseen(self, marks: Sequence[Pairing]) -> list[Pairing]:
        """Without those that stand, or that a tick among the marks themselves brings."""
        full = self._full.union(*map(self._filled_by, marks))
        new = (mark for mark in marks if ordered(mark) not in self.sources)
        return [mark for mark in new if mark[2] or full.isdisjoint(self._cells(mark))] or list(marks)

    def _filled_by(self, mark: Pairing) -> set[Cell]:
        return set(filter(self._network.is_exclusive, self._cells(mark))) if mark[2] else set()

    def _cells(self, mark: Pairing) -> tuple[Cell, Cell]:
        (a, b, _), category_of = mark, self._network.category_of
        return (a, category_of[b]), (b, category_of[a])


def _written(network: Network, mark: Pairing) -> Mark:
    """A row comes second: the dog is in house 2."""
    a, b, together = mark
    return network.mark((b, a, together) if network.is_row(a) or network.items[a] == TRUE else mark)


def _in_conflict(network: Network, inference: Inference) -> list[Pairing]:
    """The mark that is refuted, the options that have run out, or else all that the conflict rests on."""
    kind, _, deduction, justification = inference
    if kind is not StepKind.CONFLICT:
        return []
    if deduction.against:
        return [deduction.against]
    if not (cell := deduction.cell):
        return justification.premises
    if own := [x for x in justification.leftovers if x[2] and cell[0] in x[:2]]:
        return own
    full = network.full[cell[1]]
    return [(cell[0], option, True) for option in network.among(cell[1], full & ~justification.argued or full)]
