"""From text to a puzzle: layout, categories, sentences, and last the wording that has more than one reading."""

import re
from dataclasses import replace

from zebra_reason.languages.language import codes
from zebra_reason.languages.language import language as written_language
from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.limits import DEFAULT_TIME_LIMIT, MAX_TEXT_BYTES, Deadline, check_limit
from zebra_reason.puzzle.model import Kind, Puzzle
from zebra_reason.reading.categories import cast
from zebra_reason.reading.clues import sort_sentences
from zebra_reason.reading.comparisons import ranking_of
from zebra_reason.reading.guesses import vouched_for
from zebra_reason.reading.layout import Passage, passages
from zebra_reason.reading.lexicon import Lexicon, recognise
from zebra_reason.reading.readings import settled
from zebra_reason.reading.remarks import Remarks
from zebra_reason.reading.rows import conventions, ordered_categories
from zebra_reason.reading.sentences import is_notation
from zebra_reason.reading.setting import Setting


def read(text: str, *, language: str | None = None, time_limit: float = DEFAULT_TIME_LIMIT) -> Puzzle:
    """Read a puzzle as a person wrote it.

    The text's language is recognised; `language` is the one to explain it in, and by default the same. A sentence
    that is not understood ends up in `Puzzle.set_aside`. Raises `PuzzleError`, which names the line and the cause,
    if no puzzle can be made out or the `time_limit`, in seconds, has passed.
    """
    deadline = Deadline(time_limit)
    check_limit(len(text.encode(errors="replace")), MAX_TEXT_BYTES, "bytes of text")
    lines = passages(text, deadline)
    if not lines:
        raise PuzzleError("The text is empty.", "Paste a puzzle, or list its categories and clues.")
    lexicon = recognise("\n".join(passage.text for passage in lines))
    code = written_language(language).code if language else lexicon.code
    remarks = Remarks(code)

    title = _title(lines, lexicon)
    found = cast(lines, title, lexicon, deadline)
    prose = [s for s in found.sentences if s.meaning is None and not is_notation(s.text, lexicon)]
    setting = Setting(found.topics, prose, lexicon, deadline)
    sentences = sort_sentences(found.sentences, found.story, setting, remarks, deadline)
    if not sentences.clues and not sentences.set_aside:
        raise PuzzleError("No clues were found.", "Write one a line, as in “1. Ann has the cat.” or “1. Ann == cat”.")

    categories = ordered_categories(sentences, setting, keep_order=found.is_declared)
    added = list(conventions(categories, sentences.clues, found.guessed, remarks))
    used = {clue.text for clue in sentences.clues} | {question.text for question in sentences.questions}
    puzzle = Puzzle(
        categories,
        (*sentences.clues, *added),
        tuple(sentences.questions),
        set_aside=tuple(sentences.set_aside),
        language=code if code in codes() else "en",
        title="" if title in used else title,
    )
    puzzle, decisions = settled(puzzle, deadline)
    puzzle = vouched_for(puzzle, found, remarks, deadline)
    notes = [*remarks.guessed(found.guessed), *map(remarks.decision, decisions), *sentences.notes]
    if categories[0] is setting.places.category and (ranking := ranking_of(setting)):
        notes.append(remarks.say("note.ranked-first" if ranking[1] else "note.ranked-last", words=ranking[0]))
    if added and categories[0].kind is Kind.SEAT:
        notes.append(remarks.say("note.round-table", clue=added[0].id))
    return replace(puzzle, notes=tuple(notes))


def _title(lines: list[Passage], lexicon: Lexicon) -> str:
    """A heading, or a short first line that stands apart and is no sentence and no list."""
    first = lines[0]
    stands_apart = len(lines) > 1 and (lines[1].block > first.block or bool(re.search("[.。:：]", lines[1].text)))
    is_bare = len(first.text) < 80 and not first.label and not re.search(r"[.。?？]$|[:：,，、|]", first.text)
    return first.text if first.is_heading or (stands_apart and is_bare and not is_notation(first.text, lexicon)) else ""
