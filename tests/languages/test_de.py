import pytest
from zebra_reason.wording.phrases import Phrases

from zebra_reason import read, solve
from zebra_reason.languages.de.grammar import inflect
from zebra_reason.languages.language import language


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


@pytest.mark.parametrize(
    ("clause", "expected"),
    [
        ("der Däne trinkt Tee", "trinkt der Däne Tee"),
        ("in Haus 3 trinkt man Milch", "trinkt man in Haus 3 Milch"),
        ("„Das ist gut“ gehört zu Anna", "gehört „Das ist gut“ zu Anna"),
        ("entweder Anna ist in Haus 1, oder Ben ist dort", "gilt: Entweder Anna ist in Haus 1, oder Ben ist dort"),
    ],
)
def test_the_verb_moves_to_the_front(clause, expected):
    assert inflect(clause, "inverted") == expected


def test_a_subject_is_left_out_only_where_it_is_the_nearest_one():
    repeated = "Anna ist neben Ben (Hinweis 1), und Anna ist in Haus 2 (Schritt 1)."
    flowing = Phrases(read("Name: Anna, Ben\nGetränk: Tee, Milch\n1. Anna == Tee"), language("de")).flowing
    assert flowing(repeated) == "Anna ist neben Ben (Hinweis 1) und ist in Haus 2 (Schritt 1)."
    interrupted = "Anna trinkt Tee, und Ben trinkt Milch (Hinweis 1), und Anna ist in Haus 2 (Schritt 1)."
    assert flowing(interrupted) == interrupted


def test_a_clause_in_the_puzzles_own_words_is_turned_round_at_its_own_verb():
    lists = 'Name [name]: Ute, Olaf, Kai\nFarbe [other]: rot, blau, grau\nFarbe [phrases, "de"]: '
    phrases = '"das Kind mit dem {}en Hut", "trug den {}en Hut", "trug nicht den {}en Hut"'
    steps = solve(read(f"{lists}{phrases}\n1. Ute not in (rot, blau)\n2. Olaf == rot"), language="de").steps
    assert "Laut Hinweis 2 trug Olaf den roten Hut." in [step.text for step in steps]
    assert any("nicht den roten oder blauen Hut" in step.text for step in steps)
