"""Finding a puzzle's categories: in its lists, then in its story, then in the clues themselves."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count

from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.limits import MAX_CATEGORIES, MAX_CLUES, Deadline, check_limit
from zebra_reason.reading.layout import Passage
from zebra_reason.reading.lexicon import Lexicon
from zebra_reason.reading.lists import listed
from zebra_reason.reading.roles import Role, symbols
from zebra_reason.reading.scanning import scan
from zebra_reason.reading.sentences import is_notation, sentences
from zebra_reason.reading.topics import Listing, Topic, topic

_ALL_LISTED = 4
"""Whoever writes out this many lists has written them all, but for any that the story lists."""
_LIST_IN_PROSE = r"[,、][^,、]{1,25}[,、]|, \w+ (?:and|und) |、\w+[和与與]"
_MOST_TO_SEARCH = 30_000
"""The characters of text in which to look for categories that are not listed outright."""


@dataclass(frozen=True)
class Cast:
    """`sentences` is the text without its lists, and `story` those of its sentences that hold a list."""

    topics: list[Topic]
    guessed: list[Listing]
    sentences: list[Passage]
    story: set[Passage]
    is_declared: bool
    has_lists: bool


def cast(passages: Sequence[Passage], title: str, lexicon: Lexicon, deadline: Deadline) -> Cast:
    listings, rest = listed(passages, lexicon, deadline)
    topics = _topics(listings, lexicon)
    dotted = [item for listing in listings for item in listing.items if "." in item or "!" in item or "?" in item]
    once: dict[str, Passage] = {}
    for passage in rest:
        deadline.check()
        for sentence in () if passage.is_heading else sentences(passage, lexicon, dotted):
            is_exact = sentence.meaning is not None or is_notation(sentence.text, lexicon)
            once.setdefault(sentence.text.casefold() + f"{sentence.label} {sentence.meaning}" * is_exact, sentence)
    text = list(once.values())
    check_limit(len({(s.line, s.label) for s in text if s.label}), MAX_CLUES, "clues")
    prose = [s for s in text if s.meaning is None and not is_notation(s.text, lexicon)]
    story: set[Passage] = set()
    guessed: list[Listing] = []
    is_declared = any(listing.declared for listing in listings)
    is_open = len(listings) < _ALL_LISTED
    may_list = is_open or any(not s.label and re.search(_LIST_IN_PROSE, s.text) for s in prose)
    if not is_declared and may_list and sum(len(s.text) for s in prose) <= _MOST_TO_SEARCH:
        from zebra_reason.reading.unlisted.search import unlisted  # Most puzzles start sooner without it.

        told, guessed, story = unlisted([s for s in prose if s.text != title], listings, lexicon, deadline)
        guessed = guessed if is_open else []
        listings += told
        topics = _topics(listings + guessed, lexicon)
    if not topics:
        raise PuzzleError(
            "No puzzle was found in the text.", "List each category on a line, as in “pet: cat, dog, fish”."
        )
    named = [
        replace(listing, name=t.category.name) for listing, t in zip(guessed, topics[len(listings) :], strict=True)
    ]
    return Cast(topics, named, text, story, is_declared, any(listing.is_listed for listing in listings))


def _is_a_sentence(listing: Listing, lexicon: Lexicon) -> bool:
    """Whether its name is rather the start of one: "Each drinks something different"."""
    shape = symbols(scan(listing.name, lexicon))
    return not listing.declared and len(listing.name.split()) > 2 and Role.VERB in shape[1:]


def _topics(listings: list[Listing], lexicon: Lexicon) -> list[Topic]:
    """Each gets a name of its own."""
    check_limit(len(listings), MAX_CATEGORIES, "categories")
    topics: dict[str, Topic] = {}
    for listing in listings:
        found = topic(replace(listing, name=listing.name or lexicon.names["other"]), lexicon)
        name = found.category.name
        if found.theme and _is_a_sentence(listing, lexicon):
            name = lexicon.names[found.theme]
        if found.scale and not listing.name:
            name = lexicon.names.get(found.scale.dimension.replace("year", "time")) or lexicon.names["amount"]
        if listing.declared and name in topics:
            raise PuzzleError(f"Two categories are called “{name}”.", "Rename one of them.", listing.line)
        free = next(free for n in count(1) if (free := name if n == 1 else f"{name} {n}") not in topics)
        topics[free] = found if free == found.category.name else topic(replace(listing, name=free), lexicon)
    return list(topics.values())
