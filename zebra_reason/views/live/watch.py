"""Stepping through an explanation on a live board."""

from collections.abc import Iterator
from typing import ClassVar

from rich.console import RenderableType
from rich.text import Text
from textual.timer import Timer

from zebra_reason.puzzle.marks import Mark
from zebra_reason.trace.grid import Grid
from zebra_reason.trace.links import fill_in, links
from zebra_reason.trace.model import Step, StepKind
from zebra_reason.trace.whole import Trace
from zebra_reason.views.live.board import BoardView
from zebra_reason.views.live.picture import Pair, Picture, Role, Sign
from zebra_reason.views.live.scenes import scenes
from zebra_reason.views.live.screen import PuzzleApp, bindings
from zebra_reason.views.outline import Utterance, parts, telling
from zebra_reason.views.questions import worked
from zebra_reason.views.terminal.console import literal
from zebra_reason.wording.voice import Voice, technique_title

DEFAULT_SPEED = 0.5
SPEEDS = (0.1, 0.25, 0.5, 1, 2, 4, 8, 16)
"""Moves a second."""


def watch(trace: Trace, *, speed: float = DEFAULT_SPEED, playing: bool = False, question: int | None = None) -> None:
    """Step through a trace on the full screen until the user quits. `speed` is in moves a second.

    It starts at the `question` with this number, if one is given.
    """
    WatchApp(trace, speed, playing, question).run_to_the_end()


class WatchApp(PuzzleApp):
    """`position` counts the steps taken. After them come the `_scenes` of any questions, and then the outcome.

    It moves a thought of the telling at a time or, once that `is_open`, a step.
    """

    SENTENCES = "watch"
    KEYS: ClassVar = {
        "forward": "→  l  n",
        "backward": "←  h  p",
        "open": "Enter",
        "chapters": "[  ]",
        "ends": "Home  End",
        "play": "Space",
        "speed": "+  -",
        "grid": "g",
        "why": "Click",
        "scroll": "↑  ↓  PgUp  PgDn",
        "sideways": "Shift+←  Shift+→",
        "focus": "Tab",
        "quit": "q",
    }
    KEY_BAR: ClassVar = {
        "backward": "←", "forward": "→", "open": "Enter", "play": "Space",
        "grid": "g", "help": "?", "quit": "q",
    }  # fmt: skip
    ROLES = (Role.NEW, Role.PREMISE, Role.CONFLICT, Sign.TICK, Sign.CROSS, Sign.SUPPOSED_TICK, Sign.SUPPOSED_CROSS)
    BINDINGS = bindings(
        {
            "right,l,n": "forward",
            "left,h,p": "backward",
            "enter": "open",
            "right_square_bracket": "next_chapter",
            "left_square_bracket": "previous_chapter",
            "home": "start",
            "end": "end",
            "space": "play",
            "plus,equals_sign": "faster",
            "minus": "slower",
            "shift+right": "sideways(1)",
            "shift+left": "sideways(-1)",
        }
    )

    def __init__(
        self, trace: Trace, speed: float = DEFAULT_SPEED, playing: bool = False, question: int | None = None
    ) -> None:
        super().__init__(trace, [] if trace.has_telling else ["open"])
        self.trace, self.speed, self.playing, self.position = trace, speed, playing, 0
        self._scenes = dict(enumerate(scenes(trace), len(trace.steps) + 1))
        self._end = len(trace.steps) + len(self._scenes) + 1
        self._voice = Voice(trace.puzzle, trace.language)
        self._chapters = {trace.steps.index(part.steps[0]) + 1: part.heading for part in parts(trace) if part.heading}
        self._chapters |= {at: scene.heading for at, scene in self._scenes.items() if scene.is_first}
        wanted = [x.heading for x in worked(trace, question) if question]
        self._opening = next((at for at, heading in self._chapters.items() if heading in wanted), 0)
        self._thoughts = {trace.steps.index(told.steps[-1]) + 1: told for told in telling(trace)}
        self.is_open = not self._thoughts
        self._links = list(links(Grid.after(trace.puzzle, trace.steps)))
        self._timer: Timer | None = None

    @property
    def _stops(self) -> list[int]:
        return [0, *(range(1, len(self.trace.steps) + 1) if self.is_open else self._thoughts), *self._scenes, self._end]

    def on_mount(self) -> None:
        self.go(self._opening, playing=self.playing)

    def go(self, position: int, *, playing: bool = False) -> None:
        """On to the end of the thought that has this step."""
        self.position = min((stop for stop in self._stops if stop >= position), default=self._end)
        self.playing = playing and self.position < self._end
        if self._timer:
            self._timer.stop()
        if self.playing:
            self._timer = self.set_timer(1 / self.speed, lambda: self.go(self.position + 1, playing=self.playing))
        self._draw()

    def action_forward(self) -> None:
        self.go(self.position + 1)

    def action_backward(self) -> None:
        self.go(max((stop for stop in self._stops if stop < self.position), default=0))

    def action_open(self) -> None:
        start, self.is_open = self._start, not self.is_open
        self.go(start)

    @property
    def _start(self) -> int:
        """The position of the first step of what is shown."""
        return max((stop + 1 for stop in self._stops if stop < self.position), default=0)

    def action_next_chapter(self) -> None:
        self.go(min((start for start in self._chapters if start > self.position), default=self._end))

    def action_previous_chapter(self) -> None:
        self.go(max((start for start in self._chapters if start < self._start), default=0))

    def action_start(self) -> None:
        self.go(0)

    def action_end(self) -> None:
        self.go(self._end)

    def action_play(self) -> None:
        self.go(self.position if self.playing else self.position % self._end + 1, playing=not self.playing)

    def action_faster(self) -> None:
        self.speed = min((speed for speed in SPEEDS if speed > self.speed), default=self.speed)
        self.go(self.position, playing=self.playing)

    def action_slower(self) -> None:
        self.speed = max((speed for speed in SPEEDS if speed < self.speed), default=self.speed)
        self.go(self.position, playing=self.playing)

    def action_sideways(self, direction: int) -> None:
        self.board.scroll_relative(x=direction * self.board.size.width // 3, animate=False)

    def action_grid(self) -> None:
        super().action_grid()
        self._draw()

    def on_board_view_clicked(self, clicked: BoardView.Clicked) -> None:
        """Say why the mark in the cell holds: by a step, or by the two ticks that it follows from."""
        if self.position in self._scenes:
            return
        self.go(self.position)
        grid, steps = self.board.picture.grid, {step.id: step for step in self.trace.steps}
        for mark in (mark for mark in (Mark(*clicked.pair, True), Mark(*clicked.pair, False)) if mark in grid):
            link = next((link for link in self._links if link.mark.key == mark.key), None)
            origins = sorted({grid.origin(x) or 0 for x in (link.ticks if link else [mark])})
            lines = [literal(f"{id}. {steps[id].text}") for id in origins]
            self.board.show(
                Picture(grid, [*((x, Role.PREMISE) for x in (link.ticks if link else ())), (mark, Role.NEW)])
            )
            lead = [literal(self.words.say("exports.why.linked"))] if link else []
            self.tell(self.words.say("exports.statement", mark=self._voice.mark(mark)), [*lead, *lines])

    def _draw(self) -> None:
        steps, say = self.trace.steps, self.words.say
        grid = Grid.after(self.trace.puzzle, steps[: self.position])
        taken = {step.id for step in steps[: self.position]}
        fill_in(grid, (link for link in self._links if link.origin in taken))
        pace = say("watch.playing" if self.playing else "watch.paused", speed=f"{self.speed:g}")
        count = len(self._stops) - 2
        self.headline(f"{min(self._stops.index(self.position), count)}/{count}  {pace}")
        if scene := self._scenes.get(self.position):
            self.board.show(scene.picture)
            self.clues.show(scene.clues)
            self.tell(scene.heading, scene.lines)
            return
        if 0 < self.position < self._end:
            step = steps[self.position - 1]
            told = Utterance(step.text, [step]) if self.is_open else self._thoughts[self.position]
            roles = [*((mark, Role.PREMISE) for mark in told.premises), *((mark, Role.NEW) for mark in told.marks)]
            roles += [(Mark(a, b, True), Role.CONFLICT) for a, b in step.conflict_at]
            self.board.show(Picture(grid, roles))
            self.clues.show(told.clues)
            self.tell(self._step_heading(step) if self.is_open else self._chapter, self._told(told, grid))
            return
        self.board.show(Picture(grid))
        self.board.scroll_home(animate=False)
        if self.position:
            self.clues.show(self.trace.clash)
            self.tell(say("watch.outcome"), self._outcome())
        else:
            self.clues.show(())
            self.tell(say("watch.start"), [Text(say("watch.welcome")), Text("  ").join(self.legend(self.ROLES))])

    def _step_heading(self, step: Step) -> str:
        if step.kind is StepKind.DEDUCE:
            title = technique_title(step.technique, self.trace.language)
        else:
            title = self.words.say(f"watch.kind.{step.kind}")
        heading = self.words.say("watch.step", number=step.id, technique=title)
        return f"{heading}  ★ {self.words.say('chapters.key_step')}" if step.id == self.trace.key_step else heading

    @property
    def _chapter(self) -> str:
        return next((x for start, x in reversed(self._chapters.items()) if start <= self.position), "")

    def _told(self, told: Utterance, grid: Grid) -> Iterator[RenderableType]:
        """The stack of guesses and the sentence. A step also has its chapter, and the marks that have no cell."""
        if self.is_open and self._chapter:
            yield literal(self._chapter, "bold")
        for depth, guess in enumerate(grid.guesses):
            supposed = self.words.join([self._voice.mark(mark) for mark in guess.marks] or [guess.text])
            text = self.words.say("watch.guess", depth=depth + 1, mark=supposed, step=guess.id)
            yield literal(f"{' ' * depth}{Sign.SUPPOSED_TICK.glyph} {text}", "italic yellow")
        yield literal(told.text, "bold red" if told.steps[-1].kind is StepKind.CONFLICT else "")
        unseen = [
            literal(f"{mark.a.name} {'=' if mark.together else '≠'} {mark.b.name}".join(role.brackets), str(role.style))
            for role, marks in ((Role.PREMISE, told.premises), (Role.NEW, told.marks))
            for mark in marks
            if self.board.plan.line_of(Pair.under(mark)) is None
        ]
        if unseen and self.is_open:
            yield Text(" ").join(unseen)

    def _outcome(self) -> Iterator[RenderableType]:
        yield literal(self.summary.status, "bold")
        for asked in self.summary.answers:
            yield literal(f"{asked.question}  ") + literal(asked.answer, "bold green")
        yield from (literal(f"! {caveat}", "yellow") for caveat in self.summary.caveats)
        yield literal(self.summary.closing)
