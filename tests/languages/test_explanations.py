"""Whole explanations, as a reader of each language sees them."""

import re

import pytest
from hypothesis import given, settings

from tests.puzzles import build, small_puzzles
from zebra_reason.puzzle.categories import Category, Kind
from zebra_reason.solving.solver import solve

NAMES = {
    "de": ("Brite Däne Spanier", "rot grün blau", "Hund Katze Pferd"),
    "zh": ("英国人 丹麦人 西班牙人", "红色 绿色 蓝色", "狗 猫 马"),
    "ko": ("영국인 덴마크인 스페인인", "빨간색 초록색 파란색", "개 고양이 말"),
}
EXPLANATIONS = {
    "de": [
        "Der Däne ist in Haus 1 (Hinweis 1).",
        (
            "Die Person mit der Katze ist irgendwo rechts vom Briten (Hinweis 5), und in Haus 1 ist schon der "
            "Däne (Schritt 1), also ist die Person mit der Katze in Haus 3."
        ),
        (
            "Die Person mit der Katze ist irgendwo rechts vom Briten (Hinweis 5), also ist der Brite nicht in "
            "Haus 3. In Haus 1 ist schon der Däne (Schritt 1), also bleibt nur Haus 2."
        ),
        "Der Brite wohnt im grünen Haus (Hinweis 4) und ist in Haus 2 (Schritt 3), also ist Haus 2 grün.",
        (
            "Das rote Haus ist direkt links vom grünen Haus (Hinweis 3), und Haus 2 ist grün (Schritt 4), also "
            "ist Haus 1 rot."
        ),
        "Rot und grün sind schon zugeordnet (Schritte 4 und 5), also bleibt für Haus 3 nur blau.",
        ("Der Brite und der Däne sind schon zugeordnet (Schritte 1 und 3), also bleibt für Haus 3 nur der Spanier."),
        (
            "Der Däne ist neben der Person mit dem Hund (Hinweis 2) und ist in Haus 1 (Schritt 1), also ist die "
            "Person mit dem Hund in Haus 2."
        ),
        ("Der Hund und die Katze sind schon zugeordnet (Schritte 2 und 8), also bleibt für Haus 1 nur das Pferd."),
    ],
    "zh": [
        "丹麦人在1号房（线索1）。",
        "养猫的人在英国人右边的某处（线索5），1号房的人是丹麦人（第1步），所以养猫的人在3号房。",
        ("养猫的人在英国人右边的某处（线索5），所以英国人不在3号房。1号房的人是丹麦人（第1步），所以只剩2号房。"),
        "英国人住在绿色房子里（线索4）且在2号房（第3步），所以2号房是绿色房子。",
        "红色房子紧挨在绿色房子左边（线索3），2号房是绿色房子（第4步），所以1号房是红色房子。",
        "红色房子和绿色房子都已有了位置（第4、5步），所以3号房只剩蓝色房子这一个选项。",
        "英国人和丹麦人都已有了位置（第1、3步），所以3号房只剩西班牙人这一个选项。",
        "丹麦人与养狗的人相邻（线索2）且在1号房（第1步），所以养狗的人在2号房。",
        "狗和猫都已有了位置（第2、8步），所以1号房只剩马这一个选项。",
    ],
    "ko": [
        "덴마크인은 1번 집에 있습니다(단서 1번).",
        (
            "고양이를 키우는 사람은 영국인보다 오른쪽 어딘가에 있고(단서 5번), 1번 집에는 이미"
            " 덴마크인이 있으므로(1단계) 고양이를 키우는 사람은 3번 집에 있습니다."
        ),
        (
            "고양이를 키우는 사람은 영국인보다 오른쪽 어딘가에 있으므로(단서 5번) 영국인은 3번 "
            "집에 있지 않습니다. 1번 집에는 이미 덴마크인이 있으므로(1단계) 2번 집만 "
            "남습니다."
        ),
        ("영국인은 초록색 집에 살고(단서 4번) 2번 집에 있으므로(3단계) 2번 집은 초록색 집입니다."),
        ("빨간색 집은 초록색 집 바로 왼쪽에 있고(단서 3번), 2번 집은 초록색 집이므로(4단계) 1번 집은 빨간색 집입니다."),
        ("빨간색 집과 초록색 집은 이미 자리가 정해져 있으므로(4, 5단계) 3번 집의 남은 후보는 파란색 집뿐입니다."),
        ("영국인과 덴마크인은 이미 자리가 정해져 있으므로(1, 3단계) 3번 집의 남은 후보는 스페인인뿐입니다."),
        (
            "덴마크인은 개를 키우는 사람 옆에 있고(단서 2번) 1번 집에 있으므로(1단계) 개를 "
            "키우는 사람은 2번 집에 있습니다."
        ),
        ("개와 고양이는 이미 자리가 정해져 있으므로(2, 8단계) 1번 집의 남은 후보는 말뿐입니다."),
    ],
}
# What can only come from a slip in joining the parts of a sentence.
SLIPS = {
    "de": r"  | [,.]|\b(?:von|zu|neben|zwischen|vor) (?:die|das) |(?:Also|Dann|Deshalb) (?:der|die|das) ",
    "zh": r"[,:;()]|\.$|[\u3400-\u9fff，。] | [\u3400-\u9fff，。]|，，|，。",
    "ko": r"  | [,.]|니다(?:\([^()]*\))?[^.()]|\((?:는|가|를|와|으)\)",
}


def street(code):
    people, colours, pets = (tuple(names.split()) for names in NAMES[code])
    listed = [
        Category("house", ("1", "2", "3"), (1, 2, 3), Kind.HOUSE),
        Category("person", people, kind=Kind.NATIONALITY),
        Category("colour", colours, kind=Kind.HOUSE_COLOR),
        Category("pet", pets, kind=Kind.PET),
    ]
    (brit, dane, _), (red, green, _), (dog, cat, _) = people, colours, pets
    clues = [f"{dane} == 1", f"abs({dane} - {dog}) == 1", f"{red} + 1 == {green}", f"{brit} == {green}"]
    return build(listed, *clues, f"{cat} > {brit}")


@pytest.mark.parametrize("code", NAMES)
def test_a_small_explanation(code):
    assert [step.text for step in solve(street(code), language=code).steps] == EXPLANATIONS[code]


@settings(max_examples=25)
@given(small_puzzles())
def test_any_step_is_well_joined_and_cites_what_the_english_one_does(puzzle):
    english = solve(puzzle, language="en").steps
    for code, slips in SLIPS.items():
        for step, original in zip(solve(puzzle, language=code).steps, english, strict=True):
            if not re.search("of (these|them) (is|are|true|false)", original.text):  # English spells a count out.
                assert set(re.findall(r"\d+", step.text)) == set(re.findall(r"\d+", original.text))
            if "must fit" not in original.text:  # The notation has its own punctuation.
                assert not re.search(slips, step.text), step.text
