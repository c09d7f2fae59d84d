"""Settling wording that has several readings: the one that gives the puzzle exactly one solution wins."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import islice, product

from zebra_reason.constraints.search import solutions
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.logic import Expression, Number, Operation
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.reading.meanings.choices import ALWAYS, NEVER, Choice, forks, is_forked, resolved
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
    # With a clue missing, a single solution proves nothing: it may be the wrong one.
    picks, ground = ({}, "set-aside") if puzzle.set_aside or not uses else _by_solutions(puzzle, list(uses), deadline)
    decisions = [
        Decision(choice, picks.get(choice, choice.safest), ground, next(iter(clues.values())), tuple(clues))
        for choice, clues in uses.items()
        if picks.get(choice, choice.safest) != 0 or not choice.is_quiet
    ]
    return replace(reading, sentences=tuple(_decided(sentence, picks) for sentence in reading.sentences)), decisions


def _decided(sentence: Sentence, picks: Mapping[Choice, int]) -> Sentence:
    if not sentence.candidates:
        return sentence
    logic, *rivals = sentence.candidates
    choices = dict.fromkeys(found.choice for found in forks(logic))
    others = ({**picks, choice: pick} for choice in choices for pick in range(len(choice.readings)))
    candidates = [*(_statement(logic, x) for x in (picks, *others)), *(_statement(rival, picks) for rival in rivals)]
    return replace(sentence, candidates=tuple(dict.fromkeys(candidates)))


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
    cautious = (picks for picks in possible if all(choice.safest in (None, picks[choice]) for choice in choices))
    picks = next(cautious, {choice: choice.safest or 0 for choice in choices})
    return {choice: pick for choice, pick in picks.items() if not choice.is_even}, "no-reading-helps"


def _with_readings(puzzle: Puzzle, picks: Mapping[Choice, int]) -> Puzzle:
    return replace(puzzle, clues=tuple(replace(clue, logic=_statement(clue.logic, picks)) for clue in puzzle.clues))


def _statement(logic: Expression, picks: Mapping[Choice, int]) -> Expression:
    found = resolved(logic, picks) if is_forked(logic) else logic
    return Operation("==", (Number(0), Number(int(found == NEVER)))) if found in (ALWAYS, NEVER) else found
