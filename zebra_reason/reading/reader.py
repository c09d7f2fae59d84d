"""From text to a puzzle."""

import re

from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.limits import DEFAULT_TIME_LIMIT, Deadline
from zebra_reason.puzzle.model import Category, Clue, Kind, Puzzle, Question, SetAside
from zebra_reason.puzzle.notation import Notation
from zebra_reason.reading.layout import passages

_SHAPES = {"directly left": "{} + 1 == {}", "directly right": "{} == {} + 1", "next to": "abs({} - {}) == 1"}


def read(text: str, *, language: str | None = None, time_limit: float = DEFAULT_TIME_LIMIT) -> Puzzle:
    """Read a puzzle that lists its categories. So far it knows the notation and the plainest sentences."""
    found = passages(text, Deadline(time_limit))
    categories = []
    for passage in found:
        name, colon, items = passage.text.partition(": ")
        if colon and not passage.label and "," in items:
            known = name.lower().replace("color", "house-color")
            kind = Kind(known) if known in list(Kind) else Kind.OTHER
            categories.append(Category(name, tuple(items.split(", ")), kind=kind))
    if not categories:
        raise PuzzleError("No categories were found.", "List each on a line, as in “pet: cat, dog, fish”.")
    numbers = tuple(range(1, len(categories[0].items) + 1))
    places = Category("house", tuple(map(str, numbers)), numbers, Kind.HOUSE)
    categories = [places, *(category for category in categories if category.name != "house")]
    notation = Notation(categories)
    names = sorted((item for category in categories[1:] for item in category.items), key=len, reverse=True)
    mention = re.compile(rf"\b({'|'.join(map(re.escape, names))}|first|middle)\b")
    spots = {"first": "1", "middle": str((len(numbers) + 1) // 2)}
    clues, questions, set_aside = [], [], []
    for passage in found:
        named = [spots.get(name, repr(name)) for name in mention.findall(passage.text)]
        shape = next((shape for words, shape in _SHAPES.items() if words in passage.text), "{} == {}")
        if passage.text.endswith("?") and named:
            questions.append(Question(passage.text, notation.item(named[0][1:-1]), categories[2].name))
        elif passage.label and re.search("[=<>]|distinct", passage.text):
            clues.append(Clue(passage.label, passage.text, notation.clue(passage.text)))
        elif passage.label and len(named) == 2:
            clues.append(Clue(passage.label, passage.text, notation.clue(shape.format(*named))))
        elif passage.label:
            set_aside.append(SetAside(passage.text, "It does not name two items."))
    title = "" if ":" in found[0].text else found[0].text
    return Puzzle(tuple(categories), tuple(clues), tuple(questions), (), tuple(set_aside), language or "en", title)
