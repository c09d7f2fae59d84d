"""The order of the questions."""

from zebra_reason.puzzle.errors import OutOfTime, PuzzleError, TooLarge
from zebra_reason.puzzle.limits import DEFAULT_TIME_LIMIT, Deadline
from zebra_reason.reading.assisted.reply import Reply
from zebra_reason.reading.choosing.misgivings import solution_count
from zebra_reason.reading.correcting import finished, is_in_doubt
from zebra_reason.reading.model import Purpose, Reading, Sentence
from zebra_reason.reading.reader import interpret
from zebra_reason.reading.tokens import recognise
from zebra_reason.views.review.lists import approved
from zebra_reason.views.review.sentences import Examiner
from zebra_reason.views.terminal.dialogue import Dialogue


def review(
    text: str, *, language: str | None = None, time_limit: float = DEFAULT_TIME_LIMIT, reply: Reply | str | None = None
) -> Reading:
    """The reading of a text, as corrected by the answers on standard input to questions on standard error.

    The arguments are those of `interpret`, and the `time_limit` holds for each reading of the text. Raises
    `PuzzleError` if the user gives no lists that make a puzzle of it.
    """

    def with_lists(lists: str) -> Reading:
        return interpret(text, language=language, time_limit=time_limit, lists=lists)

    found: Reading | PuzzleError
    try:
        found = interpret(text, language=language, time_limit=time_limit, reply=reply)
    except PuzzleError as error:
        if isinstance(error, OutOfTime | TooLarge) or not text.strip():
            raise
        found = error
    dialogue = Dialogue(language or (found.language if isinstance(found, Reading) else recognise(text).code))
    reading = approved(found, with_lists, dialogue)
    examiner = Examiner(reading, text, time_limit, dialogue)
    is_settled = _ask(examiner, [s for s in reading.sentences if is_in_doubt(s, reading)], dialogue)
    # While a sentence was missing, wording with two readings got the weaker, which may now be too weak.
    if is_settled and reading.puzzle.set_aside and solution_count(examiner.reading.puzzle, Deadline(time_limit)) > 1:
        unasked = (s for s in reading.sentences if s in examiner.reading.sentences and s.role is Purpose.CLUE)
        _ask(examiner, [sentence for sentence in unasked if len(sentence.candidates) > 1], dialogue)
    return finished(reading, examiner.reading, is_settled and not dialogue.has_ended)


def _ask(examiner: Examiner, sentences: list[Sentence], dialogue: Dialogue) -> bool:
    """Whether each was settled."""
    settled = 0
    for number, sentence in enumerate(sentences, 1):
        if dialogue.has_ended:
            break
        dialogue.show()
        dialogue.show(sentence.wording, "heading", dialogue.words("count", number=number, count=len(sentences)) + "  ")
        settled += examiner.settles(sentence)
    return settled == len(sentences)
