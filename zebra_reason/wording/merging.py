"""From marks to as few claims as will say them. This knows no language."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from zebra_reason.puzzle.marks import Item, Mark
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.wording.claims import Alike, Claim, Goes, Several, Truth, joined


def gathered(marks: Iterable[Mark], puzzle: Puzzle, shared: Collection[Item]) -> Claim:
    """Statements with one truth, owners of one `shared` item, and marks with one subject each make one claim."""
    alike: dict[object, list[Mark]] = {}
    crosses = []
    cells = {x: _cell_for_several(x, puzzle, shared) for x in marks}
    for mark, cell in cells.items():
        if mark.statement is not None:
            alike.setdefault(mark.together, []).append(mark)
        elif cell and [*cells.values()].count(cell) > 1:
            alike.setdefault(cell, []).append(mark)
        elif mark.together:
            common = [item for item in (mark.a, mark.b) if item in shared]
            alike.setdefault(common[0] if len(common) == 1 else mark, []).append(mark)
        else:
            crosses.append(mark)
    return joined([*(_ticks(common, ticks) for common, ticks in alike.items()), *_crosses(crosses, puzzle)])


class _Cell(NamedTuple):
    item: Item
    category: str


def _cell_for_several(mark: Mark, puzzle: Puzzle, shared: Collection[Item]) -> _Cell | None:
    """That of a tick, if it has room for more."""
    for item, other in ((mark.a, mark.b), (mark.b, mark.a)) if mark.together and mark.statement is None else ():
        if item not in shared and puzzle.category(other.category).each.most > 1:
            return _Cell(item, other.category)
    return None


def _ticks(common: object, ticks: list[Mark]) -> Claim:
    if isinstance(common, bool):
        return Truth(tuple(str(mark.statement) for mark in ticks), common)
    if isinstance(common, _Cell):
        return Several(common.item, tuple(x.b if x.a == common.item else x.a for x in ticks))
    if isinstance(common, Item) and ticks[1:]:
        return Alike(tuple(dict.fromkeys(x.b if x.a == common else x.a for x in ticks)), common)
    return Goes(ticks[0].a, (ticks[0].b,))


def _crosses(crosses: list[Mark], puzzle: Puzzle) -> Iterable[Claim]:
    places = puzzle.rows.name if puzzle.has_places else None
    while crosses:
        groups: dict[tuple[Item, str], dict[Item, Mark]] = {}
        for cross in crosses:
            for item, option in ((cross.a, cross.b), (cross.b, cross.a)):
                groups.setdefault((item, option.category), {})[option] = cross
        (item, category), group = max(
            groups.items(), key=lambda x: (puzzle.category(x[0][1]).is_a_range, len(x[1]), x[0][0].category != places)
        )
        order = {option: at for at, option in enumerate(puzzle.category(category).members)}
        yield Goes(item, tuple(sorted(group, key=lambda option: order.get(option, 0))), False)
        crosses = [cross for cross in crosses if cross not in group.values()]
