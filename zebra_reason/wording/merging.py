"""From marks to as few claims as will say them. This knows no language."""

from collections.abc import Collection, Iterable

from zebra_reason.puzzle.marks import Item, Mark
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.wording.claims import Alike, Claim, Goes, Truth, joined


def gathered(marks: Iterable[Mark], puzzle: Puzzle, shared: Collection[Item]) -> Claim:
    """Statements with one truth, owners of one `shared` item, and crosses with one subject each make one claim."""
    alike: dict[object, list[Mark]] = {}
    crosses = []
    for mark in dict.fromkeys(marks):
        if mark.statement is not None:
            alike.setdefault(mark.together, []).append(mark)
        elif mark.together:
            common = [item for item in (mark.a, mark.b) if item in shared]
            alike.setdefault(common[0] if len(common) == 1 else mark, []).append(mark)
        else:
            crosses.append(mark)
    return joined([*(_ticks(common, ticks) for common, ticks in alike.items()), *_crosses(crosses, puzzle)])


def _ticks(common: object, ticks: list[Mark]) -> Claim:
    if isinstance(common, bool):
        return Truth(tuple(str(mark.statement) for mark in ticks), common)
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
        (item, category), group = max(groups.items(), key=lambda x: (len(x[1]), x[0][0].category != places))
        order = {option: at for at, option in enumerate(puzzle.category(category).members)}
        yield Goes(item, tuple(sorted(group, key=lambda option: order.get(option, 0))), False)
        crosses = [cross for cross in crosses if cross not in group.values()]
