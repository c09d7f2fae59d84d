"""From a proof to the numbered steps of a trace."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from zebra_reason.constraints.network import Network
from zebra_reason.constraints.numbering import Cell, Pairing
from zebra_reason.engine.board import ordered
from zebra_reason.engine.proof import Inference
from zebra_reason.explaining.citing import Source
from zebra_reason.explaining.folding import Folded, fold, moves
from zebra_reason.explaining.narrator import Narrator
from zebra_reason.languages.language import Language
from zebra_reason.puzzle.marks import TRUE, Mark
from zebra_reason.trace.model import Step, StepKind


def write_steps(
    network: Network,
    proof: Sequence[Inference],
    language: Language,
    goals: Collection[Pairing] = (),
    given: Iterable[Pairing] = (),
) -> tuple[Step, ...]:
    """Steps that can each be read alone."""
    folded = fold(network, proof, goals)
    return narrate(Narrator(network, language), folded, range(len(folded)), given)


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
        yield narrate(narrator, move, range(len(move)), given)
        given += move[-1].inference.justification.marks


def narrate(
    narrator: Narrator, folded: Sequence[Folded], openings: Collection[int], given: Iterable[Pairing]
) -> tuple[Step, ...]:
    """A clue is said once, and again only after one of the `openings`, which index the steps."""
    network, page = narrator.network, _Page(narrator.network, given)
    steps: list[Step] = []
    guesses: list[tuple[int, _Page]] = []
    for id, step in enumerate(folded, 1):
        kind, technique, deduction, justification = step.inference
        marks = justification.marks
        if id - 1 in openings:
            narrator.citing.said.clear()
        if kind is StepKind.ASSUME:
            guesses.append((id, page.copy()))
            text = narrator.guess(marks[0], page.sources)
        elif kind is StepKind.BACKTRACK:
            guess, page = guesses.pop()
            text = narrator.backtrack(marks[0], guess)
        else:
            marks = page.unseen(marks)
            sources = {
                x: [step.quoted[x].clue if x in step.quoted else page.sources.get(x)] for x in justification.premises
            }
            text = narrator.tell(step, marks, sources, page.sources, supposed=bool(guesses))
            narrator.citing.remember([*deduction.constraints, *step.quoted.values()])
        page.write([*marks, *justification.marks], id)
        premises, written = (tuple(_written(network, mark) for mark in each) for each in (step.premises, marks))
        cells = tuple(_written(network, x)[:2] for x in _in_conflict(network, step.inference))
        steps.append(Step(id, kind, technique.name, len(guesses), step.clues, premises, written, text, cells))
    return tuple(steps)


class _Page:
    """The marks that the reader has been shown so far."""

    def __init__(self, network: Network, given: Iterable[Pairing] = ()) -> None:
        self._network = network
        self.sources: dict[Pairing, Source] = {}
        self._full: set[Cell] = set()
        self.write(given, None)

    def copy(self) -> "_Page":
        page = _Page(self._network)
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
