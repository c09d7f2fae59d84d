"""The same shapes in German, Chinese and Korean."""

import pytest

from zebra_reason.languages.language import codes
from zebra_reason.reading.reader import read
from zebra_reason.reading.sources import bundled_text
from zebra_reason.reading.tokens.lexicon import lexicon

PHRASES = ("person", "thing", "not_auxiliary", "not_past", "not_present")  # A language may do without these.
GERMAN = """Vier Häuser stehen in einer Reihe.
Name: Anna, Ben, Clara, Emil
Farbe: rot, grün, weiß, blau
Land: Niederlande, Dänemark, Spanien, Peru
Baum: Birne, Quitte, Kirsche, Walnuss
Getränk: Tee, Milch, Kakao, Saft
Alter: 20, 22, 25, 40
"""
CHINESE = """四栋房子排成一排。
姓名：小明、小红、高翔、小刚
饮料：茶、牛奶、Pepsi、水
宠物：猫、狗、鸟、鱼
年龄：20岁、22岁、25岁、40岁
"""
KOREAN = """집 네 채가 일렬로 있다.
이름: 민수, 수아, 다은, 태호
음료: 차, 우유, 물, 커피
동물: 개, 새, 말, 고양이
나이: 20살, 22살, 25살, 40살
"""


@pytest.mark.parametrize(
    ("setting", "sentence", "notation"),
    [
        (GERMAN, "Der Niederländer wohnt im roten Haus.", "Niederlande == rot"),
        (GERMAN, "Der Teetrinker wohnt nicht im 2. Haus.", "Tee != 2"),
        (GERMAN, "Der Däne hat den Birnbaum.", "Dänemark == Birne"),
        (GERMAN, "Direkt links neben Ben wohnt die Person, die Milch trinkt.", "Milch + 1 == Ben"),
        (GERMAN, "Zwischen Anna und dem weißen Haus steht ein Haus.", "abs(Anna - weiß) == 2"),
        (GERMAN, "Anna, die keinen Tee trinkt, ist zwei Jahre älter als Ben.", "Anna != Tee and "
         "value(Alter, Anna) == value(Alter, Ben) + 2"),
        (GERMAN, "Die Zweitälteste trinkt weder Tee noch Saft.", "'Alter:25' != Tee and 'Alter:25' != Saft"),
        (GERMAN, "Emil fuhr nicht nach Peru, sondern nach Spanien.", "Emil == Spanien"),
        (GERMAN, "Annas Bruder trinkt Tee.", "Anna != Tee"),
        (CHINESE, "不养猫的人住在小红的隔壁。", "count(小红 > 1 and 猫 + 1 != 小红, 小红 < 4 and 猫 != 小红 + 1) > 0"),
        (CHINESE, "高翔喝Pepsi。", "高翔 == Pepsi"),
        (CHINESE, "養貓的人不住在小紅的隔壁。", "abs(猫 - 小红) != 1"),
        (CHINESE, "小明紧挨在喝茶的人的左边。", "小明 + 1 == 茶"),
        (CHINESE, "小明在小红的左边，两人相邻。", "小明 + 1 == 小红"),
        (CHINESE, "小明和养狗的人之间隔着两栋房子。", "abs(小明 - 狗) == 3"),
        (CHINESE, "小明比小红大三岁。", "value(年龄, 小明) == value(年龄, 小红) + 3"),
        (CHINESE, "小明不是养猫就是养狗。", "小明 == 猫 or 小明 == 狗"),
        (CHINESE, "年龄最大的人住在右起第二栋。", "'40岁' == 3"),
        (CHINESE, "小明和小红一个养猫，一个养狗。", "小明 == 猫 and 小红 == 狗 or 小明 == 狗 and 小红 == 猫"),
        (KOREAN, "민수와 태호 중 한 명이 개를 키운다.", "민수 == 개 or 태호 == 개"),
        (KOREAN, "민수는 차를 마시고 개를 키운다.", "민수 == 차 and 민수 == 개"),
        (KOREAN, "다은은 말도 새도 키우지 않는다.", "다은 != 말 and 다은 != 새"),
        (KOREAN, "수아는 물을 마시는 사람의 바로 왼쪽에 산다.", "수아 + 1 == 물"),
        (KOREAN, "민수와 태호 사이에는 집이 한 채 있다.", "abs(민수 - 태호) == 2"),
        (KOREAN, "민수는 수아보다 두 살 많다.", "value(나이, 민수) == value(나이, 수아) + 2"),
        (KOREAN, "태호는 오른쪽에서 두 번째 집에 산다.", "태호 == 3"),
    ],
    ids=lambda text: "" if "\n" in text else None,
)  # fmt: skip
def test_a_clue(means, setting, sentence, notation):
    assert means(setting, sentence, notation)


@pytest.mark.parametrize(
    ("setting", "sentence"),
    [
        (GERMAN, "Anna weiß, dass Tee gesund ist."),
        (CHINESE, "小明以前养猫。"),
        (KOREAN, "민수는 개를 키우고 싶다."),
    ],
    ids=lambda text: "" if "\n" in text else None,
)
def test_a_sentence_that_is_set_aside(setting, sentence):
    puzzle = read(f"{setting}\n1. {sentence}")
    assert (puzzle.clues, [entry.text for entry in puzzle.set_aside]) == ((), [sentence])


@pytest.mark.parametrize("code", ["de", "zh", "ko"])
def test_the_language_is_recognised_and_can_be_overridden(code):
    text = bundled_text(f"einstein-{code}")
    assert (read(text).language, read(text, language="en").language) == (code, "en")


@pytest.mark.parametrize("code", codes())
def test_every_language_can_be_read(code):
    words = lexicon(code)
    assert words.names.keys() >= lexicon("en").names.keys() - {"animal", "relative", *PHRASES}
    parts = {part for word in words.words.values() for part in word.parts}
    assert {part for part in parts if part not in words.words and not part[0].isdigit()} == set()
