"""The screen that `watch` and `play` share: a title, the board, the clues, a story, and the keys."""

from collections.abc import Collection, Iterable
from typing import ClassVar

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text
from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, VerticalScroll
from textual.geometry import Size
from textual.screen import ModalScreen
from textual.widgets import Static

from zebra_reason.languages.language import language
from zebra_reason.trace.whole import Trace
from zebra_reason.views.live.board import BoardView
from zebra_reason.views.live.clues import ClueList
from zebra_reason.views.live.picture import Role, Sign
from zebra_reason.views.summary import Summary
from zebra_reason.views.terminal.console import THEME, Paragraph, literal

_WIDE = 110  # From this width, the clues stand beside the board.
_CLUE_COLUMNS = 38
_BOARD_SHARE = 0.8  # Of the height, where the clues stand below it. screen.tcss has the same figure.
_BARS_AND_STORY = 7
_INTERRUPTED = 130


def bindings(actions: dict[str, str]) -> list[BindingType]:
    """All with priority: a key that had it would overtake one that had not, when they are typed quickly."""
    return [Binding(keys, action, priority=True) for keys, action in actions.items()]


class PuzzleApp(App[None]):
    """A subclass names its `SENTENCES` file, and lists its keys and the highlights that it uses."""

    SENTENCES: ClassVar[str]
    KEYS: ClassVar[dict[str, str]]
    """For each action, the keys as the help shows them."""
    KEY_BAR: ClassVar[dict[str, str]]
    ROLES: ClassVar[tuple[Role | Sign, ...]]

    CSS_PATH = "screen.tcss"
    TITLE = "zebra-reason"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    AUTO_FOCUS = "BoardView"
    BINDINGS = bindings(
        {"g": "grid", "tab": "focus_next", "question_mark,f1": "help", "q": "quit", "ctrl+c": "interrupt"}
    )

    def __init__(self, trace: Trace, switched_off: Collection[str] = ()) -> None:
        super().__init__()
        self._switched_off = switched_off
        self.console.push_theme(THEME)
        self.words, self.summary = language(trace.language), Summary(trace)
        self.board, self.clues = BoardView(trace.puzzle, trace.language), ClueList(trace)
        self._heading, self._text = Static(id="title"), Static(id="text")
        self._panes = Container(self.board, self.clues, id="panes")
        self.story = VerticalScroll(self._text, id="story")

    def run_to_the_end(self) -> None:
        """Ctrl-C and a crash end as they would without the full screen. Textual has shown the crash already."""
        self.run()
        if self.return_code == _INTERRUPTED:
            raise KeyboardInterrupt
        if self.return_code:
            raise SystemExit(self.return_code)

    def action_interrupt(self) -> None:
        self.exit(return_code=_INTERRUPTED)

    def compose(self) -> ComposeResult:
        self.clues.border_title = literal(f" {self.summary.heading('clues')} ")
        yield from (self._heading, self._panes, self.story, Static(self._key_bar(), id="keys"))

    def on_resize(self, event: events.Resize) -> None:
        width, height = event.size.width, event.size.height - _BARS_AND_STORY
        wide = width >= _WIDE
        self._panes.set_class(wide, "wide")
        if wide:
            self.board.fit(Size(width - max(_CLUE_COLUMNS, width // 4), height), modest=height)
        else:
            self.board.fit(Size(width, int(height * _BOARD_SHARE)), modest=height * 3 // 5)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action in ("quit", "interrupt") or not (
            isinstance(self.screen, HelpScreen) or action in self._switched_off
        )

    def make_room_for_clues(self, wanted: bool) -> None:
        self._panes.set_class(wanted, "reading")

    def headline(self, text: str) -> None:
        """Put the text in the title bar, opposite the puzzle's name."""
        bar = Table.grid(expand=True, padding=(0, 1))
        bar.add_column(ratio=1, no_wrap=True)
        bar.add_column(no_wrap=True)
        bar.add_row(literal(self.summary.title, "bold"), literal(text))
        self._heading.update(bar)

    def tell(self, heading: str, lines: Iterable[RenderableType]) -> None:
        """Fill the pane at the bottom."""
        self.caption(heading)
        self._text.update(Group(*(Paragraph(line) if isinstance(line, Text) else line for line in lines)))
        self.story.scroll_home(animate=False)

    def caption(self, heading: str) -> None:
        self.story.border_title = literal(f" {heading} ")

    def legend(self, roles: Iterable[Role | Sign]) -> list[Text]:
        """A sample of each highlight or sign, with its meaning."""
        samples = []
        for role in roles:
            meaning = self.words.say(f"screen.legend.{role.name.lower()}")
            samples.append(
                Text(meaning.join(role.brackets) if isinstance(role, Role) else f"{role.glyph} {meaning}", role.style)
            )
        return samples

    def action_grid(self) -> None:
        self.board.switch()

    async def action_help(self) -> None:
        table = Table.grid(padding=(0, 2))
        for action, keys in self._switched_on(self.KEYS):
            table.add_row(Text(keys, "bold cyan"), Text(self.words.say(f"{self.SENTENCES}.help.{action}")))
        legend = Text("  ").join(self.legend(self.ROLES))
        await self.push_screen(HelpScreen(self.words.say("screen.help"), Group(table, Text(), legend)))

    def _switched_on(self, keys: dict[str, str]) -> list[tuple[str, str]]:
        return [(action, key) for action, key in keys.items() if action not in self._switched_off]

    def _key_bar(self) -> Text:
        entries = []
        for action, key in self._switched_on(self.KEY_BAR):
            entries.append(Text.assemble((key, "bold cyan"), " ", self.words.say(f"{self.SENTENCES}.keys.{action}")))
            entries[-1].on(click=f"app.{action}")
        return Text("  ").join(entries)


class HelpScreen(ModalScreen[None]):
    AUTO_FOCUS = "VerticalScroll"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,question_mark,enter,space", "dismiss")]

    def __init__(self, heading: str, content: RenderableType) -> None:
        super().__init__()
        self._heading, self._content = heading, content

    def compose(self) -> ComposeResult:
        with VerticalScroll() as box:
            box.border_title = literal(self._heading)
            yield Static(self._content)

    def on_click(self) -> None:
        self.dismiss()
