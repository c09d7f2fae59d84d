"""The ways in which each clue can hold, as marks, so that a page without the engine can tell which clue is broken."""

from collections.abc import Iterator
from itertools import product
from math import prod

from zebra_reason.constraints.formula import Formula
from zebra_reason.constraints.network import Constraint, Network
from zebra_reason.constraints.numbering import Pairing
from zebra_reason.puzzle.forms import all_of
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.logic import Expression
from zebra_reason.trace.grid import Grid
from zebra_reason.views.html.keys import Keys

_MOST_CASES = 1024


def clue_ways(keys: Keys, deadline: Deadline) -> Iterator[dict[str, object]]:
    """A clue has an entry for each of its parts, and one for them all. It is broken if one entry has no way left."""
    network = Network(keys.puzzle, deadline)
    for clue in keys.puzzle.clues:
        parts = [x for x in network.constraints if keys.puzzle.where([x.clue]) == (clue.id,)]
        logics = dict.fromkeys([*(part.logic for part in parts), all_of(part.logic for part in parts)])
        seen: list[set[tuple[Pairing, ...]]] = []
        tables = (_by_rows(network, part) for part in parts)
        for ways in (*(part.alternatives for part in parts), *tables, *(_cases(network, logic) for logic in logics)):
            if ways and {*ways} not in seen:
                seen.append({*ways})
                yield {
                    "clue": keys.clue_numbers[clue.id],
                    "ways": [[keys.key(network.mark(x)) for x in way] for way in ways],
                }


def _by_rows(network: Network, part: Constraint) -> list[tuple[Pairing, ...]]:
    cases = part.relation.table or [] if part.cells else []
    ticks = (zip(part.cells, case, strict=True) for case in cases if len(cases) <= _MOST_CASES)
    return [tuple((item, network.first[category] + k, True) for (item, category), k in case) for case in ticks]


def _cases(network: Network, logic: Expression) -> list[tuple[Pairing, ...]]:
    """Nothing, if there are too many to list."""
    formula = Formula(network, logic)
    answers = [[*enumerate(network.answers(slot))] for slot in formula.slots]
    if prod(map(len, answers)) > _MOST_CASES:
        return []
    found = []
    for case in product(*answers):
        network.deadline.check()
        if formula.truth({slot: 1 << k for slot, (k, _) in zip(formula.slots, case, strict=True)}):
            marks = [network.mark(mark) for _, mark in case]
            grid = Grid(network.puzzle, marks)
            found += [tuple(mark for _, mark in case)] * all(mark.opposite not in grid for mark in marks)
    return found
