"""How a page's script names items and marks."""

from zebra_reason.languages.language import language
from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.marks import Mark
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.views.printable import printable
from zebra_reason.wording.voice import Voice

_WIDEST_STAIRCASE = 64


class Keys:
    """Items are numbered category by category. A mark's key is its two numbers, then `+` or `x`: `3-12+`."""

    def __init__(self, puzzle: Puzzle, code: str) -> None:
        self.puzzle, self.words, self.voice = puzzle, language(code), Voice(puzzle, code)
        self.items = [item for category in puzzle.categories for item in category.members]
        self.index = {item: number for number, item in enumerate(self.items)}
        self.clue_numbers = {clue.id: number for number, clue in enumerate(puzzle.clues)}
        self.has_staircase = len(self.items) - puzzle.size <= _WIDEST_STAIRCASE
        self.first_board = "candidates" if puzzle.has_places or not self.has_staircase else "staircase"

    @property
    def names(self) -> list[str]:
        """A place is "house 3", since its number alone would say little."""
        places = self.puzzle.rows.members if self.puzzle.has_places else ()
        return [
            printable(self.voice.item(x) if x in places else self.puzzle.category(x.category).plain(x.name))
            for x in self.items
        ]

    def key(self, mark: Mark) -> str:
        low, high = sorted((self.index[mark.a], self.index[mark.b]))
        return f"{low}-{high}{'+' if mark.together else 'x'}"

    def mark(self, key: str) -> Mark:
        """The reverse of `key`. A row comes second, as people write it: tea = 2."""
        try:
            low, high = (self.items[int(number)] for number in key[:-1].split("-"))
            if low.category != high.category and self.key(mark := Mark(high, low, key[-1] == "+")) == key:
                return mark
        except (ValueError, IndexError):
            pass
        raise PuzzleError("The page sent a mark that this puzzle does not have.", "Reload it.")

    def sentence(self, mark: Mark) -> str:
        return printable(self.words.say("exports.statement", mark=self.voice.mark(mark)))
