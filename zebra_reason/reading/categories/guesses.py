"""Finding a puzzle's categories: in its lists, then in its story, then in the clues themselves."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count, pairwise

from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.limits import MAX_CATEGORIES, MAX_CLUES, Deadline, check_limit
from zebra_reason.puzzle.marks import Item
from zebra_reason.reading.categories.counts import teams_in, with_several, with_teams
from zebra_reason.reading.categories.enumerations import Scanned
from zebra_reason.reading.categories.lists import listed
from zebra_reason.reading.categories.speakers import with_liars
from zebra_reason.reading.categories.story import story_lists
from zebra_reason.reading.categories.topics import LIST_THEM, Listing, Topic, topic
from zebra_reason.reading.categories.vacancy import with_vacancy
from zebra_reason.reading.layout.lines import Passage
from zebra_reason.reading.layout.sentences import looks_like_notation, sentences
from zebra_reason.reading.tokens import ASKING, NOUNS, Lexicon, Names, Token, W, has, is_syllabic, judges, scan

Lists = list[Listing] | None
_Listed = tuple[list[Listing], list[Passage]]
_ALL_LISTED = 4
"""Whoever writes out this many lists has written them all, but for any that the story lists."""
_LIST_IN_PROSE = r"[,、][^,、]{1,25}[,、]|, \w+ (?:and|und) |、\w+[和与與]"
_MOST_TO_SEARCH = 30_000
"""The characters of text in which to look for categories that are not listed outright."""
_LONGEST_SENTENCE = 500
"""In tokens. The search takes the square of a sentence's length."""


@dataclass(frozen=True)
class Cast:
    """`sentences` is the text without its lists, and `story` those of its sentences that hold a list."""

    topics: list[Topic]
    guessed: list[Listing]
    sentences: list[Passage]
    story: set[Passage]
    is_declared: bool
    has_lists: bool
    size: int
    is_vacant: bool
    """Whether the story leaves a place empty."""


def casts(
    passages: Sequence[Passage], title: str, given: Lists, lexicon: Lexicon, deadline: Deadline
) -> Iterator[Cast]:
    """The likeliest first. Each later one does without a category that was only guessed. `given` lists are all."""
    listings, rest = _listed(passages, given, lexicon, deadline)
    dotted = [item for listing in listings for item in listing.items if "." in item or "!" in item or "?" in item]
    once: dict[str, Passage] = {}
    for passage in rest:
        deadline.check()
        for sentence in () if passage.is_heading else sentences(passage, lexicon, dotted):
            is_exact = sentence.meaning is not None or looks_like_notation(sentence.text, lexicon)
            once.setdefault(sentence.text.casefold() + f"{sentence.label} {sentence.meaning}" * is_exact, sentence)
    text = list(once.values())
    if len(asking := [s for s in text if s.text.endswith(("?", "？"))]) == 1:  # Else its "if" holds for it alone.
        text = [part for s in text for part in (_with_premise(s, lexicon) if s in asking else [s])]
    check_limit(len({(s.line, s.label) for s in text if s.label}), MAX_CLUES, "clues")
    prose = [s for s in text if s.meaning is None and not looks_like_notation(s.text, lexicon) and s.text != title]
    story: set[Passage] = set()
    guessed: list[Listing] = []
    is_declared, is_open = any(listing.declared for listing in listings), len(listings) < _ALL_LISTED
    may_list = is_open or any(not s.label and re.search(_LIST_IN_PROSE, s.text) for s in prose)
    is_short = sum(len(s.text) for s in prose) <= _MOST_TO_SEARCH
    size, is_whole = 0, False
    if is_short and (len(listings) < _ALL_LISTED or len({listing.size for listing in listings}) > 1):
        listings, size, is_whole = _with_counts(listings, prose, lexicon, deadline)
    size = size or next((listing.size for listing in listings if listing.size), 0)
    if given is None and not (is_declared or is_whole) and may_list and is_short:
        from zebra_reason.reading.categories.inference import inferred  # Most puzzles start sooner without it.

        told, story, size = story_lists(_scanned(prose, listings, lexicon, deadline), listings, size, lexicon)
        listings += told
        clues = [sentence for sentence in prose if sentence not in story]
        guessed = inferred(_scanned(clues, listings, lexicon, deadline), listings, size, lexicon) if is_open else []
    listings += _counted_from_zero(prose, listings + guessed, lexicon)
    if not listings and not guessed:
        raise PuzzleError("No puzzle was found in the text.", LIST_THEM)
    if prose and all(sentence.text.islower() for sentence in prose):
        listings = [replace(listing, is_caseless=True) for listing in listings]
    for kept in [guessed, *([other for other in guessed if other is not listing] for listing in guessed)]:
        every, size = with_vacancy(listings + kept, prose, lexicon)
        if topics := _topics(every, lexicon):
            named = [replace(x, name=t.category.name) for x, t in zip(kept, topics[len(listings) :], strict=True)]
            yield Cast(
                topics,
                named,
                text,
                story,
                is_declared,
                any(listing.is_listed for listing in listings),
                size,
                every != listings + kept,
            )


def _with_counts(
    listings: list[Listing], prose: list[Passage], lexicon: Lexicon, deadline: Deadline
) -> tuple[list[Listing], int, bool]:
    """The lists, the number of rows if the counts show it, and whether there are no further lists to look for."""
    scanned = _scanned(prose, listings, lexicon, deadline)
    story = [sentence for sentence in scanned if not sentence.passage.label.isalnum()]
    if with_sorts := with_liars(listings, scanned, lexicon):
        return with_sorts, 0, len(with_sorts) > len(listings)
    if teams := teams_in(story):
        size = teams.number * teams.members
        if all(listing.size in (0, teams.number, size) for listing in listings):
            return with_teams(listings, teams, scanned, lexicon), size, False
    return with_several(listings, story), 0, False


def _with_premise(question: Passage, lexicon: Lexicon) -> list[Passage]:
    """What a question supposes is a clue: "If Ann has the cat, who has the dog?"."""
    text, tokens = question.text, scan(question.text, lexicon) if question.meaning is None else []
    condition = next((a for a, b in pairwise(tokens) if a.role == W.IF and not judges([b])), None)  # not "if true"
    asks = next((x for before, x in pairwise(tokens) if x.is_a(*ASKING) and before.is_a(W.COMMA, W.THEN)), None)
    if not condition or not (asks or has(tokens[:2], *ASKING)):
        return [question]
    is_first = asks and asks.start > condition.start
    parts = text[: condition.start], text[condition.end : -1]
    parts = (text[condition.end : asks.start], text[asks.start :]) if asks and is_first else parts
    clue, asked = (re.sub(r"(?:\W+then)?\W*$", "", part).strip() for part in parts[:: 1 if is_first else -1])
    return [replace(question, text=clue), replace(question, text=f"{asked}?", label="")][:: 1 if is_first else -1]


def _counted_from_zero(prose: list[Passage], known: list[Listing], lexicon: Lexicon) -> list[Listing]:
    """Places are numbered from 1, unless a clue speaks of "floor 0"."""
    nouns = (found[1] for sentence in prose for found in re.finditer(r"\b(\w{1,20}) 0\b(?![.,:]\d)", sentence.text))
    noun = next((noun for noun in nouns if lexicon.tagged(lexicon.key(noun), W.PLACE)), None)
    if not noun or not known or any("0" in listing.items for listing in known):
        return []
    return [Listing(noun, tuple(map(str, range(max(listing.size for listing in known)))))]


def _listed(text: Sequence[Passage], given: Lists, lexicon: Lexicon, deadline: Deadline) -> _Listed:
    try:
        own, rest = listed(text, lexicon, deadline)
    except PuzzleError:
        if given is None:
            raise
        deadline.check()
        return [*given], [*text]  # Faulty lists may be why others were given.
    return own if given is None else [*given], rest


def _scanned(prose: list[Passage], known: list[Listing], lexicon: Lexicon, deadline: Deadline) -> list[Scanned]:
    """The items that are known already are marked as such, so that they are not found again."""
    names = Names((Item(listing.name, item) for listing in known for item in listing.items), lexicon) if known else None
    has_letter_names = any(re.search(r"\bB\b", sentence.text) for sentence in prose)
    found = []
    for sentence in prose:
        deadline.check()
        tokens: list[Token] = []
        for token in (scanned := scan(sentence.text, lexicon, names)):
            if token.role == W.CLOSE and len(tokens) > 2 and _is_a_gloss(tokens):
                del tokens[max(at for at, word in enumerate(tokens) if word.role == W.OPEN) :]
            elif has_letter_names and token.text == "A" and not has(scanned[len(tokens) + 1 :][:1], *NOUNS, W.ITEM):
                tokens.append(token._replace(role=W.UNKNOWN, tags={}))  # Where there is a B, an A may be a name too.
            else:
                tokens.append(token._replace(role=W.ITEM, tags={}) if token.items else token)
        found += [Scanned(sentence, tokens)] * (len(tokens) <= _LONGEST_SENTENCE)
    return found


def _is_a_gloss(tokens: list[Token]) -> bool:
    """In 던힐(Dunhill), the bracket only spells the name again."""
    at = max((at for at, token in enumerate(tokens[:-1]) if token.role == W.OPEN), default=0)
    is_latin = all(token.text.isascii() and token.text.isalpha() for token in tokens[at + 1 :])
    return at > 0 and is_syllabic(tokens[at - 1].text) and is_latin


def _topics(listings: list[Listing], lexicon: Lexicon) -> list[Topic]:
    """Each gets a name of its own."""
    check_limit(len(listings), MAX_CATEGORIES, "categories")
    topics: dict[str, Topic] = {}
    for listing in listings:
        found = topic(listing, lexicon)
        name = found.category.name
        is_long = not listing.declared and len(listing.name.split()) > 2
        if found.theme and is_long and W.VERB in (x.role for x in scan(listing.name, lexicon)[1:]):  # Each drinks one
            name = lexicon.names[found.theme]
        if found.scale and not listing.name:
            name = lexicon.names.get(found.scale.dimension.replace("year", "time")) or lexicon.names["amount"]
        if listing.declared and name in topics:
            raise PuzzleError(f"Two categories are called “{name}”.", "Rename one of them.", listing.line)
        free = next(free for n in count(1) if (free := name if n == 1 else f"{name} {n}") not in topics)
        topics[free] = found if free == found.category.name else topic(replace(listing, name=free), lexicon)
    return list(topics.values())
