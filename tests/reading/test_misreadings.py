"""Sentences that look like a simpler clue than they are."""

import pytest

from zebra_reason.reading.reader import read

NAMES = "name: Ann, Bob, Cy, Di\n"
STREET = f"Four houses stand in a row.\n{NAMES}pet: cat, dog, fox, hen\ncolor: red, blue, green, white\n"
RACE = f"They ran a race.\n{NAMES}hat: beret, fez, turban, cap\n"
FLOORS = f"They live on four floors.\n{NAMES}hat: beret, fez, turban, cap\n"
VISITS = f"time: 10:00 am, 11:00 am, 12:00 noon, 2:00 pm\n{NAMES}"
POLL = f"total: 10 votes, 20 votes, 30 votes, 40 votes\n{NAMES}"
LAUF = "Drei Kinder laufen ein Rennen.\nName: Anna, Ben, Jan\nGetränk: Tee, Saft, Milch\nTier: Hund, Katze, Maus\n"
KOREAN = "세 집이 일렬로 있다.\n이름: 민수, 수아, 지호\n음료: 커피, 우유, 주스\n직업: 의사, 교사, 화가\n"
CHINESE = "三个人住在一排房子里。\n名字：子涵、欣怡、浩然\n饮料：茶、咖啡、牛奶\n"


@pytest.mark.parametrize(
    ("setting", "sentence", "notation"),
    [
        (STREET, "Ann has no neighbour on the left who owns a cat.", "cat + 1 != Ann"),
        (RACE, "The heat was won by Ann, and Bob finished somewhere ahead of Cy.", "Ann == 1 and Bob < Cy"),
        (VISITS, "Ann came 2 hours after Bob.", "value(time, Ann) == value(time, Bob) + 2"),
        (POLL, "Ann trailed Bob by 20 votes.", "value(total, Ann) + 20 == value(total, Bob)"),
        (RACE, "Ann led Bob by two places.", "Ann + 2 == Bob"),
        (STREET, "Ann has no room for a dog and doesn't own one.", "Ann != dog"),
        (STREET, "Ann has Bob on her immediate left and Cy on her immediate right.", "Bob + 1 == Ann == Cy - 1"),
        (FLOORS, "Ann is one floor up from Bob and two floors down from Cy.", "Bob + 1 == Ann == Cy - 2"),
        (STREET, "Two gardens separate Ann from Bob.", "abs(Ann - Bob) == 3"),
        (STREET, "Ann has no neighbour on the right.", "Ann == 4"),
        (LAUF, "Wer Tee trinkt, hat gewonnen.", "Tee == 1"),
        (LAUF, "Ben wurde nicht Erster.", "Ben != 1"),
        (LAUF, "Von Anna und Ben trinkt die eine Tee, die andere hat den Hund.", "Anna == Tee and Ben == Hund or "
         "Ben == Tee and Anna == Hund"),
        (KOREAN, "민수는 커피나 우유를 마신다.", "민수 != 주스"),
        (CHINESE, "子涵住在欣怡的东边。", "子涵 > 欣怡"),
        (CHINESE, "子涵住在最西头。", "子涵 == 1"),
        (f"房子从东到西编号。{CHINESE}", "子涵住在欣怡的东边。", "子涵 < 欣怡"),
    ],
)  # fmt: skip
def test_what_it_means(means, setting, sentence, notation):
    assert means(setting, sentence, notation)


@pytest.mark.parametrize(
    ("setting", "sentence"),
    [
        (STREET, "Ann walks her dog past the red house."),
        (KOREAN, "민수는 커피를 마시나 의사는 아니다."),
        (KOREAN, "민수는 의사이나 커피를 마신다."),
    ],
)
def test_it_is_set_aside(setting, sentence):
    assert read(f"{setting}\n1. {sentence}").clues == ()


@pytest.mark.parametrize(
    "opening", ["The flag was dropped by Ann, and", "The flag was dropped by Ann and", "Ann fell, and"]
)
def test_the_end_of_one_clause_is_no_subject_of_the_next(opening):
    puzzle = read(f"{RACE}\n1. {opening} Bob finished ahead of Cy.")
    assert puzzle.set_aside
    assert not any("Ann" in str(clue.logic) for clue in puzzle.clues)


def test_pence_are_not_pounds(means):
    assert means(
        "book: atlas, novel\nprice: £2.50, £3.00", "The atlas cost 50p more than the novel.", "atlas == '£3.00'"
    )


@pytest.mark.parametrize(("way", "seat"), [("clockwise", "2"), ("anticlockwise", "4")])
def test_left_follows_the_way_that_the_seats_are_numbered(way, seat, solution):
    text = f"Four people sit at a round table, in seats numbered 1 to 4 {way}.\nname: Ann, Ben, Cy, Di\n"
    text += "1. Ann sits in seat 1.\n2. Ben sits opposite Ann.\n3. Cy sits directly left of Ann."
    assert f"{seat} | Cy" in solution(text)
