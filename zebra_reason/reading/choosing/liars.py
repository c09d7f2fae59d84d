"""Statements that may be lies: "only one of these is true"; "each made one right guess and one wrong"."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from operator import itemgetter

from zebra_reason.puzzle.errors import excerpt
from zebra_reason.puzzle.logic import Operation
from zebra_reason.reading.choosing.sorting import Sorted
from zebra_reason.reading.grammar.tallies import truth_count, truths_in
from zebra_reason.reading.meanings.claims import Truths
from zebra_reason.reading.meanings.scene import NotUnderstood, require
from zebra_reason.reading.model import SAYS_NOTHING, Purpose, Sentence
from zebra_reason.reading.remarks import Remarks
from zebra_reason.reading.setting import Setting
from zebra_reason.reading.tokens.token import Token, has


def with_lies(found: Sorted, setting: Setting, remarks: Remarks) -> list[str]:
    """Rewrites the clues by the sentence that says how many are true. Gives a doubt where that is not understood."""
    if all(sentence.id in found.written for _, sentence in found.sentences if sentence.id):
        return []  # Whoever writes the notation has allowed for the lies.
    for at, (line, sentence) in enumerate(found.sentences):
        tokens = setting.scanned.get(sentence.wording, [])
        is_asking = sentence.role is Purpose.QUESTION and not has(tokens, "if")  # Which one of these is true?
        if sentence.role is Purpose.CLUE or is_asking or not _speaks_of_lies(tokens):
            continue
        others = [other for _, other in found.sentences if other is not sentence]
        try:
            # A statement that is misread or missing would still leave one solution, so all must be plain.
            require(not (found.unsure or found.written or any(s.role is Purpose.SET_ASIDE for s in others)))
            require(has(tokens, "verb") and not has(tokens, "item"))
            truths = truths_in(tokens, setting)
            found.sentences = _by_the_rule(found.sentences, truths)
        except NotUnderstood:
            return [remarks.say("doubt.lies", sentence=excerpt(sentence.wording))]
        if sentence.role is Purpose.SET_ASIDE:
            found.sentences[at] = line, Sentence(sentence.wording, Purpose.STORY)
        found.notes.append(remarks.say("note.lies", sentence=excerpt(sentence.wording)))
        break
    return []


def _speaks_of_lies(tokens: Sequence[Token]) -> bool:
    is_counted = has(tokens, "amount", "neither", "either", "nobody") and any(token.role == "truth" for token in tokens)
    return is_counted or any(token.role == "lie" for token in tokens) or (has(tokens, "truth") and has(tokens, "lie"))


def _by_the_rule(sentences: list[tuple[int, Sentence]], truths: Truths) -> list[tuple[int, Sentence]]:
    """The statements that are counted together become one clue: those of one speaker's line, or else all."""
    clues = [(line, sentence) for line, sentence in sentences if sentence.role is Purpose.CLUE]
    require(len(clues) > 1)
    if truths.out_of:
        groups = [[clue for _, clue in group] for _, group in groupby(clues, itemgetter(0))]
    else:
        require(len({clue.id for _, clue in clues}) == len(clues))
        is_none = truths.sign == "==" and not truths.number
        groups = [[clue] for _, clue in clues] if is_none else [[clue for _, clue in clues]]
    changed: dict[Sentence, Sentence] = {}
    for first, *rest in groups:
        parts = [clue.candidates[0] for clue in (first, *rest)]
        if truths.out_of and not rest and isinstance(parts[0], Operation) and parts[0].operator == "and":
            parts = list(parts[0].operands)
        require(truths.out_of in (0, len(parts)))
        changed |= {clue: replace(clue, id=first.id, candidates=(SAYS_NOTHING,)) for clue in rest}
        changed[first] = replace(first, candidates=(truth_count(parts, truths),))
    return [(line, changed.get(sentence, sentence)) for line, sentence in sentences]
