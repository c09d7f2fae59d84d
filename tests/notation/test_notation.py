import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.puzzles import categories, small_puzzles
from zebra_reason import Item, Mark, Puzzle, PuzzleError
from zebra_reason.notation.parsing import Notation
from zebra_reason.notation.shorthands import short_text
from zebra_reason.puzzle.categories import Category
from zebra_reason.reading.marks.statements import Marks

ODD = Category("odd one", ("Pall Mall", "r&b", "a=b", "it's"))
CATEGORIES = (*categories(4, 2, ages=True), ODD, Category("toy", ("cat", "top", "B+", "AB+")))
NOTATION = Notation(CATEGORIES)


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("ann = 'DOG'", "'name:Ann' == 'pet:dog'"),
        ("Pall Mall ≠ r&b", "'odd one:Pall Mall' != 'odd one:r&b'"),
        ("“it's” == AB+", "\"odd one:it's\" == 'toy:AB+'"),
        ("pet:cat + 1 == B+", "'pet:cat' + 1 == 'toy:B+'"),
        ("Ann < Bob < Cy OR NOT Ann == 1", "'name:Ann' < 'name:Bob' < 'name:Cy' or not 'name:Ann' == 1"),
        ("(Ann == 1) != (Bob == 2)", "('name:Ann' == 1) != ('name:Bob' == 2)"),
        ("Ann - (Bob - 1) == -(2 * Cy) % 3", "'name:Ann' - ('name:Bob' - 1) == -(2 * 'name:Cy') % 3"),
        ("value(Age, Ann) == 0.10", "value('age', 'name:Ann') == 0.1"),
    ],
)
def test_a_clue_as_typed_is_written_in_full(typed, written):
    assert str(NOTATION.clue(typed)) == written


@given(small_puzzles())
def test_a_printed_clue_reads_back_the_same(puzzle):
    notation = Notation(puzzle.categories)
    for clue in puzzle.clues:
        assert notation.clue(short_text(clue.logic)) == clue.logic
        assert str(notation.clue(str(clue.logic))) == str(clue.logic)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Anne == 1", "Did you mean “Ann”"),
        ("cat == 1", "Write 'pet:cat' or 'toy:cat'"),
        ("9**9**9 == Ann", "not in the notation"),
        ("__import__('os').system('true')", "not in the notation"),
        ("Ann + 1", "not a statement"),
        ("Ann and Bob", "not a statement"),
        ("Ann % (Bob - 1) == 0", "could be zero"),
        ("Ann == 1e400", "digits"),
        ("value(name, dog) == 1", "not numbers"),
        ("(Ann == 1", "bracket"),
        ("'Ann == 1", "quotation mark"),
        ("(" * 5000 + "Ann == 1" + ")" * 5000, "nested"),
        ("not " * 900 + "Ann == 1", "nested"),
        (" or ".join(["Ann == 1"] * 2000), "terms"),
    ],
    ids=lambda value: value[:20],
)
def test_a_faulty_clue_names_its_cause(typed, cause):
    with pytest.raises(PuzzleError, match=cause):
        NOTATION.clue(typed)


@given(st.lists(st.sampled_from([*"()'\"=<>+-*%,.\\ 01\n\0", "Ann", "dog", "not", "abs", "value", "distinct", "age"])))
def test_any_line_is_a_clue_or_an_error(tokens):
    try:
        logic = NOTATION.clue("".join(tokens))
    except PuzzleError as error:
        assert error.cause
    else:
        assert NOTATION.clue(str(logic)) == logic


@pytest.mark.parametrize(
    ("typed", "a", "b", "together"),
    [
        ("Ann = dog", ("name", "Ann"), ("pet", "dog"), True),
        ("pall mall != 2", ("odd one", "Pall Mall"), ("house", "2"), False),
        ("a=b == house 3", ("odd one", "a=b"), ("house", "3"), True),
    ],
)
def test_marks(typed, a, b, together):
    assert Marks(Puzzle(CATEGORIES, ())).one(typed) == Mark(Item(*a), Item(*b), together)


@pytest.mark.parametrize(("typed", "cause"), [("Ann", "not a mark"), ("Ann = Bob", "two categories")])
def test_faulty_marks(typed, cause):
    with pytest.raises(PuzzleError, match=cause):
        Marks(Puzzle(CATEGORIES, ())).one(typed)


@pytest.mark.parametrize(
    ("items", "cause"),
    [(("a", "a"), "twice"), (("a", "b", "c"), "has 3 items"), (tuple(map(str, range(500))), "limit is 200")],
)
def test_faulty_categories(items, cause):
    with pytest.raises(PuzzleError, match=cause):
        Puzzle((*categories(2, 1), Category("x", items)), ())
