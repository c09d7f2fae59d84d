"""The list of clues, with the questions and the reader's remarks after them."""

from collections.abc import Collection
from typing import ClassVar

from textual.binding import BindingType
from textual.widgets import OptionList

from zebra_reason.trace.model import Trace
from zebra_reason.views.console import Paragraph, labels, literal
from zebra_reason.views.summary import Summary


class ClueList(OptionList):
    BINDINGS: ClassVar[list[BindingType]] = [("space", "select", "")]

    def __init__(self, trace: Trace) -> None:
        self._clues, summary = trace.puzzle.clues, Summary(trace)
        self._meanings = summary.meanings
        remarks = [
            *(("?", asked.question) for asked in summary.answers),
            *(("•", note) for note in filter(None, (trace.puzzle.story, *trace.puzzle.notes))),
            *(("!", line) for line in (*summary.set_aside, *summary.caveats)),
        ]
        names, texts = zip(*[(clue.id, clue.text) for clue in self._clues], *remarks, ("", ""), strict=True)
        self._entries = list(zip(labels(names), texts, strict=True))[:-1]
        self._looks = [(False, False)] * len(self._entries)
        super().__init__(*map(self._prompt, range(len(self._entries))))

    def show(self, cited: Collection[str], struck: Collection[str] = ()) -> None:
        """Point at the cited clues and scroll to them, and strike out others."""
        newly_cited = []
        for index, clue in enumerate(self._clues):
            look = clue.id in cited, clue.id in struck
            if look[0] and not self._looks[index][0]:
                newly_cited.append(index)
            if look != self._looks[index]:
                self._looks[index] = look
                self.replace_option_prompt_at_index(index, self._prompt(index))
        if newly_cited:
            self.follow()

    def follow(self) -> None:
        """Scroll to the cited clues. If not all fit, the first is in view."""
        for index in reversed(range(len(self._clues))):
            if self._looks[index][0]:
                self.highlighted = index
                self.scroll_to_highlight()

    def on_resize(self) -> None:
        self.call_after_refresh(self.follow)

    def clue_id(self, index: int) -> str | None:
        return self._clues[index].id if index < len(self._clues) else None

    def _prompt(self, index: int) -> Paragraph:
        (label, text), (cited, struck) = self._entries[index], self._looks[index]
        style = "bold yellow" if cited else "dim strike" if struck else ""
        pointer = "▶" if cited else "✓" if struck else " "
        words = literal(text, style)
        if meaning := self._meanings.get(self.clue_id(index) or ""):
            words.append("\n").append(literal(meaning, "dim italic"))
        return Paragraph(words, pointer + label, label_style=style if cited else "cyan")
