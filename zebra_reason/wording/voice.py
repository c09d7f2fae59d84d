"""Plain words for the parts of a puzzle, for views and lessons. Only a `sentence` has a capital and a stop."""

from zebra_reason.languages.language import language
from zebra_reason.puzzle.logic import Expression
from zebra_reason.puzzle.marks import Item, Mark
from zebra_reason.puzzle.model import Clue, Puzzle
from zebra_reason.wording.meanings import Meanings
from zebra_reason.wording.phrases import Phrases


class Voice:
    def __init__(self, puzzle: Puzzle, code: str) -> None:
        self._phrases = Phrases(puzzle, language(code))
        self._meanings = Meanings(self._phrases)

    def item(self, item: Item) -> str:
        return self._phrases.who(item)

    def mark(self, mark: Mark) -> str:
        return self._phrases.mark(mark)

    def statement(self, id: str) -> str:
        """Its name: "Ann's statement"."""
        return self._phrases.statement(id)

    def clue(self, clue: Clue) -> str:
        return self.logic(clue.logic)

    def logic(self, logic: Expression) -> str:
        return self._meanings.in_full(logic)

    def sentence(self, logic: Expression) -> str:
        return self._phrases.language.say("exports.statement", mark=self.logic(logic))


def technique_title(name: str, code: str) -> str:
    """A technique from a user's own code goes by its name."""
    return str(language(code).entry("techniques").get(name, name))
