"""The words around a list that are no part of it: "they are Ann, Bob and Cy, in no particular order"."""

import re

from zebra_reason.reading.tokens import Lexicon, Token, W, has, is_hangul, is_syllabic, scan

_LONGEST_ITEM = 120


def without_remarks(parts: list[str], lexicon: Lexicon) -> list[str]:
    """A remark may stand between commas of its own, or in brackets, before the first item or after the last."""
    if all(re.match(r"\s*\d", part) for part in parts):  # 1 (left), 2, 3 (right)
        parts = [re.sub(r"(?<=\d) ?[(（]\D+[)）]$", "", part) for part in parts]
    if len(parts) > 1 and not re.search("[(（]", "".join(parts[:-1])):
        last = re.fullmatch(r"(.+?) ?(?:[(（]| [-–—] )([^()（）]+)[)）]?", parts[-1][:_LONGEST_ITEM])
        if last and (_is_remark(last[2], lexicon) or len(last[2].split()) > 2):
            parts = [*parts[:-1], last[1]]
    while len(parts) > 3 and _is_remark(parts[-1], lexicon):
        parts = parts[:-1]
    return parts[1:] if len(parts) > 3 and _is_remark(parts[0], lexicon) else parts


def end_of_list(text: str, lexicon: Lexicon) -> int | None:
    """The comma after which the sentence goes on, as in "cat, dog and owl, one to a house"."""
    parts = list(re.finditer("[^,，、]+", text[:1_000]))
    for at, part in enumerate(parts[2:], 2):
        words = part[0].strip()
        is_closed = bool(lexicon.last_separator.search(parts[at - 1][0].strip()))
        if not words or words[0].isupper() or _length(words) <= max(2, *(_length(p[0]) for p in parts[: at - 1])):
            continue
        if (is_closed or at > 2) and not words[0].isdigit() and _opens_a_clause(scan(words, lexicon), is_closed):
            return part.start() - 1
    return None


def _opens_a_clause(tokens: list[Token], is_closed: bool) -> bool:
    """After the list's "and", less is needed to show that."""
    if is_closed and has(tokens[:1], W.AND, W.AMOUNT):
        return has(tokens[1:], W.PREPOSITION, W.SCENE, W.DIFFERENT, W.VERB)
    if has(tokens[:1], W.AMOUNT):
        return has(tokens[1:2], W.PREPOSITION, W.SCENE)
    opening = tokens[1:2] if has(tokens[:1], W.AND) else tokens[:1]
    return has(opening, W.PRONOUN, W.WHO, W.BREAK, W.SCENE) or (is_closed and has(opening, W.PREPOSITION, W.VERB))


def trimmed(items: tuple[str, ...], elsewhere: str, lexicon: Lexicon) -> tuple[tuple[str, ...], str]:
    """The items, and the rest of the sentence that the last ran on into. What stands whole `elsewhere` is an item."""
    if len(items) < 3:
        return items, ""
    first, *middle, last = items
    longest, rest = max(map(_length, middle)), ""

    def runs_on(item: str) -> bool:
        return longest < _length(item) and len(item) < _LONGEST_ITEM and item.casefold() not in elsewhere

    if runs_on(first):
        lead = [token for token in scan(first, lexicon)[:-1] if _leads_in(token)]
        first = first[lead[-1].end :].strip() if lead and _length(first[lead[-1].end :]) <= longest + 1 else first
    if (runs_on(last) or (is_hangul(last) and last not in elsewhere)) and (cut := _end_of_item(last, middle, lexicon)):
        last, rest = last[:cut].strip(), last[cut:].strip()
    return (first or items[0], *middle, last), rest


def _is_remark(text: str, lexicon: Lexicon) -> bool:
    text = text.strip()
    if len(text) > _LONGEST_ITEM or text[:1].isupper() or lexicon.last_separator.match(text):
        return False
    tokens = scan(text, lexicon)
    if has(tokens[:1], W.NOUN) and not is_syllabic(text):
        return False
    is_general = has(tokens, W.ANY_ORDER, W.IN_ORDER, W.SCENE, W.DIFFERENT) and not has(tokens, W.UNKNOWN)
    return is_general or (has(tokens, W.ORDERING) and len(tokens) > 1)


def _length(item: str) -> int:
    return len(item.strip()) if is_syllabic(item.strip()) else len(item.split())


def _leads_in(token: Token) -> bool:
    is_apart = not is_hangul(token.text) and not (token.start and token.text[0].isupper())
    return is_apart and token.is_a(W.EITHER, W.IN_ORDER, W.AUXILIARY)


def _end_of_item(last: str, others: list[str], lexicon: Lexicon) -> int:
    """Where the sentence goes on: after a name, or at a verb or a word of the story. It is 0 if nothing shows that."""
    if is_hangul(last):
        return _before_particle(last, others, lexicon)
    if is_syllabic(last):
        shortest = min(map(len, others))
        tokens = [token for token in scan(last, lexicon) if token.start >= shortest]
        goes_on = [t for t in tokens if t.is_a(W.AMOUNT, W.SCENE, W.DIFFERENT, W.AUXILIARY)]
        return goes_on[0].start if goes_on and len(last) > max(map(len, others)) + 1 else 0
    if all(word[0].isupper() for other in others for word in other.split()):
        rest = re.search(r" [a-zäöü]\S*( \S+)+$", last)
        is_sentence = rest and (len(rest[0].split()) > 2 or last.split()[-1].islower())
        return rest.start() if rest and is_sentence and last[0].isupper() else 0
    tokens = scan(last, lexicon)[1:]
    return next((t.start for t in tokens if t.is_a(W.ANY_ORDER, W.IN_ORDER, W.SCENE, W.AUXILIARY)), 0)


def _before_particle(last: str, others: list[str], lexicon: Lexicon) -> int:
    """In 준호가 나란히 산다, 콜라입니다 and 콜라 중 하나, the item is the first word without its ending."""
    word, _, rest = last.partition(" ")
    if any(" " in other for other in others) or not (len(rest.split()) > 1 or last.endswith("다")):
        return 0
    tokens = scan(word, lexicon)
    endings = (token.start for token in tokens[1:] if token.is_a(W.PARTICLE, W.VERB))
    return next((start for start in endings if start > 1 or tokens[0].role == W.NOUN), len(word) * bool(rest))
