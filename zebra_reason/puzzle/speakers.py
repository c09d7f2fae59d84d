"""A statement is called after its speaker, if it has one: `Ann`, or `Ann 2` for her second."""

import re
from collections.abc import Iterable, Iterator

from zebra_reason.puzzle.forms import made_in
from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.model import Clue, Puzzle, Statement

_QUOTE = re.compile(r"\"([^\"]+)\"|[“„]([^“”]+)[”“]|«([^»]+)»|»([^«]+)«|「([^」]+)」|(?<!\w)[‘'](.+?)[’'](?!\w)")


def statement_id(speaker: Item, number: int | None = None) -> str:
    """A number or a letter could be the id of a clue too, so it has its category before it."""
    name = str(speaker) if speaker.name.isdigit() or len(speaker.name) == 1 else speaker.name
    return name if number is None else f"{name} {number}"


def speaker_of(id: str, puzzle: Puzzle) -> tuple[Item, int | None] | None:
    """Who makes the statement and, if they make several, its number."""
    speakers = {statement_id(item): item for category in puzzle.categories[::-1] for item in category.members}
    name, _, number = id.rpartition(" ")
    if id in speakers:
        return speakers[id], 1 if any(other.id == f"{id} 2" for other in puzzle.statements) else None
    return (speakers[name], int(number)) if name in speakers and re.fullmatch(r"[1-9]\d?", number) else None


def statements_in(clues: Iterable[Clue]) -> Iterator[Statement]:
    """Those that the clues make. The words of each are a quotation, where the clue has one for each."""
    for clue in clues:
        made = [*dict.fromkeys(made_in(clue.logic))]
        quotes = ["".join(found).strip(" ,，") for found in _QUOTE.findall(clue.text)]
        spoken = re.split(r": |：", clue.text, maxsplit=1)[-1]
        sentences = re.split(r"(?<=[.!?]) |(?<=[。！？])(?=.)", " ".join(quotes) or spoken)
        words = next((x for x in (quotes, sentences) if len(x) == len(made)), [" ".join(sentences)] * len(made))
        words = [""] * len(made) if "says(" in clue.text.casefold() else words  # It was written in the notation alone.
        yield from (Statement(x.id, text, x.says) for x, text in zip(made, words, strict=True) if x.says)
