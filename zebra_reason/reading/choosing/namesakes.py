"""The puzzle of Mr. Black, who wears no black: nobody goes with a namesake, and whoever replies is not who spoke."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import combinations, pairwise

from zebra_reason.notation.shorthands import no_namesakes
from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.forms import negation
from zebra_reason.puzzle.logic import Expression, terms
from zebra_reason.puzzle.marks import Item
from zebra_reason.reading.choosing.sorting import Sorted
from zebra_reason.reading.layout.ids import Ids
from zebra_reason.reading.model import Purpose, Sentence
from zebra_reason.reading.setting import Setting
from zebra_reason.reading.tokens import DENIALS, Token, W, has


def with_namesakes(found: Sorted, setting: Setting) -> None:
    """Makes clues of the sentences that say so. They name too few items for the rules to read them."""
    scanned = [setting.scanned.get(sentence.wording, []) for _, sentence in found.sentences]
    denying = (at for at, tokens in enumerate(scanned) if has(tokens, *DENIALS, W.NOBODY, W.DIFFERENT))
    saying = [at for at in denying if has(scanned[at], W.NAMESAKE) and found.sentences[at][1].role is not Purpose.CLUE]
    if not saying or not (apart := _apart(setting)):
        return
    meanings = {max(saying, key=lambda at: has(scanned[at], *DENIALS, W.NOBODY, W.REPORTS)): apart}
    speakers = [(at, who) for at, tokens in enumerate(scanned) if (who := _speaker(tokens, setting))]
    for (_, spoke), (at, replied) in pairwise(speakers):
        if spoke.category != replied.category and found.sentences[at][1].role is not Purpose.CLUE:
            meanings.setdefault(at, negation(setting.together(spoke, replied)))
    ids = Ids({sentence.id or "" for _, sentence in found.sentences})
    for at, logic in sorted(meanings.items()):
        line, old = found.sentences[at]
        found.sentences[at] = line, Sentence(old.wording, Purpose.CLUE, old.id or ids.new(""), (logic,), chosen=0)


def _apart(setting: Setting) -> Expression | None:
    """That nobody goes with a namesake, if two categories have the same names."""
    for one, other in combinations((topic.category for topic in setting.topics.values() if not topic.scale), 2):
        with suppress(PuzzleError):
            if len(set(terms(logic := no_namesakes(one, other)))) == 2 * setting.size:
                return logic
    return None


def _speaker(tokens: Sequence[Token], setting: Setting) -> Item | None:
    """The one who is named next to the verb of speech. "Mr. Black" is a person, and "the man in black" is not."""
    if (verb := next((at for at, token in enumerate(tokens) if token.role == W.REPORTS), None)) is None:
        return None
    near: list[int] = [*range(verb + 1, min(verb + 8, len(tokens))), *range(verb - 1, max(verb - 5, -1), -1)]
    for at in (at for at in near if tokens[at].items):
        is_person = not has(tokens[max(at - 2, 0) : at], W.PREPOSITION, W.DEFINITE, W.VERB) or at == verb + 1
        fitting = (item for item in tokens[at].items if setting.people.has(item) == is_person)
        return next(fitting, tokens[at].items[0])
    return None
