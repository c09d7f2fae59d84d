"""From a proof to the numbered steps of a trace."""

from collections.abc import Collection, Iterable, Sequence

from zebra_reason.engine.board import ordered
from zebra_reason.engine.deduction import MOST_CLUES
from zebra_reason.engine.proof import Inference
from zebra_reason.explaining.citing import Source
from zebra_reason.explaining.narrator import Narrator
from zebra_reason.languages.language import Language
from zebra_reason.puzzle.network import Network, Pairing
from zebra_reason.trace.model import Step, StepKind


def write_steps(
    network: Network,
    proof: Sequence[Inference],
    language: Language,
    goals: Collection[Pairing] = (),
    given: Iterable[Pairing] = (),
) -> tuple[Step, ...]:
    narrator, page = Narrator(network, language), _Page(network.size, given)
    quoted, spare = _quoting_clues(network, proof, goals)
    steps: list[Step] = []
    guesses: list[tuple[int, _Page]] = []
    for index, inference in enumerate(proof):
        if index in spare:
            continue
        id, (kind, technique, deduction, justification) = len(steps) + 1, inference
        if kind is StepKind.ASSUME:
            guesses.append((id, page.copy()))
        if kind in (StepKind.ASSUME, StepKind.BACKTRACK):
            marks, text = justification.marks, narrator.guess(inference, guesses[-1][0])
            page = guesses.pop()[1] if kind is StepKind.BACKTRACK else page
        else:
            marks = page.unseen(justification.marks)
            sources = {mark: quoted[index].get(mark, page.sources.get(mark)) for mark in justification.premises}
            text = narrator.tell(inference, marks, sources, supposed=bool(guesses))
        page.write(marks, id)
        clues = dict.fromkeys([*(constraint.clue for constraint in deduction.constraints), *quoted[index].values()])
        premises = [_written(network, mark) for mark in justification.premises if mark not in quoted[index]]
        written = [_written(network, mark) for mark in marks]
        steps.append(
            Step(
                id, kind, technique.name, len(guesses), tuple(clues),
                tuple(map(network.mark, premises)), tuple(map(network.mark, written)), text,
            )
        )  # fmt: skip
    return tuple(steps)


class _Page:
    """The marks that the reader has been shown so far."""

    def __init__(self, size: int, given: Iterable[Pairing] = ()) -> None:
        self._size = size
        self.sources: dict[Pairing, Source] = {}
        self._ticked: set[tuple[int, int]] = set()
        self.write(given, None)

    def copy(self) -> "_Page":
        page = _Page(self._size)
        page.sources, page._ticked = self.sources.copy(), self._ticked.copy()
        return page

    def write(self, marks: Iterable[Pairing], source: Source) -> None:
        for a, b, together in marks:
            self.sources.setdefault(ordered((a, b, together)), source)
            if together:
                self._ticked |= {(a, b // self._size), (b, a // self._size)}

    def unseen(self, marks: Sequence[Pairing]) -> list[Pairing]:
        """Without those that stand, or that a tick among the marks themselves brings."""
        ticked = self._ticked | {(x, y // self._size) for a, b, tick in marks if tick for x, y in ((a, b), (b, a))}
        return [
            (a, b, together)
            for a, b, together in marks
            if ordered((a, b, together)) not in self.sources
            and (together or not ((a, b // self._size) in ticked or (b, a // self._size) in ticked))
        ] or list(marks)


def _quoting_clues(
    network: Network, proof: Sequence[Inference], goals: Collection[Pairing]
) -> tuple[list[dict[Pairing, str]], set[int]]:
    """With houses there is no grid in which to tick "the Brit lives in the red house", so steps quote the clue.

    Returns the premises that each inference takes straight from a clue, and the inferences that this makes spare.
    """
    stated: dict[Pairing, tuple[int, str]] = {}
    spare: set[int] = set()
    quoted: list[dict[Pairing, str]] = []
    for index, (kind, technique, deduction, justification) in enumerate(proof):
        clues, quotes = {constraint.clue for constraint in deduction.constraints}, {}
        for premise in justification.premises:
            if premise in stated:
                source, clue = stated[premise]
                if len(clues | {clue}) <= MOST_CLUES:
                    quotes[premise] = clue
                    clues.add(clue)
                else:
                    spare.discard(source)
        quoted.append(quotes)
        marks = [ordered(mark) for mark in justification.marks]
        is_plain_statement = kind is StepKind.DEDUCE and technique.name == "direct-clue" and not deduction.cell
        if is_plain_statement and network.puzzle.has_places and all(a >= network.size for a, _, _ in marks):
            stated |= dict.fromkeys(marks, (index, deduction.constraints[0].clue))
            if not any(mark in goals for mark in marks):
                spare.add(index)
    return quoted, spare


def _written(network: Network, mark: Pairing) -> Pairing:
    """A row comes second: the dog is in house 2."""
    a, b, together = mark
    return (b, a, together) if a < network.size else mark
