"""The story's own nouns and names reach the explanation."""

import pytest

from zebra_reason import read, solve
from zebra_reason.reading.sources import bundled_text
from zebra_reason.wording.voice import Voice


@pytest.mark.parametrize(("noun", "said"), [("desk", "at desk 1"), ("shelf", "on shelf 1"), ("room", "in room 1")])
def test_a_place_takes_its_own_preposition(noun, said):
    text = f"{noun} [position]: 1, 2\nname: Ann, Ben\n1. Ann is first.\n=> Ann == 1"
    assert said in solve(read(text)).steps[0].text


def test_one_known_name_marks_a_list_of_people_where_capitals_do_not():
    puzzle = read(
        "Drei Kinder wohnen in drei Häusern nebeneinander. Sie heißen Ortwin, Lena und Özlem.\n"
        "1. Ortwin wohnt in der Mitte.\n2. Lena wohnt links von Özlem."
    )
    assert puzzle.categories[1].kind == "name"


@pytest.mark.parametrize("heading", ["claims", "states", "home states"])
def test_a_heading_may_look_like_a_verb_of_speech(heading):
    noun = heading.split()[-1][:-1]
    clue = f"Of Ann and Ben, one worked the Knox {noun} and the other has the cat."
    puzzle = read(f"name: Ann, Ben\npet: cat, dog\n{heading}: Knox, Marsh\n1. {clue}")
    assert heading in [x.name for x in puzzle.categories] and not puzzle.set_aside


def test_a_word_for_a_sort_is_no_cause_for_doubt():
    assert solve(read(bundled_text("einstein") + "\n16. The Dane has the fish.")).status == "contradictory"


def test_a_sum_over_some_places_is_said_in_words():
    puzzle = read("house: 1, 2, 3\ndoor [used any]: red, blue\n1. sum(x for x in house if x == red) == 4")
    assert "3 (counted only if " in Voice(puzzle, "en").clue(puzzle.clues[0])


def test_a_table_of_two_columns_is_read_as_its_lists():
    text = "Names: Amira, Ben, Chloe\nPets: cat, dog, rabbit\n1. Ben has the dog."
    assert read(text.replace(": ", "\t")).categories == read(text).categories
