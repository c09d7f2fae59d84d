"""Lists inside a sentence: "Ann, Bob and Cy live in red, blue and green houses"."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, takewhile

from zebra_reason.puzzle.limits import MAX_ROWS
from zebra_reason.reading.lexicon import Lexicon
from zebra_reason.reading.roles import Role, Token, symbols
from zebra_reason.reading.topics import Listing, theme_of
from zebra_reason.reading.unlisted.one_by_one import one_by_one
from zebra_reason.reading.unlisted.words import Scanned, is_capitalised, is_everyday

# These patterns are over roles, with N for any word that can be part of an item's name.
_LIST = re.compile(
    r"(?<=i)d?N+(?:,id?N+)+[,&]{1,2}id?N+"  # by bus, on foot or by train
    r"|d?N+(?:[,&]{1,2}d?N+(?:[id]{1,2}N+(?=,))?)+"
)
_NOUN_IN_DISGUISE = re.compile(
    r"(?:(?<=[(,;&d ])|(?<=[,&]N))[v?]+(?=[,&;()]|$)"
    r"|(?<=dN)v(?=,dN+[,&i])|(?<=[,&]dN)v(?=[,&]|$)"  # a toy train
    r"|(?<=[,&]i)v(?=[,&]|$)"  # by train
    r"|(?<=v)v(?=,[Nv][,&])"  # went swimming, hiking and …
    r"|(?<=[,&]d)[vx](?=N)"  # a top hat
)
_ONE_OF_THEM = re.compile(  # curry, salad and sole
    r"(?<=N,N&)[fDSxmzRXO!c*](?=[,;)]|$)|(?<=N,)[DSxmzRXO!*](?=,N[,&]|&N)"
)
_LINKED = re.compile(r"(?<=[,&]dN)i[Nv](?=[,&]|$)|(?<=dN)i[Nv](?=,d)")  # a box of paints
_LONE_SYLLABLES = re.compile(r"(?:^|(?<=[&,;]))[^,&; N]{1,2}(?=&)")  # 张、高、周

Element = list[Token]


def enumerations(sentence: Scanned, lexicon: Lexicon) -> Iterator[Listing]:
    yield from _ranges(sentence.tokens, lexicon)
    tokens = sentence.tokens
    if lexicon.anchor_first:  # 红色的、黄色的和蓝色的
        tokens = [token for at, token in enumerate(tokens) if not re.match("s[&,]", symbols(tokens[at : at + 2]))]
    shape = _shape(tokens, lexicon)
    for items in one_by_one(tokens, lexicon):
        listing = Listing("", tuple(map(sentence.text, items)), line=sentence.passage.line)
        name = lexicon.names.get(theme_of(listing, lexicon), "")
        yield replace(listing, name=name, heading=name)
        start, end = tokens.index(items[0][0]), tokens.index(items[-1][-1]) + 1
        shape = shape[:start] + " " * (end - start) + shape[end:]
    # Two things joined by "and" are no list in what may be a clue.
    shortest = 3 if re.search("[~VRBEI*]", shape) else 2
    previous_end = end = 0
    while found := _LIST.search(shape, end):
        spans = _element_spans(found, lexicon)
        end = spans[-1][1] if spans else found.end()
        if not spans:
            continue
        elements = [_without_article(tokens[start:stop]) for start, stop in spans]
        if len(elements) > 3 and elements[0][-1].role is not Role.AMOUNT and re.fullmatch("n#", symbols(elements[1])):
            elements = elements[1:]  # children, aged 6, 7 and 8
        is_opened = bool(re.search("[v ]f?$", shape[: spans[0][0]]))
        items, after = _trimmed(elements, is_opened, shape[end : end + 1] in ("", ",", ";", "&", ")"), lexicon)
        is_clue = re.match("[vf]*(#?/|~|[DS]*[RX])", symbols(tokens[end:])) and _is_mixed(items, lexicon)
        if len(items) >= shortest and not is_clue and _are_items(items, lexicon):
            lead = reversed(tokens[previous_end : tokens.index(items[0][0])])
            before = list(takewhile(lambda token: token.role not in ";&", lead))[::-1]
            yield _listing(sentence, items, before, after, lexicon)
        previous_end = end


def _shape(tokens: list[Token], lexicon: Lexicon) -> str:
    has_list_commas = any(token.text == "、" for token in tokens)
    surnames = {
        name.start for title, name in pairwise(tokens) if lexicon.tagged(title.key, "title") and name.text.istitle()
    }

    def symbol(token: Token) -> str:
        if token.role is Role.COMMA and (has_list_commas or token.text not in ",，"):
            return Role.BREAK
        if token.start in surnames:
            return "N"
        if token.role is Role.AMOUNT and token.value.is_spelled and token.value.number == 1 and not token.value.measure:
            return Role.FILLER if lexicon.anchor_first else Role.ARTICLE
        if token.role in "nuk#" or (is_capitalised(token, lexicon) and token.role not in "d&|,"):
            return "N"
        if token.role is Role.NEITHER or lexicon.tagged(token.key, "auxiliary"):
            return " "
        return Role.AND if token.role in (Role.OR, Role.OTHER) else token.role

    shape = "".join(map(symbol, tokens))
    marks = [at for at, token in enumerate(tokens) if token.role is Role.AND]
    for start, end in pairwise(marks):  # Whatever stands between two such marks is an item: 上海、无锡和洛阳.
        if tokens[start].text == "、" and tokens[end].start - tokens[start].end < 5 and ";" not in shape[start:end]:
            shape = shape[: start + 1] + "N" * (end - start - 1) + shape[end:]
            close = next((at for at in range(end + 1, len(shape)) if shape[at] in ",;&()"), len(shape))
            if tokens[close - 1].end - tokens[end].end <= tokens[end].start - tokens[start].end:
                shape = shape[: end + 1] + "N" * (close - end - 1) + shape[close:]
    for pattern in (_NOUN_IN_DISGUISE, _LONE_SYLLABLES if lexicon.anchor_first else _LINKED, _ONE_OF_THEM):
        shape = pattern.sub(lambda run: "N" * len(run[0]), shape)
    return shape


def _element_spans(found: re.Match[str], lexicon: Lexicon) -> list[tuple[int, int]]:
    """A list ends with the element after its "and". Without an "and" it needs three elements."""
    spans = [element.span() for element in re.compile("[^,&]+").finditer(found.string, *found.span())]
    ands = [index for index, (start, _) in enumerate(spans) if index and found.string[start - 1] == Role.AND]
    if not ands:
        return spans if len(spans) > 2 else []
    is_all_ands = lexicon.anchor_first or ands[0] == 1
    return spans[: ands[-1 if is_all_ands else 0] + 1]


def _without_article(element: Element) -> Element:
    first = element[0]
    if first.role is Role.PREPOSITION and first.text.isascii() and first.text.islower() and len(element) > 1:
        return _without_article(element[1:])
    is_article = first.role is Role.ARTICLE or (first.role is Role.AMOUNT and first.value.number == 1)
    return element[1:] if is_article and len(element) > 1 and first.text[0].isalpha() else element


def _trimmed(
    elements: list[Element], is_opened: bool, is_closed: bool, lexicon: Lexicon
) -> tuple[list[Element], list[Token]]:
    """The first and last elements run on into the sentence, so cut them to the pattern of one in the middle."""
    model = elements[1][0] if len(elements) > 2 else elements[0][-1]
    are_names = is_capitalised(model, lexicon) and not lexicon.capital_nouns
    longest = None if are_names else max(map(len, elements[1:-1]), default=1)

    def fits(token: Token) -> bool:
        if Role.AMOUNT in (token.role, model.role):
            return token.role is model.role
        if are_names:
            return token.text[0].isupper()
        return not is_everyday(token, lexicon) or is_everyday(model, lexicon)

    first = list(takewhile(fits, reversed(elements[0])))[:longest][::-1]
    last = list(takewhile(fits, elements[-1]))[: None if is_closed else longest]
    if len(elements) > 2 and not are_names and model.role is not Role.AMOUNT:
        # With nothing else between the verb and a comma, or an "and" and the end, even an everyday word is an item.
        first = first or elements[0] * (is_opened and len(elements[0]) < 3)
        last = last or elements[-1] * (is_closed and len(elements[-1]) < min(3, len(elements) - 1))
    if lexicon.anchor_first and len(elements) > 2:
        width = min(item[-1].end - item[0].start for item in elements[1:-1])
        first = elements[0] if elements[0][0].start == 0 and elements[0][-1].end <= width else first
    shared = {"color", "nationality"}.intersection(*(lexicon.tagged(e[-1].key, "member") for e in elements[1:-1]))
    if (
        len(elements) > 2
        and longest == 1
        and len(last) == 2
        and shared.intersection(lexicon.tagged(last[0].key, "member"))
    ):
        last = last[:1]  # red, white and blue aprons
    return [item for item in (first, *elements[1:-1], last) if item], elements[-1][len(last) :]


def _is_mixed(items: list[Element], lexicon: Lexicon) -> bool:
    sorts = {(*lexicon.tagged(item[0].key, "member")[:1], item[0].text[0].isupper()) for item in items[1:]}
    return len(sorts) > 1


def _are_items(items: list[Element], lexicon: Lexicon) -> bool:
    """Neither "name, pet and drink" nor "first, second and third" lists items."""
    headings = {theme for item in items if len(item) == 1 for theme in lexicon.tagged(item[0].key, "heading")}
    amounts = [item[0].value for item in items if item[0].role is Role.AMOUNT]
    places = [amount.number for amount in amounts if amount.measure == "ordinal"]
    return len(headings) < 2 and len(amounts) in (0, len(items)) and places != list(range(1, len(items) + 1))


def _listing(sentence: Scanned, items: list[Element], before: Element, after: Element, lexicon: Lexicon) -> Listing:
    """The words before and after the items give the category its heading and its name."""
    names, unit = [sentence.text(item) for item in items], ""
    if lexicon.capital_nouns and all(
        len(item) == 1 and "color" in lexicon.tagged(item[0].key, "member") for item in items
    ):
        names = [lexicon.words[item[0].key].spelling for item in items]  # eine rote, eine blaue
    if names[1].isdecimal() and (number := re.fullmatch(r"[^\W\d]+ (\d+)", names[0])):  # the numbers 3, 7 and 12
        names[0], before = number[1], [*before, replace(items[0][0], role=Role.NOUN, text=names[0].split()[0])]
    if re.fullmatch(r"[\d.,]+", names[0]) and (number := re.match(r"[\d.,]+", names[-1])):  # 33, 34 and 39 years old
        names[-1], unit = number[0], names[-1][number.end() :]
    after = [token for token in after[:1] if token.role in "nk" or (token.role == "u" and names[0].islower())]
    marked = [word for marker, word in pairwise(before) if marker.role is Role.DIFFERENT and word.role is Role.VERB]
    nouns = after or marked or [token for token in before if token.role in "nuk" and not is_capitalised(token, lexicon)]
    words = after or [token for token in before[-6:] if token in nouns or token.role is Role.VERB][-2:]
    listing = Listing("", tuple(names), " ".join(token.text for token in words) + unit, sentence.passage.line)
    theme = theme_of(listing, lexicon)
    is_subject = Role.VERB not in symbols(before) and not after and not is_everyday(items[0][0], lexicon)
    is_subject = is_subject and not (lexicon.joined_particles and any(lexicon.tagged(t.key, "subject") for t in before))
    if not theme and is_subject and not names[0][0].islower():
        theme, nouns = "name", []
    is_named = nouns and not unit and (not theme or theme in lexicon.tagged(nouns[-1].key, "heading"))
    name = nouns[-1].text if is_named else lexicon.names.get(theme, "")
    return replace(listing, name=name, heading=f"{listing.heading} {name}")


def _ranges(tokens: list[Token], lexicon: Lexicon) -> Iterator[Listing]:
    """Ages from two to six; Monday through Friday."""
    words = [token for token in tokens if lexicon.tagged(token.key, "measure") and token.role is not Role.AMOUNT]
    is_age = any("age" in lexicon.tagged(word.key, "measure") for word in words)
    for low, link, high in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if not (low.role is high.role is Role.AMOUNT and lexicon.tagged(link.key, "range")):
            continue
        numbers = range(int(low.value.number), int(high.value.number) + 1)
        if low.value.number.denominator != 1 or not 1 < len(numbers[: MAX_ROWS + 1]) <= MAX_ROWS:
            continue
        names = lexicon.calendar.get(low.value.measure)
        if names and high.value.measure == low.value.measure:
            yield Listing("", tuple(names[numbers[0] - 1 : numbers[-1]]))
        elif words and (numbers[0] > 1 or is_age):  # From 1, it numbers the places.
            yield Listing("", tuple(map(str, numbers)), " ".join(word.text for word in words))
