"""Wording that invites a confident misreading. Each is read rightly, or is set aside or doubted in view."""

import pytest

from zebra_reason import PuzzleError, interpret, read, solve

NAMES = "name: Ann, Bob, Cleo, Dan\n"
STREET = f"Four houses stand in a row.\n{NAMES}pet: cat, dog, fox, hen\njob: doctor, baker, pilot, nurse\n"
PAINTED = f"Four houses stand in a row.\n{NAMES}color: red, green, blue, white\n"
RACE = f"They ran a race.\n{NAMES}hat: beret, fez, turban, cap\n"
JUMPS = f"jump: 2 m, 3 m, 4 m, 5 m\n{NAMES}"
COUPLES = "husband: Bob, Dan, Ed\nwife: Ann, Cleo, Eve\ntrip: Oslo, Rome, Bern\n"


@pytest.mark.parametrize(
    ("setting", "sentence", "notation"),
    [
        (STREET, "Ann dosen't have the cat.", "Ann != cat"),
        (STREET, "Ann lives somewhere rigth of Bob.", "Ann > Bob"),
        (STREET, "The lodger with the fox is the pilot.", "fox == pilot"),
        (STREET, "Ann not only has the cat but is the pilot.", "Ann == cat == pilot"),
        (STREET, "Ann lives halfway between Bob and Dan.", "Ann + Ann == Bob + Dan"),
        (STREET, "Ann and Bob have the cat and the dog respectively.", "Ann == cat and Bob == dog"),
        (STREET, "Ann hired the doctor.", "Ann != doctor"),
        (STREET, "Ann does not have the fox either.", "Ann != fox"),
        (STREET, "Ann phones the doctor every Sunday.", "Ann != doctor"),
        (STREET, "Ann has never met the doctor.", "Ann != doctor"),
        (STREET, "Ann was visited by Bob and the pilot.", "distinct(Ann, Bob, pilot)"),
        (STREET, "Ann can't sleep much so she has the cat.", "Ann == cat"),
        (f"The houses are numbered from right to left.\n{NAMES}", "Ann lives in house 1.", "Ann == 4"),
        (f"They live on four floors.\n{NAMES}", "Ann lives on floor 0.", "Ann == 'floor:0'"),
        (f"{STREET}The fox is left of the hen.", "The cat is above the second house.", "cat == 2"),
        (f"date: 1 January, 1 February, 1 March, 8 March\n{NAMES}", "Ann came one month earlier than Bob.",
         "Ann == '1 January' and Bob == '1 February' or Ann == '1 February' and value(date, Bob) > 59"),
        (f"grade: 4th, 5th, 6th, 7th\n{NAMES}", "Ann is one grade above Bob.",
         "value(grade, Ann) == value(grade, Bob) + 1"),
        (STREET, "Ann lives next to both Bob and the fox.", "abs(Ann - Bob) == abs(Ann - fox) == 1"),
        (STREET, "Ann and the fox owner waved to the owner of the hen.", "distinct(Ann, fox, hen)"),
        (RACE, "Ann finished earlier than either Bob or Dan.", "Ann < Bob or Ann < Dan"),
        ("hat: red, blue\nscarf: red, blue\n", "The one with the red hat does not have a blue scarf.",
         "'hat:red' != 'scarf:blue'"),
        (f"size: 10 sq m, 20 sq m, 30 sq m, 40 sq m\n{NAMES}", "Ann's house is bigger than Bob's.",
         "value(size, Ann) > value(size, Bob)"),
        (f"time: 1pm, 2pm, 3pm, 4pm\n{NAMES}", "Ann's bus pulls out an hour ahead of the coach driven by Bob.",
         "value(time, Ann) + 1 == value(time, Bob)"),
        (JUMPS, "Ann outjumped Bob.", "value(jump, Ann) > value(jump, Bob)"),
        (JUMPS, "Ann was outjumped by Bob.", "value(jump, Ann) < value(jump, Bob)"),
        (f"year: 1990, 1991, 1992, 1993\n{NAMES}", "Ann first appeared 2 years before Bob.",
         "value(year, Ann) + 2 == value(year, Bob)"),
        (RACE, "Ann will follow 2 places behind Bob.", "Ann == Bob + 2"),
        (f"town: Oslo, Rome, Bern, Graz\n{NAMES}", "Ann camped near Oslo.", "Ann == Oslo"),
        (f"citations: 14, 22, 30, 38\n{NAMES}", "Ann was cited 14 times.", "value(citations, Ann) == 14"),
        (f"stories: 28, 34, 40, 46\n{NAMES}", "Ann's tower has 40 stories and is taller than Bob's.",
         "value(stories, Ann) == 40 > value(stories, Bob)"),
        (f"rows: 4, 7, 10, 13\n{NAMES}", "Ann sits 3 rows in front of Bob.",
         "value(rows, Ann) + 3 == value(rows, Bob)"),
        (STREET, "At first position is the pilot.", "pilot == 1"),
        (RACE, "Ann hopped over the line straight after Bob.", "Ann == Bob + 1"),
        (f"Each came on a different day.\n{NAMES}", "Ann came the day before Bob.", "Ann + 1 == Bob"),
        (f"Lot 1 came first, and lot 4 last.\n{NAMES}", "Ann bought lot 3.", "Ann == 3"),
        (COUPLES, "Bob sent a postcard from Oslo to Ann.", "Oslo == Bob != Ann"),
        (COUPLES, "Ann's husband is Bob.", "Ann == Bob"),
    ],
)  # fmt: skip
def test_it_means(means, setting, sentence, notation):
    assert means(setting, sentence, notation)


@pytest.mark.parametrize(
    ("setting", "sentence"),
    [
        (PAINTED, "Ann drives a red car."),
        (STREET, "Ann is not necessarily the doctor."),
        (STREET, "Ann did not hire the doctor."),
        (STREET, "Ann lives next to somebody with a second letter of E."),
        (STREET, "Ann and the baker were taught by the father of the pilot."),
        (RACE, "Ann finished before Bob, and the fez was lost."),
        (RACE, "Ann started behind Bob."),
        (RACE, "Ann wore the fez, then Bob wore the cap."),
        (STREET, "Ann is the doctor's patient."),
        (f"age: 6, 7, 8, 9\n{NAMES}", "Ann earns more than Bob."),
        (f"age: 6, 7, 8, 9\n{NAMES}", "Ann's age is two more than the number of Bob's beans."),
        (f"age: 6, 7, 8, 9\n{NAMES}", "Ann is the oldest girl."),
        (COUPLES, "Ann's husband and Bob talked all afternoon."),
    ],
)
def test_it_is_not_used_without_a_word(setting, sentence):
    puzzle = read(f"{setting}\n1. {sentence}")
    assert puzzle.set_aside or puzzle.doubts


def test_a_clue_that_is_wrapped_before_a_capital_stays_whole(means):
    assert means(
        STREET, "The fox does not live next to\nAnn or the doctor.", "abs(fox - Ann) != 1 != abs(fox - doctor)"
    )


def test_a_label_straight_after_a_full_stop_is_no_number():
    puzzle = read(f"{STREET}1. Ann lives in the first house.2. Bob has the cat.")
    assert [str(clue.logic) for clue in puzzle.clues] == ["'name:Ann' == 1", "'name:Bob' == 'pet:cat'"]


def test_sentences_without_capitals_are_told_apart():
    assert len(read(f"{STREET}ann has the cat. the pilot has the dog. the nurse is bob.").clues) == 3


def test_a_clue_with_a_what_in_it_is_no_question():
    assert interpret(f"{STREET}1. Bob has the dog.\n2. The cat is what she fears.").sentences[-1].role == "set-aside"


def test_one_solution_does_not_bear_out_a_guess_whose_opposite_has_one_too():
    puzzle = read("name: Ann, Bob\npet: cat, dog\n1. Ann sneezes around cats.")
    assert (puzzle.clues, len(puzzle.set_aside)) == ((), 1)


def test_a_puzzle_is_not_blamed_while_a_sentence_is_set_aside():
    trace = solve(read(f"{STREET}1. Ann has the cat.\n2. Ann has the dog.\n3. Bob might have the fox."))
    assert (trace.status, bool(trace.puzzle.doubts)) == ("incomplete", True)


def test_the_users_own_script_is_kept():
    text = "三間房子排成一排。\n1. 英國人住在紅色的房子。\n2. 瑞典人住在綠色的房子。\n3. 丹麥人住在藍色的房子。"
    assert any("綠" in item for category in read(text).categories for item in category.items)


def test_a_number_that_is_no_row_is_a_score():
    lists = "name: Lady, Rex\nscore: 70, 80\n"
    assert solve(read(f"{lists}1. Lady did well.\n=> Lady == 70")).solution[0] == ("70", "Lady")
    with pytest.raises(PuzzleError, match=r"value\('score', 'Lady'\)"):
        read(f"{lists}weight: 70, 90\n1. Lady == 70")


def test_a_very_long_sentence_is_given_up_on():
    sentence = ", and ".join(["Ann lives next to the person who is left of the cat or the dog"] * 15)
    assert "too long" in read(f"{STREET}1. Bob has the dog.\n2. {sentence} maybe.").set_aside[0].reason


def test_to_be_next_to_all_but_one_is_not_to_be_next_to_that_one():
    assert not read(f"{STREET}1. Ann lives next to everyone except Bob.\n2. Bob has the cat.").clues[1:]
