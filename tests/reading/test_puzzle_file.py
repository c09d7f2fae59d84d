"""What `read` prints is the same puzzle again."""

from dataclasses import replace

import pytest

from zebra_reason.constraints.search import solutions
from zebra_reason.reading.reader import read
from zebra_reason.reading.sources import bundled_names, bundled_text
from zebra_reason.views.puzzle_file import puzzle_file

ODD = """odd: <script>, [bold], =1+1, a|b, *x*
name: Ann, and, 1.5, "Smith, Jr.", a:b
date: May 1, May 3, May 8, June 1, June 2
a) Ann has [bold].
b) Ann sneezes at a|b.
c) 'name:1.5' != 'odd:=1+1'
d) Ann came 2 days after Smith, Jr.
Who came on June 1, and who came on May 3?
"""


@pytest.mark.parametrize("text", [*map(bundled_text, bundled_names()), ODD], ids=[*bundled_names(), "odd"])
def test_it_reads_back(text):
    puzzle = read(text)
    assert read(puzzle_file(puzzle)) == replace(puzzle, notes=())


@pytest.mark.parametrize("name", bundled_names())
def test_a_bundled_puzzle_is_read_in_full_and_only_an_exam_game_has_several_solutions(name):
    puzzle = read(bundled_text(name))
    assert puzzle.title
    assert puzzle.questions or puzzle.choices
    assert (puzzle.set_aside, len(list(solutions(puzzle, 2)))) == ((), 2 if puzzle.choices else 1)


def test_a_meaning_can_be_written_under_a_sentence():
    puzzle = read("name: Ann, Bob\npet: cat, dog\n1. Ann sneezes around cats.\n   => Ann != cat")
    (clue,) = puzzle.clues
    assert (clue.text, str(clue.logic)) == ("Ann sneezes around cats.", "'name:Ann' != 'pet:cat'")
