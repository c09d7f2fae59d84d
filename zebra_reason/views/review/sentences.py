"""Asking what a sentence means."""

from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.reading.correcting import candidates, doubts_about, in_words, reworded, worded
from zebra_reason.reading.model import Purpose, Reading, Sentence
from zebra_reason.views.review.menus import built
from zebra_reason.views.terminal.dialogue import Dialogue


class Examiner:
    """`reading` has the corrections so far."""

    def __init__(self, reading: Reading, text: str, time_limit: float, dialogue: Dialogue) -> None:
        self.reading, self._text, self._time_limit, self._dialogue = reading, text, time_limit, dialogue

    def settles(self, sentence: Sentence) -> bool:
        """Whether the user said what it means. If not, it stays as it was."""
        if sentence.doubt and sentence.role is Purpose.CLUE:
            self._dialogue.show(sentence.doubt, "doubtful")
        for doubt in doubts_about(sentence, self.reading):
            self._dialogue.show(doubt, "doubtful")
        if (meaning := self._meaning(sentence, worded(self.reading, candidates(sentence)))) is None:
            return False
        self.reading = self.reading.corrected(sentence, meaning or None)
        return True

    def _meaning(self, sentence: Sentence, offered: dict[str, str]) -> str | None:
        """A line of notation; "" for story; `None` for no answer."""
        dialogue, options = self._dialogue, list(offered)
        ways = {key: dialogue.words(f"ways.{way}") for key, way in (("s", "story"), ("r", "reword"), ("b", "build"))}
        while (pick := dialogue.choice(dialogue.words("which"), options, ways)) != "":
            if isinstance(pick, int):
                return offered[options[pick]]
            if pick == "s":
                return ""
            if meaning := self._reworded(sentence) if pick == "r" else built(self.reading, dialogue):
                return meaning
        return None

    def _reworded(self, sentence: Sentence) -> str:
        dialogue = self._dialogue
        while words := dialogue.line(dialogue.words("reword")):
            try:
                self.reading, meaning = reworded(self.reading, self._text, sentence, words, self._time_limit)
            except PuzzleError as error:
                dialogue.show(error.cause, "bad")
                continue
            if dialogue.choice(dialogue.words("is_it_so"), [in_words(self.reading, meaning)]) == 0:
                return meaning
        return ""
