"""Whole puzzles in the kinds of prose that people write."""

import pytest

from zebra_reason import interpret, read, solve
from zebra_reason.puzzle.categories import Phrasing


def rows(text):
    trace = solve(read(text))
    assert (trace.status, trace.puzzle.doubts) == ("solved", ())
    return {frozenset(row) for row in trace.solution}


def table(*lines):
    return {frozenset(line.split(", ")) for line in lines}


def test_gender_is_taken_from_the_story_and_from_pronouns():
    text = """Two girls, Kim and Lee, and two boys, Pat and Sam, each play one of the flute, harp, oboe and cello.
    1. The harpist forgot his music.
    2. A boy plays the oboe.
    3. Kim and Pat play neither the cello nor the harp."""
    assert rows(text) == table("Kim, flute", "Lee, cello", "Pat, oboe", "Sam, harp")


def test_a_parents_title_does_not_tell_the_childs_gender():
    text = """name: Ann, Bob\nsurname: Hale, Moss\nrole: king, tree
    1. Mrs. Hale helped her son to be the tree."""
    assert rows(text) == table("Bob, Hale, tree", "Ann, Moss, king")


def test_people_who_are_named_together_are_different():
    text = """The judge, the mayor and the butler of a small town are called Ash, Birch and Cole.
    1. Ash and the mayor went fishing with Birch.
    2. The judge has never met Ash."""
    assert rows(text) == table("Ash, butler", "Birch, judge", "Cole, mayor")


def test_a_round_table_is_the_same_both_ways_round_if_nothing_tells_left_from_right():
    text = "Ann, Bob, Cy and Di sit at a round table.\n1. Ann sits opposite Cy."
    assert rows(text) == table("1, Ann", "2, Bob", "3, Cy", "4, Di")


def test_a_misspelt_side_still_gives_a_round_table_its_direction():
    text = "Ann, Bob and Cy sit at a round table.\n1. Bob sits directly rigth of Ann."
    assert rows(text) == table("1, Ann", "2, Cy", "3, Bob")


def test_a_ranking_needs_no_numbers():
    assert rows("Ann is taller than Bob. Cleo is shorter than Bob.") == table("1, Ann", "2, Bob", "3, Cleo")


def test_nobody_goes_with_a_namesake_and_whoever_replies_is_another():
    text = """name: Mr. Gold, Mr. Silver, Mr. Bronze\nmedal: gold, silver, bronze

    "None of us has the medal that matches his name," said Mr. Gold. "True enough," replied the man with the silver."""
    assert rows(text) == table("Mr. Gold, bronze", "Mr. Silver, gold", "Mr. Bronze, silver")


def test_each_guess_may_be_half_right():
    text = """name: Ann, Bob, Cleo

    They ran a race. Each fan got one thing right and one thing wrong.
    First fan: "Ann won. Bob was second."
    Second fan: "Ann was second and Bob was third." """
    assert rows(text) == table("1, Ann", "2, Cleo", "3, Bob")


def test_a_question_about_what_is_true_is_no_rule_about_lies():
    text = "name: Ann, Bob\npet: cat, dog\n1. Ann has the cat.\n2. Bob has the dog.\nWhich one of these is true?"
    assert rows(text) == table("Ann, cat", "Bob, dog")


def test_lies_that_follow_no_known_rule_are_a_doubt():
    text = "name: Ann, Bob\npet: cat, dog\nThe dog owner is a liar.\n1. Ann has the cat."
    assert "untrue" in read(text).doubts[0].reason


@pytest.mark.parametrize(
    ("story", "items"),
    [
        ("Ida, June and Mae keep a cat, a dog and a fox.", ("Ida", "June", "Mae")),
        (
            "Ida, Kit and Mae bought plants: one was a fern, one a cat palm and one a cactus.",
            ("fern", "cat palm", "cactus"),
        ),
    ],
)
def test_a_list_in_the_story(story, items):
    assert items in [
        category.items for category in read(f"{story}\n1. Ida has no {items[1]}.\n2. Mae has no cat.").categories
    ]


def test_lists_can_be_given_in_place_of_the_texts_own():
    reading = interpret("pet: cat\nname: Ann, Bob\n1. Ann has the owl.", lists="name: Ann, Bob\npet: owl, eel")
    assert solve(reading.puzzle).solution == (("Ann", "owl"), ("Bob", "eel"))


@pytest.mark.parametrize(
    ("verb", "denied"),
    [("bought the", "did not buy the"), ("flies the", "does not fly the"), ("was given the", "was not given the")],
)
def test_a_category_records_the_phrase_that_the_puzzle_has_for_it(verb, denied):
    toys = read(f"name: Ann, Bob, Cy\ntoy: kite, drone, glider\n1. Ann {verb} kite.\n2. Bob {verb} drone.").category(
        "toy"
    )
    assert toys.phrasing == Phrasing("en", f"the one who {verb} {{}}", f"{verb} {{}}", f"{denied} {{}}")
