"""What follows from which clues, and an arrangement that shows it where something does not."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache, cached_property
from itertools import combinations

from zebra_reason.constraints.network import Constraint, Network
from zebra_reason.constraints.search import Search, Solution, table
from zebra_reason.engine.clue_forms import ClueForm, form_of
from zebra_reason.puzzle.forms import all_of
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.logic import Expression, terms, truths
from zebra_reason.puzzle.marks import Mark, truth_mark
from zebra_reason.puzzle.model import Clue, Puzzle
from zebra_reason.puzzle.options import OPTION, having
from zebra_reason.puzzle.tables import marks_in
from zebra_reason.solving.prover import Prover
from zebra_reason.techniques.catalogue import up_to
from zebra_reason.trace.model import Grade

_MOST_CLUES = 3
"""More than a person takes together in one thought."""
_NEAREST = 9


class Grounds:
    """Clues go by the ids under which they are printed. Those that have none may always be used."""

    def __init__(self, puzzle: Puzzle, deadline: Deadline) -> None:
        self.puzzle, self.network = puzzle, Network(puzzle, deadline)
        self._parts: dict[str, list[Constraint]] = defaultdict(list)
        for constraint in self.network.constraints:
            self._parts[puzzle.where([constraint.clue])[0]].append(constraint)
        self.clues = [*self._parts]
        self.unnumbered = [x.id for x in puzzle.clues if x.is_added or x.is_unnumbered]
        self._honesty = [x for x in self.network.constraints if form_of(x) is ClueForm.SPEAKER]
        """That a knave lies is a rule of the story, whichever clue it stands in."""
        self._compiled = cache(self.network.compiled)

    def example(self, clues: Iterable[str], facts: Iterable[Expression]) -> Solution | None:
        parts = [*(x for id in clues for x in self._parts[id]), *(x for y in facts for x in self._compiled(y))]
        parts += self._honesty
        return Search(self.network, parts, self.network.deadline).first()

    def follows(self, claim: Expression, clues: Iterable[str], facts: Iterable[Expression] = ()) -> bool:
        return self.example(clues, [having(claim, False), *facts]) is None

    def easy_way(
        self, claim: Expression, clues: Collection[str], facts: Sequence[Expression]
    ) -> tuple[str, ...] | None:
        """The fewest of these clues from which it follows in a few easy steps, if any will do."""
        for size in range(_MOST_CLUES + 1):
            for some in combinations(self.nearest(claim, clues, facts)[: None if size < 2 else _NEAREST], size):
                if self.follows(claim, some, facts) and (size < _MOST_CLUES or self._is_plain(claim, some, facts)):
                    return some
        return None

    def needed(self, claim: Expression, cited: Collection[str], facts: Sequence[Expression]) -> tuple[str, ...]:
        """Further clues with which a true claim follows, none of them spare."""
        facts, others = [*facts, *map(self.logic, cited)], [id for id in self.clues if id not in cited]
        if (found := self.easy_way(claim, others, facts)) is not None:
            return found
        for id in self.nearest(claim, others, facts)[::-1]:
            if self.follows(claim, rest := [x for x in others if x != id], facts):
                others = rest
        return tuple(others)

    def nearest(self, claim: Expression, clues: Collection[str], facts: Sequence[Expression] = ()) -> list[str]:
        """Those about its items come first, then those about theirs. One that the facts have used up is left out."""
        left = [id for id in self.clues if id in clues and not self._is_spent(id, tuple(facts))]
        reached, found = self._about(self._compiled(claim)), list[str]()
        while near := [id for id in left if id not in found and reached & self._about(self._parts[id])]:
            found += near
            reached |= self._about(x for id in near for x in self._parts[id])
        return [*found, *(id for id in left if id not in found)]

    def logic(self, clue: str) -> Expression:
        return all_of(part.logic for part in self._parts[clue])

    def marks(self, facts: Iterable[Expression]) -> list[Mark]:
        """Those that the facts state outright."""
        ways = (part.alternatives or [] for fact in facts for part in self._compiled(fact))
        return [self.network.mark(mark) for way in ways if len(way) == 1 for mark in way[0]]

    def shown(self, solution: Solution, logics: Sequence[Expression]) -> tuple[Mark, ...]:
        """As little of an arrangement as lets a reader check this logic against it."""
        puzzle, used = self.puzzle, [term for logic in logics for term in terms(logic)]
        ticks = [mark for mark in marks_in(puzzle, table(self.network, solution)) if mark.together]
        named = {term.item for term in used}
        singles = {item for item in named if puzzle.used(item).most == 1}
        rows = {*singles, *(tick.b for tick in ticks if tick.a in singles)}
        lists = {term.scale for term in used} | {item.category for item in named - singles}
        said = {truth.id: None for logic in logics for truth in truths(logic)}
        return (
            *(x for x in ticks if x.a in singles or (x.b in rows and x.a.category in lists)),
            *(truth_mark(id, bool(solution[self.network.truth(id).item])) for id in said),
        )

    def _about(self, parts: Iterable[Constraint]) -> set[int]:
        return {
            item for part in parts for item in part.items if not (self.puzzle.has_places and item < self.puzzle.size)
        }

    @cached_property
    def _is_spent(self) -> Callable[[str, tuple[Expression, ...]], bool]:
        return cache(lambda id, facts: bool(facts) and self.follows(self.logic(id), [], facts))

    def _is_plain(self, claim: Expression, clues: Collection[str], facts: Sequence[Expression]) -> bool:
        """Whether the easy rules alone refute its opposite."""
        kept = {part.clue for id in clues for part in self._parts[id]} | {x.id for x in self.puzzle.statements}
        contrary = Clue(OPTION, "", all_of([*facts, having(claim, False)]))
        network = self.network.supposing(contrary, without=[x.id for x in self.puzzle.clues if x.id not in kept])
        engine = Prover(network, up_to(Grade.MEDIUM)).engine()
        engine.advance()
        return engine.in_conflict
