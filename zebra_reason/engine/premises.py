"""Choosing what a deduction cites: few marks, none spare, and by preference those that the trace has anyway."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial

from zebra_reason.constraints.numbering import Pairing
from zebra_reason.engine.board import Board
from zebra_reason.engine.deduction import Deduction, Rival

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
    premises: list[Pairing] = field(init=False)

    def __post_init__(self) -> None:
        self.premises = list(self.reasons | self.leftovers)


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
    killers = partial(_killers, board, when)
    common = [*[killers([(a, b, not x)]) for a, b, x in deduction.premises], *map(killers, deduction.rivals)]
    rivals_of = deduction.rivals_of
    if deduction.cell is None or rivals_of is None:
        blocked = [killers([deduction.against])] if deduction.against else []
        cited = _cover([*common, *blocked], board, is_kept)
        return Justification(deduction.marks, _uses(common, cited), 0, _uses(blocked, cited))

    crosses = board.crosses(deduction.cell, board.network.full[deduction.cell[1]])
    by_argument = [_up_to_a_survivor(map(killers, rivals_of(cross))) for cross in crosses]
    by_elimination = not needed or needed[0][2]
    if by_elimination:
        already = {k: killers([(a, b, True)]) for k, (a, b, _) in enumerate(crosses) if (a, b, True) not in needed}
        cited = _cover([*common, *(already[k] | option for k in already for option in by_argument[k])], board, is_kept)
    else:
        already = {}
        cited = _cover(
            [*common, *(option for _, b, _ in needed for option in by_argument[board.network.index_of[b]])],
            board,
            is_kept,
        )
    argued = [k for k, options in enumerate(by_argument) if _met(options, cited)]
    return Justification(
        needed if by_elimination else [crosses[k] for k in argued],
        _uses([*common, *(option for k in argued for option in by_argument[k])], cited),
        sum(1 << k for k in argued),
        _uses([option for k, option in already.items() if k not in argued], cited),
    )


def source(board: Board, mark: Pairing) -> Pairing:
    """The mark itself, if a step made it, or else the tick that brought it."""
    killers = _killers(board, len(board.log), [(mark[0], mark[1], not mark[2])])
    return min(killers, key=board.made.__getitem__)


def _killers(board: Board, when: int, rival: Rival) -> dict[Pairing, Pairing]:
    """The marks from before a place in the log that each rule a rival out, with the part that they contradict."""
    made, found = board.made, {}
    for part in rival:
        a, b, together = part
        if made.get(mark := (a, b, not together) if a < b else (b, a, not together), when) < when:
            found[mark] = part
        for item, other in ((a, b), (b, a)) if together else ():
            if (partner := board.ticks[item][board.network.category_of[other]]) is not None and partner != other:
                mark = (item, partner, True) if item < partner else (partner, item, True)
                if made.get(mark, when) < when:
                    found[mark] = part
    return found


def _up_to_a_survivor(options: Iterable[dict[Pairing, Pairing]]) -> list[dict[Pairing, Pairing]]:
    """The killers of each of a candidate's rivals. If one has none, the others do not matter."""
    found = []
    for option in options:
        if not option:
            return [option]
        found.append(option)
    return found


def _cover(options: list[dict[Pairing, Pairing]], board: Board, is_kept: Callable[[Pairing], bool]) -> set[Pairing]:
    """One mark from each set of options, so that few are chosen in all."""
    cited = {mark for option in options if len(option) == 1 for mark in option}
    unmet = [option for option in options if cited.isdisjoint(option)]
    optional = []
    while unmet:
        counts: dict[Pairing, int] = {}
        own = set()
        for option in unmet:
            for mark, use in option.items():
                counts[mark] = counts.get(mark, 0) + 1
                if use[0] == mark[0] or use[0] == mark[1]:
                    own.add(mark)
        ranks = {
            mark: (count * (1 if is_kept(mark) else _PRICE_OF_A_NEW_STEP), mark[2], mark in own, -board.made[mark])
            for mark, count in counts.items()
        }
        best = max(ranks, key=ranks.__getitem__)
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
            for mark in option:
                if mark in cited:
                    uses[mark] = option[mark]
                    break
    return uses
