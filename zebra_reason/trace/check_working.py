"""Is the answer to a question with options right, and does its working show what it claims?"""

from dataclasses import replace

from zebra_reason.puzzle.errors import excerpt
from zebra_reason.puzzle.forms import SAYS_NOTHING, all_of
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.logic import Expression
from zebra_reason.puzzle.marks import truth_mark
from zebra_reason.puzzle.model import Clue, Puzzle, Statement
from zebra_reason.puzzle.options import IF, OPTION
from zebra_reason.trace.model import Ruling, Step, Verdict, Working
from zebra_reason.trace.replay import Flaw, Replay
from zebra_reason.trace.whole import Trace


def flaw_in_working(trace: Trace, working: Working, label: str | None, deadline: Deadline) -> Flaw | None:
    choice, subject = working.choice, f"In {excerpt(working.choice.text)}"
    earlier = () if choice.without else trace.steps

    def supposing(*logics: Expression | None) -> Puzzle:
        supposed = all_of([SAYS_NOTHING, *filter(None, (choice.given, *logics))])
        return trace.puzzle.supposing(Clue(IF, "", supposed), without=[choice.without])

    def can(*logics: Expression) -> bool:
        replay = Replay(supposing(*logics), deadline)
        return replay.allow(replay.clues)

    every = (*working.steps, *(step for ruling in working.rulings for step in ruling.steps))
    if any(choice.without in step.clues for step in every) or any(map(_is_about_the_option, working.steps)):
        return Flaw(f"{subject}, a step cites what does not hold there.")
    if (working.rulings or label) and not can():
        return Flaw(f"{subject}, what is supposed cannot be.")
    if flaw := Replay(supposing(), deadline, earlier).flaw_in(working.steps):
        return flaw
    for ruling in working.rulings:
        puzzle = supposing(ruling.given)
        puzzle = replace(puzzle, statements=(*puzzle.statements, Statement(OPTION, "", ruling.logic)))
        if flaw := _flaw_in_ruling(ruling, Replay(puzzle, deadline, (*earlier, *working.steps)), subject):
            return flaw
    solutions = Replay(supposing(), deadline)
    if wrong := [x.number for x in working.arrangements if not solutions.is_a_solution(x.table)]:
        return Flaw(f"{subject}, arrangement {wrong[0]} is not a solution.")
    if label and (not choice.wants or [x.label for x in trace.puzzle.right_options(choice, can)] != [label]):
        return Flaw(f"{subject}, {excerpt(label)} is not the one option that fits.")
    return None


def _is_about_the_option(step: Step) -> bool:
    return OPTION in step.clues or any(mark.statement == OPTION for mark in (*step.marks, *step.premises))


def _flaw_in_ruling(ruling: Ruling, replay: Replay, subject: str) -> Flaw | None:
    if ruling.verdict is Verdict.SOMETIMES:
        pairs = zip(ruling.examples, (True, False), strict=False)
        shown = [replay.is_a_solution(table, truth_mark(OPTION, truth)) for table, truth in pairs]
        return (
            None
            if shown == [True, True]
            else Flaw(f"{subject}, the examples for {excerpt(ruling.label)} do not show it both ways.")
        )
    if flaw := replay.flaw_in(ruling.steps):
        return flaw
    is_proved = truth_mark(OPTION, ruling.verdict is Verdict.ALWAYS) in replay.grid
    return None if is_proved else Flaw(f"{subject}, the steps for {excerpt(ruling.label)} do not prove its verdict.")
