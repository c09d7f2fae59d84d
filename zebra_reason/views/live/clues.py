"""The list of clues, with the questions and the reader's remarks after them."""

from collections.abc import Collection
from typing import ClassVar

from textual.binding import BindingType
from textual.widgets import OptionList

from zebra_reason.languages.language import language
from zebra_reason.reading.remarks import Remarks
from zebra_reason.trace.whole import Trace
from zebra_reason.views.summary import Summary, lists
from zebra_reason.views.terminal.console import Paragraph, labels, literal

# Each look is a sign before the clue, and a style.
_PLAIN, _STRUCK, _CITED, _BROKEN = (" ", ""), ("✓", "dim strike"), ("▶", "bold yellow"), ("!", "bold red")


class ClueList(OptionList):
    BINDINGS: ClassVar[list[BindingType]] = [("space", "select", "")]

    def __init__(self, trace: Trace) -> None:
        self._clues, summary = trace.puzzle.clues, Summary(trace)
        self._meanings = summary.meanings
        self._puzzle = puzzle = trace.puzzle
        # A generated puzzle has groups, but not the reader's notes on them.
        notes = dict.fromkeys([puzzle.story, *puzzle.notes, *Remarks(puzzle.language).groups(puzzle)])
        counted = zip(puzzle.categories, lists(puzzle, trace.language), strict=True)
        notes |= {
            language(trace.language).headed(*line): None for category, line in counted if not category.is_one_to_one
        }
        remarks = [
            *(("?", asked.question) for asked in summary.answers[: len(summary.answers) - len(trace.workings)]),
            *(("•", note) for note in filter(None, notes)),
            *(("!", line) for line in (*summary.set_aside, *summary.caveats)),
        ]
        names, texts = zip(*[(clue.id, clue.text) for clue in self._clues], *remarks, ("", ""), strict=True)
        self._entries = list(zip(labels(names), texts, strict=True))[:-1]
        self._looks = [_PLAIN] * len(self._entries)
        super().__init__(*map(self._prompt, range(len(self._entries))))

    def show(self, cited: Collection[str], struck: Collection[str] = (), broken: Collection[str] = ()) -> None:
        """Point at the broken and the cited clues and scroll to them, and strike out others."""
        is_news, cited = False, self._puzzle.where(cited)
        for index, clue in enumerate(self._clues):
            looks = ((_BROKEN, broken), (_CITED, cited), (_STRUCK, struck))
            if (look := next((look for look, ids in looks if clue.id in ids), _PLAIN)) != self._looks[index]:
                is_news |= look in (_BROKEN, _CITED)
                self._looks[index] = look
                self.replace_option_prompt_at_index(index, self._prompt(index))
        if is_news:
            self.follow()

    def follow(self) -> None:
        """Scroll to the clues that are pointed at. If not all fit, the first is in view."""
        for index in reversed(range(len(self._clues))):
            if self._looks[index] in (_BROKEN, _CITED):
                self.highlighted = index
                self.scroll_to_highlight()

    def on_resize(self) -> None:
        self.call_after_refresh(self.follow)

    def clue_id(self, index: int) -> str | None:
        return self._clues[index].id if index < len(self._clues) else None

    def _prompt(self, index: int) -> Paragraph:
        (label, text), (pointer, style) = self._entries[index], self._looks[index]
        words = literal(text, style)
        if meaning := self._meanings.get(self.clue_id(index) or ""):
            words.append("\n").append(literal(meaning, "dim italic"))
        return Paragraph(words, pointer + label, label_style=style if "bold" in style else "cyan")
