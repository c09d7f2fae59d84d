"""Files and corrections of the first releases number the rows that have one item, as `cat (1)` and `cat (2)`."""

import ast
import re

from zebra_reason.notation.lookup import Lookup
from zebra_reason.puzzle.forms import compare, paired, plus
from zebra_reason.puzzle.logic import Expression, Operation
from zebra_reason.puzzle.marks import Item

_NUMBERED = re.compile(r"(.+) \((\d{1,2})\)")


def numbered(name: str, lookup: Lookup) -> tuple[Item, int] | None:
    """The item, and which of its rows is meant."""
    found = None if lookup.called(name) else _NUMBERED.fullmatch(name)
    items = [item for item in lookup.called(found[1]) if item in lookup.grounding.shared] if found else []
    return (items[0], int(found[2])) if found and len(items) == 1 else None


def row_of(item: Item, number: int, lookup: Lookup) -> Expression:
    """It comes straight after the rows that, with those before them, have the item fewer times than this."""
    has_it = [paired(row, item) for row in lookup.rows.members]
    so_far = (Operation("count", tuple(has_it[:end])) for end in range(1, len(has_it)))
    return plus(Operation("count", tuple(compare(count, "<", number) for count in so_far)), 1)


def only_numbers_them(line: str) -> bool:
    """Whether it is the clue that was added to give the numbers: `'cat (1)' < 'cat (2)'`."""
    names = [_NUMBERED.fullmatch(part.strip().strip("'\"")) for part in line.split(" < ")]
    first = names[0]
    return len(names) > 1 and all(first and x and (x[1], x[2]) == (first[1], str(n)) for n, x in enumerate(names, 1))


def without_numbers(tree: ast.expr, lookup: Lookup) -> None:
    """Where a clue was spelled out for each of the numbers in turn, the item's own name says the same."""
    seen: dict[tuple[str, Item], set[int]] = {}
    plain = []
    for part in ast.walk(tree):
        is_simple = isinstance(part, ast.Compare) and sum(isinstance(x, ast.Compare) for x in ast.walk(part)) == 1
        for node in ast.walk(part) if is_simple else ():
            if isinstance(node, ast.Constant) and (found := numbered(str(node.value), lookup)):
                seen.setdefault((re.sub(r" \(\d+\)", "", ast.unparse(part)), found[0]), set()).add(found[1])
                plain.append((node, str(found[0])))
    if all(len(numbers) == lookup.category(item.category).uses(item.name).most for (_, item), numbers in seen.items()):
        for node, name in plain:
            node.value = name
