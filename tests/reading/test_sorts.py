"""Knights and knaves, teams, empty houses and two jobs, as people write them."""

import pytest

from zebra_reason import read

RULE = "Knights always tell the truth, and knaves always lie."
KNIGHTS = {
    "on lines": f'{RULE}\nIda says: "Kim and I are both knaves."\nKim says: "Ida is a knave."',
    "one is silent": f'{RULE} You meet Ida and Kim.\nIda says: "We are both knaves."\nKim says nothing.\n'
    "What are Ida and Kim?",
    "in a paragraph": f"An island has only knights and knaves. {RULE} You meet two people: Ida and Kim. "
    'Ida tells you that Kim is a knave. Kim says, "Ida and I are of different kinds." Who is a knight, and who not?',
    "as dialogue": 'Knights tell the truth. Knaves lie.\n\nIda: “Kim and I are knaves.”\nKim: “Ida is lying.”',
}  # fmt: skip


@pytest.mark.parametrize("text", KNIGHTS.values(), ids=KNIGHTS)
def test_knights_need_no_lists(solution, text):
    assert (solution(text), read(text).doubts) == (["Ida | knave", "Kim | knight"], ())


@pytest.mark.parametrize(
    "rule",
    [
        "Knights always tell the truth, knaves always lie, and spies do either.",
        "Knights always tell the truth, and knaves sometimes lie.",
        "Knights tell the truth on Mondays, and knaves always lie.",
    ],
)
def test_speeches_under_a_subtler_rule_are_not_believed(rule):
    puzzle = read(f'{rule}\nname: Ida, Kim, Lu\nkind: knight, knave, spy\n1. Ida says: "Kim is a knave."')
    assert not puzzle.clues and puzzle.doubts


def test_teams_that_have_no_names_get_letters(solution):
    text = "Ann, Bob, Cy, Di, Ed and Flo play in two teams of three.\n"
    text += "Ann and Bob are on the same team. Cy and Ann are on different teams. Di is not on the same team as Cy."
    assert [line[-1] for line in solution(text)] == [*"AABABB"]


def test_an_empty_house_has_no_pet_either(solution):
    story = "There are four houses in a row, and one house is empty.\nname: Ann, Bob, Cy\npet: cat, dog, fish\n"
    clues = "1. Ann lives in the first house.\n2. The empty house is directly right of Ann's house.\n"
    clues += "3. Bob lives at one end.\n4. Cy has the cat.\n5. Ann does not have the dog."
    assert solution(story + clues) == ["1 | Ann | fish", "2 | - | -", "3 | Cy | cat", "4 | Bob | dog"]


def test_each_may_have_two_jobs(solution):
    text = "Ann and Bob each have two jobs.\nname: Ann, Bob\njob: cook, judge, pilot, vet\n"
    text += "1. Ann is the cook.\n2. The judge is not the pilot.\n3. Bob is the judge."
    assert solution(text) == ["Ann | cook, pilot", "Bob | judge, vet"]


def test_the_youngest_is_not_taken_from_ages_that_are_only_partly_named():
    text = "Three boys stand in a row.\nname: Al, Bo, Cy\n1. The 14-year-old boy is first.\n"
    puzzle = read(text + "2. The 13-year-old boy is left of Al.\n3. Bo is the youngest boy.")
    assert "3" not in [clue.id for clue in puzzle.clues]
