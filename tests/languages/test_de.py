import pytest

from zebra_reason import read, solve
from zebra_reason.languages.de.grammar import inflect
from zebra_reason.languages.language import language
from zebra_reason.wording.claims import Goes, joined
from zebra_reason.wording.realiser import Realiser


@pytest.mark.parametrize(
    ("name", "form", "expected"),
    [
        ("Brite", "person", "der Brite"),
        ("Brite", "person acc", "den Briten"),
        ("Ungar", "person dat", "dem Ungarn"),
        ("Deutscher", "person zu", "zum Deutschen"),
        ("Norweger", "person von", "vom Norweger"),
        ("Schwedin", "person dat", "der Schwedin"),
        ("Lehrerin", "person zu", "zur Lehrerin"),
        ("Krankenschwester", "person", "die Krankenschwester"),
        ("Goldfisch", "the acc", "den Goldfisch"),
        ("Bär", "the dat", "dem Bären"),
        ("Pferd", "the acc", "das Pferd"),
        ("Vögel", "the dat", "den Vögeln"),
        ("Katzen", "the dat", "den Katzen"),
        ("Weiß", "house dat", "dem weißen Haus"),
        ("rotes", "house acc", "das rote Haus"),
        ("rosa", "house dat", "dem Haus „rosa“"),
        ("Schweiz", "country", "der Schweiz"),
        ("Niederlande", "country", "den Niederlanden"),
        ("1 Jahre", "quantity", "1 Jahr"),
        ("11 Jahre", "quantity", "11 Jahre"),
    ],
)
def test_a_known_word_is_declined(name, form, expected):
    assert inflect(name, form) == expected


@pytest.mark.parametrize("name", ["Brit", "Swede", "Wiesel", "teacher", "猫", "Tom und der Brite"])
def test_a_name_of_unknown_gender_is_a_label_in_every_case(name):
    assert {inflect(name, f"person {case}") for case in ("", "acc", "dat")} == {f"„{name}“"}


def test_each_member_of_a_list_is_declined():
    listed = "der Däne, die Person mit der Katze, der „Pall Mall“-Raucher und das rote Haus"
    assert inflect(listed, "dat") == "dem Dänen, der Person mit der Katze, dem „Pall Mall“-Raucher und dem roten Haus"
    assert inflect("rot, grün oder blau", "in-house") == "im roten, grünen oder blauen Haus"


def test_several_options_are_denied_with_weder_noch():
    assert inflect("der Hund oder die Katze", "acc not") == "weder den Hund noch die Katze"
    assert inflect("„Sekt oder Selters“", "not") == "nicht „Sekt oder Selters“"


def test_the_verb_moves_to_the_front_and_a_subject_is_said_once():
    puzzle = read("Name [name]: Anna, Ben\nGetränk [drink]: Tee, Milch\nHaustier [pet]: Hund, Katze\n1. Anna == Tee")
    (anna, ben), (tea, milk), (dog, _) = (category.members for category in puzzle.categories)
    say = Realiser(puzzle, language("de")).say
    assert say(Goes(anna, (tea,)), "inverted") == "trinkt Anna Tee"
    assert say(joined([Goes(anna, (tea,)), Goes(anna, (dog,))])) == "Anna trinkt Tee und hält den Hund"
    assert say(joined([Goes(anna, (tea,)), Goes(ben, (milk,))]), "inverted") == "trinkt Anna Tee, und Ben trinkt Milch"


def test_a_clause_in_the_puzzles_own_words_is_turned_round_at_its_own_verb():
    lists = 'Name [name]: Ute, Olaf, Kai\nFarbe [other]: rot, blau, grau\nFarbe [phrases, "de"]: '
    phrases = '"das Kind mit dem {}en Hut", "trug den {}en Hut", "trug nicht den {}en Hut"'
    steps = solve(read(f"{lists}{phrases}\n1. Ute not in (rot, blau)\n2. Olaf == rot"), language="de").steps
    assert any(step.text.endswith("also trug Kai den blauen Hut.") for step in steps)
    assert any("nicht den roten oder blauen Hut" in step.text for step in steps)
