"""Choosing what a deduction cites: few marks, none spare, and by preference those that the trace has anyway."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from zebra_reason.engine.board import Board, ordered
from zebra_reason.engine.deduction import Deduction, Rival
from zebra_reason.puzzle.numbering import Pairing

_PRICE_OF_A_NEW_STEP = 0.55
"""How much less a mark is worth citing if its step would otherwise have been trimmed."""


@dataclass(slots=True)
class Justification:
    marks: Sequence[Pairing]
    reasons: dict[Pairing, Pairing]
    """The premises of the argument itself, each with a possibility that it rules out."""
    argued: int = 0
    """Where one cell is narrowed, the candidates that the argument rules out."""
    leftovers: dict[Pairing, Pairing] = field(default_factory=dict)
    """The premises that had already ruled out its other candidates, or that a conflict runs into."""

    @property
    def premises(self) -> list[Pairing]:
        return list(self.reasons | self.leftovers)


def justify(
    board: Board,
    deduction: Deduction,
    needed: Sequence[Pairing],
    when: int,
    is_kept: Callable[[Pairing], bool] = lambda _: True,
) -> Justification:
    """Why the needed marks followed at a place in the log, and which other marks follow from the same premises.

    A mark `is_kept` if citing it adds no step to the proof.
    """
    evidence = _Evidence(board, when)
    common = evidence.against([*([(a, b, not together)] for a, b, together in deduction.premises), *deduction.rivals])
    rivals_of = deduction.rivals_of
    if deduction.cell is None or rivals_of is None:
        blocked = evidence.against([[deduction.against]] if deduction.against else [])
        cited = _cover([*common, *blocked], board, is_kept)
        return Justification(deduction.marks, _uses(common, cited), 0, _uses(blocked, cited))

    crosses = board.crosses(deduction.cell, board.network.full)
    by_argument = [evidence.against(rivals_of(cross)) for cross in crosses]
    by_elimination = not needed or needed[0][2]
    if by_elimination:
        already = {
            k: evidence.killers((a, b, True)) for k, (a, b, _) in enumerate(crosses) if (a, b, True) not in needed
        }
        cited = _cover([*common, *(already[k] | option for k in already for option in by_argument[k])], board, is_kept)
    else:
        already = {}
        cited = _cover(
            [*common, *(option for _, b, _ in needed for option in by_argument[b % board.size])], board, is_kept
        )
    argued = [k for k, options in enumerate(by_argument) if _met(options, cited)]
    return Justification(
        needed if by_elimination else [crosses[k] for k in argued],
        _uses([*common, *(option for k in argued for option in by_argument[k])], cited),
        sum(1 << k for k in argued),
        _uses([killers for k, killers in already.items() if k not in argued], cited),
    )


def source(board: Board, mark: Pairing) -> Pairing:
    """The mark itself, if a step made it, or else the tick that brought it."""
    killers = _Evidence(board, len(board.log)).killers((mark[0], mark[1], not mark[2]))
    return min(killers, key=board.made.__getitem__)


class _Evidence:
    """Finds the marks that stood at some place in the log and that contradict a possibility."""

    def __init__(self, board: Board, when: int) -> None:
        self._board, self._when = board, when
        self._known: dict[Pairing, dict[Pairing, Pairing]] = {}

    def against(self, rivals: Iterable[Rival]) -> list[dict[Pairing, Pairing]]:
        """For each rival, the marks that would each be enough to rule it out, with the part that they contradict."""
        return [
            self.killers(rival[0])
            if len(rival) == 1
            else {k: v for part in rival for k, v in self.killers(part).items()}
            for rival in rivals
        ]

    def killers(self, possibility: Pairing) -> dict[Pairing, Pairing]:
        if (found := self._known.get(possibility)) is None:
            (a, b, together), board = possibility, self._board
            marks = [(a, b, not together)]
            if together:
                for item, other in ((a, b), (b, a)):
                    if (partner := board.ticks[item][other // board.size]) not in (None, other):
                        marks.append((item, partner or 0, True))
            made, when = board.made, self._when
            found = {mark: possibility for mark in map(ordered, marks) if made.get(mark, when) < when}
            self._known[possibility] = found
        return found


def _cover(options: list[dict[Pairing, Pairing]], board: Board, is_kept: Callable[[Pairing], bool]) -> set[Pairing]:
    """One mark from each set of options, so that few are chosen in all."""
    chosen = [mark for option in options if len(option) == 1 for mark in option]
    cited = set(chosen)
    unmet = [option for option in options if cited.isdisjoint(option)]
    optional = []
    while unmet:
        counts = Counter(mark for option in unmet for mark in option)
        worth = {mark: n * (1 if is_kept(mark) else _PRICE_OF_A_NEW_STEP) for mark, n in counts.items()}
        own = {mark for option in unmet for mark, use in option.items() if use[0] in mark[:2]}
        best = max(worth, key=lambda mark: (worth[mark], mark[2], mark in own, -board.made[mark]))
        cited.add(best)
        optional.append(best)
        unmet = [option for option in unmet if best not in option]
    for mark in optional[:-1]:
        if _met(options, cited - {mark}):
            cited.remove(mark)
    return cited


def _met(options: list[dict[Pairing, Pairing]], cited: set[Pairing]) -> bool:
    return not any(map(cited.isdisjoint, options))


def _uses(options: list[dict[Pairing, Pairing]], cited: set[Pairing]) -> dict[Pairing, Pairing]:
    uses: dict[Pairing, Pairing] = {}
    for option in options:
        if uses.keys().isdisjoint(option):
            mark = next(mark for mark in option if mark in cited)
            uses[mark] = option[mark]
    return uses
