"""From text to a reading, by the built-in rules or by a language model's reply."""

from dataclasses import replace

from zebra_reason.languages.language import language as written_language
from zebra_reason.puzzle.errors import OutOfTime, PuzzleError, TooLarge, UsageError, excerpt
from zebra_reason.puzzle.limits import DEFAULT_TIME_LIMIT, Deadline, check_text_size
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.reading.assisted.reply import Reply
from zebra_reason.reading.categories.lists import listed
from zebra_reason.reading.choosing.builtin import by_rules
from zebra_reason.reading.choosing.misgivings import solution_count
from zebra_reason.reading.choosing.reach import OutOfReach, has_unknown_numbers
from zebra_reason.reading.decoding import check_is_plain
from zebra_reason.reading.frame.flipping import flipped
from zebra_reason.reading.layout.declarations import Declarations
from zebra_reason.reading.layout.lines import Passage
from zebra_reason.reading.layout.pages import LINE_BREAK
from zebra_reason.reading.layout.passages import passages
from zebra_reason.reading.layout.sentences import looks_like_notation, sentences
from zebra_reason.reading.model import Reading
from zebra_reason.reading.remarks import Remarks
from zebra_reason.reading.several import first_lines
from zebra_reason.reading.tokens import Lexicon, recognise, scan

_MOST_NAMED = 5
_MOST_TO_SEARCH = 10_000
"""The characters of an unreadable text in which to look for the cause."""


class SeveralPuzzles(UsageError):
    """`titles` has the first line of each."""

    titles: list[str]


def interpret(
    text: str,
    *,
    language: str | None = None,
    time_limit: float = DEFAULT_TIME_LIMIT,
    reply: Reply | str | None = None,
    lists: str | None = None,
) -> Reading:
    """How a puzzle's text is understood: its categories, and every sentence with its role, meanings and doubts.

    The built-in reader does this, unless there is a model's `reply` to the text's `prompt`. The text's language is
    recognised; `language` is the one to explain it in, and by default the same. Raises `PuzzleError`, which names the
    line and the cause, if no puzzle can be made out or the `time_limit`, in seconds, has passed.

    For the built-in reader, `lists` has a line such as `pet: cat, dog` for each category, in place of the text's own.
    It may also have, or have only, lines such as `floor [frame]: top first`.
    """
    deadline = Deadline(time_limit)
    check_text_size(text)
    check_is_plain(text.encode(errors="replace"), "The puzzle")
    if reply is not None:
        from zebra_reason.reading.assisted.translation import Translation

        translation = Translation(text, Reply(reply) if isinstance(reply, str) else reply, language, deadline)
        return replace(translation.reading(), faults=tuple(translation.faults))
    declared = Declarations(text, added := Declarations(lists or ""))
    if not (lines := passages(declared.rest, deadline)):
        raise PuzzleError("The text is empty.", "Paste a puzzle, or list its categories and clues.")
    if len(firsts := _first_lines(text, lines, deadline)) > 1:
        titles = [next(line for line in lines if line.line >= first) for first in firsts]
        named = ", ".join(f"{excerpt(title.text, 30)} (line {title.line})" for title in titles[:_MOST_NAMED])
        cause = f"The text holds {len(firsts)} puzzles: {named}{', …' * (len(firsts) > _MOST_NAMED)}."
        several = SeveralPuzzles(cause, "Choose one by its number after the file's name, as in set.txt:2.")
        several.titles = [title.text for title in titles]
        raise several
    lexicon = recognise("\n".join(passage.text for passage in lines))
    remarks = Remarks(written_language(language).code if language else lexicon.code)
    try:
        given = listed(own, lexicon, deadline)[0] if (own := passages(added.rest, deadline)) else None
        return flipped(lines, declared, lambda own, told: by_rules(own, told, given, lexicon, remarks, deadline))
    except (OutOfTime, TooLarge):
        raise
    except PuzzleError as error:
        raise _with_a_way_forward(error, lines, lexicon) from None


def read(
    text: str, *, language: str | None = None, time_limit: float = DEFAULT_TIME_LIMIT, reply: Reply | str | None = None
) -> Puzzle:
    """The puzzle that `interpret` finds. A sentence that is not understood ends up in `Puzzle.set_aside`."""
    return interpret(text, language=language, time_limit=time_limit, reply=reply).puzzle


def puzzle_number(text: str, number: int) -> str:
    """One of the puzzles in a text. Empty lines stand for those before it, so that an error names the right line."""
    check_text_size(text)
    deadline = Deadline(DEFAULT_TIME_LIMIT)
    firsts = _first_lines(text, passages(Declarations(text).rest, deadline), deadline)
    if not 0 < number <= len(firsts):
        raise PuzzleError(f"There is no puzzle {number} in this text.", f"It holds {len(firsts)}.")
    start, end = firsts[number - 1] - 1, firsts[number] - 1 if number < len(firsts) else None
    return "\n" * start + "\n".join(LINE_BREAK.split(text)[start:end])


def _first_lines(text: str, lines: list[Passage], deadline: Deadline) -> list[int]:
    def is_whole(part: str) -> bool:
        try:
            return solution_count(read(part, time_limit=deadline.remaining), deadline) == 1
        except PuzzleError:
            deadline.check()
            return False

    return first_lines(text, lines, is_whole)


def _with_a_way_forward(error: PuzzleError, lines: list[Passage], lexicon: Lexicon) -> PuzzleError:
    prose = [line for line in lines if line.meaning is None and not looks_like_notation(line.text, lexicon)]
    if error.line and error.line not in {line.line for line in prose}:
        return error  # A slip in the notation is for its author to mend.
    english = written_language("en")
    forward = "\n".join(["", *english.entry("reader.forward.model")])
    texts = [sentence.text for line in prose for sentence in sentences(line, lexicon)]
    if sum(map(len, texts)) <= _MOST_TO_SEARCH and has_unknown_numbers([scan(text, lexicon) for text in texts]):
        return OutOfReach(english.say("reader.reach.unknown-numbers"), f"A model may read it too.{forward}")
    return PuzzleError(error.cause, f"{error.suggestion}\n{english.say('reader.forward.review')}{forward}", error.line)
