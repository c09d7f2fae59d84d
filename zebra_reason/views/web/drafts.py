"""A puzzle as a user has it in the app: a text, and all that they have said about its reading."""

from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from functools import lru_cache, partial
from typing import NamedTuple

from flask import abort

from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.limits import Deadline, check_text_size
from zebra_reason.reading.assisted.reply import Reply
from zebra_reason.reading.correcting import finished, is_in_doubt, without_stale_meanings
from zebra_reason.reading.model import Purpose, Reading
from zebra_reason.reading.reader import interpret
from zebra_reason.reading.remarks import without_notation_advice
from zebra_reason.reading.sources import is_trace
from zebra_reason.solving.saved import reopened
from zebra_reason.solving.solver import solve
from zebra_reason.trace.model import Trace
from zebra_reason.trace.storage import trace_from_json
from zebra_reason.views.puzzle_file import puzzle_file
from zebra_reason.views.web.site import chosen_language, site

_KEPT_IN_MEMORY = 32
_MOST_RECENT = 5


class Correction(NamedTuple):
    """It names its sentence by the words, so that it outlasts an edit elsewhere. No `meaning` makes it story."""

    wording: str
    occurrence: int
    meaning: str


class Corrected(NamedTuple):
    """`mended` and `doubted` number the sentences that are settled and still to check. `lost` no longer fit."""

    reading: Reading
    mended: set[int]
    doubted: list[int]
    lost: list[Correction]


@dataclass(frozen=True)
class Draft:
    """`saved` is the trace that was opened, if `text` stands for one."""

    text: str
    lists: str | None = None
    are_lists_approved: bool = False
    reply: str | None = None
    model: str = ""
    corrections: tuple[Correction, ...] = ()
    saved: str = ""

    @staticmethod
    def of(text: str) -> "Draft":
        if is_trace(text):
            return Draft(puzzle_file(trace_from_json(text).puzzle), saved=text)
        check_text_size(text)
        return Draft(text.replace("\r\n", "\n"))

    @staticmethod
    def recent() -> list[tuple[str, str]]:
        """The id and the first words of the latest draft of each of the last few puzzles."""
        return site().shelf.latest("draft", _MOST_RECENT)

    @staticmethod
    def at(id: str) -> "Draft":
        fields = site().shelf.get("draft", id) or abort(404)
        corrections = tuple(Correction(*each) for each in fields.pop("corrections"))
        return Draft(**fields, corrections=corrections)

    def keep(self) -> str:
        opening = " ".join(self.text[:200].partition("//")[0].lstrip("#").split())
        return site().shelf.put("draft", asdict(self), label=opening[:60])

    def with_text(self, text: str) -> "Draft":
        """What the edit has outdated goes: a changed sentence's `=>` line, and the user's lists if a list changed."""
        new = Draft.of(text)
        if new.saved or new.text == self.text:
            return new if new.saved else self
        text, lists = without_stale_meanings(self.text, new.text, Deadline(site().time_limit)), self.lists
        with suppress(PuzzleError):
            own = (x.text for x in self.corrected().reading.sentences if x.role is Purpose.LIST)
            changed = set(self.text.splitlines()) - set(text.splitlines())
            lists = None if any(each in line for each in own for line in changed) else lists
        return replace(self, text=text, lists=lists, are_lists_approved=False, saved="")

    def with_meaning(self, number: int, meaning: str) -> "Draft":
        sentences = self.corrected().reading.sentences
        wording = sentences[number].wording
        new = Correction(wording, sum(earlier.wording == wording for earlier in sentences[:number]), meaning)
        return replace(self, corrections=(*(x for x in self.corrections if x[:2] != new[:2]), new))

    def corrected(self) -> Corrected:
        return _corrected(self, chosen_language(), site().time_limit)

    def trace(self) -> Trace:
        return _trace(self, chosen_language(), site().time_limit)


@lru_cache(_KEPT_IN_MEMORY)
def _as_read(text: str, lists: str | None, reply: Reply | None, code: str | None, time_limit: float) -> Reading:
    reading = interpret(text, language=code, time_limit=time_limit, reply=reply, lists=lists)
    short = partial(without_notation_advice, code=reading.language)
    sentences = (
        replace(s, doubt=s.doubt and short(s.doubt), unused=tuple(replace(x, reason=short(x.reason)) for x in s.unused))
        for s in reading.sentences
    )
    return replace(reading, sentences=tuple(sentences))


@lru_cache(_KEPT_IN_MEMORY)
def _corrected(draft: Draft, code: str | None, time_limit: float) -> Corrected:
    reply = None if draft.reply is None else Reply(draft.reply, draft.model)
    reading = first = _as_read(draft.text, draft.lists, reply, code, time_limit)
    mended, lost = set(), []
    for correction in draft.corrections:
        alike = [number for number, x in enumerate(reading.sentences) if x.wording == correction.wording]
        try:
            number = alike[correction.occurrence]
            reading = reading.corrected(reading.sentences[number], correction.meaning or None)
            mended.add(number)
        except (IndexError, PuzzleError):
            lost.append(correction)
    doubted = [n for n, sentence in enumerate(first.sentences) if n not in mended and is_in_doubt(sentence, first)]
    return Corrected(finished(first, reading, draft.are_lists_approved and not doubted), mended, doubted, lost)


@lru_cache(_KEPT_IN_MEMORY)
def _trace(draft: Draft, code: str | None, time_limit: float) -> Trace:
    """Without its ways forward, which are for a terminal."""
    if draft.saved:
        trace = reopened(trace_from_json(draft.saved), code, Deadline(time_limit))
    else:
        trace = solve(_corrected(draft, code, time_limit).reading.puzzle, language=code, time_limit=time_limit)
    return replace(trace, error=trace.error.partition("\n")[0])
