"""What the story tells: how many rows there are, and the lists inside its sentences."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from zebra_reason.puzzle.limits import MAX_ROWS
from zebra_reason.reading.layout import Passage
from zebra_reason.reading.lexicon import Lexicon
from zebra_reason.reading.roles import Role, Token, symbols
from zebra_reason.reading.topics import Listing, theme_of

_ELEMENT = r"d?N+"
# In "(design, research, sales)", "tap dancing," and "a top hat", words that could be verbs or cues are not.
_NOUN_IN_DISGUISE = re.compile(r"(?:(?<=[(,&d ])|(?<=[,&]N))[v?]+(?=[,&;)]|$)|(?<=[,&]d)[vx](?=N)")
_LIST = re.compile(rf"{_ELEMENT}(?:[,&]{{1,2}}{_ELEMENT}(?:[id]{{1,2}}N+(?=,))?)+")


@dataclass(frozen=True)
class Scanned:
    """A sentence, and its tokens as they are before any item is known."""

    passage: Passage
    tokens: list[Token]

    def text(self, tokens: Sequence[Token]) -> str:
        return self.passage.text[tokens[0].start : tokens[-1].end]


def is_capitalised(token: Token, lexicon: Lexicon) -> bool:
    """Whether its capital marks a name, rather than a sentence's start or any noun."""
    if not token.text[0].isupper() or token.role in (Role.AMOUNT, Role.MENTION):
        return False
    if lexicon.capital_nouns or token.start == 0:
        return token.role is Role.UNKNOWN or any(lexicon.tagged(token.key, tag) for tag in ("given", "title"))
    return token.text != "I" and not (token.text.isupper() and token.role not in "und")


def stated_size(sentences: Sequence[Scanned]) -> int:
    """The number that the story counts its houses or people with; 0 if it does not."""
    counts: Counter[int] = Counter()
    for sentence in sentences:
        shape = symbols(sentence.tokens)
        for found in (
            re.finditer(r"#(?![nu]{0,2}[RABT*])", shape) if not re.search("[BAR]", shape) or "c" in shape else ()
        ):
            quantity = sentence.tokens[found.start()].value
            counts_things = quantity.measure == "step" or (
                not quantity.measure and re.match(r"[nuk/X(v]", shape[found.end() :])
            )
            is_label = re.search("[nx#]$", shape[: found.start()]) and not quantity.measure
            if (
                counts_things
                and not is_label
                and quantity.number in range(2, MAX_ROWS + 1)
                and "." not in sentence.tokens[found.start()].text
            ):
                counts[int(quantity.number)] += 1 if sentence.passage.label else 2
    return max(counts, key=counts.__getitem__, default=0)


def story_lists(
    sentences: Sequence[Scanned], known: Sequence[Listing], lexicon: Lexicon
) -> tuple[list[Listing], set[Passage], int]:
    """The lists, the sentences that hold them, and the size of the puzzle, which is 0 if nothing shows it."""
    whole = " ".join(sentence.passage.text for sentence in sentences).casefold()
    found = [
        (listing, sentence.passage)
        for sentence in sentences
        if not sentence.passage.label.isalnum() or sentence is sentences[0]
        for listing in _lists_in(sentence, lexicon)
        if _is_used(listing, whole, lexicon) or not known
    ]
    size = len(known[0].items) if known else _likeliest_size(found, sentences, whole, lexicon)
    taken = {item.casefold() for listing in known for item in listing.items}
    listings, sources = [], set()
    for listing, passage in found:
        items = {item.casefold() for item in listing.items}
        is_wanted = _is_used(listing, whole, lexicon) or (size > 2 and passage in sources)
        if len(items) == len(listing.items) == size and len(items & taken) < 2 and is_wanted:
            taken |= items
            listings.append(listing)
            sources.add(passage)
    return listings, sources, size


def _likeliest_size(
    found: list[tuple[Listing, Passage]], sentences: Sequence[Scanned], whole: str, lexicon: Lexicon
) -> int:
    stated = stated_size(sentences)
    lengths = Counter(len(listing.items) for listing, _ in found if _is_used(listing, whole, lexicon))
    longer = [length for length in lengths if length > 2]
    if stated in lengths or (stated and max((lengths[length] for length in longer), default=0) < 2):
        return stated
    if longer:
        return max(longer, key=lambda length: (lengths[length], length))
    return 2 if sum(passage is sentences[0].passage for _, passage in found) > 1 else 0


def _is_used(listing: Listing, whole: str, lexicon: Lexicon) -> bool:
    """Some other sentence names one of its items, or they are the numbers that the clues compare."""
    stems = (min(lexicon.bases(item.casefold(), "noun"), key=len) for item in listing.items)
    return listing.items[0][0].isdigit() or any(whole.count(stem) > 1 for stem in stems)


def _lists_in(sentence: Scanned, lexicon: Lexicon) -> Iterator[Listing]:
    tokens = sentence.tokens
    yield from _range_in(sentence, lexicon)
    shape = "".join(_class(token, lexicon) for token in tokens)
    shape = _NOUN_IN_DISGUISE.sub(lambda run: "N" * len(run[0]), shape)
    if lexicon.anchor_first:  # Whatever stands alone between two separators is a name: 张、高、周.
        shape = re.sub(
            r"(?:^|(?<=[&,;]))[^,&; ]{1,2}(?=&)", lambda run: run[0] if "N" in run[0] else "N" * len(run[0]), shape
        )
    has_cues = any(token.role in "~NVRBEI*" for token, sort in zip(tokens, shape, strict=True) if sort != "N")
    heading_start = 0
    for found in _LIST.finditer(shape):
        start, end = found.span()
        joints = [joint.span() for joint in re.finditer("[,&]+", shape[start:end])]
        last = max((index for index, (a, b) in enumerate(joints) if "&" in shape[start + a : start + b]), default=None)
        if last is None and len(joints) < 2:
            continue
        if last and not lexicon.anchor_first:  # "…, Cy and Di, and the pets are"
            last = next(index for index, (a, b) in enumerate(joints) if "&" in shape[start + a : start + b]) or last
        if last is not None and last + 1 < len(joints):  # "…, Cy and Di, three friends"
            end, joints = start + joints[last + 1][0], joints[: last + 1]
        edges = [start, *(start + edge for joint in joints for edge in joint), end]
        elements = [_without_article(tokens[a:b]) for a, b in zip(edges[::2], edges[1::2], strict=True)]
        items, spare = _trimmed(elements, shape[end : end + 1] in ("", ",", ";", "&", ")"), lexicon)
        is_clue = re.match(r"[vf]*(#?/|~|[DS]*[RX])", symbols(tokens[end:])) and len({*_themes(items, lexicon)}) > 1
        if len(items) > 1 + has_cues and not is_clue and _are_alike(items, lexicon):
            lead = re.split("[;&]", symbols(tokens[heading_start : tokens.index(items[0][0])]))[-1]
            before = tokens[tokens.index(items[0][0]) - len(lead) : tokens.index(items[0][0])]
            yield _listing(sentence, items, before, spare, lexicon)
        heading_start = end


def _class(token: Token, lexicon: Lexicon) -> str:
    """`N` for a word that can be part of an item's name."""
    if token.role is Role.AMOUNT and token.value.is_spelled and token.value.number == 1 and not token.value.measure:
        return "d" if not lexicon.anchor_first else "f"
    if token.role in "nuk#" or (is_capitalised(token, lexicon) and token.role not in "d&|,"):
        return "N"
    if token.role is Role.VERB and lexicon.tagged(token.key, "auxiliary"):
        return " "
    return "&" if token.role in (Role.OR, Role.OTHER) else token.role.replace("N", " ")


def _without_article(element: list[Token]) -> list[Token]:
    is_article = element[0].role is Role.ARTICLE or (element[0].role is Role.AMOUNT and element[0].value.number == 1)
    return element[1:] if is_article and len(element) > 1 and element[0].text[0].isalpha() else element


def _trimmed(elements: list[list[Token]], is_closed: bool, lexicon: Lexicon) -> tuple[list[list[Token]], list[Token]]:
    """The first and last elements run on into the sentence, so cut them to the pattern of those in the middle."""
    model = elements[1][0] if len(elements) > 2 else elements[0][-1]
    longest = max(map(len, elements[1:-1]), default=1)

    def fits(token: Token) -> bool:
        if Role.AMOUNT in (token.role, model.role):
            return token.role is model.role
        if is_capitalised(model, lexicon) and not lexicon.capital_nouns:
            return (token.text[0].isupper() and not lexicon.tagged(token.key, "member")) or is_capitalised(
                token, lexicon
            )
        return not _is_common(token, lexicon) or _is_common(model, lexicon)

    def kept(words: list[Token], limit: int) -> int:
        count = next((index for index, word in enumerate(words) if not fits(word)), len(words))
        return count if is_capitalised(model, lexicon) and not lexicon.capital_nouns else min(count, limit)

    first, last = elements[0], elements[-1]
    from_first, from_last = kept(first[::-1], longest), kept(last, len(last) if is_closed else longest)
    items = [first[len(first) - from_first :], *elements[1:-1], last[:from_last]]
    return [item for item in items if item], last[from_last:]


def _is_common(token: Token, lexicon: Lexicon) -> bool:
    return (
        token.role not in "uvx" and not lexicon.tagged(token.key, "member") and not lexicon.tagged(token.key, "given")
    )


def _themes(items: list[list[Token]], lexicon: Lexicon) -> list[str]:
    return [next(iter(lexicon.tagged(item[0].key, "member")), "name" * item[0].text[0].isupper()) for item in items]


def _are_alike(items: list[list[Token]], lexicon: Lexicon) -> bool:
    """Neither "name, pet and drink" nor "first, second and third" lists items."""
    headings = {theme for item in items for theme in lexicon.tagged(item[-1].key, "heading") if len(item) == 1}
    amounts = [item[0].value for item in items if item[0].role is Role.AMOUNT]
    are_places = [amount.number for amount in amounts] == list(range(1, len(items) + 1)) and (
        amounts[0].measure == "ordinal"
    )
    return len(headings) < 2 and len(amounts) in (0, len(items)) and not are_places


def _listing(
    sentence: Scanned, items: list[list[Token]], before: list[Token], after: list[Token], lexicon: Lexicon
) -> Listing:
    names = [sentence.text(item) for item in items]
    unit = ""
    if re.fullmatch(r"[\d.,]+", names[0]) and (number := re.match(r"[\d.,]+", names[-1])):  # 33, 34 and 39 years old
        names[-1], unit = number[0], names[-1][number.end() :]
    after = [] if names[0][0].isupper() and symbols(after[:1]) == Role.UNKNOWN else after  # That is their verb.
    nouns = [token for token in (after or before) if token.role in "nuk" and not is_capitalised(token, lexicon)]
    nouns += [word for marker, word in pairwise(before) if marker.role is Role.DIFFERENT and word.role is Role.VERB]
    words = after[:1] or [token for token in before[-6:] if token in nouns or token.role is Role.VERB][-2:]
    listing = Listing("", tuple(names), " ".join(token.text for token in words) + unit, sentence.passage.line)
    theme = theme_of(listing, lexicon)
    is_subject = not any(token.role is Role.VERB for token in before) and not _is_common(items[0][0], lexicon)
    if not theme and is_subject and not names[0][0].islower() and not after:
        return replace(listing, name=lexicon.names["name"], heading=f"{listing.heading} {lexicon.names['name']}")
    noun = nouns[0 if after else -1] if nouns else None
    is_headed = noun and (not theme or theme in lexicon.tagged(noun.key, "heading"))
    return replace(listing, name=noun.text if noun and is_headed else lexicon.names.get(theme, ""))


def _range_in(sentence: Scanned, lexicon: Lexicon) -> Iterator[Listing]:
    """Ages from two to six; Monday through Friday."""
    tokens = sentence.tokens
    for at in range(len(tokens) - 2):
        low, link, high = tokens[at : at + 3]
        if low.role is high.role is Role.AMOUNT and lexicon.tagged(link.key, "range"):
            first, last = low.value.number, high.value.number
            words = [
                token for token in tokens if lexicon.tagged(token.key, "measure") or lexicon.tagged(token.key, "unit")
            ]
            if not 0 < last - first < MAX_ROWS or first.denominator != 1:
                continue
            numbers = range(int(first), int(last) + 1)
            if low.value.measure in ("weekday", "month"):
                yield Listing("", tuple(lexicon.calendar[low.value.measure][n - 1] for n in numbers))
            elif words and (first > 1 or any("age" in lexicon.tagged(word.key, "measure") for word in words)):
                yield Listing("", tuple(map(str, numbers)), " ".join(word.text for word in words))
