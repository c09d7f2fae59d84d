"""The learner solves, on a live board, with hints."""

import asyncio
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import ClassVar, TypeVar

from textual.widgets import OptionList

from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.marks import TRUE, Item, Mark
from zebra_reason.teaching.coach import Coach
from zebra_reason.teaching.course import note_game
from zebra_reason.teaching.game import Erase, Game, Move, Strike, check_playable
from zebra_reason.teaching.hints import LEVELS
from zebra_reason.teaching.judging.model import LineVerdict
from zebra_reason.teaching.saving import kept_from_others, resumed, save_game
from zebra_reason.trace.grid import Grid
from zebra_reason.trace.links import fill_in, links
from zebra_reason.trace.whole import Trace
from zebra_reason.views.live.advice import Advice
from zebra_reason.views.live.board import BoardView
from zebra_reason.views.live.picture import Pair, Picture, Role, Sign
from zebra_reason.views.live.reasons import Picking
from zebra_reason.views.live.screen import PuzzleApp, bindings
from zebra_reason.views.terminal.console import literal
from zebra_reason.wording.voice import Voice

Found = TypeVar("Found")

_HELP = ("hint", "levels", "apply", "check", "mistake")
_RIGHT_BUTTON = 3


def play(
    trace: Trace,
    *,
    save: str | Path | None = None,
    afresh: bool = False,
    with_help: bool = True,
    with_reasons: bool = False,
) -> Game:
    """Let the user solve a trace's puzzle on the full screen, and return the game as they left it.

    With `save`, the game is resumed from that file, unless `afresh`, and written to it after every move.
    Unless it is `with_help`, there are no hints or checks, and nothing points at a mistake.
    If it is `with_reasons`, the user is asked for the clues and marks behind each tick.
    """
    check_playable(trace)
    path = None if save is None else Path(save)
    with kept_from_others(path) if path else nullcontext():
        game = resumed(trace, path, afresh=afresh) if path else Game(trace)
        try:
            PlayApp(game, path, with_help=with_help, with_reasons=with_reasons).run_to_the_end()
        finally:
            note_game(game)
            if path:
                save_game(game, path)  # If saving has been failing, this raises the reason.
    return game


class PlayApp(PuzzleApp):
    SENTENCES = "play"
    KEYS: ClassVar = {
        "move": "← ↑ ↓ →",
        "tick": "Space  Enter",
        "cross": "x",
        "erase": "Backspace",
        "mouse": "",
        "undo": "u  r",
        "strike": "Tab",
        "hint": "h",
        "levels": "1  2  3",
        "apply": "a",
        "check": "c",
        "mistake": "m",
        "reasons": "w",
        "read": "PgUp  PgDn",
        "grid": "g",
        "quit": "q",
    }
    KEY_BAR: ClassVar = {
        "tick": "Space", "cross": "x", "undo": "u", "hint": "h", "check": "c", "grid": "g", "help": "?", "quit": "q"
    }  # fmt: skip
    ROLES = (Sign.TICK, Sign.CROSS, Role.CURSOR, Role.NEW, Role.PREMISE, Role.WRONG, Role.LUCKY)
    BINDINGS = bindings(
        {
            "left": "move(-1, 0)",
            "right": "move(1, 0)",
            "up": "move(0, -1)",
            "down": "move(0, 1)",
            "space,enter": "tick",
            "x": "cross",
            "backspace,delete": "erase",
            "u,ctrl+z": "undo",
            "r,ctrl+y": "redo",
            "h": "hint",
            **{str(level): f"hint({level})" for level in LEVELS},
            "a": "apply",
            "c": "check",
            "m": "mistake",
            "w": "reasons",
            "s": "submit",
            "t": "conclude(False)",
            "escape": "cancel",
            "pageup": "read(-1)",
            "pagedown": "read(1)",
        }
    )

    def __init__(
        self, game: Game, save: Path | None = None, *, with_help: bool = True, with_reasons: bool = False
    ) -> None:
        super().__init__(game.goal, () if with_help else _HELP)
        self._with_help, self._broken = with_help, list[str]()
        self.game, self._save_path, self._save_error = game, save, ""
        self._coach, self._with_reasons = Coach(game), with_reasons
        self._picking: Picking | None = None
        self._puzzle = self._coach.puzzle
        self.cursor, self._likes_houses = self.board.first_cell(), self.board.as_houses
        self._advice = self._remark("play.resumed" if game.moves else "play.welcome", "offer" if with_help else "off")
        if game.is_won:
            self._advice = Advice([*self._remark("play.resumed_won").lines, *Advice.for_winner(game).lines])

    def on_mount(self) -> None:
        self._save()
        self._find_broken()
        self._draw()

    def on_descendant_focus(self) -> None:
        self.make_room_for_clues(self.focused is self.clues)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Away from the board, the keys that move and choose belong to whatever has the focus."""
        on_board = self.focused is self.board or action not in ("move", "read", "tick")
        return on_board and super().check_action(action, parameters)

    def action_move(self, across: int, down: int) -> None:
        self.cursor = self.board.picture.cursor = self.board.neighbour(self.cursor, across, down)
        self.board.show(self.board.picture)
        self.caption(self._cell_name())

    def action_tick(self) -> None:
        self._toggle(True)

    def action_cross(self) -> None:
        self._toggle(False)

    def action_erase(self) -> None:
        if self._picking:
            self._toggle(False)
        elif own := self.game.own_mark(*self.cursor):
            self._make(Erase(own))
        elif Mark(*self.cursor, False) in self.game.grid:
            self._advise(self._remark("play.implied"))

    def on_board_view_clicked(self, click: BoardView.Clicked) -> None:
        self.cursor = click.pair
        self._toggle(click.button == _RIGHT_BUTTON or self.game.own_mark(*click.pair) is not None)

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        if (clue := self.clues.clue_id(selected.option_index)) is not None:
            self._pick(clue) if self._picking else self._make(Strike(clue))

    def action_reasons(self) -> None:
        self._with_reasons = not self._with_reasons
        self._advise(self._remark("play.reasons." + ("on" if self._with_reasons else "off")))

    async def action_submit(self) -> None:
        picking = self._picking
        if picking and (
            found := await self._think(lambda: self._coach.weigh(picking.tick, picking.clues, picking.marks))
        ):
            self._picking, picking.objection = picking, found
            if found.verdict is LineVerdict.SOUND:
                self.action_conclude(True)
            self._advice = (
                picking.advice
                if self._picking
                else self._advice
                if self.game.is_won
                else Advice([literal(found.reason, "good")])
            )
            self._draw()

    def action_conclude(self, held: bool) -> None:
        if self._picking:
            self.game.reasons[self._picking.tick.key] = held
            self._make(self._picking.tick)

    def action_cancel(self) -> None:
        self._advise(Advice())

    def _pick(self, *parts: Mark | str) -> None:
        assert self._picking
        for part in parts:
            self._picking.toggle(part)
        self._advice = self._picking.advice
        self._draw()

    def action_undo(self) -> None:
        self._revisit(self.game.undo(), "play.nothing_to_undo")

    def action_redo(self) -> None:
        self._revisit(self.game.redo(), "play.nothing_to_redo")

    def action_mistake(self) -> None:
        before = len(self.game.moves)
        if mistake := self.game.undo_mistakes():
            self.game.take_hint(1, None)
            self._revisit(mistake, "")
            self._advise(Advice([literal(self.words.say("play.undone", count=before - len(self.game.moves)))]))
        else:
            self._advise(self._remark("play.no_mistake"))

    def action_grid(self) -> None:
        super().action_grid()
        self._likes_houses = self.board.as_houses
        if not self.board.spot(self.cursor):
            self.cursor = self.board.first_cell()
        self._draw()

    def action_read(self, direction: int) -> None:
        self.story.scroll_relative(y=direction * max(1, self.story.size.height - 1), animate=False)

    async def action_hint(self, level: int = 0) -> None:
        if self.game.is_won:
            self._advise(Advice.for_winner(self.game))
            return
        if found := await self._think(lambda: self._coach.hint(level)):
            self._save()
            self._advise(Advice.from_hint(self._puzzle, found))

    async def action_check(self) -> None:
        if found := await self._think(self._coach.check):
            self._advise(Advice.from_check(self._puzzle, found))

    def action_apply(self) -> None:
        if missing := [mark for mark in self._advice.to_make if mark not in self.game.grid]:
            self._make(*missing)

    async def _think(self, question: Callable[[], Found]) -> Found | None:
        """Work something out in a thread, so that the screen can say so. Keys typed meanwhile wait their turn."""
        self._advise(self._remark("play.thinking"))
        try:
            return await asyncio.to_thread(question)
        except PuzzleError as error:
            self._advise(Advice([literal(error.cause, "bad")]))
            return None

    def _toggle(self, together: bool) -> None:
        first, second = self._cell()
        mark = Mark(second, first, together)  # As people write it: "tea = 2".
        if self._picking:
            self._pick(*(x for x in (mark, mark.opposite) if x in self.game.grid))
        elif mark in self.game.grid:
            self.action_erase()
        elif together and self._with_reasons:
            self._picking = Picking(self._puzzle, mark)
            self._pick()
        else:
            self._make(mark)

    def _make(self, *moves: Move) -> None:
        for move in moves:
            self.game.make(move)
        self._changed()

    def _revisit(self, move: Move | None, otherwise: str) -> None:
        if move is None:
            self._advise(self._remark(otherwise))
            return
        if not isinstance(move, Strike):
            self._point_at(move.mark if isinstance(move, Erase) else move)
        self._changed()

    def _changed(self) -> None:
        self._picking = None
        self._save()
        self._find_broken()
        done, total = self.game.progress
        if self.game.is_won:
            self._advice = Advice.for_winner(self.game)
        elif done == total:
            self._advice = self._remark("play.full_but_wrong", "mend" if self._with_help else "off")
        elif not self._advice.still_applies(self.game.grid):
            self._advice = Advice()
        self._draw()

    def _find_broken(self) -> None:
        self._broken = self._coach.broken_clues() if self._with_help else []

    def _advise(self, advice: Advice) -> None:
        self._advice, self._picking = advice, None
        if advice.about:
            self._point_at(advice.about)
        self._draw()

    def _point_at(self, mark: Mark) -> None:
        """Move the cursor to a mark, on the staircase if the houses have no cell for it."""
        self.cursor = Pair.under(mark)
        self.board.focus()
        has_house = self._puzzle.rows.name in (mark.a.category, mark.b.category) or mark.statement is not None
        if self.board.as_houses != (self._likes_houses and has_house):
            self.board.switch()

    def _remark(self, key: str, on_help: str = "") -> Advice:
        keys = [key, f"play.on_help.{on_help}"] if on_help else [key]
        return Advice([literal(self.words.join(map(self.words.say, keys), "sentences"))])

    def _save(self) -> None:
        try:
            if self._save_path:
                save_game(self.game, self._save_path)
            self._save_error = ""
        except PuzzleError as error:
            self._save_error = self.words.say("play.not_saved", error=error)

    def _draw(self) -> None:
        done, total = self.game.progress
        self.headline(self.words.say("play.progress", done=done, total=total))
        picture = Picture(
            Grid(self._puzzle, self._advice.instead) if self._advice.instead else self.game.grid, self._advice.roles
        )
        if self.game.is_won:
            fill_in(picture.grid, links(picture.grid))
        picture.cursor = self.cursor
        self.board.show(picture)
        self.clues.show(self._advice.clues, self.game.struck, self._broken)
        warnings = [literal(self._save_error, "bad")] if self._save_error else []
        if self._broken:
            breaks = self.words.say("play.breaks", count=len(self._broken), ids=self.words.join(self._broken))
            warnings.append(literal(breaks, "bad"))
        self.tell(self._cell_name(), [*warnings, *self._advice.lines])

    def _cell(self) -> list[Item]:
        """The two items at the cursor, in the order of their categories."""
        order = [category.name for category in self._puzzle.categories]
        return sorted(
            self.cursor, key=lambda item: order.index(item.category) if item.category in order else item != TRUE
        )

    def _cell_name(self) -> str:
        first, second = self._cell()
        if (id := Mark(first, second, True).statement) is not None:
            return Voice(self._puzzle, self.words.code).statement(id)
        return self.words.say(
            "play.cell", first_category=first.category, first=first.name, second_category=second.category,
            second=second.name,
        )  # fmt: skip
