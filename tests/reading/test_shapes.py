"""English clues, and what each means."""

import pytest

from zebra_reason.reading.reader import read

STREET = """Five houses stand in a row.
name: Ann, Bob, Cy, Di, Ed
pet: cat, dog, fox, stick insect, budgerigar
drink: tea, milk, orange juice, water, cocoa
color: red, green, blue, white, orange
country: Sweden, Spain, Peru, Japan, Kenya
"""
MARKET = """price: $2.50, $5, $7.50, $10
age: 8, 9, 12, 16
time: 8:30am, 9:30am, 11:30am, 12:30pm
name: Ann, Bob, Cy, Di
hat: beret, fez, turban, cap
"""


@pytest.mark.parametrize(
    ("sentence", "notation"),
    [
        ("Ann owns the cat.", "Ann == cat"),
        ("Tea is drunk in the red house.", "tea == red"),
        ("The Swede keeps foxes.", "Sweden == fox"),
        ("The Spaniard drinks orange juice.", "Spain == 'orange juice'"),
        ("The budgie lives in the orange house.", "budgerigar == orange"),
        ("Ann has the stick insetc.", "Ann == 'stick insect'"),
        ("Ann's house is not red, green or blue.", "Ann != red and Ann != green and Ann != blue"),
        ("Ann's house is not red, and neither is Bob's.", "Ann != red and Bob != red"),
        ("Ann is not in house 1 but in house 2.", "Ann == 2"),
        ("Ann lives in house no. 2.", "Ann == 2"),
        ("Ann lives in house 2 or 4.", "Ann == 2 or Ann == 4"),
        ("Ann lives in the second house from the right.", "Ann == 4"),
        ("The house on the far left is red.", "red == 1"),
        ("Ann is not at either end.", "Ann != 1 and Ann != 5"),
        ("Ann lives in an odd-numbered house.", "Ann % 2 == 1"),
        ("Ann lives directly left of Bob.", "Ann + 1 == Bob"),
        ("Directly to the left of the red house is the green house.", "green + 1 == red"),
        ("Bob lives immediately on Ann's right.", "Bob == Ann + 1"),
        ("Ann lives two houses to the left of Bob.", "Ann + 2 == Bob"),
        ("Ann lives left of Bob, but not directly.", "Ann + 1 < Bob"),
        ("Ann and Bob are not neighbours.", "abs(Ann - Bob) != 1"),
        ("There is one house between Ann and the dog.", "abs(Ann - dog) == 2"),
        ("There are at least two houses between Ann and Bob.", "abs(Ann - Bob) > 2"),
        ("The cat is somewhere between Ann and Bob, in that order.", "Ann < cat < Bob"),
        ("Ann does not live next to the cat, and they are different people.", "abs(Ann - cat) > 1"),
        ("Ann lives next to the tea drinker, who has a cat.", "abs(Ann - tea) == 1 and tea == cat"),
        ("Ann, the Swede, does not drink tea.", "Ann == Sweden and Ann != tea"),
        ("Ann drinks tea and lives next to Bob.", "Ann == tea and abs(Ann - Bob) == 1"),
        ("Ann drinks tea and Bob has the cat.", "Ann == tea and Bob == cat"),
        ("Unlike Bob, Ann lives next to Cy.", "abs(Ann - Cy) == 1 and abs(Bob - Cy) != 1"),
        ("If Ann drinks tea, Bob does not have the cat.", "Ann != tea or Bob != cat"),
        ("Ann owns the cat only if Bob drinks tea.", "Ann != cat or Bob == tea"),
        ("Either Ann drinks tea or Bob has the cat, but not both.", "(Ann == tea) != (Bob == cat)"),
        ("Ann and Bob drink tea and milk, respectively.", "Ann == tea and Bob == milk"),
        ("It is not true that Ann drinks tea.", "Ann != tea"),
        ("Nobody who drinks tea owns a cat.", "tea != cat"),
        ("Ann is allergic to cats.", "Ann != cat"),
    ],
)
def test_a_clue_about_houses(means, sentence, notation):
    assert means(STREET, sentence, notation)


@pytest.mark.parametrize(
    ("sentence", "notation"),
    [
        ("Ann paid 2.50 dollars more than Bob.", "value(price, Ann) == value(price, Bob) + 2.5"),
        ("The fez cost less than the 9-year-old's hat.", "value(price, fez) < value(price, 'age:9')"),
        ("Ann paid twice as much as Bob.", "value(price, Ann) == 2 * value(price, Bob)"),
        ("Ann is half as old as Bob.", "2 * value(age, Ann) == value(age, Bob)"),
        ("Ann paid $5 more or less than Bob.", "abs(value(price, Ann) - value(price, Bob)) == 5"),
        ("Ann is a year younger than Bob.", "value(age, Ann) + 1 == value(age, Bob)"),
        ("Ann was born before Bob.", "value(age, Ann) > value(age, Bob)"),
        ("Ann is older than 10.", "value(age, Ann) > 10"),
        ("Ann is the second youngest.", "Ann == 'age:9'"),
        ("The oldest bought the most expensive hat.", "'age:16' == '$10'"),
        ("Ann came at 12:30 p.m.", "Ann == '12:30pm'"),
        ("Ann came 180 minutes after Bob.", "value(time, Ann) == value(time, Bob) + 3"),
        ("Ann came right after Bob.", "0 < value(time, Ann) - value(time, Bob) < 2.5"),
        ("Of Ann and the fez, one cost $5 and the other is 12.", "Ann != fez and (Ann == '$5' and fez == 'age:12' "
         "or Ann == 'age:12' and fez == '$5')"),
        ("Ann, the fez and the 8-year-old are all different.", "distinct(Ann, fez, 'age:8')"),
        ("The four were Ann, Bob, the fez and the $5 hat.", "distinct(Ann, Bob, fez, '$5')"),
    ],
)  # fmt: skip
def test_a_clue_about_quantities(means, sentence, notation):
    assert means(MARKET, sentence, notation)


@pytest.mark.parametrize(
    ("story", "sentence", "notation"),
    [
        ("They live on four floors.", "Ann lives two floors above Bob.", "Ann == Bob + 2"),
        ("They live on four floors.", "Ann has the top floor.", "Ann == 4"),
        ("They wait in a queue.", "Ann stands directly behind Bob.", "Ann == Bob + 1"),
        ("They ran a race.", "Ann beat Bob by two places.", "Ann + 2 == Bob"),
        ("They sit at a round table.", "Ann sits opposite Bob.", "abs(Ann - Bob) == 2"),
        ("They sit at a round table.", "Ann sits on Bob's left.", "(Ann - Bob) % 4 == 1"),
        ("They differ in height.", "Ann is taller than Bob.", "Ann < Bob"),
    ],
)
def test_other_arrangements(means, story, sentence, notation):
    assert means(f"{story}\nname: Ann, Bob, Cy, Di\nhat: beret, fez, turban, cap\n", sentence, notation)


@pytest.mark.parametrize(
    "sentence",
    [
        "Ann sneezes around cats.",
        "Ann used to own the dog.",
        "Ann might own the cat.",
        "Ann wants a dog.",
        "Ann gave the cat to Bob.",
        "Ann knows that cats purr.",
        "Ann is as old as the tea drinker.",
        "Ann is older than the tea drinker.",
        "Ann lives far from the cat.",
        "Ann does not drink tea in the red house.",
        "Ann drank tea, but not any more.",
        "Ann lives next to the person who loves physics.",
        "Ann has the unicorn.",
        "Ann and Bob drink tea.",
    ],
)
def test_what_no_shape_accounts_for_is_set_aside(sentence):
    puzzle = read(f"{STREET}\n1. {sentence}")
    assert puzzle.clues == ()
    assert [entry.text for entry in puzzle.set_aside] == [sentence]


@pytest.mark.parametrize("sentence", ["Ann's sister drinks tea.", "Ann visits the tea drinker."])
def test_somebody_else_is_another_row_but_with_a_doubt(means, sentence):
    assert means(STREET, sentence, "Ann != tea")
    assert [doubt.clue for doubt in read(f"{STREET}\n1. {sentence}").doubts] == ["1"]


def test_the_reason_names_the_word_and_the_way_forward():
    (entry,) = read(f"{STREET}\n1. Ann used to own the dog.").set_aside
    assert "“used to”" in entry.reason
    assert "“=> Ann != dog”" in entry.reason


def test_a_sentence_is_used_whole_or_not_at_all():
    sentence = "Bob has the dog, and Ann sneezes around cats."
    puzzle = read(f"{STREET}\n1. {sentence}")
    assert (puzzle.clues, [entry.text for entry in puzzle.set_aside]) == ((), [sentence])


def test_a_word_of_the_theme_is_no_negation(means):
    setting = "Each child is allergic to a different food.\nname: Ann, Bob\nfood: nuts, eggs\n"
    assert means(setting, "Ann is allergic to nuts.", "Ann == nuts")


def test_an_aversion_in_the_story_does_not_make_a_tick(means):
    setting = "Some of them are allergic to animals.\nname: Ann, Bob\npet: cat, dog\n"
    assert means(setting, "Ann is allergic to cats.", "Ann != cat")


def test_a_name_in_two_categories_means_either_unless_the_words_tell(means):
    setting = "name: Ann, Bob, Cy\ncar: Honda, Fiat, Audi\nmotorbike: Honda, Ducati, Vespa\n"
    assert means(setting, "Ann has the Honda.", "Ann == 'car:Honda' or Ann == 'motorbike:Honda'")
    assert means(setting, "Ann has the Honda motorbike.", "Ann == 'motorbike:Honda'")


def test_one_name_inside_another(means):
    setting = "name: Ann, Bob, Cy\nblood: B+, AB+, B-\nweight: 30, 130, 300\n"
    assert means(setting, "The donor with AB+ does not weigh 130.", "'AB+' != 'weight:130'")
