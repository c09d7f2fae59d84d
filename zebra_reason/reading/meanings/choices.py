"""Wording that has several readings. Its logic keeps them all in a fork, until the whole puzzle decides."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from zebra_reason.puzzle.forms import all_of, any_of, negation
from zebra_reason.puzzle.logic import Expression, Holds, Number, Operation, Shorthand, evaluator

ALWAYS, NEVER = Operation("and", ()), Operation("or", ())


@dataclass(frozen=True)
class Choice:
    """It has the same reading throughout a puzzle.

    `readings` name sentences under `reader.reading`, likeliest first, each with the category that it is about.
    `safest` is the one to take while nothing decides. With `is_quiet`, the first needs no note.

    Only the customary senses of a word are for a single solution to choose. For a scale, a direction or an item, the
    first reading is taken, with the `doubt` that this names under `reader.doubt`.
    """

    readings: tuple[tuple[str, str], ...]
    safest: int | None = None
    about: str = ""
    is_quiet: bool = False
    doubt: str = ""


OPEN = Choice(())
"""Never decided: one of its readings holds."""


@dataclass(frozen=True)
class Fork(Operation):
    """One operand for each reading of a choice."""

    choice: Choice
    words: str


def fork(choice: Choice, words: str, options: Sequence[Expression]) -> Expression:
    return options[0] if len(set(options)) == 1 else Fork("or", tuple(options), choice, words)


def forks(logic: Expression) -> Iterator[Fork]:
    if isinstance(logic, Fork) and logic.choice != OPEN:
        yield logic
    if isinstance(logic, Operation):
        for part in logic.operands:
            yield from forks(part)


def is_forked(logic: Expression) -> bool:
    return isinstance(logic, Fork) or (isinstance(logic, Operation) and any(map(is_forked, logic.operands)))


def resolved(logic: Expression, picks: Mapping[Choice, int], is_asserted: bool = True) -> Expression:
    """Without a pick, a fork says as little as it can, which under a negation is its strongest reading."""
    if not isinstance(logic, Operation) or isinstance(logic, Shorthand | Holds):
        return logic
    if isinstance(logic, Fork) and (logic.choice in picks or logic.choice.safest is not None):
        safest = logic.choice.safest or 0
        reading = picks.get(logic.choice, safest if is_asserted else 1 - safest)
        return resolved(logic.operands[reading], picks, is_asserted)
    parts = tuple(resolved(part, picks, is_asserted != (logic.operator == "not")) for part in logic.operands)
    return _folded(Operation("and" if isinstance(logic, Fork) and not is_asserted else logic.operator, parts))


def simplified(logic: Expression) -> Expression:
    """Without the parts that are true or false in any puzzle."""
    if not isinstance(logic, Operation) or isinstance(logic, Shorthand | Holds):
        return logic
    parts = tuple(map(simplified, logic.operands))
    if isinstance(logic, Fork):
        return fork(logic.choice, logic.words, parts)
    return _folded(replace(logic, operands=parts))


def _folded(logic: Operation) -> Expression:
    sign, parts = logic.operator, logic.operands
    if sign in ("and", "or"):
        idle, decisive = (ALWAYS, NEVER) if sign == "and" else (NEVER, ALWAYS)
        return decisive if decisive in parts else (all_of if sign == "and" else any_of)(x for x in parts if x != idle)
    if sign == "not":
        return NEVER if parts[0] == ALWAYS else ALWAYS if parts[0] == NEVER else negation(parts[0])
    if sign in ("==", "!=") and (known := [part for part in parts if part in (ALWAYS, NEVER)]):
        other = parts[parts[0] is known[0]]
        return other if (known[0] == ALWAYS) == (sign == "==") else _folded(Operation("not", (other,)))
    if parts and all(isinstance(part, Number) for part in parts):
        result = evaluator(logic, lambda _: len)(())  # It has no terms to read.
        return (ALWAYS if result else NEVER) if isinstance(result, bool) else Number(result)
    return logic


@dataclass(frozen=True)
class Decision:
    """`ground` names a sentence under `reader.ground`. It `is_needed` if the safest reading leaves the puzzle open."""

    choice: Choice
    reading: int
    ground: str
    words: str
    clues: tuple[str, ...]
    is_needed: bool
