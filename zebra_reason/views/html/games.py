"""Puzzles to play in a browser."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from itertools import combinations
from typing import Any

from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.limits import DEFAULT_TIME_LIMIT, Deadline
from zebra_reason.puzzle.marks import Mark, truth_mark
from zebra_reason.solving.solver import Solver
from zebra_reason.teaching.answer_key import AnswerKey
from zebra_reason.teaching.game import MOST_TO_PRACTISE, Game, check_playable
from zebra_reason.teaching.hints import about_move, technique_summary
from zebra_reason.teaching.lessons import technique_grades
from zebra_reason.teaching.renaming import words_in
from zebra_reason.teaching.rereading import Wording
from zebra_reason.teaching.ways import ToldMove
from zebra_reason.trace.whole import Trace
from zebra_reason.views.html.advice import hint_data
from zebra_reason.views.html.copies import Copy, titles
from zebra_reason.views.html.keys import Keys
from zebra_reason.views.html.page import Walk
from zebra_reason.views.html.rendering import render
from zebra_reason.views.html.ways import clue_ways
from zebra_reason.views.printable import printable
from zebra_reason.wording.voice import technique_title

_PLAY_WORDS = ("progress", "full_but_wrong", "thinking", "not_saved", "review")


def games(traces: Sequence[Trace], *, show_grade: bool = False, time_limit: float = DEFAULT_TIME_LIMIT) -> str:
    """One self-contained HTML file in which a pupil solves each puzzle, with hints, and then sees its explanation.

    Raises `PuzzleError` if a puzzle is not solved, or if wording its hints takes more than `time_limit` seconds.
    """
    if not traces:
        raise PuzzleError("There is no puzzle to make a game of.")
    if any(trace.workings for trace in traces):
        if traces[1:]:
            raise PuzzleError("A puzzle whose questions have options makes a game of its own.", "Export it alone.")
        return quiz_page(Copy(traces[0], titles(traces)[0]), show_grade=show_grade)
    made = [_GameInAFile(copy, Deadline(time_limit)) for copy in map(Copy, traces, titles(traces))]
    return render("games.html", traces[0].language, games=made, show_grade=show_grade, frame="")


def quiz_page(copy: Copy, frame: str = "", show_grade: bool = False) -> str:
    check_playable(copy.trace)
    return render("quiz.html", copy.trace.language, copy=copy, show_grade=show_grade, frame=frame)


class GameView:
    """What the template of a game needs. `data` is for its script."""

    legend: Sequence[str] = ("new", "out", "premise", "wrong")
    explanation = ""

    def __init__(self, copy: Copy, lesson_address: Callable[[str], str] = lambda _: "") -> None:
        check_playable(trace := copy.trace)
        self.copy, self.keys = copy, Keys(trace.puzzle, trace.language)
        self.key = AnswerKey(trace)
        words, code = self.keys.words, trace.language
        self.data: dict[str, Any] = {
            "fingerprint": Game(trace).fingerprint,
            "reading": reading_data(trace),
            "goal": [*dict.fromkeys(map(self.keys.key, _goal(trace, self.key)))],
            "key": {name: [*getattr(self.key, name).values()] for name in ("has", "lacks")}
            | {"truths": [*map(self.keys.key, self.key.truths)]},
            "words": {name: words.entry(f"play.{name}") for name in _PLAY_WORDS}
            | {"game": words.entry("game"), "why": words.say("hints.wrong.why")},
            "techniques": {
                x: {
                    "title": technique_title(x, code),
                    "summary": technique_summary(x, code),
                    "address": lesson_address(x),
                }
                for x in technique_grades()
            },
            "mostToPractise": MOST_TO_PRACTISE,
        }


def reading_data(trace: Trace) -> dict[str, Any]:
    """What a browser stores beside a game, so that a page with another reading of the puzzle can take it over."""
    lists = [[words_in(item) for item in category.items] for category in trace.puzzle.categories]
    return {"lists": lists, **asdict(Wording.of(trace.puzzle))}


class _GameInAFile(GameView):
    """With no engine behind the page, every hint is worded beforehand."""

    def __init__(self, copy: Copy, deadline: Deadline) -> None:
        super().__init__(copy)
        self.data |= {"hints": [*self._hints(deadline)], "mistakes": dict(self._mistakes())}
        self.data["clueWays"] = [*clue_ways(self.keys, deadline)]
        self.walk = Walk(copy.trace)

    def _hints(self, deadline: Deadline) -> Iterator[list[dict[str, Any]]]:
        puzzle, words, known = self.keys.puzzle, self.keys.words, list[Mark]()
        for move in Solver(puzzle, deadline, words.code, asked=[x[:2] for x in self.key.truths]).moves():
            yield [hint_data(hint, self.keys) for hint in about_move(puzzle, known, ToldMove(move), words)]
            known += move[-1].marks
        if not {*self.data["goal"]} <= {*map(self.keys.key, known)}:
            raise PuzzleError("The trace's solution does not follow from its clues.", "`verify` names the fault.")

    def _mistakes(self) -> Iterator[tuple[str, str]]:
        """A sentence for each mark on the boards that may be wrong."""
        keys, categories = self.keys, self.keys.puzzle.categories
        blocks = combinations(categories, 2) if keys.has_staircase else ((categories[0], x) for x in categories[1:])
        ticks = [Mark(a, b, True) for one, other in blocks for a in one.members for b in other.members]
        for tick in (*ticks, *(truth_mark(statement.id) for statement in keys.puzzle.statements)):
            for mark in (mark for mark in (tick, tick.opposite) if not self.key.holds(mark)):
                yield keys.key(mark), printable(keys.words.say("hints.wrong.named", mark=keys.voice.mark(mark)))


def _goal(trace: Trace, key: AnswerKey) -> list[Mark]:
    """The ticks that a learner must find: each item's row, and the answers that do not follow from those."""
    answers = (x.mark for x in trace.answers if x.mark and x.mark.a.category != x.mark.b.category)
    return [*key.ticks, *(mark for mark in answers if key.holds(mark) is None)]
