"""Settling wording that has several customary senses: the one that gives the puzzle exactly one solution wins."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import islice, product

from zebra_reason.constraints.search import solutions
from zebra_reason.puzzle.forms import with_said, with_what_is_said
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.logic import Expression, Number, Operation
from zebra_reason.reading.meanings.choices import ALWAYS, NEVER, Choice, Decision, forks, is_forked, resolved
from zebra_reason.reading.model import Reading, Sentence

_MOST_TRIALS = 48


def settled(reading: Reading, deadline: Deadline) -> tuple[Reading, list[Decision]]:
    """The reading with one pick for each choice in its clues. What the other picks would mean stays as candidates."""
    puzzle = reading.puzzle
    uses: dict[Choice, dict[str, str]] = {}
    for clue in puzzle.clues:
        for found in forks(with_what_is_said(clue.logic)):
            uses.setdefault(found.choice, {})[clue.id] = found.words
    picks = {choice: 0 for choice in uses if choice.doubt}
    safest, ground = {choice: choice.safest or 0 for choice in uses if not choice.doubt}, "set-aside"

    def count(trial: Mapping[Choice, int]) -> int:
        chosen = {**picks, **trial}
        clues = tuple(replace(clue, logic=_statement(clue.logic, chosen)) for clue in puzzle.clues)
        said = tuple(replace(each, logic=_statement(each.logic, chosen)) for each in puzzle.statements)
        return sum(1 for _ in solutions(replace(puzzle, clues=clues, statements=said), 2, deadline))

    # With a clue missing, a single solution proves nothing: it may be the wrong one.
    if safest and not puzzle.set_aside and not puzzle.choices:
        every = islice(product(*(range(len(choice.readings)) for choice in safest)), 4096)
        trials = (dict(zip(safest, each, strict=True)) for each in sorted(every, key=sum)[:_MOST_TRIALS])
        best = next((trial for trial in trials if count(trial) == 1), None)
        picks, ground = picks | (best or safest), "one-solution" if best else "no-reading-helps"
    decisions = []
    for choice, weakest in safest.items():
        pick, clues = picks.get(choice, weakest), uses[choice]
        is_needed = pick != weakest and count(picks | {choice: weakest}) != 1
        if pick or not choice.is_quiet:
            decisions.append(Decision(choice, pick, ground, next(iter(clues.values())), tuple(clues), is_needed))
    return replace(reading, sentences=tuple(_decided(sentence, picks) for sentence in reading.sentences)), decisions


def _decided(sentence: Sentence, picks: Mapping[Choice, int]) -> Sentence:
    if not sentence.candidates:
        return sentence
    logic, *rivals = sentence.candidates
    choices = dict.fromkeys(found.choice for found in forks(with_what_is_said(logic)))
    others = ({**picks, choice: pick} for choice in choices for pick in range(len(choice.readings)))
    candidates = [*(_statement(logic, x) for x in (picks, *others)), *(_statement(rival, picks) for rival in rivals)]
    return replace(sentence, candidates=tuple(dict.fromkeys(candidates)))


def _statement(logic: Expression, picks: Mapping[Choice, int]) -> Expression:
    logic = with_said(logic, lambda said: _statement(said, picks))
    found = resolved(logic, picks) if is_forked(logic) else logic
    return Operation("==", (Number(0), Number(int(found == NEVER)))) if found in (ALWAYS, NEVER) else found
