"""Lists inside a sentence: "Ann, Bob and Cy live in red, blue and green houses"; "one is a nurse, one a baker, …"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile, pairwise, takewhile
from typing import NamedTuple

from zebra_reason.puzzle.limits import MAX_ROWS
from zebra_reason.reading.categories.topics import Listing, theme_of
from zebra_reason.reading.layout.lines import Passage
from zebra_reason.reading.tokens import DENIALS, NOUNS, RELATIONS, Lexicon, Token, W, has, is_capitalised
from zebra_reason.reading.tokens.atoms import is_hangul, is_syllabic
from zebra_reason.reading.tokens.token import runs_of, until, without

Words = list[Token]
_NEVER_IN_AN_ITEM = (W.AUXILIARY, W.WHO, W.PRONOUN, W.HIS, W.ITEM, W.ANY_ORDER, W.IN_ORDER, W.IF, W.EITHER, *DENIALS)


@dataclass(frozen=True)
class Scanned:
    """A sentence as it looks before its items are known."""

    passage: Passage
    tokens: Words

    @property
    def is_question(self) -> bool:
        return self.passage.text.endswith(("?", "？"))

    def text(self, tokens: Sequence[Token]) -> str:
        return self.passage.text[tokens[0].start : tokens[-1].end]


class _Part(NamedTuple):
    """Words up to the next joint. The `joint` before them is `comma`, `and`, or `stop` where no list goes on."""

    joint: str
    words: Words


def enumerations(sentence: Scanned, lexicon: Lexicon) -> Iterator[Listing]:
    yield from _ranges(sentence.tokens, lexicon)
    months = [x for x in sentence.tokens if x.role == W.AMOUNT and x.value.measure == "month"]
    names = [b for a, b in pairwise(sentence.tokens[:1] + sentence.tokens) if [b] == months and a.role != W.PREPOSITION]
    parts = _parts([x._replace(role=W.UNKNOWN) if x in names else x for x in sentence.tokens])  # Ida, June and Mae
    if items := _one_by_one(parts, sentence.tokens):
        listing = Listing("", tuple(map(sentence.text, items)), line=sentence.passage.line)
        yield replace(listing, name=(name := lexicon.names.get(theme_of(listing, lexicon), "")), heading=name)
        parts = [part for part in parts if part.words[-1].end <= items[0][0].start]
    may_be_a_clue = has(sentence.tokens, *DENIALS, *RELATIONS, W.EITHER, W.IF) and not has(sentence.tokens, W.EVERY)
    shortest = 3 if may_be_a_clue else 2
    at = since = 0
    while at < len(parts) - 1:
        end = at + 1
        while end + 1 < len(parts) and _goes_on(parts[end], parts[end + 1], parts[at + 1], lexicon):
            end += 1
        is_entry = _is_entry(parts[end].words, lexicon) or is_syllabic(parts[end].words[0].text)
        is_closed = parts[at + 1].joint != "stop" and (parts[end].joint == "and" or (end - at > 1 and is_entry))
        items = _items([part.words for part in parts[at : end + 1]], lexicon) if is_closed else []
        if len(items) >= shortest and _are_items(items, sentence.tokens, lexicon):
            before = [token for token in sentence.tokens if since <= token.start < items[0][0].start]
            before = until(before[::-1], W.BREAK, W.AND)[::-1]
            yield _listing(sentence, items, before, parts[end].words, lexicon)
            since, at = items[-1][-1].end, end + (items[-1][-1] is parts[end].words[-1])
        else:
            at += 1


def _parts(tokens: Words) -> list[_Part]:
    has_list_commas = any(token.text == "、" for token in tokens)
    parts = [_Part("stop", [])]
    for token in tokens:
        joint = ""
        if token.text == "、" or (token.text in ",，" and not has_list_commas):
            joint = "comma"
        elif token.role in (W.AND, W.OR):
            joint = "and"
        elif token.role in (W.COMMA, W.BREAK, W.OPEN, W.CLOSE):
            joint = "stop"
        if not joint:
            parts[-1].words.append(token)
        elif parts[-1].words:
            parts.append(_Part(joint, []))
        elif parts[-1].joint != "stop":
            parts[-1] = _Part(joint, [])
    return [part for part in parts if part.words]


def _goes_on(part: _Part, following: _Part, second: _Part, lexicon: Lexicon) -> bool:
    """A list ends with the entry after its "and", unless it has nothing but "and" between its entries."""
    is_all_and = second.joint == following.joint == "and" and not has(following.words[:-1][:1], W.VERB, W.AMOUNT)
    return following.joint != "stop" and (part.joint == "comma" or is_all_and) and _is_entry(part.words, lexicon)


def _bare(words: Words) -> Words:
    """Without the "by" of "by bus", the "a" of "a cat" and the 的 of 红色的."""

    def leads(word: Token) -> bool:
        is_one = word.role == W.AMOUNT and word.value.is_spelled and word.value.number == 1 and not word.value.measure
        return is_one or (word.role in (W.PREPOSITION, W.ARTICLE, W.OTHER) and word.text.islower())

    words = list(dropwhile(leads, words[:-1])) + words[-1:]
    return words[:-1] if len(words) > 1 and words[-1].role == W.POSSESSIVE and is_syllabic(words[-1].text) else words


def _is_entry(words: Words, lexicon: Lexicon) -> bool:
    bare = _bare(words)
    if is_syllabic(bare[0].text):
        return bare[-1].end - bare[0].start < 7 and not has(bare[1:], *_NEVER_IN_AN_ITEM, W.PARTICLE)
    plain = [word for word in bare if not (word.text[0].isupper() and word.role != W.ITEM)]
    is_a_clause = bare == words and len(bare) > 1 and has(plain, W.VERB)
    is_a_clause &= has(bare[1:], W.ARTICLE, W.PREPOSITION) or bool(bare[0].tagged(W.VERB))
    return len(plain) <= (3 if bare == words else 4) and not has(plain, *_NEVER_IN_AN_ITEM) and not is_a_clause


def _items(parts: list[Words], lexicon: Lexicon) -> list[Words]:
    """The first and the last entry run on into the sentence, so cut them to the pattern of those in the middle."""
    inner = list(map(_bare, parts[1:-1]))
    if len(inner) > 2 and has(inner[0][-1:], W.AMOUNT) and has(inner[1], W.AMOUNT) and not has(parts[0][-1:], W.AMOUNT):
        inner[0] = inner[0][-1:]  # children, aged 6, 7 and 8
    model = inner[-1][0] if inner else parts[0][-1]
    are_names = all(is_capitalised(words[0], lexicon) for words in inner or [[model]]) and lexicon.has_capitals
    longest = 4 if are_names else max(map(len, inner), default=1)

    def fits(token: Token) -> bool:
        if W.AMOUNT in (token.role, model.role):
            return token.role == model.role
        if are_names:
            return token.text[0].isupper() and (is_capitalised(token, lexicon) or token.is_a(*NOUNS, W.VERB))
        is_plain = token.role in (W.UNKNOWN, W.EXTREME) or token.is_a(W.MEMBER, W.GIVEN)
        is_alike = token.role in (W.NOUN, W.KIN, model.role) and _is_everyday(model)
        return token.role != W.ITEM and (is_plain or is_alike)

    head, tail = parts[0], _bare(parts[-1])
    first = list(takewhile(fits, _bare(head)[::-1]))[:longest][::-1]
    last = list(takewhile(fits, tail))[:longest]
    if inner and not are_names and model.role != W.AMOUNT and not is_syllabic(model.text):
        opening = [*takewhile(lambda x: not x.is_a(W.ARTICLE, W.PREPOSITION, W.AUXILIARY), head[::-1])]
        has_articles = any(part[0].role == W.ARTICLE for part in parts[1:-1])
        if has_articles and len(opening) < 4 and has(head[: -len(opening)][-1:], W.ARTICLE):
            first = opening[::-1]
        elif not first and has(head[-2:-1], W.VERB, W.PREPOSITION) and head[-1].role != W.ITEM:
            first = head[-1:]
        if has_articles and not last and has(parts[-1][:1], W.ARTICLE):  # the cook of the ferry
            last = tail[:1]
        is_shared = len(tail) == 2 and longest == 1 and {"color", "nationality"} & {*tail[0].tagged(W.MEMBER)}
        is_whole = len(tail) <= longest + 1 and _is_entry(tail, lexicon) and not has(tail[1:], W.FILLER, W.SCENE)
        if is_whole and not is_shared:  # not "blue aprons"
            last = tail
    if inner and is_syllabic(model.text):
        width = max(words[-1].end - words[0].start for words in inner)
        first = head if head[-1].end - head[0].start <= width else first
        last = tail if tail[-1].end - tail[0].start <= width and not has(tail[1:], W.PARTICLE) else last
    is_whole = bool(first and last) or len(inner) > 1
    return [item for item in (first, *inner, last) if item] if is_whole else []


def _is_everyday(token: Token) -> bool:
    """A known word that is no item of any theme: "houses", "people"."""
    return token.role not in (W.UNKNOWN, W.EXTREME) and not token.is_a(W.MEMBER, W.GIVEN)


def _are_items(items: list[Words], tokens: Words, lexicon: Lexicon) -> bool:
    """Neither "name, pet and drink" nor "first, second and third" lists items, and nor does a clue about several."""
    headings = {theme for item in items if len(item) == 1 for theme in item[0].tagged(W.HEADING)}
    amounts = [item[0].value for item in items if item[0].role == W.AMOUNT and len(item) < 3]
    places = [amount.number for amount in amounts if amount.measure == "ordinal"]
    rest = [x for x in without(tokens, W.VERB, W.FILLER, W.AMOUNT) if x.start >= items[-1][-1].end]
    sorts = {(*item[0].tagged(W.MEMBER)[:1], item[0].text[0].isupper()) for item in items[1:]}
    is_clue = has(rest[:1], W.DIFFERENT, W.NOT, W.DIRECTLY, W.SOMEWHERE, *RELATIONS) and len(sorts) > 1
    is_clue &= not (has(rest[:1], W.DIFFERENT) and has(rest[1:2], W.MEASURE))  # have different heights
    lead = [x for x in without(tokens, W.PREPOSITION, W.ARTICLE, W.THAN) if x.end <= items[0][0].start]
    is_clue = is_clue or (has(lead[-1:], W.COMPARISON, W.NEXT) and not lead[-1].is_a(W.WEAK))
    are_places = places == list(range(1, len(items) + 1))
    return len(headings) < 2 and len(amounts) in (0, len(items)) and not are_places and not is_clue


def _one_by_one(parts: list[_Part], tokens: Words) -> list[Words]:
    """What is said of each "one": the last words of its part or, where a particle marks it, the first."""
    items: list[Words] = []
    for _, words in parts if not has(tokens, W.NOT, W.OR, W.IF, W.COMPARISON, W.NEXT, W.BETWEEN) else ():
        counts = (at for at, word in enumerate(words[: None if not items else 2]) if _is_one(word, is_first=not items))
        start = next(counts, None)
        runs = runs_of(words[(start or 0) + 1 :], *NOUNS, W.MEMBER)
        runs = [run for run in runs if run[0] is not words[(start or 0) + 1] or len(runs) == 1]
        if start is not None and runs and not has(words, W.ITEM):
            items.append(runs[0 if is_hangul(words[0].text) else -1])
        elif len(items) < 3:
            items = []
        else:
            break
    return items * (len(items) > 2)


def _is_one(word: Token, *, is_first: bool) -> bool:
    if word.role == W.AMOUNT:
        return bool(word.value.is_spelled and (word.number == 1 or (word.is_ordinal and not is_first)))
    return word.is_a(W.LONE_ONE) or (word.role in (W.OTHER, W.EXTREME) and not is_first)


def _listing(sentence: Scanned, items: list[Words], before: Words, after: Words, lexicon: Lexicon) -> Listing:
    """The words before and after the items give the category its heading and its name."""
    names, unit = [sentence.text(item) for item in items], ""
    if all(len(item) == 1 and "color" in item[0].tagged(W.MEMBER) for item in items) and not lexicon.has_capitals:
        names = [x if is_syllabic(x) else lexicon.words[y[0].key].spelling for x, y in zip(names, items, strict=True)]
    if names[1].isdecimal() and names[0].split()[-1].isdecimal() and " " in names[0]:  # the numbers 3, 7 and 12
        noun, *_, names[0] = names[0].split()
        before = [*before, items[0][0]._replace(role=W.NOUN, text=noun)]
    if names[0].replace(",", "").replace(".", "").isdecimal():  # 33, 34 and 39 years old
        number = "".join(takewhile(lambda letter: letter in "0123456789.,", names[-1])) or names[-1]
        names[-1], unit = number, names[-1][len(number) :]
    after = [token for token in after if token.start >= items[-1][-1].end][:1]
    after = [x for x in after if x.is_a(W.NOUN, W.KIN) or (x.role == W.UNKNOWN and names[0].islower())]
    marked = [word for marker, word in pairwise(before) if marker.role == W.DIFFERENT and word.role == W.VERB]
    nouns = after or marked or [word for at, word in enumerate(before) if _is_a_heading(word, before[:at], lexicon)]
    words = after or [token for token in before[-6:] if token in nouns or token.role == W.VERB][-2:]
    listing = Listing("", tuple(names), " ".join(token.text for token in words) + unit, sentence.passage.line)
    theme = theme_of(listing, lexicon)
    is_subject = not has(before, W.VERB, W.SUBJECT) and not after and not _is_everyday(items[0][0])
    are_called = has(before[-1:], W.CALLS) and has(before[-2:-1], W.BEING)
    if not theme and (are_called or (is_subject and not lexicon.has_capitals)):
        theme, nouns = "name", []
    is_named = nouns and not unit and (not theme or theme in nouns[-1].tagged(W.HEADING) or nouns[-1].is_a(W.SURNAME))
    name = nouns[-1].text if is_named else lexicon.names.get(theme, "")
    return replace(listing, name=name, heading=f"{listing.heading} {name}")


def _is_a_heading(word: Token, before: Words, lexicon: Lexicon) -> bool:
    """An unknown word is a noun only after such words as "the" and "different"."""
    if word.role != W.UNKNOWN or not lexicon.has_capitals:
        return word.role in NOUNS and not (lexicon.has_capitals and is_capitalised(word, lexicon))
    lead = list(dropwhile(lambda token: token.role in NOUNS, before[::-1]))[:1]
    is_led = has(lead, W.ARTICLE, W.DIFFERENT, W.HIS, W.AMOUNT)
    return word.text.islower() and is_led and len(lexicon.bases(word.key, "verb")) == 1


def _ranges(tokens: Words, lexicon: Lexicon) -> Iterator[Listing]:
    """Ages from two to six; Monday through Friday."""
    words = [token for token in tokens if token.is_a(W.MEASURE) and token.role != W.AMOUNT]
    for low, link, high in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if not (low.role == high.role == W.AMOUNT and link.is_a(W.RANGE)) or low.value.number.denominator != 1:
            continue
        numbers = range(int(low.value.number), int(high.value.number) + 1)
        if not 1 < len(numbers[: MAX_ROWS + 1]) <= MAX_ROWS:
            continue
        if (names := lexicon.calendar.get(low.value.measure)) and high.value.measure == low.value.measure:
            yield Listing("", tuple(names[numbers[0] - 1 : numbers[-1]]))
        elif words and (numbers[0] > 1 or any("age" in x.tagged(W.MEASURE) for x in words)):  # Else they are places.
            yield Listing("", tuple(map(str, numbers)), " ".join(word.text for word in words))
