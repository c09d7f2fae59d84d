"""The tools, as plain functions. A docstring here is all that an assistant is told. None of them takes a path."""

import json
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Literal, TypeAlias

import zebra_reason
from zebra_reason.puzzle.errors import OutOfTime, PuzzleError, TooLarge
from zebra_reason.puzzle.limits import DEFAULT_TIME_LIMIT, Deadline
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.puzzle.tables import entry_text
from zebra_reason.reading.assisted.request import check_length, instructions
from zebra_reason.reading.choosing.reach import OutOfReach
from zebra_reason.reading.model import Reading
from zebra_reason.trace.model import Status
from zebra_reason.trace.whole import Trace
from zebra_reason.views.assessment import assessment_blocks
from zebra_reason.views.assistant.results import (
    Assessed,
    Explained,
    Generated,
    Hinted,
    MarkedLine,
    MarkedWork,
    ReadClue,
    Solved,
)
from zebra_reason.views.html.page import page
from zebra_reason.views.outline import parts
from zebra_reason.views.questions import worked
from zebra_reason.views.summary import Summary, caveats, set_aside
from zebra_reason.wording.voice import Voice

Translated: TypeAlias = str | dict[str, Any] | None
Code: TypeAlias = Literal["en", "de", "zh", "ko"] | None
_MOST_TOLD, _MOST_PROVED = 12_000, 100_000
"""In characters."""
_TRANSLATE = (
    "The built-in reader is not sure of this puzzle. Translate the puzzle as `instructions` says, without solving "
    "it, and call `solve` again with the same `text` and your JSON as `reply`."
)
_UNSURE = "The built-in reader has not understood enough to settle the puzzle."
_MEND = "Mend only these errors of form, change no meaning, and call again with the whole reply."
_REPORT = (
    "Give the user the telling, and the verdict as it stands, with any doubts. Never change a meaning in order to get "
    "one solution: the puzzle itself may be at fault."
)


def solve(
    text: str, reply: Translated = None, language: Code = None, include: Literal["proof", "page"] | None = None
) -> Solved:
    """Solve a logic puzzle and get a checked explanation: zebra and grid puzzles, knights and knaves, teams, exam games
    with options, and small unknown numbers. Use it rather than reasoning yourself.

    `text` is the whole puzzle, word for word as the user gave it; from a photo, type it out. First call with `text`
    alone. If the result has `instructions`, follow them, and call again with your translation as `reply`. `next` always
    says what to do. `status` is solved (the whole table), answered (what was asked), ambiguous, contradictory,
    incomplete or unreadable. Show the user the `telling`, and always pass on `doubts`.
    `include` adds every step of the proof, or a web page.
    """
    deadline = Deadline(DEFAULT_TIME_LIMIT)
    try:
        reading = _reading(text, reply, language)
    except TooLarge:
        raise
    except PuzzleError as error:
        check_length(text)
        if not reply:
            return Solved("unreadable", error.cause, _TRANSLATE, instructions=_instructions(text, language))
        is_final = isinstance(error, OutOfReach | OutOfTime)
        return Solved(
            "unreadable", error.cause, _REPORT if is_final else _MEND, errors_of_form=[error.cause] * (not is_final)
        )
    trace = zebra_reason.solve(reading.puzzle, time_limit=deadline.remaining)
    found = Solved(trace.status, Summary(trace).status, _REPORT, _doubts(trace.puzzle), [*reading.faults])
    if not reply and (trace.puzzle.may_be_misread or not trace.status.is_settled):
        found.next, found.instructions = _TRANSLATE, _instructions(text, language)
        if trace.status is Status.INCOMPLETE:
            return Solved(trace.status, _UNSURE, _TRANSLATE, instructions=found.instructions)
    found.next = _MEND if reading.faults else found.next
    summary, voice = Summary(trace), Voice(trace.puzzle, trace.language)
    found.answers = [f"{asked.question} {asked.answer}" for asked in summary.answers]
    found.table = [["?" if x is None else entry_text(x) for x in row] for row in summary.table or ()]
    found.table[:0] = [[category.name for category in trace.puzzle.categories]] * bool(found.table)
    found.clues = [ReadClue(x.id, x.text, voice.clue(x)) for x in trace.puzzle.written]
    found.telling = _cut(_telling(trace), _MOST_TOLD)
    if include == "proof":
        steps = (*trace.steps, *(step for question in worked(trace) for step in question.all_steps))
        found.proof = _cut((f"{step.id}. {step.text}" for step in steps), _MOST_PROVED)
    found.page = page(trace) if include == "page" else None
    return found


def hint(
    text: str, marks: list[str] | None = None, level: int = 1, reply: Translated = None, language: Code = None
) -> Hinted:
    """Help someone who is solving a puzzle themselves, without giving it away. Call this, not `solve`, to tutor.

    `marks` are what they have found so far, earliest first, such as "Brit = red" or "tea != 1". Level 1 says where to
    look, 2 names the technique, and 3 gives one step. Begin with 1. If a mark is wrong, `kind` is "wrong". `text` and
    `reply` are as for `solve`.
    """
    puzzle = _puzzle(text, reply, language)
    found = zebra_reason.hint(puzzle, marks or (), level)
    told = found.telling or " ".join(step.text for step in found.steps)
    return Hinted(found.kind, found.level, f"{found.text} {told}".strip(), [*map(str, found.marks)], _doubts(puzzle))


def judge(text: str, work: str, reply: Translated = None, language: Code = None) -> MarkedWork:
    """Mark someone's written reasoning on a puzzle, line by line.

    `work` has a thought a line, such as "House 2 is blue (clue 14)." A verdict is sound, leap (true, with steps
    missing), unsupported (true, but not by what it cites), false, carried (from an earlier error), remark or unread.
    Reword an unread line more plainly, and never correct it. `text` and `reply` are as for `solve`.
    """
    puzzle = _puzzle(text, reply, language)
    lines = zebra_reason.judge(puzzle, work).lines
    return MarkedWork([MarkedLine(x.text, x.verdict, x.reason) for x in lines], _doubts(puzzle))


def why(text: str, mark: str, reply: Translated = None, language: Code = None) -> Explained:
    """Get only the steps that show one fact, such as "German = fish" or "tea != 1", or its opposite.

    `holds` is null if the clues leave it open. `text` and `reply` are as for `solve`.
    """
    puzzle = _puzzle(text, reply, language)
    found = zebra_reason.why(zebra_reason.solve(puzzle), mark)
    steps = _cut((f"{step.id}. {step.text}" for step in found.trace.steps), _MOST_TOLD)
    return Explained(found.holds, found.verdict, steps, _doubts(puzzle))


def assess(text: str, reply: Translated = None, language: Code = None) -> Assessed:
    """Check a puzzle that the user has written: how many solutions it has, how hard it is, and which clues to add,
    change or drop. These are changes for its author to make, never for your translation. `text` and `reply` are as for
    `solve`.
    """
    found = zebra_reason.assess(_puzzle(text, reply, language))
    lines = (f"{x.label.strip()} {x.text.plain}".strip() for block in assessment_blocks(found, "") for x in block)
    return Assessed(found.solutions, _cut(filter(None, lines), _MOST_TOLD))


def generate(
    houses: int | None = None,
    categories: int | None = None,
    grade: Literal["easy", "medium", "hard", "expert"] | None = None,
    theme: str | None = None,
    seed: int | None = None,
    language: Code = None,
) -> Generated:
    """Make a new puzzle with exactly one solution, which is not given away. The other tools read its `text` as it is.

    It has 2 to 8 `houses` or other rows, and 1 to 8 `categories`. A `theme` is street, village, tower, queue, fair,
    party, quiz or lies; or, without `categories`, knights, teams or suspects.
    """
    new = zebra_reason.generate(
        houses, categories, grade, seed=seed, theme=theme, language=language, time_limit=DEFAULT_TIME_LIMIT
    )
    return Generated(new.text, new.trace.grade, new.seed)


def called(task: tuple[Callable[..., object], dict[str, Any]]) -> object:
    """A tool's result, or why it has none, without the advice that only holds in a terminal."""
    try:
        return task[0](**task[1])
    except PuzzleError as error:
        return error.brief


def _instructions(text: str, language: Code) -> str:
    check_length(text)
    return f"{instructions(text, language)}\nIt is the `text` that you gave."


def _reading(text: str, reply: Translated, language: Code) -> Reading:
    return zebra_reason.interpret(
        text, language=language, reply=json.dumps(reply) if isinstance(reply, dict) else reply or None
    )


def _puzzle(text: str, reply: Translated, language: Code) -> Puzzle:
    """Where the built-in reader leaves a sentence out, nothing but a translation is worth building on."""
    try:
        puzzle = (reading := _reading(text, reply, language)).puzzle
        if (
            puzzle.set_aside
            and not reply
            and len([*zebra_reason.solutions(puzzle, 2, Deadline(DEFAULT_TIME_LIMIT))]) != 1
        ):
            raise PuzzleError("Some sentences were not understood.")
    except PuzzleError as error:
        advice = "Call `solve` with this text for `instructions`, and give your translation here as `reply`."
        raise PuzzleError(error.cause, advice * (not reply)) from None
    if reading.faults:
        raise PuzzleError(" ".join([*reading.faults, _MEND]))
    return puzzle


def _doubts(puzzle: Puzzle) -> list[str]:
    return _cut(
        [*puzzle.senses, *caveats(puzzle, puzzle.language), *set_aside(puzzle, puzzle.language)], _MOST_TOLD // 4
    )


def _telling(trace: Trace) -> Iterator[str]:
    for part in parts(trace):
        yield from filter(None, [part.heading, *(told.text for told in part.paragraphs(trace.language))])
    for question in worked(trace):
        yield from (f"{question.heading}: {question.text}", *question.telling)
        yield from (f"({offer.label}) {offer.reason}" for offer in question.offers)
        yield from (f"{name}: {each.text}" for name, each in question.arrangements)


def _cut(lines: Iterable[str], most: int) -> list[str]:
    kept: list[str] = []
    for line in lines:
        if (most := most - len(line)) < 0:
            return [*kept, "(It goes on. The rest is too long for a chat.)"]
        kept.append(line)
    return kept
