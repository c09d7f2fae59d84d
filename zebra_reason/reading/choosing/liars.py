"""Statements that may be lies: "only one of these is true"; "each made one right guess and one wrong"."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from zebra_reason.puzzle.errors import excerpt
from zebra_reason.puzzle.forms import any_of, compare, negation
from zebra_reason.puzzle.logic import Expression, Operation
from zebra_reason.reading.choosing.sorting import Sorted
from zebra_reason.reading.grammar.statements import phrase
from zebra_reason.reading.meanings.claims import Truths
from zebra_reason.reading.meanings.scene import NotUnderstood, require
from zebra_reason.reading.model import SAYS_NOTHING, Purpose, Sentence
from zebra_reason.reading.remarks import Remarks
from zebra_reason.reading.setting import Setting
from zebra_reason.reading.tokens.token import Token, has


def with_lies(found: Sorted, setting: Setting, remarks: Remarks) -> list[str]:
    """Rewrites the clues by the sentence that says how many are true. Gives a doubt where that is not understood."""
    for at, (line, sentence) in enumerate(found.sentences):
        tokens = setting.scanned.get(sentence.wording, [])
        if sentence.role is Purpose.CLUE or not _speaks_of_lies(tokens):
            continue
        with suppress(NotUnderstood):
            truths = phrase(
                [t for t in tokens if t.is_a("amount", "truth", "lie", "neither", "at_least", "at_most", "either")],
                setting,
                "Truths",
            )
            require(not any(other.role is Purpose.SET_ASIDE for _, other in found.sentences if other is not sentence))
            require(not found.unsure and not found.written)  # A misread lie would still give one solution.
            found.sentences = _by_the_rule(found.sentences, truths)
            found.sentences[at] = (
                line,
                Sentence(
                    sentence.wording,
                    sentence.role if sentence.questions else Purpose.STORY,
                    questions=sentence.questions,
                ),
            )
            found.notes.append(remarks.say("note.lies", sentence=excerpt(sentence.wording)))
            return []
        return [remarks.say("doubt.lies", sentence=excerpt(sentence.wording))]
    return []


def _speaks_of_lies(tokens: Sequence[Token]) -> bool:
    is_counted = has(tokens, "amount", "neither", "either", "nobody") and any(token.role == "truth" for token in tokens)
    return is_counted or any(token.role == "lie" for token in tokens) or (has(tokens, "truth") and has(tokens, "lie"))


def _by_the_rule(sentences: list[tuple[int, Sentence]], truths: Truths) -> list[tuple[int, Sentence]]:
    """A count over all the statements makes them one clue."""
    clues = [sentence for _, sentence in sentences if sentence.role is Purpose.CLUE]
    require(len(clues) > 1 and len({clue.id for clue in clues}) == len(clues))
    if truths.out_of:
        changed = {
            clue: replace(clue, candidates=(_count(_halves(clue.candidates[0], truths.out_of), truths),))
            for clue in clues
        }
    elif truths.sign == "==" and not truths.number:
        changed = {clue: replace(clue, candidates=_count([clue.candidates[0]], truths).operands) for clue in clues}
    else:
        changed = {clue: replace(clue, id=clues[0].id, candidates=(SAYS_NOTHING,)) for clue in clues}
        changed[clues[0]] = replace(clues[0], candidates=(_count([clue.candidates[0] for clue in clues], truths),))
    return [(line, changed.get(sentence, sentence)) for line, sentence in sentences]


def _halves(logic: Expression, count: int) -> Sequence[Expression]:
    parts = logic.operands if isinstance(logic, Operation) and logic.operator == "and" else ()
    require(len(parts) == count)
    return parts


def _count(parts: Sequence[Expression], truths: Truths) -> Operation:
    counted = tuple(parts if truths.are_true else map(negation, parts))
    if truths.sign == "==" and not truths.number:
        return Operation("and", (negation(any_of(counted)),))
    return compare(Operation("count", counted), truths.sign, truths.number)
