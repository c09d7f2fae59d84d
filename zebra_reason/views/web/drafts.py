"""A puzzle as a user has it in the app: a text, and all that they have said about its reading."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from flask import abort

from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.limits import Deadline, check_text_size
from zebra_reason.reading.assisted.reply import Reply
from zebra_reason.reading.correcting import finished, is_in_doubt, without_stale_meanings
from zebra_reason.reading.model import Purpose, Reading
from zebra_reason.reading.reader import interpret
from zebra_reason.reading.remarks import Remarks
from zebra_reason.reading.sources import is_trace
from zebra_reason.solving.saved import reopened
from zebra_reason.solving.solver import solve
from zebra_reason.trace.storage import trace_from_json
from zebra_reason.trace.whole import Trace
from zebra_reason.views.puzzle_file import puzzle_file
from zebra_reason.views.web.corrections import Correction
from zebra_reason.views.web.site import chosen_language, site

_KEPT_IN_MEMORY = 32
_MOST_RECENT = 5


class Corrected(NamedTuple):
    """`mended` and `doubted` number the sentences that are settled and still to check. `lost` no longer fit."""

    reading: Reading
    mended: set[int]
    doubted: list[int]
    lost: list[Correction]


@dataclass(frozen=True)
class Draft:
    """Each change replaces one thing that the user has said, and keeps the others.

    The user's `lists` count unless there is a `reply`, which has its own. `former_lists` are those that gave way to
    the text's. `saved` is the trace that was opened, if `text` stands for one. `flips` are `[frame]` lines.
    """

    text: str
    lists: str | None = None
    are_lists_approved: bool = False
    reply: str | None = None
    model: str = ""
    corrections: tuple[Correction, ...] = ()
    saved: str = ""
    former_lists: str | None = None
    is_reply_approved: bool = False
    flips: str = ""

    @staticmethod
    def of(text: str) -> "Draft":
        """Whatever was typed is kept. If it is no puzzle, its page says why, beside a box to mend it in."""
        with suppress(PuzzleError):
            return Draft.of_file(text)
        return Draft(text.replace("\r\n", "\n"))

    @staticmethod
    def of_file(text: str) -> "Draft":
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
        corrections = tuple(map(Correction.from_json, fields.pop("corrections")))
        return Draft(**fields, corrections=corrections)

    def keep(self) -> str:
        opening = " ".join(self.text[:200].partition("//")[0].lstrip("#").split())
        return site().shelf.put("draft", asdict(self), label=opening[:60])

    @property
    def lists_in_use(self) -> str | None:
        return self.lists if self.reply is None else None

    @property
    def idle_lists(self) -> str | None:
        """The user's own, while others count."""
        return None if self.lists_in_use else self.lists or self.former_lists

    @property
    def is_approved(self) -> bool:
        """Whether the user has vouched for the lists that count."""
        return self.are_lists_approved if self.reply is None else self.is_reply_approved

    def with_text(self, text: str) -> "Draft":
        """A changed sentence loses its `=>` line, and the user's lists give way if the text's own were changed."""
        new = Draft.of(text)
        if new.saved or new.text == self.text:
            return new if new.saved else self
        draft, text = self, new.text
        with suppress(PuzzleError):  # The lists stay, where a text cannot be read without them.
            check_text_size(text)
            text = without_stale_meanings(self.text, text, Deadline(site().time_limit))
            if self.lists and _lists_differ(self.text, text):
                draft = self._with_the_texts_lists()
        return replace(draft, text=text, are_lists_approved=False, is_reply_approved=False, saved="")

    def with_lists(self, lists: str) -> "Draft":
        """For the built-in reader. With none, the text's own count again."""
        draft = replace(self, lists=lists, former_lists=None) if lists else self._with_the_texts_lists()
        return replace(draft.with_reply(None), are_lists_approved=bool(lists))

    def with_reply(self, reply: str | None, model: str = "") -> "Draft":
        return replace(self, reply=reply, model=model, is_reply_approved=False, saved="")

    def with_flip(self, category: str) -> "Draft":
        """The order of this category is turned round."""
        new = [each.flip for each in self.corrected().reading.frame if each.category == category] or abort(400)
        others = [line for line in self.flips.splitlines() if not line.startswith(f"{category} [")]
        return replace(self, flips="\n".join(others + new), saved="")

    def approved(self) -> "Draft":
        draft = replace(self, saved="")
        return replace(draft, are_lists_approved=True) if self.reply is None else replace(draft, is_reply_approved=True)

    def with_meaning(self, number: int, meaning: str) -> "Draft":
        new = Correction.of(self.corrected().reading, number, meaning)
        return replace(self, corrections=(*(x for x in self.corrections if x[:2] != new[:2]), new), saved="")

    def without_lost(self) -> "Draft":
        lost = self.corrected().lost
        return replace(self, corrections=tuple(x for x in self.corrections if x not in lost))

    def with_clue(self, words: str, meaning: str, instead_of: str = "") -> "Draft":
        """A sentence with this meaning joins the text, or takes the place of the clue that has that id."""
        clues = [x for x in self.corrected().reading.sentences if x.id]
        if old := [x.span for x in clues if x.id == instead_of]:
            text = self.text[: old[0].start] + words + self.text[old[-1].end :]
            text = without_stale_meanings(self.text, text, Deadline(site().time_limit))
        else:
            label = re.search(r"(?m)^( *\(?)(\d{1,4})([.)] +)\Z", self.text[: clues[-1].span.start]) if clues else None
            highest = max(map(int, re.findall(r"(?m)^ *\(?(\d{1,4})[.)] ", self.text)), default=0)
            number = f"{label[1]}{highest + 1}{label[3]}" if label else ""
            text = f"{self.text.rstrip()}\n{number}{words}\n"
        draft = replace(self, text=text, saved="")
        found = [
            n for n, x in enumerate(draft.corrected().reading.sentences) if words in x.wording or x.wording in words
        ]
        return draft.with_meaning(found[-1], meaning) if found else draft

    def _with_the_texts_lists(self) -> "Draft":
        return replace(self, lists=None, former_lists=self.lists or self.former_lists)

    def corrected(self) -> Corrected:
        return _corrected(self, chosen_language(), site().time_limit)

    def trace(self) -> Trace:
        return _trace(self, chosen_language(), site().time_limit)


def _lists_differ(*texts: str) -> bool:
    """Whether an edit has changed the items that a text lists, and not only the words around them."""
    readings = [_as_read(text, None, None, chosen_language(), site().time_limit) for text in texts]
    told = [" ".join(x.wording for x in reading.sentences if x.role is Purpose.LIST) for reading in readings]
    old, new = (
        Counter(item for category in reading.categories for item in category.listed if item in words)
        for reading, words in zip(readings, told, strict=True)
    )
    return told[0] != told[1] and old != new


@lru_cache(_KEPT_IN_MEMORY)
def _as_read(text: str, lists: str | None, reply: Reply | None, code: str | None, time_limit: float) -> Reading:
    try:
        if is_trace(text):  # A sound one has become a puzzle file by now.
            trace_from_json(text)
    except PuzzleError as error:
        cause = f"A text that starts with {{ is taken for a saved trace. {error.cause}"
        raise PuzzleError(cause, "If it is a puzzle, take the brace away.") from None
    reading = interpret(text, language=code, time_limit=time_limit, reply=reply, lists=lists)
    short = Remarks(reading.language).cause  # The app has better ways to mend a sentence than its notation.
    sentences = (replace(x, doubt=short(x.obstacle)) if x.obstacle else x for x in reading.sentences)
    return replace(reading, sentences=tuple(sentences))


@lru_cache(_KEPT_IN_MEMORY)
def _corrected(draft: Draft, code: str | None, time_limit: float) -> Corrected:
    reply = None if draft.reply is None else Reply(draft.reply, draft.model)
    reading = first = _as_read(draft.text, draft.lists_in_use, reply, code, time_limit)
    orders = tuple(f"{each.category} [" for each in first.frame)
    if flips := [line for line in draft.flips.splitlines() if line.startswith(orders)]:
        reading = first = _as_read(draft.text, "\n".join([draft.lists_in_use or "", *flips]), reply, code, time_limit)
    mended, lost = set(), []
    for correction in draft.corrections:
        if applied := correction.applied(reading):
            reading, number = applied
            mended.add(number)
        else:
            lost.append(correction)
    doubted = [n for n, sentence in enumerate(first.sentences) if n not in mended and is_in_doubt(sentence, first)]
    return Corrected(finished(first, reading, draft.is_approved and not doubted), mended, doubted, lost)


@lru_cache(_KEPT_IN_MEMORY)
def _trace(draft: Draft, code: str | None, time_limit: float) -> Trace:
    """Without its ways forward, which are for a terminal."""
    if draft.saved:
        trace = reopened(trace_from_json(draft.saved), code, Deadline(time_limit))
    else:
        trace = solve(_corrected(draft, code, time_limit).reading.puzzle, language=code, time_limit=time_limit)
    return replace(trace, error=trace.error.partition("\n")[0])
