"""The built-in reader: categories, then sentences, and last the wording that has more than one reading."""

import re
from collections.abc import Sequence
from dataclasses import replace
from operator import itemgetter

from zebra_reason.languages.language import language
from zebra_reason.notation.parsing import Notation
from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.reading.categories.guesses import Lists, casts
from zebra_reason.reading.choosing.attempts import best_attempt
from zebra_reason.reading.choosing.conventions import with_conventions
from zebra_reason.reading.choosing.liars import with_lies
from zebra_reason.reading.choosing.misgivings import with_misgivings
from zebra_reason.reading.choosing.options import OptionReader, questions_among
from zebra_reason.reading.choosing.reach import has_unknown_numbers
from zebra_reason.reading.choosing.rows import ordered_categories, uses, without_places
from zebra_reason.reading.choosing.settling import settled
from zebra_reason.reading.choosing.showing import orientations, too_many
from zebra_reason.reading.layout.declarations import Declarations
from zebra_reason.reading.layout.lines import Passage
from zebra_reason.reading.layout.pages import is_furniture
from zebra_reason.reading.layout.sentences import looks_like_notation
from zebra_reason.reading.layout.spans import Source, skeleton
from zebra_reason.reading.meanings.comparisons import meanings, ranking
from zebra_reason.reading.model import Purpose, Reading, Sentence, Span, doubted
from zebra_reason.reading.obstacles import NotUnderstood
from zebra_reason.reading.phrasing.choosing import with_own_phrases, with_theme_phrases
from zebra_reason.reading.remarks import Remarks
from zebra_reason.reading.tokens import Lexicon, W, has


def by_rules(
    lines: list[Passage], declared: Declarations, given: Lists, lexicon: Lexicon, remarks: Remarks, deadline: Deadline
) -> Reading:
    title = _title(lines, lexicon)
    asked = questions_among(lines, lexicon.code)
    theirs = {passage for block in asked for passage in block.passages}
    guesses = casts([line for line in lines if line not in theirs], title, given, lexicon, deadline)
    found, setting, groups, sorted_out = attempt = best_attempt(guesses, declared, lexicon, remarks, deadline)
    is_beyond = not sorted_out.clues and has_unknown_numbers([*setting.scanned.values()])
    if is_beyond or all(sentence.id is None for _, sentence in sorted_out.sentences):
        raise PuzzleError("No clues were found.", "Write one a line, as in “1. Ann has the cat.” or “1. Ann == cat”.")
    title *= all(s.wording != title or s.role in (Purpose.STORY, Purpose.LIST) for _, s in sorted_out.sentences)
    lies = with_lies(sorted_out, setting, remarks)
    scanned, unused = setting.scanned, sorted_out.worded(Purpose.STORY, Purpose.LIST, Purpose.SET_ASIDE)
    categories = ordered_categories(sorted_out, setting, keep_order=found.is_declared)
    has_places = categories[0].name == setting.places.category.name
    if has_places and (text_of_more := too_many(unused, setting)):
        why = NotUnderstood("too-many", excerpt(text_of_more))
        sorted_out.set_aside(lambda _, sentence: uses(sentence.candidates[0], categories[0]), why, remarks)
    reader = OptionReader(setting, categories, Notation(categories, groups), remarks, deadline)
    choices = [*map(reader.read, asked)]
    every = sorted(
        [*_with_doubts(sorted_out.sentences, declared), *(x for own, _ in choices for x in own)], key=itemgetter(0)
    )
    sentences = _in_the_text(Source(declared.text), every, lines, title)
    if not has_places:
        sentences = tuple(without_places(sentence, setting.places.category) for sentence in sentences)
    themed = with_theme_phrases(with_own_phrases(categories, setting), title, language(lexicon.code))
    spoken = [scanned[wording] for wording in sorted_out.worded(Purpose.CLUE, Purpose.QUESTION) if wording in scanned]
    reading = Reading(declared.with_phrases(themed, remarks.code), sentences, groups, language=remarks.code)
    frame = tuple(orientations(spoken, categories, setting, remarks))
    reading = replace(reading, title=title, read_by=declared.read_by, story=declared.story, frame=frame)
    reading = replace(reading, has_added_places=has_places and not setting.places_are_listed)
    # A direction may hide in a sentence that is not used, or in an unsure word such as "rigth".
    may_hide_sides = sorted_out.unsure or any(has(scanned.get(x, []), W.COMPARISON, W.IN_ORDER) for x in unused)
    reading = with_conventions(reading, remarks, found.is_vacant, bool(may_hide_sides))
    reading, decisions = settled(reading, deadline)
    notes = [*remarks.guessed(found.guessed), *map(remarks.decision, decisions), *sorted_out.notes]
    for sense, words in [*setting.senses.items()][
        : bool(setting.free_ranking and categories[0].values) and bool(sorted_out.clues) and not frame
    ]:
        if (ranked := ranking(sense, (), setting)) and ranked == meanings(sense, (), setting):
            notes.append(remarks.say(f"note.ranked-{'first' if ranked[0].direction < 0 else 'last'}", words=words))
    notes[:0] = [remarks.say("frame.sides")] * setting.frame.has_two_sides
    senses = tuple(remarks.decision(decision) for decision in decisions if decision.is_needed)
    reading = replace(reading, notes=(*notes, *remarks.groups(reading.puzzle), *reading.notes), senses=senses)
    doubts = (
        *lies,
        *(doubt for _, own in choices for doubt in own),
        *(reason for _, reason in declared.doubts(indented=False)),
    )
    return with_misgivings(replace(reading, doubts=doubts), attempt, remarks, deadline)


def _title(lines: list[Passage], lexicon: Lexicon) -> str:
    """A heading, or a short first line that stands apart and is no sentence and no list."""
    first = lines[0]
    stands_apart = len(lines) > 1 and (lines[1].block > first.block or bool(re.search("[.。:：]", lines[1].text)))
    is_bare = len(first.text) < 80 and not first.label and not re.search(r"[.。?？]$|[:：,，、|]", first.text)
    is_title = first.is_heading or (stands_apart and is_bare and not looks_like_notation(first.text, lexicon))
    return first.text * is_title


def _with_doubts(sentences: Sequence[tuple[int, Sentence]], declared: Declarations) -> list[tuple[int, Sentence]]:
    found = list(sentences)
    for number, reason in declared.doubts(indented=True):
        above = [at for at, (line, sentence) in enumerate(found) if line < number and sentence.role is Purpose.CLUE]
        if not above:
            raise PuzzleError("No clue comes before this doubt.", "Take away its indent.", number)
        line, clue = found[above[-1]]
        found[above[-1]] = line, doubted(clue, reason)
    return found


def _in_the_text(
    source: Source, sentences: Sequence[tuple[int, Sentence]], lines: Sequence[Passage], title: str
) -> tuple[Sentence, ...]:
    """Each sentence with its span, and between them what was never read as one: lists, headings and repeats."""
    placed, end = [], 0
    for line, sentence in sentences:
        span = source.find(sentence.wording, max(end, source.start_of(line)))
        if span or sentence.role not in (Purpose.STORY, Purpose.LIST):
            span = span or Span(end, end)
            placed.append(source.placed(sentence, span))
            end = span.end
    known = {skeleton(sentence.wording): sentence for sentence in placed}
    headings = {line.line for line in lines if line.is_heading}
    for span in list(source.between([sentence.span for sentence in placed], {line.label for line in lines})):
        words = " ".join(source.text[span.start : span.end].split())
        is_story = words.startswith("//") or is_furniture(words) or source.line_at(span.start) in headings
        repeat = known.get(skeleton(words)) if not is_story else None
        placed.append(source.placed(repeat or Sentence(words, Purpose.STORY if is_story else Purpose.LIST), span))
    placed.sort(key=lambda sentence: sentence.span)
    if title and placed[0].id is None and skeleton(placed[0].wording) == skeleton(title):
        placed[0] = replace(placed[0], role=Purpose.TITLE)
    return tuple(placed)
