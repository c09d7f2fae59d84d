"""Building a meaning from menus: two items and how they stand to each other, and then perhaps more of the same."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress

from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.limits import MAX_DIGITS
from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.model import Kind, Puzzle
from zebra_reason.views.dialogue import Dialogue

_AMOUNT = re.compile(rf"\d{{1,{MAX_DIGITS}}}(?:\.\d{{1,{MAX_DIGITS}}})?")


def built(puzzle: Puzzle, says: Callable[[str], str], dialogue: Dialogue) -> str:
    """A line of notation, which `says` puts into words. It is empty if the user gives up."""
    meaning = _statement(puzzle, says, dialogue)
    while meaning:
        dialogue.show(says(meaning), "meaning")
        joints = {"a": dialogue.words("menu.and"), "o": dialogue.words("menu.or"), "n": dialogue.words("menu.not")}
        if not (joint := dialogue.choice(dialogue.words("menu.more"), [], joints)):
            break
        if joint == "n":
            meaning = f"not ({meaning})"
        elif more := _statement(puzzle, says, dialogue):
            meaning = f"({meaning}) {'and' if joint == 'a' else 'or'} ({more})"
    return meaning


def _statement(puzzle: Puzzle, says: Callable[[str], str], dialogue: Dialogue) -> str:
    first = _item(puzzle, dialogue, "menu.first")
    second = first and _item(puzzle, dialogue, "menu.second")
    if not (first and second) or first == second:
        return ""
    amount = ""
    while True:
        offered = dict(_worded(_statements(puzzle, first, second, amount), says))
        by_amount = {"d": dialogue.words("menu.distance")} if any(c.values for c in puzzle.categories) else {}
        pick = dialogue.choice(dialogue.words("menu.which"), list(offered), by_amount)
        if pick != "d":
            return "" if isinstance(pick, str) else list(offered.values())[pick]
        found = _AMOUNT.search(dialogue.line(dialogue.words("menu.amount")).replace(",", "."))
        amount = found[0] if found else ""


def _item(puzzle: Puzzle, dialogue: Dialogue, question: str) -> Item | None:
    at = dialogue.choice(dialogue.words(question), [category.name for category in puzzle.categories])
    if isinstance(at, str):
        return None
    category = puzzle.categories[at]
    pick = dialogue.choice(dialogue.words("menu.item"), names := list(dict.fromkeys(category.listed)))
    return None if isinstance(pick, str) else Item(category.name, names[pick])


def _statements(puzzle: Puzzle, first: Item, second: Item, amount: str) -> Iterator[str]:
    a, b = repr(str(first)), repr(str(second))
    if first.category != second.category and not amount:
        yield from (f"{a} == {b}", f"{a} != {b}")
    if puzzle.rows.kind is Kind.SEAT:
        seats = f", {amount}" * bool(amount)
        yield from (f"{form}({a}, {b}{seats})" for form in ("next_to", "left_of", "right_of", "opposite"))
    for scale in (category for category in puzzle.categories if category.values and category.kind is not Kind.SEAT):
        are_places = scale is puzzle.rows and puzzle.has_places
        x, y = (a, b) if are_places else (f"value({scale.name!r}, {a})", f"value({scale.name!r}, {b})")
        if not amount:
            yield from (f"{x} < {y}", f"{x} > {y}")
        if gap := amount or "1" * are_places:
            yield from (f"{x} + {gap} == {y}", f"{x} == {y} + {gap}", f"abs({x} - {y}) == {gap}")


def _worded(statements: Iterator[str], says: Callable[[str], str]) -> Iterator[tuple[str, str]]:
    for statement in statements:
        with suppress(PuzzleError):  # A table with five seats has no opposite ones.
            yield says(statement), statement
