"""Settling wording that has several readings: the one that gives the puzzle exactly one solution wins."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import islice, product

from zebra_reason.puzzle.forms import any_of, negation
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.logic import Expression, Number, Operation, Shorthand
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.puzzle.search import solutions
from zebra_reason.reading.doubts import ALWAYS, NEVER, Choice, Fork, forks
from zebra_reason.reading.model import Reading, Sentence

_MOST_TRIALS = 48


@dataclass(frozen=True)
class Decision:
    """`reading` is `None` where all were left open. `ground` names a sentence under `reader.ground`."""

    choice: Choice
    reading: int | None
    ground: str
    words: str
    clues: tuple[str, ...]


def settled(reading: Reading, deadline: Deadline) -> tuple[Reading, list[Decision]]:
    """The reading with one pick for each choice in its clues. What the other picks would mean stays as candidates."""
    puzzle = reading.puzzle
    uses: dict[Choice, dict[str, str]] = {}
    for clue in puzzle.clues:
        for found in forks(clue.logic):
            uses.setdefault(found.choice, {})[clue.id] = found.words
    if not uses:
        return reading, []
    # With a clue missing, a single solution proves nothing: it may be the wrong one.
    picks, ground = ({}, "set-aside") if puzzle.set_aside else _by_solutions(puzzle, list(uses), deadline)
    decisions = [
        Decision(choice, picks.get(choice, choice.weakest), ground, next(iter(clues.values())), tuple(clues))
        for choice, clues in uses.items()
    ]
    return replace(reading, sentences=tuple(_decided(sentence, picks) for sentence in reading.sentences)), decisions


def _decided(sentence: Sentence, picks: Mapping[Choice, int]) -> Sentence:
    if not sentence.candidates:
        return sentence
    (logic,) = sentence.candidates
    choices = dict.fromkeys(found.choice for found in forks(logic))
    others = ({**picks, choice: pick} for choice in choices for pick in range(len(choice.readings)))
    return replace(sentence, candidates=tuple(dict.fromkeys(_statement(logic, x) for x in (picks, *others))))


def _by_solutions(puzzle: Puzzle, choices: list[Choice], deadline: Deadline) -> tuple[dict[Choice, int], str]:
    def count(picks: dict[Choice, int]) -> int:
        return sum(1 for _ in solutions(_with_readings(puzzle, picks), 2, deadline))

    every = islice(product(*(range(len(choice.readings)) for choice in choices)), 4096)
    trials = [dict(zip(choices, picks, strict=True)) for picks in sorted(every, key=sum)[:_MOST_TRIALS]]
    possible = []
    for picks in trials:
        rivals = (picks | {choice: 1 - pick} for choice, pick in picks.items() if choice.is_even)
        found = count(picks)
        if found == 1 and not any(map(count, rivals)):
            return picks, "one-solution"
        if found:
            possible.append(picks)
    cautious = (picks for picks in possible if all(choice.weakest in (None, picks[choice]) for choice in choices))
    picks = next(cautious, {choice: choice.weakest or 0 for choice in choices})
    return {choice: pick for choice, pick in picks.items() if not choice.is_even}, "no-reading-helps"


def _with_readings(puzzle: Puzzle, picks: Mapping[Choice, int]) -> Puzzle:
    return replace(puzzle, clues=tuple(replace(clue, logic=_statement(clue.logic, picks)) for clue in puzzle.clues))


def _statement(logic: Expression, picks: Mapping[Choice, int]) -> Expression:
    resolved = _resolved(logic, picks, True)
    return Operation("==", (Number(0), Number(int(resolved == NEVER)))) if resolved in (ALWAYS, NEVER) else resolved


def _resolved(logic: Expression, picks: Mapping[Choice, int], is_asserted: bool) -> Expression:
    """Without a pick, a fork says as little as it can, which under a negation is its strongest reading."""
    if not isinstance(logic, Operation) or isinstance(logic, Shorthand):
        return logic
    if isinstance(logic, Fork) and (logic.choice in picks or logic.choice.weakest is not None):
        weakest = logic.choice.weakest or 0
        reading = picks.get(logic.choice, weakest if is_asserted else 1 - weakest)
        return _resolved(logic.operands[reading], picks, is_asserted)
    parts = [_resolved(part, picks, is_asserted != (logic.operator == "not")) for part in logic.operands]
    if isinstance(logic, Fork):
        return any_of(part for part in parts if part != NEVER) if is_asserted else Operation("and", tuple(parts))
    if logic.operator == "not":
        return negation(parts[0])
    if logic.operator == "and":
        parts = [part for part in parts if part != ALWAYS]
        if NEVER in parts or len(parts) == 1:
            return NEVER if NEVER in parts else parts[0]
    return Operation(logic.operator, tuple(parts))
