"""The fewest plain clues that leave one solution. A plain clue pairs two items, or puts them side by side.

Sets of solutions, and sets of clues, are bit masks.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, permutations
from typing import NamedTuple

from zebra_reason.constraints.bits import bits, union
from zebra_reason.constraints.network import Constraint, Network
from zebra_reason.constraints.search import Search, Solution
from zebra_reason.notation.shorthands import seated
from zebra_reason.puzzle.categories import Kind
from zebra_reason.puzzle.forms import compare, conjuncts, plus
from zebra_reason.puzzle.logic import Expression, Operation, Term, terms
from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.teaching.assessing.counting import MOST_COUNTED, some_solutions

_MOST_BRANCHES = 4_000
"""A count and not a time, so that the same puzzle always gets the same clues."""


class Plain(NamedTuple):
    """That `b` is one of `turns` rows after `a`. With no turns, it is a cross."""

    a: Item
    b: Item
    turns: tuple[int, ...]


class Settling:
    def __init__(self, network: Network) -> None:
        self._network, self._puzzle = network, network.puzzle
        self._is_round = self._puzzle.rows.kind is Kind.SEAT
        self._branches = 0
        self._is_ranked = is_ranked(self._puzzle)

    def fewest(self, solutions: Sequence[Solution]) -> tuple[list[Expression], bool]:
        """From the `counted` solutions. Also says whether no fewer plain clues would do."""
        chosen = next(filter(None, (self._among(solutions, pool) for pool in self._pools())), [])
        is_least = len(solutions) <= MOST_COUNTED and self._branches <= _MOST_BRANCHES and not self._is_ranked
        return list(map(self._logic, chosen)), is_least or len(chosen) == 1

    def _among(self, solutions: Sequence[Solution], pool: Sequence[Plain]) -> list[Plain]:
        """Of more solutions than are counted, some clues first leave few enough to choose the rest with care."""
        kept: list[Plain] = []
        if len(solutions) > MOST_COUNTED:
            kept, solutions = self._one_by_one(solutions[0], pool), solutions[:1]
            for plain in list(kept):
                rest = [other for other in kept if other != plain]
                if len(left := some_solutions(self._network, self._with(rest))) > MOST_COUNTED:
                    break
                kept, solutions = rest, left
        return kept + self._singling_out(solutions, pool)

    def _pools(self) -> Iterator[list[Plain]]:
        """The clues to choose from, best first. A round table's seats have no numbers, and may have no direction."""
        puzzle = self._puzzle
        rows = puzzle.rows.members
        listed = (item for category in puzzle.categories[1:] for item in category.members)
        asked = {question.item for question in puzzle.questions}  # A clue should not hand over an answer.
        named = sorted(listed, key=asked.__contains__)
        pairs = sorted(combinations(named, 2), key=lambda pair: pair[1] in asked)
        shared = self._network.grounding.shared
        ticks = [Plain(a, b, (0,)) for a, b in pairs if a.category != b.category and not {a, b} <= shared]
        placed = [Plain(a, row, (0,)) for a in named for row in rows]
        # Where a row may have more items or fewer, ticks alone cannot rule out a solution that has more.
        loose = (x for c in puzzle.categories if c.each.least < c.each.most for x in c.members if x in shared)
        placed += [Plain(a, row, ()) for a in loose for row in rows]
        neighbours = [Plain(a, b, (1,)) for a, b in permutations(named, 2)] * puzzle.has_places
        if self._is_ranked:
            yield ticks + [Plain(a, b, tuple(range(1, puzzle.size))) for a, b in permutations(named, 2)]
        if self._is_round:
            beside = [Plain(a, b, (1, -1)) for a, b in pairs]
            yield from (ticks + beside, ticks + beside + neighbours)
        yield sorted(ticks + placed + neighbours, key=lambda plain: not asked.isdisjoint(plain[:2]))

    def _singling_out(self, solutions: Sequence[Solution], pool: Sequence[Plain]) -> list[Plain]:
        """The fewest clues that one of these solutions fits, and no other. Nothing, if the pool has no such set."""
        telling: dict[int, Plain] = {}
        for plain, fitting in zip(pool, self._fitting(solutions, pool), strict=True):
            if 0 < fitting.bit_count() < len(solutions):
                telling.setdefault(fitting, plain)
        true_of = [0] * len(solutions)
        for clue, fitting in enumerate(telling):
            for solution in bits(fitting):
                true_of[solution] |= 1 << clue
        best: list[int] | None = None
        for at, true in enumerate(true_of):
            self._network.deadline.check()
            against = sorted({true & ~other for other in (*true_of[:at], *true_of[at + 1 :])}, key=int.bit_count)
            if against and against[0]:
                while better := self._hitting(against, len(best) - 1 if best else len(against)):
                    best = better
        clues = list(telling.values())
        return [clues[clue] for clue in best or ()]

    def _hitting(self, needs: list[int], most: int) -> list[int] | None:
        """At most so many clues, with one from each of the `needs`, of which the smallest come first."""
        if not needs or most == 1:
            return _in_all(needs)
        taken = apart = 0
        for need in needs:
            if not need & taken:
                taken, apart = taken | need, apart + 1
                if apart > most:
                    return None
        is_unbounded = most >= len(needs)
        self._branches += not is_unbounded
        for clue in bits(needs[0]) if is_unbounded or self._branches <= _MOST_BRANCHES else ():
            bit = 1 << clue
            left = (need for need in needs if not need & bit)
            if (rest := _in_all(left) if most == 2 else self._hitting(list(left), most - 1)) is not None:
                return [clue, *rest]
        return None

    def _one_by_one(self, goal: Solution, pool: Sequence[Plain]) -> list[Plain]:
        """Clues that leave only the goal, none of them spare. Each rules out another solution."""
        chosen: list[Plain] = []
        while other := self._other(goal, chosen):
            telling = (x for x, fitting in zip(pool, self._fitting([goal, other], pool), strict=True) if fitting == 1)
            if (plain := next(telling, None)) is None:
                return []
            chosen.append(plain)
        for plain in list(chosen):
            if not self._other(goal, rest := [other for other in chosen if other != plain]):
                chosen = rest
        return chosen

    def _other(self, goal: Solution, chosen: Sequence[Plain]) -> Solution | None:
        return Search(self._network, self._with(chosen), self._network.deadline).other_than(goal)

    def _with(self, chosen: Sequence[Plain]) -> list[Constraint]:
        added = (part for plain in chosen for part in self._network.compiled(self._logic(plain)))
        return [*self._network.constraints, *added]

    def _fitting(self, solutions: Sequence[Solution], pool: Sequence[Plain]) -> Iterator[int]:
        """For each clue, the solutions that fit it."""
        size = self._network.size
        rows = {item: [0] * size for item in self._network.items}
        for number, item in enumerate(self._network.items):
            for at, solution in enumerate(solutions):
                for row in bits(solution[number]):
                    rows[item][row] |= 1 << at
        for a, b, turns in pool:
            self._network.deadline.check()
            ends = ((row, row + turn) for row in range(size) for turn in turns or (0,))
            fitting = union(rows[a][x] & rows[b][y % size] for x, y in ends if self._is_round or y < size)
            yield fitting if turns else (1 << len(solutions)) - 1 & ~fitting

    def _logic(self, plain: Plain) -> Expression:
        a, b, rows = Term(plain.a), Term(plain.b), self._puzzle.rows
        logic: Operation
        if plain.turns in ((0,), ()):
            logic = compare(a, "==" if plain.turns else "!=", b)
        elif self._is_round:
            logic = seated("next_to" if plain.turns[1:] else "right_of", a, b, rows)
        elif self._is_ranked and len(plain.turns) == self._puzzle.size - 1:
            logic = compare(Term(plain.a, rows.name), "<", Term(plain.b, rows.name))
        else:
            logic = compare(plus(a, 1), "==", b)
        return logic


def is_ranked(puzzle: Puzzle) -> bool:
    """Its clues only say who is taller or earlier, so it has no words for a place of its own."""
    rows, logics = puzzle.rows, puzzle.all_logic
    is_compared = any(
        isinstance(x, Operation) and x.operator in ("<", ">") for logic in logics for x in conjuncts(logic)
    )
    return (
        rows.kind is Kind.RANK and is_compared and all(x.item.category != rows.name for y in logics for x in terms(y))
    )


def _in_all(needs: Iterable[int]) -> list[int] | None:
    """One clue that meets every need, or none if there is no need. Most tries fail within the first few."""
    shared = -1
    for need in needs:
        if not (shared := shared & need):
            return None
    return [] if shared < 0 else [bits(shared)[0]]
