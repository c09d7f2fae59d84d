"""What the story tells: how many rows there are, and which of its lists are categories."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.puzzle.limits import MAX_ROWS
from zebra_reason.reading.categories.enumerations import Scanned, enumerations
from zebra_reason.reading.categories.sizes import counts
from zebra_reason.reading.categories.topics import Listing, given_names, may_be_names, theme_of
from zebra_reason.reading.layout.lines import Passage
from zebra_reason.reading.tokens import NOUNS, RELATIONS, Lexicon, W, has, scan, without


def story_lists(
    sentences: Sequence[Scanned], known: Sequence[Listing], size: int, lexicon: Lexicon
) -> tuple[list[Listing], set[Passage], int]:
    """The lists, the sentences that hold them, and the `size` of the puzzle, which is 0 if nothing shows it."""
    whole = " ".join(sentence.passage.text for sentence in sentences).casefold()
    story = [sentence for sentence in sentences if not sentence.passage.label.isalnum() or sentence is sentences[0]]
    found = [(listing, sentence.passage) for sentence in story for listing in enumerations(sentence, lexicon)]
    merged = list(_merged(found, known, sentences, lexicon))
    found = merged + [entry for entry in found if not any(entry[0].items[0] in whole.items for whole, _ in merged)]
    used = [listing for listing, _ in found if _is_used(listing, whole, lexicon)]
    size = size or _likeliest_size(used, sentences)
    if not size and sum(passage is sentences[0].passage for _, passage in found) > 1:
        size = 2  # Ann and Bob own a cat and a dog.
    taken = {_gist(item) for listing in known for item in listing.items}
    listings, sources = [], set()
    for listing, passage in found:
        items = set(map(_gist, listing.items))
        is_wanted = listing in used or (not known and size > 2 and passage in sources)
        is_heading = items <= {other.name.casefold() for other in known}
        if len(items) == len(listing.items) == size and len(items & taken) < 2 and is_wanted and not is_heading:
            taken |= items
            listings.append(listing)
            sources.add(passage)
    misfits = [x for x in used if 2 < len(x.items) != size and taken.isdisjoint(map(_gist, x.items))]
    if len(known) == 1 and not listings and (people := next((x for x in misfits if may_be_names(x, lexicon)), None)):
        counts = f"has {size} items, but {excerpt(', '.join(people.items))} are {len(people.items)}"
        raise PuzzleError(f"The list {excerpt(known[0].name)} {counts}.", "Give every list one item for each of them.")
    themes = [theme_of(listing, lexicon) for listing in (*listings, *known)]
    proper = [at for at, x in enumerate(listings) if not themes[at] and all(item[0].isupper() for item in x.items)]
    proper = [at for at in proper if lexicon.has_capitals or given_names(listings[at].items, lexicon)]
    first = listings[proper[0]] if proper and "name" not in themes else None
    if first and (proper[0] == 0 or not first.name):  # Somebody has to be named.
        name = lexicon.names["name"]
        listings[proper[0]] = replace(first, name=first.name or name, heading=f"{first.heading} {name}")
    return listings, sources, size


def _gist(item: str) -> str:
    """The list "40 lb, 50 lb" is told again by "40 and 50 pounds"."""
    return item.split()[0] if item[0].isdecimal() else item.casefold()


def _merged(
    found: Sequence[tuple[Listing, Passage]], known: Sequence[Listing], sentences: Sequence[Scanned], lexicon: Lexicon
) -> Iterator[tuple[Listing, Passage]]:
    """Two girls, Mia and Zoe, and two boys, Leo and Sam, are one list if the story has four of anything."""
    lengths = {len(listing.items) for listing in (*known, *(listing for listing, _ in found))}
    lengths.update(n for x in sentences for n in (*_counts(x), *dict(counts(x.tokens))))
    for (first, passage), (second, other) in pairwise(found):
        halves, items, name = (first, second), first.items + second.items, lexicon.names["name"]
        are_people = all(theme_of(x, lexicon) == "name" or has(scan(x.heading, lexicon), W.GENDER) for x in halves)
        if passage is other and len(items) in lengths and are_people and len(items) > 3:
            yield replace(first, name=name, heading=name, items=items), passage


def _is_used(listing: Listing, whole: str, lexicon: Lexicon) -> bool:
    """Some other sentence names one of its items, or they are numbers, which clues may only compare."""
    stems = (min(lexicon.bases(item.casefold(), "noun"), key=len) for item in listing.items)
    words = (token for item in listing.items for token in scan(item, lexicon))
    is_scale = listing.items[0][0].isdigit() or not without(words, W.AMOUNT)
    return is_scale or any(whole.count(stem) > 1 for stem in stems)


def _likeliest_size(listings: Sequence[Listing], sentences: Sequence[Scanned]) -> int:
    """The length that most lists have. The number that the story counts with is as good as one more list."""
    told = Counter(count for sentence in sentences for count in _counts(sentence))
    stated = max(told, key=told.__getitem__, default=0)
    lengths = Counter(len(listing.items) for listing in listings if len(listing.items) > 2 or stated == 2)
    return max([stated, *lengths], key=lambda n: (min(n, 3) * (lengths[n] + (n == stated)), n == stated, n))


def _counts(sentence: Scanned) -> Iterator[int]:
    """The five of "five houses" and "five friends". Prose counts double, since a clue's numbers are seldom sizes."""
    tokens = sentence.tokens
    is_clue = has(tokens[1:], W.BETWEEN, W.APART, W.COMPARISON) and not has(tokens, W.SCENE)
    for at, token in enumerate(tokens):
        following = [word for word in tokens[at + 1 : at + 4] if word.role not in NOUNS][:1]
        if token.role != W.AMOUNT or is_clue or (has(following, *RELATIONS, W.THAN) and not has(following, W.NEXT)):
            continue
        counts_things = has(tokens[at + 1 : at + 2], *NOUNS, W.DIFFERENT, W.NEXT, W.OPEN, W.VERB)
        counts_things = counts_things and not has(tokens[:at][-1:], W.NOUN, W.EXTREME)
        is_count = token.value.measure == "step" or (not token.value.measure and counts_things)
        if is_count and token.value.number in range(2, MAX_ROWS + 1) and "." not in token.text:
            yield from [int(token.value.number)] * (1 if sentence.passage.label else 2)
