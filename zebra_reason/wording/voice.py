"""Plain words for the parts of a puzzle, for views and lessons. Only a `sentence` has a capital and a stop."""

from collections.abc import Iterable

from zebra_reason.languages.language import language
from zebra_reason.puzzle.logic import Expression
from zebra_reason.puzzle.marks import Item, Mark
from zebra_reason.puzzle.model import Clue, Puzzle
from zebra_reason.puzzle.quotas import Quota
from zebra_reason.wording.claims import said
from zebra_reason.wording.clauses import amount
from zebra_reason.wording.meanings import Meanings
from zebra_reason.wording.merging import gathered
from zebra_reason.wording.realiser import Realiser


class Voice:
    def __init__(self, puzzle: Puzzle, code: str) -> None:
        self._realiser = Realiser(puzzle, language(code))
        self._nouns, self._say = self._realiser.nouns, self._realiser.say
        self._meanings = Meanings(self._nouns)

    def item(self, item: Item, role: str = "who") -> str:
        """Its other roles are `what`, `someone` and `speaker`."""
        return self._nouns.one(item, role)

    def mark(self, mark: Mark) -> str:
        return self.marks([mark])

    def marks(self, marks: Iterable[Mark]) -> str:
        return self._say(gathered(marks, self._nouns.puzzle, ()))

    def amount(self, quota: Quota, most: int) -> str:
        return self._say(amount(quota, most)[0])

    def statement(self, id: str) -> str:
        """Its name: "Ann's statement"."""
        return self._nouns.statement(id)

    def clue(self, clue: Clue) -> str:
        return self.logic(clue.logic)

    def logic(self, logic: Expression) -> str:
        return self._say(self._meanings.in_full(logic))

    def sentence(self, logic: Expression) -> str:
        return self._say(said("steps.leads.plain", claim=self._meanings.in_full(logic)))


def technique_title(name: str, code: str) -> str:
    """A technique from a user's own code goes by its name."""
    return str(language(code).entry("techniques").get(name, name))
