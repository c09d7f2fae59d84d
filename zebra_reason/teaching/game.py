"""A learner's game: the moves made on one puzzle, the hints taken, and the review at the end."""

import hashlib
import json
from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

from zebra_reason.languages.language import language
from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.marks import Item, Mark, truth_mark
from zebra_reason.teaching.answer_key import AnswerKey
from zebra_reason.trace.grid import Grid
from zebra_reason.trace.model import Grade
from zebra_reason.trace.stored_steps import mark_to_list
from zebra_reason.trace.whole import Trace
from zebra_reason.wording.voice import Voice, technique_title

VERSION = 1
MOST_TO_PRACTISE = 3


def check_playable(trace: Trace) -> None:
    if not trace.status.is_settled:
        raise PuzzleError(f"A trace that is {trace.status} cannot be played.", "Use a puzzle with one solution.")


@dataclass(frozen=True)
class Erase:
    mark: Mark


@dataclass(frozen=True)
class Strike:
    """Strikes out a clue as used, or brings it back."""

    clue: str


Move: TypeAlias = Mark | Erase | Strike


class HintTaken(NamedTuple):
    """`technique` is `None` for a hint that pointed at a wrong mark."""

    level: int
    technique: str | None


@dataclass
class Game:
    """`goal` is the puzzle's trace, for its solution and grade. The marks are whatever `moves` leave standing."""

    goal: Trace
    moves: list[Move] = field(default_factory=list)
    undone: list[Move] = field(default_factory=list)
    hints: list[HintTaken] = field(default_factory=list)
    reasons: dict[Mark, bool] = field(default_factory=dict)
    """By the key of each tick for which a reason was asked, whether that held."""

    @property
    def marks(self) -> list[Mark]:
        """The learner's own marks, earliest first, without the crosses that their ticks bring."""
        grid = Grid(self.goal.puzzle)
        standing: dict[Mark, Mark] = {}
        for move in self.moves:
            if isinstance(move, Erase):
                standing.pop(move.mark.key, None)
            elif isinstance(move, Mark):
                for implied in grid.implied(move):  # A new mark rubs out those that it contradicts.
                    standing.pop(implied.opposite.key, None)
                standing[move.key] = move
        return list(standing.values())

    @property
    def is_begun(self) -> bool:
        return bool(self.moves or self.undone or self.hints)

    @property
    def grid(self) -> Grid:
        return Grid(self.goal.puzzle, self.marks)

    @property
    def struck(self) -> set[str]:
        strikes = Counter(move.clue for move in self.moves if isinstance(move, Strike))
        return {clue for clue, count in strikes.items() if count % 2}

    def own_mark(self, a: Item, b: Item) -> Mark | None:
        """The mark that the learner made between two items."""
        return next((mark for mark in self.marks if {mark.a, mark.b} == {a, b}), None)

    def make(self, move: Move) -> None:
        self.moves.append(move)
        self.undone.clear()

    def undo(self) -> Move | None:
        return _shift(self.moves, self.undone)

    def redo(self) -> Move | None:
        return _shift(self.undone, self.moves)

    def undo_mistakes(self) -> Move | None:
        """Undo until no wrong mark stands. Gives the first mistake, if there was one."""
        move = None
        while self.wrong_marks:
            move = self.undo()
        return move

    @property
    def wrong_marks(self) -> list[Mark]:
        """Those that go against what the clues settle."""
        return [mark for mark in self.marks if self.key.holds(mark) is False]

    def take_hint(self, level: int, technique: str | None, *, same_again: bool = False) -> None:
        """Count a hint. The same hint asked for again counts once, at its greatest strength."""
        if same_again:
            level = max(level, self.hints.pop().level)
        self.hints.append(HintTaken(level, technique))

    @property
    def progress(self) -> tuple[int, int]:
        """How many items the learner's ticks have tied to a row, rightly or not, and how many there are to tie."""
        return self.key.progress(self.marks), len(self.key.ticks)

    @property
    def is_won(self) -> bool:
        """Whether every item that the clues place is tied to its row, and no mark goes against that."""
        return not self.wrong_marks and {tick[:2] for tick in self.key.ticks} <= self.key.found(self.marks)

    def review(self) -> list[str]:
        """Sentences on the reasons given and the hints taken, and on what to practise."""
        return [*self._on_reasons(), *self._on_hints()]

    def _on_reasons(self) -> list[str]:
        words, voice = language(self.goal.language), Voice(self.goal.puzzle, self.goal.language)
        asked = {mark: self.reasons[mark.key] for mark in self.marks if mark.key in self.reasons}
        failed = (words.say("play.review.unreasoned", mark=voice.mark(mark)) for mark in asked if not asked[mark])
        return [words.say("play.review.reasons", held=sum(asked.values()), count=len(asked)), *failed] * bool(asked)

    def _on_hints(self) -> list[str]:
        code, grade = self.goal.language, self.goal.grade
        words = language(code)
        if not self.hints:
            harder = list(Grade)[grade.level + 1 :]
            return [words.say("play.review.no_hints"), *(words.say("play.review.harder", grade=x) for x in harder[:1])]
        levels = sorted(Counter(hint.level for hint in self.hints).items())
        kinds = [words.say(f"play.review.level_{level}", count=count) for level, count in levels]
        review = [words.say("play.review.hints", count=len(self.hints), kinds=words.join(kinds))]
        needed = Counter(hint.technique for hint in self.hints)
        if wrong := needed[None]:
            review.append(words.say("play.review.wrong_marks", count=wrong))
        if names := [name for name, _ in needed.most_common() if name][:MOST_TO_PRACTISE]:
            titles = words.join(technique_title(name, code) for name in names)
            review += [
                words.say("play.review.practise", techniques=titles),
                words.say("play.review.learn", name=names[0]),
            ]
        return review

    @property
    def fingerprint(self) -> str:
        """Names one reading of the puzzle, in whatever language it is explained."""
        puzzle = self.goal.puzzle
        content = [(c.name, c.items) for c in puzzle.categories], [(c.id, str(c.logic)) for c in puzzle.cited]
        return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:12]

    def to_json(self) -> str:
        """The game, with its puzzle, as the text of a file."""
        return json.dumps(
            {
                "version": VERSION,
                "moves": [_move_to_dict(move) for move in self.moves],
                "undone": [_move_to_dict(move) for move in self.undone],
                "hints": [hint._asdict() for hint in self.hints],
                "reasons": [{"mark": mark_to_list(mark), "held": held} for mark, held in self.reasons.items()],
                "goal": replace(self.goal, steps=(), chapters=(), key_step=None).to_dict(),
            }
        )

    @staticmethod
    def from_json(text: str) -> "Game":
        """The reverse of `to_json`. Raises `PuzzleError` on anything that is not a saved game of a known version."""
        try:
            data = json.loads(text)
            if data["version"] <= VERSION:
                goal = Trace.from_dict(data["goal"])
                items = {str(item): item for category in goal.puzzle.categories for item in category.members}
                items |= {str(item): item for x in goal.puzzle.statements for item in truth_mark(x.id)[:2]}
                moves, undone = ([_move(entry, items) for entry in data[key]] for key in ("moves", "undone"))
                asked = ((_move(entry, items), bool(entry["held"])) for entry in data.get("reasons", ()))
                reasons = {mark.key: held for mark, held in asked if isinstance(mark, Mark)}
                return Game(goal, moves, undone, [hint_taken(**entry) for entry in data["hints"]], reasons)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise PuzzleError("It is not a saved game, or it is damaged.") from None
        raise PuzzleError("It was saved by a newer zebra-reason.")

    @cached_property
    def key(self) -> AnswerKey:
        return AnswerKey(self.goal)


def _shift(source: list[Move], target: list[Move]) -> Move | None:
    if not source:
        return None
    target.append(source.pop())
    return target[-1]


def _move_to_dict(move: Move) -> dict[str, Any]:
    if isinstance(move, Strike):
        return {"strike": move.clue}
    return {"erase": mark_to_list(move.mark)} if isinstance(move, Erase) else {"mark": mark_to_list(move)}


def _move(entry: object, items: dict[str, Item]) -> Move:
    match entry:
        case {"strike": str(clue)}:
            return Strike(clue)
        case {"erase": [str(a), str(b), bool(together)]}:
            return Erase(Mark(items[a], items[b], together))
        case {"mark": [str(a), str(b), bool(together)]} if items[a].category != items[b].category:
            return Mark(items[a], items[b], together)
    raise ValueError(entry)


def hint_taken(level: object, technique: object) -> HintTaken:
    """From values that were stored or sent. Raises `ValueError` if they are no hint."""
    if isinstance(level, int) and 1 <= level <= 3 and (technique is None or isinstance(technique, str)):
        return HintTaken(level, technique)
    raise ValueError(level, technique)
