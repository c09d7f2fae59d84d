"""The kinds of fact that rules match. Their fields hold numbers and constraints, never a user's words."""

from collections.abc import Hashable, Iterator, Sequence
from enum import StrEnum
from functools import lru_cache
from itertools import count

from zebra_reason.engine.rules import Fact
from zebra_reason.puzzle.forms import condition_and_result
from zebra_reason.puzzle.network import Constraint, Network
from zebra_reason.puzzle.shapes import Between, Difference, Distance, shape


class _Fact(Fact):  # type: ignore[misc]
    """Skips experta's freezing and checking of each field, since ours are all plain and immutable."""

    __init__ = dict.__init__
    __str__ = "fact".__str__  # The run loop formats every fact that fires, for a log that is switched off.
    __setitem__ = dict.__setitem__
    id: int
    """A newer fact has a higher one."""


class FactBase(dict[int, Fact]):
    """The standing facts by id. It does the work of experta's `FactList` without the search for duplicates.

    Each fact has a subject, and takes the place of the last one about that. A trail of those allows going back.
    """

    def __init__(self) -> None:
        self._ids = count()
        self.about: dict[Hashable, Fact | None] = {}
        self._trail: list[tuple[Hashable, Fact | None]] = []
        self._reported: dict[Hashable, Fact | None] = {}
        """For each subject that has changed, the fact that the matcher last heard of."""

    def state(self, subject: Hashable, fact: Fact | None) -> None:
        if fact is not None:
            fact["__factid__"] = fact.id = next(self._ids)
        self._trail.append((subject, self._swap(subject, fact)))

    @property
    def moment(self) -> int:
        return len(self._trail)

    def rewind(self, moment: int) -> None:
        """The old facts return with their old ids, so a guess that is taken back leaves no mark on the agenda."""
        for subject, fact in dict(reversed(self._trail[moment:])).items():
            self._swap(subject, fact)
        del self._trail[moment:]

    @property
    def changes(self) -> tuple[Sequence[Fact], Sequence[Fact]]:
        """What was declared and retracted since the last look. A fact that was both is in neither list."""
        if not self._reported:
            return (), ()
        added, removed = [], []
        for subject, old in self._reported.items():
            if (new := self.about[subject]) is not old:
                if new is not None:
                    added.append(new)
                if old is not None:
                    removed.append(old)
        self._reported.clear()
        return added, removed

    def _swap(self, subject: Hashable, fact: Fact | None) -> Fact | None:
        if (old := self.about.get(subject)) is not None:
            del self[old.id]
        if fact is not None:
            self[fact.id] = fact
        self.about[subject] = fact
        self._reported.setdefault(subject, old)
        return old


class Candidates(_Fact):
    """The items of `category` that `item` may still go with: how many are `left`, and whether the last is `ticked`.

    The cell is `open` while several are left. It is `by_row` if the category is the rows, and `of_row` if the item
    is a row.
    """


class Link(_Fact):
    """`item` and `target` are ticked together, so the target takes on the item's marks. It may be `to_row`."""


class Given(_Fact):
    """A `constraint` of some `form`."""


class About(_Fact):
    """A `constraint` of some `form` speaks of `item`: of its cell for `category`, or with `None` of any."""


class Wanted(_Fact):
    """A clue or a question needs to know whether `item` goes with `other`."""


class Stalled(_Fact):
    """No other rule can fire. Rules that survey the whole grid wait for this, and so cost nothing until then.

    `cells` are the open ones, the last to change first. `in_full` is as on the board.
    """


class ClueForm(StrEnum):
    """What sort of statement a constraint makes, which decides the rules that apply to it."""

    DIRECT = "direct"
    CHOICE = "choice"
    CONDITION = "condition"
    PAIRS = "pairs"
    COUNT = "count"
    NEIGHBOUR = "neighbour"
    OFFSET = "offset"
    ORDER = "order"
    BETWEEN = "between"
    OTHER = "other"


@lru_cache(maxsize=1024)
def form_of(constraint: Constraint) -> ClueForm:
    if (ways := constraint.alternatives) is not None:
        ticks = [sum(together for _, _, together in way) for way in ways]
        if len(ways) < 2:
            return ClueForm.DIRECT
        if condition_and_result(constraint.meant):
            return ClueForm.CONDITION
        return ClueForm.COUNT if constraint.tally else ClueForm.PAIRS if ticks == [2, 2] else ClueForm.CHOICE
    match shape(constraint.logic):
        case Distance(sign="=="):
            return ClueForm.NEIGHBOUR
        case Difference(sign="=="):
            return ClueForm.OFFSET
        case Difference(sign="<" | "<=" | ">" | ">="):
            return ClueForm.ORDER
        case Between():
            return ClueForm.BETWEEN
        case None if len(constraint.cells) == 2 and (table := constraint.relation.table):
            # At a round table, "next to" and "two seats along" are written with %, so they are known by their cases.
            size = constraint.relation.everything[0].bit_length()
            turns = {(b - a) % size for a, b in table}
            if len(table) == size * len(turns) and len(turns) <= 2 and 0 not in turns:
                return ClueForm.OFFSET if len(turns) == 1 else ClueForm.NEIGHBOUR
    return ClueForm.OTHER


def clue_facts(network: Network) -> Iterator[Fact]:
    """The facts that never change. The agenda takes the newest first, so the first clue comes last."""
    for constraint in reversed(network.constraints):
        network.deadline.check()
        form = form_of(constraint)
        yield Given(constraint=constraint, form=form)
        if constraint.alternatives is None:
            for item, category in constraint.cells:
                yield About(constraint=constraint, form=form, item=item, category=category)
            for item in constraint.items if constraint.tally else ():
                yield About(constraint=constraint, form=ClueForm.COUNT, item=item, category=None)
        elif form is not ClueForm.DIRECT or len(constraint.group) >= network.size:
            for item in constraint.items:
                yield About(constraint=constraint, form=form, item=item, category=None)
