"""The kinds of fact that rules match. Their fields hold numbers and constraints, never a user's words."""

from collections.abc import Iterator

from zebra_reason.constraints.network import Network
from zebra_reason.engine.clue_forms import ClueForm, form_of
from zebra_reason.engine.rules import Fact


class _Fact(Fact):  # type: ignore[misc]
    """Skips experta's freezing and checking of each field, since ours are all plain and immutable."""

    __init__ = dict.__init__
    __str__ = "fact".__str__  # The run loop formats every fact that fires, for a log that is switched off.
    __setitem__ = dict.__setitem__
    id: int
    """A newer fact has a higher one."""


class Candidates(_Fact):
    """The `options` of `category` that `item` may still go with, as a mask with a bit for each: how many are `left`,
    and whether the last is `ticked`, as its `partner`.

    That holds of a cell that takes exactly `one` tick, which is `open` while several are left. A cell is `plain` if it
    joins a single item to a category that is one to one. It is `by_row` if the category is the rows, and `of_row` if
    the item is a row.
    """


class Tied(_Fact):
    """The single items `item` and `target` are ticked together, so the target takes on the item's marks.

    It may be `to_row`.
    """


class Given(_Fact):
    """A `constraint` of some `form`."""


class About(_Fact):
    """A `constraint` of some `form` speaks of `item`: of its cell for `category`, or with `None` of any."""


class Involved(_Fact):
    """The formula of a `constraint` of some `form` has a slot in the cell of `item` for `category`."""


class GivenFormula(_Fact):
    """A `constraint` of some `form` has a formula."""


class Wanted(_Fact):
    """A clue or a question needs to know whether `item` goes with `other`."""


class Stalled(_Fact):
    """No other rule can fire. Rules that survey the whole grid wait for this, and so cost nothing until then.

    `cells` are the open ones, the last to change first. `in_full` is as on the board.
    """


def clue_facts(network: Network) -> Iterator[Fact]:
    """The facts that never change. The agenda takes the newest first, so the first clue comes last."""
    for constraint in reversed(network.constraints):
        network.deadline.check()
        form = form_of(constraint)
        if constraint.formula and form is not ClueForm.DIRECT:
            yield GivenFormula(constraint=constraint, form=form)
            for item, category in dict.fromkeys(slot[:2] for slot in constraint.formula.slots):
                yield Involved(constraint=constraint, form=form, item=item, category=category)
            continue
        yield Given(constraint=constraint, form=form)
        if constraint.alternatives is None:
            for item, category in constraint.cells:
                yield About(constraint=constraint, form=form, item=item, category=category)
            for item in constraint.items if constraint.tally else ():
                yield About(constraint=constraint, form=ClueForm.COUNT, item=item, category=None)
        elif form is not ClueForm.DIRECT or len(constraint.group) >= network.size:
            for item in constraint.items:
                yield About(constraint=constraint, form=form, item=item, category=None)
