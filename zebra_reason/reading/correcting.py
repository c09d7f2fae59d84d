"""What a user needs to correct a reading, in a terminal or on a page."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from zebra_reason.languages.language import language
from zebra_reason.notation.parsing import Notation
from zebra_reason.notation.shorthands import short_text
from zebra_reason.notation.spelling import counts
from zebra_reason.puzzle.categories import Category, Kind
from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.puzzle.limits import MAX_DIGITS, Deadline
from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.reading.choosing.offers import MOST_OFFERS
from zebra_reason.reading.choosing.rows import uses, without_places
from zebra_reason.reading.layout.declarations import Declarations, is_bookkeeping
from zebra_reason.reading.layout.pages import LINE_BREAK
from zebra_reason.reading.layout.passages import passages
from zebra_reason.reading.model import Purpose, Reading, Sentence
from zebra_reason.reading.reader import interpret
from zebra_reason.reading.remarks import Remarks
from zebra_reason.wording.voice import Voice

_AMOUNT = re.compile(rf"\d{{1,{MAX_DIGITS}}}(?:\.\d{{1,{MAX_DIGITS}}})?")


def list_lines(categories: Sequence[Category]) -> list[str]:
    """As a person would type them."""

    def entry(item: str) -> str:
        return f'"{item}"' if any(sign in item for sign in ",;|") else item

    def line(category: Category) -> str:
        options, own = counts(category, len(categories[0].items))
        if own and not options:
            options = ["used 1"]
        items = [
            entry(item) + own.get(item, "")
            for item in (category.items if "used" in " ".join(options) else category.listed)
        ]
        if category.is_a_range and not own:
            items = [f"{category.items[0]}..{category.items[-1]}"]
        heading = f"{category.name} [{', '.join(options)}]" if options else category.name
        return f"{heading}: {', '.join(items)}"

    return [*map(line, categories)]


def doubts_about(sentence: Sentence, reading: Reading) -> list[str]:
    return [doubt for doubt in reading.doubts if excerpt(sentence.wording).removesuffix("…”") in doubt]


def is_in_doubt(sentence: Sentence, reading: Reading) -> bool:
    return bool(sentence.doubt or doubts_about(sentence, reading) or sentence.role is Purpose.SET_ASIDE)


def finished(first: Reading, corrected: Reading, is_settled: bool) -> Reading:
    """Without what a correction has outdated, and without the doubts once all `is_settled`."""
    doubts = () if is_settled else first.doubts
    if corrected == first:
        return replace(first, doubts=doubts)
    mended = _without_idle_places(replace(corrected, doubts=doubts, notes=(), senses=()))
    return mended if [x.id for x in first.sentences] == [x.id for x in mended.sentences] else _renumbered(mended)


def _without_idle_places(reading: Reading) -> Reading:
    """Places that the reader added go with the last clue that speaks of them."""
    puzzle, (places, *others) = reading.puzzle, reading.categories
    asked = {name for x in puzzle.questions for name in (x.category, x.item.category)}
    is_used = places.name in asked or any(uses(logic, places) for logic in puzzle.all_logic)
    if not reading.has_added_places or is_used or len(others) < 2 or not any(x.is_one_to_one for x in others):
        return reading
    guess = Remarks(reading.language).say("doubt.order", category=places.name)
    others.sort(key=lambda category: (not category.is_one_to_one, category.kind is not Kind.NAME))
    return replace(
        reading,
        categories=tuple(others),
        sentences=tuple(without_places(sentence, places) for sentence in reading.sentences),
        frame=tuple(each for each in reading.frame if each.category != places.name),
        doubts=tuple(doubt for doubt in reading.doubts if doubt != guess),
        has_added_places=False,
    )


def _renumbered(reading: Reading) -> Reading:
    """Without gaps, unless something else in the puzzle goes by those numbers."""
    ids = [*dict.fromkeys(x.id for x in reading.sentences if x.id)]
    named = [*(x.id for x in reading.puzzle.statements), *(x.without for x in reading.puzzle.choices)]
    if not all(map(str.isdecimal, ids)) or any(id and id.isdecimal() for id in named):
        return reading
    numbers = {id: str(number) for number, id in enumerate(ids, 1)}
    return replace(reading, sentences=tuple(replace(x, id=numbers[x.id]) if x.id else x for x in reading.sentences))


def in_words(reading: Reading, notation: str) -> str:
    logic = Notation(reading.categories, reading.groups).clue(notation)
    return Voice(reading.puzzle, reading.language).sentence(logic)


def worded(reading: Reading, notations: Iterable[str]) -> dict[str, str]:
    """Each meaning in words, with its notation. Those that make no clue of this puzzle are left out."""
    found: dict[str, str] = {}
    for notation in notations:
        with suppress(PuzzleError):  # A table with five seats has no opposite ones.
            found.setdefault(in_words(reading, notation), notation)
    return found


def candidates(sentence: Sentence) -> list[str]:
    """The notation of the meanings that the reader has for a sentence, best first."""
    return [*map(short_text, sentence.candidates[:MOST_OFFERS])]


def reworded(reading: Reading, text: str, sentence: Sentence, words: str, time_limit: float) -> tuple[Reading, str]:
    """What other `words` in a sentence's place would mean. The reading gains the places, if they speak of some."""
    frame = (f"{each.category} [frame]: {each.first} first" for each in reading.frame)
    start, lists = sentence.span.start, "\n".join([*list_lines(reading.categories), *frame])
    rest = re.sub(r"\A\s*=>.*", "", text[sentence.span.end :])  # A saved file has the old meaning below the sentence.
    other = interpret(text[:start] + words + rest, language=reading.language, time_limit=time_limit, lists=lists)
    new = [s for s in other.sentences if s.span.end > start and s.span.start < start + len(words)]
    if not new or any(s.chosen is None for s in new):
        raise PuzzleError(language(reading.language).say("review.not_understood"))
    if len(other.categories) > len(reading.categories):
        reading = replace(reading, categories=(other.categories[0], *reading.categories), has_added_places=True)
    return reading, " and ".join(f"({short_text(s.candidates[s.chosen or 0])})" for s in new)


def without_stale_meanings(old: str, new: str, deadline: Deadline) -> str:
    """An edited text, less each `=>` line that was left as it was under a sentence that was changed."""
    before, after = (passages(Declarations(text).rest, deadline) for text in (old, new))
    meanings, pairs = {x.meaning for x in before if x.meaning}, {(x.text, x.meaning) for x in before}
    lines = LINE_BREAK.split(new)
    for passage in reversed(after):
        if passage.meaning in meanings and (passage.text, passage.meaning) not in pairs:
            below = (n for n in range(passage.line, len(lines)) if lines[n].lstrip().startswith("=>"))
            if (end := next(below, None)) is not None:
                lines[passage.line : end + 1] = [x for x in lines[passage.line : end] if not is_bookkeeping(x)]
    return "\n".join(lines)


def relations(puzzle: Puzzle, first: Item, second: Item, typed: str = "") -> Iterator[str]:
    """The notation of the ways in which two items may stand to each other, perhaps by an amount as it was `typed`."""
    amount = number[0] if (number := _AMOUNT.search(typed.replace(",", "."))) else ""
    a, b = repr(str(first)), repr(str(second))
    if first.category != second.category and not amount:
        yield from (f"{a} == {b}", f"{a} != {b}")
    if puzzle.rows.kind is Kind.SEAT:
        seats = f", {amount}" * bool(amount)
        yield from (f"{form}({a}, {b}{seats})" for form in ("next_to", "left_of", "right_of", "opposite"))
    for scale in (category for category in puzzle.categories if category.values and category.kind is not Kind.SEAT):
        are_places = scale is puzzle.rows and puzzle.has_places
        x, y = (a, b) if are_places else (f"value({scale.name!r}, {a})", f"value({scale.name!r}, {b})")
        if not amount:
            yield from (f"{x} < {y}", f"{x} > {y}")
        if gap := amount or "1" * are_places:
            yield from (f"{x} + {gap} == {y}", f"{x} == {y} + {gap}", f"abs({x} - {y}) == {gap}")
