"""Solving: run the rules, settle what they leave, and keep the steps that lead somewhere."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from zebra_reason.constraints.network import Network
from zebra_reason.constraints.numbering import Pairing
from zebra_reason.constraints.search import table
from zebra_reason.constraints.verdict import clash, survey
from zebra_reason.engine.deduction import Technique
from zebra_reason.engine.guessing import establish
from zebra_reason.engine.machine import Engine
from zebra_reason.engine.plans import Plan
from zebra_reason.explaining.steps import write_moves, write_steps
from zebra_reason.explaining.story import Story, write_story
from zebra_reason.languages.language import language as find_language
from zebra_reason.puzzle.errors import OutOfTime
from zebra_reason.puzzle.limits import DEFAULT_TIME_LIMIT, Deadline
from zebra_reason.puzzle.marks import Item, Mark
from zebra_reason.puzzle.model import Doubt, Puzzle
from zebra_reason.puzzle.tables import Table
from zebra_reason.solving.choosing import easiest, is_worth_a_search
from zebra_reason.solving.goals import answering, in_question, may_close, reached
from zebra_reason.solving.prover import Ordered, Prover
from zebra_reason.solving.verdict import answers, with_status
from zebra_reason.techniques.catalogue import CATALOGUE
from zebra_reason.trace.grid import Grid
from zebra_reason.trace.model import Answer, Grade, Status, Step, Working, hardest
from zebra_reason.trace.whole import Trace


def solve(
    puzzle: Puzzle,
    *,
    language: str | None = None,
    time_limit: float = DEFAULT_TIME_LIMIT,
    techniques: Iterable[Technique] = (),
) -> Trace:
    """Explain a puzzle, in its own language unless another is named. `techniques` join the built-in ones.

    If `time_limit` seconds pass, the trace is `incomplete` and has the steps so far.
    """
    return Solver(puzzle, Deadline(time_limit), language, (*CATALOGUE, *techniques)).trace()


class Solver:
    """One attempt at a puzzle, from some `given` marks, which must be true. It also settles the `asked` pairs."""

    def __init__(
        self,
        puzzle: Puzzle,
        deadline: Deadline,
        language: str | None = None,
        techniques: Sequence[Technique] = CATALOGUE,
        given: Sequence[Mark] = (),
        asked: Sequence[tuple[Item, Item]] = (),
    ) -> None:
        self._puzzle, self._deadline, self._techniques = puzzle, deadline, techniques
        self._language = find_language(language or puzzle.language)
        self._given, self._asked = given, asked
        self._engine: Engine | None = None
        self._examples: list[Table] = []
        self._clash: list[str] = []

    def trace(self, in_chapters: bool = True) -> Trace:
        """Without chapters, there is no telling to choose a proof for, so the first one is kept."""
        try:
            self._reason(is_choosy=in_chapters)
            in_time = True
        except OutOfTime:
            in_time = False
        story, grade = self._explanation(self._engine, in_time, in_chapters) if self._engine else (Story(), Grade.EASY)
        steps = story.steps
        marks = (mark for step in steps if step.depth == 0 for mark in step.marks)
        grid = Grid(
            self._puzzle, [*self._given, *(mark for mark in marks if mark.together or not self._puzzle.is_square)]
        )
        trace = Trace(
            self._puzzle, Status.SOLVED, grade, self._language.code, steps, grid.table(), answers(grid, self._language)
        )
        trace = replace(trace, chapters=story.chapters, key_step=story.key_step)
        if self._puzzle.choices and in_chapters:
            trace, in_time = self._with_choices(trace, in_time)
        return with_status(trace, in_time, self._clash, self._examples)

    def _with_choices(self, trace: Trace, in_time: bool) -> tuple[Trace, bool]:
        """A question that is not answered keeps its place."""
        answers = [Answer(choice.text, None, None, Working(choice)) for choice in self._puzzle.choices]
        doubts = [*self._puzzle.doubts]
        if in_time and self._engine and not self._clash:
            from zebra_reason.solving.options.tutor import Tutor  # Most puzzles start sooner without it.

            tutor = Tutor(self._engine.board.network, self._techniques, self._language, trace.steps)
            try:
                for at, choice in enumerate(self._puzzle.choices):
                    answers[at], doubt = tutor.answer(choice, at + 1)
                    doubts += [Doubt(None, doubt)] * bool(doubt)
            except OutOfTime:
                in_time = False
            trace = replace(trace, grade=hardest([trace.grade, tutor.grade]))
        puzzle = replace(self._puzzle, doubts=tuple(dict.fromkeys(doubts)))
        return replace(trace, puzzle=puzzle, answers=(*trace.answers, *answers)), in_time

    def moves(self) -> list[tuple[Step, ...]]:
        """The trace, worded for a learner who has made its earlier marks; none if clues clash. May run out of time."""
        self._reason(is_choosy=False)
        if self._clash or not self._engine:
            return []
        proof, goals, _ = self._proof(self._engine, in_time=True)
        return list(write_moves(self._engine.board.network, proof, self._language, goals, self._engine.given))

    def _reason(self, is_choosy: bool) -> None:
        engine = self._start(Network(self._puzzle, self._deadline))
        network = engine.board.network
        if self._puzzle.is_square and engine.board.is_solved and not engine.in_conflict:
            self._settle(engine, self._goals(engine, in_time=True), is_choosy)
            return
        if not engine.in_conflict:
            asked, questions = self._pairs(network)
            found = survey(network, self._deadline, [*asked, *questions], engine.given)
            if found.examples:
                self._examples = [table(network, example) for example in found.examples]
                forced = [x for x in found.forced if x[2] or x[:2] in asked or may_close(network, x)]
                self._settle(engine, forced, is_choosy)
                return
        ids = clash(network, [clue.id for clue in self._puzzle.cited])
        if self._puzzle.is_unsure:  # To prove a conflict would be to blame the puzzle.
            self._engine = None
        else:
            establish(self._start(Network(self._puzzle, self._deadline, ids)), None)
        self._clash = ids

    def _settle(self, engine: Engine, forced: Sequence[Pairing], is_choosy: bool) -> None:
        """First what the questions need, by the easiest proof that is found, and then the rest.

        The truth of a statement is worth supposing, but needs no proof for its own sake.
        """
        network = engine.board.network
        prover = self._prover(network)
        asked, questions = ({*map(frozenset, pairs)} for pairs in self._pairs(network))
        needed = [x for x in forced if not network.is_truth(x) or frozenset(x[:2]) in asked]
        wanted = [x for x in needed if frozenset(x[:2]) in questions | asked] or needed

        def reach(engine: Engine, goals: Sequence[Pairing]) -> Engine:
            establish(engine, forced, lambda: all(map(engine.board.stands, goals)))
            return engine

        reach(engine, wanted)
        if wanted and is_choosy and is_worth_a_search(network):
            with suppress(OutOfTime):  # The first proof is one too.
                engine = easiest(engine, lambda plan: reach(prover.engine(plan), wanted), wanted, forced)
        if not all(map(engine.board.stands, needed)) and engine.plan != Plan():
            engine = prover.resumed(engine)
        self._engine = engine
        reach(engine, needed)
        if self._puzzle.choices:  # The set-up is all that the rules show.
            engine.advance()

    def _start(self, network: Network) -> Engine:
        self._engine = self._prover(network).engine()
        self._engine.advance()
        return self._engine

    def _prover(self, network: Network) -> Prover:
        asked, questions = self._pairs(network)
        return Prover(network, self._techniques, [*map(network.pairing, self._given)], [*asked, *questions])

    def _pairs(self, network: Network) -> tuple[list[tuple[int, int]], list[tuple[int, int]]]:
        """The pairs that were asked about, and those that could answer a question."""
        return [(network.numbers[a], network.numbers[b]) for a, b in self._asked], in_question(network)

    def _goals(self, engine: Engine, in_time: bool) -> list[Pairing]:
        return reached(engine.board, self._pairs(engine.board.network)[0], in_time)

    def _explanation(self, engine: Engine, in_time: bool, in_chapters: bool) -> tuple[Story, Grade]:
        proof, goals, answers = self._proof(engine, in_time)
        grade = hardest(inference.technique.grade for inference in proof)
        parts = engine.board.network, proof, self._language, goals, engine.given
        return write_story(*parts, answers) if in_chapters else Story(write_steps(*parts)), grade

    def _proof(self, engine: Engine, in_time: bool) -> Ordered:
        if engine.in_conflict and not in_time:
            engine.board.log.pop()
        goals = [] if self._clash else self._goals(engine, in_time)
        answers = answering(engine.board) if in_time and not self._clash else []
        return self._prover(engine.board.network).ordered(engine, goals, answers)
