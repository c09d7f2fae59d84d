"""Wording with two readings is settled by the number of solutions, and noted."""

from zebra_reason.constraints.search import solutions
from zebra_reason.reading.reader import read
from zebra_reason.reading.sources import bundled_text

BARE_LEFT = bundled_text("einstein").replace("directly left", "left")


def test_left_of_is_direct_where_only_that_gives_one_solution():
    puzzle = read(BARE_LEFT)
    assert str(puzzle.clue("4").logic) == "'color:green' + 1 == 'color:white'"
    sense = "In clue 4, “left of” is read as directly, with nothing in between: that gives exactly one solution."
    assert (puzzle.notes[1:], puzzle.senses) == ((sense,), (sense,))


def test_left_of_is_loose_where_that_is_enough(solution):
    text = "name: Ann, Bob, Cy\n1. Ann lives left of Bob.\n2. Ann lives left of Cy.\n3. Cy lives in the last house."
    assert solution(text) == ["1 | Ann", "2 | Bob", "3 | Cy"]


def test_with_a_sentence_set_aside_only_the_weakest_reading_is_safe():
    puzzle = read(BARE_LEFT.replace("15. ", "16. The Dane envies the Swede.\n15. "))
    assert str(puzzle.clue("4").logic) == "'color:green' < 'color:white'"
    assert len(list(solutions(puzzle, 10))) == 7


def test_either_or_is_exclusive_unless_that_leaves_no_solution():
    lists = "name: Ann, Bob\npet: cat, dog\ndrink: tea, milk\n1. Ann either has the cat or drinks tea.\n"
    assert "one but not both" in read(lists + "2. Ann has the cat.").notes[0]
    assert "one or both" in read(lists + "2. Ann has the cat.\n3. Ann drinks tea.").notes[0]


def test_plain_wording_is_not_bent_to_mend_a_faulty_puzzle():
    puzzle = read("name: Ann, Bob, Cy\n1. Ann is directly left of Bob.\n2. Cy lives in the middle house.")
    assert list(solutions(puzzle, 1)) == []


def test_a_round_table_has_its_first_seat_fixed():
    puzzle = read("Ann, Bob, Cy and Di sit at a round table. Bob faces Di. Bob sits on Ann's left.")
    assert str(puzzle.clue("A").logic) == "'name:Ann' == 1"
    assert [[row[1] for row in table] for table in solutions(puzzle, 2)] == [["Ann", "Bob", "Cy", "Di"]]
