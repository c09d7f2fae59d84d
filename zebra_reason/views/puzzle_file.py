"""A puzzle as a file that shows how it was understood, and that reads back as the same puzzle."""

from zebra_reason.puzzle.model import Puzzle


def puzzle_file(puzzle: Puzzle) -> str:
    lists = [f"{category.name}: {', '.join(category.items)}" for category in puzzle.categories]
    return "\n".join([*lists, "", *(f"{clue.id}. {clue.logic}" for clue in puzzle.clues)]) + "\n"
