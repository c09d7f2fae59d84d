"""A whole solution in one line, as a tutor would jot it down."""

from zebra_reason.languages.language import Language
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.puzzle.tables import Table, names_in


def table_in_a_line(puzzle: Puzzle, table: Table, language: Language) -> str:
    """Place by place or, where the rows only have a team or a turn, by those."""
    rows, *others = puzzle.categories
    has_one = len(others) == 1 and others[0].each.most == 1
    if has_one and not puzzle.has_places and not rows.values and (others[0].used or others[0].values):
        groups = {name: [str(row[0]) for row in table if name in names_in(row[1])] for name in others[0].items}
        groups = {name: members for name, members in groups.items() if members or len(groups) <= puzzle.size}
    else:
        groups = {str(row[0]): [name for entry in row[1:] for name in names_in(entry)] for row in table}
    return language.join((language.headed(name, members or ["–"]) for name, members in groups.items()), "statements")
