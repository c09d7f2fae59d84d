"""The lessons as one path, from a first tick to a real puzzle, and how far along it the learner is."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from itertools import groupby
from threading import Lock

from zebra_reason.files import write_atomically
from zebra_reason.languages.language import language
from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.reading.sources import bundled_text
from zebra_reason.teaching.game import Game
from zebra_reason.teaching.hints import technique_summary
from zebra_reason.teaching.lessons import move_name, technique_grades
from zebra_reason.teaching.saving import state_folder
from zebra_reason.trace.model import Grade
from zebra_reason.wording.voice import technique_title

EXERCISES = 3
PUZZLES = {Grade.EASY: "three-friends", Grade.MEDIUM: "einstein", Grade.HARD: "garden-street", Grade.EXPERT: "zebra"}
"""The bundled puzzle with which each grade ends."""
_REST = 2
"""So many other stops come before a technique that needed help comes back."""
_writing = Lock()


def stops() -> Iterator[tuple[Grade, str]]:
    """The name of each technique or puzzle on the path."""
    grades = technique_grades()
    for grade, names in groupby(grades, key=grades.__getitem__):
        yield from ((grade, name) for name in (*names, PUZZLES[grade]))


def stop_title(name: str, code: str) -> str:
    return language(code).say("lessons.course.puzzle") if name in PUZZLES.values() else technique_title(name, code)


def stop_summary(name: str, code: str) -> str:
    if name in PUZZLES.values():
        return language(code).say("lessons.course.puzzle_summary")
    return language(code).say("lessons.with_logic", summary=technique_summary(name, code), logic=move_name(name, code))


@dataclass
class Course:
    """`again` has, for each technique that needed help, how many stops were done by then. `games` were counted.

    The number of `lessons` taken is the seed of the next, so that one that comes back has new exercises.
    """

    done: list[str] = field(default_factory=list)
    again: dict[str, int] = field(default_factory=dict)
    games: list[str] = field(default_factory=list)
    lessons: int = 0

    @staticmethod
    def load() -> "Course":
        """A file that is damaged counts as a fresh start."""
        with suppress(OSError, ValueError, TypeError, LookupError):
            data = json.loads((state_folder() / "course").read_text(encoding="utf-8"))
            again = {str(name): int(count) for name, count in dict(data["again"]).items()}
            return Course([*map(str, data["done"])], again, [*map(str, data["games"])], int(data.get("lessons", 0)))
        return Course()

    @property
    def mastered(self) -> int:
        """How many stops are done, and need not come back."""
        return sum(name not in self.again for name in self.done)

    @property
    def next(self) -> str | None:
        """`None` once the path is walked."""
        ahead = [name for _, name in stops() if name not in self.done and name not in self.again]
        due = (name for name, since in self.again.items() if not ahead or len(self.done) >= since + _REST)
        return next(due, None) or next(iter(ahead), None)

    def save(self) -> None:
        with suppress(PuzzleError):  # A lesson is still worth having where nothing can be saved.
            write_atomically(state_folder() / "course", json.dumps({"version": 1} | asdict(self)))


def note_lesson(name: str, needed_help: bool) -> Course:
    with _writing:
        progress = Course.load()
        progress.done += [name] * (name not in progress.done)
        progress.lessons += 1
        progress.again.pop(name, None)
        progress.again |= {name: len(progress.done)} if needed_help else {}
        progress.save()
        return progress


def note_game(game: Game) -> None:
    """A game that is won counts once: as its stop on the path, and for the techniques on which it took hints."""
    with _writing:
        if not game.is_won or game.fingerprint in (progress := Course.load()).games:
            return
        texts = [clue.text for clue in game.goal.puzzle.clues if not clue.is_added]
        won = (name for name in PUZZLES.values() if all(text in bundled_text(name) for text in texts))
        progress.done += [name for name in won if name not in progress.done]
        hinted = (hint.technique for hint in game.hints if hint.technique in technique_grades())
        progress.again |= {name: len(progress.done) - _REST for name in hinted if name}
        progress.games.append(game.fingerprint)
        progress.save()
