"""A new puzzle as the text that a person would type."""

from collections.abc import Collection

from zebra_reason.languages.language import language
from zebra_reason.notation.spelling import Spelling
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.puzzle.quotas import ONE


def category_lines(puzzle: Puzzle) -> list[str]:
    """The lists of items. Places have none, and an item has no count, since the story tells of those."""
    words = language(puzzle.language)
    listed = puzzle.categories[puzzle.has_places :]
    is_free = [bool(x.used) and len(x.items) == puzzle.size for x in listed]  # It would look one to one.
    counts = [
        f" [each {x.each}]" * (x.each != ONE) + " [used any]" * free for x, free in zip(listed, is_free, strict=True)
    ]
    return [words.headed(x.name + count, x.items) for x, count in zip(listed, counts, strict=True)]


def puzzle_text(puzzle: Puzzle, spelled_out: Collection[str] = (), *, declared: bool = False) -> str:
    """The puzzle as a person would type it. The clues that are `spelled_out` have their notation under them.

    If it is `declared`, so are its story and its categories, and nothing in them is left for the reader to work out.
    """
    spelling = Spelling(puzzle)
    clues = (f"{x.id}. {x.text}" + f"\n   => {spelling.logic(x.logic)}" * (x.id in spelled_out) for x in puzzle.clues)
    head = [f"# {puzzle.title}", f"[story]: {puzzle.story}"] if declared else [puzzle.title, puzzle.story]
    lists = [*spelling.categories(), *spelling.phrases()] if declared else category_lines(puzzle)
    return "\n\n".join(filter(None, [*head, "\n".join([*lists, *spelling.groups()]), "\n".join(clues)])) + "\n"
