"""A line of notation in a puzzle file is never read as a sentence, whatever its items are called."""

from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from zebra_reason import Item, read
from zebra_reason.notation.spelling import Spelling
from zebra_reason.puzzle.logic import Number, Operation, Term, evaluator

LISTS = "name: Ann, May, Will\nthing: house, left, a pet\n"
"""Its items are everyday words, which the grammar would know."""
BLANK = read(f"Three people stand in a row.\n{LISTS}1. Ann == 1")
ITEMS = [item for category in BLANK.categories[1:] for item in category.members]


def operations(signs, parts, least=2, most=2):
    operands = st.lists(parts, min_size=least, max_size=most).map(tuple)
    return st.builds(Operation, st.sampled_from(signs), operands)


terms = st.sampled_from(ITEMS).map(Term)
numbers = st.recursive(
    terms | st.integers(1, 3).map(Number),
    lambda x: operations(["+", "-", "*", "min", "max"], x) | operations(["abs", "neg"], x, 1, 1),
    max_leaves=3,
)
comparisons = st.builds(
    lambda sign, a, b: Operation(sign, (a, b)), st.sampled_from(["==", "!=", "<", "<=", ">", ">="]), terms, numbers
)
statements = st.recursive(
    comparisons | operations(["distinct"], terms, 2, 3) | operations(["in", "not in"], terms, 3, 4),
    lambda x: (
        operations(["and", "or"], x, 2, 3)
        | operations(["not"], x, 1, 1)
        | operations(["==", "!="], x)
        | operations(["count"], x, 2, 3).map(lambda count: Operation("==", (count, Number(1))))
    ),
    max_leaves=4,
)


@st.composite
def lines(draw):
    logic, write = draw(statements), draw(st.sampled_from([str, Spelling(BLANK).logic]))
    return logic, draw(st.sampled_from(["1. {}", "{}", "- {}", "1. {}."])).format(write(logic))


def truth_table(logic):
    holds = evaluator(logic, lambda term: lambda rows: rows[ITEMS.index(Item(*term.item))])
    return [bool(holds(a + b)) for a in permutations((1, 2, 3)) for b in permutations((1, 2, 3))]


@pytest.mark.slow
@settings(max_examples=200)
@given(lines())
def test_any_expression_reads_back_with_its_meaning(written):
    logic, line = written
    puzzle = read(f"Three people stand in a row.\n{LISTS}{line}")
    (clue,) = puzzle.clues
    assert (truth_table(clue.logic), puzzle.set_aside, puzzle.doubts) == (truth_table(logic), (), ())
