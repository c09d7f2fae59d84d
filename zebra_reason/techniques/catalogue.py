"""The ladder of techniques, easiest first."""

from zebra_reason.engine.deduction import WHAT_IF, Technique
from zebra_reason.techniques import (
    basics,
    chains,
    choices,
    counting,
    formulas,
    listing,
    lookahead,
    pairs,
    quotas,
    relations,
    sets,
    statements,
    sums,
)
from zebra_reason.trace.model import Grade

CATALOGUE = (
    Technique("direct-clue", Grade.EASY, (basics.direct_clue,)),
    Technique("last-option", Grade.EASY, quotas.last_option),
    Technique("same-row", Grade.EASY, basics.same_row),
    Technique("edge", Grade.EASY, (relations.edge,)),
    Technique("full", Grade.EASY, (quotas.full,)),
    Technique("just-enough", Grade.EASY, (quotas.just_enough,)),
    Technique("teammates", Grade.EASY, formulas.teammates),
    Technique("speaker", Grade.EASY, formulas.speaker),
    Technique("statement", Grade.EASY, formulas.statement),
    Technique("neighbour", Grade.MEDIUM, (relations.neighbour,)),
    Technique("offset", Grade.MEDIUM, (relations.offset,)),
    Technique("order", Grade.MEDIUM, (chains.along_a_chain, relations.order)),
    Technique("between", Grade.MEDIUM, (relations.between,)),
    Technique(
        "implied-difference",
        Grade.MEDIUM,
        (relations.compared_items_differ, chains.chained_items_differ, choices.alternatives_differ),
    ),
    Technique("either-or", Grade.MEDIUM, (choices.either_or, *formulas.either_or)),
    Technique("modus-ponens", Grade.MEDIUM, (choices.modus_ponens, *formulas.modus_ponens)),
    Technique("contraposition", Grade.MEDIUM, (choices.contraposition, *formulas.contraposition)),
    Technique("unaligned-pair", Grade.MEDIUM, (choices.unaligned_pair,)),
    Technique("counting", Grade.MEDIUM, (counting.counting, *formulas.counting)),
    Technique("roll-call", Grade.MEDIUM, (choices.roll_call,)),
    Technique(
        "clue-cases",
        Grade.MEDIUM,
        (
            relations.first_cases,
            relations.clue_cases,
            *formulas.clue_cases,
            *formulas.numbers,
            sums.most_telling,
        ),
    ),
    Technique("own-words", Grade.MEDIUM, (statements.own_words,)),
    Technique("opposite-statements", Grade.MEDIUM, (statements.contradiction, statements.contradictions)),
    Technique("implication", Grade.MEDIUM, (statements.implication,)),
    Technique("each-suspect", Grade.HARD, (statements.each_suspect, listing.each_case)),
    Technique("reserved-pair", Grade.HARD, (sets.reserved_pair,)),
    Technique(
        "nothing-in-common",
        Grade.HARD,
        (sets.nothing_in_common, sets.no_row_in_common, sets.nothing_in_common_with_row),
    ),
    Technique("both-ways", Grade.HARD, (choices.both_ways, pairs.tied_pair)),
    Technique("always-covered", Grade.HARD, (lookahead.always_covered,)),
    Technique("reserved-triple", Grade.HARD, (sets.reserved_triple,)),
    Technique("double-neighbour", Grade.HARD, (lookahead.double_neighbour,)),
    Technique("room", Grade.HARD, (lookahead.room_beside_neighbours, lookahead.room, sets.overcrowded)),
    Technique("chain", Grade.HARD, (lookahead.chain,)),
    Technique("empty-place", Grade.HARD, (lookahead.empty_place,)),
    WHAT_IF,
)


def up_to(grade: Grade) -> tuple[Technique, ...]:
    return tuple(technique for technique in CATALOGUE if technique.grade.level <= grade.level)
