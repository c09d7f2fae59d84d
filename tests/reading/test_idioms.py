"""Counts, degrees and turns of phrase, and what each means."""

import pytest

from zebra_reason.reading.reader import read

NAMES = "name: Ann, Bob, Cy, Di\n"
STREET = f"Four houses stand in a row.\n{NAMES}pet: cat, dog, fox, hen\ndrink: tea, milk, cocoa, water\n"
RACE = f"They ran a race.\n{NAMES}hat: beret, fez, turban, cap\n"
FLOORS = f"They live on four floors.\n{NAMES}hat: beret, fez, turban, cap\n"
VISITS = f"time: 1pm, 2pm, 3pm, 4pm\n{NAMES}kite: Comet, Swift, Wisp, Zephyr\n"
BARNS = (
    f"price: $1, $2, $3, $4\nsize: 100 sq ft, 200 sq ft, 300 sq ft, 400 sq ft\nyear: 1901, 1902, 1903, 1904\n{NAMES}"
)


@pytest.mark.parametrize(
    ("setting", "sentence", "notation"),
    [
        (STREET, "Nobody lives to the left of Ann.", "Ann == 1"),
        (STREET, "Nobody to the left of Ann drinks tea.", "tea >= Ann"),
        (STREET, "Ann prefers milk to tea.", "Ann == milk"),
        (STREET, "Right of Ann lives nobody.", "Ann == 4"),
        (STREET, "Nobody lives between Ann and Bob.", "abs(Ann - Bob) == 1"),
        (STREET, "Nobody in the first house drinks tea.", "tea != 1"),
        (STREET, "Ann has just one neighbour.", "Ann == 1 or Ann == 4"),
        (STREET, "Ann has neighbours on both sides.", "1 < Ann < 4"),
        (STREET, "Ann's only neighbour is Bob.", "Ann == 1 and Bob == 2 or Ann == 4 and Bob == 3"),
        (STREET, "One of Ann's two neighbours has the fox.", "abs(Ann - fox) == 1"),
        (STREET, "Ann has Bob on one side and Cy on the other.", "abs(Ann - Bob) == 1 and abs(Ann - Cy) == 1"),
        (STREET, "Ann will not live next to Bob, or next to Cy.", "abs(Ann - Bob) > 1 and abs(Ann - Cy) > 1"),
        (STREET, "Ann is not beside Bob, nor is she beside Cy.", "abs(Ann - Bob) > 1 and abs(Ann - Cy) > 1"),
        (STREET, "The hen is Ann's, whose house is two doors from Bob's.", "hen == Ann and abs(Ann - Bob) == 2"),
        (STREET, "Ann lives at the right-hand end.", "Ann == 4"),
        (STREET, "Ann lives immediatly left of Bob.", "Ann + 1 == Bob"),
        (STREET, "There is one shop between Ann and Bob.", "abs(Ann - Bob) == 2"),
        (STREET, "The fox might belong to anyone but Ann or Bob.", "fox != Ann and fox != Bob"),
        (STREET, "Ann avoids every drink except tea.", "Ann == tea"),
        (STREET, "Everyone except Ann dislikes milk.", "Ann == milk"),
        (STREET, "Ann never drinks anything but tea.", "Ann == tea"),
        (STREET, "Ann has a pet other than the dog.", "Ann != dog"),
        (STREET, "It is untrue that Ann sticks to water.", "Ann != water"),
        (STREET, "It isn't Ann who drinks tea.", "Ann != tea"),
        (STREET, "Ann does not drink tea, and neither does the cat owner.", "Ann != tea and cat != tea"),
        (STREET, "Ann has no cat, and Bob doesn't either.", "Ann != cat and Bob != cat"),
        (STREET, "Ann didn't order the tea; Bob did.", "Bob == tea"),
        (STREET, "Ann's neighbour on the right drinks tea.", "tea == Ann + 1"),
        (STREET, "The last house on the left is Ann's.", "Ann == 1"),
        (STREET, "Ann's house is the second one from the right.", "Ann == 3"),
        (STREET, "Ann lives at one end, and the fox at the other.", "abs(Ann - fox) == 3"),
        (STREET, "Ann can't have the cat, since she is allergic.", "Ann != cat"),
        (STREET, "Ann drinks tea because Bob has the milk.", "Ann == tea and Bob == milk"),
        (RACE, "Ann neither won nor came last.", "1 < Ann < 4"),
        (RACE, "Ann has two people ahead of her.", "Ann == 3"),
        (RACE, "Ann did not win.", "Ann != 1"),
        (RACE, "The race was won by the girl in the fez.", "fez == 1"),
        (RACE, "Two runners finished before Ann.", "Ann == 3"),
        (RACE, "Ann beat at least two others.", "Ann < 3"),
        (RACE, "Ann did not beat anyone.", "Ann == 4"),
        (RACE, "Ann was beaten by one runner, who wore the cap.", "Ann == 2 and cap == 1"),
        (VISITS, "Ann comes two slots after Bob.", "value(time, Ann) == value(time, Bob) + 2"),
        (VISITS, "Ann followed Bob by an hour.", "value(time, Ann) == value(time, Bob) + 1"),
        (BARNS, "Ann paid $1 more than Bob and $2 more than Cy.", "value(price, Ann) == value(price, Bob) + 1 and "
         "value(price, Ann) == value(price, Cy) + 2"),
        (FLOORS, "Ann lives two floors down from Bob.", "Ann + 2 == Bob"),
        (FLOORS, "Ann refuses to live above the second floor.", "Ann < 3"),
        (BARNS, "Ann's barn is not as big as Bob's.", "value(size, Ann) < value(size, Bob)"),
        (BARNS, "Ann's barn is less recent than Bob's.", "value(year, Ann) < value(year, Bob)"),
        (BARNS, "Ann's barn is twice the size of Bob's.", "value(size, Ann) == 2 * value(size, Bob)"),
        (BARNS, "Ann has 100 fewer square feet than Bob.", "value(size, Ann) + 100 == value(size, Bob)"),
        (BARNS, "The largest barn sold for $1 more than Bob's.", "value(price, '400 sq ft') == value(price, Bob) + 1"),
        (BARNS, "The biggest of the four costs $2.", "'400 sq ft' == '$2'"),
        (BARNS, "Ann's barn went for a dollar more than Bob's.", "value(price, Ann) == value(price, Bob) + 1"),
        (BARNS, "Ann's barn was first thatched a year after Bob's.", "value(year, Ann) == value(year, Bob) + 1"),
        (BARNS, "The last to open, which isn't Ann's, cost $2.", "'year:1904' != Ann and 'year:1904' == '$2'"),
        (BARNS, "Neither of the two cheapest barns is Ann's.", "value(price, Ann) > 2"),
        (BARNS, "Ann paid more than anyone else.", "Ann == '$4'"),
        (BARNS, "The price difference between Ann and Bob is $2.", "abs(value(price, Ann) - value(price, Bob)) == 2"),
        (BARNS, "Ann's barn is older than Bob's but sold for less.", "value(year, Ann) < value(year, Bob) and "
         "value(price, Ann) < value(price, Bob)"),
    ],
)  # fmt: skip
def test_what_it_means(means, setting, sentence, notation):
    assert means(setting, sentence, notation)


@pytest.mark.parametrize(
    ("setting", "sentence"),
    [
        (STREET, "Ann does not mind tea."),
        (STREET, "Ann owns the cat, so she claims."),
        (STREET, "Ann drinks tea, as does Bob's neighbour."),
        (STREET, "Ann lives on one side of the fox."),
        (STREET, "Ann is not allergic to anything but cats."),
        (STREET, "Ann might own the cat, and Bob drinks anything but tea."),
        (STREET, "Two houses to the left of Ann lives a wizard."),
        (BARNS, "Ann's barn is as big as Bob's."),
        (BARNS, "Ann won."),
        (BARNS, "Of Ann and Bob, the older one paid $2."),
        (VISITS, "Ann outflew the Comet."),
    ],
)
def test_its_near_neighbours_are_set_aside(setting, sentence):
    assert read(f"{setting}\n1. {sentence}").clues == ()


def test_a_second_verb_is_read_after_a_remark():
    puzzle = read(f"{STREET}\n1. Ann gets hiccups and never drinks tea.")
    assert str(puzzle.clue("1").logic) == "'name:Ann' != 'drink:tea'"
    assert puzzle.set_aside == ()


def test_a_count_where_the_anchor_comes_first(means):
    assert means(
        "三个人住在一排房子里。\n名字：子涵、欣怡、浩然\n饮料：茶、咖啡、牛奶\n", "子涵的左边没有人。", "子涵 == 1"
    )


def test_german_word_order(means):
    setting = "Drei Häuser stehen in einer Reihe.\nName: Anna, Ben, Jan\nGetränk: Tee, Saft, Milch\n"
    assert means(setting, "Wer in der Mitte wohnt, trinkt Tee.", "Tee == 2")
    assert means(setting, "Anna wohnt in Haus 1; Saft trinkt sie nicht.", "Anna == 1 and Anna != Saft")
