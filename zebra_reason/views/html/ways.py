"""The ways in which each clue can hold, as marks, so that a page without the engine can tell which clue is broken."""

from collections.abc import Iterator

from zebra_reason.constraints.network import Network
from zebra_reason.constraints.numbering import Pairing
from zebra_reason.constraints.ways import by_cells, by_slots
from zebra_reason.puzzle.forms import all_of
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.views.html.keys import Keys


def clue_ways(keys: Keys, deadline: Deadline) -> Iterator[dict[str, object]]:
    """A clue has an entry for each of its parts, and one for them all. It is broken if one entry has no way left."""
    network = Network(keys.puzzle, deadline)
    for clue in keys.puzzle.clues:
        parts = [x for x in network.constraints if keys.puzzle.where([x.clue]) == (clue.id,)]
        logics = dict.fromkeys([*(part.logic for part in parts), all_of(part.logic for part in parts)])
        seen: list[set[tuple[Pairing, ...]]] = []
        tables = (by_cells(network, part) for part in parts)
        for ways in (*(part.alternatives for part in parts), *tables, *(by_slots(network, logic) for logic in logics)):
            if ways and {*ways} not in seen:
                seen.append({*ways})
                yield {
                    "clue": keys.clue_numbers[clue.id],
                    "ways": [[keys.key(network.mark(x)) for x in way] for way in ways],
                }
