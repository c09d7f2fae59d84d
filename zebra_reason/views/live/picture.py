"""What a board shows at one moment, and how each cell of it looks."""

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from rich.style import Style

from zebra_reason.puzzle.marks import Item, Mark
from zebra_reason.trace.grid import Grid


class Pair(NamedTuple):
    """A cell of the grid: the place for a mark between two items."""

    a: Item
    b: Item

    @classmethod
    def of(cls, a: Item, b: Item) -> "Pair":
        """The same for both orders of the items."""
        return cls(min(a, b), max(a, b))

    @classmethod
    def under(cls, mark: Mark) -> "Pair":
        return cls.of(mark.a, mark.b)


class Role(Enum):
    """Why a cell is highlighted. Each has its own brackets and type style, so that none depends on colour."""

    NEW = "[]", "bold reverse green"
    PREMISE = "()", "bold underline cyan"
    WRONG = "!!", "bold strike red"
    CONFLICT = "!!", "bold reverse red"
    LUCKY = "??", "bold italic yellow"
    CURSOR = "›‹", "bold reverse underline"

    def __init__(self, brackets: str, style: str) -> None:
        self.brackets, self.style = brackets, Style.parse(style)


class Highlight(NamedTuple):
    brackets: str
    style: Style


class Sign(Enum):
    """What stands in a cell. A mark that rests on a guess is only supposed."""

    BLANK = " ", "none"
    TICK = "✓", "bold green"
    CROSS = "✗", "dim"
    SUPPOSED_TICK = "○", "italic yellow"
    SUPPOSED_CROSS = "~", "italic yellow dim"

    def __init__(self, glyph: str, style: str) -> None:
        self.glyph, self.style = glyph, Style.parse(style)


class Picture:
    """The marks that stand, the cells to highlight, and the learner's cursor."""

    def __init__(self, grid: Grid, roles: Iterable[tuple[Mark, Role]] = ()) -> None:
        self.grid = grid
        self.roles = {Pair.under(mark): role for mark, role in roles}
        self.cursor: Pair | None = None

    def sign(self, pair: Pair) -> Sign:
        kinds = ((True, Sign.TICK, Sign.SUPPOSED_TICK), (False, Sign.CROSS, Sign.SUPPOSED_CROSS))
        for together, certain, supposed in kinds:
            if (origin := self.grid.origin(Mark(*pair, together))) is not None:
                return supposed if self.grid.guesses and origin >= self.grid.guesses[0].id else certain
        return Sign.BLANK

    def highlight(self, pair: Pair) -> Highlight | None:
        """On a cell that has a role, the cursor takes only the first bracket."""
        role, cursor = self.roles.get(pair), Role.CURSOR
        if pair != self.cursor:
            return role and Highlight(role.brackets, role.style)
        if role is None:
            return Highlight(cursor.brackets, cursor.style)
        return Highlight(cursor.brackets[0] + role.brackets[1], role.style + cursor.style)
