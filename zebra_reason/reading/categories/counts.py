"""The lists that are not one to one, by what the story says: "two teams of three", "each has two jobs"."""

from collections import Counter
from collections.abc import Iterator, Sequence
from string import ascii_uppercase
from typing import NamedTuple

from zebra_reason.puzzle.categories import Category, Kind
from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.puzzle.limits import MAX_ROWS
from zebra_reason.puzzle.quotas import Quota
from zebra_reason.reading.categories.enumerations import Scanned, enumerations
from zebra_reason.reading.categories.topics import Listing
from zebra_reason.reading.tokens import DENIALS, NOUNS, Lexicon, Token, W, has, without


class Teams(NamedTuple):
    number: int
    members: int
    word: Token


def size_of(listings: Sequence[Listing]) -> int:
    """The number of rows that most lists show. Raises `PuzzleError` for a list that shows another."""
    sized = [listing for listing in listings if listing.size]
    votes = Counter(listing.size for listing in sized)
    size = max(votes, key=votes.__getitem__, default=0)
    for listing in (listing for listing in sized if size != listing.size <= MAX_ROWS):
        model = next(other for other in sized if other.size == size)
        cause = f"The category {excerpt(listing.name)} has {listing.size} items, but {excerpt(model.name)} has {size}."
        advice = "Give every category one item for each row, with commas between them."
        counts = "Or say how many go with a row, as in “team [used 3]: red, blue” or “job [each 2]: …”."
        raise PuzzleError(cause, f"{advice}\n{counts}", listing.line)
    return size


def teams_in(story: Sequence[Scanned]) -> Teams | None:
    """ "Two teams of three", or "two teams, each with three players"."""
    for sentence in (x for x in story if not has(x.tokens, *DENIALS, W.AT_LEAST, W.AT_MOST, W.OR, W.IF)):
        words = without(sentence.tokens, W.COMMA, W.FILLER, W.DIRECTLY, W.PARTICLE)
        for at in (at for at, word in enumerate(words) if word.is_a(W.TEAM)):
            before, after = words[max(at - 1, 0) : at], [x for x in words[at + 1 : at + 5] if x.role == W.AMOUNT]
            numbers = [x.number for x in (*before, *after[:1]) if x.number in range(2, MAX_ROWS)]
            is_even = len(numbers) == 2 and not has([x for x in words if x.start > after[0].start][:3], W.AMOUNT)
            if is_even and (teams := Teams(int(numbers[0] or 0), int(numbers[1] or 0), words[at])):
                return teams
    return None


def with_teams(listings: list[Listing], teams: Teams, prose: Sequence[Scanned], lexicon: Lexicon) -> list[Listing]:
    """Their names come from a list, from the story or from the clues. Where nothing names them, they get letters."""
    used, name = [Quota(teams.members, teams.members)] * teams.number, lexicon.names["team"]
    if own := next((x for x in listings if len(set(x.items)) == teams.number and not x.used), None):
        return [x.with_counts(used=used) if x is own else x for x in listings]
    if any(len(x.items) == teams.number for x in listings):
        return listings
    about_teams = [sentence for sentence in prose if has(sentence.tokens, W.TEAM)]
    story = (sentence for sentence in about_teams if not has(sentence.tokens, W.SAME, W.DIFFERENT, W.ITEM))
    told = (x.items for sentence in story if not sentence.passage.label for x in enumerations(sentence, lexicon))
    named = tuple(dict.fromkeys(name for sentence in about_teams for name in _team_names(sentence.tokens)))
    items = next((names for names in (named, *told) if len(names) == teams.number), named)
    if len(items) not in (0, teams.number):
        return listings
    lettered = None if items else Category(name, tuple(ascii_uppercase[: teams.number]), kind=Kind.TEAM)
    return [*listings, Listing(name, lettered.items if lettered else items, name, declared=lettered, used=tuple(used))]


def _team_names(tokens: Sequence[Token]) -> Iterator[str]:
    """The "red" of "the red team", and the "B" of "team B"."""
    for before, word, after in zip(tokens, tokens[1:], [*tokens[2:], None], strict=False):
        if word.is_a(W.TEAM) and after and after.text[0].isupper() and (len(after.text) == 1 or after.role in NOUNS):
            yield after.text
        elif word.is_a(W.TEAM) and before.role in NOUNS and not before.is_a(W.PERSON):
            yield before.text


def several_each(tokens: Sequence[Token]) -> tuple[int, Token] | None:
    """The number and the noun of "each child has two pets", but not of "each of the three children"."""
    words = without(tokens, W.DIRECTLY, W.FILLER, W.DIFFERENT)
    for verb, amount, noun in zip(words, words[1:], words[2:], strict=False):
        if verb.role == W.VERB and amount.role == W.AMOUNT and noun.role in NOUNS:
            clause = [token for token in tokens if token.start < verb.start]
            is_each = (has(clause, W.SCENE) and not has(clause, W.COMMA, W.BREAK, W.IF)) or has(words[-1:], W.SCENE)
            if is_each and not amount.value.measure and amount.value.number in (2, 3, 4):
                return int(amount.value.number), noun
    return None


def with_several(listings: list[Listing], story: Sequence[Scanned]) -> list[Listing]:
    """A list that is so many times as long as another."""
    for count, _ in filter(None, (several_each(x.tokens) for x in story if not has(x.tokens, *DENIALS))):
        sizes = {listing.size * count for listing in listings}
        if len(longer := [x for x in listings if x.size and x.size in sizes and len(set(x.items)) == x.size]) == 1:
            listings = [x.with_counts(Quota(count, count)) if x in longer else x for x in listings]
    return listings
