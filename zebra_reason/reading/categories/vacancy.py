"""A row of houses in which one is empty. No list has an item for it."""

from collections.abc import Sequence

from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.quotas import AT_MOST_ONE
from zebra_reason.reading.categories.counts import size_of
from zebra_reason.reading.categories.sizes import counts
from zebra_reason.reading.categories.topics import Listing, topic
from zebra_reason.reading.layout.lines import Passage
from zebra_reason.reading.tokens import Lexicon, W, has, scan

_MOST_TOLD = 20


def with_vacancy(listings: list[Listing], prose: Sequence[Passage], lexicon: Lexicon) -> tuple[list[Listing], int]:
    """The lists, and the number of rows.

    The story counts more places than the lists have items, and speaks of an empty one or counts the people.
    """
    unlabelled = [sentence for sentence in prose if not sentence.label.isalnum()]
    story = [scan(sentence.text, lexicon) for sentence in unlabelled[:_MOST_TOLD]]
    places = [x for x in listings if x.size and (scale := topic(x, lexicon).scale) and scale.is_places]
    told = (number for tokens in story for number, are_places in counts(tokens) if are_places)
    rows, others = places[0].size if places else max(told, default=0), [x for x in listings if x not in places]
    sizes = {0 if x.declared or x.unnamed or len(set(x.items)) < x.size else x.size for x in others}
    if len(sizes) == 1 and 0 < (size := sizes.pop()) < rows:
        empties = [tokens for sentence in prose if has(tokens := scan(sentence.text, lexicon), W.EMPTY)]
        is_counted = rows - size == 1 or any(x.number == rows - size for tokens in empties for x in tokens)
        is_told = any(token.number == size and token.value.is_spelled for tokens in story for token in tokens)
        if (is_told and rows - size == 1 and not places) or (empties and is_counted):
            return [x if x in places else x.with_counts(AT_MOST_ONE) for x in listings], rows
    if not (size := size_of(listings)) and listings:
        advice = "List the people or the houses too, without “each” or “used”, as in “house: 1, 2, 3”."
        raise PuzzleError("No category gives the rows.", advice, listings[0].line)
    return listings, size
