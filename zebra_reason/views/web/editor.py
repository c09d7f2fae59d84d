"""The meanings on offer for one sentence.

They do not say how many solutions each would leave. That would tempt a user to choose by the count, and a wrong
meaning often leaves exactly one.
"""

from collections.abc import Mapping
from typing import NamedTuple

from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.marks import Item
from zebra_reason.reading.correcting import candidates, in_words, list_lines, relations, reworded, worded
from zebra_reason.reading.model import Reading
from zebra_reason.views.web.site import site


class Offer(NamedTuple):
    """`lists` is given where the meaning needs a category that the puzzle does not yet have."""

    says: str
    notation: str
    lists: str = ""


class Editor:
    """`asked` has what the user has chosen in its menus, or typed. `named` are the items in the sentence."""

    joints = ("instead", "and", "or")

    def __init__(self, reading: Reading, text: str, number: int, named: list[Item], asked: Mapping[str, str]) -> None:
        self._reading, self._text, self.number, self.asked = reading, text, number, asked
        self._sentence = sentence = reading.sentences[number]
        self.meaning = "" if sentence.chosen is None else str(sentence.candidates[sentence.chosen])
        items = {str(x): x for c in reading.categories for x in c.members}
        likely = [*dict.fromkeys([*named, *items.values()])]
        self.first = items.get(asked.get("first", ""), likely[0])
        self.second = items.get(asked.get("second", ""), next(x for x in likely if x.category != likely[0].category))
        self.joint = asked.get("joint", "instead")

    def offers(self) -> list[Offer]:
        """The reader's own, the opposite of the one in use, and no meaning at all."""
        opposite = [f"not ({self.meaning})"] if self.meaning else []
        return [*self._worded(candidates(self._sentence) + opposite), Offer("", "")]

    def built(self) -> list[Offer]:
        if self.first == self.second:
            return []
        found = relations(self._reading.puzzle, self.first, self.second, self.asked.get("amount", ""))
        is_joined = self.meaning and self.joint in self.joints[1:]
        return self._worded([f"({self.meaning}) {self.joint} ({x})" if is_joined else x for x in found])

    def in_other_words(self) -> Offer | str:
        """What the typed words mean, or why that is not known."""
        try:
            words = self.asked["words"]
            reading, notation = reworded(self._reading, self._text, self._sentence, words, site().time_limit)
            has_grown = reading.categories != self._reading.categories
            return Offer(in_words(reading, notation), notation, "\n".join(list_lines(reading.categories)) * has_grown)
        except PuzzleError as error:
            return type(error)(error.cause, error.suggestion).brief

    def _worded(self, notations: list[str]) -> list[Offer]:
        return [Offer(*each) for each in worded(self._reading, notations).items()]
