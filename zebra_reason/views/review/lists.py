"""Having the lists approved or changed."""

from collections.abc import Callable

from zebra_reason.puzzle.errors import OutOfTime, PuzzleError, TooLarge
from zebra_reason.reading.correcting import list_lines
from zebra_reason.reading.model import Reading
from zebra_reason.views.terminal.dialogue import Dialogue


def approved(found: Reading | PuzzleError, reread: Callable[[str], Reading], dialogue: Dialogue) -> Reading:
    """The reading whose lists the user accepts. `found` is an error while the lists so far make no puzzle."""
    lines = [] if isinstance(found, PuzzleError) else list_lines(found.categories)
    while True:
        dialogue.show(dialogue.words("lists.heading"), "heading")
        for number, line in enumerate(lines, 1):
            dialogue.show(line, label=f"{number:>4}  ")
        if isinstance(found, PuzzleError):
            dialogue.show(found.cause, "doubtful")
        answer = dialogue.line(dialogue.words("lists.more" if isinstance(found, PuzzleError) else "lists.approve"))
        if not answer:
            if isinstance(found, PuzzleError):
                raise found
            return found
        if (changed := _edited(lines, answer)) is None:
            dialogue.show(dialogue.words("no_such_answer"), "bad")
            continue
        try:
            found = reread("\n".join(lines := changed))
        except (OutOfTime, TooLarge):
            raise
        except PuzzleError as error:
            found = error
        dialogue.show()


def _edited(lines: list[str], answer: str) -> list[str] | None:
    """A number takes a list away. A list replaces the one of the same name, or else is added."""
    numbers = [str(number) for number in range(1, len(lines) + 1)]
    if answer in numbers:
        return [line for number, line in zip(numbers, lines, strict=True) if number != answer]
    name, _, items = answer.replace("：", ":").partition(":")
    if not (name.strip() and items.strip()):
        return None
    named = {line.partition(":")[0].casefold(): line for line in lines}
    return list((named | {name.strip().casefold(): f"{name.strip()}: {items.strip()}"}).values())
