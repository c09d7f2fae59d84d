"""A question with options in a model's reply. The model only translates them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from zebra_reason.languages.language import language
from zebra_reason.notation.asking import Written, multiple_choice, unread
from zebra_reason.notation.parsing import Notation
from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.puzzle.logic import Operation
from zebra_reason.puzzle.options import MultipleChoice
from zebra_reason.reading.assisted.naming import Naming
from zebra_reason.reading.assisted.quotes import Quotes
from zebra_reason.reading.layout.spans import Source
from zebra_reason.reading.model import Span

_PICKS = ("answer", "correct", "is_correct", "right", "solution", "verdict")
_LONGEST_GIST, _LONGEST_NUMBERING = 200, 24


class ChoiceEntry(NamedTuple):
    """The parts of the text that it covers, the question first. `faults` are errors of form."""

    choice: MultipleChoice
    spans: list[Span]
    doubts: list[str]
    faults: list[str]


def spans_of(entry: Mapping[str, Any], source: Source, quotes: Quotes) -> list[Span]:
    """Of the question and each option. Nothing, unless all are there in order."""
    if not (stem := quotes.find(entry["text"])):
        return []
    spans = [Span(stem[0].start, stem[-1].end)]
    for option in entry["options"]:
        label, words = str(option["label"]).strip("().（）"), str(option["text"])
        start = found.end if (found := source.find(label, spans[-1].end)) else spans[-1].end
        if not (span := source.find(words, start) or source.find(words, spans[-1].end)):
            return []
        spans.append(span)
    quotes.go_on_from(spans[-1].end)
    return spans


def asked(
    entry: Mapping[str, Any],
    spans: list[Span],
    source: Source,
    without: str,
    notation: Notation,
    naming: Naming,
    code: str,
) -> ChoiceEntry:
    """`without` is the id of the clue that the entry quotes as dropped."""
    say = language(code).say
    text, *words = (" ".join(source.text[slice(*span)].split()) for span in spans)
    options = [
        Written(str(x["label"]).strip("().（）"), own, str(x.get("logic", "")), gist_of(x))
        for x, own in zip(entry["options"], words, strict=True)
    ]
    covered = _without_gaps(spans, source)
    try:
        if "without" in entry and not without:
            raise PuzzleError("The rule in “without” is no sentence of the puzzle that has a logic.")
        choice = multiple_choice(
            notation, text, options, entry.get("wants", ""), entry.get("given", ""), entry.get("about", ""), without
        )
    except PuzzleError as error:
        doubt = say("questions.doubt.unread", text=text, reason=error.cause)
        return ChoiceEntry(unread(text, options), covered, [doubt], [f"In the question {excerpt(text)}: {error}"])
    refers = entry.get("refers", {})
    strays = (
        naming.smuggled(f"{text} {x.text}", x.meaning, refers, is_an_option=True)
        for x in choice.options
        if isinstance(x.meaning, Operation)
    )
    doubts = [say("questions.doubt.option", text=text, reason=x) for x in filter(None, strays)][:1]
    if any(key in part for part in (entry, *entry["options"]) for key in _PICKS):
        doubts.append(say("questions.doubt.answered", text=text))
    if entry.get("doubt"):
        doubts.append(say("questions.doubt.option", text=text, reason=entry["doubt"][: 2 * _LONGEST_GIST]))
    return ChoiceEntry(replace(choice, gist=gist_of(entry)), covered, doubts, [])


def gist_of(entry: Mapping[str, Any]) -> str:
    gist = " ".join(entry.get("gist", "").split()).rstrip(".。")
    return gist * (len(gist) <= _LONGEST_GIST)


def _without_gaps(spans: list[Span], source: Source) -> list[Span]:
    """Each takes in its label, and the question its number, since those are no sentences that were left out."""
    line = source.start_of(source.line_at(spans[0].start))
    starts = [
        line if spans[0].start - line <= _LONGEST_NUMBERING else spans[0].start,
        *(span.end for span in spans[:-1]),
    ]
    texts = (source.text[start : span.end] for start, span in zip(starts, spans, strict=True))
    return [Span(span.end - len(text.lstrip()), span.end) for text, span in zip(texts, spans, strict=True)]
