"""Having the lists approved or changed."""

from collections.abc import Callable
from string import ascii_lowercase

from zebra_reason.puzzle.errors import OutOfTime, PuzzleError, TooLarge
from zebra_reason.reading.correcting import list_lines
from zebra_reason.reading.model import Reading
from zebra_reason.views.terminal.dialogue import Dialogue


def approved(found: Reading | PuzzleError, reread: Callable[[str], Reading], dialogue: Dialogue) -> Reading:
    """The reading whose lists and frame the user accepts. `found` is an error while the lists make no puzzle."""
    lines = [] if isinstance(found, PuzzleError) else list_lines(found.categories)
    own: list[str] = []
    flips: dict[str, str] = {}
    while True:
        frame = {} if isinstance(found, PuzzleError) else dict(zip(ascii_lowercase, found.frame, strict=False))
        dialogue.show(dialogue.words("lists.heading"), "heading")
        for label, line in (*enumerate(lines, 1), *((letter, each.says) for letter, each in frame.items())):
            dialogue.show(line, label=f"{label:>4}  ")
        if isinstance(found, PuzzleError):
            dialogue.show(found.cause, "doubtful")
        question = dialogue.words("lists.more" if isinstance(found, PuzzleError) else "lists.approve")
        answer = dialogue.line(" ".join([question, *[dialogue.words("lists.flip")] * bool(frame)]))
        if not answer:
            if isinstance(found, PuzzleError):
                raise found
            return found
        if flipped := frame.get(answer.casefold()):
            flips[flipped.category] = flipped.flip
        elif (changed := _edited(lines, answer)) is not None:
            own = lines = changed
            flips = {name: flip for name, flip in flips.items() if any(x.startswith(f"{name}:") for x in lines)}
        else:
            dialogue.show(dialogue.words("no_such_answer"), "bad")
            continue
        try:
            found = reread("\n".join([*own, *flips.values()]))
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
