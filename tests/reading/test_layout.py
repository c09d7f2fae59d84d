"""However a puzzle is laid out, it is the same puzzle."""

import pytest

from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.reading.layout.passages import passages
from zebra_reason.reading.reader import read

LISTS = "name: Ann, Bob, Cy\npet: cat, dog, fish\n"
CLUES = ("Ann's pet is the cat.", "Bob doesn't have the fish.")
NUMBERED = "1. {}\n2. {}\n".format(*CLUES)
SOLUTION = ["Ann | cat", "Bob | dog", "Cy | fish"]


@pytest.mark.parametrize(
    "clues",
    [
        "{}\n{}",
        "{} {}",
        "1) {}\n2) {}",
        "(a) {}\n(b) {}",
        "a. {}\nb. {}",
        "• {}\n• {}",
        "Clue 1: {}\nClue 2: {}",
        "① {} ② {}",
        "1 {}\n2 {}",
        "Here are the clues: 1. {} 2. {}",
        "## Clues\n\n- **{}**\n- *{}*",
        "Who has the dog?\n\n1. {}\n2. {}",
        "1. {0}\n2. {1}\n\n1. {0}\n2. {1}",
    ],
)
def test_clues(solution, clues):
    assert solution(LISTS + "\n" + clues.format(*CLUES)) == SOLUTION


@pytest.mark.parametrize(
    "lists",
    [
        "Names: Ann, Bob and Cy.\nPets: cat, dog, and fish.",
        "name: Ann; Bob; Cy\npet: cat; dog; fish",
        "Names: Ann, Bob, Cy. Pets: a cat, a dog and a fish.",
        "Names:\n- Ann\n- Bob\n- Cy\n\nPets:\ncat\ndog\nfish",
        "- Each person has a unique name: `Ann`, `Bob`, `Cy`\n- Each has a different pet: `cat`, `dog`, `fish`",
        "| Name | Pet |\n|---|---|\n| Ann | cat |\n| Bob | dog |\n| Cy | fish |",
        "team1: Ann, Bob, Cy\nteam2: cat, dog, fish",
        "Ann, Bob and Cy own a cat, a dog and a fish.",
    ],
)
def test_lists(solution, lists):
    assert solution(f"{lists}\n\n{NUMBERED}") == SOLUTION


@pytest.mark.parametrize(
    "retyped",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: "\ufeff" + text.replace(" ", "\u00a0"),
        lambda text: text.replace("'", "’"),
        lambda text: text.replace("have the", "have\n   the"),
        lambda text: text.replace("cat.", "\x1b[31mcat\x1b[0m."),
    ],
)
def test_typing(solution, retyped):
    assert solution(retyped(LISTS + NUMBERED)) == SOLUTION


def test_labels_are_ids_and_notation_mixes_with_sentences():
    puzzle = read(f"Pets\n\n{LISTS}\n7. {CLUES[0]}\nb) Bob != fish\n\nWho has the dog?")
    assert puzzle.title == "Pets"
    assert [clue.id for clue in puzzle.clues] == ["7", "b"]
    assert [(question.item.name, question.category) for question in puzzle.questions] == [("dog", "name")]


def test_commas_and_full_stops_inside_items():
    puzzle = read("votes: 8,500, 9,000\nbug: E. coli, B. cereus\n1. E. coli got 500 more votes than B. cereus.")
    assert puzzle.rows.values == (8500, 9000)
    assert (len(puzzle.clues), puzzle.set_aside) == (1, ())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"{LISTS}drink: tea, milk\n1. Ann drinks tea.", "Line 3: The category “drink” has 2 items, but “name” has 3."),
        (f"{LISTS}1. Ann == cta", "Line 3: There is no item “cta”. Did you mean “cat”?"),
        (f"{LISTS}1. 9**9**9", "Line 3: The clue uses something that is not in the notation."),
        (LISTS, "No clues were found."),
        ("It was a dark and stormy night.", "No puzzle was found"),
        (" \n", "The text is empty."),
    ],
)
def test_mistakes_are_named(text, message):
    with pytest.raises(PuzzleError) as raised:
        read(text)
    assert str(raised.value).startswith(message)


def test_a_number_sign_before_a_verb_is_a_name_and_not_a_label():
    lines = passages("#1 is a liar.\n#2 Ann has the cat.", Deadline())
    assert [(line.label, line.text) for line in lines] == [("", "#1 is a liar."), ("2", "Ann has the cat.")]
