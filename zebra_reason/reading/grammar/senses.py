"""The senses that the words of a sentence may have in this puzzle, with their costs: "left" is a side or a verb."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import islice, product

from zebra_reason.reading.grammar.rules import Sense, grammar
from zebra_reason.reading.grammar.typos import as_meant
from zebra_reason.reading.setting import Setting
from zebra_reason.reading.tokens import NOUNS, RELATIONS, Token, W, has
from zebra_reason.reading.tokens.patterns import line_of

_MOST_WAYS, _REACH = 4, 12
_KEEP_TAGS = (W.NOUN, W.NOT, W.PRONOUN)


def ways_to_take(scanned: Sequence[Token], setting: Setting) -> list[tuple[int, list[Token]]]:
    """The sentence with one sense for each word, and what those cost. The cheapest comes first, and costs nothing."""
    tokens = list(_in_this_puzzle(scanned, setting))
    names = cache(lambda at: _names(tokens[at], tokens[:at], setting))
    ways = islice(product(*(_senses(tokens, at, names, setting) for at in range(len(tokens)))), _MOST_WAYS)
    return sorted(((sum(cost for _, cost in way), [token for token, _ in way]) for way in ways), key=lambda way: way[0])


def _senses(
    tokens: Sequence[Token], at: int, names: Callable[[int], list[str]], setting: Setting
) -> list[tuple[Token, int]]:
    """By the first entry of `[senses]` that fits its company."""
    token, near, line = tokens[at], range(len(tokens))[max(at - _REACH, 0) : at + _REACH], ""
    for sense in _senses_of(setting.lexicon.code, token.role, *token.tags):
        line = line or line_of([["IT"] * (n == at) + names(n) for n in near])
        if sense.company.search(line) is not None:
            other = token._replace(role=sense.role, tags=token.tags if sense.role in _KEEP_TAGS else {})
            return [(other, 0), *[(token, sense.cost)] * bool(sense.cost)]
    return [(token, 0)]


@cache
def _senses_of(code: str, *classes: W) -> list[Sense]:
    return [sense for sense in grammar(code).senses.values() if not {*classes}.isdisjoint(sense.classes)]


def _names(word: Token, before: Sequence[Token], setting: Setting) -> list[str]:
    """Its classes and its sense, and in capitals what this puzzle makes of it."""
    category = word.items[0].category if word.items else None
    named = [other.items[0].category for other in before if other.items]
    facts = {
        "CAPITAL": word.text.istitle(),
        "NAMELIKE": word.text.istitle() and setting.lexicon.has_capitals,
        "PLAIN": word.text.islower() and setting.lexicon.has_capitals,
        "DIGITS": word.text.isdecimal(),
        "FIRST": word.is_ordinal and word.value.number == 1,
        "THEME": setting.is_theme(word),
        "HEADS_A_LIST": setting.is_heading(word),
        "COMMON": setting.uses[word.key] > 1,
        "THING": category in setting.things,
        "LIKE_FIRST": category in named[:1],
        "LIKE_LAST": category in named[-1:],
    }
    sense = word.value.upper() if isinstance(word.value, str) else f'"{word.key}"' * word.key.isalpha()
    return [word.role, *word.tags, sense, *filter(facts.get, facts), *setting.traits]


def _in_this_puzzle(tokens: Sequence[Token], setting: Setting) -> Iterator[Token]:
    """With what the puzzle adds to the word lists: its nouns for places and people, its units, its names."""
    colon = next((at for at, token in enumerate(tokens[:4]) if token.text == ":"), 0)
    if colon and has(tokens[colon - 1 : colon], W.PERSON, W.KIN) and not has(tokens[:colon], W.ITEM):
        tokens = tokens[colon + 1 :]  # Second witness: …
    people = setting.people
    for at, token in enumerate(tokens):
        before, after = tokens[max(at - 1, 0) : at], tokens[at + 1 : at + 2]
        if token.key in setting.place_nouns and has(after, W.AMOUNT):
            yield token._replace(role=W.NOUN, tags={W.PLACE: ["position"]})
        elif setting.vacancy and (token.is_a(W.EMPTY) or (token.is_a(W.NOBODY) and not has(tokens, *RELATIONS))):
            yield token._replace(role=W.ITEM, items=(setting.vacancy,))
        elif token.role == W.REPORTS and setting.is_heading(token):  # The Knox claim.
            yield token._replace(role=W.NOUN, tags={})
        elif token.role in NOUNS and people.are_called(token):
            yield token._replace(role=W.NOUN, tags={**token.tags, W.PERSON: ()})
        elif token.role == W.UNKNOWN and token.items:
            is_name = token.text.istitle() and people.names_anybody(token.items[0])  # The Jack of Jack Baker.
            yield token._replace(role=W.ITEM) if is_name else token
        elif token.role == W.UNKNOWN:
            yield _unknown(token, before, after, setting)
        elif token.role == W.ITEM and setting.is_other_use(token, after):
            yield token._replace(role=W.DOUBT, items=())
        elif token.role == W.AMOUNT and _counts_places(token, after, setting):
            yield token._replace(value=replace(token.value, measure="step", size=1))
        else:
            yield token
        is_genitive = token.role == W.ITEM and token.text == f"{token.items[0].name}s" and not has(before, W.DEFINITE)
        if is_genitive and people.has(token.items[0]):
            yield Token(W.POSSESSIVE, "", "", token.end, token.end)  # Annas Haus


def _counts_places(amount: Token, after: Sequence[Token], setting: Setting) -> bool:
    is_bare = amount.value.is_spelled and amount.value.number > 1 and not amount.value.measure
    return (amount.value.measure, amount.value.size) in setting.steps or (is_bare and has(after, W.PLACE))


def _unknown(word: Token, before: Sequence[Token], after: Sequence[Token], setting: Setting) -> Token:
    """It may be a comparison that no list could hold, such as "outjumped", or else a slip of the pen."""
    lexicon = setting.lexicon
    is_a_noun = has(before, W.ARTICLE) and not has(after, W.THAN, W.KIN_LINK, W.SIDE, *NOUNS)  # the lodger
    is_past = len(lexicon.bases(word.key, "verb")) > 1 and has(after, W.ITEM, W.ARTICLE, W.TITLE, W.BY)
    if is_past and not is_a_noun and word.text.startswith(tuple(lexicon.tagged_with(W.OUTDOING))):
        return word._replace(role=W.COMPARISON, value="worse" if has(after, W.BY) else "better")
    return word if is_a_noun or setting.is_theme(word) else as_meant(word, before, after, lexicon)
