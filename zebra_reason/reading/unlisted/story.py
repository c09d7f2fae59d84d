"""What the story tells: how many rows there are, and which of its lists are categories."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from zebra_reason.puzzle.limits import MAX_ROWS
from zebra_reason.reading.layout import Passage
from zebra_reason.reading.lexicon import Lexicon
from zebra_reason.reading.roles import Role, symbols
from zebra_reason.reading.scanning import scan
from zebra_reason.reading.topics import Listing, theme_of
from zebra_reason.reading.unlisted.enumerations import enumerations
from zebra_reason.reading.unlisted.words import Scanned, is_capitalised


def story_lists(
    sentences: Sequence[Scanned], known: Sequence[Listing], lexicon: Lexicon
) -> tuple[list[Listing], set[Passage], int]:
    """The lists, the sentences that hold them, and the size of the puzzle, which is 0 if nothing shows it."""
    whole = " ".join(sentence.passage.text for sentence in sentences).casefold()
    story = [sentence for sentence in sentences if not sentence.passage.label.isalnum() or sentence is sentences[0]]
    found = [(listing, sentence.passage) for sentence in story for listing in enumerations(sentence, lexicon)]
    used = [listing for listing, _ in found if _is_used(listing, whole, lexicon)]
    size = len(known[0].items) if known else _likeliest_size(used, sentences)
    if not size and sum(passage is sentences[0].passage for _, passage in found) > 1:
        size = 2  # Ann and Bob own a cat and a dog.
    found = [(_with_host(listing, passage, size, story, lexicon), passage) for listing, passage in found]
    used = [listing for listing, _ in found if _is_used(listing, whole, lexicon)]
    taken = {item.casefold() for listing in known for item in listing.items}
    listings, sources = [], set()
    for listing, passage in found:
        items = {item.casefold() for item in listing.items}
        is_wanted = listing in used or (not known and size > 2 and passage in sources)
        is_heading = items <= {other.name.casefold() for other in known}
        if len(items) == len(listing.items) == size and len(items & taken) < 2 and is_wanted and not is_heading:
            taken |= items
            listings.append(listing)
            sources.add(passage)
    return listings, sources, size


def _with_host(listing: Listing, passage: Passage, size: int, story: Sequence[Scanned], lexicon: Lexicon) -> Listing:
    """In "Ann has invited Bob, Cy and Di", the one who is missing from the list begins the sentence."""
    if len(listing.items) != size - 1 or not all(item.istitle() for item in listing.items):
        return listing
    host, *rest = next(sentence.tokens for sentence in story if sentence.passage is passage)
    is_name = (
        is_capitalised(host, lexicon) and not lexicon.tagged(host.key, "title") and re.match("[vu&]", symbols(rest))
    )
    if (
        not is_name
        or host.text in listing.items[0]
        or theme_of(replace(listing, name="", heading=""), lexicon) not in ("", "name")
    ):
        return listing
    name = lexicon.names["name"]
    return replace(listing, name=name, heading=name, items=(host.text, *listing.items))


def _is_used(listing: Listing, whole: str, lexicon: Lexicon) -> bool:
    """Some other sentence names one of its items, or they are numbers, which clues may only compare."""
    stems = (min(lexicon.bases(item.casefold(), "noun"), key=len) for item in listing.items)
    is_scale = listing.items[0][0].isdigit() or all(symbols(scan(item, lexicon)) == "#" for item in listing.items)
    return is_scale or any(whole.count(stem) > 1 for stem in stems)


def _likeliest_size(listings: Sequence[Listing], sentences: Sequence[Scanned]) -> int:
    """The number that the story counts with, unless two of its lists agree on another."""
    counts = Counter(count for sentence in sentences for count in _counts(sentence))
    stated = max(counts, key=counts.__getitem__, default=0)
    lengths = Counter(len(listing.items) for listing in listings)
    commonest = max((length for length in lengths if length > 2), key=lambda n: (lengths[n], n), default=0)
    return stated if stated and (stated in lengths or lengths[commonest] < 2) else commonest


def _counts(sentence: Scanned) -> Iterator[int]:
    """The five of "five houses" and "five friends". Prose counts double, since a clue's numbers are seldom sizes."""
    shape = symbols(sentence.tokens)
    if re.search("[BAR]", shape) and Role.SCENE not in shape:
        return
    for found in re.finditer("#(?![nu]{0,2}[RABT*])", shape):
        token = sentence.tokens[found.start()]
        counts_things = re.match("[nuk/X(v]", shape[found.end() :]) and not shape[: found.start()].endswith(("n", "x"))
        is_count = token.value.measure == "step" or (not token.value.measure and counts_things)
        if is_count and token.value.number in range(2, MAX_ROWS + 1) and "." not in token.text:
            yield from [int(token.value.number)] * (1 if sentence.passage.label else 2)
