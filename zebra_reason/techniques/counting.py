"""Counting: a clue says how many of some statements are true, so once enough are settled, so are the rest."""

from collections.abc import Iterator
from dataclasses import replace

from zebra_reason.constraints.bits import union
from zebra_reason.constraints.network import Constraint
from zebra_reason.constraints.numbering import Pairing
from zebra_reason.constraints.tally import Side
from zebra_reason.engine.board import Board
from zebra_reason.engine.clue_forms import ClueForm
from zebra_reason.engine.deduction import Deduction, Rival
from zebra_reason.engine.facts import About, Candidates
from zebra_reason.engine.rules import MATCH, Rule
from zebra_reason.techniques.ways import rivals_against, ways_of


@Rule(Candidates(item=MATCH.item), About(item=MATCH.item, constraint=MATCH.constraint, form=ClueForm.COUNT), salience=5)
def counting(board: Board, item: int, constraint: Constraint) -> Iterator[Deduction]:
    assert constraint.tally
    conditions, least, most = constraint.tally
    for truth, room in ((True, most), (False, len(conditions) - least)):
        against = [_closed(board, sides[not truth]) for sides in conditions]
        settled = [rivals for rivals in against if rivals is not None]
        if len(settled) < room:
            continue
        rivals = [rival for each in settled[: room + 1] for rival in each]
        if len(settled) > room:
            yield Deduction([], [constraint], rivals=rivals)
            return
        for sides, closed in zip(conditions, against, strict=True):
            for found in _following(board, sides[not truth]) if closed is None else ():
                yield replace(found, constraints=[constraint], rivals=[*rivals, *found.rivals])


def _closed(board: Board, side: Side) -> list[Rival] | None:
    """The rivals against every way of a side, or `None` if one is still open."""
    each = [rivals_against(board, way) for way in ways_of(board.network, side.ways)]
    return [rival for rivals in each for rival in rivals] if all(each) else None


def _following(board: Board, side: Side) -> Iterator[Deduction]:
    """What follows from a side that must hold."""
    ways = ways_of(board.network, side.ways)
    closed = [rivals_against(board, way) for way in ways]
    left = [way.stated for way, rivals in zip(ways, closed, strict=True) if not rivals]
    if len(left) == 1 and left[0] and not side.cells:
        yield Deduction(left[0], rivals=[rival for rivals in closed for rival in rivals])

    def cases_with(cross: Pairing) -> list[Rival]:
        tick = (cross[0], cross[1], True)
        return [[mark for mark in way.implied if {*mark[:2]} != {*tick[:2]}] for way in ways if tick in way.stated]

    for slot, (item, category) in enumerate(side.cells):
        keep = union(board.network.bit(case[slot][1]) for case in left)
        if board.options[item][category] & ~keep:
            yield board.narrow((item, category), keep, cases_with)
