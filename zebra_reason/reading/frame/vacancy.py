"""A row of houses in which one is empty. It is a row like any other, with a placeholder in each list."""

from collections.abc import Sequence
from dataclasses import replace

from zebra_reason.reading.categories.topics import Listing, topic
from zebra_reason.reading.frame.story import counts
from zebra_reason.reading.layout.lines import Passage
from zebra_reason.reading.tokens.lexicon import Lexicon
from zebra_reason.reading.tokens.scanning import scan
from zebra_reason.reading.tokens.token import has


def with_vacancy(listings: list[Listing], prose: Sequence[Passage], lexicon: Lexicon) -> list[Listing]:
    """The story has to speak of an empty place, and to count one more than the lists have items."""
    spellings = [lexicon.words[key].spelling for key in lexicon.tagged_with("empty")]
    if not listings or not any(word in sentence.text.casefold() for sentence in prose for word in spellings):
        return listings
    story = [scan(sentence.text, lexicon) for sentence in prose]
    places = {number for tokens in story for number, are_places in counts(tokens) if are_places}
    is_one_short = {len(listing.items) + 1 for listing in listings} == {max(places, default=0)}
    if not (is_one_short and any(has(tokens, "empty") for tokens in story)):
        return listings
    if any(listing.declared or listing.unnamed or topic(listing, lexicon).scale for listing in listings):
        return listings
    return [replace(listing, items=(*listing.items, lexicon.names["empty"])) for listing in listings]
