"""The kinds of fact that rules match. Their fields hold numbers and constraints, never a user's words."""

from collections.abc import Iterator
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
    __str__ = object.__repr__  # The run loop formats every fact that fires, for a log that is switched off.
    __setitem__ = dict.__setitem__


class FactBase(dict[int, Fact]):
    """The standing facts by id. It does the work of experta's `FactList` without the search for duplicates."""

    def __init__(self) -> None:
        self._ids = count()
        self._added: list[Fact] = []
        self._removed: list[Fact] = []

    def declare(self, fact: Fact) -> Fact:
        fact["__factid__"] = id = next(self._ids)
        self[id] = fact
        self._added.append(fact)
        return fact

    def retract(self, fact: Fact) -> None:
        self._removed.append(self.pop(fact["__factid__"]))

    @property
    def changes(self) -> tuple[list[Fact], list[Fact]]:
        """What was declared and retracted since the last look. A fact that was both is in neither list."""
        fresh = {fact["__factid__"] for fact in self._added}
        added = [fact for fact in self._added if fact["__factid__"] in self]
        changes = added, [fact for fact in self._removed if fact["__factid__"] not in fresh]
        self._added, self._removed = [], []
        return changes


class Candidates(_Fact):
    """The items of `category` that `item` may still go with: how many are `left`, and whether the last is `ticked`.

    The cell is `open` while several are left. It is `by_row` if the category is the rows, `of_row` if the item is a
    row, `in_grid` as on the board, and `compared` if a clue compares it with another.
    """


class Link(_Fact):
    """`source` and `target` are ticked together, so the target takes on the source's marks. It may be `to_row`."""


class Given(_Fact):
    """A `constraint` of some `form`."""


class Mention(_Fact):
    """A `constraint` of some `form` speaks of `item`: of its cell for `category`, or with `None` of any."""


class Wanted(_Fact):
    """A clue or a question needs to know whether `item` goes with `other`."""


class Stalled(_Fact):
    """No other rule can fire. Rules that survey the whole grid wait for this, and so cost nothing until then.

    `in_full` is as on the board."""


class Form(StrEnum):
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
def form_of(constraint: Constraint) -> Form:
    if (ways := constraint.alternatives) is not None:
        ticks = [sum(together for _, _, together in way) for way in ways]
        if len(ways) < 2:
            return Form.DIRECT
        if condition_and_result(constraint.meant):
            return Form.CONDITION
        return Form.COUNT if constraint.tally else Form.PAIRS if ticks == [2, 2] else Form.CHOICE
    match shape(constraint.logic):
        case Distance(sign="=="):
            return Form.NEIGHBOUR
        case Difference(sign="=="):
            return Form.OFFSET
        case Difference(sign="<" | "<=" | ">" | ">="):
            return Form.ORDER
        case Between():
            return Form.BETWEEN
        case None if len(constraint.cells) == 2 and (table := constraint.relation.table):
            # At a round table, "next to" and "two seats along" are written with %, so they are known by their cases.
            size = constraint.relation.everything[0].bit_length()
            turns = {(b - a) % size for a, b in table}
            if len(table) == size * len(turns) and len(turns) <= 2 and 0 not in turns:
                return Form.OFFSET if len(turns) == 1 else Form.NEIGHBOUR
    return Form.OTHER


def clue_facts(network: Network) -> Iterator[Fact]:
    """The facts that never change. The agenda takes the newest first, so the first clue comes last."""
    for constraint in reversed(network.constraints):
        network.deadline.check()
        form = form_of(constraint)
        yield Given(constraint=constraint, form=form)
        if constraint.alternatives is None:
            for item, category in constraint.cells:
                yield Mention(constraint=constraint, form=form, item=item, category=category)
            for item in constraint.items if constraint.tally else ():
                yield Mention(constraint=constraint, form=Form.COUNT, item=item, category=None)
        elif form is not Form.DIRECT or len(constraint.group) >= network.size:
            for item in constraint.items:
                yield Mention(constraint=constraint, form=form, item=item, category=None)
