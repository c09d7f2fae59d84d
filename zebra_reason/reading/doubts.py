"""How the reader says that it is unsure: by refusing a sentence, or by keeping several readings of it open."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from zebra_reason.puzzle.logic import Expression, Operation

ALWAYS, NEVER = Operation("and", ()), Operation("or", ())
"""The readings of a fork that say nothing, and that cannot hold."""


class NotUnderstood(Exception):
    """`reason` names a sentence under `reader.reason`, and `words` are those of the clue that it is about."""

    def __init__(self, reason: str, words: str = "") -> None:
        super().__init__(reason, words)
        self.reason, self.words = reason, words


@dataclass(frozen=True)
class Choice:
    """Wording that has several readings, and has the same one throughout a puzzle.

    `readings` name sentences under `reader.reading`, likeliest first, each with the category that it is about.
    `weakest` is the one that all the others imply, if there is one. With `is_even`, none is likelier than another.
    """

    readings: tuple[tuple[str, str], ...]
    weakest: int | None = None
    about: str = ""
    is_even: bool = False


@dataclass(frozen=True)
class Fork(Operation):
    """One operand for each reading of a choice. Until the choice is settled, it says that one of them holds."""

    choice: Choice
    words: str


def forks(logic: Expression) -> Iterator[Fork]:
    if isinstance(logic, Fork):
        yield logic
    if isinstance(logic, Operation):
        for part in logic.operands:
            yield from forks(part)


def fork(choice: Choice, words: str, options: Sequence[Expression]) -> Expression:
    return options[0] if len(set(options)) == 1 else Fork("or", tuple(options), choice, words)
