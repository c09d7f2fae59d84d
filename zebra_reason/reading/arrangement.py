"""How a puzzle's rows are arranged, where no list says: as houses, floors, a queue, a round table or a ranking."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from zebra_reason.reading.atoms import is_syllabic
from zebra_reason.reading.lexicon import Lexicon
from zebra_reason.reading.roles import Role, Token


class Arrangement(NamedTuple):
    """`dimension` is the value of a `Kind`. Unless it `is_stated`, it is only the likeliest guess."""

    dimension: str
    name: str
    is_stated: bool


def arrangement(sentences: Sequence[list[Token]], story: Sequence[list[Token]], lexicon: Lexicon) -> Arrangement:
    words = [token for tokens in sentences for token in tokens if token.role is not Role.MENTION]
    told = {sort for word in words for sort in lexicon.tagged(word.key, "arrangement")}
    if not any("seat" in lexicon.tagged(token.key, "arrangement") for tokens in story for token in tokens):
        told.discard("seat")
    senses = {word.value for word in words if word.role in "RX" and not lexicon.tagged(word.key, "weak")}
    is_sideways = not senses.isdisjoint(("left", "right", None))
    if told == {"position"} and not is_sideways and not senses.isdisjoint(("ahead", "behind")):
        told.add("queue")
    noun = _numbered_noun(sentences, lexicon)
    sort = lexicon.tagged(noun, "place")[0] if noun else "rank"
    is_ranking = sort == "rank" or (sort == "position" and told == {"rank"} and not is_sideways)
    if not is_ranking and told.isdisjoint(("seat", "queue")):
        name = lexicon.names[sort] if is_syllabic(noun) or lexicon.capital_nouns else noun
        return Arrangement("position" if sort == "seat" else sort, name, True)
    order = ("seat", "floor", "queue", "house", *["position"] * is_sideways, "rank", "position")
    dimension = next((sort for sort in order if sort in told or (sort == "position" and is_sideways)), "rank")
    return Arrangement(dimension, lexicon.names[dimension], is_sideways or bool(told - {"rank"}))


def _numbered_noun(sentences: Sequence[list[Token]], lexicon: Lexicon) -> str:
    """The noun for a place that stands beside numbers most often: "the third floor", "seat 2"."""
    pairs = (pair for tokens in sentences for pair in pairwise(tokens) if Role.AMOUNT in (pair[0].role, pair[1].role))
    words = (word for pair in pairs for word in pair if word.role is not Role.MENTION)
    counts = Counter(word.key for word in words if lexicon.tagged(word.key, "place"))
    return max(counts, key=counts.__getitem__, default="")
