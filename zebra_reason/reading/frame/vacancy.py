"""A row of houses in which one is empty. It is a row like any other, with a placeholder in each list."""

from collections.abc import Sequence
from dataclasses import replace

from zebra_reason.reading.categories.topics import Listing, topic
from zebra_reason.reading.frame.story import counts
from zebra_reason.reading.layout.lines import Passage
from zebra_reason.reading.tokens import Lexicon, W, has, scan

_MOST_TOLD = 20


def with_vacancy(listings: list[Listing], prose: Sequence[Passage], lexicon: Lexicon) -> list[Listing]:
    """The story counts one place more than the lists have items, and speaks of an empty one or counts the people."""
    unlabelled = [sentence for sentence in prose if not sentence.label.isalnum()]
    story = [scan(sentence.text, lexicon) for sentence in unlabelled[:_MOST_TOLD]]
    size = max((number for tokens in story for number, are_places in counts(tokens) if are_places), default=0) - 1
    if any(len(x.items) != size or x.declared or x.unnamed or topic(x, lexicon).scale for x in listings):
        return listings
    is_told = any(token.number == size and token.value.is_spelled for tokens in story for token in tokens)
    is_told = is_told or any(has(scan(sentence.text, lexicon), W.EMPTY) for sentence in prose)
    return [replace(x, items=(*x.items, lexicon.names["empty"])) for x in listings] if is_told else listings
