"""Asking what a sentence means."""

from collections.abc import Callable
from dataclasses import replace

from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.logic import Expression
from zebra_reason.puzzle.notation import Notation
from zebra_reason.reading.choosing.offers import MOST_OFFERS
from zebra_reason.reading.model import Purpose, Reading, Sentence, Span
from zebra_reason.views.dialogue import Dialogue
from zebra_reason.views.review.lists import list_lines
from zebra_reason.views.review.menus import built
from zebra_reason.wording.voice import Voice


class Examiner:
    """`reading` has the corrections so far. `reread` takes a span, other words for it, and the lists."""

    def __init__(self, reading: Reading, reread: Callable[[Span, str, str], Reading], dialogue: Dialogue) -> None:
        self.reading, self._reread, self._dialogue = reading, reread, dialogue

    def settles(self, sentence: Sentence) -> bool:
        """Whether the user said what it means. If not, it stays as it was."""
        dialogue, used = self._dialogue, ""
        if sentence.doubt and sentence.role is Purpose.CLUE:
            dialogue.show(sentence.doubt, "doubtful")
        if sentence.unused:
            used = str(sentence.candidates[sentence.chosen or 0])
            dialogue.show(dialogue.words("part", used=self._says(used)))
            is_kept = dialogue.choice(dialogue.words("is_part_right"), [], {"n": dialogue.words("start_over")}) == ""
            used *= is_kept
        if used:
            dialogue.show(dialogue.words("rest", part=sentence.unused[0].text), "heading")
        if (meaning := self._meaning(sentence, () if used else sentence.candidates)) is None:
            return False
        whole = f"({used}) and ({meaning})" if used and meaning else used or meaning
        self.reading = self.reading.corrected(sentence, whole or None)
        return True

    def _meaning(self, sentence: Sentence, candidates: tuple[Expression, ...]) -> str | None:
        """A line of notation; "" for story; `None` for no answer."""
        dialogue = self._dialogue
        offered = {self._says(str(logic)): str(logic) for logic in candidates[:MOST_OFFERS][::-1]}
        options = list(offered)[::-1]
        ways = {key: dialogue.words(f"ways.{way}") for key, way in (("s", "story"), ("r", "reword"), ("b", "build"))}
        while (pick := dialogue.choice(dialogue.words("which"), options, ways)) != "":
            if isinstance(pick, int):
                return offered[options[pick]]
            if pick == "s":
                return ""
            if meaning := self._reworded(sentence) if pick == "r" else built(self.reading.puzzle, self._says, dialogue):
                return meaning
        return None

    def _reworded(self, sentence: Sentence) -> str:
        dialogue = self._dialogue
        while words := dialogue.line(dialogue.words("reword")):
            try:
                other = self._reread(sentence.span, words, "\n".join(list_lines(self.reading.categories)))
            except PuzzleError as error:
                dialogue.show(error.cause, "bad")
                continue
            start = sentence.span.start
            new = [s for s in other.sentences if s.span.end > start and s.span.start < start + len(words)]
            if not new or any(s.chosen is None or s.unused for s in new):
                dialogue.show(dialogue.words("not_understood"), "bad")
                continue
            if len(other.categories) > len(self.reading.categories):  # The new words speak of places.
                self.reading = replace(self.reading, categories=(other.categories[0], *self.reading.categories))
            meaning = " and ".join(f"({s.candidates[s.chosen or 0]})" for s in new)
            if dialogue.choice(dialogue.words("is_it_so"), [self._says(meaning)]) == 0:
                return meaning
        return ""

    def _says(self, notation: str) -> str:
        reading = self.reading
        logic = Notation(reading.categories, reading.groups).clue(notation)
        return Voice(reading.puzzle, reading.language).sentence(logic)
