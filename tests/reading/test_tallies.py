import pytest

from zebra_reason import read

STREET = """Four houses stand in a row.
name: Ann, Bob, Cy, Di
pet: cat, dog, fox, hen
drink: tea, milk, cocoa, water
hot drinks [group]: tea, cocoa
girls [group]: Ann, Di"""
TWO = "Ann has the cat; Bob drinks tea."
THREE = "“Ann has the cat”, “Bob drinks tea” and “Cy lives next to Di”."


@pytest.mark.parametrize(
    ("sentence", "notation"),
    [
        (f"Exactly one of these is true: {TWO}", "count(Ann == cat, Bob == tea) == 1"),
        (f"At least one of these is false: {TWO}", "Ann != cat or Bob != tea"),
        (f"Neither of these is true: {TWO}", "Ann != cat and Bob != tea"),
        (f"One of these three is a lie: {THREE}", "count(Ann == cat, Bob == tea, abs(Cy - Di) == 1) == 2"),
        (f"Of these three, two are false: {THREE}", "count(Ann == cat, Bob == tea, abs(Cy - Di) == 1) == 1"),
        ("This is a lie: “Ann does not have the cat.”", "Ann == cat"),
        ("The cat owner is not one of the girls.", "cat not in (Ann, Di)"),
        ("Bob lives next to one of the girls.", "abs(Bob - Ann) == 1 or abs(Bob - Di) == 1"),
    ],
)
def test_counted_statements_and_groups(sentence, notation, means):
    assert means(STREET, sentence, notation)


@pytest.mark.parametrize(
    "sentence",
    [
        f"One of these is not true: {TWO}",
        f"These three are true or false: {THREE}",
        "One of these is true: Ann has the cat; Bob used to drink tea.",
        "One of these is a lie: “Ann has the cat” and “Bob drinks tea”, says Cy.",
        "Ann dislikes hot drinks.",
    ],
)
def test_what_is_not_plain_is_set_aside(sentence):
    puzzle = read(f"{STREET}\n1. Di has the hen.\n2. {sentence}")
    assert ([clue.id for clue in puzzle.clues], len(puzzle.set_aside)) == (["1"], 1)
