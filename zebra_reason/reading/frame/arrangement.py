"""How a puzzle's rows are arranged, where no list says: as houses, floors, a queue, a round table or a ranking."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from zebra_reason.puzzle.limits import MAX_ROWS
from zebra_reason.reading.directions import AXES
from zebra_reason.reading.frame.frame import Frame
from zebra_reason.reading.tokens import Lexicon, Token, W, has, is_syllabic


def arrangement(
    sentences: Sequence[list[Token]], story: Sequence[list[Token]], frame: Frame, lexicon: Lexicon, *, has_scales: bool
) -> tuple[str, str, bool]:
    """The kind of the places, their name, and whether that is stated or only the likeliest guess."""
    words = [token for tokens in sentences for token in tokens]
    told = {sort for word in words for sort in word.tagged(W.ARRANGEMENT)}
    if not any("seat" in word.tagged(W.ARRANGEMENT) for tokens in story for word in tokens[1:]):  # Not "Circle the …"
        told.discard("seat")
    senses = {word.value for word in words if word.role in (W.COMPARISON, W.NEXT) and not word.is_a(W.WEAK)}
    axes = {AXES[sense] for each in frame.told.values() for sense in each.firsts}
    is_sideways = not senses.isdisjoint(("left", "right", "north", "south", "west", "east", None))
    faces = any(word.role == W.OPPOSITE and not word.is_a(W.WEAK) for word in words)
    is_around = is_sideways and any(has(x, W.AROUND) and has(x, W.PLACE, W.PERSON, W.TABLE, W.ITEM) for x in story)
    if (has(words, W.TABLE) and faces) or is_around or ("clockwise" in axes | senses and "position" not in told):
        told.add("seat")
    told |= {"floor"} if "above" in axes and "rank" not in told and not is_sideways else set()
    if told == {"position"} and not is_sideways and not senses.isdisjoint(("ahead", "behind")):
        told.add("queue")
    noun = _numbered_noun(sentences)
    sort = lexicon.tagged(noun, W.PLACE)[0] if noun else "rank"
    is_ranking = sort == "rank" or (lexicon.tagged(noun, W.PLACING) and told == {"rank"} and not is_sideways)
    if not is_ranking and told.isdisjoint(("seat", "queue")):
        name = noun if lexicon.words[noun].spelling.islower() and not is_syllabic(noun) else lexicon.names[sort]
        return "position" if sort == "seat" else sort, name, True
    order = ("seat", "floor", "queue", "house", *["position"] * is_sideways, "rank", "position")
    dimension = next((sort for sort in order if sort in told or (sort == "position" and is_sideways)), "rank")
    if dimension == "house" and not is_sideways and not senses.isdisjoint(("better", "worse", "ahead", "behind")):
        dimension, told = "rank", {"rank"}
    # Where lists give an order already, a word such as "house" is not enough to make another.
    hints = told - {"rank"} - ({"house", "floor"} if has_scales and senses.isdisjoint(("above", "below")) else {""})
    return dimension, lexicon.names[dimension], is_sideways or bool(hints) or told >= {"house", "position"}


def _numbered_noun(sentences: Sequence[list[Token]]) -> str:
    """The noun for a place that stands beside numbers most often: "the third floor", "seat 2"."""
    pairs = (pair for tokens in sentences for pair in pairwise(tokens) if any(map(_is_small_number, pair)))
    counts = Counter(word.key for pair in pairs for word in pair if word.is_a(W.PLACE))
    return max(counts, key=counts.__getitem__, default="")


def _is_small_number(token: Token) -> bool:
    return token.role == W.AMOUNT and token.value.measure in ("", "step", "ordinal") and token.value.number <= MAX_ROWS
