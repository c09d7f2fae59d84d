"""What an author wants to know of a puzzle: its solutions, its grade, and the clues to add, change or drop."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from zebra_reason.constraints.bits import bits, union
from zebra_reason.constraints.network import Network
from zebra_reason.constraints.search import Search, Solution, is_possible
from zebra_reason.constraints.verdict import clash
from zebra_reason.languages.language import language as find_language
from zebra_reason.puzzle.errors import OutOfTime
from zebra_reason.puzzle.forms import made_in
from zebra_reason.puzzle.limits import DEFAULT_TIME_LIMIT, Deadline
from zebra_reason.puzzle.logic import Expression, Operation, truths
from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.solving.solver import Solver
from zebra_reason.teaching.assessing.counting import MOST_COUNTED, some_solutions, without
from zebra_reason.teaching.assessing.mending import dropped_together, reworded
from zebra_reason.teaching.assessing.phrasing import in_its_words
from zebra_reason.teaching.assessing.settling import Settling
from zebra_reason.techniques.catalogue import CATALOGUE
from zebra_reason.trace.model import Grade, technique_counts
from zebra_reason.trace.stored_puzzle import logic_to_dict


class Suggestion(NamedTuple):
    """A clue that the author could write."""

    text: str
    logic: Expression


class Remedy(NamedTuple):
    """Without this `clue` there are so many `solutions`, or more than are counted. With the `change` there is one."""

    clue: str
    solutions: int
    change: Suggestion | None


@dataclass(frozen=True)
class Assessment:
    """`solutions` stops at 500, and `has_more` tells if it did. It is `None` if time ran out before it was known.

    With one solution, or with every question answered, there is a `grade`, and `techniques` counts their steps. Any one
    of the `spare` clues can go and leave the same solutions. With several, `open` has the rows that each
    unplaced item may have, and the clues to `add` leave one: `is_fewest` tells whether no fewer plain clues would. With
    none, some clues `clash`, and there are `remedies` of one clue each, or else some clues to `drop_together`.
    """

    puzzle: Puzzle
    solutions: int | None = None
    has_more: bool = False
    grade: Grade | None = None
    techniques: Mapping[str, int] = field(default_factory=dict)
    spare: tuple[str, ...] = ()
    open: Mapping[Item, tuple[Item, ...]] = field(default_factory=dict)
    add: tuple[Suggestion, ...] = ()
    is_fewest: bool = False
    clash: tuple[str, ...] = ()
    remedies: tuple[Remedy, ...] = ()
    drop_together: tuple[str, ...] = ()
    is_complete: bool = False
    """False if time ran out. What is there still holds."""

    @property
    def drop(self) -> tuple[str, ...]:
        """The ids of the clues of which any one removes the contradiction."""
        return tuple(remedy.clue for remedy in self.remedies)

    @property
    def may_be_misread(self) -> bool:
        return self.puzzle.may_be_misread

    def to_dict(self) -> dict[str, Any]:
        """The assessment in its JSON format."""
        puzzle = self.puzzle

        def entry(clue: Suggestion) -> dict[str, str]:
            return {"text": clue.text, **logic_to_dict(clue.logic, puzzle.categories)}

        return {
            "solutions": self.solutions,
            "has_more": self.has_more,
            "grade": self.grade,
            "techniques": dict(self.techniques),
            "spare": list(self.spare),
            "open": {str(item): [row.name for row in rows] for item, rows in self.open.items()},
            "add": list(map(entry, self.add)),
            "is_fewest": self.is_fewest,
            "clash": list(self.clash),
            "drop": list(self.drop),
            "change": [{"clue": x.clue, **entry(x.change)} for x in self.remedies if x.change],
            "drop_together": list(self.drop_together),
            "may_be_misread": self.may_be_misread,
            "set_aside": [dict(vars(aside)) for aside in puzzle.set_aside],
            "doubts": [dict(vars(doubt)) for doubt in puzzle.doubts],
            "is_complete": self.is_complete,
        }


def assess(puzzle: Puzzle, *, language: str | None = None, time_limit: float = DEFAULT_TIME_LIMIT) -> Assessment:
    """Check a puzzle for its author. If `time_limit` seconds pass, the assessment has what was found so far."""
    puzzle = replace(puzzle, language=find_language(language or puzzle.language).code)
    found = Assessment(puzzle)
    with suppress(OutOfTime):
        for finding in _findings(Network(puzzle, Deadline(time_limit))):
            found = replace(found, **finding)
        found = replace(found, is_complete=True)
    return found


def _findings(network: Network) -> Iterator[dict[str, Any]]:
    """Fields of the assessment, as each becomes known."""
    solutions = some_solutions(network, network.constraints)
    yield {"solutions": min(len(solutions), MOST_COUNTED), "has_more": len(solutions) > MOST_COUNTED}
    if not solutions:
        yield from _remedies(network)
        return
    if len(solutions) == 1 or network.puzzle.questions or network.puzzle.choices:
        yield _grading(network)
    if len(solutions) > 1:
        yield {"open": _open(network, solutions)}
    if len(solutions) > 1 and not network.puzzle.choices:  # An exam game is meant to have many.
        add, is_fewest = Settling(network).fewest(solutions)
        yield {"add": tuple(Suggestion(in_its_words(network, logic), logic) for logic in add), "is_fewest": is_fewest}
    spare: list[str] = []
    for clue in network.puzzle.clues:
        if _is_spare(network, clue.id):
            spare.append(clue.id)
            yield {"spare": tuple(spare)}


def _grading(network: Network) -> dict[str, Any]:
    trace = Solver(network.puzzle, network.deadline).trace(in_chapters=False)
    network.deadline.check()
    if not trace.status.is_settled:
        return {}
    used = technique_counts(trace.steps)
    return {"grade": trace.grade, "techniques": {x.name: used[x.name] for x in CATALOGUE if x.name in used}}


def _is_spare(network: Network, clue: str) -> bool:
    """Whether the other clues imply each part of it."""
    rest, parts = without(network, clue), (x for x in network.constraints if x.clue == clue)
    if said := {statement.id for statement in made_in(network.puzzle.clue(clue).logic)}:  # They would go with it.
        rest = without(network, clue, *said)
        if any(truth.id in said for x in rest for truth in truths(x.logic)):
            return False
        rest += [x for x in network.constraints if x.clue in said]
    return not any(is_possible(network, [*rest, *network.compiled(Operation("not", (x.logic,)))]) for x in parts)


def _open(network: Network, solutions: Sequence[Solution]) -> dict[Item, tuple[Item, ...]]:
    seen = [union(masks) for masks in zip(*solutions, strict=True)]
    search = Search(network, network.constraints, network.deadline)
    for variable in search.unknowns() if len(solutions) > MOST_COUNTED else ():
        while other := search.first(seen, (variable, ~seen[variable])):
            seen, solutions = [x | y for x, y in zip(seen, other, strict=True)], [*solutions, other]
    unsure = {item: union(each[item] ^ solutions[0][item] for each in solutions) for item in network.listed}
    return {network.items[x]: tuple(network.items[row] for row in bits(rows)) for x, rows in unsure.items() if rows}


def _remedies(network: Network) -> Iterator[dict[str, Any]]:
    """A clue whose loss removes every contradiction is a part of each, so one clash has them all."""
    puzzle, remedies = network.puzzle, list[Remedy]()
    clashing = clash(network, [clue.id for clue in puzzle.clues], [x.id for x in puzzle.statements])
    if not clashing:  # The statements clash whatever the clues say of them, as "This is false" does.
        yield {"clash": tuple(puzzle.where(clash(network, [x.id for x in puzzle.statements])))}
        return
    yield {"clash": tuple(clashing)}
    for id in clashing:
        if left := some_solutions(network, without(network, id)):
            change = reworded(network, puzzle.clue(id).logic, left) if len(left) <= MOST_COUNTED else None
            suggestion = Suggestion(in_its_words(network, change, id), change) if change else None
            remedies.append(Remedy(id, len(left), suggestion))
            yield {"remedies": tuple(remedies)}
    if not remedies:
        yield {"drop_together": tuple(dropped_together(network, clashing))}
