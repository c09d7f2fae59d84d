"""What a trace comes to: its answers, its status and, where it falls short, why, in words."""

from collections.abc import Sequence
from dataclasses import replace

from zebra_reason.languages.language import Language, language
from zebra_reason.puzzle.marks import Mark
from zebra_reason.puzzle.tables import Table, is_full
from zebra_reason.trace.grid import Grid
from zebra_reason.trace.model import Answer, Status
from zebra_reason.trace.whole import Trace


def answers(grid: Grid, words: Language) -> tuple[Answer, ...]:
    found: list[Answer] = []
    for question in grid.puzzle.questions:
        items = grid.partners(question.item, question.category)
        found += (Answer(question.text, item.name, Mark(question.item, item, True)) for item in items or ())
        found += [] if items else [Answer(question.text, None if items is None else words.say("outcome.none"), None)]
    return tuple(found)


def with_status(trace: Trace, in_time: bool, clash: Sequence[str], examples: Sequence[Table]) -> Trace:
    """`clash` has the clues that cannot all hold, and `examples` some solutions."""
    puzzle, words = trace.puzzle, language(trace.language)
    if not in_time:
        return _incomplete(trace, words.say("outcome.out_of_time"))
    if clash and puzzle.is_unsure:
        return _misread(trace, words.say("outcome.misread_clash", count=len(clash), clues=words.join(clash)))
    if clash:
        return replace(trace, status=Status.CONTRADICTORY, clash=tuple(clash))
    if is_full(trace.solution):
        return trace
    if trace.answers and all(answer.answer for answer in trace.answers):
        return replace(trace, status=Status.ANSWERED)
    if unanswered := [str(number) for number, (_, label) in enumerate(trace.workings, 1) if not label]:
        cause = words.say("questions.unanswered", count=len(unanswered), numbers=words.join(unanswered))
        return _incomplete(trace, cause, *_ways_forward(trace))
    if puzzle.set_aside:
        return _misread(trace, words.say("outcome.set_aside", count=len(puzzle.set_aside)))
    if puzzle.may_be_misread:
        return _misread(trace, words.say("outcome.misread_open"))
    return replace(trace, status=Status.AMBIGUOUS, examples=tuple(examples))


def _incomplete(trace: Trace, cause: str, *ways_forward: str) -> Trace:
    return replace(trace, status=Status.INCOMPLETE, error="\n".join([cause, *ways_forward]))


def _misread(trace: Trace, cause: str) -> Trace:
    """The reading, and not the puzzle, is to blame."""
    return _incomplete(trace, cause, language(trace.language).say("reader.forward.review"), *_ways_forward(trace))


def _ways_forward(trace: Trace) -> list[str]:
    key = "reader.forward." + ("model" if trace.puzzle.read_by is None else "mend")
    return list(language(trace.language).entry(key))
