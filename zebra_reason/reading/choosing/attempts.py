"""Choosing the categories together with the sentences: each guess is tried, and the one that reads most wins."""

from collections.abc import Iterable
from functools import partial
from itertools import islice
from typing import NamedTuple

from zebra_reason.notation.parsing import Notation
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.logic import terms
from zebra_reason.puzzle.model import Group
from zebra_reason.reading.categories.guesses import Cast
from zebra_reason.reading.choosing.namesakes import with_namesakes
from zebra_reason.reading.choosing.sorting import Sorted, Sorter
from zebra_reason.reading.frame.frame import can_begin
from zebra_reason.reading.layout.declarations import Declarations
from zebra_reason.reading.layout.lines import Passage
from zebra_reason.reading.layout.sentences import looks_like_notation, sentences
from zebra_reason.reading.model import Purpose
from zebra_reason.reading.remarks import Remarks
from zebra_reason.reading.setting import Setting
from zebra_reason.reading.tokens import Lexicon

_MOST_GUESSES = 4


class Attempt(NamedTuple):
    cast: Cast
    setting: Setting
    groups: tuple[Group, ...]
    sorted_out: Sorted

    @property
    def faults(self) -> int:
        """Sentences that are not wholly used, and guessed categories that no clue speaks of."""
        clues = self.sorted_out.clues if self.cast.guessed else []
        used = {term.item.category for clue in clues for term in terms(clue.logic)}
        unread = sum(s.role is Purpose.SET_ASIDE for _, s in self.sorted_out.sentences)
        return unread + sum(listing.name not in used for listing in self.cast.guessed)


def best_attempt(
    casts: Iterable[Cast], declared: Declarations, lexicon: Lexicon, remarks: Remarks, deadline: Deadline
) -> Attempt:
    """Of equally good ones, the first."""
    attempts = []
    for cast in islice(casts, _MOST_GUESSES):
        prose = [s for s in cast.sentences if s.meaning is None and not looks_like_notation(s.text, lexicon)]
        prose += sentences(Passage(declared.story, 0), lexicon) if prose else []  # It may tell the frame.
        setting = Setting(cast.topics, cast.size, prose, lexicon, deadline)
        if declared.has_frames:  # The places may have no name until the text has been looked at.
            firsts = declared.firsts({scale.category.name: partial(can_begin, scale) for scale in setting.scales})
            setting = Setting(cast.topics, cast.size, prose, lexicon, deadline, firsts)
        shown = [t.category for t in setting.topics.values() if t is not setting.places or setting.is_arranged]
        shown.sort(key=lambda category: not category.is_one_to_one)
        setting.know(groups := declared.groups(shown))
        sorted_out = Sorter(cast.story, setting, Notation(shown, groups), remarks, deadline).sorted(cast.sentences)
        with_namesakes(sorted_out, setting)
        attempts.append(Attempt(cast, setting, groups, sorted_out))
        if not attempts[-1].faults:
            break
    return max(attempts, key=lambda attempt: len(attempt.sorted_out.worded(Purpose.CLUE)) - attempt.faults)
