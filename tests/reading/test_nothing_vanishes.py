"""Every word that may matter is used by a rule, or holds the verdict back."""

import pytest

from zebra_reason import interpret, read, solve

PETS = "name: Ann, Bob, Cy\npet: cat, dog, fox\n"
STREET = f"Three houses stand in a row.\n{PETS}"


@pytest.mark.parametrize(
    ("sentence", "notation"),
    [
        ("Ann has the cat or Bob has the dog, but not both.", "(Ann == cat) != (Bob == dog)"),
        ("Ann and Bob cannot both live at an end.", "not (Ann in (1, 3) and Bob in (1, 3))"),
        ("Ann lives two houses from Bob (with one house between them).", "abs(Ann - Bob) == 2"),
        ("Ann was't the owner of the fox.", "Ann != fox"),
        ("Ann does ont live next to Bob.", "abs(Ann - Bob) != 1"),
    ],
)
def test_a_small_word_keeps_its_force(means, sentence, notation):
    assert means(STREET, sentence, notation)


@pytest.mark.parametrize(
    "sentence",
    [
        "The same is true of Cy.",
        "Ann's teacher has the dog.",
        "Ann doesn't have to have the dog.",
        "Ann walks her dog to the third house.",
        "The only house left of Ann's is Bob's.",
        "Ann lives next to Bob, and she has the dog.\n3. Cy lives next to Bob, and his pet is the fox.",
    ],
)
def test_what_is_not_understood_leaves_no_verdict_unchallenged(sentence):
    trace = solve(read(f"{STREET}1. Bob has the cat.\n2. {sentence}"))
    assert trace.status == "incomplete"


@pytest.mark.parametrize(
    "rule", ["Nobody has a pet that begins with the same letter as their name.", "Neither brother lives in house 3."]
)
def test_a_rule_in_the_story_is_doubted_before_a_puzzle_is_called_ambiguous(rule):
    (doubt,) = read(f"{rule}\n{STREET}1. Ann has the cat.\n2. Bob lives left of Cy.").doubts
    assert "may hold a clue" in doubt.reason


@pytest.mark.parametrize(
    "options",
    [
        "Which of these could be true?\n(A) Bob has the dog.\n(B) Cy has the dog.",
        "Which of the following, if true, settles it? Choose one.\n(a) Bob has the dog.\n(b) Cy has the dog.",
        "Conclusions:\nI. Bob has the dog.\nII. Cy has the dog.",
    ],
)
def test_options_are_no_clues(options):
    puzzle = read(f"{PETS}1. Ann has the cat.\n{options}")
    assert [clue.id for clue in puzzle.clues] == ["1"]
    assert puzzle.choices or any("options" in doubt.reason for doubt in puzzle.doubts)


def test_what_the_only_question_supposes_is_a_clue():
    trace = solve(read(f"{PETS}1. Ann has the cat.\nIf Bob has the dog, who has the fox?"))
    assert set(trace.solution) == {("Ann", "cat"), ("Bob", "dog"), ("Cy", "fox")}


def test_a_liars_words_are_denied(solution):
    text = f'Cy always lies.\n{PETS}1. Ann has the cat.\n2. Cy says: "I have the dog."'
    assert solution(text) == ["Ann | cat", "Bob | dog", "Cy | fox"]


def test_words_that_may_be_lies_are_not_facts():
    puzzle = read(f'Some of them are liars.\n{PETS}1. Ann says: "I have the cat."\n2. Cy says: "I have the dog."')
    assert (puzzle.clues, len(puzzle.set_aside)) == ((), 2)


@pytest.mark.parametrize("sentence", ["Ann earns more than Bob.", "Ann is louder than Bob."])
def test_a_comparison_needs_a_word_that_fits_the_scale(sentence):
    (aside,) = read(f"name: Ann, Bob\nage: 30, 40\n1. {sentence}").set_aside
    assert "No category has an order" in aside.reason


def test_one_solution_does_not_choose_a_scale():
    lists = "name: Ann, Bob\napples: 2, 5\npears: 3, 4\n"
    puzzle = read(f"{lists}1. Ann picked 2 apples.\n2. Ann has more than Bob.")
    assert "more than one category" in puzzle.doubts[0].reason


def test_an_item_of_two_lists_is_told_apart_by_its_words_or_doubted():
    lists = "name: Ann, Bob\nnationality: Czech, Greek\nlanguage: Czech, Greek\n"
    assert str(read(f"{lists}1. Ann is Czech.").clue("1").logic) == "'name:Ann' == 'nationality:Czech'"
    assert "more than one list" in interpret(f"{lists}1. Ann likes Czech.").puzzle.doubts[0].reason


def test_one_solution_does_not_bear_out_a_strange_verb_whose_denial_fits_as_well():
    lists = "name: Ann, Bob, Cy\ndance: waltz, tango, jive\n2. Bob danced the tango.\n"
    (doubt,) = read(f"{lists}1. Ann flunked the waltz.").doubts
    assert doubt.reason == "“flunked” was passed over, and may reverse the meaning."


def test_clues_under_a_heading_that_denies_them_are_set_aside():
    assert read(f"{PETS}These things did not happen:\n1. Ann got the cat.\n2. Bob got the dog.").clues == ()


def test_to_leave_last_is_no_side(means):
    assert means(f"Three guests went home one after another.\n{PETS}", "Ann left last.", "Ann == 3")


def test_a_list_in_a_question_loses_its_question_mark():
    puzzle = read("They ran a race.\n1. Ann beat Bob.\n2. Ann did not win.\nWho won: Ann, Bob or Cy?")
    assert puzzle.categories[1].items == ("Ann", "Bob", "Cy")
