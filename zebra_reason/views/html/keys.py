"""How a page's script names items and marks."""

from collections.abc import Iterable
from typing import Any

from zebra_reason.languages.language import language
from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.marks import TRUE, Mark, truth_mark
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.views.printable import printable
from zebra_reason.wording.voice import Voice

_WIDEST_STAIRCASE = 64


class Keys:
    """Items are numbered category by category, and statements after them.

    A mark's key is its two numbers, then `+` or `x`: `3-12+`.
    """

    def __init__(self, puzzle: Puzzle, code: str) -> None:
        self.puzzle, self.words, self.voice = puzzle, language(code), Voice(puzzle, code)
        lists = [category.members for category in puzzle.categories]
        self.has_staircase = sum(map(len, lists[1:])) <= _WIDEST_STAIRCASE
        self.items = [item for members in lists for item in members]
        self.items += [*(truth_mark(x.id).a for x in puzzle.statements), TRUE] if puzzle.statements else []
        self.index = {item: number for number, item in enumerate(self.items)}
        self.clue_numbers = {clue.id: number for number, clue in enumerate(puzzle.clues)}
        self.first_board = "candidates" if puzzle.has_places or not self.has_staircase else "staircase"

    @property
    def names(self) -> list[str]:
        """A place is "house 3", since its number alone would say little."""
        places = self.puzzle.rows.members if self.puzzle.has_places else ()
        names = [self.voice.item(x) if x in places else x.name for c in self.puzzle.categories for x in c.members]
        names += [self.voice.statement(statement.id) for statement in self.puzzle.statements]
        return [*map(printable, [*names, self.words.entry("typed.true").partition("|")[0]][: len(self.items)])]

    @property
    def lists(self) -> list[dict[str, Any]]:
        """For each category, the most items that a row may have, and the fewest and most rows for each item."""
        return [{"each": c.each.most, "used": [*map(c.uses, c.items)]} for c in self.puzzle.categories]

    def clues(self, ids: Iterable[str]) -> list[int]:
        return [self.clue_numbers[id] for id in self.puzzle.where(ids) if id in self.clue_numbers]

    def box(self, statement: str) -> str:
        return self.key(truth_mark(statement))[:-1]

    def key(self, mark: Mark) -> str:
        low, high = sorted((self.index[mark.a], self.index[mark.b]))
        return f"{low}-{high}{'+' if mark.together else 'x'}"

    def mark(self, key: str) -> Mark:
        """The reverse of `key`. A row comes second, as people write it: tea = 2."""
        try:
            low, high = (self.items[int(number)] for number in key[:-1].split("-"))
            mark = Mark(high, low, key[-1] == "+")
            if mark.statement is not None and self.key(mark) == key:
                return mark.key
            if (
                low.category != high.category
                and self.key(mark) == key
                and high in self.puzzle.category(high.category).members
            ):
                return mark
        except (ValueError, IndexError):
            pass
        raise PuzzleError("The page sent a mark that this puzzle does not have.", "Reload it.")

    def sentence(self, mark: Mark) -> str:
        return printable(self.words.say("exports.statement", mark=self.voice.mark(mark)))
