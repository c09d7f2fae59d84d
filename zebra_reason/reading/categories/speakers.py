"""The lists of a puzzle about knights and knaves: the two sorts from the line that says who lies, and the speakers."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import groupby, takewhile

from zebra_reason.puzzle.categories import Category, Kind
from zebra_reason.puzzle.quotas import ANY
from zebra_reason.reading.categories.enumerations import Scanned, enumerations
from zebra_reason.reading.categories.topics import Listing
from zebra_reason.reading.tokens import NOUNS, Lexicon, Token, W, has, is_syllabic, until, without

_LONGEST_NAME = 3


def honesty(tokens: Sequence[Token], is_sort: Callable[[Token], bool]) -> list[tuple[Token, bool]] | None:
    """Each sort that the words are about, with whether it tells the truth. `None` if they say anything subtler."""
    found: list[tuple[Token, bool]] = []
    clause: list[Token] = []
    for at, token in enumerate(tokens):
        is_verdict = token.role != W.ITEM and (
            token.is_a(W.TRUTH, W.LIE) or (token.is_a(W.LIAR) and token.role == W.VERB)
        )
        sorts = [word for word in clause if is_sort(word)]
        if not is_verdict or token.role == W.COMPARISON or (not sorts and is_sort(token)):
            clause.append(token)
        elif sorts:
            said = [word for word in clause if word.start > sorts[-1].start]
            said += until(tokens[at + 1 :], W.COMMA, W.AND, W.BREAK, W.WHO, W.ITEM, W.NOUN)
            if has(said, W.DOUBT, W.AMOUNT, W.IF, W.EITHER, W.CALENDAR) or has(said, W.OR):
                return None
            found.append((sorts[-1], token.is_a(W.TRUTH) != has((x for x in said if x.end <= token.start), W.NOT)))
            clause = []
        else:
            return None
    is_more_said = (
        found and has(clause[:2], W.COMMA, W.AND, W.BREAK) and any(map(is_sort, clause))
    )  # … and spies do both
    return None if is_more_said else found


def speech(tokens: Sequence[Token]) -> tuple[Sequence[Token], Sequence[Token]] | None:
    """Who speaks and what they say, in `Ida says: "…"` or `Ida: "…"`."""
    leads = (at for at, token in enumerate(tokens[: _LONGEST_NAME + 2]) if token.is_a(W.REPORTS) or token.text in ":：")
    if not (start := next(leads, 0)):
        return None
    end = next((at for at in range(start, len(tokens)) if not tokens[at].is_a(W.REPORTS, W.BREAK, W.COMMA, W.WHO)), 0)
    if not end or has(without(tokens[end:], W.FILLER, W.ARTICLE)[:1], W.TRUTH, W.LIE):  # Ritter sagen die Wahrheit.
        return None
    return [x for x in tokens[:start] if not x.is_a(W.PARTICLE)], tokens[end:]


def with_liars(listings: list[Listing], prose: Sequence[Scanned], lexicon: Lexicon) -> list[Listing] | None:
    """`None` unless the text has speeches, and says of just two sorts that one is honest and the other lies."""
    speeches = {x.passage: (x, found) for x in prose if (found := speech(x.tokens)) and _is_a_name(found[0])}
    by_line = (list(line) for _, line in groupby(prose, lambda sentence: sentence.passage.line))
    story = [x for line in by_line for x in takewhile(lambda x: x.passage not in speeches, line) if not x.is_question]
    told = [honesty(sentence.tokens, _may_be_a_sort) for sentence in story]
    text = " ".join(sentence.passage.text for sentence in prose)
    sorts = {_singular(word, text, lexicon): is_honest for found in told for word, is_honest in found or ()}
    if not speeches or None in told or sorted(sorts.values()) != [False, True]:
        return None
    if own := next((x for x in listings if {item.casefold() for item in x.items} & {*map(str.casefold, sorts)}), None):
        is_short = own.size == 2 and any(x.size > 2 for x in listings)
        return [x.with_counts(used=[ANY, ANY]) if x is own and is_short else x for x in listings]
    plain = (sentence for sentence, found in zip(story, told, strict=True) if not found)
    lists = [x.items for sentence in plain for x in enumerations(sentence, lexicon)]
    if any(
        len(items) > 2 and any(sort.casefold() in item.casefold() for item in items for sort in sorts)
        for items in lists
    ):
        return None
    speakers = [sentence.text(who) for sentence, (who, _) in speeches.values()]
    listings = [x for x in listings if x.declared or len(x.heading.split()) < 3 or speakers[0] not in x.items]
    if not any(speakers[0] in listing.items for listing in listings):
        met = [name for items in lists if set(items) & {*speakers} for name in items]
        spoken = (sentence for sentence in prose if sentence not in story and not sentence.is_question)
        spoken_of = (name.text for sentence in spoken for name in _names_in(sentence.tokens, sorts))
        names, name = tuple(dict.fromkeys([*met, *speakers, *spoken_of])), lexicon.names["name"]
        listings = [Listing(name, names, name, declared=Category(name, names, kind=Kind.NAME)), *listings]
    kinds = Category(lexicon.names["role"], tuple(sorted(sorts, key=lambda x: not sorts[x])), kind=Kind.ROLE)
    return [*listings, Listing(kinds.name, kinds.items, kinds.name, declared=kinds, used=(ANY, ANY))]


def _may_be_a_sort(word: Token) -> bool:
    return word.role in (*NOUNS, W.ITEM) or (word.is_a(W.LIAR) and word.role != W.VERB)


def _is_a_name(words: Sequence[Token]) -> bool:
    is_proper = all(word.text[0].isupper() or is_syllabic(word.text) for word in words)
    is_known = any(
        word.is_a(W.HEADING, W.SCENE, W.PRONOUN, W.ASKS, W.CHOICES) and not word.is_a(W.GIVEN) for word in words
    )
    return bool(words) and is_proper and not is_known


def _names_in(tokens: Sequence[Token], sorts: Collection[str]) -> Iterator[Token]:
    """Those who are only spoken of."""
    for token in tokens:
        is_new = token.text[0].isupper() and (token.role == W.UNKNOWN or token.is_a(W.GIVEN))
        if is_new and not any(token.text.casefold().startswith(sort.casefold()) for sort in sorts):
            yield token


def _singular(word: Token, text: str, lexicon: Lexicon) -> str:
    """The shortest form that the text uses too."""
    if word.items:
        return word.items[0].name
    forms = [form for form in lexicon.bases(word.text.casefold(), "noun") if form != word.text.casefold()]
    used = [found[0] for form in forms if (found := re.search(rf"(?<=\w )(?i:{re.escape(form)})\b", text))]
    if used or is_syllabic(word.text):
        return next(iter(used), word.text)
    form = max(forms, key=len) if forms and word.text.endswith("s") else word.text.casefold()
    return (
        form.capitalize()
        if word.text.casefold() not in text and re.search(rf"\w {re.escape(word.text)}", text)
        else form
    )
