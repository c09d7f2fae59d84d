"""Lists as people write them, and guesses that must not pass for facts."""

import pytest

from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.reading.reader import read
from zebra_reason.solving.solver import solve

NAMES = "Names: Ann, Bob, Cy, Di"
CLUE = "\n\n1. Ann has the wombat.\n2. Bob lives next to Cy."


def lists(text):
    return {frozenset(category.items) for category in read(text).categories}


def items(text):
    return frozenset(text.split(", "))


@pytest.mark.parametrize(
    "line",
    [
        "Pets - wombat, quokka, dingo, emu",
        "Pets (wombat, quokka, dingo, emu)",
        "Pets = {wombat, quokka, dingo, emu}",
        "Pets: wombat • quokka • dingo • emu",
        "Pets: 1) wombat 2) quokka 3) dingo 4) emu",
        "Pets\twombat\tquokka\tdingo\temu",
        "Pets:\n- wombat\n- quokka\n\n- dingo\n- emu",
        "Category B: Pets - wombat, quokka, dingo, emu",
        "Pets: they are wombat, quokka, dingo and emu",
        "Pets: wombat, quokka, dingo, emu, in no particular order",
        "Pets: wombat, quokka, dingo, emu (each used once)",
        "Pets: wombat, quokka, dingo and emu, one per house.",
        "Pets: wombat, quokka, dingo, emu. No two are the same.",
        "One keeps a wombat, one a quokka, one a dingo and the other an emu.",
        "Each has a mascot - wombat, quokka, dingo or emu.",
        "They are 5, 6, 7 and 8, and mascots include wombat, quokka, dingo and emu.",
    ],
)
def test_forms_of_a_list(line):
    assert items("wombat, quokka, dingo, emu") in lists(f"{NAMES}\n{line}{CLUE}")


@pytest.mark.parametrize(
    "text",
    [
        f"{NAMES} | Pets: wombat, quokka, dingo, emu",
        f"{NAMES} Pets: wombat, quokka, dingo, emu",
        "Name   Pet   Hat\nAnn   wombat   fez\nBob   quokka   cap\nCy   dingo   beret\nDi   emu   turban",
        "| Category | Option 1 | Option 2 | Option 3 | Option 4 |\n| Ranger | Ann | Bob | Cy | Di |\n"
        "| Mascot | wombat | quokka | dingo | emu |",
        "Ann, Bob, Cy and Di live in a row, each with a mascot: wombat, quokka, dingo or emu. Nobody shares.",
        "At the zoo: Ann, Bob, Cy and Di stand in a row.\nPets: wombat, quokka, dingo, emu",
        f"{NAMES}\nHint: use a grid, a pencil, a rubber and patience\nPets: wombat, quokka, dingo, emu",
    ],
)
def test_lists_that_share_their_text(text):
    found = lists(text + CLUE) - {items("1, 2, 3, 4"), items("fez, cap, beret, turban")}
    assert found == {items("Ann, Bob, Cy, Di"), items("wombat, quokka, dingo, emu")}


@pytest.mark.parametrize(
    ("story", "clue", "wanted"),
    [
        ("Ann, Bob and Cy have lessons at 9:00, 9:30 and 10:00.", "Ann is at 9:30.", "9:00, 9:30, 10:00"),
        ("Ann, Bob and Cy wear red, white and blue aprons.", "Ann wears red.", "red, white, blue"),
        ("Ann, Bob and Cy came by bus, on foot and by train.", "Ann came by bus.", "bus, foot, train"),
        ("Ann, Bob and Cy went camping, hiking and swimming.", "Ann went hiking.", "camping, hiking, swimming"),
        ("Ann, Bob and Cy had curry, salad and sole.", "Ann had curry.", "curry, salad, sole"),
        ("Three children, aged 6, 7 and 9, are Ann, Bob and Cy.", "Ann is older than Bob.", "6, 7, 9"),
        ("Kinder: Ida, Jan, Ole\nSie mögen Sport, Mathe und Kunst.", "Ida mag Mathe.", "Sport, Mathe, Kunst"),
        ("姓名：小明 小红 小刚\n宠物：分别是猫、狗和鱼", "小明养的是猫。", "猫, 狗, 鱼"),
        ("放学后，小明、小红、小刚三人去了上海、无锡和洛阳。", "小明去的是无锡。", "上海, 无锡, 洛阳"),
        ("이름 - 민수, 지아, 준호\n음료: 차, 물, 콜라입니다.", "민수는 차를 마신다.", "차, 물, 콜라"),
        ("세 친구: 민수, 지아, 준호가 나란히 산다.\n음료(차, 물, 콜라)", "민수는 차를 마신다.", "민수, 지아, 준호"),
    ],
)
def test_items_are_cut_from_their_sentence(story, clue, wanted):
    assert items(wanted) in lists(f"{story}\n\n1. {clue}")


def test_the_story_may_add_a_category_to_many_lists():
    text = "Ann, Bob and Cy meet.\npet: cat, dog, owl\nhat: fez, cap, beret\ncar: Kia, VW, Fiat\nage: 20, 30, 40"
    assert items("Ann, Bob, Cy") in lists(f"{text}\n1. Ann has the cat.")


def test_a_guess_that_is_mostly_placeholders_is_never_called_ambiguous():
    clues = "1. Ann has a cat.\n2. Bob has a dog.\n3. Cy drinks tea.\n4. Di drinks milk."
    trace = solve(read(f"Four houses stand in a row.\n{clues}\n5. Ann lives next to Bob."))
    assert trace.status == "incomplete"
    assert any("pet: cat, dog, …" in doubt.reason for doubt in trace.puzzle.doubts)


def test_two_halves_filled_with_placeholders_are_no_solution():
    with pytest.raises(PuzzleError, match="one category or two"):
        read("Four friends meet.\n1. Ann has a cat.\n2. Bob has a dog.\n3. Cy drinks tea.\n4. Di drinks milk.")


def test_a_clash_is_blamed_on_a_thin_guess():
    clues = "1. Ann has a cat.\n2. Bob has a dog.\n3. Cy drinks tea.\n4. Di drinks milk.\n5. Bob has a cat."
    with pytest.raises(PuzzleError, match="guessed category"):
        read(f"Four houses stand in a row.\n{clues}")


def test_a_table_with_a_column_missing_is_no_solution():
    story = "Ann, Bob and Cy live in three houses.\n1. Ann lives in house 1.\n2. Bob lives in house 2.\n"
    with pytest.raises(PuzzleError, match="category seems to be missing"):
        read(story + "3. Ann whittles.\n4. Bob yodels.")


def test_one_who_is_eating_is_no_food():
    text = "Three friends sit in a row.\n1. Zed is eating plums.\n2. Ann eats figs.\n3. Bob does not eat pears."
    assert {items("Zed, Ann, Bob"), items("plums, figs, pears")} <= lists(text)
