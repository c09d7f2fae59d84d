"""Building a meaning from menus: two items and how they stand to each other, and then perhaps more of the same."""

from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.reading.correcting import in_words, relations, worded
from zebra_reason.reading.model import Reading
from zebra_reason.views.terminal.dialogue import Dialogue


def built(reading: Reading, dialogue: Dialogue) -> str:
    """A line of notation, which is empty if the user gives up."""
    meaning = _statement(reading, dialogue)
    while meaning:
        dialogue.show(in_words(reading, meaning), "meaning")
        joints = {"a": dialogue.words("menu.and"), "o": dialogue.words("menu.or"), "n": dialogue.words("menu.not")}
        if not (joint := dialogue.choice(dialogue.words("menu.more"), [], joints)):
            break
        if joint == "n":
            meaning = f"not ({meaning})"
        elif more := _statement(reading, dialogue):
            meaning = f"({meaning}) {'and' if joint == 'a' else 'or'} ({more})"
    return meaning


def _statement(reading: Reading, dialogue: Dialogue) -> str:
    puzzle = reading.puzzle
    first = _item(puzzle, dialogue, "menu.first")
    second = first and _item(puzzle, dialogue, "menu.second")
    if not (first and second) or first == second:
        return ""
    amount = ""
    while True:
        offered = worded(reading, relations(puzzle, first, second, amount))
        by_amount = {"d": dialogue.words("menu.distance")} if any(c.values for c in puzzle.categories) else {}
        pick = dialogue.choice(dialogue.words("menu.which"), list(offered), by_amount)
        if pick != "d":
            return "" if isinstance(pick, str) else list(offered.values())[pick]
        amount = dialogue.line(dialogue.words("menu.amount"))


def _item(puzzle: Puzzle, dialogue: Dialogue, question: str) -> Item | None:
    at = dialogue.choice(dialogue.words(question), [category.name for category in puzzle.categories])
    if isinstance(at, str):
        return None
    category = puzzle.categories[at]
    pick = dialogue.choice(dialogue.words("menu.item"), [item.name for item in category.members])
    return None if isinstance(pick, str) else category.members[pick]
